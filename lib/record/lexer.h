/* Splits a record into tokens. It can stop after any character, and holds one token at most. */
#ifndef MBL_LEXER_H
#define MBL_LEXER_H

#include "base/buffer.h"
#include "game/tags.h"
#include "record/input.h"
#include "record/token.h"

enum mbl_lexer_step {
  MBL_LEXER_GOES_ON,
  MBL_LEXER_HAS_TOKEN,
  MBL_LEXER_NEEDS_BYTES,
  MBL_LEXER_NEEDS_MEMORY,
};

struct mbl_lexer;
typedef enum mbl_lexer_step mbl_lexer_state(struct mbl_lexer *lexer, uint32_t character);

struct mbl_lexer {
  struct mbl_input input;
  struct mbl_allocator allocator;
  struct mbl_token token;

  mbl_lexer_state *state;
  struct mbl_buffer text;
  size_t roomy_length; /* up to which `text` has room for whatever one step may add */
  uint32_t line_ends;  /* since the last token, like the next */
  bool has_comma;
  uint32_t closer; /* the character that ends this value, these brackets or this skipped text */

  /* In a tag */
  char name[MBL_TAG_NAME_LIMIT + 1];
  size_t name_length, value_start, value_end, backslashes;
  bool is_in_quotes;

  /* In a comment */
  size_t place;   /* in `text`: of the last line, and once the comment is whole, of its rest */
  size_t scouted; /* how many bytes ahead have been searched for a brace */
  bool has_blank_line_above; /* that last line */
  bool is_closed;            /* that search has found the closing one */
  bool has_faulted;          /* the rest of this comment is skipped in silence */
};

/* Takes a zeroed lexer. */
void mbl_lexer_start(struct mbl_lexer *lexer, struct mbl_allocator allocator);
void mbl_lexer_finish(struct mbl_lexer *lexer);

/* Goes on until it has a token, or lacks something. The token lives until the next call. */
enum mbl_lexer_step mbl_lexer_next(struct mbl_lexer *lexer);

/* Skips the rest of the line, or of it up to a `[` or past a `:`, as `last` says. This is for
 * prose, in which brackets and quotes mean nothing. */
void mbl_lexer_skip(struct mbl_lexer *lexer, uint32_t last);

/* Makes the next token the last one's text with the rest of its line, as brackets. */
void mbl_lexer_take_line(struct mbl_lexer *lexer);

#endif
