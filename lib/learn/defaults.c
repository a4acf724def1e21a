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

static size_t list_by_number(const marbles_state *state, const uint16_t *id_of, uint16_t *ids) {
  marbles_move moves[MBL_MAX_MOVES];
  size_t count = state->board->kernel.list(state, moves);
  if (moves[0] == MBL_PASS) return 0;
  for (size_t i = 0; i < count; i++) ids[i] = id_of[moves[i]];
  return count;
}

static const struct mbl_learning defaults = {
    .key_of_action = number_of_action,
    .key_of_move = number_of_move,
    .list_ids = list_by_number,
    .mark_marbles = mbl_mark_found_marbles,
};

const struct mbl_learning *mbl_learning_for(const marbles_board *board) {
  const struct mbl_ruleset *ruleset = board->settings.ruleset;
  for (int path = (int)board->cpu_path; path >= MBL_PORTABLE; path--)
    if (ruleset->learning[path]) return ruleset->learning[path];
  return &defaults;
}
