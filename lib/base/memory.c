#include "base/memory.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

/* Stands directly before the memory that is handed out. */
struct block_header {
  alignas(8) marbles_deallocate_function deallocate;
  void *user;
  size_t size; /* with this header */
};

static void *allocate_block(struct mbl_allocator allocator, size_t size, bool zeroed) {
  struct block_header *header;
  if (size > SIZE_MAX / 2) return NULL;
  size += sizeof *header;
  if (allocator.allocate) {
    header = allocator.allocate(allocator.user, size);
    if (header && zeroed) memset(header, 0, size);
  } else {
    /* Unlike memset, calloc leaves the pages of a large table untouched until they are used. */
    header = zeroed ? calloc(1, size) : malloc(size);
  }
  if (!header) return NULL;
  *header = (struct block_header){allocator.deallocate, allocator.user, size};
  return header + 1;
}

static struct block_header *block_header_of(void *memory) {
  return (struct block_header *)memory - 1;
}

void *mbl_allocate(struct mbl_allocator allocator, size_t size) {
  return allocate_block(allocator, size, false);
}

void *mbl_allocate_zeroed(struct mbl_allocator allocator, size_t size) {
  return allocate_block(allocator, size, true);
}

void mbl_free(void *memory) {
  if (!memory) return;
  struct block_header *header = block_header_of(memory);
  if (header->deallocate)
    header->deallocate(header->user, header, header->size);
  else
    free(header);
}

void *mbl_make_room(struct mbl_allocator allocator, void *memory, size_t size) {
  if (!memory) return mbl_allocate(allocator, size);
  size_t old_size = block_header_of(memory)->size - sizeof(struct block_header);
  if (size <= old_size) return memory;
  void *grown = mbl_allocate(allocator, size > 2 * old_size ? size : 2 * old_size);
  if (!grown) return NULL;
  memcpy(grown, memory, old_size);
  mbl_free(memory);
  return grown;
}

/* Allocators need not align so far, so this pads the block, and keeps the padding's length in its
 * last byte. */
void *mbl_allocate_aligned(struct mbl_allocator allocator, size_t size) {
  unsigned char *block = mbl_allocate_zeroed(allocator, size + MBL_CACHE_LINE);
  if (!block) return NULL;
  size_t padding = MBL_CACHE_LINE - (uintptr_t)block % MBL_CACHE_LINE;
  block[padding - 1] = (unsigned char)padding;
  return block + padding;
}

void mbl_free_aligned(void *memory) {
  unsigned char *aligned = memory;
  if (aligned) mbl_free(aligned - aligned[-1]);
}
