#include "notation/marks.h"

#include "base/array.h"
#include "base/bits.h"
#include "base/scanner.h"
#include "base/utf8.h"

/* The first six are in the order of their numbers, and are the ones that are written. */
static const struct {
  const char *symbol;
  int mark;
} mark_symbols[] = {
    {"!", 1},    {"?", 2},   {"!!", 3},   {"??", 4},  {"!?", 5},   {"?!", 6},
    {"=", 10},   {"+=", 14}, {"+/=", 14}, {"=+", 15}, {"=/+", 15}, {"+/-", 16},
    {"-/+", 17}, {"+-", 18}, {"-+", 19},  {"N", 146},
};

static const struct {
  uint32_t character;
  int mark;
} mark_characters[] = {
    {0x203c, 3},  /* two exclamation marks */
    {0x2047, 4},  /* two question marks */
    {0x2049, 5},  /* exclamation and question mark */
    {0x2048, 6},  /* question and exclamation mark */
    {0x25a1, 7},  /* a square: the only move */
    {0x221e, 13}, /* infinity: unclear */
    {0x2a72, 14}, /* plus above equals */
    {0x2a71, 15}, /* equals above plus */
    {0x00b1, 16}, /* plus above minus */
    {0x2213, 17}, /* minus above plus */
};

static int mark_of_character(uint32_t character) {
  for (size_t i = 0; i < MBL_LENGTH(mark_characters); i++)
    if (mark_characters[i].character == character) return mark_characters[i].mark;
  return MARBLES_NONE;
}

bool mbl_is_mark_symbol(uint32_t character) {
  return character >= 0x80 && mark_of_character(character) != MARBLES_NONE;
}

int mbl_mark_named(const char *text, size_t length) {
  if (*text == '$') {
    struct mbl_scanner digits = {text, text + 1};
    int mark = scan_number(&digits);
    return digits.at == text + length && mark < MBL_MARKS ? mark : MARBLES_NONE;
  }
  for (size_t i = 0; i < MBL_LENGTH(mark_symbols); i++)
    if (!strncmp(mark_symbols[i].symbol, text, length) && !mark_symbols[i].symbol[length])
      return mark_symbols[i].mark;
  uint32_t character;
  return mbl_utf8_decode(text, length, &character) == length ? mark_of_character(character)
                                                             : MARBLES_NONE;
}

int mbl_next_mark(const struct mbl_marks *marks, int from) {
  for (; from < MBL_MARKS; from += 64 - from % 64) {
    uint64_t rest = marks->word[from / 64] >> from % 64;
    if (rest) return from + (int)lowest_bit_index(rest);
  }
  return MBL_MARKS;
}

void mbl_write_mark(struct mbl_writer *writer, int mark) {
  if (mark >= 1 && mark <= MBL_LAST_SUFFIX_MARK)
    mbl_write_text(writer, mark_symbols[mark - 1].symbol);
  else
    mbl_write(writer, "$%d", mark);
}

marbles_status mbl_parse_marks(struct mbl_marks *marks, const char *text, marbles_error *error) {
  /* All the marks at once are longer than the usual limit of text, so there is none here. */
  struct mbl_scanner scanner = {text, text};
  *marks = (struct mbl_marks){0};
  while (scan_spaces(&scanner), *scanner.at) {
    size_t length = strcspn(scanner.at, " \t\r\n");
    int mark = mbl_mark_named(scanner.at, length);
    if (mark == MARBLES_NONE)
      return mbl_fail(error, MARBLES_INVALID_ANNOTATION, scan_column(&scanner),
                      "%s is no mark; a mark is $0 to $255, or a symbol such as !, ?! or +-",
                      mbl_quote(scanner.at, length).text);
    add_mark(marks, mark);
    scanner.at += length;
  }
  return MARBLES_OK;
}
