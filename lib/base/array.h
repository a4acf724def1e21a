/* Fills a caller's array: everything is counted, and what fits is stored. */
#ifndef MBL_ARRAY_H
#define MBL_ARRAY_H

#include <string.h>

static inline size_t hand_over(void *array, size_t capacity, const void *items, size_t count,
                               size_t item_size) {
  if (array) memcpy(array, items, (count < capacity ? count : capacity) * item_size);
  return count;
}

#define MBL_HAND_OVER(array, capacity, items, count)                                               \
  hand_over(array, capacity, items, count, sizeof(items)[0])

#endif
