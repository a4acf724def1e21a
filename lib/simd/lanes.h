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

MBL_INLINE lanes lanes_of(uint64_t word) {
  return (lanes){word, word, word, word};
}

/* The lowest set bit of each lane. */
MBL_INLINE lanes lanes_lowest_bits(lanes set) {
  return set & -set;
}

/* Where bits 8 `index` to 8 `index` + 7 are in memory, in sets that lie end to end. */
MBL_INLINE size_t byte_offset(size_t index) {
  return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? index ^ 7 : index;
}

MBL_INLINE size_t byte_of_sets(const lanes *sets, size_t index) {
  return ((const uint8_t *)sets)[byte_offset(index)];
}

/* Eight moves, of a game whose numbers fit in 16 bits. */
enum { MOVE_VECTOR_LENGTH = 8 };
typedef uint16_t move_vector __attribute__((vector_size(16)));

/* Of the widest vector; see blocks.h. */
enum { BLOCK_BYTES = 64 };

/* Half of a lanes, or another view of any 128 bits. */
typedef uint64_t half_lanes __attribute__((vector_size(16), may_alias));

/* A table keeps a move four times over, since CPUs spread a word into a vector fastest. */
MBL_INLINE uint64_t four_times(marbles_move move) {
  return move * UINT64_C(0x0001000100010001);
}

MBL_INLINE move_vector eight_times(uint64_t four) {
  return (move_vector)(half_lanes){four, four};
}

#endif
