/* Merging one game's moves into another's tree. */
#include "records.h"
#include "support/random.h"
#include "support/trees.h"

#include <string.h>

#define FOR_THREE ABALONE ":players=3"

static marbles_status merge_roots(marbles_game *game, const marbles_game *source) {
  return marbles_node_merge(game, node_at(game, ""), source, node_at(source, ""), NULL, NULL);
}

static void assert_merged(const char *rules, const char *into, const char *from,
                          const char *expected) {
  marbles_game *game = parse_game(rules, into), *source = parse_game(rules, from);
  for (int time = 0; time < 2; time++) {
    assert_ok(merge_roots(game, source));
    assert_moves(game, "whole=on", expected);
    assert_true(is_sound_tree(game));
  }
  marbles_game_free(source);
  marbles_game_free(game);
}

TEST(shared_moves_are_not_repeated) {
  assert_merged(ABALONE, "1. a1b2 i9h8 *", "1. a1b2 i5h5 2. a2b3 1-0",
                "1. a1b2 i9h8 (1... i5h5 2. a2b3) *");
  assert_merged(ABALONE, "1. a1b2 *", "1. a1b2 (1. a5b5 i9h8) 1... i9h8 (1... i5h5) *",
                "1. a1b2 (1. a5b5 i9h8) 1... i9h8 (1... i5h5) *");
  assert_merged(ABALONE, "1. a1b2 (1. a5b5 i9h8) *", "1. a5b5 i5h5 *",
                "1. a1b2 (1. a5b5 i9h8 (1... i5h5)) *");
}

TEST(a_shared_move_keeps_the_annotations_of_both) {
  assert_merged(ABALONE, "{A} 1. a1b2! {[%clk 0:01:00] not good} i9h8 {same} *",
                "{B} 1. a1b2 $14 {[%clk 0:02:00] good} 1... {C} i9h8 {[%clk 0:03:00] same} *",
                "{A B} 1. a1b2! $14 {[%clk 0:01:00] not good good} 1... {C} i9h8 "
                "{[%clk 0:03:00] same} *");
  assert_merged(CHECKERS, "1. 6-15 111-102 2. 1-28 *", "1. 6-15 111-102 2. 1-6-28 *",
                "1. 6-15 111-102 2. 1-6-28 *");
}

TEST(merging_back_and_forth_repeats_no_comment) {
  marbles_game *ours = parse_game(ABALONE, "a1b2 *"),
               *theirs = parse_game(ABALONE, "a1b2 {[%eval 1] A} *");
  assert_ok(
      marbles_node_set_comment(ours, node_at(ours, "0"), MARBLES_COMMENT_AFTER, "A\n\nB", NULL));
  for (int round = 0; round < 3; round++) {
    assert_ok(merge_roots(theirs, ours));
    assert_ok(merge_roots(ours, theirs));
  }
  assert_string_equal(marbles_node_comment(theirs, node_at(theirs, "0"), MARBLES_COMMENT_AFTER),
                      "[%eval 1] A\nB");
  marbles_game_free(theirs);
  marbles_game_free(ours);
}

TEST(a_line_that_goes_past_an_end_repeats_the_last_move) {
  assert_merged(ABALONE, "1. a1b2 {[%resign w]} 1-0", "1. a1b2 i9h8 *",
                "1. a1b2 (1. a1b2 i9h8) {[%resign w]} 1-0");
  assert_merged(ABALONE, "1. a1b2 {[%resign w]} 1-0", "1. a1b2 {[%timeout w]} 1-0",
                "1. a1b2 {[%resign w]} 1-0");
}

TEST(a_player_who_leaves_in_mid_game_leaves_in_the_merged_line) {
  assert_merged(FOR_THREE, "1. b1c1 e1e2 *", "1. b1c1 {[%resign w]} e8e7 *",
                "1. b1c1 (1. b1c1 {[%resign w]} e8e7) 1... e1e2 *");
  assert_merged(FOR_THREE, "*", "{[%resign r]} 1. b1c1 *", "{[%resign r]} 1. b1c1 *");
}

TEST(a_transposition_within_one_game_gives_its_last_node) {
  marbles_game *game = parse_game(ABALONE, "1. " ABALONE_CYCLE " *");
  marbles_node last = 0;
  assert_ok(marbles_node_merge(game, node_at(game, "0000"), game, node_at(game, ""), &last, NULL));
  assert_int_equal(marbles_game_ply(game), 8);
  assert_int_equal(last, marbles_game_node(game, 8));
  marbles_game_free(game);
}

static void assert_refused(const char *into, const char *path, const char *from,
                           marbles_status status, const char *mentions) {
  marbles_game *game = parse_game(ABALONE, into), *source = parse_game(ABALONE, from),
               *before = clone_game(game);
  marbles_error error = stale_error();
  marbles_node last = 1;
  assert_refusal(
      &(struct refusal){from, status, 0, mentions},
      marbles_node_merge(game, node_at(game, path), source, node_at(source, ""), &last, &error),
      &error);
  assert_int_equal(last, 0);
  assert_same_game(game, before);
  marbles_game_free(before);
  marbles_game_free(source);
  marbles_game_free(game);
}

#define SHORT RULES_TAG(ABALONE ":max-plies=6")

TEST(a_refused_merge_changes_nothing) {
  assert_refused("1. a1b2 *", "", RULES_TAG(CHECKERS) "*", MARBLES_BOARD_MISMATCH, "same rules");
  assert_refused("1. a1b2 *", "0", "1. a1b2 *", MARBLES_INVALID_ARGUMENT, "another position");
  assert_refused(SHORT ABALONE_CYCLE " a1b2 {Mine.} *", "0000",
                 SHORT "{A} a1b2! {[%clk 0:01:00] Theirs.} i9h8 a2b3 *", MARBLES_GAME_OVER,
                 "ended");
  marbles_game *game = new_game(ABALONE, NULL);
  marbles_node root = node_at(game, "");
  assert_int_equal(marbles_node_merge(NULL, root, game, root, NULL, NULL),
                   MARBLES_INVALID_ARGUMENT);
  assert_int_equal(marbles_node_merge(game, root, NULL, root, NULL, NULL),
                   MARBLES_INVALID_ARGUMENT);
  assert_int_equal(marbles_node_merge(game, 0, game, root, NULL, NULL), MARBLES_NO_SUCH_PLY);
  assert_int_equal(marbles_node_merge(game, root, game, 0, NULL, NULL), MARBLES_NO_SUCH_PLY);
  marbles_game_free(game);
}

enum { MOST_CHILDREN = 64 };

static marbles_move move_of(const marbles_game *game, marbles_node node) {
  marbles_node_info info;
  assert_ok(marbles_node_describe(game, node, &info));
  return info.move;
}

/* Whether some line after a node has the moves of `path`, from its last to its first, and ends with
 * the comment. */
static bool has_path(const marbles_game *game, marbles_node node, const marbles_move *path,
                     size_t length, const char *comment) {
  const char *own = marbles_node_comment(game, node, MARBLES_COMMENT_AFTER);
  if (!length) return !comment || (own && strstr(own, comment));
  marbles_node children[MOST_CHILDREN];
  size_t count = marbles_node_children(game, node, children, COUNT(children));
  for (size_t i = 0; i < count; i++)
    if (move_of(game, children[i]) == path[length - 1] &&
        has_path(game, children[i], path, length - 1, comment))
      return true;
  return false;
}

static void assert_holds_node(const marbles_game *game, const marbles_game *source,
                              marbles_node node) {
  marbles_move path[1024];
  size_t length = 0;
  marbles_node_info info = {.parent = node};
  while (!marbles_node_describe(source, info.parent, &info) && info.ply) path[length++] = info.move;
  assert_true(has_path(game, node_at(game, ""), path, length,
                       marbles_node_comment(source, node, MARBLES_COMMENT_AFTER)));
}

static marbles_game *edited(uint64_t *seed, const marbles_game *start, const char *comment) {
  marbles_game *game = clone_game(start);
  for (int edits = random_below(seed, 30); edits > 0; edits--) edit_at_random(seed, game, comment);
  return game;
}

TEST(a_merged_tree_holds_both_and_a_second_merge_adds_nothing) {
  uint64_t seed = 71;
  for (int i = 0; i < 400; i++) {
    marbles_game *start = random_start(&seed), *shared = edited(&seed, start, "Ours."),
                 *before = edited(&seed, shared, "Mine."),
                 *source = edited(&seed, shared, "Yours."), *game = clone_game(before);
    assert_ok(merge_roots(game, source));
    assert_true(is_sound_tree(game));
    for (int probe = 0; probe < 10; probe++) {
      assert_holds_node(game, source, random_node(&seed, source));
      assert_holds_node(game, before, random_node(&seed, before));
    }
    marbles_game *once = clone_game(game);
    assert_ok(merge_roots(game, source));
    assert_same_game(game, once);
    while (!marbles_game_leave_variation(once)) {
    }
    assert_round_trip(once);
    marbles_game_free(once);
    marbles_game_free(game);
    marbles_game_free(source);
    marbles_game_free(before);
    marbles_game_free(shared);
    marbles_game_free(start);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(shared_moves_are_not_repeated),
      cmocka_unit_test(a_shared_move_keeps_the_annotations_of_both),
      cmocka_unit_test(merging_back_and_forth_repeats_no_comment),
      cmocka_unit_test(a_line_that_goes_past_an_end_repeats_the_last_move),
      cmocka_unit_test(a_player_who_leaves_in_mid_game_leaves_in_the_merged_line),
      cmocka_unit_test(a_transposition_within_one_game_gives_its_last_node),
      cmocka_unit_test(a_refused_merge_changes_nothing),
      cmocka_unit_test(a_merged_tree_holds_both_and_a_second_merge_adds_nothing),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
