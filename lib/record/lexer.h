/* Splits a record into tokens. It can stop after any character, and holds one token at most. */
#ifndef MBL_LEXER_H
#define MBL_LEXER_H

#include "base/writer.h"
#include "game/tags.h"
#include "record/input.h"

#include <marbles/game.h>

enum mbl_token_kind {
  MBL_TOKEN_TAG,      /* `name`, and its value in `text` */
  MBL_TOKEN_NUMBER,   /* `12.` or `12...`; dots alone have the number 0 */
  MBL_TOKEN_WORD,     /* a move, a result or prose, without marks such as `!?` */
  MBL_TOKEN_COMMAND,  /* what stands between `[%` and `]` in a comment, if it is ours */
  MBL_TOKEN_OPEN,     /* a variation's `(` */
  MBL_TOKEN_CLOSE,    /* and its `)` */
  MBL_TOKEN_BAD_TAG,  /* `fault` says why */
  MBL_TOKEN_BAD_TEXT, /* likewise, for a word or a comment */
  MBL_TOKEN_END,
};

struct mbl_token {
  enum mbl_token_kind kind;
  struct mbl_location location, value_location;
  uint32_t line_ends_before; /* since the previous token: 0, 1, or 2 for any more */
  const char *name, *text;
  int number;
  bool has_ellipsis;
  marbles_error fault;
};

struct mbl_lexer {
  struct mbl_input input;
  struct mbl_token token;

  /* Handles one character, and returns whether that completed the token. */
  bool (*state)(struct mbl_lexer *lexer, uint32_t character);
  struct mbl_writer name, text;
  uint32_t line_ends;
  uint32_t closing_quote;
  size_t mark;      /* in `text`: a value's last quote or escape, or a place in a comment */
  bool has_faulted; /* the rest of this comment is skipped in silence */
  char name_buffer[MBL_TAG_NAME_LIMIT + 1];
  char text_buffer[MARBLES_VALUE_LIMIT + 64];
};

/* Takes a zeroed lexer. */
void mbl_lexer_start(struct mbl_lexer *lexer);

/* Returns false if it needs more bytes. The token lives until the next call. */
bool mbl_lexer_next(struct mbl_lexer *lexer);

/* For prose, in which brackets and quotes mean nothing. */
void mbl_lexer_skip_line(struct mbl_lexer *lexer);

#endif
