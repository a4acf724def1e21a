/* The counts of simd/helpers.h, for CPUs that count bits in words. Include that file, and not this
 * one. */
#ifndef MBL_WORD_COUNTS_H
#define MBL_WORD_COUNTS_H

MBL_INLINE void lanes_count_each(lanes *sets, int count, size_t *counts) {
  MBL_UNROLL
  for (int i = 0; i < count; i++) MBL_KEEP_IN_MEMORY(sets[i]);
  MBL_UNROLL
  for (int lane = 0; lane < LANES; lane++) {
    size_t total = 0;
    MBL_UNROLL
    for (int i = 0; i < count; i++) total += count_bits(sets[i][lane]);
    counts[lane] = total;
  }
}

MBL_INLINE size_t lanes_count_all(lanes *sets, int count, int used) {
  size_t total = 0;
  MBL_UNROLL
  for (int i = 0; i < count; i++) MBL_KEEP_IN_MEMORY(sets[i]);
  MBL_UNROLL
  for (int i = 0; i < count; i++) {
    MBL_UNROLL
    for (int lane = 0; lane < used; lane++) total += count_bits(sets[i][lane]);
  }
  return total;
}

#endif
