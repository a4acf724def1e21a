/* A game, and who sits at it. */
#ifndef PLAY_TABLE_H
#define PLAY_TABLE_H

#include <marbles/marbles.h>

/* A set of winners has one bit for each player. */
enum { MAX_PLAYERS = 32 };

enum seat { HUMAN, RANDOM };

struct table {
  marbles_game *game;
  enum seat seats[MAX_PLAYERS]; /* All are filled, since a loaded game may have more players. */
};

bool has_human(const struct table *table);

/* It is nobody's turn once the game is over. */
bool is_humans_turn(const struct table *table);

/* Announces and plays a legal move. Returns false, and says so, if the game has no room for it. */
bool table_play(struct table *table, marbles_move move);

/* These go on to a human's turn, since any other seat would move at once and drop the redo tail.
 * They return false, and change nothing, if there is nowhere to go. */
bool table_undo(struct table *table);
bool table_redo(struct table *table);

#endif
