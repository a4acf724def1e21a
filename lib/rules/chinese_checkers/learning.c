/* Chinese Checkers' actions and marbles, as model/learning.h asks for them. A move's number already
 * tells it from every other action, so it is its own key. */
#include "rules/chinese_checkers/star.h"

static uint32_t key_of_action(marbles_move move, int length) {
  (void)length;
  return move;
}

static uint32_t key_of_move(const marbles_state *state, marbles_move move) {
  (void)state;
  return move;
}

static size_t mark_moves(const marbles_state *state, const uint16_t *id_of, bool *mask) {
  marbles_move moves[MBL_MAX_MOVES];
  size_t count = state->board->kernel.list_kinds(state, MBL_ALL_KINDS, moves);
  for (size_t i = 0; i < count; i++) mask[id_of[moves[i]]] = true;
  return count;
}

static void mark_marbles(const marbles_state *state, int colour, const uint16_t *index_of,
                         uint8_t *plane) {
  const int16_t *cell_of = board_of(state)->cell_of;
  for (const uint8_t *hole = list_of(state, colour); *hole != NO_HOLE; hole++)
    plane[index_of[cell_of[*hole]]] = 1;
}

const struct mbl_learning mbl_star_learning = {
    .longest_column = 1,
    .key_count = HOLES * HOLES,
    .key_of_action = key_of_action,
    .key_of_move = key_of_move,
    .mark_moves = mark_moves,
    .mark_marbles = mark_marbles,
};
