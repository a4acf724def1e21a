#include "escape.h"

#include <stdbool.h>
#include <string.h>
#include <wchar.h>

/* Not a control character, nor one that breaks a line or reverses the text after it. */
static bool is_harmless(wchar_t c) {
  return c >= 0x20 && c <= 0x10ffff && !(c >= 0x7f && c <= 0x9f) && !(c >= 0x2028 && c <= 0x202e) &&
         !(c >= 0x2066 && c <= 0x2069);
}

void print_escaped(FILE *stream, const char *text) {
  for (const char *end = text + strlen(text); text < end;) {
    wchar_t character = 0;
    size_t left = (size_t)(end - text), length = mbrtowc(&character, text, left, &(mbstate_t){0});
    if (length <= left && is_harmless(character)) {
      fwrite(text, 1, length, stream);
      text += length;
    } else {
      fprintf(stream, "\\x%02x", (unsigned char)*text++);
    }
  }
}
