/* What the engine writes. Each line goes out at once, since the runner is waiting for it. */
#ifndef REPLY_H
#define REPLY_H

#include <stdbool.h>

/* Ends the line, which printf() may have begun. */
__attribute__((format(printf, 1, 2))) void reply(const char *format, ...);

/* Says why a command is refused, and returns false. */
__attribute__((format(printf, 1, 2))) bool refuse(const char *format, ...);

#endif
