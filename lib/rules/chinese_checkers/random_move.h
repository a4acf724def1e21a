/* Draws a random move without making a list. */
#ifndef MBL_STAR_RANDOM_MOVE_H
#define MBL_STAR_RANDOM_MOVE_H

#include "base/random.h"
#include "rules/chinese_checkers/special_moves.h"

/* Rejection sampling: draws a marble and a *target*, until they make a legal move. A target is one
 * of the six directions of a step, or one of the holes in its class that some hop lands on. Each
 * move has exactly one such pair, so all are equally likely. Returns 0 where there may be special
 * moves, or none; the caller then draws from a list, which is just as uniform. */
MBL_INLINE marbles_move draw_move(const marbles_state *state, int colour_bits, struct rng *rng) {
  const struct star_board *board = star_board_of(state);
  int colour = state->standing.turn;
  const struct zones *zones = zones_of(state, colour);
  lanes own = holes_in(state, zones, colour_bits), occupied = state->vector[OCCUPIED];
  if ((colour_bits > 1 && board->base.colours > board->base.settings.players) ||
      lanes_overlap(own, zones->special))
    return 0;
  struct origins origins;
  find_origins(zones, occupied, &origins);
  /* With a legal move to find, the loop below ends. */
  if (!lanes_overlap(own, origins.step[EAST] | origins.step[WEST])) return 0;
  /* The origins of a step in each direction, and then of any hop. */
  lanes starts[DIRECTIONS + 1], hops[DIRECTIONS], ends;
  MBL_UNROLL
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    lanes_spill(&starts[direction], origins.step[direction]);
    lanes_spill(&hops[direction], origins.hop[direction]);
  }
  lanes_spill(&starts[DIRECTIONS], find_onward(zones, &origins).any);
  /* Every hole that some hop may land on. */
  lanes_store(&ends, after_one_hop(&origins, own | ~occupied) & zones->may_rest);
  size_t targets[LANES], most_ends = 0;
  lanes_count_each(&ends, 1, targets);
  MBL_UNROLL
  for (int lane = 0; lane < LANES; lane++)
    if (targets[lane] > most_ends) most_ends = targets[lane];
  if (might_swap(state, zones, own) && might_reach_blocker(state, zones)) return 0;
  const uint8_t *list = piece_list(state, colour);
  uint32_t marbles = (uint32_t)board->base.marbles_per_colour;
  for (;;) {
    struct random_pair draw = random_pair_below(rng, marbles, DIRECTIONS + (uint32_t)most_ends);
    size_t from = list[draw.first], lane = from / 64, index = draw.second;
    if (!(starts[index < DIRECTIONS ? index : DIRECTIONS][lane] >> from % 64 &
          (index < DIRECTIONS + targets[lane])))
      continue;
    if (index < DIRECTIONS) return pack_star_move((unsigned)from, board->neighbour[from][index]);
    size_t to = lane * 64 + nth_bit(ends[lane], (unsigned)index - DIRECTIONS);
    if (short_hops_reach(hops, from, to) && !check_end(board, zones, (unsigned)from, (unsigned)to))
      return pack_star_move((unsigned)from, (unsigned)to);
  }
}

#endif
