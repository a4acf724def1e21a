/* Results in records, among them the two that are also moves of Chinese Checkers. */
#include "positions.h"
#include "records.h"

#define AMBIGUOUS MARBLES_AMBIGUOUS_RECORD
#define TERMINATION(words) "[Termination \"" words "\"]\n"
#define EJECTION "[Position \"" ONLY_ROW_E("w5bbw") "-5b5w b\"]\n"
#define TEAMS RULES_TAG(ABALONE ":players=4")

/* After these four plies black can play 0-1, and after six 1-0. */
#define BEFORE_0_1 "1. 3-14 111-102 2. 1-3 102-111 "
#define BEFORE_1_0 BEFORE_0_1 "3. 0-1 111-102 "

struct ending {
  const char *record;
  size_t plies;
  int32_t reason;
  const char *result;
};

static void assert_endings(const char *fallback, const struct ending *endings, size_t count) {
  for (const struct ending *ending = endings; ending < endings + count; ending++) {
    marbles_game *game = parse_game(fallback, ending->record);
    char result[16];
    marbles_game_format_result(game, result, sizeof result);
    assert_string_equal(result, ending->result);
    assert_int_equal(marbles_game_length(game), ending->plies);
    assert_int_equal(marbles_game_reason(game), ending->reason);
    assert_round_trip(game);
    marbles_game_free(game);
  }
}

TEST(a_result_that_the_board_does_not_show_ends_the_game) {
  static const struct ending ENDINGS[] = {
      {"a1b2 1-0", 1, MARBLES_REASON_UNSTATED, "1-0"},
      {"1. a1b2 i9h8 2. 0-1", 2, MARBLES_REASON_UNSTATED, "0-1"},
      {RESULT_TAG("0-1") "a1b2", 1, MARBLES_REASON_UNSTATED, "0-1"},
      {"a1b2 1/2", 1, MARBLES_REASON_UNSTATED, "1/2-1/2"},
      {TERMINATION("Abandon") "a1b2 0-1", 1, MARBLES_REASON_RESIGNATION, "0-1"},
      {TERMINATION("Time forfeit") "a1b2 1-0", 1, MARBLES_REASON_TIME, "1-0"},
      {TERMINATION("agreement") "a1b2 1/2-1/2", 1, MARBLES_REASON_AGREEMENT, "1/2-1/2"},
      {TERMINATION("agreement") "a1b2 1-0", 1, MARBLES_REASON_UNSTATED, "1-0"},
      {TERMINATION("time") "a1b2 1/2-1/2", 1, MARBLES_REASON_UNSTATED, "1/2-1/2"},
      {TERMINATION("Abandon") "a1b2 *", 1, MARBLES_REASON_NONE, "*"},
      {TERMINATION("time") TEAMS "0-1-0-1", 0, MARBLES_REASON_UNSTATED, "0-1-0-1"},
      {TEAMS "{[%resign g]} 0-1-0-0", 0, MARBLES_REASON_UNSTATED, "0-1-0-0"},
      {EJECTION "e7e8 *", 1, MARBLES_REASON_EJECTIONS, "1-0"},
      {EJECTION TERMINATION("time") "e7e8 1-0", 1, MARBLES_REASON_EJECTIONS, "1-0"},
  };
  assert_endings(ABALONE, ENDINGS, COUNT(ENDINGS));
}

TEST(a_result_must_agree_with_the_tag_and_with_the_board) {
  ASSERT_FAULTS(
      ABALONE, {RESULT_TAG("1-0") "a1b2 0-1", AMBIGUOUS, 2, 6, "0-1, but the Result tag says 1-0"},
      {RESULT_TAG("1-0") "a1b2 *", AMBIGUOUS, 2, 6, "*, but the Result tag says 1-0"},
      {EJECTION "e7e8 0-1", AMBIGUOUS, 2, 6, "given as 0-1, but the game ends 1-0 (ejections)"},
      {RESULT_TAG("1/2-1/2") EJECTION "e7e8", AMBIGUOUS, 1, 10, "given as 1/2-1/2"},
      {TEAMS "1-1-0-0", AMBIGUOUS, 2, 1, "does not name a side"},
      {TEAMS "{[%resign b]} 1-0-1-0", AMBIGUOUS, 2, 15, "does not name a side"},
      {RESULT_TAG("won") "a1b2", MARBLES_MALFORMED_RECORD, 1, 10, "the Result 'won' is not"},
      {RESULT_TAG("1-0") TEAMS "*", MARBLES_MALFORMED_RECORD, 1, 10, "as in 1-0-0-0"},
      {"a1b2 1-0 i9h8", MARBLES_MALFORMED_RECORD, 1, 10, "'i9h8' follows the result 1-0"});
}

TEST(what_follows_and_the_result_tag_tell_a_move_from_a_result) {
  static const struct ending ENDINGS[] = {
      {BEFORE_1_0 "4. 1-0 102-111", 8, MARBLES_REASON_NONE, "*"},
      {BEFORE_0_1 "0-1\n111-102 1-0\n\n102-111", 8, MARBLES_REASON_NONE, "*"},
      {BEFORE_1_0 "1-0 *", 7, MARBLES_REASON_NONE, "*"},
      {BEFORE_1_0 "1-0 1-0", 7, MARBLES_REASON_UNSTATED, "1-0"},
      {BEFORE_0_1 "0-1 {[%resign b]} 0-1", 5, MARBLES_REASON_RESIGNATION, "0-1"},
      {BEFORE_0_1 "{[%resign b]} 0-1", 4, MARBLES_REASON_RESIGNATION, "0-1"},
      {BEFORE_1_0 "4. 1-0", 7, MARBLES_REASON_NONE, "*"},
      {RESULT_TAG("*") BEFORE_1_0 "1-0", 7, MARBLES_REASON_NONE, "*"},
      {RESULT_TAG("0-1") BEFORE_1_0 "1-0", 7, MARBLES_REASON_UNSTATED, "0-1"},
      {RESULT_TAG("1-0") BEFORE_1_0 "1-0", 6, MARBLES_REASON_UNSTATED, "1-0"},
      {BEFORE_0_1 "1-0", 4, MARBLES_REASON_UNSTATED, "1-0"}, /* That move is not legal. */
  };
  assert_endings(CHECKERS, ENDINGS, COUNT(ENDINGS));
}

TEST(where_nothing_tells_them_apart_nothing_is_guessed) {
  ASSERT_FAULTS(CHECKERS, {BEFORE_0_1 "\n0-1", AMBIGUOUS, 2, 1, "0-1, may be the result or a move"},
                {RESULT_TAG("1-0") BEFORE_1_0 "\n4. 1-0", AMBIGUOUS, 3, 4,
                 "1-0, may be the result or a move"},
                {BEFORE_0_1 "\n3. 1-0", MARBLES_NO_MARBLE, 2, 4, "move '1-0' at ply 5"},
                {BEFORE_0_1 "\n1-0 111-102", MARBLES_NO_MARBLE, 2, 1, "move '1-0' at ply 5"},
                {BEFORE_0_1 "\n3. 1-0\n4. 6-15", MARBLES_NO_MARBLE, 2, 4, "move '1-0' at ply 5"},
                {"3-14 111-102 1-3 {[%redo 102-111]}\n0-1 *", MARBLES_MALFORMED_RECORD, 2, 5,
                 "'*' follows the result 0-1"});
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_result_that_the_board_does_not_show_ends_the_game),
      cmocka_unit_test(a_result_must_agree_with_the_tag_and_with_the_board),
      cmocka_unit_test(what_follows_and_the_result_tag_tell_a_move_from_a_result),
      cmocka_unit_test(where_nothing_tells_them_apart_nothing_is_guessed),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
