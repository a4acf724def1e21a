/* A human's turn: moves and commands from standard input, one a line. */
#ifndef PLAY_HUMAN_H
#define PLAY_HUMAN_H

#include <marbles/marbles.h>

/* Asks until it is given a legal move. Returns 0 on `quit` or at the end of the input. */
marbles_move human_move(const marbles_state *state);

#endif
