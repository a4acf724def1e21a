/* Goes through a game's text. Nothing is skipped: every token goes to exactly one game. */
#ifndef MBL_READING_H
#define MBL_READING_H

#include "record/draft.h"

/* How far a game has been read. It starts as all zeros, and is kept up even after a fault. */
struct mbl_reading {
  size_t offset;    /* of the next token */
  enum mbl_gap gap; /* since the last token that was no annotation */
  enum { MBL_BEFORE_GAME, MBL_IN_TAGS, MBL_IN_MOVES } part;
  size_t depth; /* of parentheses */
  bool has_text, has_tags;
  bool has_stray_text; /* anything since the last tag */
  bool is_after_prose, is_after_open, is_after_result;
  bool is_cut_short;   /* the last token was too long, and the rest of its line means nothing */
  unsigned move_shape; /* of the first move; or 0 */
  bool has_words, has_number, has_numbered_word;
  int last_number;

  /* *Loose* text is prose and comments that may prove to be the next game's. It is read again once
   * that is known. */
  struct mbl_loose_text {
    bool is_pending, has_prose;
    bool is_attached; /* it stands directly under the game, and is no title of a layout */
    size_t offset;
    enum mbl_gap gap;
  } loose;
  size_t owned_until;
};

enum mbl_verdict_on_token { MBL_NEEDS_TEXT, MBL_IS_IN_GAME, MBL_IS_PAST_GAME };

/* Finds the game's next token, and for prose also its line. Past the game, `offset` is where the
 * next one starts. */
enum mbl_verdict_on_token mbl_next_token(struct mbl_reading *reading, const struct mbl_draft *draft,
                                         struct mbl_token *token, struct mbl_line_shape *line);

/* All that a token is judged by. */
struct mbl_token_context {
  struct mbl_lexer lexer;
  const struct mbl_reading *reading;
  const struct mbl_draft *draft;
  struct mbl_token *token;
  bool is_finished; /* the game is sound so far, and has a result that can be no move */
};

static inline bool is_set_apart(const struct mbl_token_context *at) {
  return at->token->gap == MBL_BLANK_LINE || at->reading->loose.has_prose ||
         at->reading->is_after_prose;
}

/* Whether a move number is the last one again, or the next. */
static inline bool counts_on(const struct mbl_token_context *at, const struct mbl_token *token) {
  int step = token->number - at->reading->last_number;
  return token->kind == MBL_TOKEN_NUMBER && at->reading->has_number && (step == 0 || step == 1);
}

static inline bool is_tag_or_brackets(const struct mbl_token *token) {
  return token->kind == MBL_TOKEN_TAG || token->kind == MBL_TOKEN_BRACKETS;
}

static inline void peek(struct mbl_token_context *at, const struct mbl_token *token,
                        struct mbl_token *next) {
  mbl_read_token(&at->lexer, token->text.end, MBL_SAME_LINE, false, next);
}

/* prose.c */
bool mbl_is_odd_tag(struct mbl_token_context *at); /* which takes brackets */

static inline bool is_tag(struct mbl_token_context *at) {
  return at->token->kind == MBL_TOKEN_TAG ||
         (at->token->kind == MBL_TOKEN_BRACKETS && mbl_is_odd_tag(at));
}

/* Makes the token a whole line, if it starts prose. That stops short of what a game needs. */
void mbl_find_prose(struct mbl_token_context *at, struct mbl_line_shape *line);

/* boundaries.c */
bool mbl_starts_next_game(struct mbl_token_context *at);

#endif
