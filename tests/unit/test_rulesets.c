/* What a game's author can get wrong ends in an error, and not in a crash or a wrong board. */
#include "fixture.h"
#include "model/board.h"
#include "notation/rules_string.h"

#include <string.h>

static struct mbl_settings settings_of_abalone(void) {
  struct mbl_settings settings;
  assert_ok(mbl_parse_rules(&settings, ABALONE, NULL));
  return settings;
}

static struct mbl_ruleset copy_of_abalone(void) {
  return *settings_of_abalone().ruleset;
}

/* Takes a changed copy of Abalone's ruleset. */
static marbles_status make_board(const struct mbl_ruleset *ruleset, marbles_board **board,
                                 marbles_error *error) {
  struct mbl_settings settings = settings_of_abalone();
  settings.ruleset = ruleset;
  return mbl_board_from_settings(&settings, MBL_PORTABLE, (struct mbl_allocator){0}, board, error);
}

static void build_with_too_few_marbles(marbles_board *board) {
  copy_of_abalone().build_board(board);
  board->most_marbles = --board->marbles_per_colour;
}

TEST(a_start_that_breaks_the_rules_makes_no_board) {
  struct mbl_ruleset ruleset = copy_of_abalone();
  ruleset.build_board = build_with_too_few_marbles;
  marbles_board *board = NULL;
  marbles_error error;
  assert_int_equal(make_board(&ruleset, &board, &error), MARBLES_IMPOSSIBLE_POSITION);
  assert_string_equal(error.message, "black has 14 marbles, but must have at most 13");
  assert_null(board);
}

/* From a1 with a status that has no words for a cell, and otherwise without a cell. */
static struct mbl_verdict refuse_oddly(const marbles_state *state, const int32_t *cells,
                                       size_t count) {
  (void)count;
  if (cells[0] == marbles_board_find_cell(state->board, "a1"))
    return refuse_move(MARBLES_NOT_IN_PLAY, cells[0]);
  return refuse_move(MARBLES_NO_PATH, MARBLES_NONE);
}

TEST(a_refusal_that_cannot_name_a_cell_gives_its_sentence) {
  struct mbl_ruleset ruleset = copy_of_abalone();
  ruleset.resolve = refuse_oddly;
  marbles_board *board = NULL;
  marbles_error error;
  assert_ok(make_board(&ruleset, &board, NULL));
  marbles_move_parse(&board->start, "a1b2", &(marbles_move){0}, &error);
  assert_string_equal(error.message, marbles_status_message(MARBLES_NOT_IN_PLAY));
  marbles_move_parse(&board->start, "a2b2", &(marbles_move){0}, &error);
  assert_string_equal(error.message, marbles_status_message(MARBLES_NO_PATH));
  marbles_board_free(board);
}

TEST(an_option_may_have_a_range_or_any_number_of_words) {
  const struct mbl_option options[] = {
      {"range", MBL_WORDS("6"), 1, 10},
      {"many",
       MBL_WORDS("0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14",
                 "15", "16", "17", "18", "19"),
       0, 0},
  };
  const struct mbl_ruleset ruleset = {.options = options, .option_count = COUNT(options)};
  struct mbl_settings settings = {.ruleset = &ruleset};
  assert_int_equal(mbl_setting_number(&settings, 0), 6);
  assert_ok(
      mbl_parse_options("range=9,many=19", "", options, COUNT(options), settings.value, NULL));
  assert_int_equal(mbl_setting_number(&settings, 0), 9);
  assert_int_equal(mbl_setting_number(&settings, 1), 19);
  marbles_error error;
  mbl_parse_options("many=20", "", options, COUNT(options), settings.value, &error);
  assert_non_null(strstr(error.message, "17, 18, 19"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_start_that_breaks_the_rules_makes_no_board),
      cmocka_unit_test(a_refusal_that_cannot_name_a_cell_gives_its_sentence),
      cmocka_unit_test(an_option_may_have_a_range_or_any_number_of_words),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
