/* What an interface asks about moves: motions, paths and selections. */
#include "positions.h"
#include "samples.h"

#include <string.h>

enum { MOST_MOTIONS = 7 }; /* Four push three. */

static const struct sampling SAMPLING = {11, 240, 24, 4};

struct motions {
  size_t count, selected;
  marbles_motion of[MOST_MOTIONS];
};

static struct motions motions_of(const marbles_state *state, marbles_move move) {
  struct motions motions = {0};
  motions.count = marbles_move_motions(state, move, motions.of, MOST_MOTIONS);
  assert_at(state, motions.count <= MOST_MOTIONS);
  while (motions.selected < motions.count && !motions.of[motions.selected].displaced)
    motions.selected++;
  return motions;
}

static void check_motions(const struct sample *sample, void *context) {
  (void)context;
  for (int i = 0; i < sample->move_count; i++) {
    struct motions motions = motions_of(sample->state, sample->numbers[i]);
    struct ref_position animated = sample->position;
    for (size_t j = 0; j < motions.count; j++) {
      const marbles_motion *motion = &motions.of[j];
      bool opposing = motion->colour % sample->rules.teams != animated.turn % sample->rules.teams;
      assert_at(sample->state, animated.colour_at[motion->from] == motion->colour);
      assert_at(sample->state, motion->displaced == (j >= motions.selected));
      assert_at(sample->state, motion->displaced == (sample->rules.keeps_score ? opposing : j > 0));
      animated.colour_at[motion->from] = REF_NONE;
    }
    for (const marbles_motion *motion = motions.of; motion < motions.of + motions.count; motion++) {
      if (motion->to == MARBLES_NONE)
        animated.scores[animated.turn]++;
      else
        animated.colour_at[motion->to] = motion->colour;
    }
    struct ref_position after = sample->position;
    ref_play(&sample->rules, &after, &sample->moves[i]);
    animated.turn = after.turn;
    animated.moves_left = after.moves_left;
    assert_at(sample->state, memcmp(&animated, &after, sizeof after) == 0);
  }
}

TEST(motions_applied_to_the_cells_give_the_position_after) {
  for_each_sample(SAMPLING, check_motions, NULL);
}

TEST(motions_run_from_the_rear_of_the_column_to_the_ejected_marble) {
  enum { E5 = 30, BLACK = 0, WHITE = 1 };
  marbles_state *state = new_state(ABALONE, ONLY_ROW_E("wwbbb4") " b 0,0");
  struct motions motions = motions_of(state, legal_move(state, "e5e4"));
  assert_int_equal(motions.count, 5);
  for (int i = 0; i < 5; i++) {
    assert_int_equal(motions.of[i].colour, i < 3 ? BLACK : WHITE);
    assert_int_equal(motions.of[i].from, E5 - i);
    assert_int_equal(motions.of[i].to, i < 4 ? E5 - i - 1 : MARBLES_NONE);
  }
  marbles_state_free(state);
}

static void check_hops(const struct sample *sample, const int32_t *path, size_t length) {
  for (size_t i = 1; i < length; i++) {
    assert_at(sample->state,
              ref_is_hop(&sample->rules, &sample->position, path[0], path[i - 1], path[i]));
    assert_at(sample->state, i + 1 == length || sample->position.colour_at[path[i]] == REF_NONE);
  }
}

static void check_paths(const struct sample *sample, void *long_chains) {
  const marbles_state *state = sample->state;
  for (int i = 0; i < sample->move_count; i++) {
    int32_t path[REF_MAX_CELLS];
    size_t length = marbles_move_path(state, sample->numbers[i], path, COUNT(path));
    if (sample->moves[i].kind == REF_PASS) {
      assert_at(state, length == 0);
      continue;
    }
    marbles_motion first = motions_of(state, sample->numbers[i]).of[0];
    assert_at(state, length == (size_t)sample->moves[i].legs + 1);
    assert_at(state, path[0] == first.from && path[length - 1] == first.to);
    if (length == 2) continue;
    check_hops(sample, path, length);
    marbles_move named = 0;
    assert_at(state, marbles_move_from_cells(state, path, length, &named) == MARBLES_OK);
    assert_at(state, named == sample->numbers[i]);
    *(int *)long_chains += length > 4;
  }
}

TEST(paths_are_legal_and_shortest) {
  int long_chains = 0;
  for_each_sample(SAMPLING, check_paths, &long_chains);
  assert_true(long_chains >= 100);
}

static bool selects(const struct motions *motions, int32_t cell) {
  for (size_t i = 0; i < motions->selected; i++)
    if (motions->of[i].from == cell) return true;
  return false;
}

static bool same_selection(const struct motions *a, const struct motions *b) {
  for (size_t i = 0; i < a->selected; i++)
    if (!selects(b, a->of[i].from)) return false;
  return a->selected == b->selected;
}

static void check_selection(const struct sample *sample, const struct motions *all, int chosen) {
  const struct motions *wanted = &all[chosen];
  int32_t cells[MOST_MOTIONS];
  for (size_t i = 0; i < wanted->selected; i++) /* In an order that varies. */
    cells[i] = wanted->of[(i + (size_t)chosen) % wanted->selected].from;
  marbles_move listed[REF_MAX_CELLS];
  size_t count =
      marbles_state_selection_moves(sample->state, cells, wanted->selected, listed, COUNT(listed));

  size_t expected = 0;
  for (int i = 0; i < sample->move_count; i++) {
    if (!same_selection(&all[i], wanted)) continue;
    size_t at = 0;
    while (at < count && listed[at] != sample->numbers[i]) at++;
    assert_at(sample->state, at < count);
    expected++;
  }
  assert_at(sample->state, count == expected);
}

static void check_selections(const struct sample *sample, void *context) {
  (void)context;
  static struct motions all[REF_MAX_MOVES];
  for (int i = 0; i < sample->move_count; i++)
    all[i] = motions_of(sample->state, sample->numbers[i]);
  for (int i = 0; i < sample->move_count; i++) check_selection(sample, all, i);
}

TEST(selections_partition_the_moves) {
  for_each_sample((struct sampling){12, 100, 6, 2}, check_selections, NULL);
}

TEST(a_selection_that_is_no_column_of_the_movers_has_no_moves) {
  enum { G5 = 13, E5 = 30, C3 = 45, C4, C5, B1 = 50, B2, B3, B4 };
  static const struct {
    size_t count;
    int32_t cells[4];
  } SELECTIONS[] = {
      {0, {0}},
      {1, {E5}},
      {1, {G5}},
      {1, {61}},
      {1, {MARBLES_NONE}},
      {2, {C3, C5}},
      {3, {C3, C4, B3}},
      {4, {B1, B2, B3, B4}},
  };
  marbles_state *state = new_state(ABALONE, NULL);
  assert_int_equal(marbles_state_selection_moves(state, (int32_t[]){C5, C3, C4}, 3, NULL, 0), 4);
  for (size_t i = 0; i < COUNT(SELECTIONS); i++)
    assert_int_equal(
        marbles_state_selection_moves(state, SELECTIONS[i].cells, SELECTIONS[i].count, NULL, 0), 0);
  marbles_state_free(state);
}

TEST(a_pass_moves_nothing_and_belongs_to_the_empty_selection) {
  marbles_state *state = new_state(PASSING_RULES, PASSING);
  marbles_move pass = legal_move(state, "pass");
  marbles_move listed = 0;
  assert_int_equal(marbles_state_selection_moves(state, NULL, 0, &listed, 1), 1);
  assert_int_equal(listed, pass);
  assert_int_equal(marbles_move_motions(state, pass, NULL, 0), 0);
  assert_int_equal(marbles_move_path(state, pass, NULL, 0), 0);
  marbles_state_free(state);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(motions_applied_to_the_cells_give_the_position_after),
      cmocka_unit_test(motions_run_from_the_rear_of_the_column_to_the_ejected_marble),
      cmocka_unit_test(paths_are_legal_and_shortest),
      cmocka_unit_test(selections_partition_the_moves),
      cmocka_unit_test(a_selection_that_is_no_column_of_the_movers_has_no_moves),
      cmocka_unit_test(a_pass_moves_nothing_and_belongs_to_the_empty_selection),
  };
  return run_on_each_path(tests, COUNT(tests));
}
