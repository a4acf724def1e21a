/* The board as a player sees it, with each cell's name in its place. It knows no board shape. */
#ifndef PLAY_PICTURE_H
#define PLAY_PICTURE_H

#include <marbles/marbles.h>

/* The board with its last turn marked, and how the game stands. Colour only repeats the text. */
void show_picture(const marbles_game *game);

#endif
