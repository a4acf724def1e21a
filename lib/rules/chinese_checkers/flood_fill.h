/* Steps and short hops for whole sets of holes at once. */
#ifndef MBL_STAR_FLOOD_H
#define MBL_STAR_FLOOD_H

#include "rules/chinese_checkers/star.h"

/* Holes are placed by the coordinates (q + r, r), in which the first three directions are (1, 0),
 * (1, 1) and (0, 1): so each of them leads to a higher bit, and its opposite to a lower one. */
MBL_INLINE int hop_shift(int direction) {
  int axis = direction % AXES;
  return axis == EAST ? 1 : axis == SOUTH_EAST ? ROW_STRIDE + 1 : ROW_STRIDE;
}

/* Where a set's holes land after a hop. Mask it first, to the holes that have room for one. */
MBL_INLINE lanes hopped(lanes set, int direction) {
  return direction < AXES ? set << hop_shift(direction) : set >> hop_shift(direction);
}

/* The holes whose neighbour in a direction is in the set, and arbitrary bits where there is no such
 * neighbour. A step changes class, and changes bit only where a coordinate carries or borrows. */
MBL_INLINE lanes beside(lanes set, int direction) {
  const lanes carries_q = {0, 1, 0, 1}, carries_r = {0, 0, ROW_STRIDE, ROW_STRIDE};
  int axis = direction % AXES;
  lanes other = axis == EAST         ? LANES_SHUFFLE(set, 1, 0, 3, 2)
                : axis == SOUTH_EAST ? LANES_SHUFFLE(set, 3, 2, 1, 0)
                                     : LANES_SHUFFLE(set, 2, 3, 0, 1);
  lanes carry = axis == EAST ? carries_q : axis == SOUTH_EAST ? carries_q + carries_r : carries_r;
  return direction < AXES ? other >> carry : other << ((uint64_t)hop_shift(direction) - carry);
}

/* What a colour can do from each hole, in each direction. */
enum { ANY_HOP = DIRECTIONS };
struct ways {
  lanes start[DIRECTIONS + 1]; /* a step in each direction, and then any hop */
  lanes hop[DIRECTIONS];
};

MBL_INLINE void find_ways(const struct territory *territory, lanes occupied, struct ways *ways) {
  lanes any_hop = {0};
  MBL_UNROLL
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    lanes next_is_taken = beside(occupied, direction);
    ways->start[direction] = territory->may_step[direction] & ~next_is_taken;
    ways->hop[direction] =
        territory->may_hop[direction] & next_is_taken & ~hopped(occupied, opposite(direction));
    any_hop |= ways->hop[direction];
  }
  ways->start[ANY_HOP] = any_hop;
}

MBL_INLINE lanes after_one_hop(const struct ways *ways, lanes from) {
  lanes landed = {0};
  MBL_UNROLL
  for (int direction = 0; direction < DIRECTIONS; direction++)
    landed |= hopped(from & ways->hop[direction], direction);
  return landed;
}

/* Where chains from the seeds can end. With one seed in each lane, that is four marbles' hops. A
 * short hop never goes over its own class, so it does not matter that a seed's hole is taken. */
MBL_INLINE lanes after_any_hops(const struct ways *ways, lanes seeds) {
  lanes reached = after_one_hop(ways, seeds);
  for (;;) {
    lanes further = after_one_hop(ways, reached);
    if (lanes_within(further, reached)) return reached;
    reached |= further;
  }
}

/* The same for one marble, in its class's word alone. */
MBL_INLINE uint64_t with_one_more_hop(const struct ways *ways, size_t lane, uint64_t reached) {
  uint64_t further = reached;
  MBL_UNROLL
  for (int axis = 0; axis < AXES; axis++)
    further |= (reached & ways->hop[axis][lane]) << hop_shift(axis) |
               (reached & ways->hop[opposite(axis)][lane]) >> hop_shift(axis);
  return further;
}

/* Takes two different holes of one class. Few chains have more than two hops. */
MBL_INLINE bool hops_to(const struct ways *ways, size_t from, size_t to) {
  size_t lane = from / 64;
  uint64_t before, reached = with_one_more_hop(ways, lane, bit(from % 64));
  do {
    before = with_one_more_hop(ways, lane, reached);
    reached = with_one_more_hop(ways, lane, before);
  } while (reached != before);
  return has_bit(reached, to % 64);
}

/* Where each lane's one seed may end its move. */
MBL_INLINE lanes allowed_ends(const struct territory *territory, lanes seeds) {
  return territory->goal | (territory->may_rest & lanes_where_empty(seeds & territory->locked));
}

#endif
