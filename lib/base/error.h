/* Fills in a caller's marbles_error, which may be NULL. Each call returns the status. */
#ifndef MBL_ERROR_H
#define MBL_ERROR_H

#include "base/writer.h"

#include <marbles/status.h>

marbles_status mbl_succeed(marbles_error *error);

/* A column other than 0 places the fault on the first line of some text. */
marbles_status mbl_fail(marbles_error *error, marbles_status status, uint32_t column,
                        const char *format, ...) MBL_PRINTF(4, 5);

/* A location in some text, counted from 1. */
struct mbl_location {
  uint32_t line, column;
};

marbles_status mbl_fail_at(marbles_error *error, marbles_status status,
                           struct mbl_location location, const char *format, ...) MBL_PRINTF(4, 5);

marbles_status mbl_fail_null(marbles_error *error, const char *argument);
marbles_status mbl_fail_memory(marbles_error *error);

/* A user's text made fit for a message: quoted, in printable ASCII, and cut short if long. A
 * character outside ASCII is shown as in 'a1<U+2013>b2', or alone as U+2013. */
struct mbl_quotation {
  char text[56];
};
struct mbl_quotation mbl_quote(const char *text, size_t length);

#endif
