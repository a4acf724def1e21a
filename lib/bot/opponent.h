/* A bot as the opponent in a batch's games. */
#ifndef MBL_OPPONENT_H
#define MBL_OPPONENT_H

#include <marbles/bot.h>

/* Its move in a game that is not over, which no earlier search sways. `seed`, unless it is NULL,
 * stands in for the bot's own. */
marbles_move mbl_move_of_opponent(marbles_bot *bot, const marbles_game *game, const uint64_t *seed);

#endif
