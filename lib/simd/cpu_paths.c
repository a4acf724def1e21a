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

#if defined(__x86_64__)
#include <cpuid.h>

/* Read directly, since __builtin_cpu_supports would need the compiler's own library. */
struct cpu_features {
  unsigned basic;                  /* CPUID's leaf 1, ECX */
  unsigned extended_b, extended_c; /* its leaf 7, EBX and ECX */
  unsigned saved_registers;        /* XGETBV: those that the system keeps for each thread */
};

static bool has_features(unsigned features, unsigned wanted) {
  return (features & wanted) == wanted;
}

static struct cpu_features ask_cpu(void) {
  struct cpu_features cpu = {0};
  unsigned a, b, d;
  __cpuid(1, a, b, cpu.basic, d);
  /* XSAVE is described in leaf 13, so a CPU that has it also has leaf 7. */
  if (!has_features(cpu.basic, bit_AVX | bit_OSXSAVE)) return cpu;
  __cpuid_count(7, 0, a, cpu.extended_b, cpu.extended_c, d);
  __asm__ volatile("xgetbv" : "=a"(cpu.saved_registers), "=d"(d) : "c"(0));
  return cpu;
}

MBL_MAY_BE_UNUSED static bool cpu_has_simd128(struct cpu_features cpu) {
  return has_features(cpu.basic, bit_POPCNT | bit_SSSE3 | bit_SSE4_1 | bit_SSE4_2);
}

MBL_MAY_BE_UNUSED static bool cpu_has_x86_64_v3(struct cpu_features cpu) {
  enum { AVX_REGISTERS = 6 };
  return cpu_has_simd128(cpu) && has_features(cpu.saved_registers, AVX_REGISTERS) &&
         has_features(cpu.extended_b, bit_AVX2 | bit_BMI | bit_BMI2);
}

/* The first CPUs with AVX-512 lack VBMI2, and slow their clocks for wide vectors. */
MBL_MAY_BE_UNUSED static bool cpu_has_avx512(struct cpu_features cpu) {
  enum { AVX512_REGISTERS = 0xe0 };
  return cpu_has_x86_64_v3(cpu) && has_features(cpu.saved_registers, AVX512_REGISTERS) &&
         has_features(cpu.extended_b,
                      bit_AVX512F | bit_AVX512CD | bit_AVX512BW | bit_AVX512DQ | bit_AVX512VL) &&
         has_features(cpu.extended_c, bit_AVX512VBMI | bit_AVX512VBMI2 | bit_AVX512VNNI);
}
#else
/* Every AArch64 CPU has NEON, and a WebAssembly engine without SIMD refuses the whole module. */
struct cpu_features {
  bool simd128;
};

static struct cpu_features ask_cpu(void) {
  return (struct cpu_features){true};
}

MBL_MAY_BE_UNUSED static bool cpu_has_simd128(struct cpu_features cpu) {
  return cpu.simd128;
}
#endif

#define NAME(context, id, name, runs) name,
#define RUNS(context, id, name, runs) (runs),

enum mbl_cpu_path mbl_fastest_cpu_path(void) {
  MBL_MAY_BE_UNUSED const struct cpu_features cpu = ask_cpu();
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
