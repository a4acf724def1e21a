/* The helpers that each CPU path writes in its own way, and the one switch between them. Every
 * path's helpers give the same results. */
#ifndef MBL_HELPERS_H
#define MBL_HELPERS_H

#include "simd/blocks.h"
#include "simd/lanes.h"

/* Tests on sets */

MBL_INLINE bool lanes_overlap(lanes a, lanes b);
MBL_INLINE bool lanes_within(lanes part, lanes whole);

MBL_INLINE bool lanes_any(lanes set) {
  return lanes_overlap(set, set);
}

/* All ones in each lane that is 0, and 0 in the others. */
MBL_INLINE lanes lanes_where_empty(lanes set);

/* rest | (mask & set), where `rest` has no bit of the mask. */
MBL_INLINE lanes lanes_merge(lanes rest, lanes mask, lanes set);

/* Moving and counting bits */

/* Plain assignments, which compilers make poorly for a vector that is wider than a register. */
MBL_INLINE void lanes_store(lanes *memory, lanes set);
MBL_INLINE lanes lanes_load(const lanes *memory);

/* Stores a set whose lanes will be read one by one. */
MBL_INLINE void lanes_spill(lanes *memory, lanes set) {
  lanes_store(memory, set);
  MBL_KEEP_IN_MEMORY(*memory);
}

/* Lanes change places in pairs: lane i becomes what lane i ^ `pairing` was. That is 1, 2 or 3. */
MBL_INLINE lanes lanes_exchanged(lanes set, int pairing);

/* Shift each lane by its own number of bits, which must be a constant. */
MBL_INLINE lanes lanes_shifted_up(lanes set, lanes by);
MBL_INLINE lanes lanes_shifted_down(lanes set, lanes by);

/* For each lane, how many bits it has in all of up to fifteen sets. */
MBL_INLINE void lanes_count_each(lanes *sets, int count, size_t *counts);

/* Those counts added up. Any lanes beyond the first `used` must be empty. */
MBL_INLINE size_t lanes_count_all(lanes *sets, int count, int used);

MBL_INLINE unsigned lanes_count(lanes set) {
  return (unsigned)lanes_count_all(&set, 1, LANES);
}

/* Lists of moves */

/* Copies eight moves, and widens them. */
MBL_INLINE void widen_moves(marbles_move *moves, const uint16_t *eight);

/* Appends the first `count` of eight moves to a list, without a loop or a branch. Each is `base`
 * with an offset added to its low byte, modulo 256. The list needs room for all eight. */
MBL_INLINE marbles_move *append_moves(marbles_move *cursor, const uint8_t *offsets,
                                      marbles_move base, unsigned count);

/* The candidates that the first six picks name. To name candidate i, a pick is pick_of(i). */
enum { MOST_PICKED = 6 };
MBL_INLINE move_vector picked_moves(const move_vector *candidates, const move_vector *picks);

/* The indices of the candidate's two bytes. */
static inline uint16_t pick_of(unsigned candidate) {
  return (uint16_t)(2 * candidate | (2 * candidate + 1) << 8);
}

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
  _Alignas(lanes) uint8_t byte[TRANSPOSED_LANES][64]; /* of the bit, in its half of the set */
  uint8_t mask[TRANSPOSED_LANES][64];                 /* 1 << bit % 8 */
  uint8_t bit[TRANSPOSED_LANES][64];
};

static inline void set_lane_order(struct lane_orders *orders, int lane, unsigned item,
                                  unsigned position) {
  orders->byte[lane][item] = (uint8_t)(position / 8 + (unsigned)lane % 2 * 8);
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

/* Gives each entry of a list six digits: digit i is 1 if ones[i] has that bit, 2 if twos[i] has it,
 * and 0 if neither has; both must not. It stores their ternary_number() for all sixteen entries.
 * Those from `count` on must be padding, and no set may have bit 255. */
MBL_INLINE void gather_digits(uint16_t *numbers, const lanes *ones, const lanes *twos,
                              const uint8_t *list, unsigned count);

/* Five digits fit in the low byte. The high one has the sixth, and the lane of the entry's bit. */
enum { TERNARY_DIGITS = 6, DIGITS_IN_BYTE = 5, TERNARY_NUMBERS = 3 * LANES * 256 };

MBL_INLINE unsigned ternary_number(const uint8_t *digits, unsigned lane) {
  unsigned low = 0;
  MBL_UNROLL
  for (int i = 0; i < DIGITS_IN_BYTE; i++) low = 3 * low + digits[i];
  return low | (3 * lane + digits[DIGITS_IN_BYTE]) << 8;
}

/* Stores each entry in both low bytes of a word: 0x12 becomes 0x1212. */
MBL_INLINE void widen_doubled(uint32_t *words, const uint8_t *list);

/* Copies a list with the entry `from` replaced by `to`, and keeps it in order. `result` may be
 * `list`. */
MBL_INLINE void replace_in_list(uint8_t *result, const uint8_t *list, unsigned from, unsigned to);

/* Puts an entry in its place in a list that has room for it. */
MBL_INLINE void insert_in_list(uint8_t *list, unsigned entry);

/* Bit i is set if byte i of two sets is not 0. */
MBL_INLINE uint64_t used_bytes(const lanes *two);

/* What several paths write alike. The AVX-512 path also defines MBL_COMPILING_X86_64_V3. */
#if defined(MBL_COMPILING_X86_64_V3) || defined(MBL_COMPILING_SIMD128)
#include "simd/narrow_helpers.h"
#endif
#ifndef MBL_COMPILING_SIMD128
#include "simd/whole_lanes.h"
#endif
#if !defined(MBL_COMPILING_SIMD128) || !defined(__aarch64__)
#include "simd/word_counts.h"
#endif

/* The rest. Each of these files also defines MBL_ON_THIS_PATH(name), which adds its path to a name.
 */
#if defined(MBL_COMPILING_X86_64_V3)
#include "simd/x86_64_v3.h"
#elif defined(MBL_COMPILING_SIMD128)
#include "simd/simd128.h"
#else
#include "simd/portable.h"
#endif

#endif
