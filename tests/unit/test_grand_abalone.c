/* What is particular to Grand Abalone's text and games. The vectors and the reference check its
 * moves. */
#include "records.h"

#define GRAND ABALONE ":board=91"
#define START "bb2ww/bbb1www/1bb2ww1/9/ww6bb/www5bbb/ww6bb/9/1bb2ww1/bbb1www/bb2ww"
#define LONG_COLUMNS "6/7/8/9/bbbbb5/4bbbbwww/1bbbbwwww1/9/8/7/6"

TEST(a_turn_is_two_moves_but_the_first) {
  static const struct {
    const char *move;
    int32_t turn, left;
  } STEPS[] = {{"c3d4", WHITE, 2}, {"i9i10h8", WHITE, 1}, {"f3f4", BLACK, 2}, {"d4c3", BLACK, 1}};
  marbles_game *game = new_game(GRAND, NULL);
  const marbles_state *state = marbles_game_state(game);
  assert_position(state, START " b 0,0 left=1");
  assert_int_equal(marbles_state_moves_left(state), 1);
  for (size_t i = 0; i < COUNT(STEPS); i++) {
    play(game, STEPS[i].move);
    assert_int_equal(marbles_state_turn(state), STEPS[i].turn);
    assert_int_equal(marbles_state_moves_left(state), STEPS[i].left);
  }
  assert_int_equal(marbles_state_moves_left(NULL), 0);
  marbles_game_free(game);
}

TEST(the_moves_left_are_part_of_the_position) {
  marbles_state *one = new_state(GRAND, NULL), *two = new_state(GRAND, START " b left=2");
  assert_position(two, START " b 0,0");
  assert_false(marbles_state_equal(one, two));
  assert_int_not_equal(marbles_state_hash(one), marbles_state_hash(two));
  assert_int_not_equal(marbles_state_canonical_hash(one), marbles_state_canonical_hash(two));
  marbles_state_free(one);
  marbles_state_free(two);
}

TEST(a_wrong_number_of_moves_left_is_refused) {
  static const struct refusal REFUSALS[] = {
      {LONG_COLUMNS " b 0,0 left=0", MARBLES_IMPOSSIBLE_POSITION, 55, "1 2 left"},
      {LONG_COLUMNS " b 0,0 left=3", MARBLES_IMPOSSIBLE_POSITION, 55, "1 2 left"},
      {LONG_COLUMNS " b 0,0 left=", MARBLES_MALFORMED_POSITION, 55, "number"},
      {LONG_COLUMNS " b 0,0 left=1 left=1", MARBLES_MALFORMED_POSITION, 57, "repeated left="},
      {LONG_COLUMNS " b 11,0", MARBLES_IMPOSSIBLE_POSITION, 1, "score 10"},
  };
  for (size_t i = 0; i < COUNT(REFUSALS); i++) assert_position_refused(GRAND, &REFUSALS[i]);
  assert_position_refused(ABALONE,
                          &(struct refusal){"5/6/7/8/bw7/8/7/6/5 b 0,0 left=1",
                                            MARBLES_MALFORMED_POSITION, 27, "left=1 out="});
}

TEST(playstrategys_fen_has_the_moves_left) {
  static const char *const CASES[][2] = {
      {"6/7/8/9/10/8SSs/10/9/8/7/s5 9 1 w 4 30 2", "6/7/8/9/10/8bbw/10/9/8/7/w5 w 9,1"},
      {"6/7/8/9/10/8SSs/10/9/8/7/s5 9 1 w 4 30 1", "6/7/8/9/10/8bbw/10/9/8/7/w5 w 9,1 left=1"},
      {"6/7/8/9/10/8SSs/10/9/8/7/s5 9 1 w 4 30", "6/7/8/9/10/8bbw/10/9/8/7/w5 w 9,1 left=1"},
  };
  for (size_t i = 0; i < COUNT(CASES); i++) {
    marbles_state *state = new_state(GRAND, CASES[i][0]);
    assert_position(state, CASES[i][1]);
    marbles_state_free(state);
  }
  assert_position_refused(GRAND, &(struct refusal){"6/7/8/9/10/8SSs/10/9/8/7/s5 9 1 w 4 30 3",
                                                   MARBLES_IMPOSSIBLE_POSITION, 40, "1 2 left"});
}

TEST(two_cells_name_moves_of_up_to_four_marbles) {
  static const char *const CASES[][3] = {
      {"6/bbb4/8/9/10/11/10/9/8/7/w5 b 0,0", "j7i4", "j5j7i4"},
      {"2bbbb/7/8/9/10/11/10/9/8/7/w5 b 0,0", "k11j7", "k8k11j7"},
      {"2bbbb/7/8/9/10/11/10/9/8/7/w5 b 0,0", "K11-K7", "k11k10"},
      {LONG_COLUMNS " b 0,0", "f5f11", "f5f6"},
  };
  for (size_t i = 0; i < COUNT(CASES); i++) {
    marbles_state *state = new_state(GRAND, CASES[i][0]);
    char text[REF_MOVE_TEXT_SIZE];
    marbles_move_format(state, legal_move(state, CASES[i][1]), text, sizeof text);
    assert_string_equal(text, CASES[i][2]);
    marbles_state_free(state);
  }
}

TEST(a_refusal_counts_to_four) {
  static const struct refusal REFUSALS[] = {
      {"g2g3", MARBLES_TOO_MANY_MARBLES, 1, "g2 four"},
      {"g2g6h3", MARBLES_TOO_MANY_MARBLES, 1, "g2 four"},
      {"e2e3", MARBLES_PUSH_OUTNUMBERED, 1, "e6"},
      {"f11f10", MARBLES_NOT_YOUR_MARBLE, 1, "f11"},
      {"f8f12", MARBLES_NO_SUCH_CELL, 3, "f12"},
  };
  for (size_t i = 0; i < COUNT(REFUSALS); i++)
    assert_move_refused(GRAND, LONG_COLUMNS " b 0,0", &REFUSALS[i]);
}

TEST(repetition_counts_only_the_starts_of_turns) {
  marbles_game *game = new_game(GRAND ",repetition=2", NULL);
  /* The start comes back, with one move left. */
  play(game, "c3d4 f3f4 f4f3 d4c3");
  assert_position(marbles_game_state(game), START " b 0,0 left=1");
  assert_false(marbles_game_is_over(game));
  play(game, "c3d4");
  assert_outcome(game, MARBLES_REASON_REPETITION, "00");
  marbles_game_free(game);
}

TEST(a_record_numbers_turns) {
  marbles_game *game = new_game(GRAND, NULL);
  struct text record = {0};
  play(game, "c3d4 f3f4 i9h8 d4e5 e5f6 f4f5 h8g7 f6e6");
  append_record(&record, game);
  assert_contains(record.bytes, "\n1. c3d4 f3f4 i9h8 2. d4e5 e5f6 f4f5 h8g7 3. f6e6 *");
  assert_round_trip(game);
  discard(&record);
  marbles_game_free(game);
}

TEST(moves_with_two_digits_are_told_from_titles) {
  static const char *const CASES[][2] = {
      {GRAND, "f11f10 f3f4"},
      {NULL, RULES_TAG(GRAND) "f11f10 f3f4"},
      {NULL, "G10-G11 final\n" RULES_TAG(ABALONE) "\n1. a1b2 i5h5 1-0"},
      {CHECKERS, "J9-J10 final\n6-15 111-102"},
  };
  for (size_t i = 0; i < COUNT(CASES); i++) {
    marbles_game *game = parse_game(CASES[i][0], CASES[i][1]);
    assert_int_equal(marbles_game_length(game), 2);
    marbles_game_free(game);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_turn_is_two_moves_but_the_first),
      cmocka_unit_test(the_moves_left_are_part_of_the_position),
      cmocka_unit_test(a_wrong_number_of_moves_left_is_refused),
      cmocka_unit_test(playstrategys_fen_has_the_moves_left),
      cmocka_unit_test(two_cells_name_moves_of_up_to_four_marbles),
      cmocka_unit_test(a_refusal_counts_to_four),
      cmocka_unit_test(repetition_counts_only_the_starts_of_turns),
      cmocka_unit_test(a_record_numbers_turns),
      cmocka_unit_test(moves_with_two_digits_are_told_from_titles),
  };
  return run_on_each_path(tests, COUNT(tests));
}
