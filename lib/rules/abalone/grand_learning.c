/* Grand Abalone's actions and marbles, as model/learning.h asks for them. */
#include "rules/abalone/grand.h"

/* An in-line move's number lacks its column's length. The key has it where the number has its axis,
 * which is always 0, and has the half in place of the number's own length. */
static uint32_t grand_key_of_action(marbles_move move, int length) {
  struct move_parts parts = parts_in_half(move);
  return pack_abalone_move(parts.bit, (unsigned)length - 1, parts.angle, half_of(move));
}

static uint32_t grand_key_of_move(const marbles_state *state, marbles_move move) {
  struct move_parts parts = parts_in_half(move);
  if (parts.length > 1) return grand_key_of_action(move, (int)parts.length);
  struct frame frame = half_frame(grand_board_of(state), half_of(move));
  struct line line =
      line_along(frame, sides_in_half(state, half_of(move)), ray_in(frame, parts.angle, parts.bit));
  return grand_key_of_action(move, (int)line.column);
}

static size_t grand_list_keys(const marbles_state *state, uint32_t *keys) {
  size_t count = state->board->kernel.list(state, keys);
  if (keys[0] == MBL_PASS) return count;
  for (size_t i = 0; i < count; i++) keys[i] = grand_key_of_move(state, keys[i]);
  return count;
}

const struct mbl_learning mbl_grand_learning = {
    .key_of_action = grand_key_of_action,
    .key_of_move = grand_key_of_move,
    .list_keys = grand_list_keys,
    .mark_marbles = mbl_mark_found_marbles,
};
