/* The helpers of simd/helpers.h in AVX2. Include that file, and not this one.
 *
 * None uses PDEP or PEXT, which are very slow on AMD's Zen 1 and 2. Most AVX2 instructions treat a
 * register as two halves of 128 bits, or two lanes each. */
#ifndef MBL_X86_64_V3_H
#define MBL_X86_64_V3_H

#include <immintrin.h>

#define MBL_ON_THIS_PATH(name) name##_x86_64_v3

MBL_INLINE bool lanes_overlap(lanes a, lanes b) {
  return !_mm256_testz_si256((__m256i)a, (__m256i)b);
}

MBL_INLINE bool lanes_within(lanes part, lanes whole) {
  return _mm256_testc_si256((__m256i)whole, (__m256i)part);
}

MBL_INLINE lanes lanes_where_empty(lanes set) {
  return (lanes)(set == 0);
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

/* Word j of a lane holds byte j of that lane from each of the eight sets. */
struct transposed_sets {
  _Alignas(lanes) uint64_t word[TRANSPOSED_LANES][8];
};

/* Makes those words for lanes 0 and 2, or if `odd` for lanes 1 and 3. `words[i]` gets words 2 i and
 * 2 i + 1 of the first lane in its low half, and of the second lane in its high half. */
MBL_INLINE void interleave_bytes(const __m256i *sets, bool odd, __m256i *words) {
  __m256i pairs[4];
  MBL_UNROLL
  for (size_t i = 0; i < 4; i++)
    pairs[i] = odd ? _mm256_unpackhi_epi8(sets[2 * i], sets[2 * i + 1])
                   : _mm256_unpacklo_epi8(sets[2 * i], sets[2 * i + 1]);
  __m256i first[] = {_mm256_unpacklo_epi16(pairs[0], pairs[1]),
                     _mm256_unpackhi_epi16(pairs[0], pairs[1])};
  __m256i second[] = {_mm256_unpacklo_epi16(pairs[2], pairs[3]),
                      _mm256_unpackhi_epi16(pairs[2], pairs[3])};
  MBL_UNROLL
  for (size_t i = 0; i < 2; i++) {
    words[2 * i] = _mm256_unpacklo_epi32(first[i], second[i]);
    words[2 * i + 1] = _mm256_unpackhi_epi32(first[i], second[i]);
  }
}

MBL_INLINE void transpose_sets(struct transposed_sets *result, const lanes *sets) {
  __m256i even[4], odd[4];
  interleave_bytes((const __m256i *)sets, false, even);
  interleave_bytes((const __m256i *)sets, true, odd);
  MBL_UNROLL
  for (size_t i = 0; i < 2; i++) {
    ((__m256i *)result->word[0])[i] = low_halves(even[2 * i], even[2 * i + 1]);
    ((__m256i *)result->word[1])[i] = low_halves(odd[2 * i], odd[2 * i + 1]);
    ((__m256i *)result->word[2])[i] = high_halves(even[2 * i], even[2 * i + 1]);
  }
  MBL_KEEP_IN_MEMORY(*result);
}

/* The multiplication lines up one bit from each byte in the top byte. */
MBL_INLINE size_t byte_across_sets(const struct transposed_sets *sets, size_t lane, size_t bit) {
  uint64_t bits = sets->word[lane][bit / 8] >> bit % 8 & MBL_EACH_BYTE;
  return bits * UINT64_C(0x0102040810204080) >> 56;
}

/* Where 32 bits lie, sixteen in each half of a set: in which byte of the half, and at which bit. */
struct bit_positions {
  __m256i byte, mask;
};

/* Reads 32 bits of a set, and shifts each into the top of its byte of `so_far`. Averaging a byte
 * with 0 or 255 does that. Start from 0, and read at most eight sets. */
MBL_INLINE __m256i shift_bits_in(__m256i so_far, struct bit_positions positions, lanes set) {
  __m256i read =
      _mm256_and_si256(_mm256_shuffle_epi8((__m256i)set, positions.byte), positions.mask);
  return _mm256_avg_epu8(so_far, _mm256_cmpeq_epi8(read, positions.mask));
}

struct transposed_lanes {
  _Alignas(lanes) uint8_t byte[64];
};

MBL_INLINE lanes broadcast_lane(lanes set, int lane) {
  return lane == 0   ? LANES_SHUFFLE(set, 0, 0, 0, 0)
         : lane == 1 ? LANES_SHUFFLE(set, 1, 1, 1, 1)
                     : LANES_SHUFFLE(set, 2, 2, 2, 2);
}

/* Working out all 64 bytes is quicker than finding out which will be asked for. */
MBL_INLINE void transpose_lanes(struct transposed_lanes *result, const lanes *sets,
                                const struct lane_orders *orders) {
  MBL_UNROLL
  for (int half = 0; half < 2; half++) {
    __m256i bytes = _mm256_setzero_si256();
    MBL_UNROLL
    for (int lane = 0; lane < TRANSPOSED_LANES; lane++) {
      struct bit_positions positions = {((const __m256i *)orders->byte[lane])[half],
                                        ((const __m256i *)orders->mask[lane])[half]};
      bytes = shift_bits_in(bytes, positions, broadcast_lane(sets[0], lane));
      bytes = shift_bits_in(bytes, positions, broadcast_lane(sets[1], lane));
    }
    ((__m256i *)result->byte)[half] = bytes;
  }
  MBL_KEEP_IN_MEMORY(*result);
}

MBL_INLINE size_t byte_across_lanes(const struct transposed_lanes *sets, size_t item) {
  return sets->byte[item];
}

MBL_INLINE marbles_move *append_moves(marbles_move *cursor, const move_vector *offsets,
                                      marbles_move base, unsigned count) {
  move_vector moves = *offsets + base;
  memcpy(cursor, &moves, sizeof moves);
  return cursor + count;
}

MBL_INLINE marbles_move *append_picked_moves(marbles_move *cursor, const move_vector *candidates,
                                             const move_vector *indices, unsigned count) {
  _mm256_storeu_si256((__m256i *)cursor,
                      _mm256_permutevar8x32_epi32((__m256i)*candidates, (__m256i)*indices));
  return cursor + count;
}

struct byte_constants {
  lanes powers_of_two, seven, fifteen, top_bit;
};

/* GCC 12 builds a constant that it can see in three instructions. The empty asm hides these, so
 * that each is one load. */
MBL_INLINE const struct byte_constants *byte_constants(void) {
#define EVERY(word)                                                                                \
  { word, word, word, word }
  static const struct byte_constants constants = {
      EVERY(0x8040201008040201), EVERY(7 * MBL_EACH_BYTE), EVERY(15 * MBL_EACH_BYTE),
      EVERY(0x80 * MBL_EACH_BYTE)};
#undef EVERY
  const struct byte_constants *hidden = &constants;
  __asm__("" : "+r"(hidden));
  return hidden;
}

/* Each byte of `indices` is a bit's index within its half. One of 128 or more reads as clear. */
MBL_INLINE struct bit_positions positions_of(__m256i indices) {
  const struct byte_constants *constant = byte_constants();
  __m256i byte = _mm256_srli_epi16(indices, 3) & (__m256i)constant->fifteen;
  return (struct bit_positions){
      byte | (indices & (__m256i)constant->top_bit),
      _mm256_shuffle_epi8((__m256i)constant->powers_of_two, indices & (__m256i)constant->seven)};
}

/* The low half looks up the indices below 128, and the high half the rest. */
MBL_INLINE void gather_bits(uint8_t *bytes, const lanes *sets, const uint8_t *list,
                            unsigned count) {
  (void)count;
  __m128i indices = _mm_loadu_si128((const __m128i *)list);
  struct bit_positions positions = positions_of(
      _mm256_set_m128i(indices ^ low_half((__m256i)byte_constants()->top_bit), indices));
  __m256i bits = _mm256_setzero_si256();
  MBL_UNROLL
  for (int i = 0; i < 6; i++) bits = shift_bits_in(bits, positions, sets[i]);
  _mm_storeu_si128((__m128i *)bytes, _mm_srli_epi16(low_half(bits) | high_half(bits), 2));
}

MBL_INLINE void widen_doubled(uint32_t *words, const uint8_t *list, unsigned count) {
  (void)count;
  __m128i entries = _mm_loadu_si128((const __m128i *)list);
  __m256i *wide = (__m256i *)words;
  _mm256_storeu_si256(wide, _mm256_cvtepu16_epi32(_mm_unpacklo_epi8(entries, entries)));
  _mm256_storeu_si256(wide + 1, _mm256_cvtepu16_epi32(_mm_unpackhi_epi8(entries, entries)));
}

/* The method is that of portable.h. */
MBL_INLINE void replace_in_list(uint8_t *result, const uint8_t *list, unsigned from, unsigned to) {
  __m128i entries = _mm_loadu_si128((const __m128i *)list);
  __m128i after_removed = _mm_cmpeq_epi8(_mm_max_epu8(entries, _mm_set1_epi8((char)from)), entries);
  __m128i rest =
      _mm_blendv_epi8(entries, _mm_alignr_epi8(_mm_set1_epi8(-1), entries, 1), after_removed);
  __m128i at_least = _mm_max_epu8(_mm_slli_si128(rest, 1), _mm_set1_epi8((char)to));
  _mm_storeu_si128((__m128i *)result, _mm_min_epu8(rest, at_least));
}

/* Bit i is set if byte i of the set is not 0. */
MBL_INLINE uint64_t used_bytes(lanes set) {
  return ~(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8((__m256i)set, _mm256_setzero_si256()));
}

/* Each byte that is not 0 takes one store. One loop serves two sets, because the CPU mispredicts
 * the end of each loop. */
MBL_INLINE marbles_move *append_pairs(marbles_move *cursor, const lanes *firsts, lanes *seconds,
                                      size_t count, const struct pair_tables *tables) {
  seconds[count] = (lanes){0};
  for (size_t i = 0; i < count; i += 2) {
    const uint64_t *first_words = (const uint64_t *)(firsts + i);
    const uint8_t *bytes = (const uint8_t *)(seconds + i);
    for (uint64_t used = used_bytes(seconds[i]) | used_bytes(seconds[i + 1]) << 32; used;
         used &= used - 1) {
      size_t index = lowest_bit_index(used), byte = bytes[index];
      cursor = append_moves(cursor, &tables->seconds[byte],
                            tables->base[index] + lowest_bit_index(first_words[index / 8]),
                            count_bits(byte));
    }
  }
  return cursor;
}

#endif
