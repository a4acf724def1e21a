/* Faulty and ambiguous records: what is reported, where, and what is still read. */
#include "positions.h"
#include "records.h"

#include <string.h>

#define MALFORMED MARBLES_MALFORMED_RECORD
#define AMBIGUOUS MARBLES_AMBIGUOUS_RECORD
#define HEAD "[Event \"Cup\"]\n" STANDARD_TAG "\n"
#define REST "[Round \"2\"]\n" STANDARD_TAG "\n1. a1b2 *"

TEST(a_bad_move_is_named_with_its_ply_and_its_reason) {
  ASSERT_FAULTS(
      NULL,
      {HEAD "1. a1b2 i9h8\n2. e5e6 i5h5 *", MARBLES_NO_MARBLE, 5, 4,
       "move 'e5e6' at ply 3: there is no marble on e5"},
      {HEAD "1. i9h8", MARBLES_NOT_YOUR_MARBLE, 4, 4, "move 'i9h8' at ply 1"},
      {HEAD "1. a1b2 zz!", MARBLES_MALFORMED_MOVE, 4, 9, "move 'zz' at ply 2: expected"},
      {HEAD "{é}\ta1\033b2", MARBLES_MALFORMED_MOVE, 4, 5, "move 'a1\\x1bb2'"},
      {STANDARD_TAG "\r\n\r\r\na1b2 pass", MARBLES_PASS_NOT_ALLOWED, 5, 6, "'pass' at ply 2"},
      {RULES_TAG(CHECKERS) "3-14-40", MARBLES_NO_PATH, 2, 1, "move '3-14-40' at ply 1"},
      {RULES_TAG(ABALONE ":max-plies=1") "a1b2 i9h8", MARBLES_GAME_OVER, 2, 6, "(move_limit)"},
      {HEAD "{[%resign b]} a1b2", MARBLES_GAME_OVER, 4, 15, "over (resignation)"},
      {HEAD "{[%redo e5e6]}", MARBLES_NO_MARBLE, 4, 1, "move 'e5e6' at ply 1"});
}

TEST(rules_are_never_guessed) {
  ASSERT_FAULTS(
      NULL, {"1. a1b2 i9h8", AMBIGUOUS, 1, 4, "no Rules or Variant tag"},
      {"\n[Event \"Cup\"]\n\n1. a1b2", AMBIGUOUS, 2, 1, "no Rules or Variant tag"},
      {"[Variant \"custom\"]\n*", AMBIGUOUS, 1, 11, "'custom' is unknown, and no Position"},
      {"[Variant \"belgian\"]\n" RULES_TAG(ABALONE) "*", AMBIGUOUS, 1, 11, "is not the layout"},
      {STANDARD_TAG "[Notation \"Other\"]\n*", AMBIGUOUS, 2, 12, "neither Aba-Pro nor Nacre"},
      {STANDARD_TAG "[SetUp \"1\"]\n*", AMBIGUOUS, 2, 9, "there is no Position tag"},
      {"[SetUp \"0\"]\n[Position \"" ABALONE_START_ROWS " b\"]\n*", AMBIGUOUS, 1, 9,
       "there is a Position tag"});
  assert_fault(ABALONE, &(struct fault){"[Variant \"Labyrinth\"]\n1. a1b2", AMBIGUOUS, 1, 11,
                                        "the Variant 'Labyrinth' is unknown"});
}

TEST(a_fault_inside_a_tag_points_into_its_value) {
  ASSERT_FAULTS(
      NULL, {RULES_TAG(ABALONE ":players=5") "*", MARBLES_INVALID_RULES, 1, 25, "in the Rules tag"},
      {RULES_TAG("  " ABALONE ":players=5") "*", MARBLES_INVALID_RULES, 1, 27, "'5' for players"},
      {"[Position \"5/6/7/9\"]\n*", MARBLES_MALFORMED_POSITION, 1, 18, "Position tag: row 4"},
      {"[FEN \"" ONLY_ROW_E("9") " b\"]\n*", MARBLES_IMPOSSIBLE_POSITION, 1, 7, "empty"});
}

TEST(a_tag_that_the_game_depends_on_has_one_value) {
  ASSERT_FAULTS(
      NULL, {"[Variant \"alien\"]\n" REST, AMBIGUOUS, 3, 1, "'Variant' is given twice"},
      {RESULT_TAG("*") RESULT_TAG("1-0") REST, AMBIGUOUS, 2, 1, "'Result' is given twice"});
}

/* The tags after it must not be taken for a game of their own. */
TEST(such_a_tag_spoils_exactly_one_game_if_it_cannot_be_read) {
  ASSERT_FAULTS(NULL, {"[Rules \"abalone\n" REST, MALFORMED, 1, 1, "Rules tag cannot be read"},
                {"[Position at start \"5/6\"]\n" REST, MALFORMED, 1, 1, "a tag looks like"},
                {HEAD "oops a1b2", MALFORMED, 4, 1, "a tag or a move, found 'oops a1b2'"},
                {HEAD "1. a1b2 [oops i9h8", MALFORMED, 4, 9, "not closed on its line"});
}

TEST(brackets_must_be_closed) {
  ASSERT_FAULTS(NULL, {HEAD "1. a1b2 {oops\ni9h8 *", MALFORMED, 4, 9, "comment that opens here"},
                {STANDARD_TAG "{oops", MALFORMED, 2, 1, "comment that opens here"},
                {"{oops", MALFORMED, 1, 1, "comment that opens here"},
                {HEAD "1. a1b2 (a2b3 (x) *", MALFORMED, 4, 9, "variation that opens here"},
                {STANDARD_TAG "(a2b3 *", MALFORMED, 2, 1, "variation that opens here"},
                {HEAD "1. a1b2 ) i9h8", MALFORMED, 4, 9, "closes no variation"});
}

TEST(events_must_fit_the_game) {
  ASSERT_FAULTS(
      NULL, {HEAD "a1b2 {[%resign r]}", MALFORMED, 4, 6, "event 'resign r' at ply 1"},
      {HEAD "{[%resign]}", MALFORMED, 4, 1, "does not fit"},
      {HEAD "{[%timeout bw]}", MALFORMED, 4, 1, "does not fit"},
      {HEAD "{[%agreed-draw b]}", MALFORMED, 4, 1, "does not fit"},
      {HEAD "{[%result *]}", MALFORMED, 4, 1, "does not fit"},
      {HEAD "{[%result 1-1]}", MALFORMED, 4, 1, "does not fit"},
      {HEAD "{[%resign b]}\n{[%resign w]}", MARBLES_GAME_OVER, 5, 1, "the game is over"},
      {RULES_TAG(CHECKERS ":players=3") "{[%resign b]}\n{[%timeout b]}", MARBLES_NOT_IN_PLAY, 3, 1,
       "no longer playing"},
      {HEAD "{[%redo a1b2]} i9h8", MALFORMED, 4, 16, "'i9h8' follows the undone moves"},
      {HEAD "{[%redo a1b2]} {[%resign b]}", MALFORMED, 4, 16, "follows the undone moves"});
}

static void assert_text_refused(const struct refusal *expected) {
  marbles_game *game = NULL;
  marbles_error error = stale_error();
  assert_refusal(expected,
                 marbles_game_parse(NULL, expected->text, strlen(expected->text), &game, &error),
                 &error);
  assert_null(game);
}

TEST(parsing_takes_exactly_one_game) {
  static const struct refusal REFUSALS[] = {
      {"", MALFORMED, 1, "no game"},
      {"{Only a comment}", MALFORMED, 1, "found Only"},
      {"Dear Ann, how are you?", MALFORMED, 1, "Dear"},
      {"[Variant \"alien\"] * [Variant \"alien\"]", AMBIGUOUS, 21, "after first game"},
      {"[Variant \"alien\"] * 2. e5e6", MALFORMED, 24, "follows result"}};
  for (size_t i = 0; i < COUNT(REFUSALS); i++) assert_text_refused(&REFUSALS[i]);
}

TEST(lists_without_tags_are_read_on_after_a_fault) {
  ASSERT_OUTLINE("1. a1b2 e5e6 2. zz\n1. a1b2\n\n1. e5e6\n1. a1b2", "1:9 1 4:4 1 ");
  ASSERT_OUTLINE("e5e6 i9h8 1-0\n\na1b2 *", "1:1 1 ");
  ASSERT_OUTLINE("1. zz i9h8\n2. a1b2 i5h5\n1. a1b2", "1:4 1 ");
  ASSERT_OUTLINE("1. zz i9h8\n1. a1b2", "1:4 1 ");
  ASSERT_OUTLINE("1. oops i9h8\n1. a1b2", "1:4 1 ");
  ASSERT_OUTLINE("1. a1b2 (a2b3\n\n1. a1b2", "1:9 1 ");
  ASSERT_OUTLINE("1. a1b2 *\nab2 i9h8", "1 2:1 ");
  ASSERT_OUTLINE("1. a1b2 i9h8 1-0\n2. a2b3 i5h5\n1. a1b2", "2:4 1 ");
  ASSERT_OUTLINE(STANDARD_TAG "oops i9h8\n" STANDARD_TAG, "2:1 0 ");
  ASSERT_OUTLINE("a1b2 zz\n" STANDARD_TAG, "1:6 0 ");
}

TEST(no_encoding_is_guessed) {
  ASSERT_FAULTS(NULL, {"[Black \"Zo\xeb\"]\n" REST, MALFORMED, 1, 11, "not UTF-8"},
                {"Caf\xe9\n\n" REST, MALFORMED, 1, 4, "save it as UTF-8"},
                {HEAD "1. a1b2 {\x93So.\x94} *", MALFORMED, 4, 10, "not UTF-8"},
                {HEAD "1.\xa0"
                      "a1b2 *",
                 MALFORMED, 4, 3, "not UTF-8"});
  ASSERT_OUTLINE("1\0.\0 \0a\0\n\0"
                 "1\0.\0",
                 "1:2 ");
  ASSERT_OUTLINE("\xff\xfe*\0 \0\x3c\xd8!\0", "1:3 ");
  ASSERT_OUTLINE("\xff\xfe*\0 \0!", "1:3 ");
}

TEST(zero_bytes_are_not_text) {
  ASSERT_OUTLINE(STANDARD_TAG "a1b2 i9\0h8\n" STANDARD_TAG, "2:8 0 ");
  ASSERT_OUTLINE("[Site \"a\0b\"]\n*\n" STANDARD_TAG, "1:9 0 ");
  ASSERT_OUTLINE("\x89PNG\0\0\0\rIHDR\0\0", "1:1 ");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_bad_move_is_named_with_its_ply_and_its_reason),
      cmocka_unit_test(rules_are_never_guessed),
      cmocka_unit_test(a_fault_inside_a_tag_points_into_its_value),
      cmocka_unit_test(a_tag_that_the_game_depends_on_has_one_value),
      cmocka_unit_test(such_a_tag_spoils_exactly_one_game_if_it_cannot_be_read),
      cmocka_unit_test(brackets_must_be_closed),
      cmocka_unit_test(events_must_fit_the_game),
      cmocka_unit_test(parsing_takes_exactly_one_game),
      cmocka_unit_test(lists_without_tags_are_read_on_after_a_fault),
      cmocka_unit_test(no_encoding_is_guessed),
      cmocka_unit_test(zero_bytes_are_not_text),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
