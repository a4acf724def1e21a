/* A matrix times a vector, both of 16-bit numbers. The vector and each row are aligned to 16 bytes,
 * and have a multiple of 8 columns. */
#ifndef MBL_MATRIX_H
#define MBL_MATRIX_H

#include "base/compiler.h"

#include <stddef.h>
#include <stdint.h>

/* Compilers find the CPU's instruction for a dot product by themselves, except in WebAssembly. */
#ifdef __wasm_simd128__
#include <wasm_simd128.h>

MBL_INLINE void multiply_matrix(int32_t *result, const void *matrix, size_t rows,
                                const int16_t *vector, size_t columns) {
  const int16_t *weights = matrix;
#pragma clang loop unroll(disable) /* unrolled, it takes twice as long in V8 */
  for (size_t row = 0; row < rows; row++) {
    v128_t sums = wasm_i32x4_splat(0);
    for (size_t i = 0; i < columns; i += 8, weights += 8)
      sums = wasm_i32x4_add(
          sums, wasm_i32x4_dot_i16x8(wasm_v128_load(vector + i), wasm_v128_load(weights)));
    sums = wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 2, 3, 0, 1));
    result[row] = wasm_i32x4_extract_lane(sums, 0) + wasm_i32x4_extract_lane(sums, 1);
  }
}
#else
MBL_INLINE void multiply_matrix(int32_t *result, const void *matrix, size_t rows,
                                const int16_t *vector, size_t columns) {
  const int16_t *weights = __builtin_assume_aligned(matrix, 16);
  MBL_UNROLL
  for (size_t row = 0; row < rows; row++) {
    int32_t sum = 0;
    for (size_t i = 0; i < columns; i++) sum += vector[i] * weights[row * columns + i];
    result[row] = sum;
  }
}
#endif

#endif
