/* The kernels again, for vectors of 128 bits. The library calls them only where the CPU has those.
 */
#include "prelude.h"

#ifdef MBL_HAVE_SIMD128
#define MBL_COMPILING_SIMD128

#if defined(__x86_64__) && defined(__clang__)
#include <smmintrin.h>
#pragma clang attribute push(__attribute__((target("sse4.2,popcnt"))), apply_to = function)
#elif defined(__x86_64__)
#pragma GCC target("sse4.2,popcnt")
#endif

#include "per_path.h"

#if defined(__x86_64__) && defined(__clang__)
#pragma clang attribute pop
#endif
#endif
