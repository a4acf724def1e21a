/* Move order, hashes and playouts depend on the rules, the position and the seed alone. */
#include "samples.h"

#include <stdlib.h>
#include <string.h>

enum { PLAYOUT_PLIES = 16 };

static void assert_same_moves_and_hash(const marbles_state *a, const marbles_state *b) {
  marbles_move moves_a[REF_MAX_MOVES];
  marbles_move moves_b[REF_MAX_MOVES];
  size_t count = marbles_state_moves(a, moves_a, COUNT(moves_a));
  assert_at(a, marbles_state_moves(b, moves_b, COUNT(moves_b)) == count);
  assert_at(a, memcmp(moves_a, moves_b, count * sizeof *moves_a) == 0);
  assert_at(a, marbles_state_hash(a) == marbles_state_hash(b));
  assert_at(a, marbles_state_equal(a, b));
}

/* Takes over `twin`, which should hold the same position. */
static void assert_indistinguishable(const marbles_state *state, marbles_state *twin) {
  assert_same_moves_and_hash(state, twin);
  marbles_state *original = clone_state(state);
  uint64_t seed = marbles_state_hash(state);
  uint64_t twin_seed = seed;
  assert_at(state, marbles_state_playout(original, &seed, PLAYOUT_PLIES) ==
                       marbles_state_playout(twin, &twin_seed, PLAYOUT_PLIES));
  assert_at(state, seed == twin_seed);
  assert_same_moves_and_hash(original, twin);
  marbles_state_free(original);
  marbles_state_free(twin);
}

static void compare_with_parsed(const struct sample *sample, void *path) {
  char text[REF_POSITION_TEXT_SIZE];
  marbles_state_format(sample->state, text, sizeof text);
  struct setting setting = {sample->rules_text, text};
  assert_indistinguishable(sample->state, library_state(setting, *(enum mbl_cpu_path *)path));
}

TEST(a_position_reached_by_play_equals_the_same_one_parsed) {
  enum mbl_cpu_path path = current_path();
  for_each_sample((struct sampling){6, 100, 20, 6}, compare_with_parsed, &path);
}

TEST(each_path_equals_the_next) {
  enum mbl_cpu_path path = (current_path() + 1) % (mbl_fastest_cpu_path() + 1);
  if (current_path() == path) skip();
  for_each_sample((struct sampling){7, 100, 20, 6}, compare_with_parsed, &path);
}

static void compare_with_set(const struct sample *sample, void *context) {
  (void)context;
  /* Only text can set a position in the middle of a turn. */
  if (sample->position.moves_left < sample->rules.moves_per_turn) return;
  int32_t colours[REF_MAX_CELLS];
  int32_t scores[REF_MAX_COLOURS];
  size_t cell_count = marbles_state_cells(sample->state, colours, COUNT(colours));
  size_t score_count = marbles_state_scores(sample->state, scores, COUNT(scores));
  marbles_state *twin = NULL;
  marbles_state_new(marbles_state_board(sample->state), &twin);
  marbles_error error = stale_error();
  assert_at(sample->state, marbles_state_set(twin, colours, cell_count, sample->position.turn,
                                             scores, score_count, &error) == MARBLES_OK);
  assert_cleared(&error);
  assert_indistinguishable(sample->state, twin);
}

TEST(a_position_reached_by_play_equals_the_same_one_set_from_cells) {
  for_each_sample((struct sampling){8, 100, 20, 6}, compare_with_set, NULL);
}

static void check_playout(const struct sample *sample, void *seed) {
  const marbles_state *state = sample->state;
  marbles_state *played = clone_state(state);
  marbles_state *child = clone_state(state);
  assert_at(state, marbles_state_playout(played, seed, 0) == 0);
  assert_at(state, marbles_state_playout(played, seed, 1) == (sample->move_count > 0));
  for (int i = 0; i < sample->move_count && !marbles_state_equal(child, played); i++)
    marbles_state_child_unchecked(child, state, sample->numbers[i]);
  assert_at(state, marbles_state_equal(child, played));
  assert_at(state, marbles_state_equal(state, played) == (sample->move_count == 0));

  uint32_t plies = marbles_state_playout(played, seed, PLAYOUT_PLIES);
  assert_at(state,
            plies == PLAYOUT_PLIES || (plies < PLAYOUT_PLIES && marbles_state_is_over(played)));
  char text[REF_POSITION_TEXT_SIZE];
  marbles_state_format(played, text, sizeof text);
  assert_at(state, marbles_state_parse(child, text, NULL) == MARBLES_OK);
  assert_indistinguishable(played, child);
  marbles_state_free(played);
}

TEST(a_playout_makes_legal_moves_until_its_limit_or_the_end) {
  uint64_t seed = 0;
  for_each_sample((struct sampling){9, 300, 10, 6}, check_playout, &seed);
}

static int compare_hashes(const void *a, const void *b) {
  uint64_t left = *(const uint64_t *)a;
  uint64_t right = *(const uint64_t *)b;
  return (left > right) - (left < right);
}

static size_t count_distinct(uint64_t *hashes, size_t count) {
  qsort(hashes, count, sizeof *hashes, compare_hashes);
  size_t distinct = 0;
  for (size_t i = 0; i < count; i++) distinct += i == 0 || hashes[i] != hashes[i - 1];
  return distinct;
}

/* Since each move has a result of its own, this also shows that their hashes differ. */
static void check_every_move_is_drawn(const struct sample *sample, void *seed) {
  enum { DRAWS_PER_MOVE = 30 }; /* A move is missed with a chance of e to the minus this. */
  static uint64_t hashes[DRAWS_PER_MOVE * REF_MAX_MOVES];
  size_t draws = DRAWS_PER_MOVE * (size_t)sample->move_count;
  marbles_state *played = clone_state(sample->state);
  for (size_t i = 0; i < draws; i++) {
    marbles_state_copy(played, sample->state);
    marbles_state_playout(played, seed, 1);
    hashes[i] = marbles_state_hash(played);
  }
  marbles_state_free(played);
  assert_at(sample->state, count_distinct(hashes, draws) == (size_t)sample->move_count);
}

TEST(a_playout_can_draw_every_legal_move) {
  uint64_t seed = 0;
  for_each_sample((struct sampling){10, 64, 0, 0}, check_every_move_is_drawn, &seed);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_position_reached_by_play_equals_the_same_one_parsed),
      cmocka_unit_test(each_path_equals_the_next),
      cmocka_unit_test(a_position_reached_by_play_equals_the_same_one_set_from_cells),
      cmocka_unit_test(a_playout_makes_legal_moves_until_its_limit_or_the_end),
      cmocka_unit_test(a_playout_can_draw_every_legal_move),
  };
  return run_on_each_path(tests, COUNT(tests));
}
