/* All of the library's allocations. They return NULL if memory runs out, and NULL may be freed.
 *
 * A block remembers where it came from, so freeing it takes no allocator. */
#ifndef MBL_MEMORY_H
#define MBL_MEMORY_H

#include <marbles/context.h>

enum { MBL_CACHE_LINE = 64 };

/* A caller's functions. All zeros stand for libc's. */
struct mbl_allocator {
  marbles_allocate_function allocate;
  marbles_deallocate_function deallocate;
  void *user;
};

void *mbl_allocate(struct mbl_allocator allocator, size_t size);
void *mbl_allocate_zeroed(struct mbl_allocator allocator, size_t size);
void mbl_free(void *memory);

/* Returns `memory`, which may be NULL, if it has that size. Otherwise moves it to a block that has,
 * and that is at least twice as large. A failure leaves it as it was. */
void *mbl_make_room(struct mbl_allocator allocator, void *memory, size_t size);

/* Zeroed memory that starts on a cache line, for anything that holds a state or a vector. */
void *mbl_allocate_aligned(struct mbl_allocator allocator, size_t size);
void mbl_free_aligned(void *memory);

#endif
