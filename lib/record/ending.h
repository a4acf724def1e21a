/* The main line's steps, and how it ends: with a redo tail, a result, both or neither. */
#ifndef MBL_ENDING_H
#define MBL_ENDING_H

#include "record/header.h"

struct mbl_ending {
  /* In Chinese Checkers, `1-0` may be a legal move. It is then played, and only the game's end can
   * show that it was the result after all. */
  enum { MBL_IS_STEP, MBL_IS_RESULT, MBL_IS_EITHER } last_word;
  int result;
  struct mbl_location location;
  bool is_numbered;

  bool in_redo_tail;
  struct mbl_cursor cursor; /* where the tail began */
};

/* Takes a word or a command. Both of these can be called again if memory runs out. */
marbles_status mbl_ending_take(struct mbl_ending *ending, marbles_game *game,
                               const struct mbl_token *token, bool is_numbered,
                               marbles_error *error);
marbles_status mbl_ending_close(struct mbl_ending *ending, marbles_game *game,
                                struct mbl_header *header, marbles_error *error);

#endif
