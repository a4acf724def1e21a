/* Builds one game from the tokens that follow its tags. */
#ifndef MBL_MOVETEXT_H
#define MBL_MOVETEXT_H

#include "record/header.h"
#include "record/result.h"

struct mbl_movetext {
  marbles_game *game;

  /* A word that looks like a result waits here, as only the next token can show that it was. */
  bool holds_result;
  int result;
  struct mbl_place result_place;
  bool result_is_numbered;

  bool in_redo_tail;
  struct mbl_cursor cursor; /* where the tail began */
};

/* All of these can be called again if memory runs out. */
marbles_status mbl_movetext_word(struct mbl_movetext *moves, const struct mbl_token *word,
                                 bool is_numbered, marbles_error *error);
marbles_status mbl_movetext_command(struct mbl_movetext *moves, const struct mbl_token *command,
                                    marbles_error *error);
marbles_status mbl_movetext_close(struct mbl_movetext *moves, const struct mbl_header *header,
                                  marbles_error *error);

/* Whether the held result is also a legal move, as `1-0` and `0-1` can be in Chinese Checkers. */
bool mbl_movetext_holds_legal_move(const struct mbl_movetext *moves);

#endif
