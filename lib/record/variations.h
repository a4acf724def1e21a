/* Reads variations into the game's tree. One that cannot be played is *unsound*, and is kept as a
 * comment. Whatever can run out of memory here can be called again. */
#ifndef MBL_VARIATIONS_H
#define MBL_VARIATIONS_H

#include "record/commentary.h"

struct mbl_open_variation;
struct mbl_unsound_variation;

struct mbl_variations {
  size_t depth;                    /* of the parentheses that are open */
  struct mbl_location location;    /* of the outermost */
  struct mbl_open_variation *open; /* by depth, but none lies within an unsound one */
  size_t open_count;
  bool is_unsound;     /* the last of those */
  bool is_before_move; /* it has none yet */
  bool is_after_comma; /* the last move, as the second of a turn is in `f1f4,f2f5` */

  /* The text since the outermost `(`, and the parts of it that are to become comments. They wait
   * for its `)`, since a variation around them may prove unsound too. */
  struct mbl_buffer transcript;
  struct mbl_unsound_variation *unsound;
  size_t unsound_count, settled_count;
};

static inline bool awaits_first_move(const struct mbl_variations *variations) {
  return variations->depth && variations->is_before_move;
}

static inline bool has_unsound_variations(const struct mbl_variations *variations) {
  return variations->unsound_count && !variations->depth;
}

/* Takes a `(`, or any token while one is open. */
marbles_status mbl_variations_take(struct mbl_variations *variations,
                                   struct mbl_commentary *commentary,
                                   struct mbl_comment_target target, const struct mbl_token *token,
                                   marbles_error *error);

/* Makes the comments, once has_unsound_variations(). */
marbles_status mbl_variations_settle(struct mbl_variations *variations,
                                     struct mbl_comment_target target);

void mbl_variations_clear(struct mbl_variations *variations);

#endif
