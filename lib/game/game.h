/* The inside of a game: a tree of steps, and a path through it, the current line.
 *
 * Callers know only moves as nodes. To them an event belongs to the move before it, and all that
 * move's children follow it. So an event has no siblings, except before the first move. */
#ifndef MBL_GAME_H
#define MBL_GAME_H

#include "game/tags.h"
#include "game/tree.h"
#include "notation/move_text.h"

enum { MBL_CLOCK_HOURS_LIMIT = 1000000, MBL_MILLISECONDS_AN_HOUR = 3600 * 1000 };

struct mbl_recent_state;

struct marbles_game {
  marbles_state state; /* at the cursor */
  const marbles_state *start;
  struct mbl_tree tree;
  struct mbl_tags tags;

  /* A *place* is an index into the line, whose first node is the root. Its last has no child. */
  uint32_t *line;
  uint32_t cursor, end;
  uint32_t annotated_place; /* where an annotation was last found, which spares a search */
  uint32_t capacity;        /* of the nodes, and of the other arrays, which share their block */

  uint32_t *hash; /* of the position at each node; NULL unless the game keeps hashes */
  /* Under `repetition`, a hash table of the line. Both hold an index plus 1, or 0 for none. */
  uint32_t *bucket, *earlier_in_bucket;

  struct mbl_notes *spare_notes;   /* with room for a state, so that adding a node cannot fail */
  struct mbl_recent_state *recent; /* NULL unless the cursor often goes back, as in a search */
  uint8_t times_gone_back;         /* counted up to MBL_OFTEN_GONE_BACK */
  bool keeps_hashes;

  int32_t first_number;
  /* The step that ended the main line, of which the Termination tag tells; or zeros. */
  mbl_step terminating_step;
  marbles_node terminating_node;

  marbles_state own_start[]; /* unless that is the board's */
};

static inline struct mbl_allocator allocator_of(const marbles_game *game) {
  return game->state.board->allocator;
}

static inline const struct mbl_node *node_at_place(const marbles_game *game, size_t place) {
  return &game->tree.node[game->line[place]];
}

static inline uint32_t index_at_cursor(const marbles_game *game) {
  return game->line[game->cursor];
}

static inline size_t ply_at_cursor(const marbles_game *game) {
  return node_at_place(game, game->cursor)->ply;
}

/* Takes a ply of the current line. */
static inline uint32_t place_of_ply(const marbles_game *game, size_t ply) {
  uint32_t place = (uint32_t)ply;
  while (node_at_place(game, place)->ply < ply) place++;
  return place;
}

static inline uint32_t place_after_events(const marbles_game *game, uint32_t place) {
  while (place < game->end && is_event(node_at_place(game, place + 1)->step)) place++;
  return place;
}

/* Whether a state's move has a new number in a record, because the turn has gone round. */
static inline bool starts_round(const marbles_state *state, const struct mbl_node *last) {
  return !last->ply || (state->standing.turn <= last->mover && !state->moves_made);
}

/* What callers know a node by. */
static inline marbles_node number_of_node(const marbles_game *game, uint32_t index) {
  return (marbles_node)game->tree.node[index].generation << 32 | (index + 1);
}

/* NULL if memory runs out. */
static inline struct mbl_notes *edit_notes(marbles_game *game, uint32_t index) {
  return mbl_tree_edit_notes(&game->tree, allocator_of(game), index);
}

/* game.c: a game's memory */

/* A batch's game keeps hashes, to spare a bot from replaying it before every move. */
marbles_status mbl_game_make(const marbles_state *start, bool is_for_batch, marbles_game **game);
void mbl_game_restart(marbles_game *game, const marbles_state *start); /* a batch's */

/* Makes room for that many steps, one after another from a ply. */
marbles_status mbl_game_reserve(marbles_game *game, size_t ply, size_t steps);

/* Sets the room for nodes, to no less than the slots that have been used. */
marbles_status mbl_game_resize(marbles_game *game, size_t capacity);

/* line.c: the current line, and the position at any node */

enum { MBL_OFF_LINE = INT32_MAX, MBL_STORED_STATE_PLIES = 128, MBL_OFTEN_GONE_BACK = 32 };
uint32_t mbl_place_of(const marbles_game *game, uint32_t index);
void mbl_state_at(const marbles_game *game, uint32_t index, marbles_state *state);

/* Adds a last child, for which there is room, and takes the parent's state past it. */
uint32_t mbl_add_node(marbles_game *game, uint32_t parent, marbles_state *state, mbl_step step);

/* Adds a step at the line's end, where the cursor is. There is room for it. */
void mbl_line_append(marbles_game *game, mbl_step step);

/* Makes the line lead through a node, and on by first children. The cursor goes back only as far as
 * it must. Nodes of the line may be removed between these two calls, once it has been cut short. */
void mbl_line_cut(marbles_game *game, uint32_t end);
void mbl_line_follow(marbles_game *game, uint32_t index);

void mbl_line_go_to(marbles_game *game, uint32_t place);
void mbl_line_index_positions(marbles_game *game); /* into an empty hash table */

/* Lets the cursor come back to where it is now without a replay. */
marbles_status mbl_remember_state(marbles_game *game);
void mbl_forget_states(marbles_game *game);

/* Under `repetition`, whether a position after the cursor's would draw, if it has also stood so
 * many times since the cursor. */
bool mbl_would_repeat(const marbles_game *game, const marbles_state *state, int times_since);

/* playing.c */

/* Trusts that the game is not over, and that a move is legal. */
marbles_status mbl_game_add_step(marbles_game *game, mbl_step step);
marbles_status mbl_check_event(const marbles_game *game, mbl_step event);

/* nodes.c */

/* Finds the index of a node that a caller gives, or says why there is none. */
marbles_status mbl_find_node(const marbles_game *game, marbles_node node, uint32_t *index,
                             marbles_error *error);

/* The step whose position is that of a node that has been found. */
uint32_t mbl_last_step_of(const marbles_game *game, marbles_node node);

/* A node's children as callers know them, which may lie beyond events. Both end with 0. */
uint32_t mbl_first_move_among_children(const struct mbl_tree *tree, uint32_t parent);
uint32_t mbl_next_move_among_children(const struct mbl_tree *tree, uint32_t at);

/* Like mbl_add_node(), but makes room, and lets the line and the cursor follow. Trusts that the
 * step may be taken. */
marbles_status mbl_add_child(marbles_game *game, uint32_t parent, marbles_state *state,
                             mbl_step step, uint32_t *child);

/* Deletes all that follows it too, and lets the line and the cursor follow. */
void mbl_delete_step(marbles_game *game, uint32_t index);

/* annotations.c */

/* Trusts that they are the cells of the node's move. */
marbles_status mbl_set_hops(marbles_game *game, uint32_t index, const int32_t *cells, size_t count);

/* Sets a node's hops in two steps, of which only the first can fail. That makes notes to hold them,
 * with room for any node that the next step at the cursor may add; or returns NULL. The second
 * takes those notes over. */
struct mbl_notes *mbl_prepare_hops(marbles_game *game, const int32_t *cells, size_t count);
void mbl_commit_hops(marbles_game *game, uint32_t index, struct mbl_notes *prepared);

size_t mbl_hops_at(const marbles_game *game, uint32_t index, int32_t *cells);

/* outcome.c */

/* An event that ends the game leaves the position as it stands. */
void mbl_take_step(marbles_state *state, mbl_step step);

/* These take a node with its position. */
enum marbles_reason mbl_reason_at(const struct mbl_node *node, const marbles_state *state);
struct mbl_standing mbl_standing_at(const struct mbl_node *node, const marbles_state *state);

/* Whether a game that is not over could be given to these winners, or with none be drawn. */
marbles_status mbl_check_winners(const marbles_state *state, unsigned winners,
                                 marbles_error *error);

/* tags.c */

/* From now on the Termination tag, if there is one, counts only while that node is on the main
 * line. */
void mbl_tie_termination(marbles_game *game, uint32_t index);

#endif
