/* Moves by kind and as cells, hashes after a move, null moves, bit sets, and the fairness of
 * playouts. */
#include "samples.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const struct sampling sampling = {21, 120, 20, 6};

static void compare_kinds(const struct sample *sample, void *kinds_met) {
  marbles_move all[REF_MAX_MOVES], some[REF_MAX_MOVES];
  uint32_t kind_of[REF_MAX_MOVES];
  size_t count = marbles_state_moves(sample->state, all, COUNT(all));
  for (size_t i = 0; i < count; i++) kind_of[i] = marbles_move_kind(sample->state, all[i]);
  for (uint32_t kinds = 0; kinds < 2 * MARBLES_KIND_SWAP; kinds++) {
    size_t listed =
        marbles_state_moves_of_kinds(sample->state, kinds | 1U << 20, some, COUNT(some));
    size_t matched = 0;
    for (size_t i = 0; i < count; i++) {
      if (!(kind_of[i] & kinds)) continue;
      assert_at(sample->state, matched < listed && some[matched++] == all[i]);
      *(uint32_t *)kinds_met |= kind_of[i];
    }
    assert_at(sample->state, matched == listed);
  }
}

TEST(every_set_of_kinds_lists_just_those_moves_in_order) {
  uint32_t kinds_met = 0;
  for_each_sample(sampling, compare_kinds, &kinds_met);
  assert_int_equal(kinds_met, 2 * MARBLES_KIND_SWAP - 1);
}

static void compare_hashes(const struct sample *sample, void *context) {
  (void)context;
  marbles_state *child = clone_state(sample->state);
  for (int i = 0; i < sample->move_count; i++) {
    marbles_state_copy(child, sample->state);
    assert_int_equal(marbles_state_play(child, sample->numbers[i]), MARBLES_OK);
    assert_at(sample->state, marbles_state_hash_after_unchecked(
                                 sample->state, sample->numbers[i]) == marbles_state_hash(child));
    assert_at(sample->state, marbles_state_hash(child) != marbles_state_hash(sample->state));
  }
  marbles_state_free(child);
}

TEST(the_hash_after_a_move_is_that_of_the_child) {
  for_each_sample(sampling, compare_hashes, NULL);
}

static void compare_null_move(const struct sample *sample, void *context) {
  (void)context;
  struct ref_position expected = sample->position;
  if (sample->move_count) {
    expected.turn = (expected.turn + 1) % sample->rules.players;
    expected.moves_left = sample->rules.moves_per_turn;
  }
  char text[REF_POSITION_TEXT_SIZE];
  ref_position_format(&sample->rules, &expected, text);
  marbles_state *state = clone_state(sample->state), *parsed = new_state(sample->rules_text, text);
  assert_int_equal(marbles_state_null_move(state),
                   sample->move_count ? MARBLES_OK : MARBLES_GAME_OVER);
  assert_at(sample->state, marbles_state_equal(state, parsed));
  marbles_state_free(state);
  marbles_state_free(parsed);
}

TEST(a_null_move_only_passes_the_turn) {
  for_each_sample(sampling, compare_null_move, NULL);
  marbles_state *state = new_state("abalone:players=3", "5/6/7/8/bwr6/8/7/6/5 b 0,0,0 out=w");
  assert_int_equal(marbles_state_null_move(state), MARBLES_OK);
  assert_int_equal(marbles_state_turn(state), 2);
  marbles_state_free(state);
}

static void compare_bits(const struct sample *sample, void *context) {
  (void)context;
  for (int colour = 0; colour < sample->rules.colours; colour++) {
    uint64_t words[3] = {0}, expected[3] = {0};
    for (int cell = 0; cell < sample->rules.cell_count; cell++)
      expected[cell / 64] |= (uint64_t)(sample->position.colour_at[cell] == colour) << cell % 64;
    assert_int_equal(marbles_state_colour_bits(sample->state, colour, words, COUNT(words)),
                     sample->rules.cell_count > 64 ? 2 : 1);
    assert_memory_equal(words, expected, sizeof words);
  }
}

TEST(bit_sets_are_in_cell_order) {
  for_each_sample(sampling, compare_bits, NULL);
}

struct parts {
  uint64_t words[2 * REF_MAX_COLOURS];
  int32_t cells[REF_MAX_CELLS], scores[REF_MAX_COLOURS], turn;
  size_t set_words, word_count, cell_count, score_count;
};

static struct parts parts_of(const marbles_state *state) {
  struct parts parts = {.turn = marbles_state_turn(state)};
  parts.set_words = marbles_state_colour_bits(state, 0, NULL, 0);
  for (int32_t colour = 0; colour < marbles_board_colour_count(marbles_state_board(state));
       colour++)
    parts.word_count +=
        marbles_state_colour_bits(state, colour, parts.words + parts.word_count, parts.set_words);
  parts.cell_count = marbles_state_cells(state, parts.cells, COUNT(parts.cells));
  parts.score_count = marbles_state_scores(state, parts.scores, COUNT(parts.scores));
  return parts;
}

static void put_on_cell(struct parts *parts, size_t cell, int32_t colour) {
  for (size_t i = cell / 64; i < parts->word_count; i += parts->set_words)
    parts->words[i] &= ~(UINT64_C(1) << cell % 64);
  if (colour != MARBLES_NONE)
    parts->words[(size_t)colour * parts->set_words + cell / 64] |= UINT64_C(1) << cell % 64;
  parts->cells[cell] = colour;
}

struct settings {
  uint64_t seed;
  int accepted, refused;
};

/* Sets both ways, from the start, so that whatever either leaves behind would show. */
static void compare_setting(const marbles_state *state, const struct parts *parts,
                            struct settings *settings) {
  marbles_state *by_cells, *by_bits;
  assert_ok(marbles_state_new(marbles_state_board(state), &by_cells));
  assert_ok(marbles_state_new(marbles_state_board(state), &by_bits));
  marbles_error expected, error = {.message = "stale"};
  marbles_status status = marbles_state_set(by_cells, parts->cells, parts->cell_count, parts->turn,
                                            parts->scores, parts->score_count, &expected);
  assert_at(state, marbles_state_set_bits(by_bits, parts->words, parts->word_count, parts->turn,
                                          parts->scores, parts->score_count, &error) == status);
  assert_string_equal(error.message, expected.message);
  assert_at(state, marbles_state_equal(by_bits, by_cells));
  ++*(status ? &settings->refused : &settings->accepted);
  marbles_state_free(by_cells);
  marbles_state_free(by_bits);
}

static void compare_settings(const struct sample *sample, void *context) {
  struct settings *settings = context;
  struct parts parts = parts_of(sample->state), edited = parts;
  compare_setting(sample->state, &parts, settings);
  put_on_cell(&edited, (size_t)random_below(&settings->seed, sample->rules.cell_count),
              random_below(&settings->seed, sample->rules.colours + 1) - 1);
  compare_setting(sample->state, &edited, settings);
  edited.scores[random_below(&settings->seed, sample->rules.players)] +=
      random_below(&settings->seed, 2) ? 1 : -1;
  compare_setting(sample->state, &edited, settings);
  parts.score_count = 0;
  parts.turn = random_below(&settings->seed, sample->rules.players + 2) - 1;
  compare_setting(sample->state, &parts, settings);
}

TEST(bit_sets_set_a_state_as_its_cells_do) {
  struct settings settings = {0};
  for_each_sample((struct sampling){23, 400, 20, 6}, compare_settings, &settings);
  assert_true(settings.accepted > 2000 && settings.refused > 2000);
}

TEST(bit_sets_can_end_the_game) {
  const char *const ended[][2] = {
      {ABALONE, "bbbbb/bbbbbb/2bbb2/8/9/8/7/www3/wwwww w 6,0"},
      {CHECKERS ":board=25", "1/2/www/4/5/4/3/bb/b w"},
      {CHECKERS ":board=25", "w/ww/3/4/5/4/bbb/2/1 b"},
  };
  for (size_t i = 0; i < COUNT(ended); i++) {
    marbles_state *state = new_state(ended[i][0], ended[i][1]);
    struct parts parts = parts_of(state);
    struct settings settings = {0};
    compare_setting(state, &parts, &settings);
    assert_true(marbles_state_is_over(state) && settings.accepted);
    marbles_state_free(state);
  }
}

static void assert_bits_refused(marbles_state *state, struct parts parts, marbles_status status,
                                const char *message) {
  marbles_error error;
  uint64_t hash = marbles_state_hash(state);
  assert_int_equal(
      marbles_state_set_bits(state, parts.words, parts.word_count, !parts.turn, NULL, 0, &error),
      status);
  assert_string_equal(error.message, message);
  assert_true(marbles_state_hash(state) == hash);
}

/* Each keeps the number of marbles, so only the check that it is about can refuse it. */
TEST(bit_sets_that_are_no_position_change_nothing) {
  static const struct {
    const char *rules, *shared, *stray, *length;
  } boards[] = {
      {ABALONE, "two marbles are on a5", "black has bit 63, but the board has only 61 cells",
       "expected 2 words: 1 for each colour"},
      {CHECKERS, "two marbles are on 120", "black has bit 127, but the board has only 121 cells",
       "expected 4 words: 2 for each colour"},
      {CHECKERS ":board=49", "two marbles are on 48",
       "black has bit 63, but the board has only 49 cells", "expected 2 words: 1 for each colour"},
  };
  for (size_t i = 0; i < COUNT(boards); i++) {
    marbles_state *state = new_state(boards[i].rules, NULL);
    const struct parts start = parts_of(state);
    size_t last = start.cell_count - 1, top = (size_t)start.cells[0];
    struct parts shared = start, stray = start, shorter = start;
    put_on_cell(&shared, 0, MARBLES_NONE);
    shared.words[top * start.set_words + last / 64] |= UINT64_C(1) << last % 64;
    assert_bits_refused(state, shared, MARBLES_IMPOSSIBLE_POSITION, boards[i].shared);
    stray.words[0] &= stray.words[0] - 1;
    stray.words[start.set_words - 1] |= UINT64_C(1) << 63;
    assert_bits_refused(state, stray, MARBLES_IMPOSSIBLE_POSITION, boards[i].stray);
    shorter.word_count--;
    assert_bits_refused(state, shorter, MARBLES_INVALID_ARGUMENT, boards[i].length);
    marbles_state_free(state);
  }
}

static void compare_cells(const struct sample *sample, void *context) {
  (void)context;
  const marbles_board *board = marbles_state_board(sample->state);
  for (int i = 0; i < sample->move_count; i++) {
    int32_t cells[3];
    marbles_move again = 0;
    char text[16], named[16] = "";
    size_t count =
        marbles_move_cells_unchecked(sample->state, sample->numbers[i], cells, COUNT(cells));
    assert_ok(marbles_move_from_cells(sample->state, cells, count, &again));
    assert_at(sample->state, again == sample->numbers[i]);
    for (size_t j = 0, at = 0; j < count; j++)
      at += (size_t)snprintf(named + at, sizeof named - at, "%s%s",
                             j && !marbles_board_winning_score(board) ? "-" : "",
                             marbles_board_cell_name(board, cells[j]));
    marbles_move_format(sample->state, sample->numbers[i], text, sizeof text);
    assert_string_equal(count ? named : "pass", text);
  }
}

TEST(a_moves_cells_are_those_of_its_text) {
  for_each_sample(sampling, compare_cells, NULL);
}

/* Counts the draws by the position that they lead to, which two moves of Abalone can share. */
static double excess_chi_square(const marbles_state *state, const marbles_move *moves, int count,
                                uint64_t *seed) {
  enum { DRAWS_EACH = 60 };
  uint64_t hash[REF_MAX_MOVES];
  int drawn[REF_MAX_MOVES] = {0}, shares[REF_MAX_MOVES] = {0}, outcomes = 0;
  for (int i = 0; i < count; i++) {
    int j = 0;
    hash[outcomes] = marbles_state_hash_after_unchecked(state, moves[i]);
    while (hash[j] != hash[outcomes]) j++;
    outcomes += !shares[j]++;
  }
  marbles_state *child = clone_state(state);
  for (int draw = 0; draw < DRAWS_EACH * count; draw++) {
    marbles_state_copy(child, state);
    assert_int_equal(marbles_state_playout(child, seed, 1), 1);
    uint64_t reached = marbles_state_hash(child);
    int j = 0;
    while (j < outcomes && hash[j] != reached) j++;
    assert_at(state, j < outcomes);
    drawn[j]++;
  }
  marbles_state_free(child);
  double chi_square = 0, freedom = outcomes - 1;
  for (int j = 0; j < outcomes; j++) {
    assert_at(state, drawn[j] > 0);
    chi_square += pow(drawn[j] - DRAWS_EACH * shares[j], 2) / (DRAWS_EACH * shares[j]);
  }
  /* Wilson and Hilferty's transformation makes that a standard normal deviate. */
  return (cbrt(chi_square / freedom) - 1 + 2 / (9 * freedom)) / sqrt(2 / (9 * freedom));
}

struct fairness {
  uint64_t seed;
  int positions;
  double deviates;
};

static void add_to_fairness(const struct sample *sample, void *context) {
  struct fairness *fairness = context;
  if (sample->move_count < 5) return;
  double deviate =
      excess_chi_square(sample->state, sample->numbers, sample->move_count, &fairness->seed);
  assert_at(sample->state, deviate < 5);
  fairness->deviates += deviate;
  fairness->positions++;
}

TEST(playouts_choose_every_move_equally_often) {
  struct fairness fairness = {0};
  for_each_sample((struct sampling){22, 100, 8, 3}, add_to_fairness, &fairness);
  assert_true(fairness.positions > 250);
  /* A slight bias that no one position shows would add up over all of them. */
  assert_true(fabs(fairness.deviates) / sqrt(fairness.positions) < 4);
}

TEST(a_playout_can_be_taken_in_parts) {
  const char *rules[] = {ABALONE, ABALONE ":stuck=lose", ABALONE ":board=91", CHECKERS};
  for (size_t i = 0; i < COUNT(rules); i++) {
    marbles_state *whole = new_state(rules[i], NULL), *parts = clone_state(whole);
    uint64_t seed = 5, other_seed = 5;
    assert_int_equal(marbles_state_playout(whole, &seed, 90), 90);
    for (int ply = 0; ply < 90; ply++) marbles_state_playout(parts, &other_seed, 1);
    assert_true(marbles_state_equal(whole, parts) && seed == other_seed);
    marbles_state_free(whole);
    marbles_state_free(parts);
  }
}

TEST(short_arrays_and_missing_handles_are_safe) {
  marbles_state *state = new_state(CHECKERS, NULL);
  marbles_move moves[3] = {0};
  uint64_t words[2] = {0, 7};
  assert_int_equal(marbles_state_moves_of_kinds(state, MARBLES_KIND_HOP, NULL, 0), 6);
  assert_int_equal(marbles_state_moves_of_kinds(state, MARBLES_KIND_STEP, moves, 2), 8);
  assert_true(moves[1] && !moves[2]);
  assert_int_equal(marbles_state_colour_bits(state, 0, words, 1), 2);
  assert_true(words[0] == 1023 && words[1] == 7);
  assert_int_equal(marbles_state_colour_bits(state, 0, NULL, 0), 2);
  assert_int_equal(marbles_state_colour_bits(state, 2, words, 2), 0);
  assert_int_equal(marbles_state_colour_bits(NULL, 0, words, 2), 0);
  assert_int_equal(marbles_state_moves_of_kinds(NULL, UINT32_MAX, moves, 3), 0);
  assert_int_equal(marbles_state_null_move(NULL), MARBLES_INVALID_ARGUMENT);
  marbles_state_free(state);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_set_of_kinds_lists_just_those_moves_in_order),
      cmocka_unit_test(the_hash_after_a_move_is_that_of_the_child),
      cmocka_unit_test(a_null_move_only_passes_the_turn),
      cmocka_unit_test(bit_sets_are_in_cell_order),
      cmocka_unit_test(bit_sets_set_a_state_as_its_cells_do),
      cmocka_unit_test(bit_sets_can_end_the_game),
      cmocka_unit_test(bit_sets_that_are_no_position_change_nothing),
      cmocka_unit_test(a_moves_cells_are_those_of_its_text),
      cmocka_unit_test(playouts_choose_every_move_equally_often),
      cmocka_unit_test(a_playout_can_be_taken_in_parts),
      cmocka_unit_test(short_arrays_and_missing_handles_are_safe),
  };
  return run_on_each_path(tests, COUNT(tests));
}
