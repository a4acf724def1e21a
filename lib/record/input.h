/* Turns an archive's bytes into characters, with every kind of line end as '\n'. */
#ifndef MBL_INPUT_H
#define MBL_INPUT_H

#include "base/error.h"
#include "base/memory.h"

/* Not characters: the bytes so far have run out, or all of them have. */
enum { MBL_NEEDS_BYTES = 0x110000, MBL_END_OF_INPUT };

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
  struct mbl_location location; /* of the next character */
};

marbles_status mbl_input_feed(struct mbl_input *input, struct mbl_allocator allocator,
                              const void *bytes, size_t size, bool last);

/* Looks at the character `offset` bytes ahead, and moves `offset` past it. */
uint32_t mbl_input_peek_ahead(const struct mbl_input *input, size_t *offset);

/* The rest of the line as far as it fits, with plain spaces and dashes. */
enum { MBL_PREVIEW_SIZE = 128 };
struct mbl_preview {
  char text[MBL_PREVIEW_SIZE];
};

/* Reads nothing. Returns false if it needs more bytes. */
bool mbl_input_preview(const struct mbl_input *input, bool past_empty_lines,
                       struct mbl_preview *preview);

uint32_t mbl_input_peek_any(struct mbl_input *input);
void mbl_input_take_line_end(struct mbl_input *input);

/* Nearly every character is one printable byte, which needs no decoding. */
static inline uint32_t mbl_input_peek(struct mbl_input *input) {
  if (input->encoding == MBL_EIGHT_BIT && input->at < input->size) {
    uint8_t byte = input->bytes[input->at];
    input->peeked_size = 1;
    if (byte >= ' ' && byte < 0x80) return byte;
  }
  return mbl_input_peek_any(input);
}

/* The unread bytes, if each that is ASCII stands for itself. Otherwise there are none. */
static inline size_t mbl_input_plain_bytes(const struct mbl_input *input, const uint8_t **bytes) {
  *bytes = input->bytes + input->at;
  return input->encoding == MBL_EIGHT_BIT ? input->size - input->at : 0;
}

/* Steps past bytes that hold no line end and make that many characters. */
static inline void mbl_input_skip(struct mbl_input *input, size_t bytes, uint32_t characters) {
  uint32_t column = input->location.column;
  input->after_carriage_return = false;
  input->at += bytes;
  input->location.column = column > UINT32_MAX - characters ? UINT32_MAX : column + characters;
}

/* Steps past the character that was just peeked. */
static inline void mbl_input_take(struct mbl_input *input, uint32_t character) {
  if (character == '\n')
    mbl_input_take_line_end(input);
  else
    mbl_input_skip(input, input->peeked_size, 1);
}

#endif
