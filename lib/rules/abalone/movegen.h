/* Finds every legal move at once, as sets of the cells that are moves' origins. It looks only along
 * and across rows; the lanes' three turns of the board make that cover every direction. */
#ifndef MBL_ABALONE_MOVEGEN_H
#define MBL_ABALONE_MOVEGEN_H

#include "rules/abalone/abalone.h"

struct move_sets {
  lanes set[MOVE_SETS];
};

/* The cells whose neighbour to the east, or the west, is in the set. At a row's end that is some
 * other row's cell, so mask the result with `has_neighbour`. */
MBL_INLINE lanes next_in_row(lanes set, int direction) {
  return direction == EAST ? set >> 1 : set << 1;
}

/* Rotates 61 bits towards bit 0. The caller's next mask must clear the bits above them. */
MBL_INLINE lanes rotate_down(lanes set, int by) {
  return (set >> by) + (set << (CELLS - by));
}

MBL_INLINE size_t count_in_sets(lanes *set, int sets) {
  return lanes_count_all(set, sets, AXES);
}

/* The rear marbles of columns that can move east, or west. The sets below leave out the first cell
 * of each row, which nothing enters, so no column runs on from one row into another. A *front* is
 * what a column of some length can move into: a vacancy, or fewer opposing marbles with room behind
 * them. */
MBL_INLINE lanes find_in_line(const struct abalone_board *board, struct sides sides, uint32_t kinds,
                              int direction) {
  lanes entered = board->has_neighbour[opposite(direction)];
  lanes vacancy = sides.vacant & entered, foe = sides.opposing & entered,
        friend = sides.movable & entered;
  lanes no_room = next_in_row(entered ^ if_wanted(kinds, MARBLES_KIND_PUSH, vacancy), direction) |
                  if_wanted(~kinds, MARBLES_KIND_EJECTION, ~board->has_neighbour[direction]);
  lanes one_to_push = foe & ~no_room, two_to_push = foe & next_in_row(one_to_push, direction);

  lanes front_for_one = if_wanted(kinds, MARBLES_KIND_STEP, vacancy);
  lanes front_for_two = front_for_one | one_to_push;
  lanes front_for_three = front_for_two | two_to_push;
  /* What may lie two cells ahead of the rear marble, and then one. */
  lanes third = lanes_merge(front_for_two, friend, next_in_row(front_for_three, direction));
  lanes second = lanes_merge(front_for_one, friend, next_in_row(third, direction));
  return sides.mine & next_in_row(second, direction);
}

/* The cells that are in the set together with their eastern neighbour. A bit that is no cell has
 * no western neighbour, so the set may have any of those. */
MBL_INLINE lanes pairs_in(const struct abalone_board *board, lanes set) {
  return set & (set & board->has_neighbour[WEST]) >> 1;
}

/* The western marbles of columns that can side-step, for each of the four directions. Two marbles
 * need a gap of two vacant cells in the next row, and three are two such pairs that overlap. */
MBL_INLINE void find_side_steps(const struct abalone_board *board, struct sides sides, lanes *two,
                                lanes *three) {
  const lanes *inside = board->has_neighbour;
  lanes pair = pairs_in(board, sides.movable), gap = pairs_in(board, sides.vacant);
  lanes gap_below = rotate_down(gap, ABALONE_ROW_STRIDE),
        gap_above = rotate_down(gap, CELLS - ABALONE_ROW_STRIDE);
  two[0] = pair & inside[SOUTH_EAST] & gap_below;
  two[1] = pair & inside[SOUTH_WEST] & gap_below << 1;
  two[2] = pair & inside[NORTH_WEST] & gap_above;
  two[3] = pair & inside[NORTH_EAST] & gap_above >> 1;
  MBL_UNROLL
  for (int i = 0; i < 4; i++) three[i] = two[i] & two[i] >> 1;
  if (!joins_partners(board)) return;
  /* A column with a partner's marbles must hold one of the mover's own. */
  lanes mine_in_two = sides.mine | sides.mine >> 1;
  MBL_UNROLL
  for (int i = 0; i < 4; i++) {
    two[i] &= mine_in_two;
    three[i] &= mine_in_two | sides.mine >> 2;
  }
}

MBL_INLINE void find_moves(const struct abalone_board *board, struct sides sides, uint32_t kinds,
                           struct move_sets *moves) {
  moves->set[0] = find_in_line(board, sides, kinds, EAST);
  moves->set[1] = find_in_line(board, sides, kinds, WEST);
  sides.movable = if_wanted(kinds, MARBLES_KIND_SIDE_STEP, sides.movable);
  find_side_steps(board, sides, moves->set + IN_LINE_SETS, moves->set + IN_LINE_SETS + 4);
}

/* To be counted, a move need not be marked at its origin, so opposite side-steps can share a set:
 * it marks a pair above a gap, and also a gap above a pair. That does not serve partners=join. */
MBL_INLINE void find_moves_to_count(const struct abalone_board *board, struct sides sides,
                                    lanes *set) {
  const lanes *inside = board->has_neighbour;
  set[0] = find_in_line(board, sides, MBL_ALL_KINDS, EAST);
  set[1] = find_in_line(board, sides, MBL_ALL_KINDS, WEST);
  lanes pair = pairs_in(board, sides.movable), gap = pairs_in(board, sides.vacant);
  lanes pair_below = rotate_down(pair, ABALONE_ROW_STRIDE),
        gap_below = rotate_down(gap, ABALONE_ROW_STRIDE);
  set[2] = inside[SOUTH_EAST] & lanes_merge(pair & gap_below, gap, pair_below);
  set[3] = inside[SOUTH_WEST] & lanes_merge(pair & gap_below << 1, gap, pair_below << 1);
  set[4] = set[2] & set[2] >> 1;
  set[5] = set[3] & set[3] >> 1;
}

#endif
