/* Grand Abalone's bit layout, which doc/architecture.md draws.
 *
 * 91 cells don't fit in a word, but the middle row and the five below it do: cell (q, r) of that
 * *half* is bit q + 5 + 11 r. A state holds each colour as six halves, with the board turned a
 * sixth further in each. So the generator needs to know only columns that lie in a row, and every
 * move lies within one half.
 *
 * Opposite halves share the middle row. Each takes those of its moves that go east or down.
 *
 * Vectors 2 c and 2 c + 1 hold colour c, in lanes 0 to 2. Here a half's number is that of its word
 * among those eight: 0 to 2, or 4 to 6.
 *
 * The board has two *parts*. Part 0 is half 0 less the west of the middle row, and part 1
 * is the rest, which half 4 holds. */
#ifndef MBL_GRAND_H
#define MBL_GRAND_H

#include "rules/abalone/legality.h"

enum { GRAND_RADIUS = 5, GRAND_CELLS = 91, GRAND_ROW_STRIDE = 11, GRAND_LONGEST_COLUMN = 4 };
enum { GRAND_VECTORS = 2, HALF_NUMBERS = GRAND_VECTORS * LANES };

/* The most side-steps of one origin. */
enum { MOST_SIDE_STEPS = SIDEWAYS * (GRAND_LONGEST_COLUMN - 1) };

/* A move's number is that of abalone.h within a half. Its axis would always be 0, so that field
 * holds the half's lane, and the bit above the length its vector. An in-line move's angle is EAST
 * or WEST. */
enum { VECTOR_SHIFT = 14 };

MBL_INLINE marbles_move move_in_half(size_t half, marbles_move move) {
  return move | (marbles_move)(half % LANES << AXIS_SHIFT | half / LANES << VECTOR_SHIFT);
}

MBL_INLINE unsigned half_of(marbles_move move) {
  return (move >> VECTOR_SHIFT) * LANES + unpack_move(move).axis;
}

MBL_INLINE struct move_parts parts_in_half(marbles_move move) {
  struct move_parts parts = unpack_move(move % (1U << VECTOR_SHIFT));
  parts.axis = 0;
  return parts;
}

/* A set of cells in all six halves. */
struct grand_set {
  lanes vector[GRAND_VECTORS];
};

struct grand_board {
  marbles_board base;

  /* Sets of a half's cells, alike in lanes 0 to 2 */
  lanes all;
  lanes has_neighbour[DIRECTIONS];

  struct grand_set single[GRAND_CELLS + 1];      /* by cell; the last is empty */
  uint8_t cell_of_bit[HALF_NUMBERS][NO_BIT + 1]; /* or GRAND_CELLS */
  uint8_t ray[DIRECTIONS][NO_BIT + 1][2 * GRAND_LONGEST_COLUMN + 2]; /* within a half */

  /* For grand_listing.h. It knows a cell by its part of the board, and its bit there. */
  lanes part_in_vector[GRAND_VECTORS][GRAND_VECTORS];   /* a part's cells, each once in each lane */
  struct lane_orders turned[GRAND_VECTORS];             /* which bit that is */
  move_vector in_line_moves[GRAND_VECTORS][NO_BIT + 1]; /* by the bits of its byte */
  move_vector bits_of_byte[1 << DIRECTIONS];            /* their picks */
  move_vector side_steps[1 << 2 * SIDEWAYS][2];         /* with origin 0, in half 0 */
  uint8_t side_step_count[1 << 2 * SIDEWAYS];
};

MBL_INLINE bool is_grand(const marbles_board *board) {
  return board->geometry.cell_count == GRAND_CELLS;
}

MBL_INLINE const struct grand_board *grand_board_of(const marbles_state *state) {
  return (const struct grand_board *)state->board;
}

MBL_INLINE uint64_t marbles_in_half(const marbles_state *state, size_t colour, size_t half) {
  return state->vector[GRAND_VECTORS * colour + half / LANES][half % LANES];
}

MBL_INLINE struct frame half_frame(const struct grand_board *board, size_t half) {
  return (struct frame){(const uint8_t *)board->ray, board->cell_of_bit[half],
                        GRAND_LONGEST_COLUMN};
}

MBL_INLINE struct flat_sides sides_in_half(const marbles_state *state, size_t half) {
  uint64_t mine = marbles_in_half(state, state->standing.turn, half),
           opposing = marbles_in_half(state, !state->standing.turn, half);
  return (struct flat_sides){mine, mine, opposing, mine | opposing};
}

/* The middle row is a half's first. */
enum { MIDDLE_ROW = (1 << GRAND_ROW_STRIDE) - 1 };

/* As bits of half 0, or of half 4. */
MBL_INLINE uint64_t marbles_in_part(const marbles_state *state, size_t colour, size_t part) {
  return marbles_in_half(state, colour, part * LANES) &
         grand_board_of(state)->part_in_vector[part][part][0];
}

MBL_INLINE bool belongs_to_opposite_half(unsigned bit, unsigned angle) {
  return bit < GRAND_ROW_STRIDE && angle >= WEST;
}

/* Takes any number but the pass. */
MBL_INLINE struct mbl_verdict check_grand_move(const marbles_state *state, marbles_move move) {
  const struct grand_board *board = grand_board_of(state);
  struct move_parts parts = parts_in_half(move);
  unsigned half = half_of(move);
  if (half < HALF_NUMBERS && board->cell_of_bit[half][parts.bit] != GRAND_CELLS &&
      parts.angle < DIRECTIONS && !belongs_to_opposite_half(parts.bit, parts.angle)) {
    bool is_along_row = parts.angle == EAST || parts.angle == WEST;
    if (is_along_row && parts.length == 1)
      return check_in_line(half_frame(board, half), sides_in_half(state, half), parts, move);
    if (!is_along_row && parts.length >= 2 && parts.length <= GRAND_LONGEST_COLUMN)
      return check_side_step(half_frame(board, half), sides_in_half(state, half), parts, move);
  }
  return refuse_move(MARBLES_NOT_A_MOVE, MARBLES_NONE);
}

/* ruleset.c */
extern const struct mbl_ruleset mbl_grand_abalone;

/* grand_board.c */
void mbl_grand_build_board(marbles_board *base);
void mbl_grand_put_marbles(marbles_state *state, int colour, const uint8_t *cells, size_t count);
size_t mbl_grand_find_marbles(const marbles_state *state, int colour, uint8_t *cells);
uint64_t mbl_grand_hash_marbles(const marbles_state *state);

/* The move in `direction` of the marbles that run from the cell `end` in the direction `along`, and
 * all lie on the board. An in-line move has length 1. */
marbles_move mbl_grand_pack_move(const marbles_board *board, int end, int along, int length,
                                 int direction);

/* grand_learning.c */
extern const struct mbl_learning mbl_grand_learning;

/* grand_kernel.c */
MBL_DECLARE_ON_EACH_PATH(struct mbl_kernel, mbl_grand_kernel)

#endif
