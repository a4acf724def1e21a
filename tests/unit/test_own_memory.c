/* States in the caller's own memory. */
#include "games.h"

#include <stdalign.h>
#include <string.h>

enum { STATES = 8, ROOM = 1024 };

/* The array starts at an odd multiple of the alignment, which is the worst that is allowed. */
static void play_along_an_array(const char *rules) {
  alignas(128) unsigned char stack[STATES * ROOM];
  memset(stack, 0xa5, sizeof stack);
  marbles_state *expected = new_state(rules, NULL), *states[STATES];
  const marbles_board *board = marbles_state_board(expected);
  size_t size = marbles_board_state_size(board), alignment = marbles_board_state_alignment(board);
  assert_true(size % alignment == 0 && 64 % alignment == 0 && size < ROOM);

  unsigned char *array = stack + alignment;
  for (size_t i = 0; i < STATES; i++) {
    marbles_error error = stale_error();
    assert_ok(marbles_state_init(board, array + i * size, size, &states[i], &error));
    assert_cleared(&error);
    assert_ptr_equal(states[i], array + i * size);
    assert_true(marbles_state_equal(states[i], expected));
  }
  uint64_t seed = 7;
  for (size_t i = 1; i < STATES; i++) {
    marbles_move move = random_move(&seed, expected);
    assert_ok(marbles_state_play(expected, move));
    marbles_state_child_unchecked(states[i], states[i - 1], move);
    assert_true(marbles_state_equal(states[i], expected));
  }
  assert_int_equal(array[STATES * size], 0xa5);

  memcpy(array, array + (STATES - 1) * size, size);
  marbles_state *clone = clone_state(states[0]);
  assert_true(marbles_state_equal(clone, expected));
  marbles_state_free(expected);
  marbles_state_free(clone);
}

TEST(states_in_an_array_are_like_any_others) {
  play_along_an_array(ABALONE);
  play_along_an_array(CHECKERS ":players=6");
}

static void assert_memory_refused(const marbles_board *board, unsigned char *memory, size_t size,
                                  const char *mentions) {
  marbles_error error = stale_error();
  marbles_state *state = (marbles_state *)&error;
  marbles_status status = marbles_state_init(board, memory, size, &state, &error);
  assert_refusal(&(struct refusal){mentions, MARBLES_INVALID_ARGUMENT, 0, mentions}, status,
                 &error);
  assert_null(state);
}

TEST(unfit_memory_is_refused_and_left_alone) {
  alignas(64) unsigned char memory[ROOM] = {0};
  marbles_board *board = new_board(ABALONE);
  assert_memory_refused(board, memory, marbles_board_state_size(board) - 1, "needs bytes");
  assert_memory_refused(board, memory + marbles_board_state_alignment(board) / 2, ROOM / 2,
                        "multiple");
  assert_memory_refused(board, NULL, ROOM, "memory");
  assert_memory_refused(NULL, memory, ROOM, "board");
  assert_int_equal(marbles_state_init(board, memory, ROOM, NULL, NULL), MARBLES_INVALID_ARGUMENT);
  assert_memory_equal(memory, (unsigned char[ROOM]){0}, ROOM);
  assert_int_equal(marbles_board_state_size(NULL), 0);
  assert_int_equal(marbles_board_state_alignment(NULL), 0);
  marbles_board_free(board);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(states_in_an_array_are_like_any_others),
      cmocka_unit_test(unfit_memory_is_refused_and_left_alone),
  };
  return run_on_each_path(tests, COUNT(tests));
}
