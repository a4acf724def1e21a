/* A game's tree: its shape, its current line, and how the calls of game.h treat it. */
#include "records.h"
#include "support/trees.h"

#include <string.h>

#define GAME                                                                                       \
  STANDARD_TAG "1. a1b2 i9h8 (1... i5h5 2. a2b3 (2. a5b5) 2... i9h8) (1... i6h6) 2. a2b3 1-0"

static void assert_line(const marbles_game *game, const char *moves, size_t ply) {
  struct text line = {0};
  extend(&line, 0);
  for (size_t i = 0; i < marbles_game_length(game); i++) {
    char move[16];
    marbles_game_format_move(game, i, move, sizeof move);
    append(&line, "%s%s", i ? " " : "", move);
  }
  assert_string_equal(line.bytes, moves);
  assert_int_equal(marbles_game_ply(game), ply);
  assert_true(is_sound_tree(game));
  discard(&line);
}

static marbles_node add(marbles_game *game, marbles_node node, const char *move) {
  marbles_state *state = clone_state(marbles_game_state(game));
  assert_ok(marbles_node_state(game, node, state));
  assert_ok(marbles_node_add_variation(game, node, legal_move(state, move), &node));
  marbles_state_free(state);
  return node;
}

TEST(a_plain_game_has_nodes_that_outlast_its_first_annotation) {
  marbles_game *game = new_game(ABALONE, NULL);
  play(game, "a1b2 i9h8");
  marbles_node last = marbles_game_node(game, 2);
  assert_int_equal(last, node_at(game, "00"));
  assert_int_equal(marbles_game_node(game, 3), 0);
  assert_true(is_sound_tree(game));
  add(game, node_at(game, "0"), "i5h5");
  assert_int_equal(marbles_game_node(game, 2), last);
  assert_line(game, "a1b2 i9h8", 2);
  assert_moves(game, NULL, "1. a1b2 i9h8 (1... i5h5) *");
  marbles_game_free(game);
}

TEST(entering_and_leaving_change_the_current_line) {
  marbles_game *game = parse_game(NULL, GAME);
  assert_int_equal(marbles_game_leave_variation(game), MARBLES_NO_SUCH_PLY);
  assert_ok(marbles_game_enter(game, node_at(game, "01")));
  assert_line(game, "a1b2 i5h5 a2b3 i9h8", 2);
  assert_false(marbles_game_is_over(game));
  assert_ok(marbles_game_seek(game, 0));
  assert_ok(marbles_game_seek(game, 4));
  assert_ok(marbles_game_enter(game, node_at(game, "011")));
  assert_line(game, "a1b2 i5h5 a5b5", 3);
  assert_ok(marbles_game_leave_variation(game));
  assert_line(game, "a1b2 i5h5 a2b3 i9h8", 2);
  assert_ok(marbles_game_seek(game, 0));
  assert_ok(marbles_game_leave_variation(game));
  assert_line(game, "a1b2 i9h8 a2b3", 0);
  assert_ok(marbles_game_seek(game, 3));
  assert_outcome(game, MARBLES_REASON_UNSTATED, "10");
  marbles_game_free(game);
}

TEST(promoting_and_deleting_keep_the_cursor_at_the_end_of_the_main_line) {
  marbles_game *game = parse_game(NULL, GAME);
  assert_ok(marbles_node_reorder(game, node_at(game, "02"), 1));
  assert_line(game, "a1b2 i9h8 a2b3", 3);
  assert_ok(marbles_node_reorder(game, node_at(game, "02"), 0));
  assert_line(game, "a1b2 i5h5 a2b3 i9h8", 4);
  assert_moves(game, NULL,
               "1. a1b2 i5h5 (1... i9h8 2. a2b3 {[%result 1-0]}) (1... i6h6) 2. a2b3 (2. a5b5) "
               "2... i9h8 *");
  assert_int_equal(marbles_node_reorder(game, node_at(game, "00"), 3), MARBLES_INVALID_ARGUMENT);
  assert_ok(marbles_node_delete(game, node_at(game, "00")));
  assert_moves(game, NULL, "1. a1b2 i9h8 (1... i6h6) 2. a2b3 {[%result 1-0]} 1-0");
  assert_ok(marbles_node_delete(game, node_at(game, "000")));
  add(game, add(game, node_at(game, "00"), "a5b5"), "i5h5");
  assert_line(game, "a1b2 i9h8 a5b5 i5h5", 4);
  marbles_game_free(game);
}

TEST(any_other_cursor_stays_as_near_as_it_can) {
  marbles_game *game = parse_game(NULL, GAME);
  assert_ok(marbles_game_seek(game, 2));
  assert_ok(marbles_node_reorder(game, node_at(game, "00"), 2));
  assert_line(game, "a1b2 i9h8 a2b3", 2);
  assert_ok(marbles_node_delete(game, node_at(game, "02")));
  assert_line(game, "a1b2 i5h5 a2b3 i9h8", 1);
  assert_ok(marbles_node_reorder(game, node_at(game, "01"), 0));
  assert_line(game, "a1b2 i6h6", 1);
  marbles_game_free(game);
}

TEST(a_move_drops_a_plain_tail_and_spares_the_variations_at_the_cursor) {
  marbles_game *game = parse_game(NULL, GAME);
  marbles_node dropped = node_at(game, "00");
  assert_ok(marbles_game_seek(game, 1));
  play(game, "i7h7");
  assert_line(game, "a1b2 i7h7", 2);
  assert_int_equal(marbles_game_enter(game, dropped), MARBLES_NO_SUCH_PLY);
  assert_ok(marbles_game_enter(game, node_at(game, "01")));
  play(game, "b5c5");
  assert_moves(game, NULL, "1. a1b2 i7h7 (1... i5h5 2. b5c5 (2. a5b5)) (1... i6h6) *");
  assert_ok(marbles_game_seek(game, 1));
  assert_ok(marbles_game_truncate(game));
  assert_moves(game, "whole=on", "1. a1b2 i7h7 (1... i6h6) *");
  assert_ok(marbles_game_truncate(game));
  assert_moves(game, NULL, "1. a1b2 *");
  assert_int_equal(marbles_game_redo(game), MARBLES_NO_SUCH_PLY);
  marbles_game_free(game);
}

TEST(a_variation_obeys_the_rules_of_the_game_as_a_whole) {
  marbles_game *game = new_game(ABALONE ":repetition=2,max-plies=5", NULL);
  play(game, "a1b2 i9h8 a2b3 i5h5 b6c7");
  marbles_node root = marbles_game_node(game, 0), child = root;
  marbles_move first = marbles_game_move(game, 0);
  marbles_node repeated =
      add(game, add(game, add(game, add(game, root, "c3d3"), "g5f5"), "d3c3"), "f5g5");
  assert_int_equal(marbles_node_add_variation(game, repeated, first, &child), MARBLES_GAME_OVER);
  assert_int_equal(child, 0);
  assert_int_equal(marbles_node_add_variation(game, node_at(game, "00000"), first, NULL),
                   MARBLES_GAME_OVER);
  assert_int_equal(marbles_node_add_variation(game, node_at(game, "0"), first, NULL),
                   MARBLES_NO_MARBLE);
  assert_ok(marbles_node_reorder(game, node_at(game, "1"), 0));
  assert_outcome(game, MARBLES_REASON_REPETITION, "00");
  assert_ok(marbles_game_enter(game, node_at(game, "1")));
  assert_moves(game, NULL,
               "1. c3d3 (1. a1b2 i9h8 2. a2b3 i5h5 3. b6c7) 1... g5f5 2. d3c3 f5g5 1/2-1/2");
  marbles_game_free(game);
}

TEST(nesting_stops_at_its_limit) {
  static const char *const CYCLE[] = {"c3d3", "g5f5", "d3c3", "f5g5"};
  marbles_game *game = new_game(ABALONE, NULL);
  marbles_node root = marbles_game_node(game, 0), node = root;
  for (int depth = 0; depth < MARBLES_NESTING_LIMIT; depth++) {
    add(game, node, CYCLE[depth % 4]);
    node = add(game, node, CYCLE[depth % 4]);
  }
  add(game, node, "c3d3");
  assert_int_equal(marbles_node_add_variation(game, node, marbles_game_move(game, 0), NULL),
                   MARBLES_LIMIT_REACHED);
  assert_ok(marbles_node_reorder(game, node_at(game, "1"), 0));
  assert_ok(marbles_node_reorder(game, node_at(game, "0"), 1));
  assert_round_trip(game);

  marbles_node last = add(game, node_at(game, "1"), "i9h8");
  assert_ok(marbles_node_reorder(game, node_at(game, "11"), 0));
  assert_ok(marbles_node_reorder(game, node_at(game, "1"), 0));
  assert_ok(marbles_node_reorder(game, last, 0));
  assert_true(is_sound_tree(game));
  marbles_game_free(game);
}

TEST(a_line_cannot_give_way_if_it_would_be_nested_too_deeply) {
  struct text record = {0};
  append(&record, STANDARD_TAG "a1b2 (a2b3) i9h8 ");
  append_copies(&record, "(g5f5 c3d3 (c3d3 f5g5 (f5g5 d3c3 (d3c3 g5f5 ", MARBLES_NESTING_LIMIT / 4);
  append_copies(&record, ")", MARBLES_NESTING_LIMIT);
  marbles_game *game = parse_game(NULL, record.bytes), *before = clone_game(game);
  assert_int_equal(marbles_node_reorder(game, node_at(game, "1"), 0), MARBLES_LIMIT_REACHED);
  assert_same_game(game, before);
  assert_true(is_sound_tree(game));
  marbles_game_free(before);
  marbles_game_free(game);
  discard(&record);
}

static void assert_no_such_node(marbles_game *game, marbles_node node, marbles_status status) {
  marbles_state *state = new_state(ABALONE, NULL);
  char text[8] = "stale";
  assert_int_equal(marbles_game_enter(game, node), status);
  assert_int_equal(marbles_node_describe(game, node, &(marbles_node_info){0}), status);
  assert_int_equal(marbles_node_state(game, node, state), status);
  assert_int_equal(marbles_node_add_variation(game, node, legal_move(state, "a1b2"), NULL), status);
  assert_int_equal(marbles_node_reorder(game, node, 0), status);
  assert_int_equal(marbles_node_delete(game, node), status);
  assert_int_equal(marbles_node_set_comment(game, node, MARBLES_COMMENT_AFTER, "x", NULL), status);
  assert_int_equal(marbles_node_set_marks(game, node, "!", NULL), status);
  assert_int_equal(marbles_node_set_clock(game, node, 1), status);
  assert_int_equal(marbles_node_svg(game, node, NULL, NULL, NULL, 0, NULL, NULL), status);
  assert_int_equal(marbles_node_children(game, node, NULL, 0), 0);
  assert_null(marbles_node_comment(game, node, MARBLES_COMMENT_AFTER));
  assert_int_equal(marbles_node_marks(game, node, text, sizeof text) + strlen(text), 0);
  assert_int_equal(marbles_node_clock(game, node), MARBLES_NONE);
  assert_int_equal(marbles_node_set_hops(game, node, NULL, 0), status);
  assert_int_equal(marbles_node_hops(game, node, NULL, 0), 0);
  marbles_state_free(state);
}

TEST(no_later_move_gets_the_number_of_one_that_has_gone) {
  marbles_game *game = new_game(ABALONE, NULL);
  marbles_move moves[REF_MAX_MOVES];
  marbles_node gone[REF_MAX_MOVES];
  size_t count = marbles_state_moves(marbles_game_state(game), moves, COUNT(moves));
  for (size_t i = 0; i < count; i++) {
    assert_ok(marbles_game_play(game, moves[count - 1 - i]));
    gone[i] = marbles_game_node(game, 1);
    if (i == count / 2) assert_ok(marbles_node_set_clock(game, gone[i], 1));
    for (size_t j = 0; j < i; j++) assert_int_not_equal(gone[i], gone[j]);
    assert_ok(marbles_game_undo(game));
  }
  marbles_game_free(game);
}

TEST(a_node_that_has_gone_is_refused) {
  marbles_game *game = new_game(ABALONE, NULL);
  play(game, "a1b2");
  marbles_node root = marbles_game_node(game, 0), replaced = marbles_game_node(game, 1);
  assert_ok(marbles_game_undo(game));
  play(game, "a2b3");
  assert_no_such_node(game, replaced, MARBLES_NO_SUCH_PLY);
  marbles_node deleted = add(game, root, "a5b5");
  assert_ok(marbles_node_delete(game, deleted));
  assert_no_such_node(game, deleted, MARBLES_NO_SUCH_PLY);
  add(game, root, "a5b5");
  const marbles_node gone[] = {0, replaced, deleted, UINT64_MAX};
  for (size_t i = 0; i < COUNT(gone); i++) assert_no_such_node(game, gone[i], MARBLES_NO_SUCH_PLY);
  assert_no_such_node(NULL, root, MARBLES_INVALID_ARGUMENT);
  assert_int_equal(marbles_game_node(NULL, 0), 0);
  assert_int_equal(marbles_game_leave_variation(NULL), MARBLES_INVALID_ARGUMENT);
  assert_int_equal(marbles_node_describe(game, root, NULL), MARBLES_INVALID_ARGUMENT);
  assert_int_equal(marbles_node_state(game, root, NULL), MARBLES_INVALID_ARGUMENT);
  assert_int_equal(marbles_node_delete(game, root), MARBLES_INVALID_ARGUMENT);
  assert_int_equal(marbles_node_reorder(game, root, 0), MARBLES_INVALID_ARGUMENT);
  marbles_game_free(game);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_plain_game_has_nodes_that_outlast_its_first_annotation),
      cmocka_unit_test(entering_and_leaving_change_the_current_line),
      cmocka_unit_test(promoting_and_deleting_keep_the_cursor_at_the_end_of_the_main_line),
      cmocka_unit_test(any_other_cursor_stays_as_near_as_it_can),
      cmocka_unit_test(a_move_drops_a_plain_tail_and_spares_the_variations_at_the_cursor),
      cmocka_unit_test(a_variation_obeys_the_rules_of_the_game_as_a_whole),
      cmocka_unit_test(nesting_stops_at_its_limit),
      cmocka_unit_test(a_line_cannot_give_way_if_it_would_be_nested_too_deeply),
      cmocka_unit_test(no_later_move_gets_the_number_of_one_that_has_gone),
      cmocka_unit_test(a_node_that_has_gone_is_refused),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
