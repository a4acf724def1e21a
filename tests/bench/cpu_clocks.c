/* Replaces the clocks that a bot reads with the program's CPU time, so that a time limit buys the
 * same search however busy the machine is. glibc's clock() does not come back through these. */
#include <time.h>

static struct timespec cpu_time(void) {
  clock_t ticks = clock();
  return (struct timespec){.tv_sec = ticks / CLOCKS_PER_SEC,
                           .tv_nsec = ticks % CLOCKS_PER_SEC * (1000000000 / CLOCKS_PER_SEC)};
}

int clock_gettime(clockid_t clock_id, struct timespec *tp) {
  (void)clock_id;
  *tp = cpu_time();
  return 0;
}

int timespec_get(struct timespec *ts, int base) {
  *ts = cpu_time();
  return base;
}
