#include "simd/cpu_paths.h"

#include <stdbool.h>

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
