/* Draws a random move without making a list. */
#ifndef MBL_ABALONE_RANDOM_MOVE_H
#define MBL_ABALONE_RANDOM_MOVE_H

#include "base/random.h"
#include "rules/abalone/movegen.h"

struct set_bit {
  size_t set, axis, bit;
};

/* Draws one of all the bits in some sets, or returns false if they have none. It numbers them by
 * lane and then by set, draws a number, and finds that bit's lane, then its set, and then itself.
 */
MBL_INLINE bool draw_bit(const lanes *found, int count, struct rng rng, struct set_bit *drawn) {
  lanes sets[MOVE_SETS];
  size_t by_axis[LANES];
  MBL_UNROLL
  for (int i = 0; i < count; i++) lanes_store(&sets[i], found[i]);
  lanes_count_each(sets, count, by_axis);
  size_t in_two = by_axis[0] + by_axis[1], total = in_two + by_axis[2];
  if (MBL_UNLIKELY(!total)) return false;
  size_t pick = random_number_below(&rng, (uint32_t)total);
  size_t axis = (size_t)(by_axis[0] <= pick) + (in_two <= pick), set = 0;
  size_t before_axis[] = {0, by_axis[0], in_two}, before[MOVE_SETS];
  before[0] = before_axis[axis];
  const uint64_t *words = (const uint64_t *)sets + axis; /* of that lane, LANES apart */
  MBL_KEEP_IN_REGISTER(words);
  MBL_UNROLL
  for (int i = 1; i < count; i++) {
    before[i] = before[i - 1] + count_bits(words[(size_t)(i - 1) * LANES]);
    set += before[i] <= pick;
  }
  *drawn = (struct set_bit){set, axis, nth_bit(words[set * LANES], (unsigned)(pick - before[set]))};
  return true;
}

MBL_INLINE marbles_move move_of_bit(const struct abalone_board *board, struct set_bit at) {
  return board->move_of_set[at.set][at.axis] + board->unturned_bit[at.axis][at.bit];
}

MBL_INLINE marbles_move random_move_for_more_players(const marbles_state *state, struct rng rng) {
  const struct abalone_board *board = abalone_board_of(state);
  struct move_sets moves;
  struct set_bit drawn;
  find_moves(board, sides_of(state), MBL_ALL_KINDS, &moves);
  return draw_bit(moves.set, MOVE_SETS, rng, &drawn) ? move_of_bit(board, drawn) : MBL_PASS;
}

/* Two players have no joined columns, so the fewer sets that count their moves will do. */
MBL_INLINE marbles_move random_move_for_two(const marbles_state *state, struct rng rng) {
  const struct abalone_board *board = abalone_board_of(state);
  lanes sets[COUNTING_SETS];
  struct set_bit drawn;
  find_moves_to_count(board, sides_of(state), sets);
  if (!draw_bit(sets, COUNTING_SETS, rng, &drawn)) return MBL_PASS;
  const uint64_t *mine = (const uint64_t *)&state->vector[state->standing.turn];
  bool is_marble = has_bit(mine[drawn.axis], (unsigned)drawn.bit);
  return board->counted_move[drawn.axis][drawn.bit][drawn.set][is_marble];
}

#endif
