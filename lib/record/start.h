/* The rules and the starting position that a game's tags give. */
#ifndef MBL_START_H
#define MBL_START_H

#include "record/header.h"

/* Where a reader's games get their boards. */
struct mbl_boards {
  marbles_context *context; /* may be NULL, as may the next two */
  marbles_board *fallback;
  marbles_board *latest; /* kept, since the next game nearly always has the same rules */
};

/* Makes the game, without its tags. If memory runs out, it can be called again. */
marbles_status mbl_make_game(struct mbl_header *header, struct mbl_boards *boards,
                             marbles_game **game, marbles_error *error);

#endif
