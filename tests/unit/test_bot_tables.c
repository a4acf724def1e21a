/* The bot with other homes, with a partner, and alone. */
#include "games.h"

#include <stdio.h>

static marbles_bot *new_bot(const char *options, uint64_t seed) {
  marbles_bot *bot = NULL;
  assert_ok(marbles_bot_new(options, seed, &bot, NULL));
  return bot;
}

static void play_suggestion(marbles_bot *bot, marbles_game *game) {
  marbles_suggestion suggestion;
  assert_ok(marbles_bot_suggest_in_game(bot, game, &suggestion));
  assert_ok(marbles_game_play(game, suggestion.move));
}

/* Returns the plies of a game that was won within the rules' limit, or else 0. */
static size_t plies_to_win(const char *rules, const char *options, uint64_t seed) {
  marbles_game *game = new_game(rules, NULL);
  marbles_bot *bot = new_bot(options, seed);
  while (!marbles_game_is_over(game)) play_suggestion(bot, game);
  size_t plies = marbles_game_reason(game) == MARBLES_REASON_GOAL ? marbles_game_ply(game) : 0;
  marbles_bot_free(bot);
  marbles_game_free(game);
  return plies;
}

TEST(level_2_finishes_its_games_with_teams_and_with_neighbouring_homes) {
  static const char *const RULES[] = {
      CHECKERS ":players=4,teams=on,max-plies=1000",
      CHECKERS ":players=6,teams=on,max-plies=1000",
      CHECKERS ":homes=01,max-plies=1000",
  };
  for (size_t i = 0; i < COUNT(RULES); i++) {
    int finished = 0;
    for (uint64_t seed = 0; seed < 20; seed++)
      finished += plies_to_win(RULES[i], "level=2,memory=1", seed) != 0;
    assert_in_range(finished, 19, 20);
  }
}

TEST(every_level_finishes_a_solitaire_and_level_5_quickly) {
  for (int level = 1; level <= 5; level++) {
    char options[64];
    (void)snprintf(options, sizeof options, "level=%d,nodes=50000", level);
    assert_in_range(plies_to_win(CHECKERS ":players=1,max-plies=200", options, 1), 27,
                    level == 5 ? 30 : 100);
  }
}

/* The cell that stands where another does once the board is turned clockwise. */
static int32_t turned(const marbles_board *board, int32_t cell, int sixths) {
  marbles_coordinates at, other;
  assert_ok(marbles_board_cell_coordinates(board, cell, &at));
  while (sixths--) at = (marbles_coordinates){.q = -at.r, .r = at.q + at.r};
  for (cell = 0;; cell++) {
    assert_ok(marbles_board_cell_coordinates(board, cell, &other));
    if (other.q == at.q && other.r == at.r) return cell;
  }
}

static int32_t best_score(marbles_bot *bot, const marbles_state *state) {
  marbles_game *game = NULL;
  marbles_line line;
  size_t count;
  assert_ok(marbles_game_from_state(state, &game));
  assert_ok(marbles_bot_analyse(bot, game, "depth=1", NULL, 0, &line, 1, &count, NULL, NULL, NULL));
  marbles_game_free(game);
  return line.score;
}

TEST(the_network_scores_a_game_alike_from_any_opposite_homes) {
  marbles_game *game = new_game(CHECKERS, NULL);
  const marbles_state *usual = marbles_game_state(game);
  marbles_bot *bot = new_bot("level=1", 1);
  for (int ply = 0; ply < 60; ply++) {
    int home = ply % 6;
    char rules[64];
    (void)snprintf(rules, sizeof rules, CHECKERS ":homes=%d%d", home, (home + 3) % 6);
    marbles_state *state = new_state(rules, NULL);
    int32_t cells[REF_MAX_CELLS], moved[REF_MAX_CELLS];
    marbles_state_cells(usual, cells, COUNT(cells));
    for (int32_t cell = 0; cell < REF_MAX_CELLS; cell++)
      moved[turned(marbles_state_board(usual), cell, home)] = cells[cell];
    assert_ok(
        marbles_state_set(state, moved, COUNT(moved), marbles_state_turn(usual), NULL, 0, NULL));
    assert_int_equal(best_score(bot, state), best_score(bot, usual));
    marbles_state_free(state);
    play_suggestion(bot, game);
  }
  marbles_bot_free(bot);
  marbles_game_free(game);
}

/* The most progress that one move of black's could make, right after the bot has moved for red. */
static float best_for_black_after_red(const char *rules) {
  marbles_game *game = new_game(rules, "1/2/3/b1b1/6b3w2/4wbbw1ww1/3wgwb4/3w2bb2/g1gbr1w2/"
                                       "grgrrrgb2/4rgr4/2ggr1w5/7g5/3r/1r1/2/1 r");
  marbles_bot *bot = new_bot("level=3", 1);
  play_suggestion(bot, game);
  marbles_state *state = clone_state(marbles_game_state(game)), *child = clone_state(state);
  assert_ok(marbles_state_null_move(state));
  marbles_move moves[REF_MAX_MOVES];
  float before, after, best = 0;
  marbles_state_progress(state, &before, 1);
  for (size_t i = marbles_state_moves(state, moves, COUNT(moves)); i--;) {
    marbles_state_child_unchecked(child, state, moves[i]);
    marbles_state_progress(child, &after, 1);
    if (after - before > best) best = after - before;
  }
  marbles_state_free(child);
  marbles_state_free(state);
  marbles_bot_free(bot);
  marbles_game_free(game);
  return best;
}

TEST(it_builds_a_ladder_for_its_partner_and_not_for_a_rival) {
  enum { STEPS_ALONE = 120, STEPS_TOGETHER = 240 };
  assert_true(best_for_black_after_red(CHECKERS ":players=4,teams=on") * STEPS_TOGETHER > 9);
  assert_true(best_for_black_after_red(CHECKERS ":players=4") * STEPS_ALONE < 7);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(level_2_finishes_its_games_with_teams_and_with_neighbouring_homes),
      cmocka_unit_test(every_level_finishes_a_solitaire_and_level_5_quickly),
      cmocka_unit_test(the_network_scores_a_game_alike_from_any_opposite_homes),
      cmocka_unit_test(it_builds_a_ladder_for_its_partner_and_not_for_a_rival),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
