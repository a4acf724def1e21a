/* How any text goes into a tag's value or a comment, and comes back the same.
 *
 * PGN has only `\"` and `\\`, and only in values. The other escapes are *ours*, and count only
 * beside a Rules tag, since people write `C:\new` and mean just that. */
#ifndef MBL_ESCAPES_H
#define MBL_ESCAPES_H

#include "base/error.h"

void mbl_write_escaped_value(struct mbl_writer *writer, const char *value);

/* Returns the length without escapes. `into` may be NULL, or `value` itself. */
size_t mbl_unescape_value(const char *value, bool with_ours, char *into);

marbles_status mbl_fail_long_value(marbles_error *error, struct mbl_location location);

/* Writes as much of a comment as one pair of braces may hold, and returns the rest. */
const char *mbl_write_escaped_comment(struct mbl_writer *writer, const char *comment);

/* Undoes our escapes in place, and returns the new length. */
size_t mbl_unescape_comment(char *text, size_t length);

#endif
