/* The many ways in which editors and word processors write a space, a dash, a quote and a half. */
#ifndef MBL_CHARACTERS_H
#define MBL_CHARACTERS_H

#include "base/scanner.h"
#include "base/utf8.h"

#include <string.h>

enum { ONE_HALF = 0xbd, LEFT_QUOTE = 0x201c, RIGHT_QUOTE = 0x201d, BYTE_ORDER_MARK = 0xfeff };

/* Any space but a line's end. */
static inline bool is_blank(uint32_t c) {
  enum { NO_BREAK_SPACE = 0xa0, DOS_END_OF_FILE = 0x1a };
  if (c < 0x80) return (is_space((char)c) && c != '\n') || c == DOS_END_OF_FILE;
  return c == NO_BREAK_SPACE || (c >= 0x2000 && c <= 0x200b) || c == 0x202f || c == 0x3000 ||
         c == BYTE_ORDER_MARK;
}

static inline bool is_white_space(uint32_t c) {
  return (c <= ' ' || c >= 0x80) && (c == '\n' || is_blank(c));
}

/* Any space or dash as ASCII has it. */
static inline uint32_t plain_character(uint32_t c) {
  enum { MINUS = 0x2212 };
  if ((c >= 0x2010 && c <= 0x2014) || c == MINUS) return '-';
  return is_blank(c) ? ' ' : c;
}

/* Writes at most one and a half times the bytes that the character takes in UTF-8. */
static inline void write_plainly(struct mbl_writer *writer, uint32_t c) {
  if (c == ONE_HALF)
    mbl_write_text(writer, "1/2");
  else
    mbl_write_utf8(writer, plain_character(c));
}

/* The rest take terminated text. */

/* A byte that is not UTF-8 counts as one character. */
static inline uint32_t take_character(const char **text) {
  if ((uint8_t)(**text) < 0x80) return (uint8_t)(*(*text)++);
  uint32_t c;
  size_t length = mbl_utf8_decode(*text, MBL_LONGEST_CHARACTER, &c);
  *text += length ? length : 1;
  return length ? c : MBL_REPLACEMENT_CHARACTER;
}

static inline uint32_t character_at(const char *text) {
  return take_character(&text);
}

static inline const char *skip_white_space(const char *text) {
  for (const char *next = text; is_white_space(take_character(&next));) text = next;
  return text;
}

/* Returns where the text ends without the white space at its end. */
static inline const char *trim_white_space(const char *text, const char *end) {
  for (const char *last = end; last > text;) {
    uint32_t c;
    if (!mbl_utf8_decode(--last, MBL_LONGEST_CHARACTER, &c)) continue;
    if (!is_white_space(c)) break;
    end = last;
  }
  return end;
}

static inline bool ends_like_tag(const char *text, const char *end) {
  end = trim_white_space(text, end);
  return end - text >= 2 && end[-2] == '"' && end[-1] == ']';
}

#endif
