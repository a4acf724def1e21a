#include "base/clock.h"

#include <time.h>

int64_t mbl_milliseconds_now(void) {
#ifdef TIME_UTC
  struct timespec now = {0};
  timespec_get(&now, TIME_UTC);
  return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
#else
  /* The older Windows runtime lacks timespec_get(), but its clock() measures real time. */
  return (int64_t)clock() * 1000 / CLOCKS_PER_SEC;
#endif
}
