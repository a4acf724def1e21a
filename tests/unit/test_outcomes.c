/* Every way in which a game ends, and departures that do not end it. */
#include "positions.h"
#include "records.h"
#include "text.h"

#define ONE_TO_EJECT ONLY_ROW_E("w5bbw")

TEST(six_ejections_win) {
  marbles_game *game = new_game(ABALONE, ONE_TO_EJECT " b 5,5");
  assert_outcome(game, MARBLES_REASON_NONE, "00");
  play(game, "e7e8");
  assert_outcome(game, MARBLES_REASON_EJECTIONS, "10");
  assert_int_equal(marbles_game_resign(game, BLACK), MARBLES_GAME_OVER);
  assert_int_equal(marbles_game_time_out(game, WHITE), MARBLES_GAME_OVER);
  assert_int_equal(marbles_game_agree_draw(game), MARBLES_GAME_OVER);
  marbles_game_free(game);
}

TEST(reaching_the_goal_wins) {
  marbles_game *game = new_game(CHECKERS, ONE_STEP_FROM_HOME);
  play(game, "102-111");
  assert_outcome(game, MARBLES_REASON_GOAL, "10");
  marbles_game_free(game);
}

TEST(a_game_can_start_at_its_end) {
  marbles_game *game = new_game(ABALONE, ONE_TO_EJECT " b 2,6");
  assert_outcome(game, MARBLES_REASON_EJECTIONS, "01");
  marbles_game_free(game);
  game = new_game(ABALONE, ONE_TO_EJECT " b 2,5 out=w");
  assert_outcome(game, MARBLES_REASON_UNSTATED, "10");
  marbles_game_free(game);
}

TEST(the_move_limit_draws_unless_the_last_move_wins) {
  marbles_game *game = new_game(ABALONE ":max-plies=3", ONE_TO_EJECT " b 5,5");
  play(game, "e7e6 e1e2 e6e7");
  assert_outcome(game, MARBLES_REASON_MOVE_LIMIT, "00");
  assert_int_equal(marbles_game_play(game, legal_move(marbles_game_state(game), "e2e1")),
                   MARBLES_GAME_OVER);
  marbles_game_free(game);
  game = new_game(ABALONE ":max-plies=1", ONE_TO_EJECT " b 5,5");
  play(game, "e7e8");
  assert_outcome(game, MARBLES_REASON_EJECTIONS, "10");
  marbles_game_free(game);
}

TEST(passes_count_towards_the_move_limit_and_events_do_not) {
  marbles_game *game = new_game(PASSING_RULES ",max-plies=1", PASSING);
  play(game, "pass");
  assert_outcome(game, MARBLES_REASON_MOVE_LIMIT, "00");
  marbles_game_free(game);
  game = new_game(CHECKERS ":players=3,max-plies=1", NULL);
  assert_ok(marbles_game_resign(game, RED));
  assert_outcome(game, MARBLES_REASON_NONE, "000");
  marbles_game_free(game);
}

TEST(an_event_ends_a_game_of_two_with_the_position_as_it_stands) {
  marbles_game *game = new_game(ABALONE, NULL);
  assert_ok(marbles_game_resign(game, WHITE));
  assert_outcome(game, MARBLES_REASON_RESIGNATION, "10");
  assert_position(marbles_game_state(game), ABALONE_START_ROWS " b 0,0");
  assert_ok(marbles_game_undo(game));
  assert_ok(marbles_game_time_out(game, BLACK));
  assert_outcome(game, MARBLES_REASON_TIME, "01");
  assert_ok(marbles_game_undo(game));
  assert_ok(marbles_game_agree_draw(game));
  assert_outcome(game, MARBLES_REASON_AGREEMENT, "00");
  marbles_game_free(game);
}

/* Plays two rounds, in which exactly the players who are left move, in their order. */
static void assert_turns_skip(marbles_game *game, uint32_t leavers, uint64_t *seed) {
  const marbles_state *state = marbles_game_state(game);
  int32_t players = players_in(state), first = marbles_state_turn(state);
  for (int32_t i = 0; i < 2 * players; i++) {
    int32_t player = (first + i) % players;
    if (leavers >> player & 1U) continue;
    assert_int_equal(marbles_state_turn(state), player);
    assert_ok(marbles_game_play(game, random_move(seed, state)));
  }
}

/* The last of the leavers, given by their numbers, ends the game. */
static void assert_departures(const char *rules, const char *order, const char *places) {
  marbles_game *game = new_game(rules, NULL);
  const marbles_state *state = marbles_game_state(game);
  uint64_t seed = 3;
  uint32_t leavers = 0;
  for (; order[1] != '\0'; order++) {
    int32_t player = *order - '0', before[REF_MAX_CELLS], after[REF_MAX_CELLS];
    size_t cells = marbles_state_cells(state, before, COUNT(before));
    assert_ok((player % 2 ? marbles_game_resign : marbles_game_time_out)(game, player));
    marbles_state_cells(state, after, COUNT(after));
    assert_memory_equal(after, before, cells * sizeof *after);
    leavers |= 1U << player;
    assert_int_equal(marbles_state_leavers(state), leavers);
    assert_int_equal(marbles_game_resign(game, player), MARBLES_NOT_IN_PLAY);
    assert_int_equal(marbles_game_time_out(game, player), MARBLES_NOT_IN_PLAY);
    assert_turns_skip(game, leavers, &seed);
  }
  assert_ok(marbles_game_time_out(game, *order - '0'));
  assert_outcome(game, MARBLES_REASON_TIME, places);
  assert_int_equal(marbles_state_leavers(state), leavers);
  marbles_game_free(game);
}

TEST(the_others_play_on_and_the_last_one_left_wins) {
  assert_departures(CHECKERS, "0", "01");
  assert_departures(CHECKERS ":sets=3", "1", "10");
  assert_departures(CHECKERS ":players=3,sets=2", "02", "010");
  assert_departures(CHECKERS ":players=4", "130", "0010");
  assert_departures(CHECKERS ":players=5,until=last", "4201", "00010");
  assert_departures(CHECKERS ":players=6", "01234", "000001");
  assert_departures(ABALONE ":players=3", "21", "100");
}

TEST(a_team_plays_on_while_one_partner_is_left) {
  assert_departures(ABALONE ":players=4", "13", "1010");
  assert_departures(ABALONE ":players=4", "013", "0010");
  assert_departures(ABALONE ":players=6", "0314", "001001");
  assert_departures(ABALONE ":players=6", "01245", "000100");
}

TEST(a_leavers_score_counts_for_the_partner_who_alone_wins) {
  marbles_game *game = new_game(ABALONE ":players=4", ONLY_ROW_E("rg4bbw") " b 2,0,3,0");
  assert_ok(marbles_game_resign(game, RED));
  assert_ok(marbles_game_resign(game, WHITE));
  play(game, "e7e8");
  assert_outcome(game, MARBLES_REASON_EJECTIONS, "1000");
  assert_position(marbles_game_state(game), ONLY_ROW_E("rg5bb") " g 3,0,3,0 out=w,r");
  marbles_game_free(game);
}

TEST(reasons_have_pinned_names) {
  struct text names = {0};
  for (int32_t reason = -1; reason <= 11; reason++)
    append(&names, "%s ", marbles_reason_name(reason));
  assert_string_equal(names.bytes, "unknown none ejections goal resignation time agreement "
                                   "repetition move_limit unstated stuck adjudication unknown ");
  discard(&names);
}

TEST(events_are_listed_up_to_the_cursor) {
  marbles_board *board = new_board(ABALONE ":players=3");
  marbles_game *game = NULL;
  assert_ok(marbles_game_new(board, &game));
  assert_ok(marbles_game_time_out(game, 2));
  assert_ok(marbles_game_play(game, legal_move(marbles_game_state(game), "a1b2")));
  assert_ok(marbles_game_agree_draw(game));
  marbles_event events[3] = {0};
  const marbles_event expected[3] = {{0, MARBLES_REASON_TIME, 2},
                                     {1, MARBLES_REASON_AGREEMENT, MARBLES_NONE}};
  assert_int_equal(marbles_game_events(game, events, 1), 2);
  assert_int_equal(events[1].reason, MARBLES_REASON_NONE);
  assert_int_equal(marbles_game_events(game, events, COUNT(events)), 2);
  assert_memory_equal(events, expected, sizeof events);
  assert_ok(marbles_game_undo(game));
  assert_int_equal(marbles_game_events(game, NULL, 0), 1);
  assert_int_equal(marbles_game_events(NULL, events, 1), 0);
  marbles_game_free(game);
  marbles_board_free(board);
}

static void assert_not_adjudicated(marbles_game *game, uint32_t winners, marbles_status status,
                                   const char *mentions) {
  marbles_error error = stale_error();
  assert_refusal(&(struct refusal){"", status, 0, mentions},
                 marbles_game_adjudicate(game, winners, &error), &error);
}

static void assert_adjudicated(marbles_game *game, uint32_t winners, const char *places) {
  assert_ok(marbles_game_adjudicate(game, winners, NULL));
  assert_outcome(game, MARBLES_REASON_ADJUDICATION, places);
  assert_not_adjudicated(game, winners, MARBLES_GAME_OVER, "over");
  assert_round_trip(game);
  assert_ok(marbles_game_undo(game));
}

TEST(an_arbiter_may_give_the_game_to_any_sides_or_to_none) {
  marbles_game *game = new_game(CHECKERS ":players=3", NULL);
  assert_adjudicated(game, 0, "000");
  assert_adjudicated(game, 1 << WHITE, "010");
  assert_adjudicated(game, 1 << BLACK | 1 << RED, "101");
  assert_not_adjudicated(game, 7, MARBLES_INVALID_ARGUMENT, "all draw");
  assert_not_adjudicated(game, 1 << GREEN, MARBLES_INVALID_ARGUMENT, "3 players");
  assert_ok(marbles_game_resign(game, RED));
  assert_not_adjudicated(game, 1 << RED, MARBLES_NOT_IN_PLAY, "red left");
  marbles_game_free(game);

  game = new_game(ABALONE ":players=4", NULL);
  assert_not_adjudicated(game, 1 << BLACK, MARBLES_INVALID_ARGUMENT, "black partner");
  assert_adjudicated(game, 1 << BLACK | 1 << RED, "1010");
  assert_ok(marbles_game_truncate(game));
  assert_int_equal(marbles_game_redo(game), MARBLES_NO_SUCH_PLY);
  marbles_game_free(game);
  assert_not_adjudicated(NULL, 0, MARBLES_INVALID_ARGUMENT, "game NULL");
}

TEST(an_arbiter_cannot_take_a_first_place_away) {
  marbles_game *game =
      new_game(CHECKERS ":players=3,until=last",
               "1/2/3/4/wwww5rrrr/www6rrr/ww7rr/1w6r1/9/10/11/12/13/bbbb/bbb/bb/b w placed=b");
  assert_not_adjudicated(game, 1 << WHITE, MARBLES_INVALID_ARGUMENT, "black won");
  assert_adjudicated(game, 0, "100");
  marbles_game_free(game);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(six_ejections_win),
      cmocka_unit_test(reaching_the_goal_wins),
      cmocka_unit_test(a_game_can_start_at_its_end),
      cmocka_unit_test(the_move_limit_draws_unless_the_last_move_wins),
      cmocka_unit_test(passes_count_towards_the_move_limit_and_events_do_not),
      cmocka_unit_test(an_event_ends_a_game_of_two_with_the_position_as_it_stands),
      cmocka_unit_test(the_others_play_on_and_the_last_one_left_wins),
      cmocka_unit_test(a_team_plays_on_while_one_partner_is_left),
      cmocka_unit_test(a_leavers_score_counts_for_the_partner_who_alone_wins),
      cmocka_unit_test(reasons_have_pinned_names),
      cmocka_unit_test(events_are_listed_up_to_the_cursor),
      cmocka_unit_test(an_arbiter_may_give_the_game_to_any_sides_or_to_none),
      cmocka_unit_test(an_arbiter_cannot_take_a_first_place_away),
  };
  return run_on_each_path(tests, COUNT(tests));
}
