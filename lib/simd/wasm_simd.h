/* The operations of simd/bytes.h in WebAssembly's SIMD. Include that file, and not this one. */
#ifndef MBL_WASM_SIMD_H
#define MBL_WASM_SIMD_H

#include <wasm_simd128.h>

MBL_INLINE byte_vector look_up(byte_vector table, byte_vector indices) {
  return (byte_vector)wasm_i8x16_swizzle((v128_t)table, (v128_t)indices);
}

/* A swizzle gives 0 for an index of 16 or more. */
MBL_INLINE byte_vector look_up_in_two(byte_vector low, byte_vector high, byte_vector indices) {
  return look_up(low, indices) | look_up(high, indices - 16);
}

MBL_INLINE byte_vector shift_bit_in(byte_vector bytes, byte_vector all_or_none) {
  return (byte_vector)wasm_u8x16_avgr((v128_t)bytes, (v128_t)all_or_none);
}

MBL_INLINE byte_vector lesser_bytes(byte_vector a, byte_vector b) {
  return (byte_vector)wasm_u8x16_min((v128_t)a, (v128_t)b);
}

MBL_INLINE byte_vector greater_bytes(byte_vector a, byte_vector b) {
  return (byte_vector)wasm_u8x16_max((v128_t)a, (v128_t)b);
}

MBL_INLINE bool any_byte(byte_vector bytes) {
  return wasm_v128_any_true((v128_t)bytes);
}

MBL_INLINE uint64_t nonzero_bytes(const byte_vector *four) {
  uint64_t zeros = 0;
  MBL_UNROLL
  for (int i = 0; i < 4; i++)
    zeros |= (uint64_t)(unsigned)wasm_i8x16_bitmask((v128_t)(four[i] == 0)) << 16 * i;
  return ~zeros;
}

MBL_INLINE void widen_bytes(const uint8_t *eight, int_vector *two) {
  v128_t shorts = wasm_u16x8_load8x8(eight);
  two[0] = (int_vector)wasm_u32x4_extend_low_u16x8(shorts);
  two[1] = (int_vector)wasm_u32x4_extend_high_u16x8(shorts);
}

#endif
