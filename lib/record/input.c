#include "record/input.h"

#include "record/characters.h"

static const char NOT_TEXT = '\xff';

/* Takes the bytes that have been put after the buffer's end. */
static void accept_bytes(struct mbl_input *input, size_t count) {
  char *end = input->buffer.text + input->buffer.length;
  const char *from = end, *last = end + count;
  if (count && !input->is_after_carriage_return && !memchr(from, '\r', count) &&
      !memchr(from, '\0', count))
    from = end += count;
  for (; from < last; from++) {
    char byte = *from;
    if (byte != '\n' || !input->is_after_carriage_return)
      *end++ = (char)(byte == '\r' ? '\n' : byte ? byte : NOT_TEXT);
    input->is_after_carriage_return = byte == '\r';
  }
  *end = '\0';
  input->buffer.length = (size_t)(end - input->buffer.text);
}

static void add_bytes(struct mbl_input *input, const void *bytes, size_t count) {
  if (count) memcpy(input->buffer.text + input->buffer.length, bytes, count);
  accept_bytes(input, count);
}

static uint32_t held_unit(const struct mbl_input *input, size_t at) {
  bool is_big = input->encoding == MBL_UTF16_BIG;
  return (uint32_t)input->held[at + !is_big] << 8 | input->held[at + is_big];
}

static void decode_held_utf16(struct mbl_input *input) {
  enum { HIGH_HALF = 0xd800 >> 10, LOW_HALF = 0xdc00 >> 10 };
  uint32_t character = held_unit(input, 0);
  if (input->held_count == 2 && character >> 10 == HIGH_HALF) return;
  if (input->held_count == 4 && held_unit(input, 2) >> 10 == LOW_HALF)
    character = 0x10000 + ((character & 0x3ff) << 10 | (held_unit(input, 2) & 0x3ff));
  char bytes[MBL_LONGEST_CHARACTER + 1];
  struct mbl_writer writer = mbl_writer_on(bytes, sizeof bytes);
  mbl_write_utf8(&writer, is_surrogate(character) ? 0 : character);
  add_bytes(input, bytes, writer.length);
  input->held_count = 0;
}

static void choose_encoding(struct mbl_input *input) {
  input->encoding = !memcmp(input->held, "\xff\xfe", 2)   ? MBL_UTF16_LITTLE
                    : !memcmp(input->held, "\xfe\xff", 2) ? MBL_UTF16_BIG
                                                          : MBL_UTF8;
  if (input->encoding == MBL_UTF8) add_bytes(input, input->held, input->held_count);
  input->held_count = 0;
}

marbles_status mbl_input_feed(struct mbl_input *input, struct mbl_allocator allocator,
                              const uint8_t *bytes, size_t size, bool last) {
  struct mbl_buffer *buffer = &input->buffer;
  /* Moving no more text than has been dropped keeps the total linear. */
  if (input->start > buffer->length / 2) {
    buffer->length -= input->start;
    memmove(buffer->text, text_at(input, 0), buffer->length + 1);
    input->start = 0;
  }
  if (size > SIZE_MAX / 4 ||
      !buffer_reserve(buffer, allocator, size + size / 2 + 2 * sizeof input->held))
    return MARBLES_OUT_OF_MEMORY;
  for (; size && input->encoding != MBL_UTF8; size--) {
    input->held[input->held_count++] = *bytes++;
    if (input->held_count % 2 == 0)
      (input->encoding == MBL_UNDECIDED ? choose_encoding : decode_held_utf16)(input);
  }
  add_bytes(input, bytes, size);
  if (last && input->held_count)
    add_bytes(input, input->encoding == MBL_UNDECIDED ? (const char *)input->held : &NOT_TEXT, 1);
  input->has_ended = last;
  return MARBLES_OK;
}

struct mbl_location mbl_locate(const struct mbl_input *input, size_t offset) {
  struct mbl_location location = input->location;
  const char *at = text_at(input, 0), *end = at + offset;
  for (const char *line_end; (line_end = memchr(at, '\n', (size_t)(end - at))); at = line_end + 1)
    location = (struct mbl_location){location.line + (location.line < UINT32_MAX), 1};
  /* Files that were joined have a byte-order mark at the start of each. */
  while (at < end)
    if (take_character(&at) != BYTE_ORDER_MARK) location.column += location.column < UINT32_MAX;
  return location;
}

void mbl_input_drop(struct mbl_input *input, size_t offset) {
  input->location = mbl_locate(input, offset);
  input->start += offset;
}
