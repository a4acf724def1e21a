/* Whatever the computer chooses: the moves of bots, random moves and the toss. */
#ifndef PLAY_COMPUTER_H
#define PLAY_COMPUTER_H

#include "seats.h"

#include <marbles/marbles.h>

struct computer {
  uint64_t bot_seed;
  uint64_t rng;            /* Apart from the bots' seed, so that a hint changes no game. */
  marbles_bot *bots[BOTS]; /* One serves every seat of its kind, and is made when needed. */
};

/* Takes its seeds from `seed`, which it moves on, so that the next computer plays another game. */
struct computer computer_start(uint64_t *seed);
void computer_stop(struct computer *computer);

/* The move of a seat other than HUMAN, in a game that is not over. */
marbles_move computer_move(struct computer *computer, int seat, const marbles_game *game);

/* Gives the turn to a random player. Everyone must still be playing. */
void computer_toss(struct computer *computer, marbles_state *state);

#endif
