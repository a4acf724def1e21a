#include "escape.h"

#include <stdbool.h>
#include <stdint.h>

/* Besides C0 and C1, those that break a line or reverse the text after them. */
static bool is_control(uint32_t c) {
  return c < 0x20 || (c >= 0x7f && c <= 0x9f) || (c >= 0x2028 && c <= 0x202e) ||
         (c >= 0x2066 && c <= 0x2069);
}

/* Returns the length of the first character if it is harmless UTF-8, or else 0. */
static size_t harmless_length(const unsigned char *text) {
  static const uint32_t least[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
  size_t length = 0;
  while (*text << length & 0x80) length++;
  if (length == 0) return is_control(*text) ? 0 : 1;
  if (length == 1 || length > 4) return 0;

  uint32_t c = *text & 0x7fU >> length;
  for (size_t i = 1; i < length; i++) {
    if (text[i] >> 6 != 2) return 0;
    c = c << 6 | (text[i] & 0x3fU);
  }
  bool is_valid = c >= least[length] && c <= 0x10ffff && (c < 0xd800 || c > 0xdfff);
  return is_valid && !is_control(c) ? length : 0;
}

void print_escaped(FILE *stream, const char *text) {
  for (const unsigned char *at = (const unsigned char *)text; *at;) {
    size_t length = harmless_length(at);
    if (length)
      fwrite(at, 1, length, stream);
    else
      fprintf(stream, "\\x%02x", *at++);
    at += length;
  }
}
