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

static bool has_annotations(const marbles_game *game) {
  size_t whole, bare;
  cli_require(marbles_game_format_with(game, NULL, NULL, 0, &whole, NULL));
  cli_require(marbles_game_format_with(game, "annotations=off", NULL, 0, &bare, NULL));
  return whole != bare;
}

/* In an annotated game the undone moves stay, as a variation, so that a save loses nobody's notes.
 * Returns false if they are to be dropped as usual. */
static bool play_and_keep_undone_moves(marbles_game *game, marbles_move move) {
  size_t ply = marbles_game_ply(game);
  if (ply == marbles_game_length(game) || !has_annotations(game)) return false;
  marbles_game *trial;
  cli_require(marbles_game_clone(game, &trial));
  cli_require(marbles_game_redo(trial));
  bool is_move_next = marbles_game_ply(trial) > ply;
  marbles_game_free(trial);
  if (!is_move_next) return false;
  if (move == marbles_game_move(game, ply)) return marbles_game_redo(game) == MARBLES_OK;
  marbles_node node;
  return !marbles_node_add_variation(game, marbles_game_node(game, ply), move, &node) &&
         !marbles_node_reorder(game, node, 0) && !marbles_game_enter(game, node);
}

bool table_play(struct table *table, marbles_move move) {
  if (marbles_game_ply(table->game) == MARBLES_PLY_LIMIT) {
    fprintf(notices(table), "play stops: a game holds at most %d plies\n", MARBLES_PLY_LIMIT);
    return false;
  }
  if (!table->is_quiet) display_move(marbles_game_state(table->game), move);
  if (!play_and_keep_undone_moves(table->game, move))
    cli_require(marbles_game_play(table->game, move));
  return true;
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
    if (!table_play(table, computer_move(&table->computer, seat, table->game))) return;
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
