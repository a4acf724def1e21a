/* The bot's strengths, from a beginner's to level 5's. The games are seeded, and have no clock. */
#include "games.h"
#include "samples.h"

#include <stdio.h>
#include <stdlib.h>

enum { STRENGTHS = 20, LOWER_STRENGTHS = 7 };

static marbles_bot *new_bot(int strength, const char *more, uint64_t seed) {
  char options[64];
  snprintf(options, sizeof options, "strength=%d,memory=1%s", strength, more);
  marbles_bot *bot = NULL;
  assert_ok(marbles_bot_new(options, seed, &bot, NULL));
  return bot;
}

static marbles_suggestion suggest(marbles_bot *bot, const marbles_game *game) {
  marbles_suggestion suggestion = {0};
  assert_ok(marbles_bot_suggest_in_game(bot, game, &suggestion));
  return suggestion;
}

/* The rows that a move of Chinese Checkers gains, where the homes are at the top and the bottom. */
static int rows_gained(const marbles_state *state, marbles_move move) {
  const marbles_board *board = marbles_state_board(state);
  marbles_motion motion;
  marbles_move_motions(state, move, &motion, 1);
  marbles_coordinates from, to;
  assert_ok(marbles_board_cell_coordinates(board, motion.from, &from));
  assert_ok(marbles_board_cell_coordinates(board, motion.to, &to));
  return marbles_state_turn(state) == BLACK ? to.r - from.r : from.r - to.r;
}

/* It ejects or pushes whenever it can. */
static marbles_move simple_abalone_move(const marbles_state *state, uint64_t *seed) {
  marbles_move moves[REF_MAX_MOVES];
  size_t count = marbles_state_moves_of_kinds(state, MARBLES_KIND_EJECTION, moves, COUNT(moves));
  if (!count) count = marbles_state_moves_of_kinds(state, MARBLES_KIND_PUSH, moves, COUNT(moves));
  if (!count) count = marbles_state_moves(state, moves, COUNT(moves));
  return moves[random_below(seed, (int)count)];
}

/* It moves forward at random, and takes the longest move half the time. */
static marbles_move simple_checkers_move(const marbles_state *state, uint64_t *seed) {
  marbles_move moves[REF_MAX_MOVES];
  size_t count = marbles_state_moves(state, moves, COUNT(moves)), kept = 0;
  int most = 0;
  for (size_t i = 0; i < count; i++)
    if (rows_gained(state, moves[i]) > most) most = rows_gained(state, moves[i]);
  int least = !most || random_below(seed, 2) ? most : 1;
  for (size_t i = 0; i < count; i++)
    if (rows_gained(state, moves[i]) >= least) moves[kept++] = moves[i];
  return moves[random_below(seed, (int)(kept ? kept : count))];
}

typedef marbles_move (*simple_player)(const marbles_state *state, uint64_t *seed);

/* The share of games, in percent, that a rival of a strength wins: a simple player if there is one,
 * and otherwise the next strength up. */
static int rivals_wins(const char *rules, int strength, simple_player simple, int games) {
  marbles_bot *bot = new_bot(strength, "", 0), *rival = new_bot(strength + 1, "", 0);
  int wins = 0;
  for (int number = 0; number < games; number++) {
    uint64_t seed = (uint64_t)number;
    int32_t rivals_seat = number % 2;
    marbles_bot_reseed(bot, random_bits(&seed));
    marbles_bot_reseed(rival, random_bits(&seed));
    marbles_game *game = new_game(rules, NULL);
    const marbles_state *state = marbles_game_state(game);
    while (!marbles_game_is_over(game)) {
      bool is_rivals = marbles_state_turn(state) == rivals_seat;
      assert_ok(marbles_game_play(game, is_rivals && simple
                                            ? simple(state, &seed)
                                            : suggest(is_rivals ? rival : bot, game).move));
    }
    wins += marbles_game_place(game, rivals_seat) == 1;
    marbles_game_free(game);
  }
  marbles_bot_free(rival);
  marbles_bot_free(bot);
  return 100 * wins / games;
}

#define LONG_ABALONE ABALONE ":max-plies=1000"
#define LONG_CHECKERS CHECKERS ":max-plies=1000"

TEST(the_lowest_loses_most_games_to_a_simple_player) {
  assert_in_range(rivals_wins(LONG_ABALONE, 1, simple_abalone_move, 100), 51, 100);
  assert_in_range(rivals_wins(LONG_CHECKERS, 1, simple_checkers_move, 100), 51, 100);
}

TEST(each_lower_strength_loses_most_games_to_the_next) {
  for (int strength = 1; strength < LOWER_STRENGTHS; strength++) {
    assert_in_range(rivals_wins(LONG_ABALONE, strength, NULL, 40), 51, 100);
    assert_in_range(rivals_wins(LONG_CHECKERS, strength, NULL, 40), 51, 100);
  }
}

TEST(weak_players_finish_their_games) {
  static const char *const RULES[] = {
      LONG_ABALONE,
      ABALONE ":board=91,max-plies=3000",
      ABALONE ":players=3,max-plies=3000",
      CHECKERS ":max-plies=400",
      CHECKERS ":marbles=15,hops=long,max-plies=800",
      CHECKERS ":players=1,max-plies=300",
      CHECKERS ":players=6,until=last,max-plies=1500",
      CHECKERS ":players=4,teams=on,max-plies=1000",
  };
  for (size_t i = 0; i < COUNT(RULES); i++) {
    for (int strength = 1; strength <= 7; strength += 3) {
      marbles_bot *bot = new_bot(strength, "", i);
      marbles_game *game = new_game(RULES[i], NULL);
      while (!marbles_game_is_over(game))
        assert_ok(marbles_game_play(game, suggest(bot, game).move));
      assert_at(marbles_game_state(game), marbles_game_winners(game));
      marbles_game_free(game);
      marbles_bot_free(bot);
    }
  }
}

TEST(the_lowest_heads_for_the_goal) {
  marbles_bot *bot = new_bot(1, "", 1);
  marbles_game *game = new_game(CHECKERS, NULL);
  int forward = 0;
  for (int ply = 0; ply < 100; ply++) {
    marbles_move move = suggest(bot, game).move;
    forward += rows_gained(marbles_game_state(game), move) > 0;
    assert_ok(marbles_game_play(game, move));
  }
  assert_in_range(forward, 85, 100);
  marbles_game_free(game);
  marbles_bot_free(bot);
}

TEST(every_strength_takes_a_win_in_one) {
  for (int strength = 1; strength <= STRENGTHS; strength++) {
    marbles_bot *bot = new_bot(strength, "", 1);
    marbles_game *game =
        new_game(CHECKERS, "1/2/3/4/4wwwww4/3www6/2ww7/10/9/10/11/12/4b8/1bbb/bbb/bb/b b");
    assert_ok(marbles_game_play(game, suggest(bot, game).move));
    assert_outcome(game, MARBLES_REASON_GOAL, "10");
    marbles_game_free(game);
    marbles_bot_free(bot);
  }
}

static marbles_line play_within(marbles_bot *bot, const marbles_game *game, const char *limits) {
  marbles_line line;
  size_t count;
  assert_ok(marbles_bot_analyse(bot, game, limits, NULL, 0, &line, 1, &count, NULL, NULL, NULL));
  return line;
}

TEST(no_limit_or_option_lifts_a_strength) {
  marbles_game *game = new_game(ABALONE, NULL);
  for (int strength = 1; strength <= 16; strength += 3) {
    marbles_bot *bot = new_bot(strength, "", 1),
                *lavish = new_bot(strength, ",nodes=9000000,milliseconds=900000", 1);
    uint32_t nodes = suggest(bot, game).nodes;
    assert_int_equal(suggest(lavish, game).nodes, nodes);
    assert_int_equal(play_within(bot, game, "play=on,clock=9000000,depth=40").nodes, nodes);
    marbles_bot_free(lavish);
    marbles_bot_free(bot);
  }
  marbles_game_free(game);
}

TEST(the_highest_is_level_5) {
  marbles_game *game = new_game(CHECKERS, NULL);
  marbles_bot *top = new_bot(STRENGTHS, ",nodes=3000", 1), *level = NULL;
  assert_ok(marbles_bot_new("level=5,memory=1,nodes=3000", 1, &level, NULL));
  for (int ply = 0; ply < 10; ply++) {
    marbles_suggestion expected = suggest(level, game), actual = suggest(top, game);
    assert_memory_equal(&actual, &expected, sizeof actual);
    assert_ok(marbles_game_play(game, actual.move));
  }
  marbles_bot_free(level);
  marbles_bot_free(top);
  marbles_game_free(game);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_lowest_loses_most_games_to_a_simple_player),
      cmocka_unit_test(each_lower_strength_loses_most_games_to_the_next),
      cmocka_unit_test(weak_players_finish_their_games),
      cmocka_unit_test(the_lowest_heads_for_the_goal),
      cmocka_unit_test(every_strength_takes_a_win_in_one),
      cmocka_unit_test(no_limit_or_option_lifts_a_strength),
      cmocka_unit_test(the_highest_is_level_5),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
