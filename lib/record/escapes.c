#include "record/escapes.h"

#include "record/characters.h"
#include "record/commands.h"

/* The number that some digits in lower-case hexadecimal give, or 0 if there are too few. */
static uint32_t read_hex(const char *text, size_t digits) {
  static const char hex[] = "0123456789abcdef";
  uint32_t number = 0;
  for (size_t i = 0; i < digits; i++) {
    const char *found = text[i] ? strchr(hex, text[i]) : NULL;
    if (!found) return 0;
    number = 16 * number + (uint32_t)(found - hex);
  }
  return number;
}

/* A character that an escape stands for, and the escape's length; or all zeros. */
struct escape {
  uint32_t character;
  size_t length;
};

/* Stores a character in UTF-8 without a terminator, unless `into` is NULL. Returns its length. */
static size_t put_character(char *into, size_t at, uint32_t character) {
  char bytes[MBL_LONGEST_CHARACTER + 1];
  struct mbl_writer writer = mbl_writer_on(bytes, sizeof bytes);
  mbl_write_utf8(&writer, character);
  if (into) memcpy(into + at, bytes, writer.length);
  return writer.length;
}

/* Values */

void mbl_write_escaped_value(struct mbl_writer *writer, const char *value) {
  while (*value) {
    uint32_t c;
    value += mbl_utf8_decode(value, MBL_LONGEST_CHARACTER, &c);
    if (c == '\n' || c == '\r')
      mbl_write_text(writer, c == '\n' ? "\\n" : "\\r");
    else if (c == '"' || c == '\\')
      mbl_write(writer, "\\%c", (char)c);
    else if (is_control(c))
      mbl_write_hex_escape(writer, c);
    else
      mbl_write_utf8(writer, c);
  }
}

static struct escape escape_in_value(const char *text, bool with_ours) {
  if (*text != '\\') return (struct escape){0};
  if (text[1] == '\\' || text[1] == '"') return (struct escape){(uint8_t)text[1], 2};
  if (!with_ours) return (struct escape){0};
  if (text[1] == 'n' || text[1] == 'r') return (struct escape){text[1] == 'n' ? '\n' : '\r', 2};
  uint32_t c = text[1] == 'x' ? read_hex(text + 2, 2) : 0;
  return c && is_control(c) ? (struct escape){c, 4} : (struct escape){0};
}

size_t mbl_unescape_value(const char *value, bool with_ours, char *into) {
  size_t length = 0;
  while (*value) {
    struct escape escape = escape_in_value(value, with_ours);
    if (into && !escape.length) into[length] = *value;
    length += escape.length ? put_character(into, length, escape.character) : 1;
    value += escape.length ? escape.length : 1;
  }
  if (into) into[length] = '\0';
  return length;
}

/* Comments */

/* Only characters that may need one have an escape, so that most backslashes stand for themselves.
 */
static struct escape escape_in_comment(const char *text, size_t length) {
  if (*text != '\\' || length < 4) return (struct escape){0};
  size_t digits = text[1] == 'x' ? 2 : text[1] == 'u' && length >= 6 ? 4 : 0;
  uint32_t c = read_hex(text + 2, digits);
  bool has_escape = c && (is_control(c) || is_blank(c) || (c < 0x80 && strchr("}[%\\", (int)c)));
  return has_escape ? (struct escape){c, 2 + digits} : (struct escape){0};
}

size_t mbl_unescape_comment(char *text, size_t length) {
  size_t kept = 0;
  for (size_t at = 0; at < length;) {
    struct escape escape = escape_in_comment(text + at, length - at);
    if (!escape.length) text[kept] = text[at];
    kept += escape.length ? put_character(text, kept, escape.character) : 1;
    at += escape.length ? escape.length : 1;
  }
  return kept;
}

/* Readers trim a comment, and a line that starts with `[` or `%` could pass for a tag or be lost.
 */
static bool needs_escape(const char *text, uint32_t c, bool is_at_edge, bool starts_line) {
  switch (c) {
    case '}':
    case BYTE_ORDER_MARK: return true;
    case '\\': return escape_in_comment(text, SIZE_MAX).length != 0;
    case '[': return text[1] == '%' ? mbl_could_be_command(text + 2) : starts_line;
    case '%': return starts_line;
    case '\n': return is_at_edge;
    default: return is_control(c) || (is_at_edge && is_blank(c));
  }
}

static void write_comment_escape(struct mbl_writer *writer, uint32_t c) {
  if (c <= UINT8_MAX) {
    mbl_write_hex_escape(writer, c);
    return;
  }
  mbl_write_text(writer, "\\u");
  for (int shift = 12; shift >= 0; shift -= 4)
    mbl_write_char(writer, "0123456789abcdef"[c >> shift & 15]);
}

size_t mbl_wrap_comment(const char *comment, size_t width) {
  const char *at = comment, *space = NULL;
  bool is_in_command = false; /* another program's, which must stay whole */
  for (size_t column = 0; *at && at - comment <= MARBLES_VALUE_LIMIT;) {
    if (*at == ' ' && !is_in_command && column && (uint8_t)at[-1] > ' ' && (uint8_t)at[1] > ' ')
      space = at;
    is_in_command = *at != ']' && (is_in_command || (*at == '[' && at[1] == '%'));
    bool may_be_escaped = needs_escape(at, character_at(at), at == comment || !at[1], !column);
    column += may_be_escaped ? strlen("\\x7d") : 1;
    if (take_character(&at) == '\n') column = 0, space = NULL;
    if (column > width && space) return (size_t)(space - comment);
  }
  return (size_t)(at - comment);
}

const char *mbl_write_escaped_comment(struct mbl_writer *writer, const char *comment,
                                      const char *end) {
  /* This leaves room for a clock, a last escape, and the mark that the comment is continued. */
  enum { LONGEST_PART = MARBLES_VALUE_LIMIT - 64 };
  size_t start = writer->length;
  bool starts_line = false;
  for (bool is_last = comment == end; !is_last;) {
    uint32_t c;
    size_t length = mbl_utf8_decode(comment, MBL_LONGEST_CHARACTER, &c);
    is_last = comment + length == end || writer->length - start >= LONGEST_PART;
    if (needs_escape(comment, c, is_last || writer->length == start, starts_line))
      write_comment_escape(writer, c);
    else
      mbl_write_bytes(writer, comment, length);
    starts_line = c == '\n' || (starts_line && is_blank(c));
    comment += length;
  }
  return comment;
}
