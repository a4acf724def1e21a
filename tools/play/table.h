/* A game, and who sits at it. */
#ifndef PLAY_TABLE_H
#define PLAY_TABLE_H

#include "computer.h"
#include "storage.h"

struct table {
  marbles_game *game;
  int seats[MAX_PLAYERS]; /* All are filled, since a loaded game may have more players. */
  struct computer computer;
  struct storage storage;
  bool is_quiet; /* In a match, standard output holds only the results. */
};

bool has_human(const struct table *table, const marbles_state *start);

/* It is nobody's turn once the game is over. */
bool is_humans_turn(const struct table *table);

/* Announces and plays a legal move. Returns false, and says so, if the game has no room for it.
 * `typed` is its text, which may name its hops, or NULL. */
bool table_play(struct table *table, marbles_move move, const char *typed);

/* Plays the other seats until a human is to move, or the game ends or gets nowhere. */
void table_play_on(struct table *table);

/* These go on to a human's move, since any other seat would move at once and drop the redo tail.
 * They return false, and change nothing, if there is nowhere to go. */
bool table_undo(struct table *table);
bool table_redo(struct table *table);

#endif
