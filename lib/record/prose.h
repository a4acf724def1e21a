/* What a line looks like: movetext, prose, or a part of some other program's format. */
#ifndef MBL_PROSE_H
#define MBL_PROSE_H

#include "model/ruleset.h"
#include "record/input.h"
#include "record/token.h"

struct mbl_text_line {
  /* From a token to its line's end or a comment, as far as it fits. */
  char text[2 * MBL_PREVIEW_SIZE];
  bool is_alone; /* that is just the token */

  /* What follows the token. Unless the token is a word, that may be on a later line. */
  char next[MBL_PREVIEW_SIZE]; /* a word, or empty */
  bool goes_on;                /* a comment, a variation or dots, as in movetext */
  bool is_above_tag;

  /* These leave out a number that the token is. */
  int moves;
  bool has_result;
  bool has_plain_word;   /* of three letters or more */
  bool starts_plainly;   /* with one of those */
  bool starts_like_move; /* perhaps a mistyped one, as in `a1b` or `14-` */

  bool is_diagram_row;
  bool has_moves_after_colon; /* as in `Game 1: 1. a1b2` */
};

/* `known` is the ruleset of the game in question, or NULL. Returns false if it needs more bytes. */
bool mbl_look_at_line(const struct mbl_input *input, const struct mbl_token *token,
                      const struct mbl_ruleset *known, struct mbl_text_line *line);

/* Whether taking the line for prose could not lose a move. */
static inline bool cannot_be_moves(const struct mbl_text_line *line) {
  return !line->moves && (line->has_plain_word || !line->starts_like_move);
}

/* JSON starts like a comment. */
bool mbl_looks_like_json(const struct mbl_token *comment);

/* Whether text is numbers alone, with brackets and commas: coordinates in pairs. */
bool mbl_looks_like_coordinates(const char *text);

#endif
