/* The helpers of simd/helpers.h in AVX2. Include that file, and not this one.
 *
 * None uses PDEP or PEXT, which are very slow on AMD's Zen 1 and 2. Most AVX2 instructions treat a
 * register as two halves of 128 bits, or two lanes each. */
#ifndef MBL_X86_64_V3_H
#define MBL_X86_64_V3_H

#include <immintrin.h>

#ifdef MBL_COMPILING_AVX512
#define MBL_ON_THIS_PATH(name) name##_avx512
#else
#define MBL_ON_THIS_PATH(name) name##_x86_64_v3
#endif

typedef uint8_t wide_bytes __attribute__((vector_size(32)));

MBL_INLINE bool lanes_overlap(lanes a, lanes b) {
  return !_mm256_testz_si256((__m256i)a, (__m256i)b);
}

MBL_INLINE bool lanes_within(lanes part, lanes whole) {
  return _mm256_testc_si256((__m256i)whole, (__m256i)part);
}

MBL_INLINE lanes lanes_where_empty(lanes set) {
  return (lanes)(set == 0);
}

MBL_INLINE lanes lanes_exchanged(lanes set, int pairing) {
  return pairing == 1   ? MBL_SHUFFLE(set, set, 1, 0, 3, 2)
         : pairing == 2 ? MBL_SHUFFLE(set, set, 2, 3, 0, 1)
                        : MBL_SHUFFLE(set, set, 3, 2, 1, 0);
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

/* Where 32 bits lie, sixteen in each half of a set: in which byte of the half, and at which bit. */
struct bit_positions {
  __m256i byte, mask;
};

/* 255 for each of those bits that is set, and 0 for the others. */
MBL_INLINE wide_bytes read_bits(struct bit_positions positions, lanes set) {
  __m256i read = _mm256_shuffle_epi8((__m256i)set, positions.byte) & positions.mask;
  return (wide_bytes)_mm256_cmpeq_epi8(read, positions.mask);
}

/* Shifts each into the top of its byte of `so_far`, as shift_bit_in does. */
MBL_INLINE __m256i shift_bits_in(__m256i so_far, struct bit_positions positions, lanes set) {
  return _mm256_avg_epu8(so_far, (__m256i)read_bits(positions, set));
}

/* The half that has a lane, twice. */
MBL_INLINE lanes broadcast_half(lanes set, int lane) {
  return lane < 2 ? MBL_SHUFFLE(set, set, 0, 1, 0, 1) : MBL_SHUFFLE(set, set, 2, 3, 2, 3);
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
      bytes = shift_bits_in(bytes, positions, broadcast_half(sets[0], lane));
      bytes = shift_bits_in(bytes, positions, broadcast_half(sets[1], lane));
    }
    ((__m256i *)result->byte)[half] = bytes;
  }
  MBL_KEEP_IN_MEMORY(*result);
}

MBL_INLINE void widen_moves(marbles_move *moves, const uint16_t *eight) {
  _mm256_storeu_si256((__m256i *)moves, _mm256_cvtepu16_epi32((__m128i)load_bytes(eight)));
}

MBL_INLINE marbles_move *append_moves(marbles_move *cursor, const uint8_t *offsets,
                                      marbles_move base, unsigned count) {
  __m256i widened = _mm256_cvtepu8_epi32(_mm_loadl_epi64((const __m128i *)offsets));
  _mm256_storeu_si256((__m256i *)cursor, _mm256_add_epi8(widened, _mm256_set1_epi32((int)base)));
  return cursor + count;
}

struct byte_constants {
  lanes powers_of_two, seven, thirty_one;
  lanes to_own_half;   /* see positions_of */
  lanes lane_of_byte;  /* each byte of a set, filled with its lane's number */
  wide_bytes doubling; /* picks the bytes 0 0 - -  1 1 - -  and so on to 7, where - is 0 */
};

/* GCC 12 builds a constant that it can see in three instructions. Hidden, each is one load. */
MBL_INLINE const struct byte_constants *byte_constants(void) {
#define EVERY(word)                                                                                \
  { word, word, word, word }
#define TWICE(index) index, index, 0x80, 0x80
  static const struct byte_constants constants = {
      EVERY(0x8040201008040201),
      EVERY(7 * MBL_EACH_BYTE),
      EVERY(31 * MBL_EACH_BYTE),
      {112 * MBL_EACH_BYTE, 112 * MBL_EACH_BYTE, 240 * MBL_EACH_BYTE, 240 * MBL_EACH_BYTE},
      {0, MBL_EACH_BYTE, 2 * MBL_EACH_BYTE, 3 * MBL_EACH_BYTE},
      {TWICE(0), TWICE(1), TWICE(2), TWICE(3), TWICE(4), TWICE(5), TWICE(6), TWICE(7)},
  };
#undef EVERY
#undef TWICE
  const struct byte_constants *hidden = &constants;
  __asm__("" : "+r"(hidden));
  return hidden;
}

/* Each half finds the bits of a list that it holds. It reads the others as clear, since the sum
 * sets their top bit, as in look_up_in_two. */
MBL_INLINE struct bit_positions positions_of(const uint8_t *list) {
  const struct byte_constants *constant = byte_constants();
  __m256i bits = _mm256_broadcastsi128_si256((__m128i)load_bytes(list)),
          byte = _mm256_srli_epi16(bits, 3) & (__m256i)constant->thirty_one;
  return (struct bit_positions){
      _mm256_add_epi8(byte, (__m256i)constant->to_own_half),
      _mm256_shuffle_epi8((__m256i)constant->powers_of_two, bits & (__m256i)constant->seven)};
}

MBL_INLINE byte_vector sum_of_halves(wide_bytes both) {
  return (byte_vector)low_half((__m256i)both) + (byte_vector)high_half((__m256i)both);
}

MBL_INLINE void gather_digits(uint16_t *numbers, const lanes *ones, const lanes *twos,
                              const uint8_t *list, unsigned count) {
  (void)count;
  struct bit_positions positions = positions_of(list);
  wide_bytes number[2] = {
      {0},
      (wide_bytes)_mm256_shuffle_epi8((__m256i)byte_constants()->lane_of_byte, positions.byte)};
  MBL_UNROLL
  for (int i = 0; i < TERNARY_DIGITS; i++)
    APPEND_DIGIT(number[i / DIGITS_IN_BYTE], read_bits(positions, ones[i]),
                 read_bits(positions, twos[i]));
  store_shorts(numbers, sum_of_halves(number[0]), sum_of_halves(number[1]));
}

MBL_INLINE void widen_doubled(uint32_t *words, const uint8_t *list) {
  MBL_UNROLL
  for (size_t i = 0; i < 2; i++) {
    __m256i eight = _mm256_broadcastq_epi64(_mm_loadl_epi64((const __m128i *)(list + 8 * i)));
    _mm256_storeu_si256((__m256i *)words + i,
                        _mm256_shuffle_epi8(eight, (__m256i)byte_constants()->doubling));
  }
}

MBL_INLINE uint64_t unused_bytes(lanes set) {
  return (uint32_t)_mm256_movemask_epi8((__m256i)((wide_bytes)set == 0));
}

MBL_INLINE uint64_t used_bytes(const lanes *two) {
  return ~(unused_bytes(two[0]) | unused_bytes(two[1]) << 32);
}

#endif
