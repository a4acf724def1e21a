/* Zeroed memory that starts on a cache line. C11's aligned_alloc is missing on Windows. */
#ifndef MBL_MEMORY_H
#define MBL_MEMORY_H

#include <stddef.h>

enum { MBL_CACHE_LINE = 64 };

void *mbl_allocate_aligned(size_t size);
void mbl_free_aligned(void *memory);

#endif
