/* Arrays: their length, and copying one to a caller. */
#ifndef MBL_ARRAY_H
#define MBL_ARRAY_H

#include "base/compiler.h"

#include <string.h>

#define MBL_LENGTH(array) (sizeof(array) / sizeof((array)[0]))

static inline size_t copy_out(void *array, size_t capacity, const void *items, size_t count,
                              size_t item_size) {
  if (array) memcpy(array, items, (count < capacity ? count : capacity) * item_size);
  return count;
}

/* Copies as many items as fit into a caller's array, which may be NULL. Like snprintf, it returns
 * the full count. */
#define MBL_COPY_OUT(array, capacity, items, count)                                                \
  copy_out(array, capacity, items, count, sizeof(items)[0])

/* Zeroes up to a few kilobytes. If GCC knew that the size was small, it would take a string
 * instruction, which is slow to start. */
MBL_INLINE void clear_small(void *object, size_t size) {
  MBL_KEEP_IN_REGISTER(size);
  memset(object, 0, size);
}

/* Likewise, where GCC would write out a loop that is slower than libc's. */
MBL_INLINE void copy_small(void *to, const void *from, size_t size) {
  MBL_KEEP_IN_REGISTER(size);
  memcpy(to, from, size);
}

#endif
