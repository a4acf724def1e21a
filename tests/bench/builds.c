#include "bench/builds.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *found(void *handle) {
  if (handle) return handle;
  fprintf(stderr, "%s\n", dlerror());
  exit(EXIT_FAILURE);
}

void *open_build(const char *path) {
  return found(dlopen(path, RTLD_NOW | RTLD_LOCAL));
}

void find_call(void *build, const char *name, void *function) {
  void *symbol = found(dlsym(build, name));
  memcpy(function, &symbol, sizeof symbol);
}
