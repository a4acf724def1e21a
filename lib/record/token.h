/* The smallest parts of a record. */
#ifndef MBL_TOKEN_H
#define MBL_TOKEN_H

#include "base/error.h"

enum mbl_token_kind {
  MBL_TOKEN_TAG,      /* `name`, and its value in `text`, with any escapes still in it */
  MBL_TOKEN_BRACKETS, /* any other `[...]`, or `<...>`; one that is not closed ends with its line */
  MBL_TOKEN_NUMBER,   /* `12`, `12.` or `12...`; dots alone have the number 0 */
  MBL_TOKEN_WORD,     /* a move, a result or prose */
  MBL_TOKEN_MARK,     /* `!?`, `$14` or `+-`; or mere punctuation, such as `#` */
  MBL_TOKEN_COMMENT,  /* text from a comment, without the commands below or the spaces around it */
  MBL_TOKEN_CLOCK,    /* `[%clk 0:05:00]` in a comment */
  MBL_TOKEN_COMMAND,  /* what stands between `[%` and `]` in a comment, if it is an event or a redo
                       */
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
  bool follows_comma;
  const char *name;
  char *text;    /* terminated, except in a comment or a clock */
  size_t length; /* of `text` */
  int number;
  int dots;            /* after a number; more than one show that a round is under way */
  int64_t clock;       /* in milliseconds */
  bool is_braced;      /* a comment that may hold escapes */
  bool is_continued;   /* a comment that the next one goes on from, without a space */
  marbles_error fault; /* for a bad tag or bad text */
};

#endif
