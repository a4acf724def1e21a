#include "base/error.h"

#include "base/utf8.h"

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

static void write_code_point(struct mbl_writer *writer, uint32_t character) {
  mbl_write_text(writer, "U+");
  for (int shift = 20; shift >= 0; shift -= 4)
    if (shift < 16 || character >> shift)
      mbl_write_char(writer, "0123456789ABCDEF"[character >> shift & 15]);
}

/* Returns how many bytes it has shown. */
static size_t show_character(struct mbl_writer *writer, const char *text, size_t length) {
  uint32_t character;
  size_t size = mbl_utf8_decode(text, length, &character);
  if (size > 1) {
    mbl_write_char(writer, '<');
    write_code_point(writer, character);
    mbl_write_char(writer, '>');
    return size;
  }
  if (size && !is_control(character))
    mbl_write_char(writer, *text);
  else
    mbl_write_hex_escape(writer, (uint8_t)*text);
  return 1;
}

struct mbl_quotation mbl_quote(const char *text, size_t length) {
  struct mbl_quotation quotation;
  struct mbl_writer writer = mbl_writer_on(quotation.text, sizeof quotation.text);
  uint32_t only;
  if (length > 1 && mbl_utf8_decode(text, length, &only) == length) {
    write_code_point(&writer, only);
    return quotation;
  }
  mbl_write_char(&writer, '\'');
  size_t done = 0;
  while (done < length && writer.length + sizeof "<U+10FFFF>...'" <= writer.size)
    done += show_character(&writer, text + done, length - done);
  mbl_write_text(&writer, done < length ? "...'" : "'");
  return quotation;
}
