/* The dot product of inputs from 0 to 127 with signed weights. The length is a multiple of 32. */
#ifndef MBL_DOT_PRODUCT_H
#define MBL_DOT_PRODUCT_H

#include "simd/helpers.h"

/* Compilers find the best instructions for this by themselves only on Arm. */
#if MBL_HAS_BLOCKS
MBL_INLINE block load_up_to_block(const int8_t *bytes, size_t length) {
  if (length >= BLOCK_BYTES) return load_block(bytes);
  lanes half;
  memcpy(&half, bytes, sizeof half);
  return (block)pair_of(half, lanes_of(0));
}

MBL_INLINE int32_t dot_product(const int8_t *inputs, const int8_t *weights, size_t length) {
  block_sums sums = {0};
  MBL_UNROLL
  for (size_t i = 0; i < length; i += BLOCK_BYTES)
    sums = add_products(sums, load_up_to_block(inputs + i, length - i),
                        load_up_to_block(weights + i, length - i));
  return total_of_sums(sums);
}
#elif defined(MBL_COMPILING_X86_64_V3)
#include <immintrin.h>

MBL_INLINE int32_t dot_product(const int8_t *inputs, const int8_t *weights, size_t length) {
  __m256i sums = _mm256_setzero_si256();
  MBL_UNROLL
  for (size_t i = 0; i < length; i += sizeof sums) {
    __m256i pairs = _mm256_maddubs_epi16(_mm256_loadu_si256((const __m256i *)(inputs + i)),
                                         _mm256_loadu_si256((const __m256i *)(weights + i)));
    sums = _mm256_add_epi32(sums, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
  }
  __m128i four = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
  __m128i two = _mm_add_epi32(four, _mm_srli_si128(four, 8));
  return _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_si128(two, 4)));
}
#elif defined(__SSSE3__)
#include <tmmintrin.h>

MBL_INLINE int32_t dot_product(const int8_t *inputs, const int8_t *weights, size_t length) {
  __m128i sums = _mm_setzero_si128();
  MBL_UNROLL
  for (size_t i = 0; i < length; i += sizeof sums) {
    __m128i pairs = _mm_maddubs_epi16(_mm_loadu_si128((const __m128i *)(inputs + i)),
                                      _mm_loadu_si128((const __m128i *)(weights + i)));
    sums = _mm_add_epi32(sums, _mm_madd_epi16(pairs, _mm_set1_epi16(1)));
  }
  __m128i two = _mm_add_epi32(sums, _mm_srli_si128(sums, 8));
  return _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_si128(two, 4)));
}
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>

MBL_INLINE int32_t dot_product(const int8_t *inputs, const int8_t *weights, size_t length) {
  v128_t sums = wasm_i32x4_splat(0);
  for (size_t i = 0; i < length; i += 8)
    sums = wasm_i32x4_add(sums, wasm_i32x4_dot_i16x8(wasm_i16x8_load8x8(inputs + i),
                                                     wasm_i16x8_load8x8(weights + i)));
  sums = wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 2, 3, 0, 1));
  return wasm_i32x4_extract_lane(sums, 0) + wasm_i32x4_extract_lane(sums, 1);
}
#else
MBL_INLINE int32_t dot_product(const int8_t *inputs, const int8_t *weights, size_t length) {
  int32_t sum = 0;
  for (size_t i = 0; i < length; i++) sum += inputs[i] * weights[i];
  return sum;
}
#endif

#endif
