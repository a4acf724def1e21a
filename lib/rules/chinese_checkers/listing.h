/* The byte-wise parts of the kernel, each for x86-64-v3 beside its portable twin. */
#ifndef MBL_STAR_LISTING_H
#define MBL_STAR_LISTING_H

#include "rules/chinese_checkers/flood_fill.h"

/* The steps of each marble of a list. */
struct choices {
  marbles_move stay[LIST]; /* from its hole to the same hole */
  uint8_t directions[LIST];
  uint8_t burst[LIST]; /* its index into `step_moves` */
};

/* Hops are found in rounds, each for one marble, or seed, in every lane. */
struct rounds {
  lanes seeds[LIST], ends[LIST];
  size_t count;
};

MBL_INLINE void add_round(struct rounds *rounds, lanes seeds, lanes ends) {
  rounds->seeds[rounds->count] = seeds;
  rounds->ends[rounds->count++] = ends;
}

#ifdef MBL_KERNEL_X86_64_V3

#include "simd/x86_64_v3.h"

MBL_INLINE void read_steps(const struct ways *ways, const uint8_t *list, unsigned count,
                           struct choices *choices) {
  (void)count;
  __m128i holes = _mm_loadu_si128((const __m128i *)list);
  struct gather gather =
      gather_at(_mm256_set_m128i(holes ^ low_half((__m256i)gather_constants()->top_bit), holes));
  __m256i bits = _mm256_setzero_si256();
  MBL_UNROLL
  for (int direction = 0; direction < DIRECTIONS; direction++)
    bits = gather_next(bits, gather, ways->start[direction]);
  __m128i directions = _mm_srli_epi16(low_half(bits) | high_half(bits), 8 - DIRECTIONS);
  _mm_storeu_si128((__m128i *)choices->directions, directions);
  _mm_storeu_si128((__m128i *)choices->burst,
                   directions | (holes & low_half((__m256i)gather_constants()->top_two_bits)));
  __m256i *stay = (__m256i *)choices->stay;
  _mm256_storeu_si256(stay, _mm256_cvtepu16_epi32(_mm_unpacklo_epi8(holes, holes)));
  _mm256_storeu_si256(stay + 1, _mm256_cvtepu16_epi32(_mm_unpackhi_epi8(holes, holes)));
}

/* One loop serves two rounds, because its end is hard to predict. */
MBL_INLINE marbles_move *list_hops(const struct star_board *board, struct rounds *rounds,
                                   marbles_move *cursor) {
  rounds->ends[rounds->count] = (lanes){0};
  for (size_t first = 0; first < rounds->count; first += 2) {
    const lanes *ends = rounds->ends + first;
    const uint64_t *seeds = (const uint64_t *)(rounds->seeds + first);
    uint64_t used = lanes_used_bytes(ends[0]) | (uint64_t)lanes_used_bytes(ends[1]) << 32;
    for (; used; used &= used - 1) {
      size_t index = lowest_bit(used), byte = ((const uint8_t *)ends)[index];
      cursor = emit_burst(cursor, &board->hop_moves[byte],
                          board->hop_base[index] + lowest_bit(seeds[index / 8]), count_bits(byte));
    }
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
                           struct choices *choices) {
  for (unsigned i = 0; i < count; i++) {
    unsigned choice = 0;
    MBL_UNROLL
    for (int direction = 0; direction < DIRECTIONS; direction++)
      choice |= (unsigned)has_hole(&ways->start[direction], list[i]) << direction;
    choices->stay[i] = pack_move(list[i], list[i]);
    choices->directions[i] = (uint8_t)choice;
    choices->burst[i] = (uint8_t)(list[i] / 64U << DIRECTIONS | choice);
  }
}

MBL_INLINE marbles_move *list_hops(const struct star_board *board, struct rounds *rounds,
                                   marbles_move *cursor) {
  (void)board;
  for (size_t round = 0; round < rounds->count; round++) {
    MBL_UNROLL
    for (unsigned lane = 0; lane < LANES; lane++)
      for (uint64_t rest = rounds->ends[round][lane]; rest; rest &= rest - 1)
        *cursor++ = pack_move(lane * 64 + lowest_bit(rounds->seeds[round][lane]),
                              lane * 64 + lowest_bit(rest));
  }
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
  struct choices choices;
  read_steps(ways, list, count, &choices);
  MBL_KEEP_IN_MEMORY(choices);
  for (unsigned i = 0; i < count; i++)
    cursor = emit_burst(cursor, &board->step_moves[choices.burst[i]], choices.stay[i],
                        count_bits(choices.directions[i]));
  return cursor;
}

#endif
