/* Writes text into a caller's buffer as snprintf would, without stdio or the locale. */
#ifndef MBL_WRITER_H
#define MBL_WRITER_H

#include "base/compiler.h"

#include <stdarg.h>
#include <stddef.h>

struct mbl_writer {
  char *text;
  size_t size;
  size_t length; /* of all that was written, whether it fitted or not */
};

/* Starts with empty text. The buffer, which may be NULL, stays terminated after every call. */
struct mbl_writer mbl_writer_on(char *text, size_t size);

void mbl_write_char(struct mbl_writer *writer, char c);
void mbl_write_bytes(struct mbl_writer *writer, const char *bytes, size_t count);
void mbl_write_text(struct mbl_writer *writer, const char *text);
void mbl_write_spaces(struct mbl_writer *writer, int count);
void mbl_write_hex_escape(struct mbl_writer *writer, unsigned byte); /* as \x1b */

/* Like printf, with only %s, %c, %d and %%. At any other conversion it writes a notice that quotes
 * the rest of the format, and stops. tests/layers/check finds such formats in the source. */
void mbl_write(struct mbl_writer *writer, const char *format, ...) MBL_PRINTF(2, 3);
void mbl_vwrite(struct mbl_writer *writer, const char *format, va_list arguments) MBL_PRINTF(2, 0);

#endif
