/* The time, which is all that the library asks of the system besides memory. */
#ifndef MBL_CLOCK_H
#define MBL_CLOCK_H

#include <stdint.h>

/* From an arbitrary start, by a monotonic clock: setting the date does not move it. */
int64_t mbl_microseconds_now(void);

#endif
