/* Builds one game from its movetext: the tokens that follow its tags. */
#ifndef MBL_BUILDER_H
#define MBL_BUILDER_H

#include "record/header.h"
#include "record/result.h"

struct mbl_builder {
  marbles_game *game;

  /* A word that looks like a result is *held* here. It may be a move, and only what follows can
   * tell. */
  bool holds_result;
  int result;
  struct mbl_location result_location;
  bool result_is_numbered;

  bool in_redo_tail;
  struct mbl_cursor cursor; /* where the tail began */
};

/* All of these can be called again if memory runs out. */
marbles_status mbl_builder_word(struct mbl_builder *builder, const struct mbl_token *word,
                                bool is_numbered, marbles_error *error);
marbles_status mbl_builder_command(struct mbl_builder *builder, const struct mbl_token *command,
                                   marbles_error *error);
marbles_status mbl_builder_close(struct mbl_builder *builder, const struct mbl_header *header,
                                 marbles_error *error);

/* Whether the held result is also a legal move, as `1-0` and `0-1` can be in Chinese Checkers. */
bool mbl_builder_holds_legal_move(const struct mbl_builder *builder);

#endif
