/* The kernels again, for CPUs with AVX-512. The library calls them only where the CPU has it. */
#include "prelude.h"

#ifdef MBL_HAVE_AVX512
#define MBL_COMPILING_AVX512
#define MBL_COMPILING_X86_64_V3

#ifdef __clang__
#include <immintrin.h>
/* Under clang-cl, that leaves out the instructions that no flag has asked for. Order matters. */
/* clang-format off */
#include <smmintrin.h>
#include <avxintrin.h>
#include <avx2intrin.h>
#include <avx512fintrin.h>
#include <avx512bwintrin.h>
#include <avx512cdintrin.h>
#include <avx512vbmiintrin.h>
#include <avx512vbmi2intrin.h>
#include <avx512vnniintrin.h>
/* clang-format on */
#pragma clang attribute push(                                                                      \
    __attribute__((target("avx2,bmi,bmi2,popcnt,avx512f,avx512cd,avx512bw,avx512dq,avx512vl,"      \
                          "avx512vbmi,avx512vbmi2,avx512vnni"))),                                  \
    apply_to = function)
#else
#pragma GCC target("avx2,bmi,bmi2,popcnt,avx512f,avx512cd,avx512bw,avx512dq,avx512vl")
#pragma GCC target("avx512vbmi,avx512vbmi2,avx512vnni")
#endif

#include "simd/unaligned_stack.h"

#include "per_path.h"

#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
