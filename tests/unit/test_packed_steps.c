/* Arrays of packed states are stepped and described as single states would be, in every form. */
#include "games.h"
#include "support/random.h"

#include <string.h>

enum {
  ROWS = 4,
  MOST_ACTIONS = 4225,
  MOST_VALUES = 20 * 17 * 17,
  MOST_IDS = 1280,
  MOST_BYTES = 64
};

static struct {
  uint8_t observation[ROWS * MOST_VALUES], bits[ROWS * (MOST_ACTIONS / 8 + 1)];
  uint8_t state[ROWS * MOST_BYTES];
  bool mask[ROWS * MOST_ACTIONS], is_over[ROWS];
  int16_t ids[ROWS * MOST_IDS];
  int32_t player[ROWS];
  float result[ROWS * REF_MAX_COLOURS];
  marbles_status status[ROWS];
} out;

static const marbles_batch_buffers buffers = {.observation = out.observation,
                                              .mask = out.mask,
                                              .player = out.player,
                                              .reward = out.result,
                                              .terminated = out.is_over,
                                              .status = out.status};
static const marbles_compact_buffers compact = {out.bits, out.ids, out.state, NULL};

static void step(const marbles_encoder *encoder, const uint8_t *states, const int32_t *actions,
                 const int32_t *symmetries) {
  memset(&out, 1, sizeof out);
  assert_ok(
      marbles_encoder_step_packed(encoder, states, ROWS, actions, symmetries, &buffers, &compact));
}

static void assert_masks(const marbles_state *state, size_t row, const bool *mask, size_t actions) {
  size_t width = marbles_board_max_moves(marbles_state_board(state)), size = (actions + 7) / 8;
  const int16_t *ids = out.ids + row * width;
  bool listed[MOST_ACTIONS] = {0};
  uint8_t bits[MOST_ACTIONS / 8 + 1] = {0};
  size_t count = 0;
  for (size_t id = 0; id < actions; id++) {
    bits[id / 8] |= (uint8_t)(mask[id] << id % 8);
    count += mask[id];
  }
  for (size_t i = 0; i < width; i++) {
    assert_int_equal(ids[i] == MARBLES_NONE, i >= count);
    if (i < count) listed[ids[i]] = true;
  }
  assert_memory_equal(out.mask + row * actions, mask, actions);
  assert_memory_equal(out.bits + row * size, bits, size);
  assert_memory_equal(listed, mask, actions);
}

static void assert_row(const marbles_encoder *encoder, size_t row, const marbles_state *state,
                       int32_t symmetry) {
  uint8_t values[MOST_VALUES], packed[MOST_BYTES];
  bool mask[MOST_ACTIONS];
  size_t size = marbles_state_pack(state, packed, sizeof packed);
  assert_memory_equal(out.state + row * size, packed, size);
  assert_int_equal(out.player[row], marbles_state_turn(state));
  assert_int_equal(out.is_over[row], marbles_state_is_over(state));
  for (int32_t player = 0; player < players_in(state); player++) {
    float result = out.result[row * (size_t)players_in(state) + (size_t)player];
    assert_int_equal(result == 1, marbles_state_place(state, player) == 1);
    if (!marbles_state_winners(state)) assert_true(result == 0);
    if (out.is_over[row] && !marbles_state_place(state, player)) assert_true(result == -1);
  }
  marbles_state *image = clone_state(state);
  assert_ok(marbles_state_transform(image, symmetry));
  size = marbles_encoder_observe(encoder, image, out.player[row], values, sizeof values);
  assert_memory_equal(out.observation + row * size, values, size);
  assert_masks(state, row, mask, marbles_encoder_mask(encoder, image, mask, MOST_ACTIONS));
  marbles_state_free(image);
}

/* Returns how many of the rows' games end. */
static int step_random_rows(uint64_t *seed, const marbles_state *start, const char *options) {
  marbles_encoder *encoder = new_encoder(start, options);
  marbles_state *state[ROWS];
  uint8_t packed[ROWS * MOST_BYTES];
  int32_t actions[ROWS], symmetries[ROWS];
  size_t size = marbles_state_pack(start, NULL, 0);
  int ends = 0;
  for (size_t row = 0; row < ROWS; row++) {
    state[row] = clone_state(start);
    marbles_state_playout(state[row], seed, (uint32_t)row);
    marbles_state_pack(state[row], packed + row * size, size);
    symmetries[row] = random_below(seed, marbles_board_symmetry_count(marbles_state_board(start)));
    actions[row] = marbles_state_is_over(state[row]) || row == 1
                       ? random_below(seed, MOST_ACTIONS) - 1
                       : marbles_encoder_action(encoder, state[row], random_move(seed, state[row]));
  }
  step(encoder, packed, NULL, NULL);
  for (size_t row = 0; row < ROWS; row++) assert_row(encoder, row, state[row], 0);
  step(encoder, packed, actions, symmetries);
  for (size_t row = 0; row < ROWS; row++) {
    marbles_move move = 0;
    marbles_status status = marbles_state_is_over(state[row])
                                ? MARBLES_GAME_OVER
                                : marbles_encoder_move(encoder, state[row], actions[row], &move);
    assert_int_equal(out.status[row], status);
    if (!status) assert_ok(marbles_state_play(state[row], move));
    assert_row(encoder, row, state[row], symmetries[row]);
    ends += out.is_over[row];
    marbles_state_free(state[row]);
  }
  marbles_encoder_free(encoder);
  return ends;
}

TEST(rows_agree_with_single_states) {
  uint64_t seed = 3;
  int ends = 0;
  for (int trial = 0; trial < 60; trial++) {
    marbles_game *game = random_start(&seed);
    const marbles_state *start = marbles_game_state(game);
    /* Only in Chinese Checkers is a symmetry of a turned board always the same one of the board. */
    bool may_turn = !marbles_board_winning_score(marbles_state_board(start));
    ends += step_random_rows(&seed, start, may_turn && trial % 2 ? "view=mover" : "");
    marbles_game_free(game);
  }
  assert_true(ends > 0);
}

TEST(a_symmetry_turns_what_the_mover_sees) {
  enum { CELLS = 61, ACTIONS = 1735, VALUES = 6 * CELLS };
  marbles_state *state = new_state(ABALONE ":layout=belgian-daisy", NULL);
  const marbles_board *board = marbles_state_board(state);
  marbles_encoder *encoder = new_encoder(state, "view=mover,observation=cells-v1");
  marbles_state_playout(state, &(uint64_t){4}, 7);
  uint8_t packed[ROWS * MOST_BYTES];
  size_t size = marbles_state_pack(state, NULL, 0);
  for (size_t row = 0; row < ROWS; row++) marbles_state_pack(state, packed + row * size, size);
  const int32_t symmetries[ROWS] = {0, 1, 5, 8};
  step(encoder, packed, NULL, symmetries);
  for (int32_t row = 1; row < ROWS; row++) {
    for (int32_t i = 0; i < VALUES; i++) {
      int32_t image = marbles_board_transform_cell(board, symmetries[row], i % CELLS);
      assert_int_equal(out.observation[row * VALUES + i / CELLS * CELLS + image],
                       out.observation[i]);
    }
    for (int32_t id = 0; id < ACTIONS; id++) {
      int32_t image = marbles_encoder_transform_action(encoder, symmetries[row], id);
      assert_int_equal(out.mask[row * ACTIONS + image], out.mask[id]);
    }
  }
  marbles_encoder_free(encoder);
  marbles_state_free(state);
}

TEST(a_bad_row_is_empty_and_spoils_no_other) {
  static const bool no_mask[MOST_ACTIONS];
  static const uint8_t no_values[MOST_VALUES];
  marbles_state *state = new_state(CHECKERS, NULL);
  marbles_encoder *encoder = new_encoder(state, NULL);
  uint8_t packed[ROWS * MOST_BYTES];
  size_t size = marbles_state_pack(state, NULL, 0),
         values = marbles_encoder_observe(encoder, state, 0, NULL, 0);
  for (size_t row = 0; row < ROWS; row++) marbles_state_pack(state, packed + row * size, size);
  packed[0] = 0;
  packed[size + size / 2] ^= 1;
  step(encoder, packed, NULL, (int32_t[]){0, 0, 2, 1});
  const marbles_status expected[] = {MARBLES_MALFORMED_POSITION, MARBLES_IMPOSSIBLE_POSITION,
                                     MARBLES_INVALID_ARGUMENT, MARBLES_OK};
  assert_memory_equal(out.status, expected, sizeof expected);
  assert_memory_equal(out.state, packed, ROWS * size);
  for (size_t row = 0; row < 3; row++) {
    assert_int_equal(out.player[row], MARBLES_NONE);
    assert_false(out.is_over[row]);
    assert_memory_equal(out.observation + row * values, no_values, values);
    assert_masks(state, row, no_mask, MOST_ACTIONS);
  }
  assert_row(encoder, 3, state, 1);
  marbles_encoder_free(encoder);
  marbles_state_free(state);
}

TEST(states_may_be_stepped_in_place_and_all_but_the_encoder_may_be_missing) {
  marbles_state *state = new_state(ABALONE, NULL);
  marbles_encoder *encoder = new_encoder(state, NULL);
  uint8_t packed[MOST_BYTES], expected[MOST_BYTES];
  size_t size = marbles_state_pack(state, packed, sizeof packed);
  int32_t action = marbles_encoder_action(encoder, state, legal_move(state, "a1b2"));
  assert_ok(marbles_encoder_step_packed(encoder, packed, 1, &action, NULL, NULL,
                                        &(marbles_compact_buffers){.state = packed}));
  assert_ok(marbles_state_play(state, legal_move(state, "a1b2")));
  marbles_state_pack(state, expected, sizeof expected);
  assert_memory_equal(packed, expected, size);
  assert_ok(marbles_encoder_step_packed(encoder, NULL, 0, NULL, NULL, NULL, NULL));
  assert_int_equal(marbles_encoder_step_packed(encoder, NULL, 1, NULL, NULL, NULL, NULL),
                   MARBLES_INVALID_ARGUMENT);
  assert_int_equal(marbles_encoder_step_packed(NULL, packed, 1, NULL, NULL, NULL, NULL),
                   MARBLES_INVALID_ARGUMENT);
  marbles_encoder_free(encoder);
  marbles_state_free(state);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(rows_agree_with_single_states),
      cmocka_unit_test(a_symmetry_turns_what_the_mover_sees),
      cmocka_unit_test(a_bad_row_is_empty_and_spoils_no_other),
      cmocka_unit_test(states_may_be_stepped_in_place_and_all_but_the_encoder_may_be_missing),
  };
  return run_on_each_path(tests, COUNT(tests));
}
