#include "score.h"

#include "cli.h"

#include <stdio.h>
#include <stdlib.h>

/* Of any two moves in a row, one begins a turn, and so shows how long turns are. */
static int moves_per_turn(const marbles_state *state, marbles_move move) {
  marbles_state *next = cli_clone_state(state);
  cli_require(marbles_state_play(next, move));
  int before = marbles_state_moves_left(state), after = marbles_state_moves_left(next);
  marbles_state_free(next);
  return before > after ? before : after;
}

static int players_in_play(const marbles_state *state) {
  int count = 1; /* The player to move. */
  for (int32_t player = 0; player < marbles_board_player_count(marbles_state_board(state));
       player++) {
    bool has_left = marbles_state_leavers(state) >> player & 1;
    count +=
        player != marbles_state_turn(state) && !has_left && !marbles_state_place(state, player);
  }
  return count;
}

int rounds_to_end(const marbles_state *state, const marbles_line *line) {
  int plies_after_move = MARBLES_DECISIVE_SCORE + 100 - abs(line->score) - 1;
  int round = players_in_play(state) * moves_per_turn(state, line->moves[0]);
  return (plies_after_move + round - 1) / round;
}

void format_score(const marbles_state *state, const marbles_line *line, bool is_reversed,
                  char text[SCORE_TEXT_SIZE]) {
  const char *sign = (line->score < 0) != is_reversed ? "-" : "";
  int hundredths = (abs(line->score) + 5) / 10;
  if (abs(line->score) >= MARBLES_DECISIVE_SCORE)
    snprintf(text, SCORE_TEXT_SIZE, "#%s%d", sign, rounds_to_end(state, line));
  else
    snprintf(text, SCORE_TEXT_SIZE, "%s%d.%02d", hundredths ? sign : "", hundredths / 100,
             hundredths % 100);
}
