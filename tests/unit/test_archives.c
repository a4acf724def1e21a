/* Stored archives: our own samples, which must open for ever, and other people's real games. */
#include "records.h"
#include "support/tsv.h"

#include <string.h>

static bool next_game_matches(char *const *fields, const void *context) {
  enum { RULES, MOVES, POSITION, WINNERS };
  marbles_game *game = next_game(*(marbles_reader *const *)context);
  const marbles_state *state = marbles_game_state(game);
  char rules[MARBLES_TEXT_LIMIT];
  marbles_board_format(marbles_state_board(state), rules, sizeof rules);
  /* The table is about states, so it leaves out the limit that a record has. */
  char *limit = strstr(rules, ",max-plies");
  if (limit) *limit = '\0';
  struct view view;
  view_library(&view, state);
  size_t plies = count_parts(fields[MOVES], " ") + 1;
  bool matches = same_text("rules", rules, fields[RULES]) &&
                 same_text("position", view.position, fields[POSITION]) &&
                 same_text("winners", view.winners, fields[WINNERS]) &&
                 marbles_game_length(game) == plies;
  assert_round_trip(game);
  marbles_game_free(game);
  return matches;
}

TEST(real_games_agree_with_their_table_and_survive_being_written) {
  struct text archive = {0};
  if (!append_file(&archive, "../shared/games/migs.apgn")) skip();
  assert_true(append_file(&archive, "../shared/games/openspiel.pgn"));
  marbles_reader *reader = reader_of(NULL, &archive);
  struct tsv_tally tally =
      tsv_check_rows("../shared/games/replayed.tsv", next_game_matches, &reader);
  assert_int_equal(tally.failed, 0);
  assert_int_equal(tally.passed, 201);
  finish_reading(reader);
  discard(&archive);
}

struct stored {
  const char *event;
  size_t ply, length;
  int32_t reason;
  const char *places, *position;
};

static void assert_opens(const struct text *archive, const struct stored *games, size_t count) {
  marbles_reader *reader = reader_of(NULL, archive);
  for (const struct stored *expected = games; expected < games + count; expected++) {
    marbles_game *game = next_game(reader);
    assert_string_equal(marbles_game_tag(game, "Event"), expected->event);
    assert_int_equal(marbles_game_ply(game), expected->ply);
    assert_int_equal(marbles_game_length(game), expected->length);
    assert_outcome(game, expected->reason, expected->places);
    assert_position(marbles_game_state(game), expected->position);
    marbles_game_free(game);
  }
  finish_reading(reader);
}

TEST(our_own_format_opens_and_is_written_as_it_was) {
  static const struct stored GAMES[] = {
      {"Zoë's \"cup\"\n\033\\", 3, 3, MARBLES_REASON_RESIGNATION, "10",
       "ww1bb/wwwbbb/1ww1bb1/8/9/1bbbw3/4ww1/bbbwww/1b1w1 w 0,0"},
      {"Teams", 1, 1, MARBLES_REASON_EJECTIONS, "1000", "5/6/7/8/rg5bb/8/7/6/5 w 3,0,3,0 out=r"},
      {"Places", 5, 5, MARBLES_REASON_GOAL, "132",
       "1/2/3/4/wwww5rrrr/www6rrr/ww7rr/1w7r/9/10/11/12/13/bbbb/bbb/bb/b w placed=b,r"},
      {"Adjourned", 5, 7, MARBLES_REASON_NONE, "00",
       "1/bb/bbb/bbbb/4b8/12/11/10/9/10/11/12/13/wwww/www/ww/w w"},
      {"Unstated", 0, 0, MARBLES_REASON_UNSTATED, "01",
       "b/bb/bbb/bbbb/13/12/11/10/9/10/11/12/13/wwww/www/ww/w b"},
  };
  struct text archive = {0};
  assert_true(append_file(&archive, "tests/data/games.pgn"));
  assert_opens(&archive, GAMES, COUNT(GAMES));
  struct text written = transcribe(NULL, &archive);
  assert_string_equal(written.bytes, archive.bytes);
  discard(&written);
  discard(&archive);
}

/* Never write this file again: it stands for what users have stored. */
TEST(first_numbers_hops_and_variations_beside_opening_events_open) {
  struct text archive = {0};
  assert_true(append_file(&archive, "tests/data/games-1.2.pgn"));
  struct text written = transcribe(NULL, &archive);
  assert_string_equal(written.bytes, archive.bytes);
  discard(&written);
  discard(&archive);
}

TEST(apgn_as_others_write_it_opens) {
  static const struct stored GAMES[] = {
      {"Nacre", 3, 3, MARBLES_REASON_TIME, "10",
       "ww1bb/wwwbbb/1ww1bb1/8/9/1bbbw3/4ww1/bbbwww/1b1w1 w 0,0"},
      {"Ending", 2, 2, MARBLES_REASON_EJECTIONS, "10", "5/6/7/8/1w5bb/8/7/6/5 w 6,4"},
      {"FEN", 1, 1, MARBLES_REASON_NONE, "00", "5/6/7/8/1b6w/8/7/6/5 w 1,2"},
  };
  struct text archive = {0};
  assert_true(append_file(&archive, "tests/data/games.apgn"));
  assert_opens(&archive, GAMES, COUNT(GAMES));
  discard(&archive);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(real_games_agree_with_their_table_and_survive_being_written),
      cmocka_unit_test(our_own_format_opens_and_is_written_as_it_was),
      cmocka_unit_test(first_numbers_hops_and_variations_beside_opening_events_open),
      cmocka_unit_test(apgn_as_others_write_it_opens),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
