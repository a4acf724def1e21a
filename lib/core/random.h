/* Seeded random numbers and hashing, the same on every platform. */
#ifndef MBL_RANDOM_H
#define MBL_RANDOM_H

#include "core/bits.h"

#define MBL_GOLDEN_RATIO UINT64_C(0x9e3779b97f4a7c15)

/* SplitMix64's finaliser: a bijection in which every bit affects every other. */
MBL_INLINE uint64_t scramble(uint64_t word) {
  word = (word ^ word >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
  word = (word ^ word >> 27) * UINT64_C(0x94d049bb133111eb);
  return word ^ word >> 31;
}

/* One term of a hash. Terms are summed, so that the CPU can work on all of them at once. */
MBL_INLINE uint64_t hash_term(unsigned index, uint64_t word) {
  return scramble(word + (index + 1) * MBL_GOLDEN_RATIO);
}

MBL_INLINE uint64_t random_word(uint64_t *seed) {
  return scramble(*seed += MBL_GOLDEN_RATIO);
}

/* Exactly uniform in 0 to bound - 1, by Lemire's multiply-and-reject. */
MBL_INLINE uint32_t random_below(uint64_t *seed, uint32_t bound) {
  for (;;) {
    uint64_t product = (random_word(seed) >> 32) * bound;
    uint32_t fraction = (uint32_t)product;
    if (!MBL_RARELY(fraction < bound) || fraction >= -bound % bound)
      return (uint32_t)(product >> 32);
  }
}

#endif
