#include "table.h"

#include "cli.h"
#include "display.h"

#include <stdio.h>

bool has_human(const struct table *table) {
  const marbles_board *board = marbles_state_board(marbles_game_state(table->game));
  for (int32_t player = 0; player < marbles_board_player_count(board); player++) {
    if (table->seats[player] == HUMAN) return true;
  }
  return false;
}

bool is_humans_turn(const struct table *table) {
  return !marbles_game_is_over(table->game) &&
         table->seats[marbles_state_turn(marbles_game_state(table->game))] == HUMAN;
}

bool table_play(struct table *table, marbles_move move) {
  if (marbles_game_ply(table->game) == MARBLES_PLY_LIMIT) {
    printf("play stops: a game holds at most %d plies\n", MARBLES_PLY_LIMIT);
    return false;
  }
  display_move(marbles_game_state(table->game), move);
  cli_require(marbles_game_play(table->game, move));
  return true;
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
