/* Who plays: a human, a bot or chance. */
#ifndef PLAY_SEATS_H
#define PLAY_SEATS_H

#include <stdint.h>

/* A set of winners has one bit for each player. */
enum { MAX_PLAYERS = 32 };

/* A seat is one of these, or else a bot's level, from 1 to TOP_LEVEL. */
enum { HUMAN = -1, RANDOM = 0, TOP_LEVEL = 5 };

/* Returns how many seats the list names. The last of them fills the rest. */
int32_t parse_seats(const char *list, int seats[MAX_PLAYERS]);

#endif
