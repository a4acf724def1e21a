/* What marbles-play shows besides the board. It knows no rule and no board shape. */
#ifndef PLAY_DISPLAY_H
#define PLAY_DISPLAY_H

#include <marbles/marbles.h>

/* "black plays a1b2", and what that did to other marbles. `state` is the one before the move. */
void display_move(const marbles_state *state, marbles_move move);

/* Sorted, in aligned columns. */
void display_move_list(const marbles_state *state, const marbles_move *moves, size_t count);

/* The rules string, and the library's explanation of it. */
void display_rules(const marbles_board *board);

/* Ends a line with the winners' letters, or `-`. */
void display_winners(const marbles_game *game);

/* The `position:` and `winners:` lines, for scripts. */
void display_result(const marbles_game *game);

#endif
