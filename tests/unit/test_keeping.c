/* What a game keeps when it is played on from an earlier point: annotations, tags and hops. */
#include "records.h"
#include "support/random.h"
#include "support/trees.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define THREE CHECKERS ":players=3"

static marbles_game *game_at(const char *rules, const char *record, size_t ply) {
  marbles_game *game = parse_game(rules, record);
  assert_ok(marbles_game_seek(game, ply));
  return game;
}

/* Frees the game. */
static void assert_whole(marbles_game *game, const char *expected) {
  assert_moves(game, "whole=on", expected);
  assert_true(is_sound_tree(game));
  assert_round_trip(game);
  marbles_game_free(game);
}

TEST(a_move_keeps_a_tail_with_a_comment_a_mark_or_a_variation) {
  static const char *const CASES[][3] = {
      {"a1b2 i9h8 {So.} a2b3", "i9h8", "1. a1b2 i9h8 {So.} 2. a2b3 *"},
      {"a1b2 i9h8 a2b3!", "i9h8 a2b3", "1. a1b2 i9h8 2. a2b3! *"},
      {"a1b2 i9h8 (i5h5) a2b3", "i9h8", "1. a1b2 i9h8 (1... i5h5) 2. a2b3 *"},
      {"a1b2 i9h8 2. {So.} a2b3", "i5h5", "1. a1b2 i5h5 (1... i9h8 2. {So.} a2b3) *"},
      {"a1b2 i9h8 a2b3 (a3b3) 1-0", "i5h5",
       "1. a1b2 i5h5 (1... i9h8 2. a2b3 (2. a3b3) {[%result 1-0]}) *"},
      {"a1b2 i9h8! (i5h5 {So.})", "i5h5", "1. a1b2 i5h5 {So.} (1... i9h8!) *"},
      {"a1b2 i9h8 (i5h5 {So.})", "i6h6", "1. a1b2 i6h6 (1... i5h5 {So.}) *"},
      {"a1b2 {So.} i9h8 {[%clk 0:01:00]} a2b3", "i9h8", "1. a1b2 {So.} 1... i9h8 *"},
  };
  for (size_t i = 0; i < COUNT(CASES); i++) {
    marbles_game *game = game_at(ABALONE, CASES[i][0], 1);
    play(game, CASES[i][1]);
    assert_int_equal(marbles_game_ply(game), 2 + count_parts(CASES[i][1], " "));
    assert_whole(game, CASES[i][2]);
  }
}

TEST(a_variation_outlasts_another_move_at_its_start) {
  marbles_game *game = parse_game(ABALONE, "a1b2 (a2b3)");
  assert_ok(marbles_game_enter(game, node_at(game, "1")));
  assert_ok(marbles_game_undo(game));
  play(game, "a3b3");
  assert_ok(marbles_game_undo(game));
  play(game, "a1b2");
  assert_whole(game, "1. a1b2 (1. a2b3) (1. a3b3) *");
}

TEST(beside_an_event_a_variation_repeats_the_last_move) {
  marbles_game *game = game_at(CHECKERS, "3-14 {Mine.} 111-102 {Kept.}", 1);
  marbles_node first = node_at(game, "0"), kept = node_at(game, "00");
  assert_ok(marbles_game_resign(game, WHITE));
  assert_true(first == node_at(game, "0") && kept == node_at(game, "10"));
  assert_whole(game, "1. 3-14 {Mine.} (1. 3-14 111-102 {Kept.}) {[%resign w]} 1-0");

  game = game_at(THREE, "6-15 {[%resign w]} 65-66!", 1);
  assert_ok(marbles_game_undo(game));
  marbles_game *again = clone_game(game);
  play(game, "74-73");
  assert_whole(game, "1. 6-15 (1. 6-15 {[%resign w]} 65-66!) 1... 74-73 *");
  assert_ok(marbles_game_resign(again, WHITE));
  assert_whole(again, "1. 6-15 {[%resign w]} 65-66! *");
}

TEST(before_the_first_move_a_variation_replaces_an_event_or_starts_with_one) {
  marbles_game *game = game_at(ABALONE, "a1b2!", 0);
  assert_ok(marbles_game_resign(game, BLACK));
  assert_whole(clone_game(game), "{[%resign b]} (1. a1b2!) 0-1");
  assert_ok(marbles_node_reorder(game, node_at(game, "0"), 0));
  assert_whole(game, "1. a1b2! ({[%resign b]}) *");

  game = parse_game(ABALONE, "a1b2 (a2b3)");
  assert_ok(marbles_game_enter(game, node_at(game, "1")));
  assert_ok(marbles_game_undo(game));
  assert_ok(marbles_game_agree_draw(game));
  assert_whole(game, "{[%agreed-draw]} (1. a1b2) (1. a2b3) 1/2-1/2");

  game = game_at(THREE, "{[%resign b]} 74-73! (84-83)", 0);
  assert_ok(marbles_game_undo(game));
  play(game, "6-15");
  assert_whole(clone_game(game), "1. 6-15 ({[%resign b]} 1... 74-73! (1... 84-83)) *");
  assert_ok(marbles_node_reorder(game, node_at(game, "0"), 2));
  assert_whole(game, "{[%resign b]} (1. 6-15) 1... 74-73! (1... 84-83) *");
}

TEST(a_tail_that_is_nested_too_deeply_to_give_way_changes_nothing) {
  struct text record = {0};
  append(&record, "a1b2 i9h8 ");
  append_copies(&record, "(g5f5 c3d3 (c3d3 f5g5 (f5g5 d3c3 (d3c3 g5f5 ", MARBLES_NESTING_LIMIT / 4);
  append_copies(&record, ")", MARBLES_NESTING_LIMIT);
  marbles_game *game = game_at(ABALONE, record.bytes, 1), *before = clone_game(game);
  marbles_error error = stale_error();
  assert_refusal(&(struct refusal){"", MARBLES_LIMIT_REACHED, 0, "nested"},
                 marbles_game_adjudicate(game, 0, &error), &error);
  assert_ok(marbles_game_undo(game));
  assert_int_equal(marbles_game_play(game, legal_move(marbles_game_state(game), "a2b3")),
                   MARBLES_LIMIT_REACHED);
  assert_ok(marbles_game_redo(game));
  assert_same_game(game, before);
  marbles_game_free(before);
  marbles_game_free(game);
  discard(&record);
}

TEST(a_node_that_has_left_is_not_taken_for_one_with_the_same_move) {
  marbles_game *game = new_game(ABALONE, NULL);
  play(game, "a1b2 i9h8");
  marbles_node gone = marbles_game_node(game, 2);
  assert_ok(marbles_game_seek(game, 0));
  play(game, "a5b5 i9h8");
  assert_int_equal(marbles_node_delete(game, gone), MARBLES_NO_SUCH_PLY);
  assert_whole(game, "1. a5b5 i9h8 *");
}

static void *allocate_counted(void *count, size_t size) {
  ++*(size_t *)count;
  return malloc(size);
}

static void free_counted(void *count, void *block, size_t size) {
  (void)count;
  (void)size;
  free(block);
}

static void push_and_pop(uint64_t *seed, marbles_game *game, int depth) {
  for (int i = 0; depth && i < 4; i++) {
    marbles_move moves[REF_MAX_MOVES];
    size_t count = marbles_state_moves(marbles_game_state(game), moves, COUNT(moves));
    assert_ok(marbles_game_play(game, moves[random_below(seed, (int)count)]));
    push_and_pop(seed, game, depth - 1);
    assert_ok(marbles_game_undo(game));
  }
}

TEST(pushing_and_popping_does_not_grow_a_game) {
  static const char RECORD[] = RULES_TAG(ABALONE ":repetition=9") "a1b2 i9h8 {Kept.} (i5h5) a2b3";
  size_t allocations = 0;
  marbles_context *context = NULL;
  marbles_game *game = NULL;
  assert_ok(marbles_context_new(allocate_counted, free_counted, &allocations, &context));
  assert_ok(marbles_game_parse_in(context, NULL, RECORD, strlen(RECORD), &game, NULL));
  assert_ok(marbles_game_seek(game, 1));
  uint64_t seed = 71;
  push_and_pop(&seed, game, 3);
  allocations = 0;
  for (int i = 0; i < 50; i++) push_and_pop(&seed, game, 3);
  assert_int_equal(allocations, 0);
  marbles_game_free(game);
  marbles_context_free(context);
}

static void assert_termination(const marbles_game *game, bool is_there) {
  struct text record = {0};
  append_record(&record, game);
  assert_int_equal(count_parts(record.bytes, "Termination"), is_there);
  assert_int_equal(marbles_game_tag(game, "Termination") != NULL, is_there);
  assert_string_equal(marbles_game_tag_name(game, is_there), "Site");
  assert_null(marbles_game_tag_name(game, 1 + is_there));
  discard(&record);
}

TEST(the_termination_tag_goes_with_the_end_that_it_tells_of) {
  marbles_game *game =
      parse_game(ABALONE, "[Termination \"resignation\"][Site \"x\"] a1b2 (a2b3) 1-0");
  assert_ok(marbles_game_undo(game));
  assert_termination(game, true);
  assert_ok(marbles_game_resign(game, WHITE));
  assert_termination(game, true);
  assert_ok(marbles_node_reorder(game, node_at(game, "1"), 0));
  assert_termination(game, false);
  assert_ok(marbles_node_reorder(game, node_at(game, "1"), 0));
  assert_termination(game, true);
  assert_ok(marbles_game_undo(game));
  play(game, "i9h8");
  assert_termination(game, false);

  set_tag(game, "Termination", "time");
  assert_ok(marbles_game_time_out(game, BLACK));
  assert_termination(game, true);
  assert_ok(marbles_node_delete(game, node_at(game, "00")));
  assert_termination(game, false);
  marbles_game_free(game);
}

#define ROUND_ABOUT "[Position \"b/bb/bb1/bbbb/6b6/12/11/10/9/10/11/12/6w6/wwww/1ww/ww/w b\"]"

TEST(a_move_keeps_the_hops_that_it_was_given) {
  marbles_game *game = parse_game(CHECKERS, ROUND_ABOUT), *direct = clone_game(game);
  int32_t cells[4], kept[4];
  assert_int_equal(marbles_move_parse_hops(marbles_game_state(game), "4-17", cells, 4), 0);
  assert_int_equal(marbles_move_parse_hops(marbles_game_state(game), "4-16-17", cells, 4), 0);
  assert_int_equal(marbles_move_parse_hops(NULL, "4-15-17", cells, 4), 0);
  assert_int_equal(marbles_move_parse_hops(marbles_game_state(game), "4->15->17", cells, 4), 3);
  play(game, "4-15-17");
  play(direct, "4-17");
  marbles_node node = node_at(game, "0");
  assert_ok(marbles_node_set_hops(game, node, cells, 3));
  assert_int_equal(marbles_node_set_hops(game, node, cells, 2), MARBLES_INVALID_ARGUMENT);
  assert_int_equal(marbles_node_set_hops(game, node, (int32_t[]){4, 16, 17}, 3),
                   MARBLES_HOLE_OCCUPIED);
  assert_int_equal(marbles_node_hops(game, node, kept, 4), 3);
  assert_memory_equal(kept, cells, 3 * sizeof *cells);
  assert_int_equal(marbles_game_move(game, 0), marbles_game_move(direct, 0));
  assert_true(marbles_game_svg(game, NULL, NULL, 0) > marbles_game_svg(direct, NULL, NULL, 0));
  assert_moves(game, "annotations=off", "1. 4-15-17 *");
  assert_ok(marbles_game_undo(game));
  assert_moves(game, NULL, "{[%redo 4-15-17]} *");
  assert_round_trip(game);

  int32_t circling[MARBLES_TEXT_LIMIT / 2 - 1];
  for (size_t i = 0; i < COUNT(circling); i++) circling[i] = cells[i ? 2 - i % 2 : 0];
  assert_int_equal(marbles_node_set_hops(game, node, circling, COUNT(circling)),
                   MARBLES_TEXT_TOO_LONG);
  assert_ok(marbles_node_set_hops(game, node, NULL, 0));
  assert_whole(game, "1. 4-17 *");
  marbles_game_free(direct);
}

TEST(a_move_that_is_played_from_text_keeps_the_hops_that_it_names) {
  marbles_game *game = parse_game(CHECKERS, ROUND_ABOUT);
  marbles_error error = stale_error();
  assert_ok(marbles_game_play_text(game, "4->15->17", &error));
  assert_int_equal(error.status, MARBLES_OK);
  assert_moves(game, "whole=on", "1. 4-15-17 *");

  /* Along a tail that stays, only text that names hops changes them. */
  assert_ok(marbles_node_set_comment(game, node_at(game, "0"), MARBLES_COMMENT_AFTER, "A", NULL));
  assert_ok(marbles_game_undo(game));
  assert_ok(marbles_game_play_text(game, "4-17", NULL));
  assert_moves(game, "whole=on", "1. 4-15-17 {A} *");
  assert_ok(marbles_game_undo(game));
  assert_ok(marbles_game_play_text(game, "4-15-4-15-17", NULL));
  assert_whole(game, "1. 4-15-4-15-17 {A} *");

  game = game_at(THREE, "6-15 {[%resign w]} 65-66!", 1);
  assert_ok(marbles_game_undo(game));
  assert_ok(marbles_game_play_text(game, "85-83-85-83", NULL));
  assert_whole(game, "1. 6-15 (1. 6-15 {[%resign w]} 65-66!) 1... 85-83-85-83 *");

  game = new_game(ABALONE, NULL);
  assert_ok(marbles_game_play_text(game, "c3c5d3", NULL));
  assert_int_equal(marbles_node_hops(game, node_at(game, "0"), NULL, 0), 0);
  marbles_game_free(game);
}

TEST(text_that_is_refused_changes_no_game) {
  static const struct refusal REFUSALS[] = {{"4-16-17", MARBLES_HOLE_OCCUPIED, 3, "16"},
                                            {"4-", MARBLES_MALFORMED_MOVE, 3, "a cell"},
                                            {NULL, MARBLES_INVALID_ARGUMENT, 0, "NULL"}};
  marbles_game *game = parse_game(CHECKERS, ROUND_ABOUT "4-15-17");
  marbles_error error = stale_error();
  assert_ok(marbles_game_undo(game));
  for (size_t i = 0; i < COUNT(REFUSALS); i++)
    assert_refusal(&REFUSALS[i], marbles_game_play_text(game, REFUSALS[i].text, &error), &error);
  assert_moves(game, "whole=on", "1. 4-15-17 *");
  assert_ok(marbles_game_agree_draw(game));
  assert_refusal(&(struct refusal){"", MARBLES_GAME_OVER, 0, "over"},
                 marbles_game_play_text(game, "4-17", &error), &error);
  marbles_game_free(game);
}

/* A call that neither deletes nor overwrites by name. */
static void change_at_random(uint64_t *seed, marbles_game *game) {
  const marbles_state *state = marbles_game_state(game);
  int32_t player = random_below(seed, players_in(state));
  marbles_node node = random_node(seed, game);
  marbles_move moves[3] = {0};
  marbles_state_moves(state, moves, COUNT(moves));
  switch (random_below(seed, 20)) {
    case 0: marbles_game_resign(game, player); break;
    case 1: marbles_game_time_out(game, player); break;
    case 2: marbles_game_agree_draw(game); break;
    case 3: marbles_game_adjudicate(game, 1U << player, NULL); break;
    case 4: marbles_game_seek(game, (size_t)random_below(seed, 4)); break;
    case 5: marbles_game_enter(game, node); break;
    case 6: marbles_game_leave_variation(game); break;
    case 7: marbles_node_reorder(game, node, (size_t)random_below(seed, 3)); break;
    case 8:
      marbles_node_add_variation(game, marbles_game_node(game, marbles_game_ply(game)), moves[0],
                                 NULL);
      break;
    case 9: marbles_game_redo(game); break;
    case 10:
    case 11:
    case 12: marbles_game_undo(game); break;
    default: marbles_game_play(game, moves[random_below(seed, COUNT(moves))]);
  }
}

TEST(no_comment_is_lost_but_by_deleting_it) {
  enum { CALLS = 120 };
  uint64_t seed = 73;
  size_t total = 0;
  for (int i = 0; i < 300; i++) {
    marbles_game *game = random_start(&seed);
    struct {
      marbles_node node;
      int32_t place;
      char text[16];
    } set[CALLS];
    size_t count = 0;
    for (int call = 0; call < CALLS; call++) {
      change_at_random(&seed, game);
      set[count].node = random_node(&seed, game);
      set[count].place = random_below(&seed, 2);
      (void)snprintf(set[count].text, sizeof set->text, "note %d.", call);
      if (!random_below(&seed, 8) && !marbles_node_comment(game, set[count].node, set[count].place))
        count += !marbles_node_set_comment(game, set[count].node, set[count].place, set[count].text,
                                           NULL);
    }
    struct text record = {0};
    append_record(&record, game);
    marbles_game *loaded = parse_game(NULL, record.bytes);
    assert_true(is_sound_tree(game) && same_trees(loaded, game));
    for (total += count; count--;) {
      assert_non_null(marbles_node_comment(game, set[count].node, set[count].place));
      assert_int_equal(count_parts(record.bytes, set[count].text), 1);
    }
    marbles_game_free(loaded);
    marbles_game_free(game);
    discard(&record);
  }
  assert_true(total > 1500);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_move_keeps_a_tail_with_a_comment_a_mark_or_a_variation),
      cmocka_unit_test(a_variation_outlasts_another_move_at_its_start),
      cmocka_unit_test(beside_an_event_a_variation_repeats_the_last_move),
      cmocka_unit_test(before_the_first_move_a_variation_replaces_an_event_or_starts_with_one),
      cmocka_unit_test(a_tail_that_is_nested_too_deeply_to_give_way_changes_nothing),
      cmocka_unit_test(a_node_that_has_left_is_not_taken_for_one_with_the_same_move),
      cmocka_unit_test(pushing_and_popping_does_not_grow_a_game),
      cmocka_unit_test(the_termination_tag_goes_with_the_end_that_it_tells_of),
      cmocka_unit_test(a_move_keeps_the_hops_that_it_was_given),
      cmocka_unit_test(a_move_that_is_played_from_text_keeps_the_hops_that_it_names),
      cmocka_unit_test(text_that_is_refused_changes_no_game),
      cmocka_unit_test(no_comment_is_lost_but_by_deleting_it),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
