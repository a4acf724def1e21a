/* Comments, marks, clocks and variations: setting them, reading them and writing them. */
#include "records.h"
#include "support/random.h"
#include "support/trees.h"

#include <string.h>

enum { AFTER = MARBLES_COMMENT_AFTER, BEFORE = MARBLES_COMMENT_BEFORE };

static void assert_marks(const marbles_game *game, const char *path, const char *expected) {
  char marks[64];
  marbles_node_marks(game, node_at(game, path), marks, sizeof marks);
  assert_string_equal(marks, expected);
}

TEST(the_annotated_sample_keeps_everything) {
  struct text record = {0};
  assert_true(append_file(&record, "tests/data/records/annotated.pgn"));
  marbles_game *game = parse_game(NULL, record.bytes);
  assert_string_equal(marbles_node_comment(game, node_at(game, ""), AFTER), "Before the game.");
  assert_string_equal(marbles_node_comment(game, node_at(game, "0"), AFTER), "Café style.");
  assert_int_equal(marbles_node_clock(game, node_at(game, "0")), 298000);
  assert_marks(game, "11", "?");
  assert_marks(game, "000", "$14");
  assert_moves(game, NULL,
               "{Before the game.} 1. i9h8! {[%clk 0:04:58] Café style.} (1. a1b2 i5h5 (1... a5b5? "
               "{Too slow.}) 2. a2b3) 1... a5b5?! 2. a1b2 $14 i5h5 {(2... e5e6 \"No marble stands "
               "there.\")} 3. h9g8 b6c6 {The end.} *");
  assert_moves(game, "annotations=off", "1. i9h8 a5b5 2. a1b2 i5h5 3. h9g8 b6c6 *");
  assert_round_trip(game);
  marbles_game_free(game);
  discard(&record);
}

/* Never write this file again: it stands for what users have stored. */
TEST(our_own_stored_sample_opens) {
  struct text record = {0};
  assert_true(append_file(&record, "tests/data/annotations.pgn"));
  marbles_game *game = parse_game(NULL, record.bytes);
  assert_string_equal(marbles_node_comment(game, node_at(game, ""), AFTER),
                      " a} [%resign w] C:\\new \\x7d\033\n[Event \"b\"]\u2003");
  assert_string_equal(marbles_node_comment(game, node_at(game, "0"), BEFORE), "Before.");
  assert_int_equal(marbles_node_clock(game, node_at(game, "0")), 298250);
  assert_marks(game, "0", "!? $14");
  assert_outcome(game, MARBLES_REASON_ADJUDICATION, "101");
  assert_ok(marbles_game_enter(game, node_at(game, "10")));
  assert_int_equal(marbles_state_leavers(marbles_game_state(game)), 1 << WHITE);
  marbles_game_free(game);
  discard(&record);
}

TEST(a_comment_goes_to_the_move_that_it_stands_by) {
  ASSERT_REWRITTEN(
      ABALONE,
      {"{a} {b} 1. {c} a1b2 {d} ;e }\n{ f\n g } i9h8",
       "{a b} 1. {c} a1b2 {d e \\x7d f  g} 1... i9h8 *"},
      {"; file\n[Site \"x\"] {among}\n[Round \"1\"]\n\n{after} a1b2",
       "{file among after} 1. a1b2 *"},
      {"a1b2 (  {Or} 1. a2b3 {so}) {Back.} i9h8",
       "1. a1b2 {Back.} ({Or} 1. a2b3 {so}) 1... i9h8 *"},
      {"a1b2 i9h8 2. {Resigned.} 0-1 {At once.}\n\n{The last.}",
       "1. a1b2 i9h8 {Resigned. At once. The last.} {[%result 0-1]} 0-1"},
      {"a1b2 {[%resign w]} {Why?} 1-0", "1. a1b2 {Why?} {[%resign w]} 1-0"},
      {"a1b2 {so [%eval 0.3] [%agreed-draw] it is}",
       "1. a1b2 {so [%eval 0.3] it is} {[%agreed-draw]} 1/2-1/2"},
      {"a1b2 {} { } <reserved> [1. a2b3]\n% escaped", "1. a1b2 {<reserved> [1. a2b3] % escaped} *"},
      {"a1b2 {C:\\new \\x7d}", "1. a1b2 {C:\\new \\x5cx7d} *"},
      {"a1b2 {From\n[Event \"Cup\"]\nit is} i9h8",
       "1. a1b2 {From \\x5bEvent \"Cup\"] it is} 1... i9h8 *"},
      {"a1b2 {[%redo i9h8]} $1 {a} (i5h5) 2. {b} {[%redo a2b3]}",
       "1. a1b2 {[%redo i9h8]} $1 {a} (1... i5h5) 2. {b} {[%redo a2b3]} *"});
}

TEST(a_comment_between_games_goes_to_the_nearer) {
  struct text archive = {0};
  append(&archive, "1. a1b2 * {Own.}\n\n{Next.}\n[Site \"x\"]\n1. e5e6 {Lost.} *\n[Site \"y\"]\n*");
  struct text read = transcribe(ABALONE, &archive);
  assert_contains(read.bytes, "\n1. a1b2 {Own.} *\n\nfault");
  assert_contains(read.bytes, "[Site \"y\"]\n\n*\n");
  discard(&read);
  discard(&archive);
}

TEST(a_comment_that_stands_apart_is_not_lost) {
  ASSERT_REWRITTEN(
      ABALONE, {"a1b2 *\n\n{a}\nThe end\n{b}", "1. a1b2 {a The end b} *"},
      {"{\"Nice\": he said}\n" STANDARD_TAG "a1b2", "{\"Nice\": he said} 1. a1b2 *"},
      {"a1b2 i9h8\n\n2. {. . o o x x\n. x} a2b3", "1. a1b2 i9h8 2. {. . o o x x . x} a2b3 *"},
      {"a1b2 {[%adjudicated by Ann]} i9h8", "1. a1b2 {\\x5b%adjudicated by Ann]} 1... i9h8 *"});
  struct text archive = {0};
  append(&archive, "1. a1b2\n\n{Next.}\n[Site \"x\"]\n1. a2b3");
  struct text read = transcribe(ABALONE, &archive);
  assert_contains(read.bytes, "\n{Next.} 1. a2b3 *");
  discard(&read);
  discard(&archive);
}

TEST(a_variation_replaces_a_whole_turn_that_a_comma_joins) {
  ASSERT_REWRITTEN(ABALONE ":board=91",
                   {"1. a1d4 f1f4,f2f5 (1... k11h8,f1f4) (1... f1f4,k11h8) 2. f11f8",
                    "1. a1b2 f1f2 (1... k11j10 f1f2) (1... f1f2 k11j10) 1... f2f3 2. f11f10 *"},
                   {"1. a1d4 f1f4 f2f5 (k11h8)", "1. a1b2 f1f2 f2f3 (1... k11j10) *"});
}

TEST(marks_in_any_spelling) {
  ASSERT_REWRITTEN(
      ABALONE, {"a1b2!?$14$0i9h8??+-", "1. a1b2 $0 $5 $14 i9h8?? $18 *"},
      {"a1b2 ! ! $1 N = i9h8\u00b1 \u2a72 -/+", "1. a1b2! $10 $146 i9h8 $14 $16 $17 *"},
      {"a1b2+ - i9h8#", "1. a1b2 i9h8 *"}, {"a1b2!!! $300", "1. a1b2 {!!! $300} *"},
      {"a1b2 ($142 1. a2b3)", "1. a1b2 (1. a2b3 $142) *"});
}

TEST(clocks_are_read_apart_from_the_text) {
  ASSERT_REWRITTEN(
      ABALONE,
      {"{[%clk 1:00:00]} a1b2 { a [%CLK\u00a0 0:4:58.25 ] b }",
       "{[%clk 1:00:00]} 1. a1b2 {[%clk 0:04:58.25] a b} *"},
      {"a1b2 {[%clk 999999:59:59.9999]}", "1. a1b2 {[%clk 999999:59:59.999]} *"},
      {"a1b2 {[%clk 0:01:00] [%clk 0:02:00]}", "1. a1b2 {[%clk 0:01:00] \\x5b%clk 0:02:00]} *"},
      {"a1b2 {[%clk 4:58]}", "1. a1b2 {[%clk 4:58]} *"});
}

TEST(a_variation_that_cannot_be_played_becomes_a_comment) {
  ASSERT_REWRITTEN(
      ABALONE, {"a1b2 (a2b3 i9h8 (e5e6!) b6c7)", "1. a1b2 (1. a2b3 i9h8 {(e5e6!)} 2. b6c7) *"},
      {"a1b2 (b5c5) (a2b3 (a5b5) {x} (zz) e5e6 (i9h8)) i9h8",
       "1. a1b2 {(a2b3 (a5b5) \"x\" (zz) e5e6 (i9h8))} (1. b5c5) 1... i9h8 *"},
      {STANDARD_TAG "(a2b3) 1. a1b2 ((a2b3)) ()", "{(a2b3)} 1. a1b2 {((a2b3)) ()} *"},
      {"a1b2 i9h8 ({[%resign b]}) 1-0 (on time)",
       "1. a1b2 i9h8 {(\"\\x5b%resign b]\") (on time)} {[%result 1-0]} 1-0"},
      {"a1b2 (a2b3 {[%resign w]} 1-0) i9h8", "1. a1b2 (1. a2b3 {1-0} {[%resign w]}) 1... i9h8 *"},
      {"a1b2 (good; best) (score <3) i9h8", "1. a1b2 {(good; best) (score <3)} 1... i9h8 *"},
      {"1. a1b2 *\n\n(1. a2b3\ni6h6)", "1. a1b2 (1. a2b3 i6h6) *"},
      {"1. a1b2 (1. a2b3\n\n1... i6h6)", "1. a1b2 (1. a2b3 i6h6) *"},
      {RULES_TAG(ABALONE) "a1b2 (zz {a\\x7d})", "1. a1b2 {(zz \"a\\x7d\")} *"},
      {"a1b2 (a2b3 (a5b5)) (\n\n1. b5c5)", "1. a1b2 (1. a2b3) (1. a5b5) (1. b5c5) *"});
}

TEST(annotations_wait_until_it_is_known_whether_1_0_is_a_move) {
#define FOUR_PLIES "1. 3-14 111-102 2. 1-3 102-111 "
  ASSERT_REWRITTEN(
      CHECKERS, {FOUR_PLIES "0-1! {Back.} 111-102", FOUR_PLIES "3. 0-1! {Back.} 3... 111-102 *"},
      {RESULT_TAG("0-1") FOUR_PLIES "0-1 (on time)", FOUR_PLIES "{(on time)} {[%result 0-1]} 0-1"},
      {FOUR_PLIES "\n0-1 {\"a\"]\nb} *", FOUR_PLIES "3. 0-1 {\"a\"] b} *"},
      {FOUR_PLIES "0-1 (14-15)", FOUR_PLIES "3. 0-1 (3. 14-15) *"});
}

static void assert_comment_survives(const char *comment) {
  for (int32_t place = AFTER; place <= BEFORE; place++) {
    marbles_game *game = parse_game(ABALONE, "a1b2 (a2b3) i9h8"), *plain = clone_game(game);
    static const char *const PATHS[] = {"0", "1", "00"};
    for (size_t i = 0; i < COUNT(PATHS); i++)
      assert_ok(marbles_node_set_comment(game, node_at(game, PATHS[i]), place, comment, NULL));
    assert_round_trip(game);
    for (size_t i = 0; i < COUNT(PATHS); i++) {
      assert_string_equal(marbles_node_comment(game, node_at(game, PATHS[i]), place), comment);
      assert_ok(marbles_node_set_comment(game, node_at(game, PATHS[i]), place, "", NULL));
    }
    assert_same_game(game, plain);
    marbles_game_free(plain);
    marbles_game_free(game);
  }
}

TEST(a_comment_stays_text) {
  static const char *const COMMENTS[] = {"}",
                                         "{a} b}",
                                         " ",
                                         "\n",
                                         "a\n\n1. a1b2 1-0\n\n[Event \"x\"]\n% b",
                                         "a\r\nb",
                                         "[%resign w]",
                                         "[%clk 0:01:00]",
                                         "[%redo a1b2]",
                                         "a[%continued]",
                                         "\\x7d\\",
                                         "\u00a0a\u2003",
                                         "a\n\ufeffb",
                                         "\033[2J"};
  for (size_t i = 0; i < COUNT(COMMENTS); i++) assert_comment_survives(COMMENTS[i]);
  static const char *const FILLERS[] = {"x", "}", " ", "\n", "[%", "\u00a0"};
  for (size_t i = 0; i < COUNT(FILLERS); i++) {
    struct text longest = {0};
    append_copies(&longest, FILLERS[i], (MARBLES_VALUE_LIMIT + 8) / strlen(FILLERS[i]));
    assert_comment_survives(longest.bytes);
    discard(&longest);
  }
}

TEST(comments_that_join_may_pass_the_limit_of_one) {
  struct text record = {0};
  append(&record, "a1b2");
  append_copies(&record, " {A remark.} (zz)", MARBLES_VALUE_LIMIT / 4);
  marbles_game *game = parse_game(ABALONE, record.bytes);
  assert_int_equal(
      count_parts(marbles_node_comment(game, node_at(game, "0"), AFTER), "A remark. (zz)"),
      MARBLES_VALUE_LIMIT / 4);
  assert_round_trip(game);
  marbles_game_free(game);
  discard(&record);
}

TEST(bad_annotations_are_refused_and_change_nothing) {
  marbles_game *game = parse_game(ABALONE, "a1b2! {[%clk 0:00:01] Kept.}"),
               *before = clone_game(game);
  marbles_node root = node_at(game, ""), move = node_at(game, "0");
  marbles_error error = stale_error();
  assert_refusal(&(struct refusal){"", MARBLES_INVALID_ANNOTATION, 2, "comment UTF-8"},
                 marbles_node_set_comment(game, move, AFTER, "a\xe9", &error), &error);
  assert_refusal(&(struct refusal){"", MARBLES_INVALID_ARGUMENT, 0, "place"},
                 marbles_node_set_comment(game, move, 2, "x", &error), &error);
  assert_refusal(&(struct refusal){"", MARBLES_INVALID_ARGUMENT, 0, "root"},
                 marbles_node_set_comment(game, root, BEFORE, "x", &error), &error);
  assert_refusal(&(struct refusal){"", MARBLES_INVALID_ANNOTATION, 4, "'$256' mark"},
                 marbles_node_set_marks(game, move, "?! $256", &error), &error);
  assert_refusal(&(struct refusal){"", MARBLES_INVALID_ARGUMENT, 0, "root"},
                 marbles_node_set_marks(game, root, "!", &error), &error);
  assert_int_equal(marbles_node_set_clock(game, move, -2), MARBLES_INVALID_ARGUMENT);
  assert_int_equal(marbles_node_set_clock(game, move, INT64_C(3600000000000)),
                   MARBLES_INVALID_ARGUMENT);
  assert_same_game(game, before);

  assert_ok(marbles_node_set_comment(game, move, AFTER, marbles_node_comment(game, move, AFTER) + 1,
                                     NULL));
  assert_ok(marbles_node_set_marks(game, move, " +- $2\t\u221e", NULL));
  assert_ok(marbles_node_set_clock(game, move, MARBLES_NONE));
  assert_moves(game, NULL, "1. a1b2? $13 $18 {ept.} *");
  marbles_game_free(before);
  marbles_game_free(game);
}

TEST(random_trees_with_hostile_comments_survive_writing_and_reading) {
  uint64_t seed = 51;
  size_t variations = 0, cursors_in_variations = 0;
  for (int i = 0; i < 400; i++) {
    marbles_game *game = random_game(&seed);
    for (int edits = random_below(&seed, 80); edits > 0; edits--) {
      struct text comment = hostile_text(&seed);
      edit_at_random(&seed, game, comment.bytes);
      discard(&comment);
    }
    assert_true(is_sound_tree(game));
    marbles_game *clone = clone_game(game);
    assert_same_game(clone, game);
    struct text record = {0};
    append_record(&record, game);
    struct text read = transcribe(NULL, &record);
    assert_string_equal(read.bytes, record.bytes);
    marbles_game *loaded = parse_game(NULL, record.bytes);
    assert_true(same_trees(loaded, game));

    variations += count_parts(record.bytes, " (");
    if (marbles_game_leave_variation(clone) == MARBLES_OK)
      cursors_in_variations++;
    else
      assert_same_game(loaded, game);
    marbles_game_free(loaded);
    marbles_game_free(clone);
    marbles_game_free(game);
    discard(&read);
    discard(&record);
  }
  assert_true(variations > 500 && cursors_in_variations > 20 && cursors_in_variations < 300);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_annotated_sample_keeps_everything),
      cmocka_unit_test(our_own_stored_sample_opens),
      cmocka_unit_test(a_comment_goes_to_the_move_that_it_stands_by),
      cmocka_unit_test(a_comment_between_games_goes_to_the_nearer),
      cmocka_unit_test(a_comment_that_stands_apart_is_not_lost),
      cmocka_unit_test(a_variation_replaces_a_whole_turn_that_a_comma_joins),
      cmocka_unit_test(marks_in_any_spelling),
      cmocka_unit_test(clocks_are_read_apart_from_the_text),
      cmocka_unit_test(a_variation_that_cannot_be_played_becomes_a_comment),
      cmocka_unit_test(annotations_wait_until_it_is_known_whether_1_0_is_a_move),
      cmocka_unit_test(a_comment_stays_text),
      cmocka_unit_test(comments_that_join_may_pass_the_limit_of_one),
      cmocka_unit_test(bad_annotations_are_refused_and_change_nothing),
      cmocka_unit_test(random_trees_with_hostile_comments_survive_writing_and_reading),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
