/* The parts of the bot whose faults would only show as weaker or slower play. */
#include "bot/bot.h"
#include "games.h"
#include "samples.h"

/* Counts the moves that were compared, by their kinds. */
static void compare_update_with_refresh(const struct sample *sample, void *kinds_met) {
  if (!mbl_has_network(sample->state)) return;
  static struct mbl_search search;
  mbl_search_choose_evaluation(&search, sample->state, MBL_LEARNED);
  const struct mbl_learned_evaluator *learned = search.evaluator->learned;
  uint8_t tiebreak = mbl_tiebreak_feature(sample->move_count);
  struct mbl_frame *root = search.frame;
  root[0].position.state = root[1].position.state = *sample->state;
  mbl_refresh_accumulators(learned, search.network, tiebreak, &root->position);
  for (int i = 0; i < sample->move_count; i++) {
    int32_t score = evaluate_frame(&search, enter_child(root, sample->numbers[i]));
    struct mbl_position fresh = {.state = root[1].position.state};
    mbl_refresh_accumulators(learned, search.network, tiebreak, &fresh);
    assert_memory_equal(root[1].position.accumulators.sum, fresh.accumulators.sum,
                        sizeof fresh.accumulators.sum);
    assert_int_equal(score,
                     learned->evaluate(&search.network_tables, search.network, &fresh, NULL, 0));
    *(uint32_t *)kinds_met |= marbles_move_kind(sample->state, sample->numbers[i]);
  }
}

TEST(a_network_updated_by_a_move_agrees_with_one_computed_afresh) {
  uint32_t met = 0, wanted = MARBLES_KIND_STEP | MARBLES_KIND_SIDE_STEP | MARBLES_KIND_PUSH |
                             MARBLES_KIND_EJECTION | MARBLES_KIND_HOP | MARBLES_KIND_SWAP;
  for_each_sample((struct sampling){65, 1500, 2, 1}, compare_update_with_refresh, &met);
  assert_int_equal(met & wanted, wanted);
}

static void compare_with_whole_policy(const struct sample *sample, void *count) {
  if (!mbl_has_network(sample->state) || sample->move_count < 2) return;
  static struct mbl_search search;
  mbl_search_choose_evaluation(&search, sample->state, MBL_LEARNED);
  const struct mbl_learned_evaluator *learned = search.evaluator->learned;
  const void *tables = &search.network_tables;
  struct mbl_position position = {.state = *sample->state};
  mbl_refresh_accumulators(learned, search.network, MBL_NO_FEATURE, &position);
  learned->evaluate(tables, search.network, &position, NULL, 0);
  int32_t scores[REF_MAX_MOVES];
  learned->score_moves(tables, search.network, &position, sample->numbers,
                       (size_t)sample->move_count, scores);
  struct policy whole;
  start_policy(&whole, search.network, &position);
  for (size_t feature = MBL_FIRST_ROLE_FEATURE; feature < MBL_WEIGHTED_MOVE_FEATURES; feature++)
    weigh_move_features(&whole, feature, 1);
  for (int i = 0; i < sample->move_count; i++)
    assert_int_equal(scores[i],
                     score_by_policy(&whole, learned->features_of_move(tables, sample->state,
                                                                       sample->numbers[i])));
  ++*(int *)count;
}

TEST(a_policy_weighs_every_feature_that_its_moves_have) {
  int count = 0;
  for_each_sample((struct sampling){66, 500, 2, 1}, compare_with_whole_policy, &count);
  assert_in_range(count, 100, INT32_MAX);
}

TEST(every_game_for_two_with_one_set_of_ten_and_short_hops_has_a_network) {
  static const char *const RULES[] = {CHECKERS ":foreign=rest", CHECKERS ":board=81,foreign=rest",
                                      CHECKERS ":homes=01", CHECKERS ":board=73,marbles=10",
                                      CHECKERS ":foreign=rest,lock=off,swap=off,finish=all"};
  for (size_t i = 0; i < COUNT(RULES); i++) {
    marbles_state *state = new_state(RULES[i], NULL);
    assert_at(state, mbl_has_network(state));
    marbles_state_free(state);
  }
}

static size_t moves_made;
static void (*usual_child)(marbles_state *child, const marbles_state *parent, marbles_move move);

static void counted_child(marbles_state *child, const marbles_state *parent, marbles_move move) {
  moves_made++;
  usual_child(child, parent, move);
}

/* No limit can end the search for a loss in one, so it must be short. Here white ejects its last
 * marble whichever two moves black makes, and trying every answer to each would take millions. */
TEST(a_lost_position_of_grand_abalone_is_soon_found_lost) {
  marbles_state *state =
      new_state(ABALONE ":board=91,handicap=on",
                "b1ww1b/7/b1w2w1b/2w3w2/10/bww5wwb/10/2w3w2/b1w2w1b/7/b1ww1b b 0,9");
  struct mbl_kernel *kernel = &((marbles_board *)state->board)->kernel;
  usual_child = kernel->child;
  kernel->child = counted_child;
  moves_made = 0;
  marbles_bot *bot = NULL;
  marbles_suggestion suggestion;
  assert_ok(marbles_bot_new("level=5,nodes=1,memory=1", 1, &bot, NULL));
  assert_ok(marbles_bot_suggest(bot, state, &suggestion));
  kernel->child = usual_child;
  size_t moves = marbles_state_count_moves(state);
  assert_true(suggestion.score <= -MARBLES_DECISIVE_SCORE);
  assert_in_range(moves_made, moves * moves / 2, 8 * moves * moves);
  marbles_bot_free(bot);
  marbles_state_free(state);
}

TEST(the_weights_take_under_200_kilobytes) {
  assert_in_range(sizeof mbl_abalone_network + sizeof mbl_chinese_checkers_network, 1, 200000);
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
      cmocka_unit_test(a_policy_weighs_every_feature_that_its_moves_have),
      cmocka_unit_test(every_game_for_two_with_one_set_of_ten_and_short_hops_has_a_network),
      cmocka_unit_test(a_lost_position_of_grand_abalone_is_soon_found_lost),
      cmocka_unit_test(the_weights_take_under_200_kilobytes),
      cmocka_unit_test(the_table_is_cleared_in_slices_before_a_generation_comes_round),
  };
  return run_on_each_path(tests, COUNT(tests));
}
