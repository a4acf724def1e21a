#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>

void *mbl_allocate(size_t size) {
  return malloc(size);
}

void *mbl_allocate_zeroed(size_t count, size_t size) {
  return calloc(count, size);
}

void *mbl_reallocate(void *memory, size_t size) {
  return realloc(memory, size);
}

void mbl_free(void *memory) {
  free(memory);
}

/* Windows lacks C11's aligned_alloc, so this pads the block, and keeps the padding's length in its
 * last byte. */
void *mbl_allocate_aligned(size_t size) {
  unsigned char *block = mbl_allocate_zeroed(1, size + MBL_CACHE_LINE);
  if (!block) return NULL;
  size_t padding = MBL_CACHE_LINE - (uintptr_t)block % MBL_CACHE_LINE;
  block[padding - 1] = (unsigned char)padding;
  return block + padding;
}

void mbl_free_aligned(void *memory) {
  unsigned char *aligned = memory;
  if (aligned) mbl_free(aligned - aligned[-1]);
}
