/* Checks one move by walking the cells that it touches, which also finds the reason against it. */
#ifndef MBL_ABALONE_LEGALITY_H
#define MBL_ABALONE_LEGALITY_H

#include "rules/abalone/abalone.h"

/* Like `struct sides`, for lane 0 alone. */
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

/* What stands along an in-line move's ray. */
struct line {
  unsigned column;   /* the marbles that move by choice, counted up to four */
  unsigned opposing; /* the opposing marbles directly ahead of them, counted up to three */
};

/* How many of three cells in a row are in the set, up to the first that is not. */
MBL_INLINE unsigned run_length(uint64_t set, const uint8_t *bits) {
  unsigned first = has_bit(set, bits[0]), second = first & has_bit(set, bits[1]);
  return first + second + (second & has_bit(set, bits[2]));
}

MBL_INLINE struct line line_along(struct flat_sides sides, const uint8_t *ray) {
  unsigned column = 1 + run_length(sides.movable, ray + 1);
  return (struct line){column, run_length(sides.opposing, ray + column)};
}

MBL_INLINE struct mbl_verdict refuse_at(const struct abalone_board *board, marbles_status status,
                                        unsigned bit) {
  return refuse_move(status, board->cell_of_bit[bit]);
}

MBL_INLINE struct mbl_verdict refuse_not_movable(const struct abalone_board *board,
                                                 struct flat_sides sides, unsigned bit) {
  return refuse_at(board,
                   has_bit(sides.occupied, bit) ? MARBLES_NOT_YOUR_MARBLE : MARBLES_NO_MARBLE, bit);
}

MBL_INLINE struct mbl_verdict check_in_line(const struct abalone_board *board,
                                            struct flat_sides sides, marbles_move move) {
  struct move_parts parts = unpack_move(move);
  const uint8_t *ray = board->ray[parts.angle][parts.bit];
  if (!has_bit(sides.mine, parts.bit)) return refuse_not_movable(board, sides, parts.bit);
  struct line line = line_along(sides, ray);
  unsigned ahead = ray[line.column], beyond = ray[line.column + line.opposing];
  if (line.column > LONGEST_COLUMN) return refuse_at(board, MARBLES_TOO_MANY_MARBLES, parts.bit);
  if (ahead == NO_BIT) return refuse_at(board, MARBLES_OFF_BOARD, ray[line.column - 1]);
  if (line.opposing >= line.column) return refuse_at(board, MARBLES_PUSH_OUTNUMBERED, ahead);
  if (has_bit(sides.occupied, beyond)) return refuse_at(board, MARBLES_PUSH_BLOCKED, beyond);
  return accept_move(move);
}

MBL_INLINE struct mbl_verdict check_side_step(const struct abalone_board *board,
                                              struct flat_sides sides, marbles_move move) {
  struct move_parts parts = unpack_move(move);
  const uint8_t *column = board->ray[parts.axis][parts.bit];
  if (column[parts.length - 1] == NO_BIT) return refuse_at(board, MARBLES_NOT_A_MOVE, parts.bit);
  bool has_mine = false;
  for (unsigned i = 0; i < parts.length; i++) {
    if (!has_bit(sides.movable, column[i])) return refuse_not_movable(board, sides, column[i]);
    has_mine |= has_bit(sides.mine, column[i]);
  }
  if (!has_mine) return refuse_at(board, MARBLES_NOT_YOUR_MARBLE, parts.bit);
  for (unsigned i = 0; i < parts.length; i++) {
    unsigned target = board->ray[parts.axis + parts.angle][column[i]][1];
    if (target == NO_BIT) return refuse_at(board, MARBLES_OFF_BOARD, column[i]);
    if (has_bit(sides.occupied, target)) return refuse_at(board, MARBLES_SIDE_STEP_BLOCKED, target);
  }
  return accept_move(move);
}

/* Takes any number but the pass. */
MBL_INLINE struct mbl_verdict check_encoded_move(const marbles_state *state, marbles_move move) {
  const struct abalone_board *board = abalone_board_of(state);
  struct move_parts parts = unpack_move(move);
  if (parts.bit < CELLS && parts.angle < DIRECTIONS) {
    if (parts.length == 1 && parts.axis == 0)
      return check_in_line(board, flat_sides_of(state), move);
    if ((parts.length == 2 || parts.length == 3) && parts.axis < AXES && parts.angle != EAST &&
        parts.angle != WEST)
      return check_side_step(board, flat_sides_of(state), move);
  }
  return refuse_move(MARBLES_NOT_A_MOVE, MARBLES_NONE);
}

#endif
