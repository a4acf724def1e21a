/* The moves that the plain flood fill leaves out: long hops, hops from a foreign triangle, and
 * swaps. It is the same fill, one marble of each class at a time, with no rule left out. */
#ifndef MBL_STAR_THOROUGH_H
#define MBL_STAR_THOROUGH_H

#include "rules/chinese_checkers/listing.h"

/* The longest line has 13 holes. */
enum { FARTHEST_PIVOT = 6 };

/* from[axis][k - 1] holds the holes with a marble k holes ahead, and nothing else on the way to
 * the hole 2k ahead. A hop runs both ways, so the other three directions need no sets. */
struct leaps {
  lanes from[AXES][FARTHEST_PIVOT];
};

/* Even distances stay within a hole's own class, where its lane's seed has been lifted. Odd ones
 * reach the other classes, whose seeds have not. */
MBL_INLINE void find_leaps(const struct star_board *board, lanes occupied, lanes seeds,
                           int farthest, struct leaps *leaps) {
  lanes own_class = occupied ^ seeds;
  MBL_UNROLL
  for (int axis = 0; axis < AXES; axis++) {
    lanes *from = leaps->from[axis], room = board->room_to_hop[axis];
    lanes next_is_taken = beside(occupied, axis);
    int shift = hop_shift(axis);
    from[0] = room & next_is_taken;
    lanes next_is_clear = room & ~next_is_taken;
    lanes clear_ahead = next_is_clear & ~own_class >> shift,
          clear_from_here = next_is_clear & ~own_class;
    if (farthest > 1) from[1] = next_is_clear & (own_class & next_is_clear) >> shift;
    /* A longer hop is a shorter one with two clear holes added at each end. */
    MBL_UNROLL
    for (int k = 3; k <= farthest; k++)
      from[k - 1] = clear_ahead & from[k - 3] >> shift & clear_from_here >> (k - 1) * shift;
  }
}

/* Every hole, vacant or not, that chains come down on, and the holes that they go on from. */
struct flood {
  lanes landings, starts;
};

/* Adds one hop of some lengths along each axis. Returns whether there are new starts. */
MBL_INLINE bool spread(struct flood *flood, const struct leaps *leaps, int nearest, int farthest,
                       lanes springs) {
  lanes before = flood->starts;
  MBL_UNROLL
  for (int axis = 0; axis < AXES; axis++) {
    MBL_UNROLL
    for (int k = nearest; k <= farthest; k++) {
      lanes from = leaps->from[axis][k - 1];
      int shift = k * hop_shift(axis);
      flood->landings |= (flood->starts & from) << shift | (flood->starts >> shift & from);
    }
    flood->starts |= flood->landings & springs;
  }
  return !lanes_within(flood->starts, before);
}

/* Chains go on only from `springs`. Far hops are few, so they are tried when near ones run out. */
MBL_INLINE lanes find_landings(const struct leaps *leaps, int farthest, lanes starts,
                               lanes springs) {
  enum { NEAR = 4 };
  struct flood flood = {{0}, starts};
  while (spread(&flood, leaps, 1, farthest < NEAR ? farthest : NEAR, springs) ||
         spread(&flood, leaps, NEAR + 1, farthest, springs)) {
  }
  return flood.landings;
}

MBL_INLINE lanes follow_chains(const marbles_state *state, const struct territory *territory,
                               lanes seeds, int farthest) {
  const struct star_board *board = board_of(state);
  lanes vacant = ~state->word[OCCUPIED];
  struct leaps leaps;
  find_leaps(board, state->word[OCCUPIED], seeds, farthest, &leaps);
  if (option_of(board, LOCK) != LOCK_HOP) return find_landings(&leaps, farthest, seeds, vacant);
  /* A chain that has entered the goal stays in it. */
  lanes goal = territory->goal;
  lanes outside = find_landings(&leaps, farthest, seeds & ~goal, vacant & ~goal);
  lanes entries = (seeds | (outside & vacant)) & goal;
  return outside | (find_landings(&leaps, farthest, entries, vacant & goal) & goal);
}

MBL_APART bool leaps_to(const marbles_state *state, const struct territory *territory,
                        unsigned from, unsigned to) {
  const lanes *single = board_of(state)->single;
  return lanes_meet(follow_chains(state, territory, single[from], FARTHEST_PIVOT), single[to]);
}

/* Like allowed_ends, where a seed may also stand in a foreign triangle. */
MBL_INLINE lanes allowed_ends_of_any(const struct star_board *board,
                                     const struct territory *territory, lanes seeds) {
  lanes ends = allowed_ends(territory, seeds);
  for (int i = 0; i < TRIANGLES && !lanes_within(seeds, territory->may_rest); i++)
    ends |=
        board->triangle[i] & ~lanes_where_empty(seeds & board->triangle[i] & ~territory->may_rest);
  return ends;
}

/* Lists the swaps of each lane's seed, as if the colour were allowed any. */
MBL_INLINE marbles_move *list_swaps(const struct star_board *board,
                                    const struct territory *territory, lanes seeds, lanes landings,
                                    lanes blockers, marbles_move *cursor) {
  for (unsigned from; (from = take_hole(&seeds)) != NO_HOLE;) {
    lanes ends = {0};
    ends[from / 64] = landings[from / 64];
    for (int direction = 0; direction < DIRECTIONS; direction++)
      ends |= board->single[board->neighbour[from][direction]];
    ends &= blockers;
    for (unsigned to; (to = take_hole(&ends)) != NO_HOLE;)
      if (!would_bury(territory, from, to)) *cursor++ = pack_move(from, to);
  }
  return cursor;
}

/* Lists the hops of a colour's irregular marbles, and then its swaps, as far as `kinds` asks. */
MBL_APART marbles_move *list_thoroughly(const marbles_state *state, int colour, uint32_t kinds,
                                        marbles_move *cursor) {
  const struct star_board *board = board_of(state);
  const struct territory *territory = &board->territory[colour];
  lanes own = holes_of(state, colour), occupied = state->word[OCCUPIED], none = {0};
  lanes hoppers = kinds & MARBLES_KIND_HOP ? own & territory->irregular : none;
  lanes blockers = kinds & MARBLES_KIND_SWAP ? territory->goal & (occupied ^ own) : none;
  marbles_move swaps[LIST * LIST], *last_swap = swaps;
  struct rounds rounds;
  rounds.count = 0;
  for (lanes waiting = own; lanes_any(waiting);) {
    lanes seeds = lanes_lowest_bits(waiting);
    lanes landings = option_of(board, HOPS) == HOPS_LONG
                         ? follow_chains(state, territory, seeds, FARTHEST_PIVOT)
                         : follow_chains(state, territory, seeds, 1);
    lanes ends = landings & ~occupied & ~lanes_where_empty(seeds & hoppers);
    add_round(&rounds, seeds, ends & allowed_ends_of_any(board, territory, seeds));
    if (lanes_meet(landings, blockers) ||
        (lanes_any(blockers) && lanes_meet(seeds, territory->near_goal)))
      last_swap = list_swaps(board, territory, seeds, landings, blockers, last_swap);
    waiting ^= seeds;
  }
  cursor = list_hops(board, &rounds, cursor);
  if (last_swap == swaps || !mbl_star_may_swap(state, colour)) return cursor;
  memcpy(cursor, swaps, (size_t)(last_swap - swaps) * sizeof *swaps);
  return cursor + (last_swap - swaps);
}

#endif
