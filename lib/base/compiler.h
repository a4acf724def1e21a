/* Attributes and hints that GCC and Clang share. */
#ifndef MBL_COMPILER_H
#define MBL_COMPILER_H

/* For the small parts of a kernel, whose constant arguments must fold away. */
#define MBL_INLINE static inline __attribute__((always_inline))

/* Keeps a rare case out of its caller, so that the usual case saves fewer registers. */
#define MBL_NOINLINE static __attribute__((noinline))

/* For what only some builds use. */
#define MBL_MAY_BE_UNUSED __attribute__((unused))

#define MBL_ASSUME(condition) ((condition) ? (void)0 : __builtin_unreachable())
#define MBL_UNLIKELY(condition) __builtin_expect((condition) != 0, 0)

/* For a loop whose count is a constant once its function is inlined. Given a number, Clang would
 * unroll it before that, and keep a test in each copy. */
#ifdef __clang__
#pragma clang diagnostic ignored "-Wpass-failed" /* as when it optimises for size */
#if __has_feature(address_sanitizer) || __has_feature(undefined_behavior_sanitizer) ||             \
    __has_feature(thread_sanitizer)
#define MBL_UNROLL /* with their checks in every copy, a kernel would take minutes to compile */
#else
#define MBL_UNROLL _Pragma("clang loop unroll(full)")
#endif
#else
#define MBL_UNROLL _Pragma("GCC unroll 16")
#endif

/* For a loop whose count varies. */
#define MBL_UNROLL_PARTLY _Pragma("GCC unroll 16")

/* For a loop in which no step reads what another has written, so that it may be vectorised. */
#ifdef __clang__
#define MBL_NO_OVERLAP _Pragma("clang loop vectorize(assume_safety)")
#else
#define MBL_NO_OVERLAP _Pragma("GCC ivdep")
#endif

/* Loading part of a vector from memory is cheaper than extracting it from a register, but compilers
 * choose the second unless they think that the memory may have changed. */
#ifdef __wasm__ /* there, the engine chooses better */
#define MBL_KEEP_IN_MEMORY(object) ((void)0)
#else
#define MBL_KEEP_IN_MEMORY(object) __asm__("" : "+m"(object))
#endif

/* Hides where a word came from, so that the compiler works it out here, and only once. */
#define MBL_KEEP_IN_REGISTER(word) __asm__ volatile("" : "+r"(word))

/* A vector of the elements at these indices in two vectors of unsigned numbers, end to end. */
#ifdef __clang__
#define MBL_SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define MBL_SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (__typeof__(a)){__VA_ARGS__})
#endif

#define MBL_PRINTF(format_index, first_index)                                                      \
  __attribute__((format(printf, format_index, first_index)))

#endif
