/* Turns bitboards sideways, for the x86-64-v3 kernels.
 *
 * A generator finds moves as bitboards, one for each direction, but lists them fastest from one
 * byte for each cell that has a bit for each direction. A gather builds 32 such bytes at once,
 * where PEXT would do one bitboard at a time and is very slow on Zen 1 and 2. */
#ifndef MBL_GATHER_H
#define MBL_GATHER_H

#include "simd/lanes.h"

/* Sixteen bits to read from each half of a `lanes`. */
struct gather {
  __m256i byte, bit;
};

struct gather_constants {
  lanes powers_of_two, seven, fifteen, top_bit, top_two_bits;
};

/* GCC 12 would build each of these in three instructions every time, if it could see them. */
MBL_INLINE const struct gather_constants *gather_constants(void) {
#define EVERY(word)                                                                                \
  { word, word, word, word }
  static const struct gather_constants constants = {
      EVERY(0x8040201008040201), EVERY(7 * MBL_EACH_BYTE), EVERY(15 * MBL_EACH_BYTE),
      EVERY(0x80 * MBL_EACH_BYTE), EVERY(0xc0 * MBL_EACH_BYTE)};
#undef EVERY
  const struct gather_constants *hidden = &constants;
  __asm__("" : "+r"(hidden));
  return hidden;
}

/* Each byte of `places` is a bit's index within its half. One of 128 or more reads as clear. */
MBL_INLINE struct gather gather_at(__m256i places) {
  const struct gather_constants *constant = gather_constants();
  __m256i byte = _mm256_srli_epi16(places, 3) & (__m256i)constant->fifteen;
  return (struct gather){
      byte | (places & (__m256i)constant->top_bit),
      _mm256_shuffle_epi8((__m256i)constant->powers_of_two, places & (__m256i)constant->seven)};
}

/* Shifts each byte of `so_far` down, and puts the bit that it reads from `set` on top: averaging
 * with 0 or 255 does both. Start from 0, and read at most eight sets. */
MBL_INLINE __m256i gather_next(__m256i so_far, struct gather gather, lanes set) {
  __m256i read = _mm256_and_si256(_mm256_shuffle_epi8((__m256i)set, gather.byte), gather.bit);
  return _mm256_avg_epu8(so_far, _mm256_cmpeq_epi8(read, gather.bit));
}

MBL_INLINE __m128i low_half(__m256i both) {
  return _mm256_castsi256_si128(both);
}

MBL_INLINE __m128i high_half(__m256i both) {
  return _mm256_extracti128_si256(both, 1);
}

MBL_INLINE __m256i low_halves(__m256i first, __m256i second) {
  return _mm256_inserti128_si256(first, low_half(second), 1);
}

MBL_INLINE __m256i high_halves(__m256i first, __m256i second) {
  return _mm256_permute2x128_si256(first, second, 0x31);
}

#endif
