/* The helpers of simd/helpers.h in plain C, for any CPU. Include that file, and not this one. */
#ifndef MBL_PORTABLE_H
#define MBL_PORTABLE_H

#define MBL_ON_THIS_PATH(name) name##_portable

MBL_INLINE bool lanes_overlap(lanes a, lanes b) {
  lanes both = a & b;
  return (both[0] | both[1] | both[2] | both[3]) != 0;
}

MBL_INLINE bool lanes_within(lanes part, lanes whole) {
  return !lanes_overlap(part, ~whole);
}

/* A lane or its negative has the top bit set, unless the lane is 0. */
MBL_INLINE lanes lanes_where_empty(lanes set) {
  return ((set | -set) >> 63) - 1;
}

MBL_INLINE lanes lanes_exchanged(lanes set, int pairing) {
  return (lanes){set[pairing], set[1 ^ pairing], set[2 ^ pairing], set[3 ^ pairing]};
}

/* Bit i of the result is from set i. */
MBL_INLINE size_t bit_of_each_set(const lanes *sets, int count, size_t lane, size_t bit) {
  size_t bits = 0;
  MBL_UNROLL
  for (int i = 0; i < count; i++) bits |= (size_t)has_bit(sets[i][lane], (unsigned)bit) << i;
  return bits;
}

/* Few of a transpose's bytes are asked for, so each is worked out then. */
struct transposed_sets {
  const lanes *sets;
};

MBL_INLINE void transpose_sets(struct transposed_sets *result, const lanes *sets) {
  result->sets = sets;
}

MBL_INLINE size_t byte_across_sets(const struct transposed_sets *sets, size_t lane, size_t bit) {
  return bit_of_each_set(sets->sets, 8, lane, bit);
}

struct transposed_lanes {
  const lanes *sets;
  const struct lane_orders *orders;
};

MBL_INLINE void transpose_lanes(struct transposed_lanes *result, const lanes *sets,
                                const struct lane_orders *orders) {
  *result = (struct transposed_lanes){sets, orders};
}

MBL_INLINE size_t byte_across_lanes(const struct transposed_lanes *sets, size_t item) {
  size_t bits = 0;
  MBL_UNROLL
  for (size_t lane = 0; lane < TRANSPOSED_LANES; lane++)
    bits |= bit_of_each_set(sets->sets, 2, lane, sets->orders->bit[lane][item]) << 2 * lane;
  return bits << ACROSS_LANES_SHIFT;
}

MBL_INLINE void widen_moves(marbles_move *moves, const uint16_t *eight) {
  for (int i = 0; i < MOVE_VECTOR_LENGTH; i++) moves[i] = eight[i];
}

MBL_INLINE marbles_move *append_moves(marbles_move *cursor, const uint8_t *offsets,
                                      marbles_move base, unsigned count) {
  typedef uint8_t eight_bytes __attribute__((vector_size(8)));
  eight_bytes low;
  memcpy(&low, offsets, sizeof low);
  move_vector moves =
      __builtin_convertvector(low + (uint8_t)base, move_vector) | (uint16_t)(base & 0xff00);
  uint16_t eight[MOVE_VECTOR_LENGTH];
  memcpy(eight, &moves, sizeof eight);
  widen_moves(cursor, eight);
  return cursor + count;
}

MBL_INLINE move_vector picked_moves(const move_vector *candidates, const move_vector *picks) {
  move_vector moves = {0};
  MBL_UNROLL
  for (int i = 0; i < MOST_PICKED; i++) moves[i] = (*candidates)[(*picks)[i] >> 9];
  return moves;
}

MBL_INLINE void gather_digits(uint16_t *numbers, const lanes *ones, const lanes *twos,
                              const uint8_t *list, unsigned count) {
  memset(numbers, 0, BIT_LIST_LENGTH * sizeof *numbers);
  for (unsigned i = 0; i < count; i++) {
    /* The digits stay at their bit's place in its byte, so that one shift serves for all. */
    size_t byte = list[i] / 8, bit = list[i] % 8, mask = (size_t)1 << bit;
    size_t number[2] = {0, list[i] / 64 * mask};
    MBL_UNROLL
    for (int set = 0; set < TERNARY_DIGITS; set++) {
      size_t *part = &number[set / DIGITS_IN_BYTE];
      *part = 3 * *part + (byte_of_sets(&ones[set], byte) & mask) +
              2 * (byte_of_sets(&twos[set], byte) & mask);
    }
    numbers[i] = (uint16_t)((number[0] | number[1] << 8) >> bit);
  }
}

MBL_INLINE void widen_doubled(uint32_t *words, const uint8_t *list) {
  for (unsigned i = 0; i < BIT_LIST_LENGTH; i++) words[i] = list[i] * 0x101U;
}

MBL_INLINE void insert_in_list(uint8_t *list, unsigned entry) {
  for (; *list != UINT8_MAX; list++) {
    unsigned greater = *list > entry ? *list : entry;
    *list = (uint8_t)(*list + entry - greater);
    entry = greater;
  }
  *list = (uint8_t)entry;
}

/* Removing takes each later entry from its right. Inserting clamps the new entry between each entry
 * and the one on its left. Neither has a branch, so compilers can vectorise both. */
MBL_INLINE void replace_in_list(uint8_t *result, const uint8_t *list, unsigned from, unsigned to) {
  uint8_t rest[BIT_LIST_LENGTH + 1] = {0};
  for (int i = 0; i < BIT_LIST_LENGTH - 1; i++)
    rest[i + 1] = list[i] < from ? list[i] : list[i + 1];
  rest[BIT_LIST_LENGTH] = UINT8_MAX;
  for (int i = 0; i < BIT_LIST_LENGTH; i++) {
    uint8_t at_least = rest[i] > to ? rest[i] : (uint8_t)to;
    result[i] = rest[i + 1] < at_least ? rest[i + 1] : at_least;
  }
}

MBL_INLINE uint64_t used_bytes(const lanes *two) {
  uint64_t used = 0;
  MBL_UNROLL
  for (int i = 0; i < 2 * LANES; i++) {
    /* Adding 127 to a byte's low seven bits carries into the eighth, unless they are 0. */
    uint64_t word = two[i / LANES][i % LANES], low_bits = 0x7f * MBL_EACH_BYTE;
    used |= pack_lowest_bits((((word & low_bits) + low_bits) | word) >> 7) << 8 * i;
  }
  return used;
}

#endif
