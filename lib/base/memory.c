#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>

void *mbl_allocate_aligned(size_t size) {
  unsigned char *block = calloc(1, size + MBL_CACHE_LINE);
  if (!block) return NULL;
  size_t padding = MBL_CACHE_LINE - (uintptr_t)block % MBL_CACHE_LINE;
  block[padding - 1] = (unsigned char)padding;
  return block + padding;
}

void mbl_free_aligned(void *memory) {
  unsigned char *aligned = memory;
  if (aligned) free(aligned - aligned[-1]);
}
