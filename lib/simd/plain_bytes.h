/* The operations of simd/bytes.h for which only NEON has an instruction. Include that file, and not
 * this one. */
#ifndef MBL_PLAIN_BYTES_H
#define MBL_PLAIN_BYTES_H

MBL_INLINE byte_vector test_bit(byte_vector bytes, byte_vector masks) {
  return (byte_vector)((bytes & masks) == masks);
}

MBL_INLINE half_lanes merge_bits(half_lanes rest, half_lanes mask, half_lanes set) {
  return rest | (mask & set);
}

/* These CPUs shift both lanes alike, so each lane comes from a shift of its own. */
MBL_INLINE half_lanes shift_each_lane(half_lanes set, half_lanes by, bool up) {
  half_lanes first = up ? set << by[0] : set >> by[0], second = up ? set << by[1] : set >> by[1];
  return by[0] == by[1] ? first : MBL_SHUFFLE(first, second, 0, 3);
}

#endif
