/* The helpers that each CPU path writes in its own way, and the one switch between them. Every
 * path's helpers give the same results. */
#ifndef MBL_HELPERS_H
#define MBL_HELPERS_H

#include "simd/lanes.h"

/* Tests on sets */

MBL_INLINE bool lanes_overlap(lanes a, lanes b);
MBL_INLINE bool lanes_within(lanes part, lanes whole);

MBL_INLINE bool lanes_any(lanes set) {
  return lanes_overlap(set, set);
}

/* All ones in each lane that is 0, and 0 in the others. */
MBL_INLINE lanes lanes_where_empty(lanes set);

/* Lists of moves */

/* Appends the first `count` of the moves `base + offsets` to a list, without a loop or a branch. It
 * stores all eight, so the list needs that much room to spare. */
MBL_INLINE marbles_move *append_moves(marbles_move *cursor, const move_vector *offsets,
                                      marbles_move base, unsigned count);

/* Likewise, for the candidates that the first `count` of `indices` pick. */
enum { MOST_PICKED = 6 };
MBL_INLINE marbles_move *append_picked_moves(marbles_move *cursor, const move_vector *candidates,
                                             const move_vector *indices, unsigned count);

/* Transposes
 *
 * A generator finds moves as one bitboard for each direction, but lists them fastest from one byte
 * for each cell, with a bit for each direction:
 *
 *                  cell 0  1  2  3 ...
 *     bitboard 0        1  0  0  1
 *     bitboard 1        1  1  0  0        cell 0's byte is 011, cell 1's is 110, and so on
 *     bitboard 2        0  1  0  0
 *
 * A path may work out every byte in the transpose, or each byte when it is asked for, so the
 * arguments must outlive the result. The last lane is left out. */

enum { TRANSPOSED_LANES = 3 };

/* Eight sets. The byte for a bit of a lane has that bit of set i as its bit i. */
struct transposed_sets;
MBL_INLINE void transpose_sets(struct transposed_sets *result, const lanes *sets);
MBL_INLINE size_t byte_across_sets(const struct transposed_sets *sets, size_t lane, size_t bit);

/* For lanes that hold the same 64 items in different orders: each item's bit in each lane. */
struct lane_orders {
  _Alignas(lanes) uint8_t byte[TRANSPOSED_LANES][64]; /* bit / 8 */
  uint8_t mask[TRANSPOSED_LANES][64];                 /* 1 << bit % 8 */
  uint8_t bit[TRANSPOSED_LANES][64];
};

static inline void set_lane_order(struct lane_orders *orders, int lane, unsigned item,
                                  unsigned position) {
  orders->byte[lane][item] = (uint8_t)(position / 8);
  orders->mask[lane][item] = (uint8_t)single_bit(position % 8);
  orders->bit[lane][item] = (uint8_t)position;
}

/* Two sets whose lanes are in such orders. An item's byte has its bit from lane l of set i as bit 2
 * l + i, and is then shifted up to fill the top six bits. */
enum { ACROSS_LANES_SHIFT = 2 };
struct transposed_lanes;
MBL_INLINE void transpose_lanes(struct transposed_lanes *result, const lanes *sets,
                                const struct lane_orders *orders);
MBL_INLINE size_t byte_across_lanes(const struct transposed_lanes *sets, size_t item);

/* Lists of bits
 *
 * A list is sixteen bytes in rising order, each the index of a bit in a set. The index 255 pads it,
 * at least once. */

enum { BIT_LIST_LENGTH = 16 };

/* Looks up the first `count` bits of a list in six sets. Bit i of each byte is from set i. It
 * writes all sixteen bytes, and the rest mean nothing. */
MBL_INLINE void gather_bits(uint8_t *bytes, const lanes *sets, const uint8_t *list, unsigned count);

/* Stores each of the first `count` entries in both low bytes of a word: 0x12 becomes 0x1212. */
MBL_INLINE void widen_doubled(uint32_t *words, const uint8_t *list, unsigned count);

/* Copies a list with the entry `from` replaced by `to`, and keeps it in order. `result` may be
 * `list`. */
MBL_INLINE void replace_in_list(uint8_t *result, const uint8_t *list, unsigned from, unsigned to);

/* Pairs of bits
 *
 * A pair is the indices of two bits in one number: first | second << 8. */

/* For a path that makes all the pairs of one byte at once. */
struct pair_tables {
  /* By a byte's value: index << 8 for each of its set bits. */
  move_vector seconds[256];
  /* By a byte's index in two sets: the pair of its lane's first bit and its own first bit. */
  marbles_move base[2 * sizeof(lanes)];
};

static inline void build_pair_tables(struct pair_tables *tables) {
  for (unsigned byte = 0; byte < 256; byte++)
    for (unsigned rest = byte, i = 0; rest; rest &= rest - 1, i++)
      tables->seconds[byte][i] = lowest_bit_index(rest) << 8;
  for (unsigned index = 0; index < 2 * sizeof(lanes); index++)
    tables->base[index] = index / 8 % LANES * 64 | index * 8 % 256 << 8;
}

/* Pairs the one bit in each lane of firsts[i] with every bit in that lane of seconds[i], and
 * appends the pairs in rising order of i and of the second bit. It needs spare room like
 * append_moves, and may clear seconds[count]. */
MBL_INLINE marbles_move *append_pairs(marbles_move *cursor, const lanes *firsts, lanes *seconds,
                                      size_t count, const struct pair_tables *tables);

/* Each of these files also defines MBL_ON_THIS_PATH(name), which adds its path to a name. */
#if defined(MBL_COMPILING_X86_64_V3)
#include "simd/x86_64_v3.h"
#else
#include "simd/portable.h"
#endif

#endif
