/* Abalone's actions and marbles, as model/learning.h asks for them. */
#include "rules/abalone/legality.h"

/* An in-line move's number lacks its column's length. Its key has the marbles that stand in front
 * of the rear one where the number has its axis, which is always 0. A side-step is its own key. */
static uint32_t action_key(marbles_move move, size_t in_front) {
  return move + ((uint32_t)in_front << AXIS_SHIFT);
}

static bool is_in_line(marbles_move move) {
  return move < pack_abalone_move(0, 0, 0, 2);
}

static uint32_t in_line_key(const struct abalone_board *board, uint64_t movable,
                            marbles_move move) {
  const uint8_t *ray = in_line_ray(board, move);
  size_t second = has_bit(movable, ray[1]);
  return action_key(move, second + (size_t)(second & movable >> ray[2]));
}

static uint32_t key_of_action(marbles_move move, int length) {
  return action_key(move, is_in_line(move) ? (size_t)length - 1 : 0);
}

static uint32_t key_of_move(const marbles_state *state, marbles_move move) {
  if (!is_in_line(move)) return move;
  return in_line_key(abalone_board_of(state), flat_sides_of(state).movable, move);
}

/* In-line moves come first, so a loop over them ends at a side-step, or at a pass after the list.
 */
static size_t list_before_pass(const marbles_state *state, marbles_move *moves) {
  size_t count = state->board->kernel.list(state, moves);
  moves[count] = MBL_PASS;
  return count;
}

static size_t abalone_list_keys(const marbles_state *state, uint32_t *keys) {
  const struct abalone_board *board = abalone_board_of(state);
  uint64_t movable = flat_sides_of(state).movable;
  size_t count = list_before_pass(state, keys);
  for (uint32_t *key = keys; is_in_line(*key); key++) *key = in_line_key(board, movable, *key);
  return count;
}

static bool abalone_mark_moves(const marbles_state *state, const uint16_t *id_of, bool *mask) {
  const struct abalone_board *board = abalone_board_of(state);
  uint64_t movable = flat_sides_of(state).movable;
  marbles_move moves[MBL_MAX_MOVES], *move = moves;
  list_before_pass(state, moves);
  for (; is_in_line(*move); move++) mask[id_of[in_line_key(board, movable, *move)]] = true;
  for (; *move != MBL_PASS; move++) mask[id_of[*move]] = true;
  return move != moves;
}

static void abalone_mark_marbles(const marbles_state *state, int colour, const uint16_t *index_of,
                                 uint8_t *plane) {
  const uint8_t *cell_of_bit = abalone_board_of(state)->cell_of_bit;
  for (uint64_t rest = state->vector[colour][0]; rest; rest &= rest - 1)
    plane[index_of[cell_of_bit[lowest_bit_index(rest)]]] = 1;
}

const struct mbl_learning MBL_ON_THIS_PATH(mbl_abalone_learning) = {
    .key_of_action = key_of_action,
    .key_of_move = key_of_move,
    .list_keys = abalone_list_keys,
    .mark_moves = abalone_mark_moves,
    .mark_marbles = abalone_mark_marbles,
};
