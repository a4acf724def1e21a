/* The table of CPU paths. A path is a set of instructions that kernels are compiled for. */
#ifndef MBL_CPU_PATHS_H
#define MBL_CPU_PATHS_H

/* A row has the path's identifier, its public name, and whether the running `cpu` has its
 * instructions. The build defines MBL_HAVE_... for each path that it compiles. */
#ifdef MBL_WITHOUT_PORTABLE /* for a build in which the next path always runs */
#define MBL_PORTABLE_ROW(ROW, context)
#else
#define MBL_PORTABLE_ROW(ROW, context) ROW(context, portable, "portable", true)
#endif

#ifdef MBL_HAVE_SIMD128
#define MBL_SIMD128_ROW(ROW, context) ROW(context, simd128, SIMD128_NAME, cpu_has_simd128(cpu))
#else
#define MBL_SIMD128_ROW(ROW, context)
#endif

#ifdef MBL_HAVE_X86_64_V3
#define MBL_X86_64_V3_ROW(ROW, context) ROW(context, x86_64_v3, "x86-64-v3", cpu_has_x86_64_v3(cpu))
#else
#define MBL_X86_64_V3_ROW(ROW, context)
#endif

#ifdef MBL_HAVE_AVX512
#define MBL_AVX512_ROW(ROW, context) ROW(context, avx512, "avx512", cpu_has_avx512(cpu))
#else
#define MBL_AVX512_ROW(ROW, context)
#endif

/* The rows, slowest first. A CPU that runs one path must run all those before it. */
#define MBL_EACH_CPU_PATH(ROW, context)                                                            \
  MBL_PORTABLE_ROW(ROW, context)                                                                   \
  MBL_SIMD128_ROW(ROW, context) MBL_X86_64_V3_ROW(ROW, context) MBL_AVX512_ROW(ROW, context)

#define MBL_PATH_INDEX(context, id, name, runs) mbl_path_##id,
enum mbl_cpu_path { MBL_EACH_CPU_PATH(MBL_PATH_INDEX, ) MBL_CPU_PATHS, MBL_PORTABLE = 0 };

/* For a constant that a source file defines once for each path, as MBL_ON_THIS_PATH(name): the
 * first declares them all, and the second fills an array of MBL_CPU_PATHS pointers to them. */
#define MBL_DECLARE_ON_EACH_PATH(type, name) MBL_EACH_CPU_PATH(MBL_DECLARATION, type name)
#define MBL_ON_EACH_PATH(name) MBL_EACH_CPU_PATH(MBL_ADDRESS, name)

/* NOLINTBEGIN(bugprone-macro-parentheses): these are parts of declarations and initialisers. */
#define MBL_DECLARATION(declarator, id, name, runs) extern const declarator##_##id;
#define MBL_ADDRESS(constant, id, name, runs) &constant##_##id,
/* NOLINTEND(bugprone-macro-parentheses) */

/* The last path that this build has and this CPU runs. */
enum mbl_cpu_path mbl_fastest_cpu_path(void);

const char *mbl_cpu_path_name(enum mbl_cpu_path path);

#endif
