/* Abalone's bit layout.
 *
 * The hexagon of 61 cells tiles the plane, so cell (q, r) can be bit (q + 14 r + 4) mod 61, its
 * *spot*. Every row is then a run of bits, and a step in any direction is a rotation of 61 bits.
 *
 * A colour is one `lanes`. Lane a holds the board turned so that axis a runs along the rows, and
 * the fourth lane stays empty. The generator therefore needs to know only columns that lie in a
 * row, and finds those of all three axes at once. */
#ifndef MBL_ABALONE_H
#define MBL_ABALONE_H

#include "model/kernel.h"

enum { RADIUS = 4, SPOTS = 61, ROW_STRIDE = 14, LONGEST_COLUMN = 3, WINNING_SCORE = 6 };

/* Beyond the edge. No bitboard has this bit. */
enum { NO_SPOT = 63 };

/* The two in-line directions, then four directions of side-step for two marbles and for three. */
enum { IN_LINE_PLANES = 2, SIDE_STEP_PLANES = 8, PLANES = IN_LINE_PLANES + SIDE_STEP_PLANES };

/* A move has four fields, which a generator can add up from tables.
 *
 * An in-line move has a width of 1, axis 0 and its rear marble's spot; the position gives its
 * length. A side-step has the spot from which its column runs along its axis. */
enum { TURNS_SHIFT = 6, AXIS_SHIFT = 9, WIDTH_SHIFT = 11, MOVE_BITS = 13 };

MBL_INLINE marbles_move pack_move(unsigned spot, unsigned axis, unsigned turns, unsigned width) {
  return spot | turns << TURNS_SHIFT | axis << AXIS_SHIFT | width << WIDTH_SHIFT;
}

/* `in_front` counts the marbles ahead of an in-line move's rear one. */
MBL_INLINE size_t shape_key(marbles_move move, size_t in_front) {
  return 4 * (size_t)move + in_front;
}

struct move_parts {
  unsigned spot, axis;
  unsigned turns; /* from the axis to the direction of travel, in sixths clockwise */
  unsigned width;
};

MBL_INLINE struct move_parts unpack_move(marbles_move move) {
  return (struct move_parts){move & 63, move >> AXIS_SHIFT & 3, move >> TURNS_SHIFT & 7,
                             move >> WIDTH_SHIFT};
}

/* A direction of travel is axis + turns. Tables repeat the first two, to spare a remainder. */
enum { HEADINGS = DIRECTIONS + AXES - 1, RAY = 8 };

struct abalone_board {
  marbles_board base;
  bool joined;
  uint8_t partner[MBL_MAX_PLAYERS]; /* the player itself, where it has none */

  lanes all;
  lanes has_neighbour[DIRECTIONS]; /* by the lane's own directions, so alike in each lane */
  lanes single[NO_SPOT + 1];
  lanes column[2][AXES][NO_SPOT + 1]; /* two, or three, spots along an axis */
  struct {
    lanes stays_on_board, rotation;
  } step[HEADINGS]; /* by the board's directions */

  uint8_t ray[HEADINGS][NO_SPOT + 1][RAY]; /* a spot and those beyond it */
  uint8_t bit_of[AXES][NO_SPOT + 1];       /* a spot's bit in each lane */
  uint64_t ring[RADIUS + 1];               /* the spots at each distance from the centre */
  uint8_t ring_of[SPOTS];
  uint8_t spot_of[SPOTS]; /* a cell's spot */
  uint8_t cell_of[SPOTS]; /* and back */

  marbles_move plane_move[PLANES][LANES];    /* the move of each plane and lane, from spot 0 */
  marbles_move anchor_at[AXES][NO_SPOT + 1]; /* a move's spot and axis, by lane and bit */
  move_burst in_line_moves[1 << DIRECTIONS];
  move_burst side_step_moves[1 << SIDE_STEP_PLANES];
  /* `bit_of` as a gather takes it. */
  _Alignas(lanes) uint8_t byte_of[AXES][NO_SPOT + 1], mask_of[AXES][NO_SPOT + 1];
};

MBL_INLINE const struct abalone_board *board_of(const marbles_state *state) {
  return (const struct abalone_board *)state->board;
}

/* The board as the player to move sees it. A blocking partner's marbles are in none of these. */
struct sides {
  lanes mine;
  lanes movable; /* mine, and a joined partner's */
  lanes opposing;
  lanes vacant;
};

MBL_INLINE struct sides sides_of(const marbles_state *state) {
  const struct abalone_board *board = board_of(state);
  unsigned turn = state->standing.turn;
  lanes mine = state->word[turn], occupied = state->word[0] | state->word[1];
  if (!MBL_RARELY(board->base.colours > 2))
    return (struct sides){mine, mine, occupied ^ mine, board->all ^ occupied};
  occupied |= state->word[2] | state->word[3] | state->word[4] | state->word[5];
  lanes allied = mine | state->word[board->partner[turn]];
  return (struct sides){mine, board->joined ? allied : mine, occupied ^ allied,
                        board->all ^ occupied};
}

static inline int colour_on(const marbles_state *state, unsigned spot) {
  for (int colour = 0; colour < state->board->colours; colour++)
    if (has_bit(state->word[colour][0], spot)) return colour;
  return MARBLES_NONE;
}

/* setups.c */
extern const char *const mbl_abalone_layout_names[];
void mbl_abalone_set_up(marbles_board *board, int layout);

/* tables.c */
void mbl_abalone_build_tables(struct abalone_board *board);

/* notation.c */
struct mbl_verdict mbl_abalone_resolve(const marbles_state *state, const int32_t *cells,
                                       size_t count);
size_t mbl_abalone_spell(const marbles_board *base, marbles_move move, int32_t *cells);
struct mbl_shape mbl_abalone_shape_of(const marbles_board *base, int first, int last, int target);
void mbl_abalone_describe(const marbles_state *state, marbles_move move,
                          struct mbl_description *into);

/* kernel.c */
extern const struct mbl_kernel mbl_abalone_kernel_portable, mbl_abalone_kernel_x86_64_v3;

#endif
