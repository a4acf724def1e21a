/* The vector types that kernels work on, and the operations that are written alike for every CPU.
 * The compiler turns a vector into one AVX2 register, or into whatever the target has instead.
 *
 * A function that takes or returns a vector by value must be inline, because each CPU path passes
 * them differently. */
#ifndef MBL_LANES_H
#define MBL_LANES_H

#include "base/bits.h"

#include <marbles/types.h>
#include <string.h>

/* Four 64-bit words, or lanes. As a set of 256 bits, bit i is bit i % 64 of lane i / 64. */
enum { LANES = 4 };
typedef uint64_t lanes __attribute__((vector_size(32), aligned(32)));

#ifdef __clang__
#define LANES_SHUFFLE(set, a, b, c, d) __builtin_shufflevector(set, set, a, b, c, d)
#else
#define LANES_SHUFFLE(set, a, b, c, d) __builtin_shuffle(set, (lanes){a, b, c, d})
#endif

MBL_INLINE lanes lanes_of(uint64_t word) {
  return (lanes){word, word, word, word};
}

/* The lowest set bit of each lane. */
MBL_INLINE lanes lanes_lowest_bits(lanes set) {
  return set & -set;
}

MBL_INLINE unsigned lanes_count(lanes set) {
  MBL_KEEP_IN_MEMORY(set);
  return count_bits(set[0]) + count_bits(set[1]) + count_bits(set[2]) + count_bits(set[3]);
}

/* Eight moves. */
enum { MOVE_VECTOR_LENGTH = 8 };
typedef marbles_move move_vector __attribute__((vector_size(32), aligned(32)));

#endif
