/* The many ways in which editors and word processors write a space, a dash and a half. */
#ifndef MBL_CHARACTERS_H
#define MBL_CHARACTERS_H

#include "base/scanner.h"
#include "base/utf8.h"

enum { BYTE_ORDER_MARK = 0xfeff };

/* Any space but a line's end. */
static inline bool is_blank(uint32_t c) {
  enum { NO_BREAK_SPACE = 0xa0, DOS_END_OF_FILE = 0x1a };
  if (c < 0x80) return (is_space((char)c) && c != '\n') || c == DOS_END_OF_FILE;
  return c == NO_BREAK_SPACE || (c >= 0x2000 && c <= 0x200b) || c == 0x202f || c == 0x3000 ||
         c == BYTE_ORDER_MARK;
}

/* Writes at most one and a half times the bytes that the character takes in UTF-8. */
static inline void write_plainly(struct mbl_writer *writer, uint32_t c) {
  enum { ONE_HALF = 0xbd, MINUS = 0x2212 };
  if (c == ONE_HALF)
    mbl_write_text(writer, "1/2");
  else if ((c >= 0x2010 && c <= 0x2014) || c == MINUS)
    mbl_write_char(writer, '-');
  else
    mbl_write_utf8(writer, is_blank(c) ? ' ' : c);
}

#endif
