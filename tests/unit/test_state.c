/* States as values: cloning, copying, equality, hashes and lifetimes. */
#include "fixture.h"
#include "positions.h"

TEST(a_clone_is_independent_and_outlives_its_source_and_board) {
  marbles_board *board = new_board(ABALONE);
  marbles_state *state = NULL;
  assert_int_equal(marbles_state_new(board, &state), MARBLES_OK);
  marbles_state *clone = clone_state(state);
  assert_ptr_equal(marbles_state_board(clone), board);
  marbles_board_free(board);
  assert_int_equal(marbles_state_play(state, legal_move(state, "a1b2")), MARBLES_OK);
  marbles_state_free(state);
  assert_position(clone, ABALONE_START_ROWS " b 0,0");
  marbles_state_free(clone);
}

TEST(a_copy_crosses_boards_with_the_same_rules_and_keeps_its_own) {
  marbles_state *from = new_state(CHECKERS ":players=2", LADDER);
  marbles_state *to = new_state(CHECKERS, NULL);
  const marbles_board *board = marbles_state_board(to);
  assert_int_equal(marbles_state_copy(to, from), MARBLES_OK);
  marbles_state_free(from);
  assert_ptr_equal(marbles_state_board(to), board);
  assert_int_equal(marbles_state_copy(to, to), MARBLES_OK);
  assert_position(to, LADDER);
  marbles_state_free(to);
}

TEST(states_under_other_rules_are_neither_copied_nor_equal) {
  static const char *const OTHERS[] = {ABALONE, CHECKERS ":hops=long", CHECKERS ":repetition=3"};
  marbles_state *start = new_state(CHECKERS, NULL);
  marbles_state *to = new_state(CHECKERS, LADDER);
  for (size_t i = 0; i < COUNT(OTHERS); i++) {
    marbles_state *other = new_state(OTHERS[i], NULL);
    assert_false(marbles_state_equal(start, other));
    assert_int_equal(marbles_state_copy(to, other), MARBLES_BOARD_MISMATCH);
    assert_position(to, LADDER);
    marbles_state_free(other);
  }
  marbles_state_free(to);
  marbles_state_free(start);
}

static void assert_distinct(const char *rules, const char *one, const char *another) {
  marbles_state *a = new_state(rules, one);
  marbles_state *b = new_state(rules, another);
  assert_false(marbles_state_equal(a, b));
  assert_int_not_equal(marbles_state_hash(a), marbles_state_hash(b));
  marbles_state_free(b);
  marbles_state_free(a);
}

TEST(marbles_turn_and_scores_all_count_in_equality_and_the_hash) {
  assert_distinct(ABALONE, ONLY_ROW_E("b7w") " b 1,0", ONLY_ROW_E("w7b") " b 1,0");
  assert_distinct(ABALONE, ONLY_ROW_E("b7w") " b 1,0", ONLY_ROW_E("b7w") " w 1,0");
  assert_distinct(ABALONE, ONLY_ROW_E("b7w") " b 1,0", ONLY_ROW_E("b7w") " b 0,1");
  assert_distinct(ABALONE ":players=6", ONLY_ROW_E("b7p") " b 0,0,1,0,0,0",
                  ONLY_ROW_E("b7p") " b 0,0,0,0,0,1");
  assert_distinct(CHECKERS, NEAR_GOAL("13/b3/3/2/w"), NEAR_GOAL("13/w3/3/2/b"));
  assert_distinct(CHECKERS, CHECKERS_START_ROWS " b", CHECKERS_START_ROWS " w");
}

TEST(a_state_may_be_its_own_child) {
  marbles_state *state = new_state(ABALONE, ONLY_ROW_E("4bbbww") " b 5,0");
  marbles_state_child_unchecked(state, state, legal_move(state, "e5e6"));
  assert_position(state, ONLY_ROW_E("5bbbw") " w 6,0");
  assert_int_equal(marbles_state_winners(state), 1);
  marbles_state_free(state);
}

TEST(a_position_converts_only_between_rules_that_play_alike) {
  static const struct {
    const char *rules;
    marbles_status status;
  } CASES[] = {
      {ABALONE ":layout=german-daisy,first=w,repetition=3,max-plies=9,tiebreak=score", MARBLES_OK},
      {ABALONE ":layout=accelium", MARBLES_IMPOSSIBLE_POSITION},
      {ABALONE ":stuck=lose", MARBLES_BOARD_MISMATCH},
      {ABALONE ":ejections=5", MARBLES_BOARD_MISMATCH},
      {ABALONE ":board=91", MARBLES_BOARD_MISMATCH},
      {CHECKERS, MARBLES_BOARD_MISMATCH},
  };
  marbles_state *from = new_state_in_play(ABALONE);
  char text[2][MARBLES_TEXT_LIMIT];
  for (size_t i = 0; i < COUNT(CASES); i++) {
    marbles_state *to = new_state_in_play(CASES[i].rules);
    marbles_error error = stale_error();
    marbles_state_format(CASES[i].status ? to : from, text[0], sizeof text[0]);
    assert_int_equal(marbles_state_convert(to, from, &error), CASES[i].status);
    assert_int_equal(error.status, CASES[i].status);
    marbles_state_format(to, text[1], sizeof text[1]);
    assert_string_equal(text[1], text[0]);
    marbles_state_free(to);
  }
  assert_int_equal(marbles_state_convert(NULL, from, NULL), MARBLES_INVALID_ARGUMENT);
  assert_int_equal(marbles_state_convert(from, NULL, NULL), MARBLES_INVALID_ARGUMENT);
  marbles_state_free(from);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_position_converts_only_between_rules_that_play_alike),
      cmocka_unit_test(a_clone_is_independent_and_outlives_its_source_and_board),
      cmocka_unit_test(a_copy_crosses_boards_with_the_same_rules_and_keeps_its_own),
      cmocka_unit_test(states_under_other_rules_are_neither_copied_nor_equal),
      cmocka_unit_test(marbles_turn_and_scores_all_count_in_equality_and_the_hash),
      cmocka_unit_test(a_state_may_be_its_own_child),
  };
  return run_on_each_path(tests, COUNT(tests));
}
