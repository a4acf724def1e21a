/* All of the library's allocations. They return NULL if memory runs out, and NULL may be freed. */
#ifndef MBL_MEMORY_H
#define MBL_MEMORY_H

#include <stddef.h>

enum { MBL_CACHE_LINE = 64 };

void *mbl_allocate(size_t size);
void *mbl_allocate_zeroed(size_t count, size_t size);
void *mbl_reallocate(void *memory, size_t size); /* a failure leaves `memory` as it was */
void mbl_free(void *memory);

/* Zeroed memory that starts on a cache line, for anything that holds a state or a vector. */
void *mbl_allocate_aligned(size_t size);
void mbl_free_aligned(void *memory);

#endif
