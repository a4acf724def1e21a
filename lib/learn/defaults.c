/* The table of model/learning.h for a game that provides none. */
#include "learn/encoder.h"

static uint32_t number_of_action(marbles_move move, int length) {
  (void)length;
  return move;
}

static uint32_t number_of_move(const marbles_state *state, marbles_move move) {
  (void)state;
  return move;
}

static size_t mark_by_number(const marbles_state *state, const uint16_t *id_of, bool *mask) {
  marbles_move moves[MBL_MAX_MOVES];
  size_t count = state->board->kernel.list_kinds(state, MBL_ALL_KINDS, moves);
  for (size_t i = 0; i < count; i++) mask[id_of[moves[i]]] = true;
  return count;
}

static const struct mbl_learning defaults = {
    .key_of_action = number_of_action,
    .key_of_move = number_of_move,
    .mark_moves = mark_by_number,
    .mark_marbles = mbl_mark_found_marbles,
};

const struct mbl_learning *mbl_learning_for(const marbles_board *board) {
  const struct mbl_ruleset *ruleset = board->settings.ruleset;
  for (int path = (int)board->cpu_path; path >= MBL_PORTABLE; path--)
    if (ruleset->learning[path]) return ruleset->learning[path];
  return &defaults;
}
