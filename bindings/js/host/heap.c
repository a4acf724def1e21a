/* Where malloc gets its memory. Each time that a WebAssembly memory grows, JavaScript's collector
 * may go through all of its objects. libc's sbrk grows it 64 KiB at a time, which makes a program
 * with many live games quadratic. This one grows it by half. */
#include <stddef.h>
#include <stdint.h>

enum { PAGE_BYTES = 1 << 16 };

void *sbrk(intptr_t increment);

/* NOLINTBEGIN(performance-no-int-to-ptr): addresses in WebAssembly are offsets from 0. */
void *sbrk(intptr_t increment) {
  static size_t heap_end;
  size_t pages = __builtin_wasm_memory_size(0);
  if (!heap_end) heap_end = pages * PAGE_BYTES;
  if (increment < 0) return (void *)-1;

  size_t start = heap_end, end = start + (size_t)increment;
  if (end > pages * PAGE_BYTES) {
    size_t needed = (end - 1) / PAGE_BYTES + 1 - pages;
    /* Near the limit, it takes what spare room there is. */
    for (size_t spare = pages / 2; __builtin_wasm_memory_grow(0, needed + spare) == SIZE_MAX;
         spare /= 2)
      if (!spare) return (void *)-1;
  }
  heap_end = end;
  return (void *)start;
}
/* NOLINTEND(performance-no-int-to-ptr) */
