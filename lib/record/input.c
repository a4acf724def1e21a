#include "record/input.h"

#include "record/characters.h"

#include <string.h>

marbles_status mbl_input_feed(struct mbl_input *input, struct mbl_allocator allocator,
                              const void *bytes, size_t size, bool last) {
  size_t unread = input->size - input->at;
  if (size > SIZE_MAX / 4 - unread) return MARBLES_OUT_OF_MEMORY;
  if (size > input->capacity - input->size) {
    /* Leaving as much spare room as there are bytes to copy keeps the total copying linear. */
    size_t capacity = 2 * unread + size;
    uint8_t *fresh = mbl_allocate(allocator, capacity);
    if (!fresh) return MARBLES_OUT_OF_MEMORY;
    if (unread) memcpy(fresh, input->bytes + input->at, unread);
    mbl_free(input->owned);
    input->bytes = input->owned = fresh;
    input->capacity = capacity;
    input->size = unread;
    input->at = 0;
  }
  if (size) memcpy(input->owned + input->size, bytes, size);
  input->size += size;
  input->last = last;
  return MARBLES_OK;
}

/* Without a byte-order mark, UTF-16 shows in the zero half of its first character. */
static enum mbl_encoding detect_encoding(const uint8_t *byte, size_t size) {
  if (size < 2) return MBL_EIGHT_BIT;
  if ((byte[0] == 0xff && byte[1] == 0xfe) || (byte[0] && !byte[1])) return MBL_UTF16_LITTLE;
  if ((byte[0] == 0xfe && byte[1] == 0xff) || (!byte[0] && byte[1])) return MBL_UTF16_BIG;
  return MBL_EIGHT_BIT;
}

/* A byte that is not part of UTF-8 is Latin-1, as Windows extends it. */
static size_t decode_eight_bit(const uint8_t *byte, size_t size, uint32_t *character) {
  static const uint16_t windows_1252[32] = {
      0x20ac, 0x0081, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
      0x2039, 0x0152, 0x008d, 0x017d, 0x008f, 0x0090, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
      0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x009d, 0x017e, 0x0178};
  size_t length = mbl_utf8_decode(byte, size, character);
  if (length) return length;
  *character = byte[0] < 0xa0 ? windows_1252[byte[0] - 0x80] : byte[0];
  return 1;
}

static uint32_t unit_at(const uint8_t *byte, bool big_endian) {
  return (uint32_t)byte[!big_endian] << 8 | byte[big_endian];
}

static size_t decode_utf16(const uint8_t *byte, size_t size, bool big_endian, uint32_t *character) {
  *character = MBL_REPLACEMENT_CHARACTER;
  if (size < 2) return size;
  uint32_t first = unit_at(byte, big_endian), second = size < 4 ? 0 : unit_at(byte + 2, big_endian);
  if (!is_surrogate(first)) *character = first;
  if (first >> 10 != 0xd800 >> 10 || second >> 10 != 0xdc00 >> 10) return 2;
  *character = 0x10000 + ((first & 0x3ff) << 10 | (second & 0x3ff));
  return 4;
}

static uint32_t decode_at(const struct mbl_input *input, size_t offset, size_t *size) {
  size_t left = input->size - input->at - offset;
  *size = 0;
  if (left < MBL_LONGEST_CHARACTER && !input->last) return MBL_NEEDS_BYTES;
  if (!left) return MBL_END_OF_INPUT;
  const uint8_t *byte = input->bytes + input->at + offset;
  uint32_t character = byte[0];
  if (input->encoding != MBL_EIGHT_BIT)
    *size = decode_utf16(byte, left, input->encoding == MBL_UTF16_BIG, &character);
  else
    *size = character < 0x80 ? 1 : decode_eight_bit(byte, left, &character);
  return character;
}

static uint32_t decode(struct mbl_input *input) {
  size_t left = input->size - input->at;
  if (input->encoding == MBL_UNDECIDED && left && (left >= MBL_LONGEST_CHARACTER || input->last))
    input->encoding = detect_encoding(input->bytes + input->at, left);
  return decode_at(input, 0, &input->peeked_size);
}

uint32_t mbl_input_peek_ahead(const struct mbl_input *input, size_t *offset) {
  size_t size;
  uint32_t character = decode_at(input, *offset, &size);
  *offset += size;
  return character == '\r' ? '\n' : character;
}

bool mbl_input_preview(const struct mbl_input *input, bool past_empty_lines,
                       struct mbl_preview *preview) {
  struct mbl_writer writer = mbl_writer_on(preview->text, sizeof preview->text);
  for (size_t offset = 0; writer.length + MBL_LONGEST_CHARACTER < writer.size;) {
    uint32_t c = mbl_input_peek_ahead(input, &offset);
    if (c == MBL_NEEDS_BYTES) return false;
    if (c == MBL_END_OF_INPUT || (c == '\n' && !past_empty_lines)) break;
    past_empty_lines &= is_white_space(c);
    write_plainly(&writer, c ? c : MBL_REPLACEMENT_CHARACTER);
  }
  return true;
}

uint32_t mbl_input_peek_any(struct mbl_input *input) {
  for (;;) {
    uint32_t character = decode(input);
    /* Files that were joined have a mark at the start of each. */
    bool is_mark = character == BYTE_ORDER_MARK && input->location.column == 1;
    if (!is_mark && !(character == '\n' && input->after_carriage_return))
      return character == '\r' ? '\n' : character;
    input->at += input->peeked_size;
    input->after_carriage_return = false;
  }
}

void mbl_input_take_line_end(struct mbl_input *input) {
  input->after_carriage_return = decode(input) == '\r';
  input->at += input->peeked_size;
  input->location =
      (struct mbl_location){input->location.line + (input->location.line < UINT32_MAX), 1};
}
