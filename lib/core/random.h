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

struct random_pair {
  unsigned first, second;
};

/* Exactly uniform, by Lemire's multiply-and-reject: the pair is the two digits of one number below
 * the product of the bounds. */
MBL_INLINE struct random_pair random_pair_below(uint64_t *seed, uint32_t first, uint32_t second) {
  uint32_t bound = first * second;
  for (;;) {
    uint64_t high = (random_word(seed) >> 32) * first, low = (high & UINT32_MAX) * second;
    uint32_t fraction = (uint32_t)low;
    if (!MBL_RARELY(fraction < bound) || fraction >= -bound % bound)
      return (struct random_pair){(unsigned)(high >> 32), (unsigned)(low >> 32)};
  }
}

MBL_INLINE uint32_t random_below(uint64_t *seed, uint32_t bound) {
  return random_pair_below(seed, 1, bound).second;
}

#endif
