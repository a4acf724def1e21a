/* Every legal move at once, as ten bitboards of the spots that moves are anchored on. */
#ifndef MBL_ABALONE_PLANES_H
#define MBL_ABALONE_PLANES_H

#include "rules/abalone/abalone.h"

struct planes {
  lanes plane[PLANES];
};

/* Bit x of the result is bit x + 1 of the set when looking east, and x - 1 when looking west. */
MBL_INLINE lanes next_in_row(lanes set, int direction) {
  return direction == EAST ? set >> 1 : set << 1;
}

/* Bits above the 61st are left dirty, for the caller's next mask to clear. */
MBL_INLINE lanes rotate_down(lanes set, int by) {
  return set >> by | set << (SPOTS - by);
}

/* The set itself if `kinds` has a kind, and otherwise nothing. */
MBL_INLINE lanes if_wanted(uint32_t kinds, uint32_t kind, lanes set) {
  return set & (kinds & kind ? UINT64_MAX : 0);
}

/* The rear marbles of columns that can move east, or west. Each set below is of the spots from
 * which the named thing lies directly ahead. */
MBL_INLINE lanes find_in_line(const struct abalone_board *board, struct sides sides, uint32_t kinds,
                              int direction) {
  lanes inside = board->has_neighbour[direction];
  lanes vacancy = next_in_row(sides.vacant, direction) & inside;
  lanes foe = next_in_row(sides.opposing, direction) & inside;
  lanes friend = next_in_row(sides.movable, direction) & inside;
  lanes two_friends = friend & next_in_row(friend, direction);
  lanes room = if_wanted(kinds, MARBLES_KIND_PUSH, vacancy) |
               if_wanted(kinds, MARBLES_KIND_EJECTION, ~inside);
  lanes one_to_push = foe & next_in_row(room, direction);
  lanes two_to_push = foe & next_in_row(one_to_push, direction);

  lanes yields_to_one = if_wanted(kinds, MARBLES_KIND_STEP, vacancy);
  lanes yields_to_two = yields_to_one | one_to_push;
  lanes yields_to_three = yields_to_two | two_to_push;
  lanes leads_two = friend & next_in_row(yields_to_two, direction);
  lanes leads_three = two_friends & next_in_row(next_in_row(yields_to_three, direction), direction);
  return sides.mine & (yields_to_one | leads_two | leads_three);
}

/* The western spots of neighbours in a row that are both in the set. */
MBL_INLINE lanes pairs_in(const struct abalone_board *board, lanes set) {
  return set & set >> 1 & board->has_neighbour[EAST];
}

/* The western marbles of columns that can step to either side. Two marbles need two vacant spots
 * in the next row, and three are two such pairs that overlap. */
MBL_INLINE void find_side_steps(const struct abalone_board *board, struct sides sides, lanes *two,
                                lanes *three) {
  const lanes *inside = board->has_neighbour;
  lanes pair = pairs_in(board, sides.movable), gap = pairs_in(board, sides.vacant);
  lanes gap_below = rotate_down(gap, ROW_STRIDE), gap_above = rotate_down(gap, SPOTS - ROW_STRIDE);
  two[0] = pair & inside[SOUTH_EAST] & gap_below;
  two[1] = pair & inside[SOUTH_WEST] & gap_below << 1;
  two[2] = pair & inside[NORTH_WEST] & gap_above;
  two[3] = pair & inside[NORTH_EAST] & gap_above >> 1;
  MBL_UNROLL
  for (int i = 0; i < 4; i++) three[i] = two[i] & two[i] >> 1;
  if (!MBL_RARELY(board->joined)) return;
  lanes mine_in_two = sides.mine | sides.mine >> 1;
  MBL_UNROLL
  for (int i = 0; i < 4; i++) {
    two[i] &= mine_in_two;
    three[i] &= mine_in_two | sides.mine >> 2;
  }
}

/* Counting needs no anchors, so it takes fewer planes: a pair above a gap and a gap above a pair
 * are bits of one plane. That does not serve joined columns, which must hold one of the mover's
 * own. */
enum { COUNTING_PLANES = IN_LINE_PLANES + SIDE_STEP_PLANES / 2 };

MBL_INLINE void find_moves_to_count(const struct abalone_board *board, struct sides sides,
                                    lanes *plane) {
  const lanes *inside = board->has_neighbour;
  plane[0] = find_in_line(board, sides, MBL_ALL_KINDS, EAST);
  plane[1] = find_in_line(board, sides, MBL_ALL_KINDS, WEST);
  lanes pair = pairs_in(board, sides.movable), gap = pairs_in(board, sides.vacant);
  lanes pair_below = rotate_down(pair, ROW_STRIDE), gap_below = rotate_down(gap, ROW_STRIDE);
  plane[2] = inside[SOUTH_EAST] & ((pair & gap_below) | (gap & pair_below));
  plane[3] = inside[SOUTH_WEST] & ((pair & gap_below << 1) | (gap & pair_below << 1));
  plane[4] = plane[2] & plane[2] >> 1;
  plane[5] = plane[3] & plane[3] >> 1;
}

MBL_INLINE void find_moves(const struct abalone_board *board, struct sides sides, uint32_t kinds,
                           struct planes *moves) {
  moves->plane[0] = find_in_line(board, sides, kinds, EAST);
  moves->plane[1] = find_in_line(board, sides, kinds, WEST);
  sides.movable = if_wanted(kinds, MARBLES_KIND_SIDE_STEP, sides.movable);
  find_side_steps(board, sides, moves->plane + IN_LINE_PLANES, moves->plane + IN_LINE_PLANES + 4);
}

#endif
