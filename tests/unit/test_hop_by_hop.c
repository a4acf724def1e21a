/* Chains of hops that are clicked hole by hole, against the reference's hops and moves. */
#include "samples.h"

#include <string.h>

enum { MOST_NEXT = 12 };

struct chain {
  const struct sample *sample;
  int32_t hole[REF_MAX_CELLS];
  size_t length;
};

/* What the run has met: agreement on something that never came up would prove nothing. */
struct coverage {
  uint64_t seed;
  int passed_through, dead_ends, swaps;
};

/* The legal move from the chain's start to a hole, or 0. */
static marbles_move move_to(const struct chain *chain, int hole) {
  for (int i = 0; i < chain->sample->move_count; i++) {
    const struct ref_spelling *spelling = &chain->sample->moves[i].canonical;
    if (spelling->count && spelling->cells[0] == chain->hole[0] && spelling->cells[1] == hole)
      return chain->sample->numbers[i];
  }
  return 0;
}

static bool is_vacant(const struct chain *chain, int hole) {
  return hole == chain->hole[0] || chain->sample->position.colour_at[hole] == REF_NONE;
}

static bool is_hop(const struct chain *chain, int from, int to) {
  return is_vacant(chain, from) &&
         ref_is_hop(&chain->sample->rules, &chain->sample->position, chain->hole[0], from, to);
}

static bool can_end_from(const struct chain *chain, int hole, bool *visited) {
  if (visited[hole]) return false;
  visited[hole] = true;
  if (move_to(chain, hole)) return true;
  for (int next = 0; next < chain->sample->rules.cell_count; next++)
    if (is_hop(chain, hole, next) && can_end_from(chain, next, visited)) return true;
  return false;
}

static size_t expected_holes(const struct chain *chain, int32_t *holes, struct coverage *met) {
  const struct ref_rules *rules = &chain->sample->rules;
  int here = chain->hole[chain->length - 1];
  size_t count = 0;
  for (int next = 0; next < rules->cell_count; next++) {
    bool visited[REF_MAX_CELLS] = {false};
    for (size_t i = 0; i < chain->length; i++) visited[chain->hole[i]] = true;
    bool is_step = chain->length == 1 && ref_distance(rules->point[here], rules->point[next]) == 1;
    bool is_new_hop = !visited[next] && is_hop(chain, here, next);
    if (is_step ? move_to(chain, next) != 0 : is_new_hop && can_end_from(chain, next, visited))
      holes[count++] = next;
    else
      met->dead_ends += is_new_hop;
  }
  return count;
}

/* Takes a random one of the holes on offer, until there is none. */
static void click_through(const struct sample *sample, int start, struct coverage *met) {
  struct chain chain = {sample, {start}, 1};
  for (bool has_stepped = false;;) {
    int32_t next[MOST_NEXT], expected[MOST_NEXT], here = chain.hole[chain.length - 1];
    marbles_move stop = 1;
    size_t count =
        marbles_state_next_hops(sample->state, chain.hole, chain.length, next, MOST_NEXT, &stop);
    assert_at(sample->state, count == (has_stepped ? 0 : expected_holes(&chain, expected, met)));
    assert_at(sample->state, memcmp(next, expected, count * sizeof *next) == 0);
    assert_at(sample->state, stop == move_to(&chain, here));
    assert_at(sample->state, count || stop || chain.length == 1);
    met->passed_through += !stop && chain.length > 1;
    met->swaps += !is_vacant(&chain, here);
    if (!count) return;
    chain.hole[chain.length++] = next[random_below(&met->seed, (int)count)];
    has_stepped = ref_distance(sample->rules.point[here],
                               sample->rules.point[chain.hole[chain.length - 1]]) == 1;
  }
}

static void click_each_marble(const struct sample *sample, void *met) {
  for (int hole = 0; hole < sample->rules.cell_count; hole++) {
    int colour = sample->position.colour_at[hole];
    if (!sample->rules.keeps_score && sample->move_count && colour != REF_NONE &&
        colour % sample->rules.players == sample->position.turn)
      click_through(sample, hole, met);
    else
      assert_at(sample->state, !marbles_state_next_hops(sample->state, &hole, 1, NULL, 0, NULL));
  }
}

TEST(it_offers_exactly_the_holes_that_lead_to_a_legal_move) {
  struct coverage met = {0};
  for_each_sample((struct sampling){71, 400, 60, 2}, click_each_marble, &met);
  assert_in_range(met.passed_through, 50, INT32_MAX);
  assert_in_range(met.dead_ends, 50, INT32_MAX);
  assert_in_range(met.swaps, 10, INT32_MAX);
}

TEST(a_wrong_click_gives_nothing) {
  static const int32_t CLICKS[][3] = {
      {3, 14, 14}, {3, 15, 26}, {3, 14, 121}, {-1, 3, 14}, {60, 3, 14}};
  marbles_state *state = new_state(CHECKERS, NULL);
  for (size_t i = 0; i < COUNT(CLICKS); i++) {
    marbles_move stop = 1;
    assert_int_equal(marbles_state_next_hops(state, CLICKS[i], 3, NULL, 0, &stop), 0);
    assert_int_equal(stop, 0);
  }
  assert_int_equal(marbles_state_next_hops(state, CLICKS[0], 0, NULL, 0, NULL), 0);
  assert_int_equal(marbles_state_next_hops(state, NULL, 1, NULL, 0, NULL), 0);
  assert_int_equal(marbles_state_next_hops(NULL, CLICKS[0], 1, NULL, 0, NULL), 0);
  marbles_state_free(state);
}

TEST(a_short_array_gets_only_the_start) {
  marbles_state *state = new_state(CHECKERS, NULL);
  int32_t next[] = {-1, -1};
  assert_int_equal(marbles_state_next_hops(state, (int32_t[]){3}, 1, next, 1, NULL), 2);
  assert_true(next[0] == 14 && next[1] == -1);
  marbles_state_free(state);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(it_offers_exactly_the_holes_that_lead_to_a_legal_move),
      cmocka_unit_test(a_wrong_click_gives_nothing),
      cmocka_unit_test(a_short_array_gets_only_the_start),
  };
  return run_on_each_path(tests, COUNT(tests));
}
