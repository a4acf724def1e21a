#include "table.h"

#include "cli.h"
#include "deadlock.h"
#include "display.h"

#include <stdio.h>

static int seat_to_move(const struct table *table) {
  return table->seats[marbles_state_turn(marbles_game_state(table->game))];
}

static FILE *notices(const struct table *table) {
  return table->is_quiet ? stderr : stdout;
}

bool has_human(const struct table *table, const marbles_state *start) {
  const marbles_board *board = marbles_state_board(start);
  for (int32_t player = 0; player < marbles_board_player_count(board); player++) {
    if (table->seats[player] == HUMAN) return true;
  }
  return false;
}

bool is_humans_turn(const struct table *table) {
  return !marbles_game_is_over(table->game) && seat_to_move(table) == HUMAN;
}

bool table_play(struct table *table, marbles_move move, const char *typed) {
  marbles_state *before = cli_clone_state(marbles_game_state(table->game));
  marbles_status status = typed ? marbles_game_play_text(table->game, typed, NULL)
                                : marbles_game_play(table->game, move);
  if (status == MARBLES_OK && !table->is_quiet) display_move(before, move);
  marbles_state_free(before);
  if (status == MARBLES_LIMIT_REACHED)
    fprintf(notices(table), "play stops: a game holds at most %d plies, and variations %d deep\n",
            MARBLES_PLY_LIMIT, MARBLES_NESTING_LIMIT);
  else
    cli_require(status);
  return status == MARBLES_OK;
}

void table_play_on(struct table *table) {
  struct deadlock deadlock = {0};
  while (!marbles_game_is_over(table->game) && !is_humans_turn(table)) {
    int seat = seat_to_move(table);
    /* Random moves do not count: they cost nothing, and need thousands to get anywhere. */
    if (seat != RANDOM && is_deadlocked(&deadlock, marbles_game_state(table->game))) {
      fprintf(notices(table), "play stops: no progress in %d moves by bots\n", DEADLOCK_MOVES);
      return;
    }
    if (!table_play(table, computer_move(&table->computer, seat, table->game), NULL)) return;
  }
}

bool table_undo(struct table *table) {
  size_t steps = 0;
  for (; marbles_game_undo(table->game) == MARBLES_OK; steps++) {
    if (is_humans_turn(table)) return true;
  }
  while (steps--) marbles_game_redo(table->game);
  return false;
}

bool table_redo(struct table *table) {
  if (marbles_game_redo(table->game) != MARBLES_OK) return false;
  while (!is_humans_turn(table) && marbles_game_redo(table->game) == MARBLES_OK) continue;
  return true;
}
