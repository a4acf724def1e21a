/* The operations of simd/bytes.h in AArch64's NEON, and the counts of simd/helpers.h. Include
 * those files, and not this one. */
#ifndef MBL_NEON_H
#define MBL_NEON_H

#include <arm_neon.h>

MBL_INLINE byte_vector look_up(byte_vector table, byte_vector indices) {
  return vqtbl1q_u8(table, indices);
}

MBL_INLINE byte_vector look_up_in_two(byte_vector low, byte_vector high, byte_vector indices) {
  return vqtbl2q_u8((uint8x16x2_t){{low, high}}, indices);
}

MBL_INLINE byte_vector test_bit(byte_vector bytes, byte_vector masks) {
  return vtstq_u8(bytes, masks);
}

MBL_INLINE byte_vector shift_bit_in(byte_vector bytes, byte_vector all_or_none) {
  return vrhaddq_u8(bytes, all_or_none);
}

MBL_INLINE byte_vector lesser_bytes(byte_vector a, byte_vector b) {
  return vminq_u8(a, b);
}

MBL_INLINE byte_vector greater_bytes(byte_vector a, byte_vector b) {
  return vmaxq_u8(a, b);
}

MBL_INLINE bool any_byte(byte_vector bytes) {
  return ((half_lanes)vpmaxq_u8(bytes, bytes))[0] != 0;
}

/* Each byte keeps one bit of its own, and three rounds of adding neighbours pack those. */
MBL_INLINE uint64_t nonzero_bytes(const byte_vector *four) {
  const byte_vector own_bit = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  byte_vector bit[4];
  MBL_UNROLL
  for (int i = 0; i < 4; i++) bit[i] = vtstq_u8(four[i], four[i]) & own_bit;
  byte_vector nibbles = vpaddq_u8(vpaddq_u8(bit[0], bit[1]), vpaddq_u8(bit[2], bit[3]));
  return ((half_lanes)vpaddq_u8(nibbles, nibbles))[0];
}

MBL_INLINE void widen_bytes(const uint8_t *eight, int_vector *two) {
  uint16x8_t shorts = vmovl_u8(vld1_u8(eight));
  two[0] = vmovl_u16(vget_low_u16(shorts));
  two[1] = vmovl_high_u16(shorts);
}

MBL_INLINE half_lanes merge_bits(half_lanes rest, half_lanes mask, half_lanes set) {
  return vbslq_u64(mask, set, rest);
}

MBL_INLINE half_lanes shift_each_lane(half_lanes set, half_lanes by, bool up) {
  return up ? set << by : set >> by;
}

/* AArch64 counts bits only in vectors, so it pays to add them up there too. This has a sum for
 * each byte of a half. */
MBL_INLINE uint8x16_t count_in_half(const lanes *sets, int count, int half) {
  uint8x16_t sums = {0};
  MBL_UNROLL
  for (int i = 0; i < count; i++)
    sums += vcntq_u8((byte_vector)(half_lanes){sets[i][2 * half], sets[i][2 * half + 1]});
  return sums;
}

MBL_INLINE void lanes_count_each(lanes *sets, int count, size_t *counts) {
  uint32x4_t sums = vpaddlq_u16(
      vpaddlq_u8(vpaddq_u8(count_in_half(sets, count, 0), count_in_half(sets, count, 1))));
  MBL_UNROLL
  for (int lane = 0; lane < LANES; lane++) counts[lane] = sums[lane];
}

MBL_INLINE size_t lanes_count_all(lanes *sets, int count, int used) {
  (void)used;
  return vaddlvq_u8(count_in_half(sets, count, 0) + count_in_half(sets, count, 1));
}

#endif
