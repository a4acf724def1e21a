/* Text of up to MARBLES_TEXT_LIMIT bytes is read, and longer text is refused without reading on. */
#include "fixture.h"
#include "positions.h"

#include <string.h>

typedef marbles_status reader(const char *text, marbles_error *error);

static marbles_status read_rules(const char *text, marbles_error *error) {
  marbles_board *board = NULL;
  marbles_status status = marbles_board_new(text, &board, error);
  marbles_board_free(board);
  return status;
}

static marbles_status read_position(const char *text, marbles_error *error) {
  marbles_state *state = new_state(ABALONE, NULL);
  marbles_status status = marbles_state_parse(state, text, error);
  marbles_state_free(state);
  return status;
}

static marbles_status read_move(const char *text, marbles_error *error) {
  marbles_state *state = new_state(ABALONE, NULL);
  marbles_move move = 0;
  marbles_status status = marbles_move_parse(state, text, &move, error);
  marbles_state_free(state);
  return status;
}

/* Stretches valid text to the limit with spaces between its head and its tail, and then beyond. */
static void assert_limit(reader *read, const char *head, const char *tail) {
  char text[MARBLES_TEXT_LIMIT + 1];
  memset(text, ' ', sizeof text);
  for (size_t i = 0; head[i] != '\0'; i++) text[i] = head[i];
  memcpy(text + MARBLES_TEXT_LIMIT - strlen(tail), tail, strlen(tail) + 1);
  assert_int_equal(read(text, NULL), MARBLES_OK);

  /* With no terminator left, AddressSanitizer reports any read past this byte. */
  text[MARBLES_TEXT_LIMIT] = ' ';
  marbles_error error = stale_error();
  assert_refusal(&(struct refusal){head, MARBLES_TEXT_TOO_LONG, 0, ""}, read(text, &error), &error);
}

TEST(rules_have_a_limit) {
  assert_limit(read_rules, ABALONE ":", "players=3");
}

TEST(positions_have_a_limit) {
  assert_limit(read_position, ABALONE_START_ROWS, "b 0,0");
}

TEST(moves_have_a_limit) {
  assert_limit(read_move, "a1", "b2");
}

TEST(the_longest_path_that_fits_is_read) {
  static const char THERE_AND_BACK[] = "4-15-";
  enum { LAP = sizeof THERE_AND_BACK - 1, LAPS = (MARBLES_TEXT_LIMIT - 4) / LAP };
  char text[MARBLES_TEXT_LIMIT + 1];
  char *end = text;
  for (int lap = 0; lap < LAPS; lap++, end += LAP) memcpy(end, THERE_AND_BACK, LAP);
  memcpy(end, "4-17", sizeof "4-17");
  marbles_state *state = new_state(CHECKERS, NULL);
  assert_int_equal(legal_move(state, text), legal_move(state, "4-17"));
  marbles_state_free(state);
}

TEST(a_message_about_a_long_word_still_fits) {
  char text[MARBLES_TEXT_LIMIT + 1] = {0};
  memset(text, 'z', MARBLES_TEXT_LIMIT);
  marbles_error error = stale_error();
  marbles_status status = read_rules(text, &error);
  assert_non_null(memchr(error.message, '\0', sizeof error.message));
  assert_refusal(&(struct refusal){"zzz", MARBLES_INVALID_RULES, 1, ABALONE}, status, &error);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(rules_have_a_limit),
      cmocka_unit_test(positions_have_a_limit),
      cmocka_unit_test(moves_have_a_limit),
      cmocka_unit_test(the_longest_path_that_fits_is_read),
      cmocka_unit_test(a_message_about_a_long_word_still_fits),
  };
  return run_on_each_path(tests, COUNT(tests));
}
