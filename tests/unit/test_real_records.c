/* Records as other programs and people write them: the samples, and each sample's whole kind. */
#include "positions.h"
#include "records.h"
#include "support/tsv.h"

#include <stdlib.h>
#include <string.h>

#define SAMPLES "tests/data/records/"
#define DAISY ABALONE ":layout=belgian-daisy"
#define TWO_MOVES "1. a1b2 i9h8 *"

static struct text sample(const char *name) {
  struct text path = {0}, bytes = {0};
  append(&path, SAMPLES "%s", name);
  assert_true(append_file(&bytes, path.bytes));
  discard(&path);
  return bytes;
}

static bool sample_reads_as_expected(char *const *fields, const void *context) {
  enum { FILE_NAME, RULES, GAMES, PLIES, POSITION };
  (void)context;
  const char *fallback = strcmp(fields[RULES], "-") == 0 ? NULL : fields[RULES];
  struct text bytes = sample(fields[FILE_NAME]), transcript = transcribe(fallback, &bytes);
  long games = strtol(fields[GAMES], NULL, 10);
  assert_int_equal(count_parts(transcript.bytes, "[Rules "), games);
  assert_int_equal(count_parts(transcript.bytes, "fault "), games == 0);
  marbles_reader *reader = reader_of(fallback, &bytes);
  for (; games > 0; games--) {
    marbles_game *game = next_game(reader);
    assert_int_equal(marbles_game_length(game), strtol(fields[PLIES], NULL, 10));
    assert_position(marbles_game_state(game), fields[POSITION]);
    assert_round_trip(game);
    marbles_game_free(game);
  }
  marbles_reader_free(reader);
  discard(&transcript);
  discard(&bytes);
  return true;
}

TEST(every_sample_gives_its_games) {
  assert_int_equal(tsv_check_rows(SAMPLES "expected.tsv", sample_reads_as_expected, NULL).passed,
                   18);
}

TEST(the_samples_notes_hold) {
  static const char *const NOTES[][3] = {
      {"playstrategy.pgn", NULL, "[Black \"ann\"]\n[White \"bob\"]\n[Variant \"belgian\"]\n"},
      {"playstrategy.pgn", NULL, RULES_TAG(DAISY ",stuck=lose")},
      {"playstrategy.pgn", NULL, "i5h5 {[%clk 0:04:55]} {[%resign w]} 1-0"},
      {"playstrategy-grand.pgn", NULL, "{[%timeout b]} 0-1"},
      {"playstrategy-old.pgn", NULL,
       "6:9: no_marble: move 'e1e4' at ply 2: its letters and numbers look swapped"},
      {"snakes.pgn", NULL, "[Variant \"custom\"]"},
      {"snakes-variant.pgn", NULL, "[Variant \"snakes_variant\"]"},
      {"head-start.pgn", NULL, RULES_TAG(ABALONE ":handicap=on")},
      {"marks.pgn", NULL, "1. i9h8! a5b5 2. a1b2 $146 i5h5 {a quiet move} 3. h9g8 $16 b6c6 *"},
      {"colon-in-tag.pgn", NULL, "[BlackType \"program\"]"},
      {"backslash.pgn", NULL, "[Source \"C:\\\\new\\\\round1\"]"},
      {"diagram.txt", ABALONE, "not a record of ours"},
      {"spaced-dash.txt", DAISY, "a move may hold no space"}};
  for (size_t i = 0; i < COUNT(NOTES); i++) {
    struct text bytes = sample(NOTES[i][0]), transcript = transcribe(NOTES[i][1], &bytes);
    assert_contains(transcript.bytes, NOTES[i][2]);
    discard(&transcript);
    discard(&bytes);
  }
}

static void assert_rules(const char *fallback, const char *record, const char *expected) {
  marbles_game *game = parse_game(fallback, record);
  char rules[MARBLES_TEXT_LIMIT];
  marbles_game_format_tag(game, "Rules", rules, sizeof rules);
  assert_string_equal(rules, expected);
  assert_round_trip(game);
  marbles_game_free(game);
}

TEST(playstrategy_studies_and_endings) {
#define GRAND_FEN "[FEN \"S5/7/8/9/10/11/10/9/8/7/5s 3 4 w 0 9 2\"]"
  assert_rules(NULL, "[Variant \"Grand Abalone\"]" GRAND_FEN " 9. .. a6b6,b6c6",
               ABALONE ":board=91");
  assert_rules(NULL, GRAND_FEN, ABALONE ":board=91");
  assert_rules(NULL, "[Variant \"Grand Abalone\"]\nk6j6 k11j10", ABALONE ":board=91");
  assert_rules(
      ABALONE,
      "[Variant \"abalone\"][SetUp \"1\"][FEN \"" ONLY_ROW_E("S7s") " 1 2 w 0 1\"] 1... e9e8",
      DAISY ",stuck=lose");
  ASSERT_REWRITTEN(
      NULL,
      {"[Variant \"Abalone\"][Termination \"Normal\"] a1d4 1/2-1/2",
       "1. a1b2 {[%result 1/2-1/2]} 1/2-1/2"},
      {"[Variant \"Abalone\"][Termination \"Abandoned\"] 0-1", "{[%result 0-1]} 0-1"},
      {"[Variant \"belgian\"][Termination \"Normal\"] 0-1", "{[%result 0-1]} 0-1"},
      {"[Variant \"belgian\"][Termination \"adjudication\"] 0-1", "{[%adjudicated 0-1]} 0-1"});
  ASSERT_FAULTS(NULL,
                {"[Variant \"Abalone\"] a1d4 e5e6", MARBLES_NO_MARBLE, 1, 26, "no marble on e5"});
}

TEST(all_of_the_import_format_of_pgn) {
  ASSERT_REWRITTEN(ABALONE, {"1 a1b2 1 i9h8 2 *", TWO_MOVES}, {"1) a1b2 i9h8", TWO_MOVES},
                   {"1 . a1b2 1 . . . i9h8*", TWO_MOVES},
                   {"1\n.\na1b2\n1\n...\ni9h8\n*", TWO_MOVES}, {"1. a1b2\n1. i9h8", TWO_MOVES},
                   {"1. a1b2\n\n1. ... i9h8", TWO_MOVES}, {"1.a1b2...i9h8.", TWO_MOVES},
                   {"1.\va1b2\ti9h8\n%1-0\n*", "1. a1b2 i9h8 {%1-0} *"},
                   {"[\nVariant\n\"standard\"\n]\n\n\n[ Site\"x\" ]1.a1b2 i9h8", TWO_MOVES});
}

static void assert_tag(const char *tags, const char *name, const char *value, const char *comment) {
  struct text record = {0}, moves = {0};
  append(&record, "%s\n[Round \"2\"]\n" STANDARD_TAG "\n" TWO_MOVES, tags);
  append(&moves, comment ? "{%s} " TWO_MOVES : "%s" TWO_MOVES, comment ? comment : "");
  marbles_game *game = parse_game(NULL, record.bytes);
  assert_string_equal(marbles_game_tag(game, name), value);
  assert_string_equal(marbles_game_tag(game, "Round"), "2");
  assert_moves(game, NULL, moves.bytes);
  assert_round_trip(game);
  marbles_game_free(game);
  discard(&moves);
  discard(&record);
}

TEST(an_odd_tag_is_mended_where_its_meaning_is_clear) {
  static const char *const TAGS[] = {"[Site: \"Our club\"]", "[Site=\"Our club\"]",
                                     "[Site Our club]",      "[Site: Our club]",
                                     "[Site 'Our club']",    "[Site \"Our club]",
                                     "[Site \"Our club\"",   "Site \"Our club\"]",
                                     "[Site \"Our\nclub\"]", "[Site \u201eOur club\u201c]",
                                     "[Site \"Our club",     "[Site Our club\"]"};
  for (size_t i = 0; i < COUNT(TAGS); i++) assert_tag(TAGS[i], "Site", "Our club", NULL);
  static const char *const STRAYS[][2] = {{"[Site \"a\"]]", "]"},
                                          {"[Site \"a\"] 1850", "1850"},
                                          {"[Site \"a\"].", "."},
                                          {"[Site \"a\"]\nRound 2\n", "Round 2"}};
  for (size_t i = 0; i < COUNT(STRAYS); i++) assert_tag(STRAYS[i][0], "Site", "a", STRAYS[i][1]);
  assert_tag("[Site \"C:\\games\\\"]", "Site", "C:\\games\\", NULL);
}

TEST(any_other_odd_tag_is_kept_as_a_comment) {
  static const char *const TAGS[] = {
      "[Black Elo \"1500\"]", "[Événement \"Coupe\"]", "[site \"b\"]", "[\"Here\"]", "[Draft]",
      "(club champion)"};
  for (size_t i = 0; i < COUNT(TAGS); i++) {
    struct text tags = {0};
    append(&tags, "[Site \"a\"]\n%s", TAGS[i]);
    assert_tag(tags.bytes, "Site", "a", TAGS[i]);
    discard(&tags);
  }
  assert_tag("[Black Elo \"1500\"]", "Round", "2", "[Black Elo \"1500\"]");
  ASSERT_REWRITTEN(ABALONE,
                   {RESULT_TAG("6-3") "a1b2 1-0", "{[Result \"6-3\"]} 1. a1b2 {[%result 1-0]} 1-0"},
                   {"1. a1b2 i9h8\n[Note \"x\"]\n2. a2b3", "1. a1b2 i9h8 {[Note \"x\"]} 2. a2b3 *"},
                   {"1. a1b2 [Note \"x\"] i9h8", "1. a1b2 {[Note \"x\"]} 1... i9h8 *"});
}

TEST(our_escapes_count_only_beside_a_rules_tag) {
  assert_tag("[Site \"C:\\new\\round\\x1b \\\\ \\\"\"]", "Site", "C:\\new\\round\\x1b \\ \"", NULL);
  assert_tag("[Site \"C:\\new\\round\\x1b\"]" RULES_TAG(ABALONE), "Site", "C:\new\round\033", NULL);
}

TEST(a_heading_never_costs_a_game) {
  static const char *const HEADINGS[] = {
      "Game 2:",        "Round 3, board 1", "# 2016",     "=====",           "*****",
      "--- Finals ---", "7. Summer cup",    "19.09.2016", "2016-2017",       "U16 cup",
      "10-12 May",      "Ann - Bob 1-0",    "#7",         "7) Ann's {draft", "[2024] Club games",
      "Партия 2",       "**Game 2**",       "II",         "No. 7",           "第2局"};
  static const char *const GAMES[] = {TWO_MOVES, "1. a1b2 i9h8", STANDARD_TAG TWO_MOVES,
                                      STANDARD_TAG "\n1. a1b2 i9h8"};
  for (size_t i = 0; i < COUNT(HEADINGS) * COUNT(GAMES); i++) {
    const char *heading = HEADINGS[i / COUNT(GAMES)], *game = GAMES[i % COUNT(GAMES)];
    struct text archive = {0};
    append(&archive, "%s\n%s\n\n%s\n%s\n\n%s\n", heading, game, heading, game, heading);
    assert_outline(archive.bytes, archive.length, "2 2 ");
    discard(&archive);
  }
  ASSERT_OUTLINE("1. a1b2 i9h8\nGame 2\n1. a1b2", "2 1 ");
  ASSERT_OUTLINE("Game 1: 1. a1b2 i9h8\nSecond: 1. a1b2", "2 1 ");
  ASSERT_OUTLINE("1. a1b2 1-0 6-3\n\n(Round 2\n1. a1b2\n\n* Round 3\n1. a1b2", "1 1 1 ");
  ASSERT_OUTLINE(STANDARD_TAG "1. a1b2 1-0\n\nA1-B2 playoff\n" STANDARD_TAG, "1 0 ");
  ASSERT_OUTLINE("1. a1b2 1-0\n\n12. a1b2 0-1", "1 3:1 ");
  ASSERT_OUTLINE("1. a1b2 * 1. a1b2 i9h8 *", "1 2 ");
  ASSERT_OUTLINE("One\na1b2 *\nTwo\na1b2 i9h8 *", "1 2 ");
  ASSERT_OUTLINE(STANDARD_TAG "\nThe moves\n1. a1b2 i9h8", "2 ");
}

TEST(a_title_that_names_a_layout_counts_unless_more_is_known) {
  assert_rules(NULL, "# German Daisy\n\n1. b1a1", ABALONE ":layout=german-daisy");
  assert_rules(ABALONE, "Belgian daisy:\n[Site \"x\"]\n1. i9h8", DAISY);
  assert_rules(ABALONE, "[Site \"x\"]\n\nBelgian daisy\n1. i9h8", DAISY);
  assert_rules(ABALONE, "Belgian daisy cup\n1. a1b2", ABALONE);
  assert_rules(NULL, "Duel\n" STANDARD_TAG "1. a1b2", ABALONE);
  assert_rules(ABALONE ":repetition=3", "Belgian daisy\n1. i9h8", DAISY ",repetition=3");
  assert_rules(ABALONE, "Game 1 [Variant \"belgian\"]\n1. a1b2", DAISY);
  assert_rules(ABALONE, "[Site \"x\"] Variant \"belgian\"]\n1. a1b2", DAISY);
  assert_rules(CHECKERS, "[Variant \"Fast\"]\n1. 3-14", CHECKERS);
  assert_rules(CHECKERS, "Star\n1. 3-14", CHECKERS);
}

TEST(a_refused_game_never_comes_back_in_part) {
  ASSERT_OUTLINE("1. a1b2 i9h8\nresigns\n2. a2b3", "2:1 ");
  ASSERT_OUTLINE("1. a1b2 i9h8\n2. a2b\n\n1. a1b2", "2:4 1 ");
  ASSERT_OUTLINE("1. a1b2\ni9h\n\n1. a1b2", "2:1 1 ");
  ASSERT_OUTLINE("1. a1b2\nWhite resigns 1-0", "2:1 ");
  ASSERT_OUTLINE("1. a1b2 i9h8 2", "1:14 ");
  ASSERT_OUTLINE("[Variant \"unknown\"]\n\nOur game\n\n1. a1b2", "1:11 ");
  ASSERT_OUTLINE(STANDARD_TAG "1. a1b2 oops, better was\n1. a2b3} i9h8 *", "2:9 ");
  ASSERT_OUTLINE(STANDARD_TAG "1. e5e6 *\n\n1. a1b2", "2:4 1 ");
  ASSERT_OUTLINE("1. a1b2 i9h8 2. *2b3 i8h7 0-1", "1:17 ");
  ASSERT_OUTLINE("1. a1b2 i9h8 1/2 offered 2. a2b3 i8h7 0-1", "1:18 ");
  ASSERT_OUTLINE(STANDARD_TAG "1-0\n1. a1b2", "3:4 ");
  ASSERT_OUTLINE(STANDARD_TAG "(Black \"Ann\"]\n[White \"Bob\"]\n\n1. a1b2", "2:1 ");
  ASSERT_OUTLINE(STANDARD_TAG "{Black \"Ann\"]\n[White \"Bob\"]\n\n1. a1b2", "2:1 ");
  ASSERT_OUTLINE("[Event \"x\" [Variant \"belgian\"]\n1. a1b2", "1:1 ");
  ASSERT_OUTLINE("[Position \"5/6\n[Site \"x\"]\n1. a1b2", "1:1 ");
}

TEST(other_formats_are_not_records_of_ours) {
#define NOT_OURS(text, line, column)                                                               \
  {text, MARBLES_MALFORMED_RECORD, line, column, "not a record of ours"}
#define ROWS "  O O O O O\n O O O O O O\n. . O O O . .\n. . @ @ @ . .\n @ @ @ @ @ @\n"
  ASSERT_FAULTS(
      ABALONE, NOT_OURS(ROWS "\n1. a1b2 i9h8", 1, 3), NOT_OURS(STANDARD_TAG ROWS "a1b2", 2, 3),
      NOT_OURS(STANDARD_TAG "1. (3,4) (4,5)", 2, 1), NOT_OURS(STANDARD_TAG "[3,4] [4,5]", 2, 1),
      NOT_OURS(STANDARD_TAG "1. 3,4 4,5", 2, 4));
  static const char *const TEXTS[] = {"{\"moves\": [\"a1b2\"]}",
                                      "{\n \"a\": {\"b\": 1}\n}",
                                      "[{\"from\": 1}]",
                                      "[\n[0, 1],\n[2, 3]]",
                                      "(0,1) (1,2)",
                                      "1. (3,4)-(4,5)",
                                      "3,4 4,5",
                                      ROWS};
  marbles_board *board = new_board(ABALONE);
  for (size_t i = 0; i < COUNT(TEXTS); i++) {
    marbles_game *game = NULL;
    marbles_error error;
    assert_refusal(&(struct refusal){TEXTS[i], MARBLES_MALFORMED_RECORD, 0, "not record ours"},
                   marbles_game_parse(board, TEXTS[i], strlen(TEXTS[i]), &game, &error), &error);
  }
  marbles_board_free(board);
  ASSERT_OUTLINE(STANDARD_TAG TWO_MOVES "\n" ROWS STANDARD_TAG "a1b2", "2 1 ");
}

TEST(messages_name_the_cause) {
  ASSERT_FAULTS(
      CHECKERS,
      {RULES_TAG(CHECKERS) "1. 3 - 14", MARBLES_MALFORMED_RECORD, 2, 4, "may hold no space"},
      {"3-14 111102 *", MARBLES_MALFORMED_RECORD, 1, 6, "neither the next move's nor a move"},
      {"1. 3-14 111 102", MARBLES_MALFORMED_RECORD, 1, 9, "may hold no space"},
      {"1. 3-14 111\u2192102", MARBLES_MALFORMED_MOVE, 1, 9, "move '111<U+2192>102' at ply 2"},
      {"1. 3-14 111\u2192102", MARBLES_MALFORMED_MOVE, 1, 9, "found U+2192"});
  assert_move_refused(ABALONE, NULL,
                      &(struct refusal){"a1\u2013b2", MARBLES_MALFORMED_MOVE, 3, "U+2013"});
  assert_move_refused(ABALONE, NULL,
                      &(struct refusal){"\U0001f3b2", MARBLES_MALFORMED_MOVE, 1, "U+1F3B2"});
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_sample_gives_its_games),
      cmocka_unit_test(the_samples_notes_hold),
      cmocka_unit_test(playstrategy_studies_and_endings),
      cmocka_unit_test(all_of_the_import_format_of_pgn),
      cmocka_unit_test(an_odd_tag_is_mended_where_its_meaning_is_clear),
      cmocka_unit_test(any_other_odd_tag_is_kept_as_a_comment),
      cmocka_unit_test(our_escapes_count_only_beside_a_rules_tag),
      cmocka_unit_test(a_heading_never_costs_a_game),
      cmocka_unit_test(a_title_that_names_a_layout_counts_unless_more_is_known),
      cmocka_unit_test(a_refused_game_never_comes_back_in_part),
      cmocka_unit_test(other_formats_are_not_records_of_ours),
      cmocka_unit_test(messages_name_the_cause),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
