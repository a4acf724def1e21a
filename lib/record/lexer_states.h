/* The lexer is a state machine, in which each state is a function that is shown one character. It
 * ends in one of:
 *
 *     go     leave the character for the next state
 *     take   step past it
 *     keep   step past it, and add it to the token's text
 *     emit   complete the token */
#ifndef MBL_LEXER_STATES_H
#define MBL_LEXER_STATES_H

#include "record/characters.h"
#include "record/lexer.h"

#include <marbles/game.h>

mbl_lexer_state mbl_between_tokens, mbl_in_skipped_text; /* lexer.c */
mbl_lexer_state mbl_in_tag_name, mbl_in_brackets;        /* tag_lexer.c */
mbl_lexer_state mbl_in_comment, mbl_in_line_comment;     /* comment_lexer.c */

static inline bool ends_line(uint32_t c) {
  return c == '\n' || c == MBL_END_OF_INPUT;
}

static inline void cut_text(struct mbl_lexer *lexer, size_t length) {
  lexer->text.length = length;
  lexer->text.text[length] = '\0';
}

static inline void add_to_text(struct mbl_lexer *lexer, uint32_t character) {
  char *end = lexer->text.text + lexer->text.length;
  struct mbl_writer writer = {end, MBL_LONGEST_CHARACTER + 1, 1};
  if (character < 0x80) {
    *end = (char)character;
  } else {
    writer.length = 0;
    mbl_write_utf8(&writer, character);
  }
  cut_text(lexer, lexer->text.length + writer.length);
}

/* Keeps a run of plain bytes in one go, and returns the character after it. */
MBL_INLINE uint32_t keep_run(struct mbl_lexer *lexer, bool (*belongs)(char)) {
  const uint8_t *bytes;
  size_t most = mbl_input_plain_bytes(&lexer->input, &bytes), run = 0;
  if (most > MARBLES_TEXT_LIMIT) most = MARBLES_TEXT_LIMIT;
  char *end = lexer->text.text + lexer->text.length;
  for (; run < most && belongs((char)bytes[run]); run++) end[run] = (char)bytes[run];
  cut_text(lexer, lexer->text.length + run);
  if (run) mbl_input_skip(&lexer->input, run, (uint32_t)run);
  return mbl_input_peek(&lexer->input);
}

static inline enum mbl_lexer_step go(struct mbl_lexer *lexer, mbl_lexer_state *state) {
  lexer->state = state;
  return MBL_LEXER_GOES_ON;
}

static inline enum mbl_lexer_step take(struct mbl_lexer *lexer, uint32_t character,
                                       mbl_lexer_state *state) {
  mbl_input_take(&lexer->input, character);
  return go(lexer, state);
}

static inline enum mbl_lexer_step keep(struct mbl_lexer *lexer, uint32_t character,
                                       mbl_lexer_state *state) {
  add_to_text(lexer, character);
  return take(lexer, character, state);
}

/* Emits a part of the text. */
static inline enum mbl_lexer_step emit_part(struct mbl_lexer *lexer, enum mbl_token_kind kind,
                                            size_t start, size_t end, mbl_lexer_state *state) {
  lexer->token.kind = kind;
  lexer->token.text = lexer->text.text + start;
  lexer->token.length = end - start;
  lexer->token.line_ends_before = lexer->line_ends;
  lexer->token.follows_comma = lexer->has_comma;
  lexer->line_ends = 0;
  lexer->has_comma = false;
  lexer->state = state;
  return MBL_LEXER_HAS_TOKEN;
}

static inline enum mbl_lexer_step emit(struct mbl_lexer *lexer, enum mbl_token_kind kind,
                                       mbl_lexer_state *state) {
  return emit_part(lexer, kind, 0, lexer->text.length, state);
}

#endif
