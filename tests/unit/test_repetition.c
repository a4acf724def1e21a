/* The repetition rule, with true hashes and then with hashes that all collide. */
#include "games.h"

static bool hashes_collide;
static int collisions;

uint64_t real_hash(const marbles_state *state) REAL(marbles_state_hash);
uint64_t spoilt_hash(const marbles_state *state) WRAPPER(marbles_state_hash);

uint64_t spoilt_hash(const marbles_state *state) {
  collisions += hashes_collide;
  return hashes_collide ? 7 : real_hash(state);
}

/* Plays moves of which the last, and no earlier one, draws. */
static void assert_drawn_by(marbles_game *game, const char *moves, const char *places) {
  collisions = 0;
  play(game, moves);
  assert_outcome(game, MARBLES_REASON_REPETITION, places);
  assert_int_equal(collisions > 0, hashes_collide);
}

TEST(the_nth_occurrence_draws_and_the_start_counts) {
  for (int occurrences = 2; occurrences <= 9; occurrences++) {
    char rules[] = ABALONE ":repetition=?";
    rules[sizeof rules - 2] = (char)('0' + occurrences);
    marbles_game *game = new_game(rules, NULL);
    for (int seen = 2; seen < occurrences; seen++) play(game, ABALONE_CYCLE);
    assert_drawn_by(game, ABALONE_CYCLE, "00");
    assert_false(marbles_state_is_over(marbles_game_state(game)));
    assert_int_equal(marbles_game_play(game, marbles_game_move(game, 0)), MARBLES_GAME_OVER);
    marbles_game_free(game);
  }
}

TEST(nothing_repeats_while_the_rule_is_off) {
  marbles_game *game = new_game(ABALONE, NULL);
  for (int i = 0; i < 12; i++) play(game, ABALONE_CYCLE);
  assert_outcome(game, MARBLES_REASON_NONE, "00");
  marbles_game_free(game);
}

TEST(the_same_marbles_with_another_turn_are_another_position) {
  marbles_game *game = new_game(ABALONE ":repetition=2", NULL);
  assert_drawn_by(game, "c3d3 g5f5 d3d4 f5g5 d4c3 g5f5 c3d3 f5g5 d3d4 g5f5 d4c3 f5g5", "00");
  marbles_game_free(game);
}

TEST(undone_positions_do_not_count) {
  marbles_game *game = new_game(ABALONE ":repetition=2", NULL);
  for (int i = 0; i < 3; i++) {
    assert_drawn_by(game, ABALONE_CYCLE, "00");
    assert_ok(marbles_game_undo(game));
    assert_outcome(game, MARBLES_REASON_NONE, "00");
    assert_ok(marbles_game_redo(game));
    assert_outcome(game, MARBLES_REASON_REPETITION, "00");
    assert_ok(marbles_game_seek(game, 0));
  }
  /* This ends where the dropped tail's second ply did. */
  play(game, "c5d6 g6f6 c3d3 g5f5 d6c5 f6g6");
  assert_outcome(game, MARBLES_REASON_NONE, "00");
  marbles_game_free(game);
}

TEST(a_departure_makes_a_new_position_that_counts_once) {
  marbles_game *game = new_game(CHECKERS ":players=3,repetition=3", NULL);
  play(game, "6-15 74-73 65-66 15-6 73-74 66-65");
  assert_ok(marbles_game_resign(game, RED));
  play(game, "6-15 74-73 15-6 73-74");
  marbles_game *clone = clone_game(game);
  assert_drawn_by(clone, "6-15 74-73 15-6 73-74", "000");
  marbles_game_free(clone);

  /* Without the departure, the start has still occurred only twice. */
  assert_ok(marbles_game_seek(game, 6));
  assert_ok(marbles_game_undo(game));
  assert_drawn_by(game, "6-15 74-73 65-66 15-6 73-74 66-65", "000");
  marbles_game_free(game);
}

/* One marble of each side walks in a loop, and at each stop the others circle for a while. */
TEST(occurrences_are_remembered_through_a_long_game) {
  static const char *const WALK[] = {"9-18 114-106", "18-31 106-94", "31-43 94-83", "43-54 83-73",
                                     "54-53 73-72",  "53-52 72-71",  "52-51 71-70", "51-50 70-69",
                                     "50-40 69-79",  "40-29 79-91"};
  marbles_game *game = new_game(CHECKERS ":repetition=9", NULL);
  for (size_t stop = 0; stop < COUNT(WALK); stop++) {
    play(game, WALK[stop]);
    for (int seen = 1; seen < 8; seen++) play(game, "6-14 111-102 14-6 102-111");
  }
  assert_true(marbles_game_ply(game) > 256); /* Storage has grown twice by then. */
  assert_drawn_by(game, "29-30 91-92 30-31 92-93 31-18 93-106", "00");
  marbles_game_free(game);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_nth_occurrence_draws_and_the_start_counts),
      cmocka_unit_test(nothing_repeats_while_the_rule_is_off),
      cmocka_unit_test(the_same_marbles_with_another_turn_are_another_position),
      cmocka_unit_test(undone_positions_do_not_count),
      cmocka_unit_test(a_departure_makes_a_new_position_that_counts_once),
      cmocka_unit_test(occurrences_are_remembered_through_a_long_game),
  };
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  hashes_collide = true;
  return failures + cmocka_run_group_tests(tests, NULL, NULL);
}
