/* Abalone's actions and marbles, as model/learning.h asks for them. */
#include "rules/abalone/legality.h"

/* An in-line move's number lacks its column's length, so its key adds the marbles that stand in
 * front of the rear one. */
enum { KEYS_PER_MOVE = 4 };

static size_t action_key(marbles_move move, size_t in_front) {
  return KEYS_PER_MOVE * (size_t)move + in_front;
}

static bool is_in_line(marbles_move move) {
  return move < pack_abalone_move(0, 0, 0, 2);
}

static size_t in_line_key(const struct abalone_board *board, uint64_t movable, marbles_move move) {
  const uint8_t *ray = in_line_ray(board, move);
  size_t second = has_bit(movable, ray[1]);
  return action_key(move, second + (size_t)(second & movable >> ray[2]));
}

static uint32_t key_of_action(marbles_move move, int length) {
  return (uint32_t)action_key(move, is_in_line(move) ? (size_t)length - 1 : 0);
}

static uint32_t key_of_move(const marbles_state *state, marbles_move move) {
  if (!is_in_line(move)) return (uint32_t)action_key(move, 0);
  return (uint32_t)in_line_key(abalone_board_of(state), flat_sides_of(state).movable, move);
}

static size_t abalone_list_ids(const marbles_state *state, const uint16_t *id_of, uint16_t *ids) {
  const struct abalone_board *board = abalone_board_of(state);
  uint64_t movable = flat_sides_of(state).movable;
  marbles_move moves[MBL_MAX_MOVES], *end = moves + board->base.kernel.list(state, moves);
  if (moves[0] == MBL_PASS) return 0;
  /* In-line moves come first, so two loops need no test inside. The pass stops the first. */
  const marbles_move *move = moves;
  *end = MBL_PASS;
  for (; is_in_line(*move); move++) *ids++ = id_of[in_line_key(board, movable, *move)];
  for (; move < end; move++) *ids++ = id_of[action_key(*move, 0)];
  return (size_t)(end - moves);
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
    .list_ids = abalone_list_ids,
    .mark_marbles = abalone_mark_marbles,
};
