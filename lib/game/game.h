/* The inside of a game. */
#ifndef MBL_GAME_H
#define MBL_GAME_H

#include "game/tags.h"
#include "game/tree.h"

/* A point in the history: how many moves and how many events lie before it. */
struct mbl_cursor {
  size_t ply, events;
};

struct mbl_history {
  size_t capacity;           /* in plies; a power of two */
  marbles_state *checkpoint; /* the stored positions; the other arrays follow in its allocation */
  marbles_move *move;

  uint32_t *hash; /* of the position after each ply; NULL unless the game keeps hashes */

  /* These are NULL unless `repetition` is on. */
  uint32_t *slot;      /* a hash table of those plies but the last, with linear probing */
  uint8_t *occurrence; /* how many times each ply's position has stood; 0 within a turn */
  uint64_t *filter;    /* a Bloom filter, which rules out most hashes that the table lacks */
};

/* The position before the last move that was played, so that undoing it need not replay others. */
struct mbl_last_position {
  marbles_state state;
  struct mbl_cursor at;
  bool is_known;
};

struct marbles_game {
  marbles_state state;
  struct mbl_history history;
  struct mbl_cursor cursor, end;
  /* Packed, which saves every game 32 bytes. */
  struct __attribute__((packed)) {
    struct mbl_event what;
    uint32_t ply;
  } event[MBL_MAX_EVENTS];
  bool was_undone;
  bool keeps_hashes; /* for `repetition`, or to spare a bot from replaying it before every move */
  /* NULL until a move is played after an undo, since most games are never undone. */
  struct mbl_last_position *last;
  struct mbl_tags tags;
  struct mbl_tree *tree; /* or NULL; see game/current_line.h */
};

static inline struct mbl_allocator allocator_of(const marbles_game *game) {
  return game->state.board->allocator;
}

static inline const marbles_state *start_of_game(const marbles_game *game) {
  return &game->history.checkpoint[0];
}

/* Whether an event, rather than a move, comes next after a point in the history. */
static inline bool event_follows(const marbles_game *game, struct mbl_cursor at) {
  return at.events < game->end.events && game->event[at.events].ply == at.ply;
}

/* The event directly before a point, or NULL if a move or the start is there. */
static inline const struct mbl_event *event_before(const marbles_game *game, struct mbl_cursor at) {
  return at.events && game->event[at.events - 1].ply == at.ply ? &game->event[at.events - 1].what
                                                               : NULL;
}

/* All that decides whether a game has ended at some point, and how. */
struct mbl_situation {
  const marbles_state *state;
  const struct mbl_event *last_event; /* directly before it, or NULL */
  size_t ply;
  int occurrences; /* of the position, or 0 where they are not counted */
};

static inline struct mbl_situation situation_at(const marbles_game *game, struct mbl_cursor at,
                                                const marbles_state *state) {
  const uint8_t *occurrence = game->history.occurrence;
  return (struct mbl_situation){state, event_before(game, at), at.ply,
                                occurrence ? occurrence[at.ply] : 0};
}

static inline bool same_cursor(struct mbl_cursor a, struct mbl_cursor b) {
  return a.ply == b.ply && a.events == b.events;
}

/* history.c */

/* Makes room for a game of that many plies. */
marbles_status mbl_history_reserve(marbles_game *game, size_t plies);
marbles_status mbl_history_copy(marbles_game *to, const marbles_game *from);

/* Adds the game's state as the position that its last move has just led to. */
void mbl_history_add_position(marbles_game *game);

/* Under `repetition`, how many times a position has stood before the cursor's ply. */
int mbl_history_occurrences(const marbles_game *game, const marbles_state *state);

/* Forgets what could be redone. */
void mbl_history_drop_tail(marbles_game *game);

/* These drop the tail, add a step and put the cursor after it. They leave the tree alone. */
void mbl_history_append_move(marbles_game *game, marbles_move move); /* which has room */
void mbl_history_append_event(marbles_game *game, struct mbl_event event);

/* Takes a position and its cursor past the next move or event. */
void mbl_history_step(const marbles_game *game, struct mbl_cursor *at, marbles_state *state);
void mbl_history_state_at(const marbles_game *game, struct mbl_cursor at, marbles_state *state);

/* The last point with that many moves before it. */
struct mbl_cursor mbl_history_after_ply(const marbles_game *game, size_t ply);

/* game.c */
marbles_status mbl_game_make(const marbles_state *start, bool keeps_hashes, marbles_game **game);
void mbl_game_restart(marbles_game *game, const marbles_state *start); /* on the same board */
void mbl_game_go_to(marbles_game *game, struct mbl_cursor to);

/* Trusts that the move is legal, and that the game is not over. */
marbles_status mbl_game_add_move(marbles_game *game, marbles_move move);
marbles_status mbl_game_add_event(marbles_game *game, struct mbl_event event);

/* outcome.c */

/* An event that ends the game leaves the position as it stands. */
void mbl_step_past_event(marbles_state *state, struct mbl_event event);

enum marbles_reason mbl_reason_in(const struct mbl_situation *situation);
struct mbl_standing mbl_standing_in(const struct mbl_situation *situation);

/* Whether a game that is not over could be given to these winners, or with none be drawn. */
marbles_status mbl_check_winners(const marbles_state *state, unsigned winners,
                                 marbles_error *error);

#endif
