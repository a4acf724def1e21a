/* The helpers of simd/helpers.h for CPUs with vectors of 128 bits, written on simd/bytes.h. Include
 * helpers.h, and not this file.
 *
 * A set is two *halves* here: lanes 0 and 1, and lanes 2 and 3. All these CPUs are little-endian.
 */
#ifndef MBL_SIMD128_H
#define MBL_SIMD128_H

#define MBL_ON_THIS_PATH(name) name##_simd128

enum { HALVES = 2 };

/* Of the ways to split and join a set, these are those that each compiler keeps in vectors. */

MBL_INLINE half_lanes half_of_set(lanes set, int half) {
  union {
    lanes whole;
    half_lanes half[HALVES];
  } parts = {set};
  return parts.half[half];
}

MBL_INLINE lanes set_of_halves(half_lanes low, half_lanes high) {
#ifdef __clang__
  return MBL_SHUFFLE(low, high, 0, 1, 2, 3);
#else
  typedef __uint128_t halves __attribute__((vector_size(32)));
  return (lanes)(halves){(__uint128_t)low, (__uint128_t)high};
#endif
}

MBL_INLINE byte_vector bytes_of_half(lanes set, int half) {
  return (byte_vector)half_of_set(set, half);
}

MBL_INLINE bool lanes_overlap(lanes a, lanes b) {
  lanes both = a & b;
  return any_byte(bytes_of_half(both, 0) | bytes_of_half(both, 1));
}

MBL_INLINE bool lanes_within(lanes part, lanes whole) {
  return !lanes_overlap(part, ~whole);
}

MBL_INLINE lanes lanes_where_empty(lanes set) {
  return set_of_halves((half_lanes)(half_of_set(set, 0) == 0),
                       (half_lanes)(half_of_set(set, 1) == 0));
}

MBL_INLINE lanes lanes_merge(lanes rest, lanes mask, lanes set) {
  return set_of_halves(merge_bits(half_of_set(rest, 0), half_of_set(mask, 0), half_of_set(set, 0)),
                       merge_bits(half_of_set(rest, 1), half_of_set(mask, 1), half_of_set(set, 1)));
}

MBL_INLINE void lanes_store(lanes *memory, lanes set) {
  half_lanes *halves = (half_lanes *)memory;
  halves[0] = half_of_set(set, 0);
  halves[1] = half_of_set(set, 1);
}

MBL_INLINE lanes lanes_load(const lanes *memory) {
  const half_lanes *halves = (const half_lanes *)memory;
  return set_of_halves(halves[0], halves[1]);
}

MBL_INLINE lanes lanes_exchanged(lanes set, int pairing) {
  half_lanes low = half_of_set(set, pairing / 2), high = half_of_set(set, 1 - pairing / 2);
  if (pairing % 2 == 0) return set_of_halves(low, high);
  return set_of_halves(MBL_SHUFFLE(low, low, 1, 0), MBL_SHUFFLE(high, high, 1, 0));
}

MBL_INLINE lanes shifted_halves(lanes set, lanes by, bool up) {
  return set_of_halves(shift_each_lane(half_of_set(set, 0), half_of_set(by, 0), up),
                       shift_each_lane(half_of_set(set, 1), half_of_set(by, 1), up));
}

MBL_INLINE lanes lanes_shifted_up(lanes set, lanes by) {
  return shifted_halves(set, by, true);
}

MBL_INLINE lanes lanes_shifted_down(lanes set, lanes by) {
  return shifted_halves(set, by, false);
}

MBL_INLINE uint64_t used_bytes(const lanes *two) {
  byte_vector four[] = {bytes_of_half(two[0], 0), bytes_of_half(two[0], 1),
                        bytes_of_half(two[1], 0), bytes_of_half(two[1], 1)};
  return nonzero_bytes(four);
}

/* Lists of moves */

MBL_INLINE void widen_moves(marbles_move *moves, const uint16_t *eight) {
  move_vector shorts = (move_vector)load_bytes(eight), none = {0};
  move_vector low = MBL_SHUFFLE(shorts, none, 0, 8, 1, 9, 2, 10, 3, 11),
              high = MBL_SHUFFLE(shorts, none, 4, 12, 5, 13, 6, 14, 7, 15);
  store_bytes(moves, (byte_vector)low);
  store_bytes(moves + 4, (byte_vector)high);
}

MBL_INLINE marbles_move *append_moves(marbles_move *cursor, const uint8_t *offsets,
                                      marbles_move base, unsigned count) {
  int_vector widened[HALVES], bases = (int_vector){0} + base;
  widen_bytes(offsets, widened);
  MBL_UNROLL
  for (size_t half = 0; half < HALVES; half++)
    store_bytes(cursor + 4 * half, (byte_vector)widened[half] + (byte_vector)bases);
  return cursor + count;
}

/* Transposes */

/* Interleaving sets four apart, then two apart and then neighbours leaves them in order. */
MBL_INLINE void transpose_lane(uint64_t *words, const lanes *sets, int lane) {
  byte_vector twos[4], fours[2][2];
  MBL_UNROLL
  for (int i = 0; i < 4; i++) {
    byte_vector first = bytes_of_half(sets[i], lane / 2),
                second = bytes_of_half(sets[i + 4], lane / 2);
    twos[i] = lane % 2 ? interleave_high(first, second) : interleave_low(first, second);
  }
  MBL_UNROLL
  for (int i = 0; i < 2; i++) {
    fours[0][i] = interleave_low(twos[i], twos[i + 2]);
    fours[1][i] = interleave_high(twos[i], twos[i + 2]);
  }
  MBL_UNROLL
  for (size_t i = 0; i < 2; i++) {
    store_bytes(words + 4 * i, interleave_low(fours[i][0], fours[i][1]));
    store_bytes(words + 4 * i + 2, interleave_high(fours[i][0], fours[i][1]));
  }
}

MBL_INLINE void transpose_sets(struct transposed_sets *result, const lanes *sets) {
  MBL_UNROLL
  for (int lane = 0; lane < TRANSPOSED_LANES; lane++)
    transpose_lane(result->word[lane], sets, lane);
  MBL_KEEP_IN_MEMORY(*result);
}

MBL_INLINE void transpose_lanes(struct transposed_lanes *result, const lanes *sets,
                                const struct lane_orders *orders) {
  MBL_KEEP_IN_REGISTER(orders); /* Arm loads two vectors at once only at small offsets */
  MBL_UNROLL
  for (size_t item = 0; item < 64; item += sizeof(byte_vector)) {
    byte_vector bits = {0};
    MBL_UNROLL
    for (int lane = 0; lane < TRANSPOSED_LANES; lane++) {
      byte_vector byte = load_bytes(&orders->byte[lane][item]),
                  mask = load_bytes(&orders->mask[lane][item]);
      bits = shift_bit_in(bits, test_bit(look_up(bytes_of_half(sets[0], lane / 2), byte), mask));
      bits = shift_bit_in(bits, test_bit(look_up(bytes_of_half(sets[1], lane / 2), byte), mask));
    }
    store_bytes(&result->byte[item], bits);
  }
  MBL_KEEP_IN_MEMORY(*result);
}

/* Lists of bits */

/* 255 for each bit of a list that the set has, and 0 for the others. */
MBL_INLINE byte_vector read_bits(byte_vector list, lanes set) {
  const byte_vector powers_of_two = {1, 2, 4, 8, 16, 32, 64, 128};
  return test_bit(look_up_in_two(bytes_of_half(set, 0), bytes_of_half(set, 1), list >> 3),
                  look_up(powers_of_two, list & 7));
}

MBL_INLINE void gather_digits(uint16_t *numbers, const lanes *ones, const lanes *twos,
                              const uint8_t *list, unsigned count) {
  (void)count;
  byte_vector bits = load_bytes(list), number[2] = {{0}, bits >> 6};
  MBL_UNROLL
  for (int i = 0; i < TERNARY_DIGITS; i++)
    APPEND_DIGIT(number[i / DIGITS_IN_BYTE], read_bits(bits, ones[i]), read_bits(bits, twos[i]));
  store_shorts(numbers, number[0], number[1]);
}

MBL_INLINE void widen_doubled(uint32_t *words, const uint8_t *list) {
  byte_vector entries = load_bytes(list), none = {0};
  byte_vector spaced[] = {interleave_low(entries, none), interleave_high(entries, none)};
  MBL_UNROLL
  for (size_t i = 0; i < 2; i++) {
    store_bytes(words + 8 * i, interleave_low(spaced[i], spaced[i]));
    store_bytes(words + 8 * i + 4, interleave_high(spaced[i], spaced[i]));
  }
}

#endif
