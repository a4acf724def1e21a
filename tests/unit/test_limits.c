/* The stated limits of games and records, at their values and just past them. */
#include "records.h"

#include <stdio.h>
#include <string.h>

#define TOO_LONG MARBLES_TEXT_TOO_LONG

TEST(a_million_plies) {
  struct text record = {0};
  append(&record, STANDARD_TAG);
  append_copies(&record, ABALONE_CYCLE "\n", MARBLES_PLY_LIMIT / 4);
  marbles_game *game = parse_game(NULL, record.bytes);
  assert_int_equal(marbles_game_ply(game), MARBLES_PLY_LIMIT);
  assert_int_equal(marbles_game_play(game, marbles_game_move(game, 0)), MARBLES_LIMIT_REACHED);
  char first[16];
  marbles_error cause = stale_error();
  marbles_game_format_move(game, 0, first, sizeof first);
  assert_refusal(&(struct refusal){first, MARBLES_LIMIT_REACHED, 0, "1000000 plies"},
                 marbles_game_play_text(game, first, &cause), &cause);
  assert_int_equal(marbles_game_length(game), MARBLES_PLY_LIMIT);
  assert_ok(marbles_game_undo(game));
  play(game, "f5e5");
  assert_ok(marbles_game_agree_draw(game));
  marbles_game_free(game);

  append(&record, "c3d3 g5f5\n" STANDARD_TAG);
  marbles_reader *reader = reader_of(NULL, &record);
  marbles_error error;
  assert_int_equal(marbles_reader_next(reader, &game, &error), TOO_LONG);
  assert_int_equal(error.line, MARBLES_PLY_LIMIT / 4 + 2);
  assert_int_equal(error.column, 1);
  assert_string_equal(error.message, "the game has more than 1000000 plies");
  marbles_game_free(next_game(reader));
  finish_reading(reader);
  discard(&record);
}

TEST(a_thousand_tags) {
  marbles_game *game = new_game(CHECKERS, NULL);
  for (int i = 0; i < MARBLES_TAG_LIMIT; i++) {
    char name[16];
    (void)snprintf(name, sizeof name, "T%d", i);
    set_tag(game, name, "x");
  }
  marbles_error error;
  assert_refusal(&(struct refusal){"More", MARBLES_LIMIT_REACHED, 0, "1000 tags"},
                 marbles_game_set_tag(game, "More", "x", &error), &error);
  set_tag(game, "T7", "replaced");
  assert_round_trip(game);

  struct text record = {0};
  append(&record, "[More \"x\"]\n");
  append_record(&record, game);
  assert_fault(NULL, &(struct fault){record.bytes, TOO_LONG, MARBLES_TAG_LIMIT + 3, 1,
                                     "more than 1000 tags"});
  discard(&record);
  marbles_game_free(game);
}

/* A record with `most` copies of a part between two others is read, and one with more is not. */
struct stretch {
  const char *before, *part, *after;
  size_t most;
};

static struct text stretched(struct stretch stretch, size_t copies) {
  struct text record = {0};
  append(&record, "%s", stretch.before);
  append_copies(&record, stretch.part, copies);
  append(&record, "%s", stretch.after);
  return record;
}

static void assert_limit(struct stretch stretch, struct fault fault) {
  struct text record = stretched(stretch, stretch.most);
  marbles_game *game = parse_game(NULL, record.bytes);
  assert_int_equal(marbles_game_length(game), 1);
  assert_round_trip(game);
  marbles_game_free(game);
  discard(&record);
  const size_t excesses[] = {1, stretch.most + 100};
  for (size_t i = 0; i < COUNT(excesses); i++) {
    record = stretched(stretch, stretch.most + excesses[i]);
    fault.record = record.bytes;
    assert_fault(NULL, &fault);
    discard(&record);
  }
}

TEST(a_value_is_measured_in_utf8_without_its_escapes) {
  static const struct {
    const char *part;
    size_t bytes;
  } PARTS[] = {{"x", 1}, {"\\\"", 1}, {"\"", 1}, {" ", 1}, {"\\x1b", 1}, {"é", 2}};
  for (size_t i = 0; i < COUNT(PARTS); i++)
    assert_limit((struct stretch){"[Site \"", PARTS[i].part, "\"]\n" RULES_TAG(ABALONE) "a1b2",
                                  MARBLES_VALUE_LIMIT / PARTS[i].bytes},
                 (struct fault){NULL, TOO_LONG, 1, 1, "value is longer than 65536 bytes"});
}

TEST(a_comment_has_the_same_limit) {
  static const struct stretch COMMENTS[] = {
      {STANDARD_TAG "{", "x", "} a1b2", MARBLES_VALUE_LIMIT},
      {STANDARD_TAG "{", "x\n", "} a1b2", MARBLES_VALUE_LIMIT / 2},
      {STANDARD_TAG ";", "x", "\na1b2", MARBLES_VALUE_LIMIT},
      {STANDARD_TAG, "x", "\na1b2", MARBLES_VALUE_LIMIT},
      {"[Site \"Here\"]\n{", "x", "}\n" STANDARD_TAG "a1b2", MARBLES_VALUE_LIMIT}};
  for (size_t i = 0; i < COUNT(COMMENTS); i++)
    assert_limit(COMMENTS[i], (struct fault){NULL, TOO_LONG, 2, 1, "longer than 65536 bytes"});
}

TEST(variations_nest_a_thousand_deep) {
  struct text closing = {0};
  append_copies(&closing, ")", MARBLES_NESTING_LIMIT);
  assert_limit(
      (struct stretch){STANDARD_TAG "a1b2\n", "(a2b3", closing.bytes, MARBLES_NESTING_LIMIT},
      (struct fault){NULL, TOO_LONG, 3, 5001, "nested more than 1000 deep"});
  discard(&closing);
}

TEST(moves_and_the_tags_that_are_interpreted_are_shorter) {
  assert_limit((struct stretch){STANDARD_TAG "\n1.a", "0", "1b2 *", MARBLES_TEXT_LIMIT - 4},
               (struct fault){NULL, TOO_LONG, 3, 3, "move is longer than 1024 bytes"});
  assert_limit((struct stretch){"[Rules \"abalone:", " ", "players=2\"]\na1b2",
                                MARBLES_TEXT_LIMIT - strlen("abalone:players=2")},
               (struct fault){NULL, TOO_LONG, 1, 1, "Rules tag is longer than 1024 bytes"});
}

TEST(an_endless_value_or_comment_is_refused_before_its_end) {
  static const char *const OPENINGS[] = {"[Site \"", STANDARD_TAG "{", STANDARD_TAG ";", "a",
                                         "[a b"};
  for (size_t i = 0; i < COUNT(OPENINGS); i++) {
    struct text start =
        stretched((struct stretch){OPENINGS[i], "x", "", 0}, MARBLES_VALUE_LIMIT + 8);
    marbles_reader *reader = new_reader(NULL);
    marbles_game *game = NULL;
    assert_ok(marbles_reader_feed(reader, start.bytes, start.length, false));
    assert_int_equal(marbles_reader_next(reader, &game, NULL), TOO_LONG);
    finish_reading(reader);
    discard(&start);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_million_plies),
      cmocka_unit_test(a_thousand_tags),
      cmocka_unit_test(a_value_is_measured_in_utf8_without_its_escapes),
      cmocka_unit_test(a_comment_has_the_same_limit),
      cmocka_unit_test(variations_nest_a_thousand_deep),
      cmocka_unit_test(moves_and_the_tags_that_are_interpreted_are_shorter),
      cmocka_unit_test(an_endless_value_or_comment_is_refused_before_its_end),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
