/* Move text, such as `a1b2` or `6-15`. */
#ifndef MBL_MOVE_TEXT_H
#define MBL_MOVE_TEXT_H

#include "model/board.h"

/* Takes a move that is legal in some state of the board. */
void mbl_write_move(struct mbl_writer *writer, const marbles_board *board, marbles_move move);

/* Whether a word has the form of a move on the usual board of any of the games, or under a `known`
 * ruleset, which may be NULL. That tells a game's first move from a title's first word, such as
 * `U16` or `19-09-2016`, before the rules are sure. */
bool mbl_looks_like_move(const char *word, const struct mbl_ruleset *known);

#endif
