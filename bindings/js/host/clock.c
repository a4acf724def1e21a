/* The library's one call to the system, answered by JavaScript so that the module needs no WASI.
 * This stands in for lib/base/clock.c. */
#include <stdint.h>

double host_milliseconds(void);
int64_t mbl_microseconds_now(void);

int64_t mbl_microseconds_now(void) {
  return (int64_t)(host_milliseconds() * 1000);
}
