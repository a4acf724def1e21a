#include "analysis.h"

#include "cli.h"
#include "describe.h"
#include "display.h"
#include "score.h"

#include <inttypes.h>
#include <stdio.h>

enum { BEST_MOVES = 3, MOVES_SHOWN = 7 /* So that a line fits 80 columns. */ };

static void print_line(const marbles_state *start, const marbles_line *line) {
  char score[SCORE_TEXT_SIZE];
  format_score(start, line, false, score);
  printf("%7s ", score);
  if (line->chance != MARBLES_NONE) printf("%5.1f%% ", line->chance / 10.0);
  marbles_state *state = cli_clone_state(start);
  for (uint32_t i = 0; i < line->length && i < MOVES_SHOWN; i++) {
    char move[MOVE_TEXT_SIZE];
    marbles_move_format(state, line->moves[i], move, sizeof move);
    printf(" %s", move);
    cli_require(marbles_state_play(state, line->moves[i]));
  }
  putchar('\n');
  marbles_state_free(state);
}

void print_analysis(const marbles_game *game) {
  marbles_bot *bot = NULL;
  marbles_line lines[BEST_MOVES];
  size_t count;
  cli_require(marbles_bot_new(NULL, 0, &bot, NULL));
  cli_require(marbles_bot_analyse(bot, game, "nodes=500000", NULL, 0, lines, BEST_MOVES, &count,
                                  NULL, NULL, NULL));
  marbles_bot_free(bot);
  const marbles_state *state = marbles_game_state(game);
  printf("best moves for %s, at depth %" PRIu32 ":\n",
         player_name(state, marbles_state_turn(state)), lines[0].depth);
  for (size_t i = 0; i < count; i++) print_line(state, &lines[i]);
}
