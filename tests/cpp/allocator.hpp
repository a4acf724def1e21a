// Counts the allocations of both the library and its C++ header, and can refuse one.
#ifndef TESTS_CPP_ALLOCATOR_HPP
#define TESTS_CPP_ALLOCATOR_HPP

#include <atomic>

struct Allocations {
  std::atomic<long> asked, live;
  std::atomic<long> to_refuse; // the value of `asked` at which one fails
};

extern Allocations allocations;

#endif
