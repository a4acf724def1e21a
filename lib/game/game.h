/* The inside of a game. */
#ifndef MBL_GAME_H
#define MBL_GAME_H

#include "game/tags.h"
#include "model/board.h"

/* Something that happens between two moves. */
struct mbl_event {
  enum marbles_reason reason; /* resignation, time, agreement or unstated */
  unsigned players;           /* the one who leaves, or an unstated result's winners */
};

static inline bool is_departure(struct mbl_event event) {
  return event.reason == MARBLES_REASON_RESIGNATION || event.reason == MARBLES_REASON_TIME;
}

/* Every player but one can leave, and any other event ends the game. */
enum { MBL_MAX_EVENTS = MBL_MAX_PLAYERS };

/* Any position is at most this many moves from a stored one. */
enum { MBL_CHECKPOINT_PLIES = 64 };

/* A point in the history: how many moves and how many events lie before it. */
struct mbl_cursor {
  size_t ply, events;
};

struct mbl_history {
  size_t capacity;           /* in plies; a power of two */
  marbles_state *checkpoint; /* the stored positions; the other arrays follow in its allocation */
  marbles_move *move;

  /* These are NULL unless `repetition` is on. */
  uint32_t *hash;      /* of the position after each ply */
  uint32_t *slot;      /* a hash table of those plies but the last, with linear probing */
  uint8_t *occurrence; /* how many times each ply's position has stood; 0 within a turn */
  uint64_t *filter;    /* a Bloom filter, which rules out most hashes that the table lacks */
};

struct marbles_game {
  marbles_state state;
  struct mbl_history history;
  struct mbl_cursor cursor, end;
  struct {
    struct mbl_event what;
    size_t ply;
  } event[MBL_MAX_EVENTS];
  struct mbl_tags tags;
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

/* The event directly before the cursor, or NULL if a move or the start is there. */
static inline const struct mbl_event *last_event(const marbles_game *game) {
  size_t events = game->cursor.events;
  return events && game->event[events - 1].ply == game->cursor.ply ? &game->event[events - 1].what
                                                                   : NULL;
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

/* Forgets what could be redone. */
void mbl_history_drop_tail(marbles_game *game);

/* Takes a position and its cursor past the next move or event. */
void mbl_history_step(const marbles_game *game, struct mbl_cursor *at, marbles_state *state);
void mbl_history_state_at(const marbles_game *game, struct mbl_cursor at, marbles_state *state);

/* The last point with that many moves before it. */
struct mbl_cursor mbl_history_after_ply(const marbles_game *game, size_t ply);

/* game.c */
void mbl_game_restart(marbles_game *game, const marbles_state *start); /* on the same board */
void mbl_game_go_to(marbles_game *game, struct mbl_cursor to);

/* Trusts that the move is legal, and that the game is not over. */
marbles_status mbl_game_add_move(marbles_game *game, marbles_move move);
marbles_status mbl_game_add_event(marbles_game *game, struct mbl_event event);

/* outcome.c */

/* Applies an event to a position. Returns whether it ends the game. */
bool mbl_apply_event(marbles_state *state, struct mbl_event event);

#endif
