/* Symmetries commute with generation and play, and agree on a canonical form. */
#include "samples.h"

static const struct sampling sampling = {31, 100, 10, 3};

static marbles_state *transformed(const marbles_state *state, int32_t symmetry) {
  marbles_state *image = clone_state(state);
  assert_int_equal(marbles_state_transform(image, symmetry), MARBLES_OK);
  return image;
}

static void compare_moves(const struct sample *sample, void *context) {
  (void)context;
  const marbles_state *state = sample->state;
  for (int32_t symmetry = 0; symmetry < marbles_board_symmetry_count(marbles_state_board(state));
       symmetry++) {
    marbles_state *image = transformed(state, symmetry);
    int32_t inverse = marbles_board_inverse_symmetry(marbles_state_board(state), symmetry);
    assert_at(state, marbles_state_count_moves(image) == (size_t)sample->move_count);
    for (int i = 0; i < sample->move_count; i++) {
      marbles_move move = sample->numbers[i],
                   mapped = marbles_move_transform(state, symmetry, move);
      assert_at(state, marbles_move_transform(image, inverse, mapped) == move);
      marbles_state *played_first = clone_state(state), *mapped_first = clone_state(image);
      assert_at(state, !marbles_state_play(played_first, move) &&
                           !marbles_state_play(mapped_first, mapped));
      marbles_state_transform(played_first, symmetry);
      assert_at(state, marbles_state_equal(played_first, mapped_first));
      marbles_state_free(played_first);
      marbles_state_free(mapped_first);
    }
    marbles_state_free(image);
  }
}

TEST(symmetries_commute_with_generation_and_play) {
  for_each_sample(sampling, compare_moves, NULL);
}

static void compare_cells(const struct sample *sample, void *context) {
  (void)context;
  const marbles_board *board = marbles_state_board(sample->state);
  for (int32_t symmetry = 0; symmetry < marbles_board_symmetry_count(board); symmetry++) {
    struct ref_position expected = sample->position;
    for (int cell = 0; cell < sample->rules.cell_count; cell++)
      expected.colour_at[marbles_board_transform_cell(board, symmetry, cell)] =
          marbles_board_transform_colour(board, symmetry, sample->position.colour_at[cell]);
    char text[REF_POSITION_TEXT_SIZE];
    ref_position_format(&sample->rules, &expected, text);
    marbles_state *image = transformed(sample->state, symmetry),
                  *parsed = new_state(sample->rules_text, text);
    assert_at(sample->state, marbles_state_equal(image, parsed));
    marbles_state_free(image);
    marbles_state_free(parsed);
  }
}

TEST(a_state_is_transformed_cell_by_cell) {
  for_each_sample(sampling, compare_cells, NULL);
}

static void compare_canonical_forms(const struct sample *sample, void *context) {
  (void)context;
  const marbles_state *state = sample->state;
  marbles_state *canonical = transformed(state, marbles_state_canonical_symmetry(state));
  assert_at(state, marbles_state_canonical_symmetry(canonical) == 0);
  for (int32_t symmetry = 0; symmetry < marbles_board_symmetry_count(marbles_state_board(state));
       symmetry++) {
    marbles_state *image = transformed(state, symmetry);
    assert_at(state, marbles_state_canonical_hash(image) == marbles_state_hash(canonical));
    marbles_state_transform(image, marbles_state_canonical_symmetry(image));
    assert_at(state, marbles_state_equal(image, canonical));
    marbles_state_free(image);
  }
  marbles_state_free(canonical);
}

TEST(every_image_has_the_same_canonical_form) {
  for_each_sample(sampling, compare_canonical_forms, NULL);
}

TEST(the_numbers_of_the_symmetries_are_pinned) {
  static const struct {
    const char *rules;
    int32_t count, cell, images[12], colour_0_becomes;
  } boards[] = {
      {ABALONE, 12, 1, {1, 10, 42, 59, 50, 18, 3, 25, 55, 57, 35, 5}, 0},
      {CHECKERS, 2, 1, {1, 2}, 0},
      {CHECKERS ":marbles=15,hops=long", 2, 1, {1, 2}, 0},
      {CHECKERS ":sets=2", 2, 0, {0, 22}, 2},
      {CHECKERS ":sets=3", 2, 22, {22, 10}, 0},
      {CHECKERS ":players=3,sets=2", 2, 0, {0, 120}, 3},
      {CHECKERS ":players=3", 1, 1, {1}, 0},
      {CHECKERS ":players=6", 1, 1, {1}, 0},
  };
  for (size_t i = 0; i < COUNT(boards); i++) {
    marbles_board *board = new_board(boards[i].rules);
    assert_int_equal(marbles_board_symmetry_count(board), boards[i].count);
    for (int32_t symmetry = 0; symmetry < boards[i].count; symmetry++)
      assert_int_equal(marbles_board_transform_cell(board, symmetry, boards[i].cell),
                       boards[i].images[symmetry]);
    assert_int_equal(marbles_board_transform_colour(board, boards[i].count - 1, 0),
                     boards[i].colour_0_becomes);
    marbles_board_free(board);
  }
}

TEST(numbers_out_of_range_and_missing_handles_are_refused) {
  marbles_state *state = new_state(CHECKERS, NULL);
  const marbles_board *board = marbles_state_board(state);
  for (int32_t symmetry = -1; symmetry <= 2; symmetry += 3) {
    assert_int_equal(marbles_board_inverse_symmetry(board, symmetry), MARBLES_NONE);
    assert_int_equal(marbles_board_transform_cell(board, symmetry, 0), MARBLES_NONE);
    assert_int_equal(marbles_board_transform_colour(board, symmetry, 0), MARBLES_NONE);
    assert_int_equal(marbles_state_transform(state, symmetry), MARBLES_INVALID_ARGUMENT);
    assert_int_equal(marbles_move_transform(state, symmetry, legal_move(state, "6-15")), 0);
  }
  assert_int_equal(marbles_board_transform_cell(board, 1, 121), MARBLES_NONE);
  assert_int_equal(marbles_move_transform(state, 1, UINT32_MAX), 0);
  assert_int_equal(marbles_board_symmetry_count(NULL), 0);
  assert_int_equal(marbles_state_transform(NULL, 0), MARBLES_INVALID_ARGUMENT);
  assert_int_equal(marbles_move_transform(NULL, 0, 1), 0);
  assert_int_equal(marbles_state_canonical_symmetry(NULL), MARBLES_NONE);
  assert_int_equal(marbles_state_canonical_hash(NULL), 0);
  marbles_state_free(state);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(symmetries_commute_with_generation_and_play),
      cmocka_unit_test(a_state_is_transformed_cell_by_cell),
      cmocka_unit_test(every_image_has_the_same_canonical_form),
      cmocka_unit_test(the_numbers_of_the_symmetries_are_pinned),
      cmocka_unit_test(numbers_out_of_range_and_missing_handles_are_refused),
  };
  return run_on_each_path(tests, COUNT(tests));
}
