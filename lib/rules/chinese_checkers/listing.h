/* The byte-wise parts of the kernel, each for x86-64-v3 beside its portable twin. */
#ifndef MBL_STAR_LISTING_H
#define MBL_STAR_LISTING_H

#include "rules/chinese_checkers/flood.h"

#ifdef MBL_KERNEL_X86_64_V3

#include "core/gather.h"

/* For each marble of a list, its index into `step_moves`. */
MBL_INLINE void read_steps(const struct ways *ways, const uint8_t *list, unsigned count,
                           uint8_t *choices) {
  (void)count;
  __m128i holes = _mm_loadu_si128((const __m128i *)list);
  struct gather gather = gather_at(_mm256_set_m128i(holes ^ _mm_set1_epi8(INT8_MIN), holes));
  __m256i bits = _mm256_setzero_si256();
  MBL_UNROLL
  for (int direction = 0; direction < DIRECTIONS; direction++)
    bits = gather_next(bits, gather, ways->step[direction]);
  __m128i directions = _mm_srli_epi16(low_half(bits) | high_half(bits), 8 - DIRECTIONS);
  _mm_storeu_si128((__m128i *)choices, directions | (holes & _mm_set1_epi8(-64)));
}

/* Lists the moves from each lane's seed to that lane's ends. */
MBL_INLINE marbles_move *list_hops(const struct star_board *board, lanes seeds, lanes ends,
                                   marbles_move *cursor) {
  uint8_t bytes[sizeof ends];
  memcpy(bytes, &ends, sizeof ends);
  for (uint32_t used = lanes_used_bytes(ends); used; used &= used - 1) {
    unsigned index = lowest_bit(used), lane = index / 8, byte = bytes[index];
    cursor =
        emit_burst(cursor, &board->hop_moves[byte],
                   pack_move(lane * 64 + lowest_bit(seeds[lane]), index * 8), count_bits(byte));
  }
  return cursor;
}

/* Replaces one hole of a sorted list by another. Removing takes each later entry from its right;
 * inserting clamps the new hole between each entry and the one on its left. */
MBL_INLINE void relocate(uint8_t *result, const uint8_t *list, unsigned from, unsigned to) {
  __m128i holes = _mm_loadu_si128((const __m128i *)list);
  __m128i from_on = _mm_cmpeq_epi8(_mm_max_epu8(holes, _mm_set1_epi8((char)from)), holes);
  holes = _mm_blendv_epi8(holes, _mm_alignr_epi8(_mm_set1_epi8(-1), holes, 1), from_on);
  holes = _mm_min_epu8(holes, _mm_max_epu8(_mm_slli_si128(holes, 1), _mm_set1_epi8((char)to)));
  _mm_storeu_si128((__m128i *)result, holes);
}

#else

MBL_INLINE void read_steps(const struct ways *ways, const uint8_t *list, unsigned count,
                           uint8_t *choices) {
  for (unsigned i = 0; i < count; i++) {
    unsigned choice = list[i] / 64U << DIRECTIONS;
    MBL_UNROLL
    for (int direction = 0; direction < DIRECTIONS; direction++)
      choice |= (unsigned)has_hole(&ways->step[direction], list[i]) << direction;
    choices[i] = (uint8_t)choice;
  }
}

MBL_INLINE marbles_move *list_hops(const struct star_board *board, lanes seeds, lanes ends,
                                   marbles_move *cursor) {
  (void)board;
  MBL_UNROLL
  for (unsigned lane = 0; lane < LANES; lane++)
    for (uint64_t rest = ends[lane]; rest; rest &= rest - 1)
      *cursor++ = pack_move(lane * 64 + lowest_bit(seeds[lane]), lane * 64 + lowest_bit(rest));
  return cursor;
}

MBL_INLINE void relocate(uint8_t *result, const uint8_t *list, unsigned from, unsigned to) {
  uint8_t rest[LIST + 1] = {0};
  for (int i = 0; i < LIST - 1; i++) rest[i + 1] = list[i] < from ? list[i] : list[i + 1];
  rest[LIST] = NO_HOLE;
  for (int i = 0; i < LIST; i++) {
    uint8_t at_least = rest[i] > to ? rest[i] : (uint8_t)to;
    result[i] = rest[i + 1] < at_least ? rest[i + 1] : at_least;
  }
}

#endif

MBL_INLINE marbles_move *list_steps(const struct star_board *board, const struct ways *ways,
                                    const uint8_t *list, marbles_move *cursor) {
  unsigned count = (unsigned)board->base.marbles_each;
  uint8_t choices[LIST];
  read_steps(ways, list, count, choices);
  for (unsigned i = 0; i < count; i++)
    cursor = emit_burst(cursor, &board->step_moves[choices[i]], pack_move(list[i], list[i]),
                        count_bits(choices[i] % (1U << DIRECTIONS)));
  return cursor;
}

#endif
