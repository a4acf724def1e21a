/* Seeded random numbers and hashing, the same on every platform. */
#ifndef MBL_RANDOM_H
#define MBL_RANDOM_H

#include "base/bits.h"

#include <stddef.h>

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

/* The few numbers that one decision takes. SplitMix64 gives each decision fresh dice, within which
 * a linear congruential step (Knuth's) is good enough, at a fraction of the cost. */
struct dice {
  uint64_t state;
};

MBL_INLINE struct dice next_dice(uint64_t *seed) {
  *seed += MBL_GOLDEN_RATIO;
  return (struct dice){scramble(*seed)};
}

MBL_INLINE uint64_t roll_32_bits(struct dice *dice) {
  uint64_t bits = dice->state >> 32;
  dice->state = dice->state * UINT64_C(6364136223846793005) + 1;
  return bits;
}

struct random_pair {
  size_t first, second;
};

/* Exactly uniform, by Lemire's multiply-and-reject: the pair is the two digits of one number below
 * the product of the bounds. */
MBL_INLINE struct random_pair roll_pair(struct dice *dice, uint32_t first, uint32_t second) {
  uint32_t bound = first * second;
  for (;;) {
    uint64_t high = roll_32_bits(dice) * first, low = (high & UINT32_MAX) * second;
    uint32_t fraction = (uint32_t)low;
    if (!MBL_RARELY(fraction < bound) || fraction >= -bound % bound)
      return (struct random_pair){(size_t)(high >> 32), (size_t)(low >> 32)};
  }
}

MBL_INLINE uint32_t roll(struct dice *dice, uint32_t bound) {
  return (uint32_t)roll_pair(dice, 1, bound).second;
}

#endif
