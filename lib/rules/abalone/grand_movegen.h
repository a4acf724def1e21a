/* Finds Grand Abalone's moves in three halves at once, as sets of their origins. The method is that
 * of movegen.h, with columns of four, and with shifts in place of rotations. */
#ifndef MBL_GRAND_MOVEGEN_H
#define MBL_GRAND_MOVEGEN_H

#include "rules/abalone/grand.h"
#include "rules/abalone/movegen.h"

struct grand_move_sets {
  lanes in_line[IN_LINE_SETS];                          /* east, and west; in the middle row too */
  lanes side_steps[GRAND_LONGEST_COLUMN - 1][SIDEWAYS]; /* of two marbles, three and four */
};

MBL_INLINE struct sides grand_sides_of(const marbles_state *state, size_t vector) {
  size_t turn = state->standing.turn;
  lanes mine = state->vector[GRAND_VECTORS * turn + vector],
        opposing = state->vector[GRAND_VECTORS * (turn ^ 1) + vector];
  return (struct sides){mine, mine, opposing, grand_board_of(state)->all ^ mine ^ opposing};
}

/* The rear marbles of columns that can move east, or west. */
MBL_INLINE lanes find_grand_in_line(const struct grand_board *board, struct sides sides,
                                    uint32_t kinds, int direction) {
  lanes inside = board->has_neighbour[direction];
  lanes vacancy = next_in_row(sides.vacant, direction) & inside;
  lanes foe = next_in_row(sides.opposing, direction) & inside;
  lanes friend = next_in_row(sides.mine, direction) & inside;

  /* front[n] has ahead of it what a column can move into that has n marbles behind its first. */
  lanes front[GRAND_LONGEST_COLUMN] = {if_wanted(kinds, MARBLES_KIND_STEP, vacancy)};
  lanes to_push = if_wanted(kinds, MARBLES_KIND_PUSH, vacancy) |
                  if_wanted(kinds, MARBLES_KIND_EJECTION, ~inside);
  MBL_UNROLL
  for (int n = 1; n < GRAND_LONGEST_COLUMN; n++) {
    to_push = foe & next_in_row(to_push, direction);
    front[n] = front[n - 1] | to_push;
  }
  /* Each pass goes one marble back, and adds the columns that are one shorter. */
  lanes rear = front[GRAND_LONGEST_COLUMN - 1];
  MBL_UNROLL
  for (int n = GRAND_LONGEST_COLUMN - 2; n >= 0; n--)
    rear = front[n] | (friend & next_in_row(rear, direction));
  return sides.mine & rear;
}

MBL_INLINE lanes grand_pairs_in(const struct grand_board *board, lanes set) {
  return set & set >> 1 & board->has_neighbour[EAST];
}

MBL_INLINE void find_grand_moves(const marbles_state *state, size_t vector, uint32_t kinds,
                                 struct grand_move_sets *moves) {
  const struct grand_board *board = grand_board_of(state);
  struct sides sides = grand_sides_of(state, vector);
  lanes *two = moves->side_steps[0], *three = moves->side_steps[1], *four = moves->side_steps[2];
  /* No pair starts at a row's end, so these shifts cannot match one across the edge. */
  lanes pair = if_wanted(kinds, MARBLES_KIND_SIDE_STEP, grand_pairs_in(board, sides.mine)),
        gap = grand_pairs_in(board, sides.vacant);
  two[0] = pair & gap >> GRAND_ROW_STRIDE;
  two[1] = pair & gap >> (GRAND_ROW_STRIDE - 1);
  two[2] = pair & gap << GRAND_ROW_STRIDE;
  two[3] = pair & gap << (GRAND_ROW_STRIDE - 1);
  MBL_UNROLL
  for (int i = 0; i < SIDEWAYS; i++) {
    three[i] = two[i] & two[i] >> 1;
    four[i] = three[i] & three[i] >> 1;
  }
  moves->in_line[0] = find_grand_in_line(board, sides, kinds, EAST);
  moves->in_line[1] = find_grand_in_line(board, sides, kinds, WEST);
}

/* Whether one of the mover's marbles has a vacant neighbour. If none has, it may still push. */
MBL_INLINE bool can_step(const marbles_state *state) {
  const lanes *inside = grand_board_of(state)->has_neighbour;
  lanes steps = {0};
  MBL_UNROLL
  for (size_t vector = 0; vector < GRAND_VECTORS; vector++) {
    struct sides sides = grand_sides_of(state, vector);
    steps |= (sides.mine & sides.vacant >> 1) | (sides.vacant & sides.mine >> 1);
  }
  return lanes_overlap(steps, inside[EAST]);
}

#endif
