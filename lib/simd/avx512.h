/* The operations of simd/blocks.h in AVX-512. The path's other helpers are those of x86_64_v3.h. */
#ifndef MBL_AVX512_H
#define MBL_AVX512_H

#include <immintrin.h>

MBL_INLINE set_pair pair_of(lanes first, lanes second) {
  return (set_pair)_mm512_inserti64x4(_mm512_castsi256_si512((__m256i)first), (__m256i)second, 1);
}

MBL_INLINE set_pair load_twice(const lanes *set) {
  return (set_pair)_mm512_broadcast_i64x4(_mm256_load_si256((const __m256i *)set));
}

MBL_INLINE lanes union_of_pair(set_pair sets) {
  return (lanes)(_mm512_castsi512_si256((__m512i)sets) |
                 _mm512_extracti64x4_epi64((__m512i)sets, 1));
}

MBL_INLINE set_pair pair_rotated(set_pair sets, set_pair by) {
  return (set_pair)_mm512_rolv_epi64((__m512i)sets, (__m512i)by);
}

/* A function of three bits is named by its truth table, which is its result for these. */
enum { TABLE_A = 0xf0, TABLE_B = 0xcc, TABLE_C = 0xaa };
#define TERNARY_LOGIC(a, b, c, table)                                                              \
  (set_pair) _mm512_ternarylogic_epi64((__m512i)(a), (__m512i)(b), (__m512i)(c), table)

MBL_INLINE set_pair pair_merge(set_pair rest, set_pair a, set_pair b) {
  return TERNARY_LOGIC(rest, a, b, TABLE_A | (TABLE_B & TABLE_C));
}

MBL_INLINE set_pair pair_majority(set_pair a, set_pair b, set_pair c) {
  return TERNARY_LOGIC(a, b, c, (TABLE_A & TABLE_B) | (TABLE_C & (TABLE_A | TABLE_B)));
}

MBL_INLINE set_pair pair_both_not(set_pair a, set_pair b, set_pair c) {
  return TERNARY_LOGIC(a, c, b, TABLE_A & ~TABLE_B & TABLE_C);
}

MBL_INLINE set_pair where_disjoint(set_pair rest, set_pair a, set_pair b, set_pair chosen) {
  return (set_pair)_mm512_mask_blend_epi64(_mm512_testn_epi64_mask((__m512i)a, (__m512i)b),
                                           (__m512i)rest, (__m512i)chosen);
}

MBL_INLINE block load_repeated(const uint8_t *sixteen) {
  return (block)_mm512_broadcast_i32x4(_mm_loadu_si128((const __m128i *)sixteen));
}

/* A constant is hidden, or for zeros compilers would choose the instruction's other form. On AMD's
 * CPUs that waits for whatever last wrote to its register. */
MBL_INLINE block compress_bytes(block rest, uint64_t mask, block bytes) {
  if (__builtin_constant_p(rest[0])) __asm__("" : "+v"(rest));
  return (block)_mm512_mask_compress_epi8((__m512i)rest, mask, (__m512i)bytes);
}

MBL_INLINE block permute_bytes(block table, block indices) {
  return (block)_mm512_permutexvar_epi8((__m512i)indices, (__m512i)table);
}

MBL_INLINE block permute_two_blocks(block low, block high, block indices) {
  return (block)_mm512_permutex2var_epi8((__m512i)low, (__m512i)indices, (__m512i)high);
}

MBL_INLINE block blend_bytes(block rest, uint64_t mask, block chosen) {
  return (block)_mm512_mask_blend_epi8(mask, (__m512i)rest, (__m512i)chosen);
}

MBL_INLINE uint64_t overlapping_bytes(block a, block b) {
  return _mm512_test_epi8_mask((__m512i)a, (__m512i)b);
}

MBL_INLINE uint64_t disjoint_bytes(block a, block b) {
  return _mm512_testn_epi8_mask((__m512i)a, (__m512i)b);
}

MBL_INLINE block bytes_at_bits(set_pair sets, block bits) {
  return (block)_mm512_multishift_epi64_epi8((__m512i)bits, (__m512i)sets);
}

MBL_INLINE block leading_zeros(set_pair sets) {
  return (block)_mm512_shuffle_epi8(_mm512_lzcnt_epi64((__m512i)sets),
                                    (__m512i)(byte_numbers() & 8));
}

MBL_INLINE block_sums add_products(block_sums sums, block unsigned_bytes, block signed_bytes) {
  return (block_sums)_mm512_dpbusd_epi32((__m512i)sums, (__m512i)unsigned_bytes,
                                         (__m512i)signed_bytes);
}

MBL_INLINE int32_t total_of_sums(block_sums sums) {
  return _mm512_reduce_add_epi32((__m512i)sums);
}

#endif
