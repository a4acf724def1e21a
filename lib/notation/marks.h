/* Marks such as `!?` and `$14`: PGN's numeric annotation glyphs. */
#ifndef MBL_MARKS_H
#define MBL_MARKS_H

#include "base/error.h"

/* Marks 1 to this one have a symbol that can stand directly after a move. */
enum { MBL_LAST_SUFFIX_MARK = 6, MBL_MARKS = 256 };

struct mbl_marks {
  uint64_t word[MBL_MARKS / 64];
};

static inline void add_mark(struct mbl_marks *marks, int mark) {
  marks->word[mark / 64] |= UINT64_C(1) << mark % 64;
}

static inline bool has_marks(const struct mbl_marks *marks) {
  return (marks->word[0] | marks->word[1] | marks->word[2] | marks->word[3]) != 0;
}

/* The least mark from `from` on, or MBL_MARKS. */
int mbl_next_mark(const struct mbl_marks *marks, int from);

/* Returns MARBLES_NONE unless the text is one mark. */
int mbl_mark_named(const char *text, size_t length);

/* Whether a character outside ASCII is a mark by itself. */
bool mbl_is_mark_symbol(uint32_t character);

void mbl_write_mark(struct mbl_writer *writer, int mark);
marbles_status mbl_parse_marks(struct mbl_marks *marks, const char *text, marbles_error *error);

#endif
