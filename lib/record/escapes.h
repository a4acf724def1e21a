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

/* The length of a comment's first part, if it is to be wrapped at a width. A part ends before a
 * single space, which readers put back between two pairs of braces. */
size_t mbl_wrap_comment(const char *comment, size_t width);

/* Writes as much of a comment's part as one pair of braces may hold, and returns the rest. */
const char *mbl_write_escaped_comment(struct mbl_writer *writer, const char *comment,
                                      const char *end);

/* Undoes our escapes in place, and returns the new length. */
size_t mbl_unescape_comment(char *text, size_t length);

#endif
