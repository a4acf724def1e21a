#include "base/error.h"

#include <string.h>

marbles_status mbl_succeed(marbles_error *error) {
  /* GCC copies a constant several times faster than it clears a struct of this size. */
  static const marbles_error none;
  if (error) memcpy(error, &none, sizeof none);
  return MARBLES_OK;
}

MBL_PRINTF(4, 0)
static void fill_in(marbles_error *error, marbles_status status, struct mbl_location location,
                    const char *format, va_list arguments) {
  if (!error) return;
  *error = (marbles_error){.status = status, .line = location.line, .column = location.column};
  struct mbl_writer writer = mbl_writer_on(error->message, sizeof error->message);
  mbl_vwrite(&writer, format, arguments);
}

marbles_status mbl_fail(marbles_error *error, marbles_status status, uint32_t column,
                        const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fill_in(error, status, (struct mbl_location){column != 0, column}, format, arguments);
  va_end(arguments);
  return status;
}

marbles_status mbl_fail_at(marbles_error *error, marbles_status status,
                           struct mbl_location location, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fill_in(error, status, location, format, arguments);
  va_end(arguments);
  return status;
}

marbles_status mbl_fail_null(marbles_error *error, const char *argument) {
  return mbl_fail(error, MARBLES_INVALID_ARGUMENT, 0, "the argument '%s' is NULL", argument);
}

marbles_status mbl_fail_memory(marbles_error *error) {
  return mbl_fail(error, MARBLES_OUT_OF_MEMORY, 0, "out of memory");
}

struct mbl_quotation mbl_quote(const char *text, size_t length) {
  static const char hex[] = "0123456789abcdef";
  struct mbl_quotation quotation;
  struct mbl_writer writer = mbl_writer_on(quotation.text, sizeof quotation.text);
  mbl_write_char(&writer, '\'');
  size_t done = 0;
  for (; done < length && writer.length + sizeof "\\xff...'" <= writer.size; done++) {
    unsigned char byte = (unsigned char)text[done];
    if (byte >= ' ' && byte <= '~')
      mbl_write_char(&writer, text[done]);
    else
      mbl_write(&writer, "\\x%c%c", hex[byte >> 4], hex[byte & 15]);
  }
  mbl_write_text(&writer, done < length ? "...'" : "'");
  return quotation;
}
