/* Checking a move agrees with generating it, for cells and for raw numbers. */
#include "samples.h"

#include <stdlib.h>

static bool is_illegal_move(marbles_status status) {
  return status >= MARBLES_GAME_OVER && status < MARBLES_GAME_OVER + 100;
}

/* Cells */

/* Numbers every sequence of some cells, by reading it as digits. */
static size_t index_of(const struct ref_spelling *spelling, int cell_count) {
  size_t index = 0;
  for (int i = 0; i < spelling->count; i++)
    index = index * (size_t)cell_count + (size_t)spelling->cells[i];
  return index;
}

/* Steps to the next sequence in that order, or returns false after the last. */
static bool advance(struct ref_spelling *spelling, int cell_count) {
  for (int i = spelling->count - 1; i >= 0; i--) {
    if (++spelling->cells[i] < cell_count) return true;
    spelling->cells[i] = 0;
  }
  return false;
}

/* The move that each sequence of one length names, or 0. The caller frees it. */
static marbles_move *expected_moves(const struct sample *sample, int length) {
  int cell_count = sample->rules.cell_count;
  size_t sequences = 1;
  for (int i = 0; i < length; i++) sequences *= (size_t)cell_count;
  marbles_move *expected = calloc(sequences, sizeof *expected);
  if (!expected) abort();
  for (int i = 0; i < sample->move_count; i++) {
    struct ref_spelling spellings[REF_MAX_SPELLINGS];
    int count = ref_spellings(&sample->rules, &sample->position, &sample->moves[i], spellings);
    for (int j = 0; j < count; j++)
      if (spellings[j].count == length)
        expected[index_of(&spellings[j], cell_count)] = sample->numbers[i];
  }
  return expected;
}

static void check_every_sequence(const struct sample *sample, void *context) {
  struct ref_spelling spelling = {*(const int *)context, {0}};
  marbles_move *expected = expected_moves(sample, spelling.count);
  const marbles_move *wanted = expected;
  bool agrees = true;
  do {
    marbles_move move = 0;
    marbles_status status = move_from_spelling(sample->state, &spelling, &move);
    agrees = move == *wanted++ && (move == 0 ? is_illegal_move(status) : status == MARBLES_OK);
  } while (agrees && advance(&spelling, sample->rules.cell_count));
  free(expected);
  for (int i = 0; !agrees && i < spelling.count; i++)
    print_error("%s ", sample->rules.name[spelling.cells[i]]);
  assert_at(sample->state, agrees);
}

TEST(up_to_two_cells_are_accepted_exactly_when_they_name_a_legal_move) {
  for (int length = 0; length <= 2; length++)
    for_each_sample((struct sampling){2, 200, 3, 2}, check_every_sequence, &length);
}

TEST(three_cells_are_accepted_exactly_when_they_name_a_legal_move) {
  int length = 3;
  for_each_sample((struct sampling){3, 20, 0, 0}, check_every_sequence, &length);
}

/* Numbers */

struct probe {
  uint64_t seed;
  marbles_move earlier[1024]; /* Moves of other positions, and of the other game. */
  size_t earlier_count;
};

/* `scratch` must equal the sample's state, and does again afterwards. */
static void check_number(const struct sample *sample, marbles_state *scratch, marbles_move number) {
  const marbles_state *state = sample->state;
  marbles_status status = marbles_state_check(state, number);
  bool legal = find_number(sample, number) >= 0;
  if (legal ? status != MARBLES_OK : !is_illegal_move(status)) {
    show_state(state);
    fail_msg("%#x gave %s", number, marbles_status_name(status));
  }
  assert_at(state, marbles_state_play(scratch, number) == status);
  assert_at(state, marbles_state_equal(scratch, state) == !legal);
  if (legal) marbles_state_copy(scratch, state);
}

static void check_near_misses(const struct sample *sample, void *context) {
  (void)context;
  marbles_state *scratch = clone_state(sample->state);
  for (int i = 0; i < sample->move_count; i++)
    for (int shift = 0; shift < 32; shift += 8)
      for (marbles_move change = 0; change <= UINT8_MAX; change++)
        check_number(sample, scratch, sample->numbers[i] ^ change << shift);
  marbles_state_free(scratch);
}

TEST(a_legal_number_with_any_byte_altered_passes_only_if_it_is_listed) {
  for_each_sample((struct sampling){4, 40, 0, 0}, check_near_misses, NULL);
}

static void check_strangers(const struct sample *sample, void *context) {
  struct probe *probe = context;
  marbles_state *scratch = clone_state(sample->state);
  for (size_t i = 0; i < COUNT(probe->earlier); i++)
    check_number(sample, scratch, probe->earlier[i]);
  for (int i = 0; i < 256; i++)
    check_number(sample, scratch, (marbles_move)random_bits(&probe->seed) >> i % 32);
  check_number(sample, scratch, UINT32_MAX);
  for (int i = 0; i < sample->move_count; i++) {
    for (int bit = 0; bit < 32; bit++)
      check_number(sample, scratch, sample->numbers[i] ^ 1U << bit);
    probe->earlier[probe->earlier_count++ % COUNT(probe->earlier)] = sample->numbers[i];
  }
  marbles_state_free(scratch);
}

TEST(flipped_stale_and_random_numbers_pass_only_if_they_are_listed) {
  struct probe probe = {.seed = 5};
  for_each_sample((struct sampling){5, 200, 6, 4}, check_strangers, &probe);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(up_to_two_cells_are_accepted_exactly_when_they_name_a_legal_move),
      cmocka_unit_test(three_cells_are_accepted_exactly_when_they_name_a_legal_move),
      cmocka_unit_test(a_legal_number_with_any_byte_altered_passes_only_if_it_is_listed),
      cmocka_unit_test(flipped_stale_and_random_numbers_pass_only_if_they_are_listed),
  };
  return run_on_each_path(tests, COUNT(tests));
}
