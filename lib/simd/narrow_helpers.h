/* The helpers of simd/helpers.h that need no more than 128 bits, and so are alike on every path
 * with vectors. Include that file, and not this one. */
#ifndef MBL_NARROW_HELPERS_H
#define MBL_NARROW_HELPERS_H

#include "simd/bytes.h"

MBL_INLINE move_vector picked_moves(const move_vector *candidates, const move_vector *picks) {
  return (move_vector)look_up((byte_vector)*candidates, (byte_vector)*picks);
}

/* Word j of a lane holds byte j of that lane from each of the eight sets. */
struct transposed_sets {
  _Alignas(lanes) uint64_t word[TRANSPOSED_LANES][8];
};

MBL_INLINE size_t byte_across_sets(const struct transposed_sets *sets, size_t lane, size_t bit) {
  return pack_lowest_bits(sets->word[lane][bit / 8] >> bit % 8);
}

struct transposed_lanes {
  _Alignas(lanes) uint8_t byte[64];
};

MBL_INLINE size_t byte_across_lanes(const struct transposed_lanes *sets, size_t item) {
  return sets->byte[item];
}

/* These follow the method of replace_in_list in portable.h. */

MBL_INLINE byte_vector with_entry(byte_vector list, unsigned entry) {
  byte_vector previous = MBL_SHUFFLE((byte_vector){0}, list, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
                                     25, 26, 27, 28, 29, 30);
  return lesser_bytes(list, greater_bytes(previous, bytes_of(entry)));
}

MBL_INLINE void insert_in_list(uint8_t *list, unsigned entry) {
  store_bytes(list, with_entry(load_bytes(list), entry));
}

MBL_INLINE void replace_in_list(uint8_t *result, const uint8_t *list, unsigned from, unsigned to) {
  byte_vector entries = load_bytes(list), none = {0};
  byte_vector next =
      MBL_SHUFFLE(entries, ~none, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
  byte_vector rest = greater_bytes(entries, next & (byte_vector)(entries >= bytes_of(from)));
  store_bytes(result, with_entry(rest, to));
}

/* number = 3 number + digit, in each byte of a vector of any width. Where the digit is 1 or 2, that
 * mask is 255, which is minus 1. */
#define APPEND_DIGIT(number, is_one, is_two) ((number) += 2 * ((number) - (is_two)) - (is_one))

/* Stores sixteen numbers, given their low and their high bytes. */
MBL_INLINE void store_shorts(uint16_t *numbers, byte_vector low, byte_vector high) {
  store_bytes(numbers, interleave_low(low, high));
  store_bytes(numbers + 8, interleave_high(low, high));
}

#endif
