/* Records as people keep them. Each form gives just what the clean one does. */
#include "positions.h"
#include "records.h"

#include <string.h>

#define DAISY ABALONE ":layout=belgian-daisy"

/* As the library writes it. */
static const char CLEAN[] =
    "[Event \"Cup\"]\n[Date \"2016.09.19\"]\n[Black \"Zoë\"]\n[White \"Müller\"]\n"
    "[Variant \"belgian\"]\n[Result \"*\"]\n[Notation \"Aba-Pro\"]\n" RULES_TAG(
        DAISY) "\n"
               "1. a1b2 a5b5 2. c2c3d2 i5h5 *\n\n"
               "[Event \"Final\"]\n[Result \"1/2-1/2\"]\n" RULES_TAG(
                   CHECKERS) "\n"
                             "1. 3-14 111-102 2. 7-15 {[%agreed-draw]} 1/2-1/2\n\n";

/* Frees the archive. */
static void assert_reads_as(const char *fallback, struct text *archive, const char *expected) {
  struct text read = transcribe(fallback, archive);
  if (strcmp(read.bytes, expected) != 0) print_error("in:\n%.800s\n", archive->bytes);
  assert_string_equal(read.bytes, expected);
  discard(&read);
  discard(archive);
}

struct edit {
  const char *from, *to;
};

static void assert_edits_change_nothing(const struct edit *edits, size_t count) {
  for (size_t i = 0; i < count; i++) {
    struct text archive = {0};
    append_replacing(&archive, CLEAN, edits[i].from, edits[i].to);
    assert_reads_as(NULL, &archive, CLEAN);
  }
}

#define ASSERT_HARMLESS(...)                                                                       \
  static const struct edit EDITS[] = {__VA_ARGS__};                                                \
  assert_edits_change_nothing(EDITS, COUNT(EDITS))

TEST(any_line_ends_and_spaces) {
  ASSERT_HARMLESS({"\n", "\r\n"}, {"\n", "\r"}, {"\n", "\r\r\n"}, {"\n\n", "\n"}, {"\n", " "},
                  {"\n", " \t\n  "}, {" ", "\t"}, {" ", "\u00a0"}, {" ", "\u202f"}, {"]\n[", "]["},
                  {" \"", "\""}, {"\"]", "\" ]"}, {"1/2\n\n", "1/2"}, {"1/2\n\n", "1/2\n\x1a"},
                  {"belgian\"", " belgian \""});
}

TEST(byte_order_marks) {
  ASSERT_HARMLESS({"[Event \"Cup", "\ufeff[Event \"Cup"}, {"[Event", "\ufeff[Event"});
}

TEST(any_letter_case_and_spelling) {
  ASSERT_HARMLESS({"a1b2", "A1B2"}, {"c2c3d2", "C2c3D2"}, {"c2c3d2", "c3d2"}, {"a5b5", "a5-b5"},
                  {"3-14", "3->14"}, {"3-14", "3\u201314"}, {"[Event", "[EVENT"},
                  {"[Variant", "[variant"}, {"[Rules", "[rULES"}, {"[Result", "[RESULT"},
                  {"belgian\"", "Belgian Daisy\""}, {"belgian\"", "BELGIAN_DAISY\""},
                  {"belgian\"", "Belgian\u00a0Daisy\""}, {"Aba-Pro", "nacre"},
                  {"Aba-Pro", "ABAPRO"}, {"belgian-daisy", "Belgian_Daisy"}, {"1/2", "½"},
                  {"agreed", "Agreed"}, {"belgian-daisy", "Belgian Daisy"},
                  {"chinese-checkers", "Chinese Checkers"}, {"\"Cup\"", "\u201cCup\u201d"});
}

TEST(move_numbers_in_any_form_or_none) {
  ASSERT_HARMLESS({"1. ", ""}, {"2. ", ""}, {". ", "."}, {"1. a1b2", "1.A1B2"},
                  {"a5b5", "1... a5b5"}, {"a5b5", "\n1...a5b5"}, {"a5b5", "\n1\u2026 a5b5"},
                  {" 2.", ",\n2."});
}

TEST(what_says_nothing_is_not_kept) {
  ASSERT_HARMLESS({"a1b2", "a1b2+"}, {"a5b5", "- a5b5 {}"},
                  {"[%agreed-draw]", " [%agreed-draw ]\n"});
}

TEST(a_title_above_the_tags_is_kept_as_it_was_typed) {
  static const char *const TITLES[] = {"Club games (2016) [draft] {\n=====",
                                       "Game of the day",
                                       "# 2016-2017",
                                       "1. Spring cup",
                                       "2016-2017 season",
                                       "19-09-2016, at the club",
                                       "U16 cup",
                                       "* Our games *",
                                       "1/2 finals",
                                       "Pass the marbles",
                                       "[2024] Club games",
                                       "The a1b2 opening"};
  for (size_t i = 0; i < COUNT(TITLES); i++) {
    struct text archive = {0};
    append(&archive, "%s\n" STANDARD_TAG "1. a1b2 *\n\n%s\n\n" STANDARD_TAG, TITLES[i], TITLES[i]);
    marbles_reader *reader = reader_of(NULL, &archive);
    for (int games = 0; games < 2; games++) {
      marbles_game *game = next_game(reader);
      assert_string_equal(marbles_node_comment(game, node_at(game, ""), MARBLES_COMMENT_AFTER),
                          TITLES[i]);
      marbles_game_free(game);
    }
    finish_reading(reader);
    discard(&archive);
  }
}

TEST(a_mistyped_first_move_is_no_title) {
  ASSERT_FAULTS(ABALONE, {"1. a1b i5h5 *\n", MARBLES_MALFORMED_MOVE, 1, 4, "move 'a1b'"},
                {STANDARD_TAG "1. a1 b2 *\n", MARBLES_MALFORMED_MOVE, 2, 4, "may hold no space"});
}

TEST(missing_and_repeated_tags) {
  ASSERT_HARMLESS({RULES_TAG(DAISY), ""}, {"[Variant \"belgian\"]\n", ""}, {RESULT_TAG("*"), ""},
                  {RESULT_TAG("1/2-1/2"), ""}, {"[Notation \"Aba-Pro\"]\n", ""}, {" *", ""},
                  {" 1/2-1/2", ""}, {"\"*\"", "\"?\""}, {"Aba-Pro", ""},
                  {"[Rules", "[SetUp \"0\"]\n[Rules"}, {"[Variant", "[Event \"Cup\"]\n[Variant"},
                  {"[Notation", RESULT_TAG("*") "[Notation"});
}

static void append_unit(struct text *text, unsigned unit, bool big_endian) {
  char *bytes = extend(text, 2);
  bytes[big_endian] = (char)(unit & 0xff);
  bytes[!big_endian] = (char)(unit >> 8);
}

/* From Latin-1, with a die, which takes two units, for `@`. */
static void append_utf16(struct text *text, const char *latin_1, bool big_endian) {
  for (const char *c = latin_1; *c != '\0'; c++) {
    if (*c == '\n') append_unit(text, '\r', big_endian);
    append_unit(text, *c == '@' ? 0xd83c : (unsigned char)*c, big_endian);
    if (*c == '@') append_unit(text, 0xdfb2, big_endian);
  }
}

TEST(utf16_in_either_order) {
  for (int form = 0; form < 2; form++) {
    struct text archive = {0};
    append_unit(&archive, 0xfeff, form);
    append_utf16(&archive, "[Site \"Zo\xeb @!\"]\n" RULES_TAG(CHECKERS) "\n3-14", form);
    assert_reads_as(NULL, &archive,
                    RESULT_TAG("*") RULES_TAG(CHECKERS) "[Site \"Zoë \U0001f3b2!\"]\n\n"
                                                        "1. 3-14 *\n\n");
  }
}

TEST(careless_tag_values_are_kept_as_they_were_meant) {
  static const char *const VALUES[][2] = {{"The \"big\" one", "The \"big\" one"},
                                          {"[a] {b} ; c", "[a] {b} ; c"},
                                          {"C:\\games\\x41\\xz\\x00", "C:\\games\\x41\\xz\\x00"},
                                          {"€ \u201c", "€ \u201c"},
                                          {"", ""}};
  for (size_t i = 0; i < COUNT(VALUES); i++) {
    struct text record = {0};
    append(&record, "[Site \"%s\"]\n" STANDARD_TAG, VALUES[i][0]);
    marbles_game *game = parse_game(NULL, record.bytes);
    assert_string_equal(marbles_game_tag(game, "Site"), VALUES[i][1]);
    assert_round_trip(game);
    marbles_game_free(game);
    discard(&record);
  }
}

static void assert_game(const char *fallback, const char *record, const char *rules,
                        const char *position, const char *moves) {
  marbles_game *actual = parse_game(fallback, record), *expected = new_game(rules, position);
  play(expected, moves);
  assert_same_game(actual, expected);
  marbles_game_free(actual);
  marbles_game_free(expected);
}

TEST(tags_give_the_rules_and_otherwise_the_caller_does) {
  assert_game(CHECKERS, "3-14 111-102", CHECKERS, NULL, "3-14 111-102");
  assert_game(DAISY, "1. A1B2 a5b5\n", DAISY, NULL, "a1b2 a5b5");
  assert_game(DAISY, RESULT_TAG("*") "a1b2", DAISY, NULL, "a1b2");
  assert_game(DAISY, STANDARD_TAG "a1b2", ABALONE, NULL, "a1b2");
  assert_game(DAISY, RULES_TAG(CHECKERS), CHECKERS, NULL, "");
  assert_game(NULL, "[Variant \"the_wall\"]", ABALONE ":layout=the-wall", NULL, "");
  assert_game(NULL, "[Variant \"Swiss\"]", ABALONE ":layout=swiss-daisy", NULL, "");
  assert_game(NULL, STANDARD_TAG "1... i9h8 2. a1b2", ABALONE ":first=w", NULL, "i9h8 a1b2");
  assert_game(PASSING_RULES, "[Position \"" PASSING "\"] PASS", PASSING_RULES, PASSING, "pass");
}

TEST(a_position_overrides_the_variant) {
#define TWO ONLY_ROW_E("b7w")
  assert_game(NULL, "[Variant \"custom\"][SetUp \"1\"][Position \"" TWO "-5b4w w\"] 1... e9e8",
              ABALONE, TWO " w 4,5", "e9e8");
  assert_game(NULL, "[Variant \"belgian\"][Position \"" TWO " b\"]", DAISY, TWO " b 0,0", "");
  assert_game(NULL, "[FEN \"" ONLY_ROW_E("S7s") " 1 2 b 0 1\"]", ABALONE, TWO " b 1,2", "");
}

TEST(a_variant_or_a_notation_that_we_do_not_know_is_kept) {
  static const char *const CASES[][3] = {
      {"[Variant \"Labyrinth\"][Position \"" TWO " b\"]", "Variant", "Labyrinth"},
      {"[Variant \"Fast\"]" RULES_TAG(CHECKERS), "Variant", "Fast"},
      {"[Notation \"Holes\"]" RULES_TAG(CHECKERS), "Notation", "Holes"}};
  for (size_t i = 0; i < COUNT(CASES); i++) {
    marbles_game *game = parse_game(NULL, CASES[i][0]);
    assert_string_equal(marbles_game_tag(game, CASES[i][1]), CASES[i][2]);
    assert_round_trip(game);
    marbles_game_free(game);
  }
}

static void assert_lengths(const char *fallback, const char *archive, const char *lengths) {
  struct text bytes = {0};
  append(&bytes, "%s", archive);
  marbles_reader *reader = reader_of(fallback, &bytes);
  for (; *lengths != '\0'; lengths++) {
    marbles_game *game = next_game(reader);
    assert_int_equal(marbles_game_length(game), *lengths - '0');
    marbles_game_free(game);
  }
  finish_reading(reader);
  discard(&bytes);
}

TEST(games_are_told_apart_without_tags_or_without_moves) {
  assert_lengths(ABALONE, "1. a1b2 i9h8\n1. a1b2\n\n1. a1b2 i9h8\n2. a2b3", "213");
  assert_lengths(ABALONE, "a1b2 i9h8 1-0\na1b2 *\nThird game\n1. a1b2 0-1", "211");
  assert_lengths(ABALONE, "a1b2\n\ni9h8\n" STANDARD_TAG, "20");
  assert_lengths(NULL, STANDARD_TAG "\n" STANDARD_TAG "\na1b2", "01");
  assert_lengths(NULL, "[Event \"?\"]\n" STANDARD_TAG "\n[Event \"?\"]\n" STANDARD_TAG, "00");
  assert_lengths(NULL, "[Event \"?\"]\n" STANDARD_TAG "\n[Event \"x\"]\n" STANDARD_TAG, "00");
  assert_lengths(NULL, RULES_TAG(CHECKERS ":players=3") "{[%resign r]}\n1. 3-14", "1");
  assert_lengths(ABALONE, "*\n1/2 finals\n" STANDARD_TAG "a1b2", "01");
  assert_lengths(NULL, " \n\n", "");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(any_line_ends_and_spaces),
      cmocka_unit_test(byte_order_marks),
      cmocka_unit_test(any_letter_case_and_spelling),
      cmocka_unit_test(move_numbers_in_any_form_or_none),
      cmocka_unit_test(what_says_nothing_is_not_kept),
      cmocka_unit_test(a_title_above_the_tags_is_kept_as_it_was_typed),
      cmocka_unit_test(a_mistyped_first_move_is_no_title),
      cmocka_unit_test(missing_and_repeated_tags),
      cmocka_unit_test(utf16_in_either_order),
      cmocka_unit_test(careless_tag_values_are_kept_as_they_were_meant),
      cmocka_unit_test(tags_give_the_rules_and_otherwise_the_caller_does),
      cmocka_unit_test(a_position_overrides_the_variant),
      cmocka_unit_test(a_variant_or_a_notation_that_we_do_not_know_is_kept),
      cmocka_unit_test(games_are_told_apart_without_tags_or_without_moves),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
