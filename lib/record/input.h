/* An archive's bytes as terminated UTF-8, with every kind of line end as '\n'. What is no text,
 * such as a zero byte, becomes a byte that UTF-8 does not have. */
#ifndef MBL_INPUT_H
#define MBL_INPUT_H

#include "base/buffer.h"
#include "base/error.h"

/* It holds the text from the start of the game that is being read. *Offsets* count from there. */
struct mbl_input {
  struct mbl_buffer buffer;
  size_t start;
  struct mbl_location location; /* of that start */
  bool has_ended;

  enum { MBL_UNDECIDED, MBL_UTF8, MBL_UTF16_LITTLE, MBL_UTF16_BIG } encoding;
  uint8_t held[4]; /* the bytes of a byte-order mark or a character of UTF-16, until it is whole */
  size_t held_count;
  bool is_after_carriage_return;
};

marbles_status mbl_input_feed(struct mbl_input *input, struct mbl_allocator allocator,
                              const uint8_t *bytes, size_t size, bool last);

/* The text moves when more is fed. */
static inline const char *text_at(const struct mbl_input *input, size_t offset) {
  return input->buffer.text + input->start + offset;
}

struct mbl_location mbl_locate(const struct mbl_input *input, size_t offset);

/* Lets go of the text before an offset, which becomes 0. */
void mbl_input_drop(struct mbl_input *input, size_t offset);

#endif
