/* Turns of more than one move, as in Grand Abalone. */
#ifndef TURN_H
#define TURN_H

#include <marbles/marbles.h>

/* The ply that began the turn which is in progress at `ply`. That must not be past the cursor. */
size_t turn_start(const marbles_game *game, size_t ply);

/* Prints " (move 1 of 2)" for the next move, unless it is the only one of its turn. */
void print_move_of_turn(const marbles_game *game);

#endif
