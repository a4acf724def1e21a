/* Chinese Checkers' bit layout, which doc/architecture.md draws.
 *
 * A hop goes an even number of holes, so it keeps the parity of both coordinates. That splits the
 * star into four *classes*, which no chain of hops leaves. A set of holes is one `lanes` with a
 * class in each lane. Within a lane, a hop along an axis is a shift by a constant.
 *
 * In this folder, a `hole` is a cell's index in such a set: 64 * class + bit. */
#ifndef MBL_STAR_H
#define MBL_STAR_H

#include "model/parts.h"

/* Of the full star. A smaller board has some of its holes, around the same centre. */
enum { STAR_RADIUS = 8, STAR_CELLS = 121, LARGEST_CLASS = 37, TRIANGLES = 6 };
enum { STAR_ROW_STRIDE = 7, HOLES = LANES * 64 };

/* Beyond the edge, and the padding of a colour's list. No set has this hole. */
enum { NO_HOLE = HOLES - 1 };

/* The options, and then the values of each, in the order of the table in options.c. */
enum {
  STAR_PLAYERS,
  SETS,
  MARBLES,
  HOPS,
  FOREIGN,
  LOCK,
  SWAP,
  FINISH,
  UNTIL,
  STAR_BOARD,
  HOMES,
  STAR_TEAMS,
  STAR_TIEBREAK,
  STAR_OPTIONS
};
enum { HOPS_SHORT, HOPS_LONG };
enum { FOREIGN_PASS, FOREIGN_REST };
enum { LOCK_END, LOCK_HOP, LOCK_OFF };
enum { SWAP_BLOCKED, SWAP_ALWAYS, SWAP_OFF };
enum { FINISH_ALL_BUT_ONE, FINISH_ALL, FINISH_FULL };
enum { UNTIL_FIRST, UNTIL_LAST };

/* A move is its end hole, with its start hole in the next byte. */
MBL_INLINE marbles_move pack_star_move(unsigned from, unsigned to) {
  return from << 8 | to;
}

MBL_INLINE unsigned start_of(marbles_move move) {
  return move >> 8;
}

MBL_INLINE unsigned end_of(marbles_move move) {
  return move & 255;
}

/* A state holds its marbles twice: as sets for hops, and as a piece list for each colour for steps.
 *
 *     vector 0      the occupied holes
 *     vectors 1-3   the marbles whose colour has bit 0, 1 or 2 set; two colours need only the first
 *     vectors 4-6   sixteen bytes for each colour: its holes in rising order, then NO_HOLE
 *
 * The lists are sorted so that nothing depends on the moves that led to a position. */
enum {
  OCCUPIED = 0,
  FIRST_COLOUR_BIT = 1,
  COLOUR_BITS = 3,
  FIRST_LIST = FIRST_COLOUR_BIT + COLOUR_BITS
};

/* The star as one colour may use it. */
struct zones {
  /* Holes from which a step is allowed, if its end is vacant. */
  alignas(BLOCK_BYTES) lanes may_step[DIRECTIONS];
  lanes may_hop[DIRECTIONS];      /* likewise for a short hop within a chain */
  lanes may_hop_once[DIRECTIONS]; /* and for one that is the whole move, and is not `special` */
  lanes colour_bit[COLOUR_BITS];  /* all ones for each bit that is set in the colour's number */
  lanes goal;
  lanes may_rest;          /* holes on which any marble that is not locked may end */
  lanes locked;            /* holes whose marbles must end in the goal */
  lanes one_way;           /* holes that a hop may enter, but not leave the way it came */
  lanes special;           /* holes whose marbles' hops are left to special_moves.h */
  lanes near_goal;         /* holes from which one step or hop may end in the goal */
  lanes approach;          /* those, the holes one hop from them, and the `special` ones */
  lanes goal_border[AXES]; /* holes whose neighbour along an axis is across the goal's border */
  int owner, goal_triangle;
  int8_t row_towards_goal[HOLES]; /* counted from the centre */
};

/* What a marble's steps and single hops add to its hole, modulo 256. */
struct near_moves {
  _Alignas(8) uint8_t offset[DIRECTIONS];
  uint8_t count;
};

struct star_board {
  marbles_board base;
  lanes all;
  lanes triangle[TRIANGLES];
  lanes room_to_hop[AXES]; /* holes with two more ahead */
  struct zones zones[MBL_MAX_COLOURS];
  lanes single[HOLES];             /* the set of one hole */
  lanes goal[MBL_MAX_COLOURS + 1]; /* the last is for holes in no goal, and is never full */

  uint8_t goal_at[HOLES];      /* an index into `goal` */
  int8_t triangle_at[HOLES];   /* or MARBLES_NONE */
  uint8_t neighbour[HOLES][8]; /* by direction, padded with NO_HOLE */
  uint8_t hole_of[STAR_CELLS];
  int16_t cell_of[HOLES]; /* or MARBLES_NONE */
  struct cells_of_bits cells_of_bits;
  half_lanes cell_bit[HOLES]; /* as a set of cells, which is empty for NO_HOLE */

  /* Parts of moves' numbers; see listing.h */
  struct near_moves near_moves[TERNARY_NUMBERS];
  uint8_t bits_of_byte[256][8];                 /* the indices of its set bits */
  marbles_move move_to_byte[2 * sizeof(lanes)]; /* of two sets: from its lane's bit 0 to its own */

  /* What a move adds to a hole in block_listing.h: by class and direction, and by candidate. */
  alignas(BLOCK_BYTES) uint8_t step_offset[2 * LANES][8], hop_offset[BLOCK_BYTES];
  lanes may_land[MBL_MAX_COLOURS][AXES][2]; /* the ends of `may_hop`: along an axis, and back */
};

MBL_INLINE const struct star_board *star_board_of(const marbles_state *state) {
  return (const struct star_board *)state->board;
}

MBL_INLINE int option_of(const struct star_board *board, int option) {
  return board->base.settings.value[option];
}

/* Triangles are numbered clockwise from the top. */
static inline int home_triangle(const struct mbl_settings *settings, int colour) {
  return list_item(settings->value[HOMES], colour);
}

MBL_INLINE bool has_hole(const lanes *set, unsigned hole) {
  return has_bit((*set)[hole / 64], hole % 64);
}

/* Removes a set's lowest hole and returns it, or NO_HOLE if it has none. */
MBL_INLINE unsigned take_hole(lanes *set) {
  for (unsigned lane = 0; lane < LANES; lane++) {
    uint64_t word = (*set)[lane];
    if (!word) continue;
    (*set)[lane] = word & (word - 1);
    return lane * 64 + lowest_bit_index(word);
  }
  return NO_HOLE;
}

MBL_INLINE const uint8_t *piece_list(const marbles_state *state, int colour) {
  return (const uint8_t *)state->vector + FIRST_LIST * sizeof(lanes) +
         (size_t)colour * BIT_LIST_LENGTH;
}

/* Whether a colour can have this many marbles, short of the most. An unrolled loop over a piece
 * list looks for its end only there. */
MBL_INLINE bool may_end_list(int count) {
  return count == 3 || count == 6 || count == 10;
}

MBL_INLINE uint8_t *mutable_piece_list(marbles_state *state, int colour) {
  return (uint8_t *)piece_list(state, colour);
}

MBL_INLINE const struct zones *zones_of(const marbles_state *state, int colour) {
  const struct zones *zones = &star_board_of(state)->zones[colour];
  MBL_KEEP_IN_REGISTER(zones);
  return zones;
}

/* The occupied holes whose colour differs from that of the zones in none of its first `bits`. */
MBL_INLINE lanes holes_in(const marbles_state *state, const struct zones *zones, int bits) {
  lanes others = {0};
  MBL_UNROLL
  for (int i = 0; i < bits; i++)
    others |= state->vector[FIRST_COLOUR_BIT + i] ^ zones->colour_bit[i];
  return state->vector[OCCUPIED] & ~others;
}

MBL_INLINE lanes holes_of(const marbles_state *state, int colour) {
  return holes_in(state, zones_of(state, colour), COLOUR_BITS);
}

/* Puts a colour's marbles on these holes if they are vacant, and takes them off if not. */
MBL_INLINE void toggle_marbles(marbles_state *state, int colour, lanes holes) {
  state->vector[OCCUPIED] ^= holes;
  for (int i = 0; i < COLOUR_BITS; i++)
    state->vector[FIRST_COLOUR_BIT + i] ^= holes & zones_of(state, colour)->colour_bit[i];
}

/* Whether any of eight bytes has a value. Subtracting 1 from a zero byte sets its top bit. */
MBL_INLINE bool has_byte(const uint8_t *bytes, unsigned value) {
  uint64_t word;
  memcpy(&word, bytes, sizeof word);
  word ^= value * MBL_EACH_BYTE;
  return ((word - MBL_EACH_BYTE) & ~word & 0x80 * MBL_EACH_BYTE) != 0;
}

/* The colour on an occupied hole. */
MBL_INLINE int colour_of_marble(const marbles_state *state, unsigned hole) {
  const lanes *colour_bit = state->vector + FIRST_COLOUR_BIT;
  return has_hole(&colour_bit[0], hole) | has_hole(&colour_bit[1], hole) << 1 |
         has_hole(&colour_bit[2], hole) << 2;
}

MBL_INLINE int colour_in_hole(const marbles_state *state, unsigned hole) {
  return has_hole(&state->vector[OCCUPIED], hole) ? colour_of_marble(state, hole) : MARBLES_NONE;
}

/* Whether a move may end where it does, however it got there. */
MBL_INLINE marbles_status check_end(const struct star_board *board, const struct zones *zones,
                                    unsigned from, unsigned to) {
  if (has_hole(&zones->locked, from) && !has_hole(&zones->goal, to)) return MARBLES_LEAVES_GOAL;
  if (!has_hole(&zones->may_rest, to) && board->triangle_at[from] != board->triangle_at[to])
    return MARBLES_FOREIGN_TRIANGLE;
  return MARBLES_OK;
}

/* Whether one hop of a chain is barred, wherever the chain ends. */
MBL_INLINE bool crosses_lock(const struct star_board *board, const struct zones *zones,
                             unsigned from, unsigned to) {
  return option_of(board, LOCK) == LOCK_HOP && has_hole(&zones->goal, from) &&
         !has_hole(&zones->goal, to);
}

/* A swap may not put the blocker in a row nearer the goal's tip. */
MBL_INLINE bool sends_blocker_deeper(const struct zones *zones, unsigned from, unsigned blocker) {
  return zones->row_towards_goal[from] > zones->row_towards_goal[blocker];
}

/* options.c */
extern const struct mbl_option mbl_star_options[STAR_OPTIONS];
marbles_status mbl_star_complete_settings(struct mbl_settings *settings, marbles_error *error);
/* Builds the geometry, and fills in what else depends on it. */
void mbl_star_apply_shape(marbles_board *board);

/* explanations.c */
extern const struct mbl_explanation mbl_star_explanations[];

/* tables.c */
void mbl_star_build_tables(struct star_board *board);

/* goals.c */
bool mbl_star_is_finished(const marbles_state *state, int colour);
unsigned mbl_star_winning_players(const marbles_state *state);
bool mbl_star_may_swap(const marbles_state *state, int colour);

/* Whether the player to move has finished, and may only pass until its partner has too. */
MBL_INLINE bool waits_for_partner(const marbles_state *state) {
  return MBL_UNLIKELY(option_of(star_board_of(state), STAR_TEAMS)) &&
         mbl_star_is_finished(state, state->standing.turn);
}

/* legality.c */
marbles_status mbl_star_check(const marbles_state *state, marbles_move move);
struct mbl_verdict mbl_star_resolve(const marbles_state *state, const int32_t *cells, size_t count);
size_t mbl_star_path(const marbles_state *state, marbles_move move, int32_t *cells);
size_t mbl_star_next_hops(const marbles_state *state, const int32_t *cells, size_t count,
                          int32_t *next);

/* kernel.c */
MBL_DECLARE_ON_EACH_PATH(struct mbl_kernel, mbl_star_kernel)

#endif
