/* The time, which is all that the library asks of the system besides memory. */
#ifndef MBL_CLOCK_H
#define MBL_CLOCK_H

#include <stdint.h>

/* By the wall clock, from an arbitrary start. */
int64_t mbl_milliseconds_now(void);

#endif
