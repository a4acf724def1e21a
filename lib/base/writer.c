#include "base/writer.h"

#include <string.h>

struct mbl_writer mbl_writer_on(char *text, size_t size) {
  if (!text) size = 0;
  if (size) text[0] = '\0';
  return (struct mbl_writer){text, size, 0};
}

void mbl_write_bytes(struct mbl_writer *writer, const char *bytes, size_t count) {
  if (writer->length + 1 < writer->size) {
    size_t room = writer->size - writer->length - 1;
    size_t kept = count < room ? count : room;
    memcpy(writer->text + writer->length, bytes, kept);
    writer->text[writer->length + kept] = '\0';
  }
  writer->length += count;
}

void mbl_write_char(struct mbl_writer *writer, char c) {
  if (writer->length + 1 < writer->size) {
    writer->text[writer->length] = c;
    writer->text[writer->length + 1] = '\0';
  }
  writer->length++;
}

void mbl_write_text(struct mbl_writer *writer, const char *text) {
  mbl_write_bytes(writer, text, strlen(text));
}

void mbl_write_spaces(struct mbl_writer *writer, int count) {
  for (; count > 0; count--) mbl_write_char(writer, ' ');
}

void mbl_write_hex_escape(struct mbl_writer *writer, unsigned byte) {
  static const char hex[] = "0123456789abcdef";
  mbl_write_bytes(writer, (char[]){'\\', 'x', hex[byte >> 4 & 15], hex[byte & 15]}, 4);
}

static void write_number(struct mbl_writer *writer, int number) {
  char digits[3 * sizeof number];
  size_t first = sizeof digits;
  unsigned rest = number < 0 ? -(unsigned)number : (unsigned)number;
  do digits[--first] = (char)('0' + rest % 10);
  while (rest /= 10);
  if (number < 0) digits[--first] = '-';
  mbl_write_bytes(writer, digits + first, sizeof digits - first);
}

void mbl_vwrite(struct mbl_writer *writer, const char *format, va_list arguments) {
  for (; *format; format++) {
    if (*format != '%') {
      mbl_write_char(writer, *format);
      continue;
    }
    switch (*++format) {
      case '%': mbl_write_char(writer, '%'); break;
      case 's': mbl_write_text(writer, va_arg(arguments, const char *)); break;
      case 'c': mbl_write_char(writer, (char)va_arg(arguments, int)); break;
      case 'd': write_number(writer, va_arg(arguments, int)); break;
      default:
        /* This argument's size is unknown, so no later one can be found. */
        mbl_write_text(writer, "<unsupported format: ");
        mbl_write_text(writer, format - 1);
        mbl_write_char(writer, '>');
        return;
    }
  }
}

void mbl_write(struct mbl_writer *writer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  mbl_vwrite(writer, format, arguments);
  va_end(arguments);
}
