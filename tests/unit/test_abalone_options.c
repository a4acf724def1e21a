/* Abalone's `ejections`, `stuck`, `handicap` and `tiebreak`, and its layouts' names in records. */
#include "records.h"

#include <string.h>

#define FULL_BOARD "wwwww/wwwwww/2www2/8/9/8/2bbb2/bbbbbb/bbbbb"
#define PUSH_OFF "5/6/7/8/6bbw/8/7/6/w4"

/* White's c3b2 takes away the last move of black's marble on a1. */
#define NEARLY_STUCK "5/6/7/8/9/8/2w4/w5/bw3"

TEST(the_winning_score_is_an_option) {
  marbles_game *game = new_game(ABALONE ":ejections=9", PUSH_OFF " b 8,7");
  assert_false(marbles_game_is_over(game));
  play(game, "e7e8");
  assert_outcome(game, MARBLES_REASON_EJECTIONS, "10");
  marbles_game_free(game);
  assert_position_refused(
      ABALONE ":ejections=2",
      &(struct refusal){PUSH_OFF " b 3,0", MARBLES_IMPOSSIBLE_POSITION, 1, "score 2"});
}

TEST(a_stuck_player_loses_for_a_reason_of_its_own) {
  marbles_game *game = new_game(ABALONE ":stuck=lose", NEARLY_STUCK " w 0,0");
  play(game, "c3b2");
  assert_outcome(game, MARBLES_REASON_STUCK, "01");
  assert_round_trip(game);
  assert_ok(marbles_game_undo(game));
  assert_false(marbles_game_is_over(game));
  marbles_game_free(game);
}

TEST(a_stuck_position_is_lost_unless_a_score_has_won) {
  static const struct {
    const char *position;
    int32_t reason;
    const char *places;
  } CASES[] = {
      {"5/6/7/8/9/8/7/ww4/bw3 b 0,0", MARBLES_REASON_STUCK, "01"},
      {"5/6/7/8/9/8/7/ww4/bw3 b 6,0", MARBLES_REASON_EJECTIONS, "10"},
      {"5/6/7/8/9/8/7/ww4/bw3 b 0,0 out=w", MARBLES_REASON_UNSTATED, "10"},
      {"5/6/7/8/9/8/7/ww4/bw3 w 0,0", MARBLES_REASON_NONE, "00"},
  };
  for (size_t i = 0; i < COUNT(CASES); i++) {
    marbles_game *game = new_game(ABALONE ":stuck=lose", CASES[i].position);
    assert_outcome(game, CASES[i].reason, CASES[i].places);
    marbles_game_free(game);
  }
}

TEST(a_handicap_keeps_the_other_checks) {
  static const struct refusal REFUSALS[] = {
      {"wwwww/wwwwww/1wwwwww/8/9/8/2bbb2/bbbbbb/bbbbb b 0,0", MARBLES_IMPOSSIBLE_POSITION, 1,
       "white 17 16"},
      {"wwwww/wwwwww/1wwww2/8/9/8/2bb3/bbbbbb/bbbbb b", MARBLES_IMPOSSIBLE_POSITION, 1,
       "scores needed"},
      {FULL_BOARD " b 7,0", MARBLES_IMPOSSIBLE_POSITION, 1, "score 6"},
      {FULL_BOARD " b 6,6", MARBLES_IMPOSSIBLE_POSITION, 1, "two sides"},
  };
  for (size_t i = 0; i < COUNT(REFUSALS); i++)
    assert_position_refused(ABALONE ":handicap=on", &REFUSALS[i]);
}

static void assert_rules_of(const char *record, const char *expected) {
  marbles_game *game = parse_game(NULL, record);
  char rules[MARBLES_TEXT_LIMIT];
  marbles_board_format(marbles_state_board(marbles_game_state(game)), rules, sizeof rules);
  assert_string_equal(rules, expected);
  assert_round_trip(game);
  marbles_game_free(game);
}

TEST(a_head_start_in_apgn_turns_the_handicap_on) {
  assert_rules_of(STANDARD_TAG "[Position \"" FULL_BOARD "-3b b\"] 1. a1b2",
                  ABALONE ":handicap=on");
  assert_rules_of(STANDARD_TAG "[Position \"" PUSH_OFF "-3b b\"] 1. e7e8", ABALONE);
  ASSERT_FAULTS(NULL,
                {RULES_TAG(ABALONE) "[Position \"" FULL_BOARD "-3b b\"] *",
                 MARBLES_IMPOSSIBLE_POSITION, 2, 12, "only 0; a head start needs handicap=on"},
                {STANDARD_TAG "[Position \"" FULL_BOARD "-7b b\"] *", MARBLES_IMPOSSIBLE_POSITION,
                 2, 12, "not between 0 and 6"});
}

TEST(each_of_apgns_names_is_read_and_written) {
  static const char *const NAMES[][2] = {
      {"standard", ""},
      {"belgian", "belgian-daisy"},
      {"german_daisy", "german-daisy"},
      {"dutch_daisy", "dutch-daisy"},
      {"swiss_daisy", "swiss-daisy"},
      {"alien", "alien"},
      {"domination", "domination"},
      {"the_wall", "the-wall"},
      {"snakes_variant", "snakes"},
      {"accelium", "accelium"},
      {"alliances", "alliances"},
      {"atomouche", "atomouche"},
      {"centrifugeuse", "centrifugeuse"},
      {"corners", "corners"},
      {"duel", "duel"},
      {"fujiyama", "fujiyama"},
      {"star", "star"},
      {"the_clearing", "the-clearing"},
  };
  for (size_t i = 0; i < COUNT(NAMES); i++) {
    struct text tag = {0}, rules = {0}, record = {0};
    append(&tag, "[Variant \"%s\"]", NAMES[i][0]);
    append(&rules, ABALONE "%s%s", i ? ":layout=" : "", NAMES[i][1]);
    assert_rules_of(tag.bytes, rules.bytes);
    marbles_game *game = new_game(rules.bytes, NULL);
    append_record(&record, game);
    assert_contains(record.bytes, tag.bytes);
    assert_null(strstr(record.bytes, "Position"));
    marbles_game_free(game);
    discard(&tag);
    discard(&rules);
    discard(&record);
  }
}

TEST(snakes_is_the_spiral_unless_the_rules_say_otherwise) {
  marbles_game *game = parse_game(ABALONE ":layout=snakes", "[Variant \"snakes\"] 1. d6e6");
  assert_int_equal(marbles_game_length(game), 1);
  marbles_game_free(game);
  assert_rules_of("[Variant \"Snakes\"]", ABALONE ":layout=snakes-spiral");
  assert_rules_of("[Variant \"Snakes\"]" RULES_TAG(ABALONE ":layout=snakes"),
                  ABALONE ":layout=snakes");
}

TEST(a_tiebreak_goes_to_the_side_that_leads_alone) {
  static const char *const CASES[][3] = {
      {"players=2", "5/6/7/8/bw7/8/7/6/5 b 0,1", "01"},
      {"players=2", "5/6/7/8/bw7/8/7/6/5 b 1,1", "00"},
      {"players=3", "5/6/7/8/bwr6/8/7/6/5 b 1,2,2", "000"},
      {"players=3", "5/6/7/8/bwr6/8/7/6/5 b 1,5,2 out=w", "001"},
      {"players=4", "5/6/7/8/bwrg5/8/7/6/5 b 2,3,2,0", "1010"},
      {"players=4", "5/6/7/8/bwrg5/8/7/6/5 b 0,3,4,0 out=r", "1000"},
  };
  for (size_t i = 0; i < COUNT(CASES); i++) {
    struct text rules = {0};
    append(&rules, ABALONE ":%s,tiebreak=score,max-plies=1", CASES[i][0]);
    marbles_game *game = new_game(rules.bytes, CASES[i][1]);
    assert_int_equal(marbles_game_winners(game), 0);
    play(game, "e1d1");
    assert_outcome(game, MARBLES_REASON_MOVE_LIMIT, CASES[i][2]);
    assert_round_trip(game);
    marbles_game_free(game);
    discard(&rules);
  }
}

TEST(a_batch_counts_a_won_tiebreak_as_terminated) {
  marbles_state *ahead =
      new_state(ABALONE ":tiebreak=score,max-plies=1", "5/6/7/8/9/8/7/6/b3w b 0,1");
  marbles_batch *batch = NULL;
  assert_ok(marbles_batch_new(marbles_state_board(ahead), 2, 0, NULL, &batch, NULL));
  assert_ok(marbles_batch_set_start(batch, 0, ahead));
  assert_ok(marbles_batch_reset(batch, NULL));
  int32_t actions[2];
  for (size_t game = 0; game < 2; game++) {
    const marbles_state *state = marbles_batch_state(batch, game);
    actions[game] =
        marbles_encoder_action(marbles_batch_encoder(batch), state, legal_move(state, "a1b1"));
  }
  bool terminated[2], truncated[2];
  float reward[4];
  assert_ok(marbles_batch_step(batch, actions,
                               &(marbles_batch_buffers){.reward = reward,
                                                        .terminated = terminated,
                                                        .truncated = truncated}));
  assert_true(terminated[0] && !truncated[0] && !terminated[1] && truncated[1]);
  static const float REWARD[] = {-1, 1, 0, 0};
  for (size_t i = 0; i < COUNT(REWARD); i++) assert_float_equal(reward[i], REWARD[i], 0);
  marbles_batch_free(batch);
  marbles_state_free(ahead);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_winning_score_is_an_option),
      cmocka_unit_test(a_stuck_player_loses_for_a_reason_of_its_own),
      cmocka_unit_test(a_stuck_position_is_lost_unless_a_score_has_won),
      cmocka_unit_test(a_handicap_keeps_the_other_checks),
      cmocka_unit_test(a_head_start_in_apgn_turns_the_handicap_on),
      cmocka_unit_test(each_of_apgns_names_is_read_and_written),
      cmocka_unit_test(snakes_is_the_spiral_unless_the_rules_say_otherwise),
      cmocka_unit_test(a_tiebreak_goes_to_the_side_that_leads_alone),
      cmocka_unit_test(a_batch_counts_a_won_tiebreak_as_terminated),
  };
  return run_on_each_path(tests, COUNT(tests));
}
