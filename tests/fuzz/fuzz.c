#include "fuzz.h"

#include <stdio.h>

void broken(const char *file, int line, const char *condition) {
  (void)fprintf(stderr, "%s:%d: broken invariant: %s\n", file, line, condition);
  abort();
}

void *allocate(size_t size) {
  if (size == 0) return NULL;
  void *memory = malloc(size);
  REQUIRE(memory);
  return memset(memory, 0xa5, size);
}
