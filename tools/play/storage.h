/* Saving and loading a game. Both say how it went. */
#ifndef PLAY_STORAGE_H
#define PLAY_STORAGE_H

#include <marbles/marbles.h>

void save_game(const marbles_game *game, const char *path);

/* Replaces `*game`, whose rules serve for a record that gives none, unless it returns false. */
bool load_game(marbles_game **game, const char *path);

#endif
