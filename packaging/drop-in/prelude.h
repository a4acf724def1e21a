/* Stands in for what Meson would tell the compiler. */
#include "marbles/marbles.h"

#if !defined(__GNUC__) && !defined(__clang__)
#error "libmarbles needs gcc or clang. With Visual Studio, use clang-cl, or link the DLL."
#endif

#if defined(__x86_64__)
#define MBL_HAVE_X86_64_V3
#endif

/* Vectors are passed by value only to inline functions, so their calling convention is moot. */
#pragma GCC diagnostic ignored "-Wpsabi"

/* Headers are pasted in below, and no file uses all that they define. */
#pragma GCC diagnostic ignored "-Wunused-function"
