/* Setting, reading and removing a game's tags. */
#include "positions.h"
#include "records.h"
#include "support/random.h"

static void assert_tags(const marbles_game *game, const char *expected) {
  struct text tags = {0};
  extend(&tags, 0);
  const char *name;
  for (size_t i = 0; (name = marbles_game_tag_name(game, i)); i++)
    append(&tags, "%s=%s;", name, marbles_game_tag(game, name));
  assert_string_equal(tags.bytes, expected);
  discard(&tags);
}

TEST(tags_keep_their_order_and_names_ignore_letter_case) {
  marbles_game *game = new_game(ABALONE, NULL);
  assert_tags(game, "");
  set_tag(game, "Site", "Here");
  set_tag(game, "Round", "");
  set_tag(game, "a_B-9", "Zoë");
  set_tag(game, "SITE", "There");
  assert_tags(game, "SITE=There;Round=;a_B-9=Zoë;");
  assert_string_equal(marbles_game_tag(game, "site"), "There");
  assert_null(marbles_game_tag(game, "Sit"));
  set_tag(game, "round", NULL);
  set_tag(game, "Absent", NULL);
  assert_tags(game, "SITE=There;a_B-9=Zoë;");
  marbles_game_free(game);
}

TEST(the_marks_for_unknown_remove_their_own_tags_alone) {
  marbles_game *game = new_game(ABALONE, NULL);
  set_tag(game, "Black", "Ann");
  set_tag(game, "Date", "2016.??.??");
  set_tag(game, "Site", "?");
  assert_tags(game, "Black=Ann;Date=2016.??.??;Site=?;");
  set_tag(game, "black", "?");
  set_tag(game, "Date", "????.??.??");
  assert_tags(game, "Site=?;");
  marbles_game_free(game);
}

TEST(a_value_outlives_changes_to_other_tags_and_can_be_given_back) {
  marbles_game *game = new_game(ABALONE, NULL);
  set_tag(game, "Site", "Here and there");
  const char *value = marbles_game_tag(game, "Site");
  for (char name[] = "a"; *name <= 'z'; ++*name) set_tag(game, name, value);
  set_tag(game, marbles_game_tag_name(game, 0), value + 9);
  assert_string_equal(marbles_game_tag(game, "Site"), "there");
  assert_string_equal(marbles_game_tag(game, "z"), "Here and there");
  marbles_game_free(game);
}

static void assert_tag_refused(const char *name, const char *value, marbles_status status,
                               uint32_t column, const char *mentions) {
  marbles_game *game = new_game(ABALONE, NULL);
  set_tag(game, "Site", "Here");
  marbles_error error = stale_error();
  assert_refusal(&(struct refusal){name, status, column, mentions},
                 marbles_game_set_tag(game, name, value, &error), &error);
  assert_tags(game, "Site=Here;");
  marbles_game_free(game);
}

TEST(bad_and_derived_names_are_refused) {
  static const char *const DERIVED[] = {"Rules", "variant",  "SETUP", "Position",
                                        "Fen",   "Notation", "Result"};
  for (size_t i = 0; i < COUNT(DERIVED); i++)
    assert_tag_refused(DERIVED[i], "x", MARBLES_INVALID_TAG, 1, DERIVED[i]);
  assert_tag_refused("", "x", MARBLES_INVALID_TAG, 1, "name");
  assert_tag_refused("Two words", "x", MARBLES_INVALID_TAG, 4, "name");
  assert_tag_refused("A\"]", "x", MARBLES_INVALID_TAG, 2, "name");
  assert_tag_refused("Zoë", NULL, MARBLES_INVALID_TAG, 3, "name");
}

TEST(many_tags_are_found_whatever_their_order) {
  marbles_game *game = new_game(ABALONE, NULL);
  bool is_set[26] = {false};
  uint64_t seed = 61;
  for (int i = 0; i < 500; i++) {
    int letter = random_below(&seed, 26);
    is_set[letter] = random_below(&seed, 3) != 0;
    char name[] = {(char)((i % 2 ? 'A' : 'a') + letter), '\0'};
    set_tag(game, name, is_set[letter] ? name : NULL);
    for (char other[] = "a"; *other <= 'z'; ++*other) {
      const char *value = marbles_game_tag(game, other);
      assert_int_equal(value ? *value | ' ' : 0, is_set[*other - 'a'] ? *other : 0);
    }
  }
  marbles_game_free(game);
}

TEST(outside_apgn_its_own_tags_are_like_any_other) {
  marbles_game *game = parse_game(NULL, "[Variant \"Fast\"]" RULES_TAG(CHECKERS));
  set_tag(game, "Variant", " Super\u2013fast ? ");
  set_tag(game, "Notation", "Nacre");
  assert_tags(game, "Variant= Super\u2013fast ? ;Notation=Nacre;");
  assert_round_trip(game);
  marbles_game_free(game);

  game = parse_game(NULL, "[Variant \"Mine\"][Position \"" ABALONE_START_ROWS " b\"]");
  set_tag(game, "Variant", NULL);
  assert_tags(game, "");
  marbles_game_free(game);
}

TEST(a_value_must_be_utf8) {
  /* Latin-1, cut short, overlong, a surrogate, past U+10FFFF, and a stray continuation. */
  static const char *const VALUES[] = {"ab\xe9z",        "ab\xe2\x82",         "ab\xc0\xaf",
                                       "ab\xed\xa0\x80", "ab\xf4\x90\x80\x80", "ab\x80"};
  for (size_t i = 0; i < COUNT(VALUES); i++)
    assert_tag_refused("Site", VALUES[i], MARBLES_INVALID_TAG, 3, "UTF-8");
}

TEST(names_and_values_stop_at_their_limits) {
  struct text name = {0}, value = {0};
  append_copies(&name, "n", 255);
  append_copies(&value, "é", MARBLES_VALUE_LIMIT / 2);
  marbles_game *game = new_game(ABALONE, NULL);
  set_tag(game, name.bytes, value.bytes);
  assert_string_equal(marbles_game_tag(game, name.bytes), value.bytes);
  append(&name, "n");
  append(&value, "e");
  assert_tag_refused(name.bytes, "x", MARBLES_INVALID_TAG, 256, "255");
  assert_tag_refused("Site", value.bytes, MARBLES_TEXT_TOO_LONG, MARBLES_VALUE_LIMIT + 1, "65536");
  marbles_game_free(game);
  discard(&name);
  discard(&value);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(tags_keep_their_order_and_names_ignore_letter_case),
      cmocka_unit_test(the_marks_for_unknown_remove_their_own_tags_alone),
      cmocka_unit_test(a_value_outlives_changes_to_other_tags_and_can_be_given_back),
      cmocka_unit_test(bad_and_derived_names_are_refused),
      cmocka_unit_test(many_tags_are_found_whatever_their_order),
      cmocka_unit_test(outside_apgn_its_own_tags_are_like_any_other),
      cmocka_unit_test(a_value_must_be_utf8),
      cmocka_unit_test(names_and_values_stop_at_their_limits),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
