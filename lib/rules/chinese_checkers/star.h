/* Chinese Checkers' bit layout.
 *
 * A hop keeps the parity of both coordinates, so the star splits into four *classes* that no chain
 * of hops leaves. A set of holes is one `lanes` with a class in each lane, and a *hole* is its
 * bit's index there, lane * 64 + bit. Within a lane, a hop along an axis is a shift by a constant.
 *
 * A state holds its marbles twice: as sets for hops, and as a list for each colour for steps. The
 * lists are sorted, so that nothing depends on the moves that led there. */
#ifndef MBL_STAR_H
#define MBL_STAR_H

#include "model/kernel.h"

enum { RADIUS = 8, HEXAGON_RADIUS = 4, STAR_CELLS = 121, LARGEST_CLASS = 37, TRIANGLES = 6 };
enum { ROW_STRIDE = 7, HOLES = LANES * 64 };

/* Beyond the edge, and the padding of a colour's list. No set has this hole. */
enum { NO_HOLE = HOLES - 1, LIST = 16 };

enum { PLAYERS, SETS, MARBLES, HOPS, FOREIGN, LOCK, SWAP, FINISH, UNTIL, OPTIONS };
enum { HOPS_SHORT, HOPS_LONG };
enum { FOREIGN_PASS, FOREIGN_REST };
enum { LOCK_END, LOCK_HOP, LOCK_OFF };
enum { SWAP_BLOCKED, SWAP_ALWAYS, SWAP_OFF };
enum { FINISH_ALL_BUT_ONE, FINISH_ALL, FINISH_FULL };
enum { UNTIL_FIRST, UNTIL_LAST };

/* A move is its start hole, with its end hole in the next byte. */
MBL_INLINE marbles_move pack_move(unsigned from, unsigned to) {
  return from | to << 8;
}

MBL_INLINE unsigned start_of(marbles_move move) {
  return move & 255;
}

MBL_INLINE unsigned end_of(marbles_move move) {
  return move >> 8;
}

/* Two bits that no hole has. */
enum { NO_SLOT = 62, STEP_SLOT = 63 };

/* The star as one colour may use it. */
struct territory {
  lanes may_step[DIRECTIONS]; /* holes from which a step is allowed, if its end is vacant */
  lanes may_hop[DIRECTIONS];  /* likewise for a short hop within a chain */
  lanes digit[3];
  lanes goal;
  lanes endgame;    /* holes within seven steps of its tip */
  lanes may_rest;   /* holes on which any marble that is not locked may end */
  lanes locked;     /* holes whose marbles must end in the goal */
  lanes irregular;  /* holes whose marbles' hops are left to thorough.h */
  lanes near_goal;  /* holes from which one step or hop may end in the goal */
  lanes door[AXES]; /* holes whose neighbour along an axis is across the goal's border */
  int owner;
  /* What a playout draws from, by class: six steps, then the bit of each hole in `may_rest`. */
  uint8_t slot[DIRECTIONS + LARGEST_CLASS][LANES];
  unsigned slots;
  int16_t cost[HOLES];   /* to the bot, of getting a marble home from there */
  int8_t advance[HOLES]; /* a hole's row, counted towards the goal's tip */
};

struct star_board {
  marbles_board base;
  lanes all;
  lanes triangle[TRIANGLES];
  lanes room_to_hop[AXES]; /* holes with two more ahead */
  struct territory territory[MBL_MAX_COLOURS];
  lanes single[HOLES];
  lanes goal[MBL_MAX_COLOURS + 1]; /* the last is for holes in no goal, and is never full */

  uint8_t goal_at[HOLES];
  int8_t triangle_at[HOLES];   /* or MARBLES_NONE */
  uint8_t neighbour[HOLES][8]; /* by direction, padded with NO_HOLE */
  uint8_t hole_of[STAR_CELLS];
  int16_t cell_of[HOLES]; /* or MARBLES_NONE */

  move_burst step_moves[LANES << DIRECTIONS]; /* by class, and a bit for each direction */
  move_burst hop_moves[256];                  /* by one byte of a set of end holes */
  /* From bit 0 of that byte's lane to its own first bit. */
  marbles_move hop_base[2 * sizeof(lanes)];
};

MBL_INLINE const struct star_board *board_of(const marbles_state *state) {
  return (const struct star_board *)state->board;
}

MBL_INLINE int option_of(const struct star_board *board, int option) {
  return board->base.rules.value[option];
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
    return lane * 64 + lowest_bit(word);
  }
  return NO_HOLE;
}

/* A state's words. Digit i holds the marbles whose colour has bit i set; two colours need one. */
enum { OCCUPIED = 0, FIRST_DIGIT = 1, DIGITS = 3, FIRST_LIST = FIRST_DIGIT + DIGITS };

MBL_INLINE const uint8_t *list_of(const marbles_state *state, int colour) {
  return (const uint8_t *)state->word + FIRST_LIST * sizeof(lanes) + (size_t)colour * LIST;
}

MBL_INLINE uint8_t *list_to_change(marbles_state *state, int colour) {
  return (uint8_t *)list_of(state, colour);
}

/* All ones if a colour has that binary digit. */
MBL_INLINE lanes digit_of(const marbles_state *state, int colour, int digit) {
  return board_of(state)->territory[colour].digit[digit];
}

MBL_INLINE lanes holes_of(const marbles_state *state, int colour) {
  const lanes *digit = state->word + FIRST_DIGIT;
  lanes others = digit[0] ^ digit_of(state, colour, 0);
  if (state->board->colours > 2)
    others |= (digit[1] ^ digit_of(state, colour, 1)) | (digit[2] ^ digit_of(state, colour, 2));
  return state->word[OCCUPIED] & ~others;
}

/* Puts a colour's marbles on these holes if they are vacant, and takes them off if not. */
MBL_INLINE void toggle(marbles_state *state, int colour, lanes holes) {
  state->word[OCCUPIED] ^= holes;
  for (int i = 0; i < DIGITS; i++)
    state->word[FIRST_DIGIT + i] ^= holes & digit_of(state, colour, i);
}

/* Whether any of eight bytes has a value. */
MBL_INLINE bool has_byte(const uint8_t *bytes, unsigned value) {
  uint64_t word;
  memcpy(&word, bytes, sizeof word);
  word ^= value * MBL_EACH_BYTE;
  return ((word - MBL_EACH_BYTE) & ~word & 0x80 * MBL_EACH_BYTE) != 0;
}

/* The colour on an occupied hole. */
MBL_INLINE int colour_of_marble(const marbles_state *state, unsigned hole) {
  const lanes *digit = state->word + FIRST_DIGIT;
  return has_hole(&digit[0], hole) | has_hole(&digit[1], hole) << 1 |
         has_hole(&digit[2], hole) << 2;
}

MBL_INLINE int colour_on(const marbles_state *state, unsigned hole) {
  return has_hole(&state->word[OCCUPIED], hole) ? colour_of_marble(state, hole) : MARBLES_NONE;
}

/* Whether a move may end where it does, however it got there. */
MBL_INLINE marbles_status end_status(const struct star_board *board,
                                     const struct territory *territory, unsigned from,
                                     unsigned to) {
  if (has_hole(&territory->locked, from) && !has_hole(&territory->goal, to))
    return MARBLES_LEAVES_GOAL;
  if (!has_hole(&territory->may_rest, to) && board->triangle_at[from] != board->triangle_at[to])
    return MARBLES_FOREIGN_TRIANGLE;
  return MARBLES_OK;
}

/* Whether one hop of a chain is barred, wherever the chain ends. */
MBL_INLINE bool crosses_lock(const struct star_board *board, const struct territory *territory,
                             unsigned from, unsigned to) {
  return option_of(board, LOCK) == LOCK_HOP && has_hole(&territory->goal, from) &&
         !has_hole(&territory->goal, to);
}

/* Whether a swap would send the blocker deeper into the goal. */
MBL_INLINE bool would_bury(const struct territory *territory, unsigned from, unsigned blocker) {
  return territory->advance[from] > territory->advance[blocker];
}

/* tables.c */
void mbl_star_build_tables(struct star_board *board);

/* goals.c */
unsigned mbl_star_achievers(const marbles_state *state);
bool mbl_star_may_swap(const marbles_state *state, int colour);

/* legality.c */
marbles_status mbl_star_check(const marbles_state *state, marbles_move move);
struct mbl_verdict mbl_star_resolve(const marbles_state *state, const int32_t *cells, size_t count);
size_t mbl_star_path(const marbles_state *state, marbles_move move, int32_t *cells);

/* kernel.c */
extern const struct mbl_kernel mbl_star_kernel_portable, mbl_star_kernel_x86_64_v3;

#endif
