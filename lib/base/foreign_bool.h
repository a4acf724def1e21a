/* A C bool is one byte, but by default JNA and .NET take it for an integer of four. These make the
 * public calls right under either reading, and leave their C types as they are. */
#ifndef MBL_FOREIGN_BOOL_H
#define MBL_FOREIGN_BOOL_H

#include "base/compiler.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* For a function's only `return`. It puts 0 or 1 in the whole register that holds the result, of
 * which x86 would otherwise set just the low byte. */
MBL_INLINE bool mbl_wide_result(bool value) {
  uintptr_t word = value;
#if defined(__x86_64__) || defined(__i386__)
  __asm__ volatile("" : "+a"(word));
#else
  MBL_KEEP_IN_REGISTER(word);
#endif
  MBL_ASSUME(word <= 1);
  return word;
}

/* JNA may pass true as -1, and compilers count on a bool being 0 or 1. */
MBL_INLINE bool mbl_wide_argument(const bool *argument) {
  unsigned char byte;
  memcpy(&byte, argument, sizeof byte);
  unsigned word = byte;
  MBL_KEEP_IN_REGISTER(word);
  return word != 0;
}

#endif
