#include "simd/cpu_paths.h"

enum mbl_cpu_path mbl_fastest_cpu_path(void) {
#ifdef MBL_HAVE_X86_64_V3
  /* A caller's static constructor may run before the compiler's own. */
  __builtin_cpu_init();
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt"))
    return MBL_X86_64_V3;
#endif
  return MBL_PORTABLE;
}
