#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L /* C11's own clocks all follow the date */
#endif

#include "base/clock.h"

#include <time.h>

enum { MICROSECONDS_PER_SECOND = 1000000 };

#ifdef _WIN32

/* As in <windows.h>, whose macros would clash with the library's names. */
__declspec(dllimport) int __stdcall QueryPerformanceCounter(int64_t *ticks);
__declspec(dllimport) int __stdcall QueryPerformanceFrequency(int64_t *ticks_per_second);

int64_t mbl_microseconds_now(void) {
  int64_t ticks, rate;
  QueryPerformanceCounter(&ticks);
  QueryPerformanceFrequency(&rate);
  return ticks / rate * MICROSECONDS_PER_SECOND + ticks % rate * MICROSECONDS_PER_SECOND / rate;
}

#else

int64_t mbl_microseconds_now(void) {
  struct timespec now = {0};
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (int64_t)now.tv_sec * MICROSECONDS_PER_SECOND + now.tv_nsec / 1000;
}

#endif
