/* Who plays: a human, a bot or chance. */
#ifndef PLAY_SEATS_H
#define PLAY_SEATS_H

#include <stdint.h>

/* A set of winners has one bit for each player. */
enum { MAX_PLAYERS = 32 };

/* A seat is one of these, or else one of the bots, from 1 up: first the levels, then the strengths.
 */
enum { HUMAN = -1, RANDOM = 0 };
enum { LEVELS = 5, STRENGTHS = 20, BOTS = LEVELS + STRENGTHS };

struct bot_options {
  char text[32];
};

struct bot_options options_of_bot(int seat);

/* Returns how many seats the list names. The last of them fills the rest. */
int32_t parse_seats(const char *list, int seats[MAX_PLAYERS]);

#endif
