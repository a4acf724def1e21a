/* Four 64-bit words worked on as one: an AVX2 register, or whatever the target has instead.
 *
 * A function that takes or returns `lanes` by value must be inline, because the paths pass them
 * differently. */
#ifndef MBL_LANES_H
#define MBL_LANES_H

#include "base/bits.h"

#include <marbles/types.h>
#include <string.h>

#ifdef MBL_KERNEL_X86_64_V3
#include <immintrin.h>
#endif

enum { LANES = 4 };
typedef uint64_t lanes __attribute__((vector_size(32), aligned(32)));

/* Eight moves, which a generator stores at once however few of them it keeps. */
enum { BURST = 8 };
typedef marbles_move move_burst __attribute__((vector_size(32), aligned(32)));

#ifdef __clang__
#define LANES_SHUFFLE(set, a, b, c, d) __builtin_shufflevector(set, set, a, b, c, d)
#else
#define LANES_SHUFFLE(set, a, b, c, d) __builtin_shuffle(set, (lanes){a, b, c, d})
#endif

MBL_INLINE lanes lanes_of(uint64_t word) {
  return (lanes){word, word, word, word};
}

MBL_INLINE lanes lanes_lowest_bits(lanes set) {
  return set & -set;
}

/* Stores `offsets + base` at the cursor, and keeps the first `count`. */
MBL_INLINE marbles_move *emit_burst(marbles_move *cursor, const move_burst *offsets,
                                    marbles_move base, unsigned count) {
  move_burst moves = *offsets + base;
  memcpy(cursor, &moves, sizeof moves);
  return cursor + count;
}

#ifdef MBL_KERNEL_X86_64_V3

MBL_INLINE bool lanes_meet(lanes a, lanes b) {
  return !_mm256_testz_si256((__m256i)a, (__m256i)b);
}

MBL_INLINE bool lanes_within(lanes part, lanes whole) {
  return _mm256_testc_si256((__m256i)whole, (__m256i)part);
}

/* All ones in each lane that is 0, and 0 in the others. */
MBL_INLINE lanes lanes_where_empty(lanes set) {
  return (lanes)(set == 0);
}

/* Bit i is set if byte i, counted from the low end of lane 0, is not 0. */
MBL_INLINE uint32_t lanes_used_bytes(lanes set) {
  return ~(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8((__m256i)set, _mm256_setzero_si256()));
}

#else

MBL_INLINE bool lanes_meet(lanes a, lanes b) {
  lanes both = a & b;
  return (both[0] | both[1] | both[2] | both[3]) != 0;
}

MBL_INLINE bool lanes_within(lanes part, lanes whole) {
  return !lanes_meet(part, ~whole);
}

MBL_INLINE lanes lanes_where_empty(lanes set) {
  return ((set | -set) >> 63) - 1;
}

#endif

MBL_INLINE bool lanes_any(lanes set) {
  return lanes_meet(set, set);
}

MBL_INLINE unsigned lanes_count(lanes set) {
  MBL_KEEP_IN_MEMORY(set);
  return count_bits(set[0]) + count_bits(set[1]) + count_bits(set[2]) + count_bits(set[3]);
}

#endif
