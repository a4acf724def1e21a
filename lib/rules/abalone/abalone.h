/* Abalone's bit layout on 61 cells, which doc/architecture.md draws. grand.h has that of 91.
 *
 * The hexagon of 61 cells tiles the plane, so cell (q, r) can be bit (q + 14 r + 4) mod 61 of a
 * bitboard. Every row is then a run of bits, and a step in any direction is a rotation of 61 bits.
 *
 * Vector c of a state holds colour c as three bitboards. Lane a has the board turned so that axis a
 * runs along the rows, and the last lane stays empty. So the generator needs to know only columns
 * that lie in a row, and finds those of all three axes at once.
 *
 * In this folder, a `bit` is a cell's bit in lane 0, where the board is not turned. */
#ifndef MBL_ABALONE_H
#define MBL_ABALONE_H

#include "model/learning.h"
#include "model/parts.h"

enum { ABALONE_RADIUS = 4, CELLS = 61, ABALONE_ROW_STRIDE = 14, LONGEST_COLUMN = 3 };

/* The offset puts the middle row's first cell on bit 0, so that no row wraps round the word. */
MBL_INLINE unsigned bit_of_point(struct mbl_point point) {
  return (unsigned)(point.q + ABALONE_ROW_STRIDE * point.r + ABALONE_RADIUS + CELLS) % CELLS;
}

/* Stands for a cell beyond the edge. No bitboard has this bit. */
enum { NO_BIT = 63 };

/* The generator gives one set of cells for each way to move along or across a row: in line to the
 * east and to the west, then four directions of side-step for two marbles, and four for three. */
enum { IN_LINE_SETS = 2, SIDEWAYS = 4, SIDE_STEP_SETS = 2 * SIDEWAYS };
enum { MOVE_SETS = IN_LINE_SETS + SIDE_STEP_SETS };

/* To be counted, opposite side-steps can share a set; see movegen.h. */
enum { COUNTING_SETS = IN_LINE_SETS + SIDE_STEP_SETS / 2 };

/* A move's number has four fields, which a generator can add up from tables:
 *
 *     12 11   10  9   8 7 6   5 4 3 2 1 0
 *     length  axis    angle   bit
 *
 * An in-line move has length 1, axis 0 and its rear marble's bit; the position says how many move.
 * A side-step's column has `length` marbles, and runs along `axis` from `bit`. The marbles move in
 * the direction axis + angle. The cell of `bit` is the move's *origin*. */
enum { ANGLE_SHIFT = 6, AXIS_SHIFT = 9, LENGTH_SHIFT = 11 };

struct move_parts {
  unsigned bit, axis, angle, length;
};

MBL_INLINE marbles_move pack_abalone_move(unsigned bit, unsigned axis, unsigned angle,
                                          unsigned length) {
  return bit | angle << ANGLE_SHIFT | axis << AXIS_SHIFT | length << LENGTH_SHIFT;
}

MBL_INLINE struct move_parts unpack_move(marbles_move move) {
  return (struct move_parts){move & 63, move >> AXIS_SHIFT & 3, move >> ANGLE_SHIFT & 7,
                             move >> LENGTH_SHIFT};
}

/* A *heading* is axis + angle. It can pass the last direction, so tables by heading repeat the
 * first two, which saves taking a remainder. */
enum { HEADINGS = DIRECTIONS + AXES - 1, RAY_LENGTH = 2 * LONGEST_COLUMN + 2 };

/* An origin's moves, with an origin of 0, by its byte in listing.h. */
struct moves_by_byte {
  uint8_t count[256];
  move_vector moves[256];
};

/* The moves of block_listing.h's candidates, with an origin of 0. */
struct candidates {
  alignas(BLOCK_BYTES) uint8_t low[BLOCK_BYTES], high[BLOCK_BYTES];
};

struct abalone_board {
  marbles_board base;
  bool joined;                      /* partners=join */
  uint8_t partner[MBL_MAX_PLAYERS]; /* the player itself, where it has none */
  struct mbl_kernel passing;        /* under stuck=lose, the kernel that stuck.c builds on */

  /* Sets of cells */
  lanes all;
  lanes has_neighbour[DIRECTIONS]; /* by each lane's own directions, so alike in every lane */
  lanes single[NO_BIT + 1];        /* one cell, by its bit */
  lanes single_cell[CELLS];        /* the same, by the cell */
  lanes column[2][4][NO_BIT + 1];  /* two cells, or three, along an axis from a bit */
  struct {
    lanes stays_on_board; /* the cells from which a step does not cross the edge */
    lanes rotation;       /* how far the step rotates each lane's bits */
  } step[HEADINGS];

  uint8_t ray[HEADINGS][NO_BIT + 1][RAY_LENGTH]; /* a bit and those beyond it, then NO_BIT */
  uint8_t side_step_end[2][4][8][NO_BIT + 1]; /* where the origin goes, by a move's four fields */
  uint8_t bit_of_cell[BLOCK_BYTES];           /* padded with NO_BIT */
  uint8_t cell_of_bit[CELLS];

  /* Parts of moves' numbers */
  marbles_move move_of_set[MOVE_SETS][LANES]; /* by set and axis, with an origin of 0 */
  uint64_t origin_at[AXES][NO_BIT + 1];       /* four_times(origin and axis), by lane and bit */
  struct moves_by_byte in_line, side_steps;
  struct candidates in_line_candidates, side_step_candidates[AXES];
  uint8_t unturned_bit[AXES][NO_BIT + 1]; /* the bit in lane 0, by a lane and a bit there */

  /* The move that a bit of a counting set stands for, by whether it marks a gap or a marble. */
  uint16_t counted_move[AXES][NO_BIT + 1][8][2];

  struct cells_of_bits cells_of_bits;
  struct lane_orders turned; /* where each bit lies in each lane */
};

MBL_INLINE const struct abalone_board *abalone_board_of(const marbles_state *state) {
  return (const struct abalone_board *)state->board;
}

/* This is ray[angle][bit]: those two fields of the move together already are the index. */
MBL_INLINE const uint8_t *in_line_ray(const struct abalone_board *board, marbles_move move) {
  return (const uint8_t *)board->ray + ((size_t)move - pack_abalone_move(0, 0, 0, 1)) * RAY_LENGTH;
}

/* Where a caller has tested this, the compiler leaves out the code for more players. */
MBL_INLINE bool has_more_players(const struct abalone_board *board) {
  return MBL_UNLIKELY(board->base.colours > 2);
}

MBL_INLINE bool joins_partners(const struct abalone_board *board) {
  return has_more_players(board) && board->joined;
}

/* The board as the player to move sees it. Under partners=block, the partner's marbles are in none
 * of these. */
struct sides {
  lanes mine;
  lanes movable; /* mine, and a joined partner's */
  lanes opposing;
  lanes vacant; /* and perhaps bits that are no cell */
};

MBL_INLINE struct sides sides_of(const marbles_state *state) {
  const struct abalone_board *board = abalone_board_of(state);
  unsigned turn = state->standing.turn;
  lanes mine = state->vector[turn], occupied = state->vector[0] | state->vector[1];
  if (!has_more_players(board)) return (struct sides){mine, mine, occupied ^ mine, ~occupied};
  occupied |= state->vector[2] | state->vector[3] | state->vector[4] | state->vector[5];
  lanes allied = mine | state->vector[board->partner[turn]];
  return (struct sides){mine, board->joined ? allied : mine, occupied ^ allied, ~occupied};
}

static inline int colour_on(const marbles_state *state, unsigned bit) {
  for (int colour = 0; colour < state->board->colours; colour++)
    if (has_bit(state->vector[colour][0], bit)) return colour;
  return MARBLES_NONE;
}

/* options.c */
enum {
  ABALONE_PLAYERS,
  LAYOUT,
  PARTNERS,
  ABALONE_BOARD,
  EJECTIONS,
  STUCK,
  HANDICAP,
  TIEBREAK,
  TEAMS,
  ABALONE_OPTIONS
};
enum { USUAL_EJECTIONS = 6, MOST_HANDICAP_MARBLES = 16 };
extern const struct mbl_option mbl_abalone_options[ABALONE_OPTIONS];
marbles_status mbl_abalone_complete_settings(struct mbl_settings *settings, marbles_error *error);
/* Fills in what the options say on either board, once it has its geometry. */
void mbl_abalone_apply_options(marbles_board *board);
bool mbl_abalone_joins_partners(const struct mbl_settings *settings);

/* explanations.c */
extern const struct mbl_explanation mbl_abalone_explanations[];

/* stuck.c */
void mbl_abalone_lose_when_stuck(struct abalone_board *board);

/* layouts.c */
enum { LAYOUTS = 19 };
extern const char *const mbl_abalone_layout_names[LAYOUTS + 1];
extern const struct mbl_apgn_variant mbl_abalone_apgn_variants[LAYOUTS];
void mbl_abalone_set_up(marbles_board *board, int layout);

/* tables.c */
void mbl_abalone_build_tables(struct abalone_board *board);

/* notation.c */
struct mbl_verdict mbl_abalone_resolve(const marbles_state *state, const int32_t *cells,
                                       size_t count);
marbles_move mbl_abalone_move_between(const marbles_board *base, int first, int last, int target);
size_t mbl_abalone_cells_of(const marbles_board *base, marbles_move move, int32_t *cells);
void mbl_abalone_describe(const marbles_state *state, marbles_move move,
                          struct mbl_description *into);

/* learning.c */
MBL_DECLARE_ON_EACH_PATH(struct mbl_learning, mbl_abalone_learning)

/* kernel.c */
MBL_DECLARE_ON_EACH_PATH(struct mbl_kernel, mbl_abalone_kernel)

#endif
