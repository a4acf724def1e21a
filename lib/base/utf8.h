/* UTF-8, strictly: no overlong form, no surrogate, and nothing past U+10FFFF. */
#ifndef MBL_UTF8_H
#define MBL_UTF8_H

#include "base/error.h"

#include <stdbool.h>
#include <stdint.h>

enum { MBL_LONGEST_CHARACTER = 4, MBL_REPLACEMENT_CHARACTER = 0xfffd };

/* Returns the length of the character that the bytes start with, or 0 if they are not UTF-8. It
 * stops at the first byte that does not fit, so `size` may overstate terminated text. */
size_t mbl_utf8_decode(const void *bytes, size_t size, uint32_t *character);

void mbl_write_utf8(struct mbl_writer *writer, uint32_t character);

/* Checks that a caller's text is UTF-8 of at most `limit` bytes. A message calls it `what`. */
marbles_status mbl_check_utf8(const char *text, size_t limit, const char *what,
                              marbles_status not_utf8, marbles_error *error);

/* Characters that a terminal might obey rather than show. */
static inline bool is_control(uint32_t character) {
  return character < ' ' || (character >= 0x7f && character < 0xa0);
}

static inline bool is_surrogate(uint32_t character) {
  return character >= 0xd800 && character < 0xe000;
}

#endif
