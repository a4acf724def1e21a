/* Prints seeded playouts and what the bot then finds, for the package to match. */
#include <inttypes.h>
#include <marbles/marbles.h>
#include <stdio.h>

enum { SEED = 7, PLIES_PER_LEVEL = 50, NODES = 10000, LINES = 2 };

static bool print_analysis(marbles_bot *bot, const marbles_state *state) {
  marbles_game *game = NULL;
  marbles_line lines[LINES];
  size_t count = 0;
  bool done = marbles_game_from_state(state, &game) == MARBLES_OK &&
              marbles_bot_analyse(bot, game, NULL, NULL, 0, lines, LINES, &count, NULL, NULL,
                                  NULL) == MARBLES_OK;
  for (const marbles_line *line = lines; line < lines + count; line++) {
    char move[MARBLES_TEXT_LIMIT];
    marbles_move_format(state, line->moves[0], move, sizeof move);
    printf("%s %" PRId32 " %" PRId32 " %" PRIu32 " %" PRIu32 " %" PRIu32 ";", move, line->score,
           line->chance, line->depth, line->nodes, line->length);
  }
  marbles_game_free(game);
  return done;
}

static bool print_row(const char *rules, int level) {
  marbles_board *board = NULL;
  marbles_state *state = NULL;
  marbles_bot *bot = NULL;
  marbles_suggestion found;
  uint64_t seed = SEED;
  uint32_t plies = (uint32_t)level * PLIES_PER_LEVEL;
  char options[64], position[MARBLES_TEXT_LIMIT], move[MARBLES_TEXT_LIMIT];
  (void)snprintf(options, sizeof options, "level=%d,nodes=%d", level, NODES);
  bool done = marbles_board_new(rules, &board, NULL) == MARBLES_OK &&
              marbles_state_new(board, &state) == MARBLES_OK &&
              marbles_state_playout(state, &seed, plies) == plies &&
              marbles_bot_new(options, SEED, &bot, NULL) == MARBLES_OK &&
              marbles_bot_suggest(bot, state, &found) == MARBLES_OK;
  if (done) {
    marbles_state_format(state, position, sizeof position);
    marbles_move_format(state, found.move, move, sizeof move);
    printf("%s\t%d\t%" PRIu32 "\t%d\t%d\t", rules, SEED, plies, level, NODES);
    printf("%s %" PRIu64 " %" PRIu64 "\t", position, seed, marbles_state_hash(state));
    printf("%s %" PRId32 " %" PRIu32 " %" PRIu32 "\t", move, found.score, found.depth, found.nodes);
    done = print_analysis(bot, state);
    putchar('\n');
  }
  marbles_bot_free(bot);
  marbles_state_free(state);
  marbles_board_free(board);
  return done;
}

int main(void) {
  static const char *const rules[] = {
      "abalone",
      "abalone:players=3",
      "abalone:players=6,partners=join",
      "abalone:board=91",
      "chinese-checkers",
      "chinese-checkers:board=73,players=3",
      "chinese-checkers:players=6,hops=long",
      "chinese-checkers:sets=3,swap=always,lock=hop",
  };
  for (size_t i = 0; i < sizeof rules / sizeof *rules; i++)
    for (int level = 1; level <= 5; level++)
      if (!print_row(rules[i], level)) return 1;
  return 0;
}
