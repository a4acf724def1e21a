/* Splits text into tokens. It knows no rules, and keeps no state from one token to the next. */
#ifndef MBL_LEXER_H
#define MBL_LEXER_H

#include "base/error.h"

#include <stdbool.h>

enum mbl_token_kind {
  MBL_TOKEN_END,
  MBL_TOKEN_SPACE,    /* a part of a very long stretch of it */
  MBL_TOKEN_TAG,      /* `[Name "value"]` */
  MBL_TOKEN_BRACKETS, /* any other `[...]`, or `<...>`; one that is not closed ends with its line */
  MBL_TOKEN_COMMENT,  /* in braces, after `;`, or a line that starts with `%` */
  MBL_TOKEN_NUMBER,   /* `12`, `12.`, `12)` or `12...`, or dots alone */
  MBL_TOKEN_MARK,     /* `!?`, `$14`, `+-` or other signs */
  MBL_TOKEN_OPEN,     /* `(` */
  MBL_TOKEN_CLOSE,    /* `)` */
  MBL_TOKEN_WORD,     /* anything else, such as a move or a result */
  /* The lexer itself gives neither of these, which depend on where they stand; see prose.c. */
  MBL_TOKEN_ODD_TAG, /* brackets that are meant as a tag */
  MBL_TOKEN_PROSE,   /* a title, a heading or a remark, to the end of its line */
};

enum mbl_flaw { MBL_NO_FLAW, MBL_NOT_UTF8, MBL_TOO_LONG, MBL_NOT_CLOSED, MBL_MAY_HOLD_MOVE };

/* What parts two tokens. */
enum mbl_gap { MBL_SAME_LINE, MBL_NEW_LINE, MBL_BLANK_LINE };

struct mbl_span {
  const char *start, *end;
};

static inline size_t length_of(struct mbl_span span) {
  return (size_t)(span.end - span.start);
}

struct mbl_token {
  enum mbl_token_kind kind;
  struct mbl_span text; /* as it was typed */
  enum mbl_flaw flaw;
  const char *bad_byte; /* of text that is not UTF-8 */
  enum mbl_gap gap;     /* before it */
  bool follows_comma;
  struct mbl_span name, value;               /* of a tag; a comment's value lacks its braces */
  int number, dots;                          /* dots alone have the number MARBLES_NONE */
  char word[MARBLES_TEXT_LIMIT * 3 / 2 + 8]; /* a word or a mark, with plain dashes and halves */
};

struct mbl_lexer {
  const char *end; /* of the text so far, which is terminated */
  bool has_all_text;
  bool needs_text; /* more might change what it has found */
};

/* Reads the first token from `at` on. `gap` is the least that parts it from the one before. */
void mbl_read_token(struct mbl_lexer *lexer, const char *at, enum mbl_gap gap,
                    bool is_in_parentheses, struct mbl_token *token);

/* Where the line ends, or else just past the limit of a comment. */
const char *mbl_line_end(struct mbl_lexer *lexer, const char *at);

/* Gives a token another kind and end. */
void mbl_recast_token(struct mbl_token *token, enum mbl_token_kind kind, const char *end);

#endif
