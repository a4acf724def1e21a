/* Plays the moves and events that a record gives as text, or says what is wrong with them. */
#ifndef MBL_PLAYING_H
#define MBL_PLAYING_H

#include "game/game.h"

#define MBL_NO_SPACE "; in a record, a move may hold no space"

/* Returns 0 unless the move can be played at the cursor. */
marbles_move mbl_legal_move(const marbles_game *game, const char *text);

marbles_status mbl_play_move_text(marbles_game *game, const char *text,
                                  struct mbl_location location, marbles_error *error);

/* Takes an event's command, such as `resign b`, or else a move. */
marbles_status mbl_play_step_text(marbles_game *game, const char *text,
                                  struct mbl_location location, marbles_error *error);

/* Whether a game that is not over could end so for no stated reason: with a draw, a win for one
 * side, or the winner that it has already. */
bool mbl_could_end_with(const marbles_game *game, int result);

/* Rewrites the message about a refused move, if the game so far is sound in the coordinates that
 * PlayStrategy once used. */
void mbl_blame_old_coordinates(const marbles_game *game, const char *move, marbles_error *error);

#endif
