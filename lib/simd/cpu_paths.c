#include "simd/cpu_paths.h"

#include "base/compiler.h"

#include <stdbool.h>

#if defined(__x86_64__)
#define SIMD128_NAME "x86-64-v2"
#elif defined(__aarch64__)
#define SIMD128_NAME "neon"
#else
#define SIMD128_NAME "wasm-simd"
#endif

#if defined(__x86_64__) && defined(_MSC_VER)
#include <cpuid.h>

/* clang-cl does not link the library that __builtin_cpu_supports needs. */
static bool has_basic_features(unsigned wanted) {
  unsigned a, b, c, d;
  return __get_cpuid(1, &a, &b, &c, &d) && (c & wanted) == wanted;
}

MBL_MAY_BE_UNUSED static bool cpu_has_simd128(void) {
  return has_basic_features(bit_POPCNT | bit_SSSE3 | bit_SSE4_1 | bit_SSE4_2);
}

/* `registers` are those that the system must save, as XGETBV's bits. */
static bool has_extended_features(unsigned registers, unsigned in_b, unsigned in_c) {
  unsigned a, b, c, d;
  if (!has_basic_features(bit_POPCNT | bit_AVX | bit_OSXSAVE)) return false;
  __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
  return (a & registers) == registers && __get_cpuid_count(7, 0, &a, &b, &c, &d) &&
         (b & in_b) == in_b && (c & in_c) == in_c;
}

MBL_MAY_BE_UNUSED static bool cpu_has_x86_64_v3(void) {
  enum { AVX_REGISTERS = 6 };
  return has_extended_features(AVX_REGISTERS, bit_AVX2 | bit_BMI | bit_BMI2, 0);
}

MBL_MAY_BE_UNUSED static bool cpu_has_avx512(void) {
  enum { AVX512_REGISTERS = 0xe0 };
  return cpu_has_x86_64_v3() &&
         has_extended_features(AVX512_REGISTERS,
                               bit_AVX512F | bit_AVX512CD | bit_AVX512BW | bit_AVX512DQ |
                                   bit_AVX512VL,
                               bit_AVX512VBMI | bit_AVX512VBMI2 | bit_AVX512VNNI);
}
#elif defined(__x86_64__)
MBL_MAY_BE_UNUSED static bool cpu_has_simd128(void) {
  /* A caller's static constructor may run before the one in which the compiler examines the CPU. */
  __builtin_cpu_init();
  return __builtin_cpu_supports("ssse3") && __builtin_cpu_supports("sse4.1") &&
         __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt");
}

MBL_MAY_BE_UNUSED static bool cpu_has_x86_64_v3(void) {
  return cpu_has_simd128() && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2");
}

/* The first CPUs with AVX-512 lack VBMI2, and slow their clocks for wide vectors. */
MBL_MAY_BE_UNUSED static bool cpu_has_avx512(void) {
  return cpu_has_x86_64_v3() && __builtin_cpu_supports("avx512f") &&
         __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512bw") &&
         __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
         __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2") &&
         __builtin_cpu_supports("avx512vnni");
}
#else
/* Every AArch64 CPU has NEON, and a WebAssembly engine without SIMD refuses the whole module. */
MBL_MAY_BE_UNUSED static bool cpu_has_simd128(void) {
  return true;
}
#endif

#define NAME(context, id, name, runs) name,
#define RUNS(context, id, name, runs) (runs),

enum mbl_cpu_path mbl_fastest_cpu_path(void) {
  const bool runs[MBL_CPU_PATHS] = {MBL_EACH_CPU_PATH(RUNS, )};
  enum mbl_cpu_path fastest = MBL_PORTABLE;
  for (enum mbl_cpu_path path = MBL_PORTABLE; path < MBL_CPU_PATHS; path++)
    if (runs[path]) fastest = path;
  return fastest;
}

const char *mbl_cpu_path_name(enum mbl_cpu_path path) {
  static const char *const names[MBL_CPU_PATHS] = {MBL_EACH_CPU_PATH(NAME, )};
  return names[path];
}
