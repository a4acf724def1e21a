/* The operations of simd/bytes.h in SSE4.2. Include that file, and not this one. */
#ifndef MBL_SSE4_H
#define MBL_SSE4_H

#include <smmintrin.h>

MBL_INLINE byte_vector look_up(byte_vector table, byte_vector indices) {
  return (byte_vector)_mm_shuffle_epi8((__m128i)table, (__m128i)indices);
}

/* PSHUFB reads an index's low four bits, and gives 0 if its top bit is set. */
MBL_INLINE byte_vector look_up_in_two(byte_vector low, byte_vector high, byte_vector indices) {
  return look_up(low, indices + (128 - 16)) | look_up(high, indices - 16);
}

MBL_INLINE byte_vector shift_bit_in(byte_vector bytes, byte_vector all_or_none) {
  return (byte_vector)_mm_avg_epu8((__m128i)bytes, (__m128i)all_or_none);
}

MBL_INLINE byte_vector lesser_bytes(byte_vector a, byte_vector b) {
  return (byte_vector)_mm_min_epu8((__m128i)a, (__m128i)b);
}

MBL_INLINE byte_vector greater_bytes(byte_vector a, byte_vector b) {
  return (byte_vector)_mm_max_epu8((__m128i)a, (__m128i)b);
}

MBL_INLINE bool any_byte(byte_vector bytes) {
  return !_mm_testz_si128((__m128i)bytes, (__m128i)bytes);
}

MBL_INLINE uint64_t nonzero_bytes(const byte_vector *four) {
  uint64_t zeros = 0;
  MBL_UNROLL
  for (int i = 0; i < 4; i++)
    zeros |= (uint64_t)(unsigned)_mm_movemask_epi8((__m128i)(four[i] == 0)) << 16 * i;
  return ~zeros;
}

MBL_INLINE void widen_bytes(const uint8_t *eight, int_vector *two) {
  MBL_UNROLL
  for (size_t i = 0; i < 2; i++) {
    int four;
    memcpy(&four, eight + 4 * i, sizeof four);
    two[i] = (int_vector)_mm_cvtepu8_epi32(_mm_cvtsi32_si128(four));
  }
}

#endif
