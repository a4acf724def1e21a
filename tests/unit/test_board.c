/* What a board tells a program about players, colours and cells. */
#include "samples.h"

#include <ctype.h>

static bool is_close(float actual, double expected) {
  return actual > expected - 1e-4 && actual < expected + 1e-4;
}

static void check_cell(const marbles_board *board, const struct ref_rules *rules, int cell) {
  static const double ROW_HEIGHT = 0.8660254; /* Half the square root of 3. */
  struct ref_point point = rules->point[cell];
  marbles_coordinates at;
  assert_int_equal(marbles_board_cell_coordinates(board, cell, &at), MARBLES_OK);
  assert_int_equal(at.q, point.q);
  assert_int_equal(at.r, point.r);
  assert_true(is_close(at.x, point.q + point.r / 2.0));
  assert_true(is_close(at.y, point.r * ROW_HEIGHT));

  int32_t neighbours[REF_DIRECTIONS];
  assert_int_equal(marbles_board_cell_neighbours(board, cell, neighbours, COUNT(neighbours)), 6);
  for (int direction = 0; direction < REF_DIRECTIONS; direction++)
    assert_int_equal(neighbours[direction], rules->neighbour[cell][direction]);

  const char *name = rules->name[cell];
  const char upper_case[] = {(char)toupper((unsigned char)name[0]), name[1], name[2], '\0'};
  assert_string_equal(marbles_board_cell_name(board, cell), name);
  assert_int_equal(marbles_board_find_cell(board, name), cell);
  assert_int_equal(marbles_board_find_cell(board, upper_case), cell);
}

TEST(cells_have_the_references_names_coordinates_and_neighbours) {
  static const char *const GAMES[] = {ABALONE,
                                      ABALONE ":board=91",
                                      CHECKERS,
                                      CHECKERS ":board=81",
                                      CHECKERS ":board=73",
                                      CHECKERS ":board=49",
                                      CHECKERS ":board=37",
                                      CHECKERS ":board=25"};
  for (size_t i = 0; i < COUNT(GAMES); i++) {
    struct ref_rules rules;
    ref_rules_parse(&rules, GAMES[i]);
    marbles_board *board = new_board(GAMES[i]);
    assert_int_equal(marbles_board_cell_count(board), rules.cell_count);
    for (int cell = 0; cell < rules.cell_count; cell++) check_cell(board, &rules, cell);
    marbles_board_free(board);
  }
}

TEST(other_names_find_no_cell) {
  static const char *const NAMES[] = {"",    "e",    "a6",  "i4", "j5", "e0",
                                      "e10", "e5e6", "121", "-1", "6x", "4294967302"};
  marbles_board *abalone = new_board(ABALONE);
  marbles_board *checkers = new_board(CHECKERS);
  for (size_t i = 0; i < COUNT(NAMES); i++) {
    assert_int_equal(marbles_board_find_cell(abalone, NAMES[i]), MARBLES_NONE);
    assert_int_equal(marbles_board_find_cell(checkers, NAMES[i]), MARBLES_NONE);
  }
  assert_int_equal(marbles_board_find_cell(abalone, "60"), MARBLES_NONE);
  assert_int_equal(marbles_board_find_cell(checkers, "e5"), MARBLES_NONE);
  marbles_board_free(checkers);
  marbles_board_free(abalone);
}

static void check_home_and_goal(const marbles_board *board, const struct ref_rules *rules,
                                int colour) {
  int32_t home[REF_MAX_CELLS] = {0};
  int32_t goal[REF_MAX_CELLS] = {0};
  size_t home_count = marbles_board_colour_home(board, colour, home, COUNT(home));
  size_t goal_count = marbles_board_colour_goal(board, colour, goal, COUNT(goal));
  size_t homes = 0;
  size_t goals = 0;
  for (int cell = 0; cell < rules->cell_count; cell++) {
    if (rules->start.colour_at[cell] == colour) assert_int_equal(home[homes++], cell);
    if (rules->in_goal[colour][cell]) assert_int_equal(goal[goals++], cell);
  }
  assert_int_equal(home_count, homes);
  assert_int_equal(goal_count, goals);
}

static void check_players(const struct sample *sample, void *context) {
  static const char *const NAMES[] = {
      ['b'] = "black",  ['w'] = "white",  ['r'] = "red",  ['g'] = "green",
      ['y'] = "yellow", ['p'] = "purple", ['u'] = "blue", ['o'] = "orange"};
  (void)context;
  const marbles_board *board = marbles_state_board(sample->state);
  const struct ref_rules *rules = &sample->rules;
  assert_int_equal(marbles_board_player_count(board), rules->players);
  assert_int_equal(marbles_board_colour_count(board), rules->colours);
  assert_int_equal(marbles_board_winning_score(board), rules->winning_score);
  for (int player = 0; player < rules->players; player++)
    assert_int_equal(marbles_board_player_team(board, player), player % rules->teams);
  char letters[REF_MAX_COLOURS + 1];
  assert_int_equal(
      marbles_board_option(board, "colours", MARBLES_OPTION_VALUE, letters, sizeof letters),
      rules->colours);
  for (int colour = 0; colour < rules->colours; colour++) {
    assert_string_equal(marbles_board_colour_name(board, colour),
                        NAMES[(int)rules->letter[colour]]);
    assert_int_equal(letters[colour], rules->letter[colour]);
    assert_int_equal(marbles_board_colour_owner(board, colour), colour % rules->players);
    check_home_and_goal(board, rules, colour);
  }
}

TEST(players_teams_homes_and_goals_are_the_references) {
  for_each_sample((struct sampling){16, 300, 0, 0}, check_players, NULL);
}

TEST(a_board_names_its_path_and_takes_the_fastest_unless_told) {
  static const char *const NAMES[MBL_CPU_PATHS] = {
    "portable",
#if defined(MBL_HAVE_SIMD128) && defined(__x86_64__)
    "x86-64-v2",
#elif defined(MBL_HAVE_SIMD128)
    "neon",
#endif
#ifdef MBL_HAVE_X86_64_V3
    "x86-64-v3",
#endif
#ifdef MBL_HAVE_AVX512
    "avx512",
#endif
  };
  marbles_board *chosen = new_board(ABALONE);
  marbles_board *usual = NULL;
  assert_int_equal(marbles_board_new(ABALONE, &usual, NULL), MARBLES_OK);
  assert_string_equal(marbles_board_cpu_path(chosen), NAMES[current_path()]);
  assert_string_equal(marbles_board_cpu_path(usual), NAMES[mbl_fastest_cpu_path()]);
  marbles_board_free(usual);
  marbles_board_free(chosen);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(cells_have_the_references_names_coordinates_and_neighbours),
      cmocka_unit_test(other_names_find_no_cell),
      cmocka_unit_test(players_teams_homes_and_goals_are_the_references),
      cmocka_unit_test(a_board_names_its_path_and_takes_the_fastest_unless_told),
  };
  return run_on_each_path(tests, COUNT(tests));
}
