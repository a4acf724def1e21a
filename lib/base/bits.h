/* Operations on one 64-bit word. */
#ifndef MBL_BITS_H
#define MBL_BITS_H

#include "base/compiler.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Multiplying a byte by this repeats it in all eight bytes of a word. */
#define MBL_EACH_BYTE UINT64_C(0x0101010101010101)

MBL_INLINE uint64_t single_bit(unsigned index) {
  return UINT64_C(1) << index;
}

MBL_INLINE bool has_bit(uint64_t word, unsigned index) {
  return word >> index & 1;
}

/* The word must not be 0. */
MBL_INLINE unsigned lowest_bit_index(uint64_t word) {
  return (unsigned)__builtin_ctzll(word);
}

/* Likewise, and clears that bit. */
MBL_INLINE size_t take_lowest_bit(uint64_t *word) {
  uint64_t before = *word;
#ifdef __x86_64__
  /* This is TZCNT, or BSF on older CPUs. GCC would put one or two more instructions around it. */
  uint64_t index;
  __asm__("rep bsf {%1, %0|%0, %1}" : "=r"(index) : "r"(before) : "cc");
  *word &= before - 1;
  return (size_t)index;
#else
  *word &= before - 1;
  return lowest_bit_index(before);
#endif
}

/* Turns a word into the little-endian order of bytes, or back. */
MBL_INLINE uint64_t in_little_endian(uint64_t word) {
  return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(word) : word;
}

MBL_INLINE uint64_t little_endian_word(const uint8_t *bytes) {
  uint64_t word;
  memcpy(&word, bytes, sizeof word);
  return in_little_endian(word);
}

/* Bit i of the result is the lowest bit of byte i. The multiplication lines those up at the top. */
MBL_INLINE uint64_t pack_lowest_bits(uint64_t word) {
  return (word & MBL_EACH_BYTE) * UINT64_C(0x0102040810204080) >> 56;
}

/* Each byte of the result is the number of bits in that byte of the word. */
MBL_INLINE uint64_t count_bits_by_byte(uint64_t word) {
  word -= word >> 1 & 0x55 * MBL_EACH_BYTE;
  word = (word & 0x33 * MBL_EACH_BYTE) + (word >> 2 & 0x33 * MBL_EACH_BYTE);
  return (word + (word >> 4)) & 0x0f * MBL_EACH_BYTE;
}

/* Whether this is for x86-64 with its POPCNT instruction. */
#if defined(__x86_64__) &&                                                                         \
    (defined(__POPCNT__) || defined(MBL_COMPILING_X86_64_V3) || defined(MBL_COMPILING_SIMD128))
#define MBL_HAS_POPCNT 1
#else
#define MBL_HAS_POPCNT 0
#endif

MBL_INLINE unsigned count_bits(uint64_t word) {
#if defined(__x86_64__) && !MBL_HAS_POPCNT
  /* Without the POPCNT instruction, the built-in is a slow call into the compiler's library. */
  return (unsigned)(count_bits_by_byte(word) * MBL_EACH_BYTE >> 56);
#else
  return (unsigned)__builtin_popcountll(word);
#endif
}

/* The index of the set bit that has `skip` set bits below it. It clears eight bits at a time
 * whatever `skip` is, because the CPU would mispredict the end of a loop that ran `skip` times. */
MBL_INLINE unsigned nth_bit(uint64_t word, unsigned skip) {
  enum { STRIDE = 8 };
  uint64_t rest[STRIDE];
  for (;; skip -= STRIDE) {
    MBL_UNROLL
    for (int i = 0; i < STRIDE; i++, word &= word - 1) rest[i] = word;
    if (!MBL_UNLIKELY(skip >= STRIDE)) return lowest_bit_index(rest[skip]);
  }
}

#endif
