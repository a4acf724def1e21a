/* A clock for measuring how long things take. It never runs backwards. */
#ifndef CLOCK_H
#define CLOCK_H

#include <stdint.h>

int64_t microseconds_now(void);

#endif
