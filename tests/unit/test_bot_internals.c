/* The parts of the bot whose faults would only show as weaker play: its networks and its table. */
#include "bot/bot.h"
#include "games.h"
#include "samples.h"

/* Counts the moves that were compared, by their kinds. */
static void compare_update_with_refresh(const struct sample *sample, void *kinds_met) {
  const marbles_board *board = marbles_state_board(sample->state);
  const struct mbl_learned_evaluator *learned = mbl_evaluator_for(board)->learned;
  if (!learned || !learned->serves(board)) return;
  static struct mbl_search search;
  mbl_search_choose_evaluation(&search, board, MBL_LEARNED);
  struct mbl_frame *root = search.frame;
  root[0].position.state = root[1].position.state = *sample->state;
  mbl_refresh_accumulators(learned, search.network, &root->position);
  for (int i = 0; i < sample->move_count; i++) {
    int32_t score = evaluate_frame(&search, enter_child(root, sample->numbers[i]));
    struct mbl_position fresh = {.state = root[1].position.state};
    mbl_refresh_accumulators(learned, search.network, &fresh);
    assert_memory_equal(root[1].position.accumulators.sum, fresh.accumulators.sum,
                        sizeof fresh.accumulators.sum);
    assert_int_equal(score,
                     propagate(search.network, &fresh.accumulators, fresh.state.standing.turn));
    *(uint32_t *)kinds_met |= marbles_move_kind(sample->state, sample->numbers[i]);
  }
}

TEST(a_network_updated_by_a_move_agrees_with_one_computed_afresh) {
  uint32_t met = 0, wanted = MARBLES_KIND_STEP | MARBLES_KIND_SIDE_STEP | MARBLES_KIND_PUSH |
                             MARBLES_KIND_EJECTION | MARBLES_KIND_HOP | MARBLES_KIND_SWAP;
  for_each_sample((struct sampling){65, 1500, 2, 1}, compare_update_with_refresh, &met);
  assert_int_equal(met & wanted, wanted);
}

TEST(the_weights_take_under_100_kilobytes) {
  assert_in_range(sizeof mbl_abalone_network + sizeof mbl_chinese_checkers_network, 1, 100000);
}

enum { ENTRIES = 1 << 17, GENERATIONS = 1 << 16 };

static size_t count_filled(const struct mbl_table *table) {
  size_t filled = 0;
  for (size_t i = 0; i < table->capacity; i++) filled += table->entries[i].bound != MBL_NO_BOUND;
  return filled;
}

TEST(the_table_is_cleared_in_slices_before_a_generation_comes_round) {
  static struct mbl_table_entry entries[ENTRIES];
  struct mbl_table table = {entries, ENTRIES, .generation = GENERATIONS - 2};
  for (size_t i = 0; i < ENTRIES; i++) entries[i] = (struct mbl_table_entry){.bound = MBL_EXACT};
  for (size_t search = 1; search <= GENERATIONS; search++) {
    mbl_table_start_search(&table, ENTRIES);
    if (search < 5 || search > GENERATIONS - 2)
      assert_int_equal(count_filled(&table), ENTRIES - search * (ENTRIES / GENERATIONS));
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_network_updated_by_a_move_agrees_with_one_computed_afresh),
      cmocka_unit_test(the_weights_take_under_100_kilobytes),
      cmocka_unit_test(the_table_is_cleared_in_slices_before_a_generation_comes_round),
  };
  return run_on_each_path(tests, COUNT(tests));
}
