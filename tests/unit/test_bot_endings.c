/* What the bot says of a game's end is true, and it knows the ends that need a history. */
#include "games.h"
#include "samples.h"

#include <stdio.h>
#include <stdlib.h>

enum { WIN_NOW = MARBLES_DECISIVE_SCORE + 100 };

static marbles_bot *new_bot(int level, int nodes, const char *table) {
  char options[64];
  snprintf(options, sizeof options, "level=%d,nodes=%d,memory=1,table=%s", level, nodes, table);
  marbles_bot *bot = NULL;
  assert_ok(marbles_bot_new(options, 1, &bot, NULL));
  return bot;
}

static marbles_suggestion suggest(int level, int nodes, const marbles_game *game) {
  marbles_bot *bot = new_bot(level, nodes, "fresh");
  marbles_suggestion suggestion = {0};
  assert_ok(marbles_bot_suggest_in_game(bot, game, &suggestion));
  marbles_bot_free(bot);
  return suggestion;
}

/* An exhaustive search, through the game's own calls: whether the players in `winners` can make one
 * of themselves win within so many plies, whatever the rest do. */
static bool can_force_win(marbles_game *game, uint32_t winners, int plies) {
  if (marbles_game_winners(game) || marbles_game_is_over(game) || !plies)
    return marbles_game_winners(game) & winners;
  const marbles_state *state = marbles_game_state(game);
  bool is_theirs = winners >> marbles_state_turn(state) & 1, wins = !is_theirs;
  marbles_move moves[REF_MAX_MOVES];
  size_t count = marbles_state_moves(state, moves, COUNT(moves));
  /* Looking for quick wins first changes no answer, and saves most of the time. */
  for (int rest = is_theirs ? 0 : plies - 1; rest < plies; rest++) {
    for (size_t i = 0; i < count && wins != is_theirs; i++) {
      assert_ok(marbles_game_play(game, moves[i]));
      wins = can_force_win(game, winners, rest);
      assert_ok(marbles_game_undo(game));
    }
  }
  return wins;
}

enum { LONGEST_CHECKED_CLAIM = 4 };

struct claims {
  int wins[LONGEST_CHECKED_CLAIM + 1], losses[LONGEST_CHECKED_CLAIM + 1]; /* by their plies */
};

static void check_claim(marbles_game *game, marbles_suggestion claim, struct claims *claims) {
  int plies = WIN_NOW - abs(claim.score);
  if (plies > LONGEST_CHECKED_CLAIM) return;
  const marbles_state *state = marbles_game_state(game);
  const marbles_board *board = marbles_state_board(state);
  int32_t team = marbles_board_player_team(board, marbles_state_turn(state));
  uint32_t side = 0;
  for (int32_t player = 0; player < players_in(state); player++)
    side |= (uint32_t)(marbles_board_player_team(board, player) == team) << player;
  if (claim.score < 0) {
    assert_at(state, can_force_win(game, ~side, plies));
    claims->losses[plies]++;
    return;
  }
  assert_ok(marbles_game_play(game, claim.move));
  assert_at(state, can_force_win(game, side, plies - 1));
  assert_ok(marbles_game_undo(game));
  claims->wins[plies]++;
}

/* Budgets vary, so that searches also stop in the middle of a depth. */
static void check_claims_in_games(const char *rules, int games, struct claims *claims) {
  uint64_t seed = 7;
  for (int i = 0; i < games; i++) {
    marbles_game *game = new_game(rules, NULL);
    marbles_bot *bot =
        new_bot(3 + i % 3, 150 + random_below(&seed, 1500), i % 2 ? "keep" : "fresh");
    for (int ply = 0; ply < 60 && !marbles_game_is_over(game); ply++) {
      marbles_suggestion claim;
      assert_ok(marbles_bot_suggest_in_game(bot, game, &claim));
      check_claim(game, claim, claims);
      if (!random_below(&seed, 4)) claim.move = random_move(&seed, marbles_game_state(game));
      assert_ok(marbles_game_play(game, claim.move));
    }
    marbles_bot_free(bot);
    marbles_game_free(game);
  }
}

TEST(a_decisive_score_is_a_proof) {
  static const char *const RULES[] = {
      ABALONE ":layout=belgian-daisy,ejections=1",
      ABALONE ":layout=alien,ejections=2,repetition=2",
      ABALONE ":layout=belgian-daisy,tiebreak=score,max-plies=14",
      ABALONE ":players=4,ejections=1",
      CHECKERS ":board=25,swap=always,repetition=2",
      CHECKERS ":board=25,max-plies=17",
      CHECKERS ":board=37,players=3",
  };
  struct claims claims = {{0}, {0}};
  for (size_t i = 0; i < COUNT(RULES); i++) check_claims_in_games(RULES[i], 9, &claims);
  assert_in_range(claims.wins[3], 10, INT32_MAX);
  assert_in_range(claims.losses[2], 10, INT32_MAX);
  assert_in_range(claims.losses[4], 5, INT32_MAX);
}

/* Only h4h5i5 defends against e4f4, and the move ordering thinks little of it. */
TEST(it_looks_at_every_defence_before_it_claims_a_win) {
  marbles_game *game = new_game(ABALONE, "5/1www2/1wbw3/2bbb3/2wbbb3/3bbw2/2wbw2/6/5 b 5,4");
  assert_false(can_force_win(game, 1U << BLACK, 3));
  for (int level = 3; level <= 5; level++)
    assert_true(suggest(level, 20000, game).score < WIN_NOW - 3);
  marbles_game_free(game);
}

TEST(it_takes_a_draw_by_repetition_before_a_loss) {
  for (int level = 2; level <= 5; level++) {
    marbles_game *game =
        new_game(ABALONE ":repetition=3", "2ww1/1wwbb1/1w1bbw1/3bbwb1/3w5/3b1w2/2b4/6/5 b 5,5");
    play(game, "f8e8 e4d3 e8f8 d3e4 f8e8 e4d3 e8f8");
    marbles_suggestion suggestion = suggest(level, 20000, game);
    assert_int_equal(suggestion.score, 0);
    assert_ok(marbles_game_play(game, suggestion.move));
    assert_outcome(game, MARBLES_REASON_REPETITION, "00");
    marbles_game_free(game);
  }
}

/* Black leads 5-0. */
static const char FAR_AHEAD[] = "5/6/2ww3/2wwww2/3www3/1bbbbbb1/1bbbbb1/1bbb2/5 b 5,0";

static int32_t score_of(const marbles_game *game, const char *move_text) {
  marbles_bot *bot = new_bot(5, 1, "fresh");
  marbles_move move = legal_move(marbles_game_state(game), move_text);
  marbles_line line;
  size_t count;
  assert_ok(
      marbles_bot_analyse(bot, game, "depth=3", &move, 1, &line, 1, &count, NULL, NULL, NULL));
  marbles_bot_free(bot);
  return line.score;
}

/* After a1b2 the position is new, but white can then bring back the start for the third time. */
TEST(a_leader_sees_a_draw_that_the_opponent_could_force) {
  marbles_game *game = new_game(ABALONE ":repetition=3", FAR_AHEAD);
  play(game, "b2a1 g5h6 a1b2 h6g5 b2a2 g5h6 a2a1 h6h5");
  assert_int_equal(score_of(game, "a1b2"), 0);
  assert_true(score_of(game, "a1b1") > 2000);
  for (int level = 2; level <= 5; level++)
    assert_int_not_equal(suggest(level, 5000, game).move,
                         legal_move(marbles_game_state(game), "a1b2"));

  /* The positions that lie beyond the cursor have not happened. */
  for (int ply = 0; ply < 6; ply++) assert_ok(marbles_game_undo(game));
  assert_true(score_of(game, "a1b2") > 2000);
  marbles_game_free(game);
}

TEST(it_scores_the_move_limit_as_a_draw_or_by_the_tiebreak) {
  for (int level = 2; level <= 5; level++) {
    marbles_game *drawn = new_game(ABALONE ":max-plies=2", FAR_AHEAD),
                 *won = new_game(ABALONE ":max-plies=2,tiebreak=score", FAR_AHEAD);
    assert_int_equal(suggest(level, 20000, drawn).score, 0);
    assert_int_equal(suggest(level, 20000, won).score, WIN_NOW - 2);
    marbles_game_free(won);
    marbles_game_free(drawn);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_decisive_score_is_a_proof),
      cmocka_unit_test(it_looks_at_every_defence_before_it_claims_a_win),
      cmocka_unit_test(it_takes_a_draw_by_repetition_before_a_loss),
      cmocka_unit_test(a_leader_sees_a_draw_that_the_opponent_could_force),
      cmocka_unit_test(it_scores_the_move_limit_as_a_draw_or_by_the_tiebreak),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
