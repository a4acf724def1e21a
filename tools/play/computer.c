#include "computer.h"

#include "cli.h"
#include "describe.h"

#include <stdlib.h>
#include <string.h>

/* SplitMix64: unlike rand() it is the same on every platform, and its output makes good seeds. */
static uint64_t next_random(uint64_t *rng) {
  uint64_t bits = *rng += 0x9e3779b97f4a7c15U;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
  return bits ^ bits >> 31;
}

struct computer computer_start(uint64_t *seed) {
  struct computer computer = {.bot_seed = next_random(seed)};
  computer.rng = next_random(seed);
  return computer;
}

void computer_stop(struct computer *computer) {
  for (int i = 0; i < BOTS; i++) marbles_bot_free(computer->bots[i]);
}

static marbles_move random_move(struct computer *computer, const marbles_state *state) {
  size_t capacity = marbles_board_max_moves(marbles_state_board(state));
  marbles_move *moves = cli_allocate(capacity, sizeof *moves);
  marbles_move move =
      moves[next_random(&computer->rng) % marbles_state_moves(state, moves, capacity)];
  free(moves);
  return move;
}

static marbles_move bot_move(struct computer *computer, int seat, const marbles_game *game) {
  marbles_bot **bot = &computer->bots[seat - 1];
  if (!*bot) cli_require(marbles_bot_new(options_of_bot(seat).text, computer->bot_seed, bot, NULL));
  marbles_suggestion suggestion;
  cli_require(marbles_bot_suggest_in_game(*bot, game, &suggestion));
  return suggestion.move;
}

marbles_move computer_move(struct computer *computer, int seat, const marbles_game *game) {
  return seat == RANDOM ? random_move(computer, marbles_game_state(game))
                        : bot_move(computer, seat, game);
}

/* It edits the text, since marbles_state_set() would make Grand Abalone's first turn two moves. */
void computer_toss(struct computer *computer, marbles_state *state) {
  uint64_t players = (uint64_t)marbles_board_player_count(marbles_state_board(state));
  int32_t first = (int32_t)(next_random(&computer->rng) % players);
  char position[MARBLES_TEXT_LIMIT + 1];
  marbles_state_format(state, position, sizeof position);
  char *turn_field = position + strcspn(position, " ") + 1;
  *turn_field = letter_of_colour(marbles_state_board(state), first);
  marbles_state_parse(state, position, NULL);
}
