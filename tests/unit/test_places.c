/* Players who have left or finished: `until=last`, and `out=` and `placed=` in position text. */
#include "games.h"
#include "positions.h"
#include "support/random.h"

#define THREE CHECKERS ":players=3"
#define TO_THE_LAST THREE ",until=last"

/* Each of three players lacks one step: black 102-111, white 47-46 and red 54-55. */
#define ALL_NEARLY_HOME "1/2/3/4/wwww5rrrr/www6rrr/ww7rr/1w6r1/9/10/11/12/4b8/1bbb/bbb/bb/b"
#define BLACK_HOME "1/2/3/4/wwww5rrrr/www6rrr/ww7rr/1w6r1/9/10/11/12/13/bbbb/bbb/bb/b"

static marbles_game *new_race(const char *rules) {
  return new_game(rules, ALL_NEARLY_HOME " b");
}

TEST(the_first_to_finish_ends_the_game_by_default) {
  marbles_game *game = new_race(THREE);
  play(game, "102-111");
  assert_outcome(game, MARBLES_REASON_GOAL, "100");
  assert_position(marbles_game_state(game), BLACK_HOME " w");
  marbles_game_free(game);
}

TEST(until_last_plays_on_for_places) {
  marbles_game *game = new_race(TO_THE_LAST);
  play(game, "102-111");
  assert_outcome(game, MARBLES_REASON_NONE, "100");
  assert_position(marbles_game_state(game), BLACK_HOME " w placed=b");
  assert_int_equal(marbles_state_leavers(marbles_game_state(game)), 0);
  assert_int_equal(marbles_game_resign(game, BLACK), MARBLES_NOT_IN_PLAY);
  play(game, "47-48 54-53 48-47 53-54 47-48 54-55");
  assert_outcome(game, MARBLES_REASON_GOAL, "132");
  marbles_game_free(game);
}

TEST(places_stand_however_the_game_ends) {
  marbles_game *game = new_race(TO_THE_LAST ",repetition=2,max-plies=6");
  play(game, "102-111");
  assert_ok(marbles_game_agree_draw(game));
  assert_outcome(game, MARBLES_REASON_AGREEMENT, "100");
  assert_ok(marbles_game_undo(game));
  assert_ok(marbles_game_resign(game, WHITE));
  assert_outcome(game, MARBLES_REASON_RESIGNATION, "102");
  assert_ok(marbles_game_undo(game));
  play(game, "47-48 54-53 48-47 53-54");
  assert_outcome(game, MARBLES_REASON_REPETITION, "100");
  assert_ok(marbles_game_undo(game));
  play(game, "53-52 47-48");
  assert_outcome(game, MARBLES_REASON_MOVE_LIMIT, "100");
  marbles_game_free(game);
}

TEST(a_leaver_gets_no_place_even_with_a_full_goal) {
  marbles_game *game = new_game(TO_THE_LAST, BLACK_HOME " w out=b");
  assert_outcome(game, MARBLES_REASON_NONE, "000");
  play(game, "47-46");
  assert_outcome(game, MARBLES_REASON_GOAL, "012");
  marbles_game_free(game);
}

static void assert_read_as(const char *rules, const char *text, const char *canonical) {
  marbles_state *state = new_state(rules, text);
  assert_position(state, canonical);
  marbles_state_free(state);
}

TEST(the_fields_are_written_in_one_way) {
  assert_read_as(TO_THE_LAST, BLACK_HOME " w", BLACK_HOME " w placed=b");
  assert_read_as(TO_THE_LAST, BLACK_HOME " b", BLACK_HOME " w placed=b");
  assert_read_as(TO_THE_LAST, BLACK_HOME " w PLACED=b  Out=r", BLACK_HOME " w out=r placed=b");
  assert_read_as(ABALONE ":players=4", ONLY_ROW_E("bwrg5") " b 0,0,0,0 out=r,w",
                 ONLY_ROW_E("bwrg5") " b 0,0,0,0 out=w,r");
}

TEST(faulty_fields_are_refused) {
  enum { FIELD = sizeof BLACK_HOME " w " };
  static const struct refusal REFUSALS[] = {
      {BLACK_HOME " w out=", MARBLES_MALFORMED_POSITION, FIELD + 4, "letter"},
      {BLACK_HOME " w out=r,", MARBLES_MALFORMED_POSITION, FIELD + 6, "letter"},
      {BLACK_HOME " w out=rb", MARBLES_MALFORMED_POSITION, FIELD + 5, "space"},
      {BLACK_HOME " w out=r out=b", MARBLES_MALFORMED_POSITION, FIELD + 6, "repeated"},
      {BLACK_HOME " w placed=b placed=r", MARBLES_MALFORMED_POSITION, FIELD + 9, "repeated"},
      {BLACK_HOME " w gone=r", MARBLES_MALFORMED_POSITION, FIELD, "gone out placed"},
      {BLACK_HOME " w out=g", MARBLES_IMPOSSIBLE_POSITION, FIELD + 4, "green"},
      {BLACK_HOME " w out=r,r", MARBLES_IMPOSSIBLE_POSITION, FIELD + 6, "red twice"},
      {BLACK_HOME " w out=b placed=b", MARBLES_IMPOSSIBLE_POSITION, FIELD + 13, "black twice"},
      {BLACK_HOME " w out=b,w,r", MARBLES_IMPOSSIBLE_POSITION, 1, "every"},
      {BLACK_HOME " b out=b", MARBLES_IMPOSSIBLE_POSITION, 1, "turn black"},
      {BLACK_HOME " b placed=b", MARBLES_IMPOSSIBLE_POSITION, 1, "turn black"},
  };
  for (size_t i = 0; i < COUNT(REFUSALS); i++) assert_position_refused(TO_THE_LAST, &REFUSALS[i]);
  assert_position_refused(THREE, &(struct refusal){BLACK_HOME " w placed=b",
                                                   MARBLES_MALFORMED_POSITION, FIELD, "placed"});
  assert_position_refused(ABALONE, &(struct refusal){ONLY_ROW_E("b7w") " w 6,0 out=b",
                                                     MARBLES_IMPOSSIBLE_POSITION, 1, "black out"});
}

static void assert_text_round_trip(const marbles_state *state) {
  char text[REF_POSITION_TEXT_SIZE];
  marbles_state_format(state, text, sizeof text);
  marbles_state *read = NULL;
  assert_ok(marbles_state_new(marbles_state_board(state), &read));
  assert_at(state, marbles_state_parse(read, text, NULL) == MARBLES_OK);
  assert_at(state, marbles_state_equal(read, state));
  assert_int_equal(marbles_state_hash(read), marbles_state_hash(state));
  marbles_state_free(read);
}

TEST(every_state_reached_is_told_by_its_text) {
  uint64_t seed = 8;
  int with_leavers = 0, with_later_places = 0, with_both = 0;
  for (int i = 0; i < 3000; i++) {
    marbles_game *game = random_game(&seed);
    const marbles_state *state = marbles_game_state(game);
    int32_t last_place = 0;
    for (int32_t player = 0; player < players_in(state); player++)
      if (marbles_state_place(state, player) > last_place)
        last_place = marbles_state_place(state, player);
    with_leavers += marbles_state_leavers(state) != 0;
    with_later_places += last_place > 1;
    with_both += marbles_state_leavers(state) && last_place;
    do assert_text_round_trip(state);
    while (marbles_game_undo(game) == MARBLES_OK);
    marbles_game_free(game);
  }
  assert_true(with_leavers >= 50 && with_later_places >= 20 && with_both >= 10);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_first_to_finish_ends_the_game_by_default),
      cmocka_unit_test(until_last_plays_on_for_places),
      cmocka_unit_test(places_stand_however_the_game_ends),
      cmocka_unit_test(a_leaver_gets_no_place_even_with_a_full_goal),
      cmocka_unit_test(the_fields_are_written_in_one_way),
      cmocka_unit_test(faulty_fields_are_refused),
      cmocka_unit_test(every_state_reached_is_told_by_its_text),
  };
  return run_on_each_path(tests, COUNT(tests));
}
