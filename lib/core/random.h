/* Seeded random numbers and hashing, the same on every platform. */
#ifndef MBL_RANDOM_H
#define MBL_RANDOM_H

#include "core/bits.h"

#include <stddef.h>

#define MBL_GOLDEN_RATIO UINT64_C(0x9e3779b97f4a7c15)

/* SplitMix64's finaliser is a bijection in which every bit affects every other. Its last step
 * serves only the low half. */
MBL_INLINE uint64_t scramble_high_half(uint64_t word) {
  word = (word ^ word >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
  return (word ^ word >> 27) * UINT64_C(0x94d049bb133111eb);
}

MBL_INLINE uint64_t scramble(uint64_t word) {
  word = scramble_high_half(word);
  return word ^ word >> 31;
}

/* One term of a hash. Terms are summed, so that the CPU can work on all of them at once. */
MBL_INLINE uint64_t hash_term(unsigned index, uint64_t word) {
  return scramble(word + (index + 1) * MBL_GOLDEN_RATIO);
}

/* A copy of a caller's seed, which can stay in a register. Each number is made one roll early, so
 * that it is ready when a mispredicted branch turns out to need it. */
struct dice {
  uint64_t seed, next;
};

MBL_INLINE struct dice dice_from(uint64_t seed) {
  return (struct dice){seed, scramble_high_half(seed + MBL_GOLDEN_RATIO) >> 32};
}

MBL_INLINE uint64_t roll_32_bits(struct dice *dice) {
  uint64_t bits = dice->next;
  *dice = dice_from(dice->seed + MBL_GOLDEN_RATIO);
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
