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

static uint32_t side_to_move(const marbles_state *state) {
  const marbles_board *board = marbles_state_board(state);
  int32_t team = marbles_board_player_team(board, marbles_state_turn(state));
  uint32_t side = 0;
  for (int32_t player = 0; player < players_in(state); player++)
    side |= (uint32_t)(marbles_board_player_team(board, player) == team) << player;
  return side;
}

static void check_claim(marbles_game *game, marbles_suggestion claim, struct claims *claims) {
  int plies = WIN_NOW - abs(claim.score);
  if (plies > LONGEST_CHECKED_CLAIM) return;
  const marbles_state *state = marbles_game_state(game);
  uint32_t side = side_to_move(state);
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

static size_t analyse(const marbles_game *game, const char *limits, marbles_line *lines,
                      size_t capacity) {
  marbles_bot *bot = new_bot(5, 1, "fresh");
  size_t count;
  assert_ok(
      marbles_bot_analyse(bot, game, limits, NULL, 0, lines, capacity, &count, NULL, NULL, NULL));
  marbles_bot_free(bot);
  return count;
}

/* A move's decisive score by exhaustive search, or 0 if it forces no end within the depth. */
static int32_t true_score(marbles_game *game, marbles_move move, int depth) {
  uint32_t side = side_to_move(marbles_game_state(game));
  int32_t score = 0;
  assert_ok(marbles_game_play(game, move));
  for (int plies = 1; plies <= depth && !score; plies++)
    score = can_force_win(game, side, plies - 1)    ? WIN_NOW - plies
            : can_force_win(game, ~side, plies - 1) ? plies - WIN_NOW
                                                    : 0;
  assert_ok(marbles_game_undo(game));
  return score;
}

/* Along a proven line, each move brings the end just one ply nearer. */
static void check_best_play(const marbles_game *game, const marbles_line *line) {
  uint32_t side = side_to_move(marbles_game_state(game)), winners = line->score > 0 ? side : ~side;
  int plies = WIN_NOW - abs(line->score);
  assert_int_equal(line->length, plies);
  marbles_game *copy = clone_game(game);
  for (uint32_t i = 0; i < line->length; i++) {
    assert_ok(marbles_game_play(copy, line->moves[i]));
    assert_true(can_force_win(copy, winners, --plies));
    assert_true(!plies || !can_force_win(copy, winners, plies - 1));
  }
  marbles_game_free(copy);
}

/* Returns how many moves force an end, but not at once. */
static int compare_with_exhaustive_search(marbles_game *game, int depth) {
  static marbles_line lines[REF_MAX_MOVES];
  char limits[32];
  snprintf(limits, sizeof limits, "exact=on,depth=%d", depth);
  marbles_line best[2];
  size_t count = analyse(game, limits, lines, COUNT(lines));
  size_t best_count = analyse(game, limits, best, COUNT(best));
  int forcing = 0;
  for (size_t i = 0; i < count; i++) {
    int32_t score = true_score(game, lines[i].moves[0], depth);
    bool is_within_depth = abs(lines[i].score) >= WIN_NOW - depth;
    assert_at(marbles_game_state(game), score == (is_within_depth ? lines[i].score : 0));
    if (!score) continue;
    assert_at(marbles_game_state(game), i >= best_count || best[i].score == score);
    if (i < best_count) check_best_play(game, &best[i]);
    forcing += abs(score) < WIN_NOW - 1;
  }
  return forcing;
}

/* A weak bot's game against itself, to its end or to a limit of plies. */
static marbles_game *weak_game(const char *rules, const char *options, uint64_t seed, int plies) {
  marbles_bot *bot = NULL;
  assert_ok(marbles_bot_new(options, seed, &bot, NULL));
  marbles_game *game = new_game(rules, NULL);
  for (marbles_suggestion next; plies-- && !marbles_bot_suggest_in_game(bot, game, &next);)
    assert_ok(marbles_game_play(game, next.move));
  marbles_bot_free(bot);
  return game;
}

/* It goes back from the ends of weak games. */
TEST(an_exact_analysis_agrees_with_exhaustive_search) {
  static const struct {
    const char *rules;
    int depth;
  } CASES[] = {
      {ABALONE ":layout=belgian-daisy,ejections=2", 3},
      {ABALONE ":layout=alien,ejections=1,stuck=lose", 3},
      {ABALONE ":layout=belgian-daisy,tiebreak=score,max-plies=24", 3},
      {ABALONE ":players=3,ejections=1", 3},
      {ABALONE ":players=4,ejections=1", 3},
      {ABALONE ":board=91,ejections=1", 2},
      {CHECKERS ":board=25", 5},
      {CHECKERS ":board=25,finish=full,swap=always,lock=off", 5},
      {CHECKERS ":board=25,repetition=2,swap=off", 6},
      {CHECKERS ":board=25,tiebreak=distance,max-plies=9", 4},
      {CHECKERS ":board=37,players=3", 4},
      {CHECKERS ":board=37,players=1", 3},
  };
  for (size_t i = 0; i < COUNT(CASES); i++) {
    int forcing = 0;
    for (uint64_t seed = 0; seed < 2 || (!forcing && seed < 20); seed++) {
      marbles_game *game = weak_game(CASES[i].rules, "strength=6", seed, 300);
      for (int back = 0; back <= CASES[i].depth && !marbles_game_undo(game); back++) {
        marbles_game *copy = clone_game(game);
        forcing += compare_with_exhaustive_search(copy, CASES[i].depth);
        marbles_game_free(copy);
      }
      marbles_game_free(game);
    }
    assert_int_not_equal(forcing, 0);
  }
}

/* Black walls white's one marble in, which no count of ejections would foresee. */
TEST(an_exact_analysis_sees_a_win_by_leaving_no_move) {
  marbles_game *game = new_game(ABALONE ":stuck=lose,handicap=on", "w1b2/6/bbb4/8/9/8/7/6/5 b 0,0");
  assert_int_not_equal(compare_with_exhaustive_search(game, 3), 0);
  marbles_game_free(game);
}

/* The main search would prune these quiet first moves. */
TEST(it_sees_short_wins_on_a_small_budget) {
  marbles_game *game = new_game(ABALONE, "5/3wb1/3ww2/2b1www1/3wwbww1/1b1www2/4b2/3bb1/2b1b w 1,5");
  assert_int_equal(suggest(5, 2000, game).score, WIN_NOW - 3);
  marbles_game_free(game);

  game = new_game(ABALONE, "1b1bb/bbbb2/3b3/3ww3/4www2/4wb2/3wbb1/2bbw1/1b2w b 5,0");
  marbles_line lines[2];
  analyse(game, "nodes=5000", lines, COUNT(lines));
  marbles_move second_win = legal_move(marbles_game_state(game), "b3b4a3");
  assert_true(lines[0].moves[0] == second_win || lines[1].moves[0] == second_win);
  assert_int_equal(lines[1].score, WIN_NOW - 3);
  marbles_game_free(game);
}

TEST(it_overlooks_no_win_in_five_at_the_ends_of_games) {
  int wins_in_five = 0;
  for (uint64_t seed = 0; seed < 24; seed++) {
    marbles_game *game = weak_game(ABALONE ":layout=belgian-daisy", "strength=8", seed, 400);
    for (int back = 0; back < 20 && !marbles_game_undo(game); back++) {
      marbles_line truth;
      analyse(game, "exact=on,depth=5", &truth, 1);
      if (truth.score < WIN_NOW - 5) continue;
      assert_at(marbles_game_state(game), suggest(5, 100000, game).score == truth.score);
      wins_in_five += truth.score == WIN_NOW - 5;
    }
    marbles_game_free(game);
  }
  assert_in_range(wins_in_five, 10, INT32_MAX);
}

/* The five others have five moves in a round, but each has only one and needs more. A search for
 * their win would take half the nodes, and three plies off the depth. */
TEST(it_seeks_no_proof_where_no_side_has_the_moves) {
  marbles_game *game =
      new_game(CHECKERS ":players=6", "g/1g/1gg/1g1g/r9y1y/rrr1byybr3/rr1ppbgwy1y/5wg1p1/3y1ry2/"
                                      "w2grbpy1p/w4y1g2p/wwwwr2p3p/ww9pp/1b2/b1b/bb/b b");
  assert_in_range(suggest(5, 3000, game).depth, 13, INT32_MAX);
  marbles_game_free(game);
}

/* Black's 14-6 fills green's goal, three plies before green could finish by a move of its own. */
TEST(a_proven_line_stops_where_the_game_ends) {
  marbles_game *game =
      new_game(CHECKERS ":players=6", "g/gg/ggg/1ggg/rr1rbr3yyyy/1rrrg2y3y/r1r2p5/r3w1y1y1/"
                                      "2p1yw1p1/1wwy1pp3/10p/w1w8p/wwwwb5ppp/1bb1/bbb/bb/b y");
  marbles_bot *bot = new_bot(5, 100000, "fresh");
  marbles_suggestion suggestion = {0};
  assert_ok(marbles_bot_suggest_in_game(bot, game, &suggestion));
  assert_true(suggestion.score <= -MARBLES_DECISIVE_SCORE);
  marbles_move line[MARBLES_LINE_LIMIT];
  size_t length = marbles_bot_line(bot, line, COUNT(line));
  for (size_t i = 0; i < length; i++) assert_ok(marbles_game_play(game, line[i]));
  assert_true(marbles_game_is_over(game));
  marbles_bot_free(bot);
  marbles_game_free(game);
}

/* White finishes first whatever black does. After 24-30, red finishes next. */
TEST(it_plays_for_the_best_place_that_is_left) {
  for (int level = 4; level <= 5; level++) {
    marbles_game *game =
        new_game(CHECKERS ":board=37,players=3,until=last", "1/2/w4rr/w1w3/4r/3b2/7/bb/1 b");
    marbles_suggestion suggestion = suggest(level, 20000, game);
    assert_int_equal(suggestion.move, legal_move(marbles_game_state(game), "24-31"));
    assert_in_range(suggestion.score, MARBLES_DECISIVE_SCORE / 5, MARBLES_DECISIVE_SCORE / 4);
    marbles_game_free(game);
  }
}

/* Level 5 has black, and a level has white. Returns the winners. */
static uint32_t winners_against(int level, const char *rules, const char *position, uint64_t seed) {
  marbles_bot *bots[] = {new_bot(5, 5000, "fresh"), new_bot(level, 5000, "fresh")};
  marbles_game *game = new_game(rules, position);
  for (int player = BLACK; player <= WHITE; player++) marbles_bot_reseed(bots[player], seed);
  for (marbles_suggestion next; !marbles_game_is_over(game);) {
    assert_ok(marbles_bot_suggest_in_game(bots[marbles_state_turn(marbles_game_state(game))], game,
                                          &next));
    assert_ok(marbles_game_play(game, next.move));
  }
  uint32_t winners = marbles_game_winners(game);
  marbles_game_free(game);
  for (int player = BLACK; player <= WHITE; player++) marbles_bot_free(bots[player]);
  return winners;
}

TEST(it_hunts_down_the_last_marbles) {
  assert_int_equal(winners_against(3, ABALONE ":handicap=on,max-plies=400",
                                   "5/6/2www2/2www3/9/8/2bbb2/bbbbbb/bbbbb b 0,0", 1),
                   1U << BLACK);
}

TEST(it_plays_for_a_tiebreak_that_is_near) {
  int lead = 0;
  for (uint64_t seed = 0; seed < 8; seed++) {
    uint32_t winners =
        winners_against(4, ABALONE ":layout=belgian-daisy,tiebreak=score,max-plies=20", NULL, seed);
    lead += (winners == 1U << BLACK) - (winners == 1U << WHITE);
  }
  assert_true(lead > 0);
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
      cmocka_unit_test(an_exact_analysis_agrees_with_exhaustive_search),
      cmocka_unit_test(an_exact_analysis_sees_a_win_by_leaving_no_move),
      cmocka_unit_test(it_sees_short_wins_on_a_small_budget),
      cmocka_unit_test(it_overlooks_no_win_in_five_at_the_ends_of_games),
      cmocka_unit_test(it_seeks_no_proof_where_no_side_has_the_moves),
      cmocka_unit_test(a_proven_line_stops_where_the_game_ends),
      cmocka_unit_test(it_plays_for_the_best_place_that_is_left),
      cmocka_unit_test(it_hunts_down_the_last_marbles),
      cmocka_unit_test(it_plays_for_a_tiebreak_that_is_near),
      cmocka_unit_test(it_looks_at_every_defence_before_it_claims_a_win),
      cmocka_unit_test(it_takes_a_draw_by_repetition_before_a_loss),
      cmocka_unit_test(a_leader_sees_a_draw_that_the_opponent_could_force),
      cmocka_unit_test(it_scores_the_move_limit_as_a_draw_or_by_the_tiebreak),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
