/* Steps and short hops for whole sets of holes at once. The ends of a marble's chains are found by
 * a flood fill from its hole, the *seed*: add the holes that one more hop reaches, until none is
 * new. */
#ifndef MBL_STAR_FLOOD_FILL_H
#define MBL_STAR_FLOOD_FILL_H

#include "rules/chinese_checkers/star.h"

/* How far a hop shifts a bit. A class is laid out by the coordinates (q + r, r), halved. In those,
 * east, south-east and south-west are (1, 0), (1, 1) and (0, 1), so each leads to a higher bit, and
 * its opposite to a lower one. */
MBL_INLINE int hop_shift(int direction) {
  int axis = direction % AXES;
  return axis == EAST ? 1 : axis == SOUTH_EAST ? STAR_ROW_STRIDE + 1 : STAR_ROW_STRIDE;
}

/* Where a set's holes land after a hop. Mask it first, to the holes that have room for one. */
MBL_INLINE lanes hopped(lanes set, int direction) {
  return direction < AXES ? set << hop_shift(direction) : set >> hop_shift(direction);
}

/* A neighbour is in another class, so the lanes change places, in this pairing. */
MBL_INLINE int step_pairing(int axis) {
  return axis == EAST ? 1 : axis == SOUTH_EAST ? 3 : 2;
}

/* It has the same bit, unless the step takes a coordinate from odd to even and so carries into the
 * halved one. */
MBL_INLINE lanes step_carry(int axis) {
  const lanes carries_q = {0, 1, 0, 1}, carries_r = {0, 0, STAR_ROW_STRIDE, STAR_ROW_STRIDE};
  return axis == EAST ? carries_q : axis == SOUTH_EAST ? carries_q + carries_r : carries_r;
}

/* The holes whose neighbour in a direction is in the set, and arbitrary bits where there is no such
 * neighbour. */
MBL_INLINE lanes has_neighbour_in(lanes set, int direction) {
  lanes other = lanes_exchanged(set, step_pairing(direction % AXES));
  lanes carry = step_carry(direction % AXES);
  return direction < AXES ? lanes_shifted_down(other, carry)
                          : lanes_shifted_up(other, (uint64_t)hop_shift(direction) - carry);
}

/* The holes from which a colour could step or hop in each direction, if it had a marble there. */
struct origins {
  lanes step[DIRECTIONS], hop[DIRECTIONS];
};

MBL_INLINE void find_origins(const struct zones *zones, lanes occupied, struct origins *origins) {
  MBL_UNROLL
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    lanes next_is_taken = has_neighbour_in(occupied, direction);
    origins->step[direction] = zones->may_step[direction] & ~next_is_taken;
    origins->hop[direction] =
        zones->may_hop[direction] & next_is_taken & ~hopped(occupied, opposite(direction));
  }
}

/* The holes from which one hop is a whole move. */
MBL_INLINE lanes single_hops(const struct zones *zones, const struct origins *origins,
                             int direction) {
  return origins->hop[direction] & zones->may_hop_once[direction];
}

/* The holes from which a chain can go on at all, and those from which it may go on other than back
 * the way it came. */
struct onward {
  lanes any, junction;
};

MBL_INLINE struct onward find_onward(const struct zones *zones, const struct origins *origins) {
  struct onward onward = {origins->hop[0], zones->one_way};
  MBL_UNROLL
  for (int direction = 1; direction < DIRECTIONS; direction++) {
    onward.junction |= onward.any & origins->hop[direction];
    onward.any |= origins->hop[direction];
  }
  return onward;
}

/* The holes from which a chain can have two hops. Most marbles stand on none of them, and need no
 * flood fill. */
MBL_INLINE lanes starts_of_chains(const struct origins *origins, struct onward onward) {
  lanes starts = {0};
  MBL_UNROLL
  for (int direction = 0; direction < DIRECTIONS; direction++)
    starts |= origins->hop[direction] & hopped(onward.any, opposite(direction));
  return starts;
}

MBL_INLINE lanes after_one_hop(const struct origins *origins, lanes from) {
  lanes landed = {0};
  MBL_UNROLL
  for (int direction = 0; direction < DIRECTIONS; direction++)
    landed |= hopped(from & origins->hop[direction], direction);
  return landed;
}

/* Adds one more hop along each axis in turn, which often gets further than one hop. */
MBL_INLINE lanes with_more_hops(const struct origins *origins, lanes reached) {
  MBL_UNROLL
  for (int axis = 0; axis < AXES; axis++)
    reached |= hopped(reached & origins->hop[axis], axis) |
               hopped(reached & origins->hop[opposite(axis)], opposite(axis));
  return reached;
}

/* Adds all that chains go on to. A chain's start need not be lifted from its hole, because a short
 * hop never goes over its own class. */
MBL_INLINE lanes with_any_hops(const struct origins *origins, struct onward onward, lanes reached) {
  lanes before;
  do {
    before = reached;
    reached = with_more_hops(origins, before);
  } while (lanes_overlap(reached ^ before, onward.junction));
  return reached;
}

/* Where chains end that no single hop does. With one seed in each lane, that is for four marbles.
 */
MBL_INLINE lanes after_several_hops(const struct origins *origins, struct onward onward,
                                    lanes seeds) {
  lanes first = after_one_hop(origins, seeds);
  return with_any_hops(origins, onward, first) ^ first;
}

/* The seeds, and wherever their chains can end. */
MBL_INLINE lanes within_reach(const struct origins *origins, struct onward onward, lanes seeds) {
  return with_any_hops(origins, onward, with_more_hops(origins, seeds));
}

/* with_more_hops for one marble, in its class's word alone. */
MBL_INLINE uint64_t word_with_more_hops(const lanes *hop, size_t lane, uint64_t reached) {
  MBL_UNROLL
  for (int axis = 0; axis < AXES; axis++)
    reached |= (reached & hop[axis][lane]) << hop_shift(axis) |
               (reached & hop[opposite(axis)][lane]) >> hop_shift(axis);
  return reached;
}

/* within_reach for one marble. Two passes find nearly every chain, so it tests for the end only
 * after a third, and is seldom mispredicted. */
MBL_INLINE uint64_t word_within_reach(const lanes *hop, size_t lane, uint64_t seed) {
  uint64_t before, reached = word_with_more_hops(hop, lane, word_with_more_hops(hop, lane, seed));
  do {
    before = reached;
    reached = word_with_more_hops(hop, lane, before);
  } while (reached != before);
  return reached;
}

/* Where each lane's one seed may end its move. */
MBL_INLINE lanes allowed_ends(const struct zones *zones, lanes seeds) {
  return zones->goal | (zones->may_rest & lanes_where_empty(seeds & zones->locked));
}

#endif
