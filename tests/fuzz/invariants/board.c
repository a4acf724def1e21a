#include "invariants.h"

static void require_canonical_rules(const marbles_board *board) {
  TEXT_OF(rules, marbles_board_format, board);
  marbles_board *twin = NULL;
  REQUIRE(marbles_board_new(rules, &twin, NULL) == MARBLES_OK);
  TEXT_OF(twin_rules, marbles_board_format, twin);
  REQUIRE(strcmp(rules, twin_rules) == 0);

  marbles_state *start = NULL, *twin_start = NULL;
  marbles_state_new(board, &start);
  marbles_state_new(twin, &twin_start);
  marbles_board_free(twin);
  require_same_state(start, twin_start);
  marbles_state_free(start);
  marbles_state_free(twin_start);
  free(rules);
  free(twin_rules);
}

static void require_sound_cell(const marbles_board *board, int32_t cell) {
  REQUIRE(marbles_board_find_cell(board, marbles_board_cell_name(board, cell)) == cell);
  marbles_coordinates here, there;
  REQUIRE(marbles_board_cell_coordinates(board, cell, &here) == MARBLES_OK);
  LIST_OF(int32_t, neighbours, marbles_board_cell_neighbours, board, cell);
  REQUIRE(neighbours_count == 6);
  if (marbles_board_cell_coordinates(board, neighbours[0], &there) == MARBLES_OK)
    REQUIRE(there.q == here.q + 1 && there.r == here.r);
  FREE_LIST(neighbours);
}

static void require_sound_colour(const marbles_board *board, int32_t colour) {
  REQUIRE(marbles_board_colour_name(board, colour));
  int32_t owner = marbles_board_colour_owner(board, colour);
  int32_t team = marbles_board_player_team(board, owner);
  REQUIRE(team >= 0 && team <= owner && owner < marbles_board_player_count(board));
  LIST_OF(int32_t, home, marbles_board_colour_home, board, colour);
  LIST_OF(int32_t, goal, marbles_board_colour_goal, board, colour);
  REQUIRE(home_count > 0 && goal_count == (marbles_board_winning_score(board) ? 0 : home_count));
  for (size_t i = 1; i < home_count; i++) REQUIRE(home[i - 1] < home[i]);
  for (size_t i = 1; i < goal_count; i++) REQUIRE(goal[i - 1] < goal[i]);
  FREE_LIST(home);
  FREE_LIST(goal);
}

void require_sound_board(const marbles_board *board) {
  REQUIRE(marbles_board_cpu_path(board));
  require_canonical_rules(board);
  for (int32_t cell = 0; cell < marbles_board_cell_count(board); cell++)
    require_sound_cell(board, cell);
  for (int32_t colour = 0; colour < marbles_board_colour_count(board); colour++)
    require_sound_colour(board, colour);
}
