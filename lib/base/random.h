/* Seeded random numbers and hashing, the same on every platform. */
#ifndef MBL_RANDOM_H
#define MBL_RANDOM_H

#include "base/bits.h"

#include <stddef.h>

#define MBL_GOLDEN_RATIO UINT64_C(0x9e3779b97f4a7c15)

/* SplitMix64's finaliser: a bijection in which every bit affects every other. */
MBL_INLINE uint64_t mix_bits(uint64_t word) {
  word = (word ^ word >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
  word = (word ^ word >> 27) * UINT64_C(0x94d049bb133111eb);
  return word ^ word >> 31;
}

/* One term of a hash. Terms are summed, so that the CPU can work on all of them at once. */
MBL_INLINE uint64_t hash_term(unsigned index, uint64_t word) {
  return mix_bits(word + (index + 1) * MBL_GOLDEN_RATIO);
}

/* A short-lived generator, for the few numbers that choosing one move takes. It is Knuth's linear
 * congruential generator, which is cheap, and good enough because SplitMix64 seeds each anew. */
struct rng {
  uint64_t state;
};

/* Seeds a generator, and advances the caller's seed. */
MBL_INLINE struct rng next_rng(uint64_t *seed) {
  *seed += MBL_GOLDEN_RATIO;
  return (struct rng){mix_bits(*seed)};
}

MBL_INLINE uint64_t random_32_bits(struct rng *rng) {
  uint64_t bits = rng->state >> 32;
  rng->state = rng->state * UINT64_C(6364136223846793005) + 1;
  return bits;
}

struct random_pair {
  size_t first, second;
};

/* Two numbers, each below its own bound, from one draw. They are exactly uniform, by Lemire's
 * multiply-and-reject method applied to the product of the bounds. */
MBL_INLINE struct random_pair random_pair_below(struct rng *rng, uint32_t first, uint32_t second) {
  uint32_t bound = first * second;
  for (;;) {
    uint64_t high = random_32_bits(rng) * first, low = (high & UINT32_MAX) * second;
    uint32_t fraction = (uint32_t)low;
    if (!MBL_UNLIKELY(fraction < bound) || fraction >= -bound % bound)
      return (struct random_pair){(size_t)(high >> 32), (size_t)(low >> 32)};
  }
}

MBL_INLINE uint32_t random_number_below(struct rng *rng, uint32_t bound) {
  return (uint32_t)random_pair_below(rng, 1, bound).second;
}

#endif
