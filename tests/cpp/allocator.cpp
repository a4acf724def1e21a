#include "allocator.hpp"

#include <cstdlib>
#include <new>

Allocations allocations;

template <class Allocate> static void *counted(Allocate allocate) {
  if (++allocations.asked == allocations.to_refuse) return nullptr;
  allocations.live++;
  return allocate();
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap asks for these names.
extern "C" {
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void __real_free(void *block);

void *__wrap_malloc(size_t size) {
  return counted([=] { return __real_malloc(size); });
}

void *__wrap_calloc(size_t count, size_t size) {
  return counted([=] { return __real_calloc(count, size); });
}

void __wrap_free(void *block) {
  if (block != nullptr) allocations.live--;
  __real_free(block);
}
}
// NOLINTEND(bugprone-reserved-identifier)

void *operator new(size_t size) {
  if (void *block = __wrap_malloc(size)) return block;
  throw std::bad_alloc();
}

void operator delete(void *block) noexcept {
  __wrap_free(block);
}

void operator delete(void *block, size_t /*size*/) noexcept {
  __wrap_free(block);
}
