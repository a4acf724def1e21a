/* Stands in for what Meson would tell the compiler. */
#if !defined(__GNUC__) && !defined(__clang__)
#error "libmarbles needs gcc or clang. With Visual Studio, use clang-cl, or link the DLL."
#endif

#ifndef MARBLES_BUILDING_HIDDEN
#define MARBLES_BUILDING
#endif
#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L /* for the monotonic clock */
#endif

/* A shared library that is made of these files exports only the public calls. libc's are declared
 * first, or they would be taken for hidden ones too. */
#include <stdlib.h>
#include <string.h>
#include <time.h>
#if !defined(_WIN32) && !defined(__CYGWIN__)
#pragma GCC visibility push(hidden)
#endif
#include "marbles/marbles.h"

#if defined(__x86_64__) || (defined(__AARCH64EL__) && defined(__ARM_NEON)) ||                      \
    defined(__wasm_simd128__)
#define MBL_HAVE_SIMD128
#endif
#if defined(__x86_64__)
#define MBL_HAVE_X86_64_V3
#endif
#if defined(__x86_64__) && (defined(__clang__) ? __clang_major__ >= 11 : __GNUC__ >= 8)
#define MBL_HAVE_AVX512
#endif

/* Vectors are passed by value only to inline functions, so their calling convention is moot. */
#pragma GCC diagnostic ignored "-Wpsabi"

/* scripts/amalgamate pastes headers in, and no file uses all that they define. */
#pragma GCC diagnostic ignored "-Wunused-function"
