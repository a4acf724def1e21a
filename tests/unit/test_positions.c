/* Setting a state from text or from cells: what is accepted and what is refused. */
#include "fixture.h"
#include "positions.h"

struct bad_position {
  const char *rules, *text;
  uint32_t column;
};

static void assert_refused(const struct bad_position *positions, size_t count,
                           marbles_status status) {
  for (const struct bad_position *bad = positions; bad < positions + count; bad++)
    assert_position_refused(bad->rules, &(struct refusal){bad->text, status, bad->column, ""});
}

TEST(malformed_text_gives_its_column) {
  static const struct bad_position POSITIONS[] = {
      {ABALONE, "", 1},
      {ABALONE, "4/6/7/8/b7w/8/7/6/5 b 0,0", 2},
      {ABALONE, "6/6/7/8/b7w/8/7/6/5 b 0,0", 1},
      {ABALONE, "5b/6/7/8/b7w/8/7/6/5 b 0,0", 2},
      {ABALONE, "4294967301/6/7/8/b7w/8/7/6/5 b 0,0", 1}, /* 5, if it wrapped round. */
      {ABALONE, "5/6/7/8/b7w/8/7/6 b 0,0", 18},
      {ABALONE, ONLY_ROW_E("b7?") " b 0,0", 11},
      {ABALONE, ONLY_ROW_E("b7\xff") " b 0,0", 11},
      {ABALONE, ONLY_ROW_E("b7w") "/4 b 0,0", 20},
      {ABALONE, ONLY_ROW_E("b7w"), 20},
      {ABALONE, ONLY_ROW_E("b7w") " ? 0,0", 21},
      {ABALONE, ONLY_ROW_E("b7w") " b 0", 24},
      {ABALONE, ONLY_ROW_E("b7w") " b 0,x", 25},
      {ABALONE, ONLY_ROW_E("b7w") " b 0,-1", 25},
      {ABALONE, ONLY_ROW_E("b7w") " b 0,0,0", 26},
      {ABALONE, ONLY_ROW_E("b7w") " b 0,0 gone=w", 27},
      {CHECKERS, CHECKERS_START_ROWS " b 0,0", 57},
      {CHECKERS, ABALONE_START_ROWS " b", 2},
  };
  assert_refused(POSITIONS, COUNT(POSITIONS), MARBLES_MALFORMED_POSITION);
}

TEST(marbles_and_scores_that_the_rules_forbid_are_refused) {
  static const struct bad_position POSITIONS[] = {
      {ABALONE, ONLY_ROW_E("9") " b 0,0", 0},
      {ABALONE, ONLY_ROW_E("b6rw") " b 0,0", 0},
      {ABALONE, ONLY_ROW_E("b7w") " r 0,0", 0},
      {ABALONE, ONLY_ROW_E("b7w") " b", 0},
      {ABALONE, ONLY_ROW_E("b7w") " b 7,0", 0},
      {ABALONE, ONLY_ROW_E("b7w") " b 6,6", 0},
      {ABALONE, "wwwww/wwwwww/2www2/8/4b4/8/2bbb2/bbbbbb/bbbbb b 0,0", 0},
      /* Black has scored, but only black lacks a marble. */
      {ABALONE, "wwwww/wwwwww/2www2/8/9/8/2bb3/bbbbbb/bbbbb b 1,0", 0},
      /* Two players have scored the one missing marble. */
      {ABALONE ":players=3", "wwwww/wwwwww/rrrrrrr/rrr5/9/8/7/bbbbbb/bbbbb b 1,1,0", 0},
      {ABALONE ":players=4", ONLY_ROW_E("b7w") " b 4,0,3,0", 0},
      {ABALONE ":players=4", ONLY_ROW_E("b7w") " b 3,2,3,4", 0},
      /* Black has scored, but only its partner lacks a marble. */
      {ABALONE ":players=4", "5/6/7/rrrrrrrr/bbbbbbbbb/wwwwwwww/wgggggg/ggg3/5 b 1,0,0,0", 0},
      {CHECKERS, NEAR_GOAL("13/4/3/2/w"), 0},
      {CHECKERS, NEAR_GOAL("13/bb2/3/2/w"), 0},
      {CHECKERS, NEAR_GOAL("13/br2/3/2/w"), 0},
      {CHECKERS, CHECKERS_START_ROWS " r", 0},
      {CHECKERS ":marbles=15", CHECKERS_START_ROWS " b", 0},
  };
  assert_refused(POSITIONS, COUNT(POSITIONS), MARBLES_IMPOSSIBLE_POSITION);
}

TEST(scores_may_be_left_out_while_no_marble_is_missing) {
  marbles_state *state = new_state_in_play(ABALONE);
  marbles_error error = stale_error();
  assert_int_equal(marbles_state_parse(state, ABALONE_START_ROWS " w", &error), MARBLES_OK);
  assert_cleared(&error);
  assert_position(state, ABALONE_START_ROWS " w 0,0");
  marbles_state_free(state);
}

/* The arguments of marbles_state_set, which each case spoils in one way. */
struct parts {
  int32_t colours[REF_MAX_CELLS];
  size_t cell_count;
  int32_t turn;
  int32_t scores[REF_MAX_COLOURS];
  size_t score_count;
};

static marbles_status set(marbles_state *state, const struct parts *parts, marbles_error *error) {
  return marbles_state_set(state, parts->colours, parts->cell_count, parts->turn,
                           parts->score_count > 0 ? parts->scores : NULL, parts->score_count,
                           error);
}

static struct parts parts_of_start(const char *rules) {
  marbles_state *start = new_state(rules, NULL);
  struct parts parts = {.score_count = 2};
  parts.cell_count = marbles_state_cells(start, parts.colours, COUNT(parts.colours));
  marbles_state_free(start);
  return parts;
}

static void assert_parts_refused(const char *rules, const struct parts *parts,
                                 marbles_status status) {
  marbles_state *state = new_state_in_play(rules);
  uint64_t hash = marbles_state_hash(state);
  marbles_error error = stale_error();
  assert_refusal(&(struct refusal){rules, status, 0, ""}, set(state, parts, &error), &error);
  assert_int_equal(error.line, 0);
  assert_int_equal(error.column, 0);
  assert_int_equal(marbles_state_hash(state), hash);
  marbles_state_free(state);
}

#define ASSERT_REFUSED_WITH(rules, field, value, status)                                           \
  do {                                                                                             \
    struct parts spoilt = parts_of_start(rules);                                                   \
    spoilt.field = (value);                                                                        \
    assert_parts_refused(rules, &spoilt, status);                                                  \
  } while (0)

TEST(arrays_of_the_wrong_length_are_refused) {
  ASSERT_REFUSED_WITH(ABALONE, cell_count, 60, MARBLES_INVALID_ARGUMENT);
  ASSERT_REFUSED_WITH(ABALONE, cell_count, 62, MARBLES_INVALID_ARGUMENT);
  ASSERT_REFUSED_WITH(ABALONE, score_count, 1, MARBLES_INVALID_ARGUMENT);
  ASSERT_REFUSED_WITH(ABALONE, score_count, 3, MARBLES_INVALID_ARGUMENT);
}

TEST(cells_are_validated_like_text) {
  static const int32_t NO_PLAYERS[] = {2, 6, 256, -2, INT32_MAX, INT32_MIN};
  for (size_t i = 0; i < COUNT(NO_PLAYERS); i++) {
    ASSERT_REFUSED_WITH(ABALONE, colours[30], NO_PLAYERS[i], MARBLES_IMPOSSIBLE_POSITION);
    ASSERT_REFUSED_WITH(CHECKERS, colours[0], NO_PLAYERS[i], MARBLES_IMPOSSIBLE_POSITION);
    ASSERT_REFUSED_WITH(ABALONE, turn, NO_PLAYERS[i], MARBLES_IMPOSSIBLE_POSITION);
    ASSERT_REFUSED_WITH(ABALONE, scores[0], NO_PLAYERS[i], MARBLES_IMPOSSIBLE_POSITION);
  }
  ASSERT_REFUSED_WITH(ABALONE, colours[30], 0, MARBLES_IMPOSSIBLE_POSITION);
  ASSERT_REFUSED_WITH(CHECKERS, colours[0], MARBLES_NONE, MARBLES_IMPOSSIBLE_POSITION);
  ASSERT_REFUSED_WITH(CHECKERS, scores[0], 1, MARBLES_IMPOSSIBLE_POSITION);
}

TEST(cells_need_scores_once_a_marble_is_missing) {
  struct parts parts = parts_of_start(ABALONE);
  marbles_state *state = new_state_in_play(ABALONE);
  parts.score_count = 0;
  assert_int_equal(set(state, &parts, NULL), MARBLES_OK);
  assert_position(state, ABALONE_START_ROWS " b 0,0");
  marbles_state_free(state);

  parts.colours[0] = MARBLES_NONE;
  assert_parts_refused(ABALONE, &parts, MARBLES_IMPOSSIBLE_POSITION);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(malformed_text_gives_its_column),
      cmocka_unit_test(marbles_and_scores_that_the_rules_forbid_are_refused),
      cmocka_unit_test(scores_may_be_left_out_while_no_marble_is_missing),
      cmocka_unit_test(arrays_of_the_wrong_length_are_refused),
      cmocka_unit_test(cells_are_validated_like_text),
      cmocka_unit_test(cells_need_scores_once_a_marble_is_missing),
  };
  return run_on_each_path(tests, COUNT(tests));
}
