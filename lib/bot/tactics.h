/* Wins and losses in one, which a bot looks for in full, whatever its budget. */
#ifndef MBL_TACTICS_H
#define MBL_TACTICS_H

#include "bot/search.h"

/* Lists the root's moves that win at once if there are any, and otherwise those that do not lose at
 * once or to the next player's turn. `score` receives the score that the end of the game gives them
 * all, or else MBL_NO_RESULT. */
size_t mbl_list_sound_moves(struct mbl_search *search, marbles_move *moves, int32_t *score);

#endif
