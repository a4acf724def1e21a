/* Turns an archive's bytes into characters, with every kind of line end as '\n'. */
#ifndef MBL_INPUT_H
#define MBL_INPUT_H

#include "core/error.h"

/* Not characters: the bytes so far have run out, or all of them have. */
enum { MBL_STARVED = 0x110000, MBL_END_OF_INPUT };

enum mbl_encoding { MBL_UNDECIDED, MBL_EIGHT_BIT, MBL_UTF16_LITTLE, MBL_UTF16_BIG };

struct mbl_input {
  const uint8_t *bytes; /* `owned`, or the caller's when one call reads them all */
  size_t size, at;
  bool last;
  uint8_t *owned;
  size_t capacity;

  enum mbl_encoding encoding;
  bool after_carriage_return;
  size_t peeked_size;
  struct mbl_place place; /* of the next character */
};

marbles_status mbl_input_feed(struct mbl_input *input, const void *bytes, size_t size, bool last);

uint32_t mbl_input_peek(struct mbl_input *input);

/* Steps past the character that was just peeked. */
void mbl_input_take(struct mbl_input *input, uint32_t character);

#endif
