/* What marbles-play shows of a game. It knows no rule and no board shape. */
#ifndef PLAY_DISPLAY_H
#define PLAY_DISPLAY_H

#include <marbles/marbles.h>

const char *player_name(const marbles_state *state, int32_t player);

/* The diagram, the scores where the game keeps them, and whose turn it is. */
void display_board(const marbles_state *state);

/* "black plays a1b2", and what that did to other marbles. `state` is the one before the move. */
void display_move(const marbles_state *state, marbles_move move);

/* Sorted, in aligned columns. */
void display_move_list(const marbles_state *state, const marbles_move *moves, size_t count);

/* Who has won, for people, and then the `position:` and `winners:` lines, for scripts. */
void display_result(const marbles_state *state);

#endif
