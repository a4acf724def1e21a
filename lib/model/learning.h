/* What a game may provide for learn/, which turns moves into action ids and positions into planes.
 *
 * An *action* is a move that the geometry allows, named by three cells as for `move_between`. Its
 * *key* is a number that no other action has. Keys index a table, so they should be small.
 *
 * A game that moves one marble at a time can take its moves' numbers as the keys, and one without
 * this table does. Abalone cannot, because a move's number does not say how many marbles move. */
#ifndef MBL_LEARNING_H
#define MBL_LEARNING_H

#include "model/board.h"

struct mbl_action {
  uint8_t first, last, target;
  marbles_move move;
  uint32_t key;
};

/* Writes for every id whether its move is legal, by way of a table of the game's own. That starts
 * as zeros, and is filled once from the actions in the order of their ids, which end at the pass.
 */
struct mbl_mask_writer {
  size_t table_size;
  void (*fill_table)(void *table, const marbles_board *board, const struct mbl_action *actions,
                     size_t pass);
  void (*write)(const marbles_state *state, const void *table, bool *mask);
};

enum { MBL_NO_GRID_CELL = UINT8_MAX };

struct mbl_learning {
  /* The key of a move from `move_between`, whose column has `length` marbles. */
  uint32_t (*key_of_action)(marbles_move move, int length);
  /* The key of a legal move that is not the pass. */
  uint32_t (*key_of_move)(const marbles_state *state, marbles_move move);
  /* Like a kernel's `list`, with keys for the moves. The pass stays as it is. */
  size_t (*list_keys)(const marbles_state *state, uint32_t *keys);
  /* An optional shortcut past that list: sets mask[id_of[key]] for each legal move but the pass,
   * and returns whether there is any. */
  bool (*mark_moves)(const marbles_state *state, const uint16_t *id_of, bool *mask);
  /* Also optional, and quicker still, since it needs no cleared mask. */
  const struct mbl_mask_writer *mask_writer;
  /* Sets plane[index_of[cell]] to 1 for each of a colour's marbles. */
  void (*mark_marbles)(const marbles_state *state, int colour, const uint16_t *index_of,
                       uint8_t *plane);
  /* An optional shortcut for a square plane: writes for each place whether the colour has a marble
   * on cell_at[place], which may be MBL_NO_GRID_CELL. */
  void (*write_grid)(const marbles_state *state, int colour, const uint8_t *cell_at,
                     uint8_t *plane);
};

/* Wraps the tables in a ruleset's `learning`, so that a build without learn/ links none. */
#ifdef MARBLES_RULES_ONLY
#define MBL_LEARNING(...) NULL
#else
#define MBL_LEARNING(...) __VA_ARGS__
#endif

static inline uint32_t mbl_number_of_action(marbles_move move, int length) {
  (void)length;
  return move;
}

static inline uint32_t mbl_number_of_move(const marbles_state *state, marbles_move move) {
  (void)state;
  return move;
}

static inline size_t mbl_list_numbers(const marbles_state *state, uint32_t *keys) {
  return state->board->kernel.list(state, keys);
}

#define MBL_NUMBERS_AS_KEYS                                                                        \
  .key_of_action = mbl_number_of_action, .key_of_move = mbl_number_of_move,                        \
  .list_keys = mbl_list_numbers

/* A `mark_marbles` that serves any game. */
static inline void mbl_mark_found_marbles(const marbles_state *state, int colour,
                                          const uint16_t *index_of, uint8_t *plane) {
  uint8_t cells[MBL_MAX_MARBLES];
  size_t count = ruleset_of(state)->find_marbles(state, colour, cells);
  for (size_t i = 0; i < count; i++) plane[index_of[cells[i]]] = 1;
}

#endif
