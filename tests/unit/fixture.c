#include "fixture.h"

#include "support/random.h"

#include <ctype.h>
#include <string.h>

static enum mbl_cpu_path path_under_test;

enum mbl_cpu_path current_path(void) {
  return path_under_test;
}

int run_on_each_path(const struct CMUnitTest *tests, size_t count) {
  int failures = 0;
  for (int path = MBL_PORTABLE; path <= (int)mbl_fastest_cpu_path(); path++) {
    path_under_test = (enum mbl_cpu_path)path;
    print_message("CPU path %s\n", mbl_cpu_path_name(path_under_test));
    failures += _cmocka_run_group_tests("tests", tests, count, NULL, NULL);
  }
  return failures != 0;
}

marbles_board *new_board(const char *rules) {
  marbles_board *board = NULL;
  marbles_error error = stale_error();
  if (board_on_path(rules, path_under_test, &board, &error) != MARBLES_OK)
    fail_msg("\"%s\" was refused: %s", rules, error.message);
  assert_cleared(&error);
  return board;
}

marbles_state *new_state(const char *rules, const char *position) {
  marbles_state *state = library_state((struct setting){rules, position}, path_under_test);
  assert_non_null(state);
  return state;
}

marbles_state *clone_state(const marbles_state *state) {
  marbles_state *clone = NULL;
  assert_int_equal(marbles_state_clone(state, &clone), MARBLES_OK);
  return clone;
}

marbles_encoder *new_encoder(const marbles_state *state, const char *options) {
  marbles_encoder *encoder = NULL;
  marbles_error error = stale_error();
  assert_ok(marbles_encoder_new(marbles_state_board(state), options, &encoder, &error));
  assert_cleared(&error);
  return encoder;
}

marbles_move legal_move(const marbles_state *state, const char *text) {
  marbles_move move = 0;
  marbles_error error = stale_error();
  if (marbles_move_parse(state, text, &move, &error) != MARBLES_OK) {
    show_state(state);
    fail_msg("\"%s\" was refused: %s", text, error.message);
  }
  assert_cleared(&error);
  return move;
}

marbles_status move_from_spelling(const marbles_state *state, const struct ref_spelling *spelling,
                                  marbles_move *move) {
  const int32_t cells[] = {spelling->cells[0], spelling->cells[1], spelling->cells[2]};
  return marbles_move_from_cells(state, cells, (size_t)spelling->count, move);
}

marbles_state *new_state_in_play(const char *rules) {
  marbles_state *state = new_state(rules, NULL);
  uint64_t seed = 15;
  assert_int_equal(marbles_state_playout(state, &seed, 5), 5);
  return state;
}

marbles_error stale_error(void) {
  return (marbles_error){MARBLES_OUT_OF_MEMORY, 77, 77, "\tstale"};
}

bool show_state(const marbles_state *state) {
  char rules[RULES_TEXT_SIZE];
  char position[REF_POSITION_TEXT_SIZE];
  marbles_board_format(marbles_state_board(state), rules, sizeof rules);
  marbles_state_format(state, position, sizeof position);
  print_error("in %s at %s\n", rules, position);
  return false;
}

void assert_position(const marbles_state *state, const char *expected) {
  char text[REF_POSITION_TEXT_SIZE];
  assert_int_equal(marbles_state_format(state, text, sizeof text), strlen(expected));
  assert_string_equal(text, expected);
}

void assert_cleared(const marbles_error *error) {
  assert_int_equal(error->status, MARBLES_OK);
  assert_int_equal(error->line, 0);
  assert_int_equal(error->column, 0);
  assert_string_equal(error->message, "");
}

/* Whole words only, or a message about hole 16 would seem to name hole 6. */
static bool has_word(const char *message, const char *word, size_t length) {
  for (const char *at = message; *at != '\0'; at++) {
    if (at > message && isalnum((unsigned char)at[-1])) continue;
    if (strncmp(at, word, length) == 0 && !isalnum((unsigned char)at[length])) return true;
  }
  return false;
}

static bool has_words(const char *message, const char *words) {
  while (*words != '\0') {
    size_t length = strcspn(words, " ");
    if (!has_word(message, words, length)) return false;
    words += length + strspn(words + length, " ");
  }
  return true;
}

static bool is_printable(const char *message) {
  for (const char *c = message; *c != '\0'; c++)
    if (*c < ' ' || *c > '~') return false;
  return *message != '\0';
}

void assert_refusal(const struct refusal *expected, marbles_status status,
                    const marbles_error *error) {
  bool placed = expected->column == 0 || (error->line == 1 && error->column == expected->column);
  if (status == expected->status && error->status == status && placed &&
      is_printable(error->message) && has_words(error->message, expected->mentions))
    return;
  fail_msg("\"%s\" gave %s at %u:%u, \"%s\"; expected %s at column %u, mentioning \"%s\"",
           expected->text, marbles_status_name(status), error->line, error->column, error->message,
           marbles_status_name(expected->status), expected->column, expected->mentions);
}

void assert_position_refused(const char *rules, const struct refusal *expected) {
  marbles_state *state = new_state_in_play(rules);
  marbles_state *before = clone_state(state);
  marbles_error error = stale_error();
  assert_refusal(expected, marbles_state_parse(state, expected->text, &error), &error);
  assert_true(marbles_state_equal(state, before));
  marbles_state_free(before);
  marbles_state_free(state);
}

void assert_move_refused(const char *rules, const char *position, const struct refusal *expected) {
  enum { UNTOUCHED = 12345 };
  marbles_state *state = new_state(rules, position);
  marbles_move move = UNTOUCHED;
  marbles_error error = stale_error();
  assert_refusal(expected, marbles_move_parse(state, expected->text, &move, &error), &error);
  assert_int_equal(marbles_move_parse(state, expected->text, &move, NULL), expected->status);
  assert_int_equal(move, UNTOUCHED);
  marbles_state_free(state);
}
