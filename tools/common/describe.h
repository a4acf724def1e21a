/* A game in words and diagrams, on standard output. It knows no rule and no board shape. */
#ifndef DESCRIBE_H
#define DESCRIBE_H

#include <marbles/marbles.h>

enum { MOVE_TEXT_SIZE = 32 };

const char *player_name(const marbles_state *state, int32_t player);

/* As in a position's text, or 0 for MARBLES_NONE. A player goes by the colour with its number. */
char letter_of_colour(const marbles_board *board, int32_t colour);

/* The caller frees it. */
char *record_of(const marbles_game *game, const char *options);

/* Words such as "by resignation", for a game that is over. */
const char *manner_of_ending(const marbles_game *game);

enum naming { LETTERS, NAMES };

/* Prints a set of players, and returns how many there are. */
int print_players(const marbles_state *state, uint32_t players, const char *separator,
                  enum naming naming);

/* Prints what a call such as marbles_state_format() writes. */
void print_state(size_t (*format)(const marbles_state *, char *, size_t),
                 const marbles_state *state);

/* Any scores, leavers and places, and then whose turn it is or how the game ended. */
void print_standing(const marbles_game *game);

/* The library's diagram, and the standing. */
void print_board(const marbles_game *game);

#endif
