/* The library against the reference, over seeded games under random rules. */
#include "samples.h"

#include <string.h>

/* Every option that changes play, and is not a default. */
static const char *const OPTIONS[] = {
    "abalone:players=3",
    "abalone:players=4",
    "abalone:players=6",
    "partners=block",
    "partners=join",
    "belgian-daisy",
    "german-daisy",
    "dutch-daisy",
    "swiss-daisy",
    "alien",
    "domination",
    "the-wall",
    "snakes",
    "checkers:players=3",
    "checkers:players=4",
    "checkers:players=5",
    "checkers:players=6",
    "checkers:sets=2",
    "players=3,sets=2",
    "sets=3",
    "checkers:marbles=15",
    "players=3,marbles=15",
    "hops=long",
    "foreign=rest",
    "lock=hop",
    "lock=off",
    "swap=always",
    "swap=off",
    "finish=all",
    "finish=full",
    "first=w",
    "first=p",
};

static const uint32_t LIBRARY_KINDS[] = {
    [REF_PASS] = MARBLES_KIND_PASS,           [REF_STEP] = MARBLES_KIND_STEP,
    [REF_SIDE_STEP] = MARBLES_KIND_SIDE_STEP, [REF_PUSH] = MARBLES_KIND_PUSH,
    [REF_EJECTION] = MARBLES_KIND_EJECTION,   [REF_HOP] = MARBLES_KIND_HOP,
    [REF_SWAP] = MARBLES_KIND_SWAP,
};

/* What the run has met: agreement on a rule that never came up would prove nothing. */
struct coverage {
  int options[COUNT(OPTIONS)];
  struct game_coverage {
    int kinds[COUNT(LIBRARY_KINDS)];
    int wins;
  } abalone, checkers;
  int swaps_when_blocked, wins_on_anothers_move;
};

static bool holds(const marbles_state *state, const struct ref_rules *rules,
                  const struct ref_position *expected) {
  int32_t colours[REF_MAX_CELLS];
  int32_t scores[REF_MAX_COLOURS];
  if (marbles_state_cells(state, colours, COUNT(colours)) != (size_t)rules->cell_count ||
      marbles_state_scores(state, scores, COUNT(scores)) != (size_t)rules->players)
    return false;
  for (int cell = 0; cell < rules->cell_count; cell++)
    if (colours[cell] != expected->colour_at[cell]) return false;
  for (int player = 0; player < rules->players; player++)
    if (scores[player] != expected->scores[player]) return false;
  return marbles_state_turn(state) == expected->turn;
}

static void compare_position(const struct sample *sample) {
  const marbles_state *state = sample->state;
  struct view actual;
  struct view expected;
  view_library(&actual, state);
  view_reference(&expected, &sample->rules, &sample->position);
  assert_at(state, same_text("position", actual.position, expected.position));
  assert_at(state, same_text("winners", actual.winners, expected.winners));
  assert_at(state, same_text("moves", actual.moves, expected.moves));
  assert_at(state, marbles_state_count_moves(state) == (size_t)sample->move_count);
  assert_at(state, marbles_state_is_over(state) == (sample->move_count == 0));
  assert_at(state,
            marbles_board_max_moves(marbles_state_board(state)) >= (size_t)sample->move_count);
}

static void compare_moves(const struct sample *sample, struct coverage *met) {
  const struct ref_rules *rules = &sample->rules;
  const marbles_state *state = sample->state;
  struct game_coverage *game = rules->keeps_score ? &met->abalone : &met->checkers;
  marbles_state *child = clone_state(state);
  for (int i = 0; i < sample->move_count; i++) {
    const struct ref_move *move = &sample->moves[i];
    struct ref_position after = sample->position;
    ref_play(rules, &after, move);
    uint32_t winners = ref_winners(rules, &after);
    marbles_state_child_unchecked(child, state, sample->numbers[i]);
    assert_at(state, holds(child, rules, &after) || show_state(child));
    assert_at(state, marbles_state_winners(child) == winners || show_state(child));
    assert_at(state, marbles_move_kind(state, sample->numbers[i]) == LIBRARY_KINDS[move->kind]);

    game->kinds[move->kind]++;
    game->wins += winners != 0;
    met->swaps_when_blocked += move->kind == REF_SWAP && rules->swap == REF_SWAP_BLOCKED;
    met->wins_on_anothers_move += winners != 0 && (winners >> sample->position.turn & 1U) == 0;
  }
  marbles_state_free(child);
}

static void compare(const struct sample *sample, void *context) {
  struct coverage *met = context;
  compare_position(sample);
  compare_moves(sample, met);
  for (size_t i = 0; i < COUNT(OPTIONS); i++)
    met->options[i] += strstr(sample->rules_text, OPTIONS[i]) != NULL;
}

TEST(moves_and_their_results_agree) {
  enum { ENOUGH = 10 };
  struct coverage met = {0};
  for_each_sample((struct sampling){1, 800, 40, 6}, compare, &met);

  for (size_t i = 0; i < COUNT(OPTIONS); i++)
    if (met.options[i] < ENOUGH) fail_msg("%s hardly came up", OPTIONS[i]);
  assert_true(met.abalone.kinds[REF_PASS] >= ENOUGH);
  assert_true(met.abalone.kinds[REF_PUSH] >= ENOUGH);
  assert_true(met.abalone.kinds[REF_EJECTION] >= ENOUGH);
  assert_true(met.abalone.wins >= ENOUGH);
  assert_true(met.checkers.kinds[REF_PASS] >= ENOUGH);
  assert_true(met.checkers.kinds[REF_SWAP] >= ENOUGH);
  assert_true(met.checkers.wins >= ENOUGH);
  assert_true(met.swaps_when_blocked >= ENOUGH);
  assert_true(met.wins_on_anothers_move >= ENOUGH);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(moves_and_their_results_agree),
  };
  return run_on_each_path(tests, COUNT(tests));
}
