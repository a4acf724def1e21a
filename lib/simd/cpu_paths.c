#include "simd/cpu_paths.h"

#include <stdbool.h>

#if defined(MBL_HAVE_X86_64_V3) && defined(_MSC_VER)
#include <cpuid.h>

/* clang-cl does not link the library that __builtin_cpu_supports needs. */
static bool cpu_has_x86_64_v3(void) {
  enum { BASIC = bit_POPCNT | bit_AVX | bit_OSXSAVE, EXTENDED = bit_AVX2 | bit_BMI | bit_BMI2 };
  enum { SYSTEM_SAVES_VECTORS = 6 };
  unsigned a, b, c, d;
  if (!__get_cpuid(1, &a, &b, &c, &d) || (c & BASIC) != BASIC) return false;
  __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
  return (a & SYSTEM_SAVES_VECTORS) == SYSTEM_SAVES_VECTORS &&
         __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & EXTENDED) == EXTENDED;
}
#elif defined(MBL_HAVE_X86_64_V3)
static bool cpu_has_x86_64_v3(void) {
  /* A caller's static constructor may run before the one in which the compiler examines the CPU. */
  __builtin_cpu_init();
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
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
