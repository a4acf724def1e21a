/* The text diagram. Its looks may change, so these test only what the header promises. */
#include "samples.h"

#include <ctype.h>
#include <string.h>

enum { DIAGRAM_SIZE = 4096 };

static void draw(const marbles_state *state, char text[DIAGRAM_SIZE]) {
  assert_in_range(marbles_state_diagram(state, text, DIAGRAM_SIZE), 1, DIAGRAM_SIZE - 1);
}

static void check_lines(const struct sample *sample, void *context) {
  (void)context;
  char text[DIAGRAM_SIZE];
  draw(sample->state, text);
  int column = 0;
  for (const char *c = text; *c != '\0'; c++) {
    column = *c == '\n' ? 0 : column + 1;
    assert_at(sample->state, column < 80 && (*c == '\n' || (*c >= ' ' && *c <= '~')));
  }
  assert_at(sample->state, column == 0);
}

TEST(lines_are_short_ascii_and_ended) {
  for_each_sample((struct sampling){17, 100, 0, 0}, check_lines, NULL);
}

static void check_marbles(const struct sample *sample, void *context) {
  (void)context;
  char text[DIAGRAM_SIZE];
  draw(sample->state, text);
  char shown[DIAGRAM_SIZE] = "";
  char *end = shown;
  for (const char *c = text; *c != '\0'; c++)
    if (isupper((unsigned char)*c)) *end++ = (char)tolower((unsigned char)*c);

  char expected[REF_MAX_CELLS + 1] = "";
  end = expected;
  for (int cell = 0; cell < sample->rules.cell_count; cell++) {
    int colour = sample->position.colour_at[cell];
    if (colour != REF_NONE) *end++ = REF_COLOUR_LETTERS[colour];
  }
  assert_string_equal(shown, expected);
}

TEST(every_marble_is_shown_in_order_by_its_capital_letter) {
  for_each_sample((struct sampling){18, 100, 0, 0}, check_marbles, NULL);
}

static void assert_shows(const char *rules, const char *const *labels, size_t count) {
  char text[DIAGRAM_SIZE];
  marbles_state *state = new_state(rules, NULL);
  draw(state, text);
  for (size_t i = 0; i < count; i++)
    if (!strstr(text, labels[i])) fail_msg("%s is missing from\n%s", labels[i], text);
  marbles_state_free(state);
}

TEST(coordinates_are_shown) {
  static const char *const ROWS_AND_DIAGONALS[] = {"a", "e", "i", "1", "5", "9"};
  static const char *const HOLES[] = {"10", "56", "98", "111", "120"};
  assert_shows(ABALONE, ROWS_AND_DIAGONALS, COUNT(ROWS_AND_DIAGONALS));
  assert_shows(CHECKERS, HOLES, COUNT(HOLES));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(lines_are_short_ascii_and_ended),
      cmocka_unit_test(every_marble_is_shown_in_order_by_its_capital_letter),
      cmocka_unit_test(coordinates_are_shown),
  };
  return run_on_each_path(tests, COUNT(tests));
}
