/* Usage: proofs RULES
 * Prints what the bot proves of seeded positions, for solve.sh to check. A line has a position, a
 * claim, and a number of plies, with tabs between them. */
#include <marbles/marbles.h>

#include <stdio.h>
#include <stdlib.h>

enum { GAMES = 40, EXACT_DEPTH = 6 };

static void must(marbles_status status) {
  if (status) exit(EXIT_FAILURE);
}

static void print_claim(const marbles_state *state, const char *claim, int32_t plies) {
  char position[MARBLES_TEXT_LIMIT];
  marbles_state_format(state, position, sizeof position);
  printf("%s\t%s\t%d\n", position, claim, (int)plies);
}

static bool is_decisive(int32_t score) {
  return abs(score) >= MARBLES_DECISIVE_SCORE;
}

static int32_t plies_of(int32_t score) {
  return MARBLES_DECISIVE_SCORE + 100 - abs(score);
}

static void analyse_exactly(marbles_bot *bot, const marbles_state *state) {
  marbles_game *game;
  marbles_line line;
  size_t count;
  char limits[32];
  snprintf(limits, sizeof limits, "exact=on,depth=%d", EXACT_DEPTH);
  must(marbles_game_from_state(state, &game));
  must(marbles_bot_analyse(bot, game, limits, NULL, 0, &line, 1, &count, NULL, NULL, NULL));
  if (is_decisive(line.score))
    print_claim(state, line.score > 0 ? "wins in" : "loses in", plies_of(line.score));
  else
    print_claim(state, "lasts beyond", EXACT_DEPTH);
  marbles_game_free(game);
}

/* The bot plays on from a random opening, so that the games come to their ends. */
static void play_game(marbles_bot *bot, marbles_state *state, uint64_t seed) {
  enum { OPENING = 10, LONGEST = 40 };
  marbles_state_playout(state, &seed, OPENING);
  for (int ply = 0; ply < LONGEST && !marbles_state_is_over(state); ply++) {
    marbles_suggestion found;
    must(marbles_bot_suggest(bot, state, &found));
    if (is_decisive(found.score))
      print_claim(state, found.score > 0 ? "wins within" : "loses within", plies_of(found.score));
    analyse_exactly(bot, state);
    must(marbles_state_play(state, found.move));
  }
}

int main(int argc, char **argv) {
  marbles_board *board;
  marbles_bot *bot;
  if (argc != 2) return EXIT_FAILURE;
  must(marbles_board_new(argv[1], &board, NULL));
  must(marbles_bot_new("level=5,nodes=20000,memory=1", 1, &bot, NULL));
  for (uint64_t game = 0; game < GAMES; game++) {
    marbles_state *state;
    must(marbles_state_new(board, &state));
    play_game(bot, state, game);
    marbles_state_free(state);
  }
  marbles_bot_free(bot);
  marbles_board_free(board);
  return 0;
}
