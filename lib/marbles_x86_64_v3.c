/* The kernels again, for CPUs with AVX2. The library calls them only where the CPU has it. */
#include "prelude.h"

#ifdef MBL_HAVE_X86_64_V3
#define MBL_COMPILING_X86_64_V3

#ifdef __clang__
#include <immintrin.h>
/* Under clang-cl, that leaves out the instructions that no flag has asked for. Order matters. */
/* clang-format off */
#include <smmintrin.h>
#include <avxintrin.h>
#include <avx2intrin.h>
/* clang-format on */
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

#include "simd/unaligned_stack.h"

#include "per_path.h"

#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
