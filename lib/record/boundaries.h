/* Tells prose from moves, and finds where one game ends and the next begins, as doc/records.md
 * describes. Nothing is skipped: every token goes to exactly one game. */
#ifndef MBL_BOUNDARIES_H
#define MBL_BOUNDARIES_H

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
                                         struct mbl_token *token, struct mbl_line *line);

#endif
