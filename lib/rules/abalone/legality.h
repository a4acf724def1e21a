/* Checks one move by walking the cells that it touches, which also finds the reason against it. */
#ifndef MBL_ABALONE_LEGALITY_H
#define MBL_ABALONE_LEGALITY_H

#include "rules/abalone/abalone.h"

/* Like `struct sides`, for one word: on 61 cells, lane 0. */
struct flat_sides {
  uint64_t mine, movable, opposing, occupied;
};

MBL_INLINE uint64_t occupied_bits(const marbles_state *state) {
  const lanes *colour = state->vector;
  uint64_t bits = colour[0][0] | colour[1][0];
  if (MBL_UNLIKELY(state->board->colours > 2))
    bits |= colour[2][0] | colour[3][0] | colour[4][0] | colour[5][0];
  return bits;
}

MBL_INLINE struct flat_sides flat_sides_of(const marbles_state *state) {
  const struct abalone_board *board = abalone_board_of(state);
  uint64_t mine = state->vector[state->standing.turn][0], occupied = occupied_bits(state);
  uint64_t allied = mine | state->vector[board->partner[state->standing.turn]][0];
  return (struct flat_sides){mine, board->joined ? allied : mine, occupied ^ allied, occupied};
}

/* One word's view of the board: all 61 cells, or a half of 91. A move lies within one frame. */
struct frame {
  const uint8_t *rays; /* by heading and bit; each has 2 * longest_column + 2 bits */
  const uint8_t *cell_of_bit;
  unsigned longest_column;
};

MBL_INLINE struct frame whole_frame(const struct abalone_board *board) {
  return (struct frame){(const uint8_t *)board->ray, board->cell_of_bit, LONGEST_COLUMN};
}

MBL_INLINE const uint8_t *ray_in(struct frame frame, size_t heading, size_t bit) {
  return frame.rays + (heading * (NO_BIT + 1) + bit) * (2 * frame.longest_column + 2);
}

/* What stands along an in-line move's ray. */
struct line {
  unsigned column;   /* the marbles that move by choice, counted up to one too many */
  unsigned opposing; /* the opposing marbles directly ahead of them, up to the longest column */
};

/* How many cells in a row are in the set, up to the first that is not. */
MBL_INLINE unsigned run_length(uint64_t set, const uint8_t *bits, unsigned most) {
  unsigned length = 0, unbroken = 1;
  MBL_UNROLL
  for (unsigned i = 0; i < most; i++) {
    unbroken &= has_bit(set, bits[i]);
    length += unbroken;
  }
  return length;
}

MBL_INLINE struct line line_along(struct frame frame, struct flat_sides sides, const uint8_t *ray) {
  unsigned column = 1 + run_length(sides.movable, ray + 1, frame.longest_column);
  return (struct line){column, run_length(sides.opposing, ray + column, frame.longest_column)};
}

MBL_INLINE struct mbl_verdict refuse_at(struct frame frame, marbles_status status, unsigned bit) {
  return refuse_move(status, frame.cell_of_bit[bit]);
}

MBL_INLINE struct mbl_verdict refuse_not_movable(struct frame frame, struct flat_sides sides,
                                                 unsigned bit) {
  return refuse_at(frame,
                   has_bit(sides.occupied, bit) ? MARBLES_NOT_YOUR_MARBLE : MARBLES_NO_MARBLE, bit);
}

/* These two take a move both as its parts within the frame, and as the number to accept. */

MBL_INLINE struct mbl_verdict check_in_line(struct frame frame, struct flat_sides sides,
                                            struct move_parts parts, marbles_move move) {
  const uint8_t *ray = ray_in(frame, parts.angle, parts.bit);
  if (!has_bit(sides.mine, parts.bit)) return refuse_not_movable(frame, sides, parts.bit);
  struct line line = line_along(frame, sides, ray);
  unsigned ahead = ray[line.column], beyond = ray[line.column + line.opposing];
  if (line.column > frame.longest_column)
    return refuse_at(frame, MARBLES_TOO_MANY_MARBLES, parts.bit);
  if (ahead == NO_BIT) return refuse_at(frame, MARBLES_OFF_BOARD, ray[line.column - 1]);
  if (line.opposing >= line.column) return refuse_at(frame, MARBLES_PUSH_OUTNUMBERED, ahead);
  if (has_bit(sides.occupied, beyond)) return refuse_at(frame, MARBLES_PUSH_BLOCKED, beyond);
  return accept_move(move);
}

MBL_INLINE struct mbl_verdict check_side_step(struct frame frame, struct flat_sides sides,
                                              struct move_parts parts, marbles_move move) {
  const uint8_t *column = ray_in(frame, parts.axis, parts.bit);
  if (column[parts.length - 1] == NO_BIT) return refuse_at(frame, MARBLES_NOT_A_MOVE, parts.bit);
  bool has_mine = false;
  for (unsigned i = 0; i < parts.length; i++) {
    if (!has_bit(sides.movable, column[i])) return refuse_not_movable(frame, sides, column[i]);
    has_mine |= has_bit(sides.mine, column[i]);
  }
  if (!has_mine) return refuse_at(frame, MARBLES_NOT_YOUR_MARBLE, parts.bit);
  for (unsigned i = 0; i < parts.length; i++) {
    unsigned target = ray_in(frame, parts.axis + parts.angle, column[i])[1];
    if (target == NO_BIT) return refuse_at(frame, MARBLES_OFF_BOARD, column[i]);
    if (has_bit(sides.occupied, target)) return refuse_at(frame, MARBLES_SIDE_STEP_BLOCKED, target);
  }
  return accept_move(move);
}

/* On 61 cells. Takes any number but the pass. */
MBL_INLINE struct mbl_verdict check_encoded_move(const marbles_state *state, marbles_move move) {
  const struct abalone_board *board = abalone_board_of(state);
  struct move_parts parts = unpack_move(move);
  if (parts.bit < CELLS && parts.angle < DIRECTIONS) {
    if (parts.length == 1 && parts.axis == 0)
      return check_in_line(whole_frame(board), flat_sides_of(state), parts, move);
    if ((parts.length == 2 || parts.length == 3) && parts.axis < AXES && parts.angle != EAST &&
        parts.angle != WEST)
      return check_side_step(whole_frame(board), flat_sides_of(state), parts, move);
  }
  return refuse_move(MARBLES_NOT_A_MOVE, MARBLES_NONE);
}

#endif
