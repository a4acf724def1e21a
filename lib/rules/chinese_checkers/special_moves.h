/* The moves that flood_fill.h leaves out to be fast: long hops, hops from a foreign triangle, and
 * swaps. This is a slower flood fill, which follows every rule. */
#ifndef MBL_STAR_SPECIAL_MOVES_H
#define MBL_STAR_SPECIAL_MOVES_H

#include "rules/chinese_checkers/listing.h"

/* The *pivot* is the marble that is hopped over. The longest line has 13 holes. */
enum { FARTHEST_PIVOT = 6 };

/* from[axis][k - 1] holds the holes with a marble k holes ahead, and nothing else on the way to
 * the hole 2k ahead. A hop runs both ways, so the other three directions need no sets. */
struct long_hops {
  lanes from[AXES][FARTHEST_PIVOT];
};

/* A long hop can pass over its own start, which must count as vacant. Holes at an even distance are
 * in the mover's class, so there the seeds are lifted. Holes at an odd distance are in another
 * class, whose seed is just another marble to this mover. */
MBL_INLINE void find_long_hops(const struct star_board *board, lanes occupied, lanes seeds,
                               int farthest, struct long_hops *hops) {
  lanes own_class = occupied ^ seeds;
  MBL_UNROLL
  for (int axis = 0; axis < AXES; axis++) {
    lanes *from = hops->from[axis], room = board->room_to_hop[axis];
    lanes next_is_taken = has_neighbour_in(occupied, axis);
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
MBL_INLINE bool add_hops(struct flood *flood, const struct long_hops *hops, int nearest,
                         int farthest, lanes passable) {
  lanes before = flood->starts;
  MBL_UNROLL
  for (int axis = 0; axis < AXES; axis++) {
    MBL_UNROLL
    for (int k = nearest; k <= farthest; k++) {
      lanes from = hops->from[axis][k - 1];
      int shift = k * hop_shift(axis);
      flood->landings |= (flood->starts & from) << shift | (flood->starts >> shift & from);
    }
    flood->starts |= flood->landings & passable;
  }
  return !lanes_within(flood->starts, before);
}

/* A chain goes on only from a `passable` hole. Far hops are rare, so they are tried only when the
 * near ones find nothing new. */
MBL_INLINE lanes find_landings(const struct long_hops *hops, int farthest, lanes starts,
                               lanes passable) {
  enum { NEAR = 4 };
  struct flood flood = {{0}, starts};
  while (add_hops(&flood, hops, 1, farthest < NEAR ? farthest : NEAR, passable) ||
         add_hops(&flood, hops, NEAR + 1, farthest, passable)) {
  }
  return flood.landings;
}

MBL_INLINE lanes follow_chains(const marbles_state *state, const struct zones *zones, lanes seeds,
                               int farthest) {
  const struct star_board *board = star_board_of(state);
  lanes vacant = ~state->vector[OCCUPIED];
  struct long_hops hops;
  find_long_hops(board, state->vector[OCCUPIED], seeds, farthest, &hops);
  if (option_of(board, LOCK) != LOCK_HOP) return find_landings(&hops, farthest, seeds, vacant);
  /* A chain that has entered the goal stays in it. */
  lanes goal = zones->goal;
  lanes outside = find_landings(&hops, farthest, seeds & ~goal, vacant & ~goal);
  lanes entries = (seeds | (outside & vacant)) & goal;
  return outside | (find_landings(&hops, farthest, entries, vacant & goal) & goal);
}

MBL_NOINLINE bool long_hops_reach(const marbles_state *state, const struct zones *zones,
                                  unsigned from, unsigned to) {
  const lanes *single = star_board_of(state)->single;
  return lanes_overlap(follow_chains(state, zones, single[from], FARTHEST_PIVOT), single[to]);
}

/* Like allowed_ends, where a seed may also stand in a foreign triangle. */
MBL_INLINE lanes allowed_ends_of_any(const struct star_board *board, const struct zones *zones,
                                     lanes seeds) {
  lanes ends = allowed_ends(zones, seeds);
  for (int i = 0; i < TRIANGLES && !lanes_within(seeds, zones->may_rest); i++)
    ends |= board->triangle[i] & ~lanes_where_empty(seeds & board->triangle[i] & ~zones->may_rest);
  return ends;
}

/* Lists the swaps of each lane's seed, as if the colour were allowed any. */
MBL_INLINE marbles_move *list_swaps(const struct star_board *board, const struct zones *zones,
                                    lanes seeds, lanes landings, lanes blockers,
                                    marbles_move *cursor) {
  for (unsigned from; (from = take_hole(&seeds)) != NO_HOLE;) {
    lanes ends = {0};
    ends[from / 64] = landings[from / 64];
    for (int direction = 0; direction < DIRECTIONS; direction++)
      ends |= board->single[board->neighbour[from][direction]];
    ends &= blockers;
    for (unsigned to; (to = take_hole(&ends)) != NO_HOLE;)
      if (!sends_blocker_deeper(zones, from, to)) *cursor++ = pack_star_move(from, to);
  }
  return cursor;
}

/* Lists the hops of a colour's marbles on `special` holes, and then its swaps, as far as `kinds`
 * asks. */
MBL_NOINLINE marbles_move *list_special_moves(const marbles_state *state, int colour,
                                              uint32_t kinds, marbles_move *cursor) {
  const struct star_board *board = star_board_of(state);
  const struct zones *zones = &board->zones[colour];
  lanes own = holes_of(state, colour), occupied = state->vector[OCCUPIED], none = {0};
  lanes hoppers = kinds & MARBLES_KIND_HOP ? own & zones->special : none;
  lanes blockers = kinds & MARBLES_KIND_SWAP ? zones->goal & (occupied ^ own) : none;
  marbles_move swaps[BIT_LIST_LENGTH * BIT_LIST_LENGTH], *last_swap = swaps;
  for (lanes waiting = own; lanes_any(waiting);) {
    struct rounds rounds = {0};
    for (int i = 0; i < ROUNDS && lanes_any(waiting); i++) {
      lanes seeds = rounds.seeds[i] = lanes_lowest_bits(waiting);
      lanes landings = option_of(board, HOPS) == HOPS_LONG
                           ? follow_chains(state, zones, seeds, FARTHEST_PIVOT)
                           : follow_chains(state, zones, seeds, 1);
      lanes ends = landings & ~occupied & ~lanes_where_empty(seeds & hoppers);
      rounds.ends[i] = ends & allowed_ends_of_any(board, zones, seeds);
      if (lanes_overlap(landings, blockers) ||
          (lanes_any(blockers) && lanes_overlap(seeds, zones->near_goal)))
        last_swap = list_swaps(board, zones, seeds, landings, blockers, last_swap);
      waiting ^= seeds;
    }
    cursor = list_rounds(board, &rounds, used_bytes(rounds.ends), cursor);
  }
  if (last_swap == swaps || !mbl_star_may_swap(state, colour)) return cursor;
  memcpy(cursor, swaps, (size_t)(last_swap - swaps) * sizeof *swaps);
  return cursor + (last_swap - swaps);
}

/* Rules out swaps cheaply in nearly all positions. A colour is not blocked while a vacant hole of
 * its goal lies next to a vacant hole outside it. */
MBL_INLINE bool might_swap(const marbles_state *state, const struct zones *zones, lanes own) {
  lanes occupied = state->vector[OCCUPIED];
  if (!lanes_overlap(zones->goal, occupied ^ own)) return false;
  int rule = option_of(star_board_of(state), SWAP);
  if (rule != SWAP_BLOCKED) return rule == SWAP_ALWAYS;
  lanes faces_vacancy = {0};
  MBL_UNROLL
  for (int axis = 0; axis < AXES; axis++)
    faces_vacancy |= zones->goal_border[axis] & ~has_neighbour_in(occupied, axis);
  return lanes_within(faces_vacancy, occupied);
}

/* Whether a marble stands, or can hop to, where one more step or hop may end in the goal. */
MBL_NOINLINE bool might_reach_blocker(const marbles_state *state, const struct zones *zones) {
  lanes own = holes_in(state, zones, COLOUR_BITS);
  struct origins origins;
  find_origins(zones, state->vector[OCCUPIED], &origins);
  return lanes_overlap(within_reach(&origins, find_onward(zones, &origins), own), zones->near_goal);
}

/* The kinds for which list_special_moves might find a move. `in_chains` is where chains of two hops
 * or more come down. */
MBL_INLINE uint32_t special_kinds(const marbles_state *state, const struct zones *zones, lanes own,
                                  lanes in_chains) {
  if (!lanes_any((own & zones->approach) | (in_chains & zones->near_goal))) return 0;
  if (lanes_overlap(own, zones->special))
    return MARBLES_KIND_HOP | (might_swap(state, zones, own) ? MARBLES_KIND_SWAP : 0);
  return might_swap(state, zones, own) && might_reach_blocker(state, zones) ? MARBLES_KIND_SWAP : 0;
}

#endif
