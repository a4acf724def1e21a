/* Every form of move text, and text that has none of them. */
#include "positions.h"
#include "samples.h"

/* Each text should read as the move that is written like the first. */
static void assert_synonyms(const char *rules, const char *position, const char *const *texts) {
  marbles_state *state = new_state(rules, position);
  for (const char *const *text = texts; *text; text++) {
    char written[REF_MOVE_TEXT_SIZE];
    marbles_move_format(state, legal_move(state, *text), written, sizeof written);
    assert_string_equal(written, texts[0]);
  }
  marbles_state_free(state);
}

#define SYNONYMS(...) ((const char *const[]){__VA_ARGS__, NULL})

TEST(abalone_takes_either_case_and_every_separator) {
  assert_synonyms(ABALONE, NULL,
                  SYNONYMS("a1b2", "A1B2", "a1B2", "a1-b2", "a1xb2", "A1XB2", "a1 b2", "a1  b2"));
  assert_synonyms(ABALONE, NULL, SYNONYMS("c3c5d3", "C3C5D3", "c3-c5-d3", "c3-c5 d3", "c3c5xd3"));
}

TEST(a_side_step_may_begin_at_either_end_or_take_two_cells) {
  assert_synonyms(ABALONE, NULL, SYNONYMS("c3c4d4", "c4c3d5", "c3d5"));
  assert_synonyms(ABALONE, NULL, SYNONYMS("c3c4d3", "c4c3d4", "c4d3"));
  assert_synonyms(ABALONE, NULL, SYNONYMS("c3c5d4", "c5c3d6", "c3d6"));
  assert_synonyms(ABALONE, NULL, SYNONYMS("b5c5c6", "c5b5d6", "b5d6"));
}

TEST(an_in_line_move_may_name_where_the_column_or_the_pushed_run_arrives) {
  assert_synonyms(ABALONE, NULL, SYNONYMS("a1b2", "a1d4"));
  assert_synonyms(ABALONE, ONLY_ROW_E("bbbww4") " b 0,0", SYNONYMS("e1e2", "e1e4", "e1e6"));
  assert_synonyms(ABALONE, ONLY_ROW_E("4bbbww") " b 0,0", SYNONYMS("e5e6", "e5e8", "e5e9"));
}

TEST(chinese_checkers_takes_paths_and_every_separator) {
  assert_synonyms(CHECKERS, NULL, SYNONYMS("6-15", "6:15", "6->15", "6=>15", "6 15", "6 -> 15"));
  assert_synonyms(CHECKERS, LADDER,
                  SYNONYMS("4-40", "4-15-40", "4:15:40", "4->15->40", "4=>15=>40", "4 15 40"));
  assert_synonyms(CHECKERS, DETOUR, SYNONYMS("111-113", "111-91-113"));
}

TEST(a_path_may_come_back_through_its_own_start) {
  assert_synonyms(CHECKERS, NULL, SYNONYMS("4-17", "4-15-4-17"));
}

TEST(a_pass_is_read_in_either_case) {
  assert_synonyms(PASSING_RULES, PASSING, SYNONYMS("pass", "PASS"));
  assert_synonyms(ABALONE, ONLY_ROW_E("8w") " b 0,0", SYNONYMS("pass", "Pass"));
}

static void check_round_trips(const struct sample *sample, void *context) {
  (void)context;
  for (int i = 0; i < sample->move_count; i++) {
    char text[REF_MOVE_TEXT_SIZE];
    marbles_move_format(sample->state, sample->numbers[i], text, sizeof text);
    assert_at(sample->state, legal_move(sample->state, text) == sample->numbers[i]);
  }
}

TEST(move_text_round_trips) {
  for_each_sample((struct sampling){13, 200, 10, 4}, check_round_trips, NULL);
}

TEST(malformed_text_gives_its_column) {
  static const struct {
    const char *rules, *text;
    uint32_t column;
  } TEXTS[] = {
      {ABALONE, "", 1},           {ABALONE, "a1", 3},       {ABALONE, "a1-", 4},
      {ABALONE, "a1?b2", 3},      {ABALONE, "a1b2!", 5},    {ABALONE, "6-15", 1},
      {ABALONE, "a1\xc3\xa9", 3}, {ABALONE, "a1\033b2", 3}, {CHECKERS, "", 1},
      {CHECKERS, "6", 2},         {CHECKERS, "6-", 3},      {CHECKERS, "-6-15", 1},
      {CHECKERS, "6--15", 3},     {CHECKERS, "6,15", 2},    {CHECKERS, "6-15.", 5},
      {CHECKERS, "a1b2", 1},
  };
  for (size_t i = 0; i < COUNT(TEXTS); i++) {
    struct refusal refusal = {TEXTS[i].text, MARBLES_MALFORMED_MOVE, TEXTS[i].column, ""};
    assert_move_refused(TEXTS[i].rules, NULL, &refusal);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(abalone_takes_either_case_and_every_separator),
      cmocka_unit_test(a_side_step_may_begin_at_either_end_or_take_two_cells),
      cmocka_unit_test(an_in_line_move_may_name_where_the_column_or_the_pushed_run_arrives),
      cmocka_unit_test(chinese_checkers_takes_paths_and_every_separator),
      cmocka_unit_test(a_path_may_come_back_through_its_own_start),
      cmocka_unit_test(a_pass_is_read_in_either_case),
      cmocka_unit_test(move_text_round_trips),
      cmocka_unit_test(malformed_text_gives_its_column),
  };
  return run_on_each_path(tests, COUNT(tests));
}
