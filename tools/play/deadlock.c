#include "deadlock.h"

#include "cli.h"
#include "seats.h"

#include <stdlib.h>
#include <string.h>

/* All the points scored, and all the marbles in their goals. */
static int32_t progress(const marbles_state *state) {
  const marbles_board *board = marbles_state_board(state);
  int32_t total = 0, scores[MAX_PLAYERS];
  size_t players = marbles_state_scores(state, scores, MAX_PLAYERS);
  for (size_t player = 0; player < players; player++) total += scores[player];

  size_t cells = marbles_state_cells(state, NULL, 0);
  int32_t *colours = cli_allocate(cells, sizeof *colours);
  int32_t *goal = cli_allocate(cells, sizeof *goal);
  marbles_state_cells(state, colours, cells);
  for (int32_t colour = 0; colour < marbles_board_colour_count(board); colour++) {
    size_t size = marbles_board_colour_goal(board, colour, goal, cells);
    for (size_t i = 0; i < size; i++) total += colours[goal[i]] == colour;
  }
  free(goal);
  free(colours);
  return total;
}

static bool has_move_limit(const marbles_board *board) {
  char rules[MARBLES_TEXT_LIMIT + 1];
  marbles_board_format(board, rules, sizeof rules);
  return strstr(rules, "max-plies=") != NULL;
}

bool is_deadlocked(struct deadlock *deadlock, const marbles_state *state) {
  int32_t now = progress(state);
  if (now > deadlock->best_progress) *deadlock = (struct deadlock){.best_progress = now};
  return deadlock->idle_moves++ == DEADLOCK_MOVES && !has_move_limit(marbles_state_board(state));
}
