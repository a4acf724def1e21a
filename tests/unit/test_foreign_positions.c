/* Positions as APGN and PlayStrategy write them. */
#include "fixture.h"
#include "positions.h"

#define DAISY_FEN "ss1SS/sssSSS/1ss1SS1/8/9/8/1SS1ss1/SSSsss/SS1ss"
#define DAISY "ww1bb/wwwbbb/1ww1bb1/8/9/8/1bb1ww1/bbbwww/bb1ww"
#define TWO ONLY_ROW_E("b7w")
#define TWO_FEN ONLY_ROW_E("S7s")

TEST(both_forms_give_our_positions) {
  static const char *const PAIRS[][2] = {
      {DAISY " w", DAISY " w 0,0"},
      {TWO "-5b4w b", TWO " b 4,5"}, /* APGN counts the marbles lost, */
      {TWO "-4w5b w", TWO " w 4,5"},
      {TWO "-2w b", TWO " b 2,0"},
      {TWO "-6b0w b", TWO " b 0,6"},
      {DAISY_FEN " 0 0 b 0 1", DAISY " b 0,0"},
      {TWO_FEN " 5 4 w 12 40", TWO " w 5,4"}, /* and a FEN the ejections made. */
      {"  " TWO_FEN "  1  2  b ", TWO " b 1,2"},
  };
  for (size_t i = 0; i < COUNT(PAIRS); i++) {
    marbles_state *state = new_state(ABALONE, PAIRS[i][0]);
    assert_position(state, PAIRS[i][1]);
    marbles_state_free(state);
  }
}

TEST(faults_give_their_column) {
  enum { AFTER_ROWS = sizeof TWO };
  static const struct refusal REFUSALS[] = {
      {TWO "- b", MARBLES_MALFORMED_POSITION, AFTER_ROWS + 1, "lost"},
      {TWO "-5 b", MARBLES_MALFORMED_POSITION, AFTER_ROWS + 2, "b w"},
      {TWO "-1b2b b", MARBLES_MALFORMED_POSITION, AFTER_ROWS + 4, "black twice"},
      {TWO "-1b2w b 2,1", MARBLES_MALFORMED_POSITION, AFTER_ROWS + 8, "unknown"},
      {TWO "-1r b", MARBLES_IMPOSSIBLE_POSITION, AFTER_ROWS + 2, "red"},
      {TWO "-7b b", MARBLES_IMPOSSIBLE_POSITION, 1, "white score"},
      {DAISY "-1b b", MARBLES_IMPOSSIBLE_POSITION, 1, "white scored"},
      {ONLY_ROW_E("S7w") " 0 0 b 0 1", MARBLES_MALFORMED_POSITION, 11, "S s"},
      {ONLY_ROW_E("b7s") " 0 0 b 0 1", MARBLES_MALFORMED_POSITION, 11, "letter"},
      {TWO_FEN " 0 b 0 1", MARBLES_MALFORMED_POSITION, AFTER_ROWS + 3, "score"},
      {TWO_FEN " 0 0", MARBLES_MALFORMED_POSITION, AFTER_ROWS + 4, "player"},
      {TWO_FEN " 0 0 b 0 1 2", MARBLES_MALFORMED_POSITION, AFTER_ROWS + 11, "end FEN"},
      {DAISY_FEN " 1 0 b 0 1", MARBLES_IMPOSSIBLE_POSITION, 1, "black scored"},
  };
  for (size_t i = 0; i < COUNT(REFUSALS); i++) assert_position_refused(ABALONE, &REFUSALS[i]);
}

TEST(they_are_for_two_players_alone) {
  assert_position_refused(
      ABALONE ":players=3",
      &(struct refusal){TWO "-1b b", MARBLES_MALFORMED_POSITION, sizeof TWO, ""});
  assert_position_refused(
      ABALONE ":players=3",
      &(struct refusal){DAISY_FEN " 0 0 b 0 1", MARBLES_MALFORMED_POSITION, 1, ""});
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(both_forms_give_our_positions),
      cmocka_unit_test(faults_give_their_column),
      cmocka_unit_test(they_are_for_two_players_alone),
  };
  return run_on_each_path(tests, COUNT(tests));
}
