/* The bot's view of a position, for the player to move. */
#ifndef PLAY_ANALYSIS_H
#define PLAY_ANALYSIS_H

#include <marbles/marbles.h>

/* Prints the best moves of a game that is not over, each with its score, chance and line. */
void print_analysis(const marbles_game *game);

#endif
