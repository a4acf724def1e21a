/* Vectors of sixteen bytes. Compilers know C's operators on them; these are the few other
 * operations, which sse4.h, neon.h and wasm_simd.h each spell in their own instructions. */
#ifndef MBL_BYTES_H
#define MBL_BYTES_H

#include "simd/lanes.h"

typedef uint8_t byte_vector __attribute__((vector_size(16)));
typedef uint32_t int_vector __attribute__((vector_size(16)));

MBL_INLINE byte_vector load_bytes(const void *memory) {
  byte_vector bytes;
  memcpy(&bytes, memory, sizeof bytes);
  return bytes;
}

MBL_INLINE void store_bytes(void *memory, byte_vector bytes) {
  memcpy(memory, &bytes, sizeof bytes);
}

MBL_INLINE byte_vector bytes_of(unsigned value) {
  return (byte_vector){0} + (uint8_t)value;
}

/* The first or the last eight bytes of two vectors, in turn: a0 b0 a1 b1, and so on. */
MBL_INLINE byte_vector interleave_low(byte_vector a, byte_vector b) {
  return MBL_SHUFFLE(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

MBL_INLINE byte_vector interleave_high(byte_vector a, byte_vector b) {
  return MBL_SHUFFLE(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/* table[index], for each index below 16. */
MBL_INLINE byte_vector look_up(byte_vector table, byte_vector indices);

/* The same for indices below 32, in a table of two halves. */
MBL_INLINE byte_vector look_up_in_two(byte_vector low, byte_vector high, byte_vector indices);

/* 255 where a byte has its mask's one bit, and otherwise 0. */
MBL_INLINE byte_vector test_bit(byte_vector bytes, byte_vector masks);

/* Shifts each byte down, and fills its top bit from a byte that is 0 or 255. No 1 may fall off. */
MBL_INLINE byte_vector shift_bit_in(byte_vector bytes, byte_vector all_or_none);

MBL_INLINE byte_vector lesser_bytes(byte_vector a, byte_vector b);
MBL_INLINE byte_vector greater_bytes(byte_vector a, byte_vector b);

MBL_INLINE bool any_byte(byte_vector bytes);

/* Bit i is set if byte i of the four vectors is not 0. */
MBL_INLINE uint64_t nonzero_bytes(const byte_vector *four);

/* Widens eight bytes to 32 bits each, in two vectors. */
MBL_INLINE void widen_bytes(const uint8_t *eight, int_vector *two);

/* For half a set, what lanes_merge and lanes_shifted_up or _down are for a whole one. */
MBL_INLINE half_lanes merge_bits(half_lanes rest, half_lanes mask, half_lanes set);
MBL_INLINE half_lanes shift_each_lane(half_lanes set, half_lanes by, bool up);

#ifdef __aarch64__
#include "simd/neon.h"
#else
#include "simd/plain_bytes.h"
#ifdef __x86_64__
#include "simd/sse4.h"
#else
#include "simd/wasm_simd.h"
#endif
#endif

#endif
