/* The library's one call to the system, answered by JavaScript so that the module needs no WASI. */
#include <time.h>

double host_milliseconds(void);

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved. */
int timespec_get(struct timespec *now, int base) {
  long long microseconds = (long long)(host_milliseconds() * 1000);
  now->tv_sec = (time_t)(microseconds / 1000000);
  now->tv_nsec = (long)(microseconds % 1000000) * 1000;
  return base;
}
