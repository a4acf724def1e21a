#include "base/utf8.h"

/* The first character that takes each length. */
static const uint32_t first_of_length[] = {0, 0, 0x80, 0x800, 0x10000, 0x110000};

size_t mbl_utf8_decode(const void *bytes, size_t size, uint32_t *character) {
  const uint8_t *byte = bytes;
  *character = byte[0];
  if (byte[0] < 0x80) return 1;
  size_t length = 0;
  while (byte[0] & 0x80 >> length) length++;
  if (length < 2 || length > MBL_LONGEST_CHARACTER || length > size) return 0;
  uint32_t value = byte[0] & 0x7fU >> length;
  for (size_t i = 1; i < length; i++) {
    if ((byte[i] & 0xc0) != 0x80) return 0;
    value = value << 6 | (byte[i] & 0x3fU);
  }
  if (value < first_of_length[length] || value >= first_of_length[length + 1] ||
      is_surrogate(value))
    return 0;
  *character = value;
  return length;
}

void mbl_write_utf8(struct mbl_writer *writer, uint32_t character) {
  if (character < 0x80) {
    mbl_write_char(writer, (char)character);
    return;
  }
  size_t length = 2;
  while (length < MBL_LONGEST_CHARACTER && character >= first_of_length[length + 1]) length++;
  char bytes[MBL_LONGEST_CHARACTER];
  for (size_t i = length - 1; i > 0; i--, character >>= 6)
    bytes[i] = (char)(0x80 | (character & 0x3f));
  bytes[0] = (char)(0xff00U >> length | character);
  mbl_write_bytes(writer, bytes, length);
}

marbles_status mbl_check_utf8(const char *text, size_t limit, const char *what,
                              marbles_status not_utf8, marbles_error *error) {
  for (size_t at = 0; text[at];) {
    uint32_t character;
    size_t length = mbl_utf8_decode(text + at, MBL_LONGEST_CHARACTER, &character);
    if (!length) return mbl_fail(error, not_utf8, (uint32_t)at + 1, "%s is not UTF-8", what);
    at += length;
    if (at > limit)
      return mbl_fail(error, MARBLES_TEXT_TOO_LONG, (uint32_t)limit + 1,
                      "%s is longer than %d bytes", what, (int)limit);
  }
  return MARBLES_OK;
}
