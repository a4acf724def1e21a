/* The bot keeps its promises under any rules. How well it plays is for the benchmarks. */
#include "games.h"
#include "samples.h"
#include "text.h"

#include <stdio.h>

enum { LEVELS = 5, LINE_CAPACITY = 256 };

static marbles_bot *new_bot(int level, int nodes, uint64_t seed) {
  char options[64];
  snprintf(options, sizeof options, "level=%d,nodes=%d,memory=1", level, nodes);
  marbles_bot *bot = NULL;
  marbles_error error = stale_error();
  assert_ok(marbles_bot_new(options, seed, &bot, &error));
  assert_cleared(&error);
  return bot;
}

static marbles_suggestion suggest(marbles_bot *bot, const marbles_state *state) {
  marbles_suggestion suggestion = {0};
  assert_at(state, marbles_bot_suggest(bot, state, &suggestion) == MARBLES_OK);
  assert_at(state, marbles_state_check(state, suggestion.move) == MARBLES_OK);
  return suggestion;
}

static marbles_suggestion suggest_once(int level, int nodes, const marbles_state *state) {
  marbles_bot *bot = new_bot(level, nodes, 1);
  marbles_suggestion suggestion = suggest(bot, state);
  marbles_bot_free(bot);
  return suggestion;
}

static marbles_move play_suggestion(marbles_bot *bot, marbles_game *game) {
  marbles_suggestion suggestion = {0};
  assert_ok(marbles_bot_suggest_in_game(bot, game, &suggestion));
  assert_ok(marbles_game_play(game, suggestion.move));
  return suggestion.move;
}

static void check_line(const struct sample *sample, void *seed) {
  marbles_bot *bot = new_bot(1 + random_below(seed, LEVELS), 1500, random_bits(seed));
  marbles_state *state = clone_state(sample->state);
  if (sample->move_count == 0) {
    assert_int_equal(marbles_bot_suggest(bot, state, &(marbles_suggestion){0}), MARBLES_GAME_OVER);
  } else {
    marbles_move move = suggest(bot, state).move, line[LINE_CAPACITY];
    size_t length = marbles_bot_line(bot, line, COUNT(line));
    assert_in_range(length, 1, COUNT(line));
    assert_int_equal(marbles_bot_line(bot, NULL, 0), length);
    assert_at(state, line[0] == move);
    for (size_t i = 0; i < length; i++)
      assert_at(sample->state, marbles_state_play(state, line[i]) == MARBLES_OK);
  }
  marbles_state_free(state);
  marbles_bot_free(bot);
}

TEST(its_move_and_line_are_legal) {
  uint64_t seed = 0;
  for_each_sample((struct sampling){61, 100, 8, 3}, check_line, &seed);
}

enum fate { LOSES, GOES_ON, WINS };

/* What a move leads to at once, or with the worst of the replies that an opponent has. */
static enum fate fate_of(const marbles_state *state, marbles_move move) {
  const marbles_board *board = marbles_state_board(state);
  int32_t player = marbles_state_turn(state);
  marbles_state *moved = clone_state(state), *answered = clone_state(state);
  marbles_state_child_unchecked(moved, state, move);
  uint32_t winners = marbles_state_winners(moved);
  enum fate fate = !winners ? GOES_ON : winners >> player & 1 ? WINS : LOSES;

  marbles_move replies[REF_MAX_MOVES];
  size_t count = marbles_state_moves(moved, replies, COUNT(replies));
  bool is_opposed = marbles_board_player_team(board, marbles_state_turn(moved)) !=
                    marbles_board_player_team(board, player);
  for (size_t i = 0; i < count && is_opposed && fate == GOES_ON; i++) {
    marbles_state_child_unchecked(answered, moved, replies[i]);
    winners = marbles_state_winners(answered);
    if (winners && !(winners >> player & 1)) fate = LOSES;
  }
  marbles_state_free(answered);
  marbles_state_free(moved);
  return fate;
}

/* Counts, by the best fate, the positions in which a worse one was on offer too. */
static void check_tactics(const struct sample *sample, void *met) {
  enum fate best = LOSES, worst = WINS;
  for (int i = 0; i < sample->move_count; i++) {
    enum fate fate = fate_of(sample->state, sample->numbers[i]);
    if (fate > best) best = fate;
    if (fate < worst) worst = fate;
  }
  if (best <= worst) return;
  ((int *)met)[best]++;
  for (int level = best == WINS ? 1 : 2; level <= LEVELS; level++) {
    for (int nodes = 1; nodes <= 2000; nodes *= 2000) {
      marbles_move move = suggest_once(level, nodes, sample->state).move;
      assert_at(sample->state, fate_of(sample->state, move) == best);
    }
  }
}

TEST(it_takes_a_win_and_avoids_a_loss_on_any_budget) {
  int met[WINS + 1] = {0};
  for_each_sample((struct sampling){62, 300, 0, 5}, check_tactics, met);
  assert_in_range(met[WINS], 10, INT32_MAX);
  assert_in_range(met[GOES_ON], 10, INT32_MAX);
}

/* White's column needs one move to reach black's marble on the edge, and a second to eject it. */
TEST(it_sees_both_moves_of_a_turn) {
  const char *rows = "6/7/8/9/10/7ww1b/10/9/8/7/b5 ";
  struct text position = {0};
  append(&position, "%sw 0,9", rows);
  marbles_game *game = new_game(ABALONE ":board=91", position.bytes);
  marbles_bot *bot = new_bot(2, 10000, 1);
  for (int move = 0; move < 2; move++) play_suggestion(bot, game);
  assert_outcome(game, MARBLES_REASON_EJECTIONS, "01");
  marbles_bot_free(bot);
  marbles_game_free(game);

  discard(&position);
  append(&position, "%sb 0,9 left=1", rows);
  marbles_state *state = new_state(ABALONE ":board=91", position.bytes);
  for (int level = 2; level <= LEVELS; level++) {
    marbles_motion motion;
    marbles_move_motions(state, suggest_once(level, 1, state).move, &motion, 1);
    assert_string_equal(marbles_board_cell_name(marbles_state_board(state), motion.from), "f11");
  }
  marbles_state_free(state);
  discard(&position);
}

TEST(its_first_move_leaves_it_a_safe_second) {
  for (int level = 2; level <= 4; level++) {
    marbles_bot *bot = new_bot(level, 2000, 1);
    marbles_game *game =
        new_game(ABALONE ":board=91,ejections=1",
                 "b3ww/bbb1www/2bb1ww1/1b7/ww6bb/ww1w4bbb/ww6bb/5w3/2bb2w1/bbb1www/bb2ww w 0,0");
    for (int move = 0; move < 4; move++) play_suggestion(bot, game);
    assert_false(marbles_game_is_over(game));
    marbles_game_free(game);
    marbles_bot_free(bot);
  }
}

TEST(it_takes_a_win_by_tiebreak) {
  for (int level = 1; level <= LEVELS; level++) {
    marbles_bot *bot = new_bot(level, 2000, 1);
    marbles_game *game =
        new_game(ABALONE ":tiebreak=score,max-plies=1",
                 "2wb1/1w1b2/1ww4/1w1b3b/bwwb1b1bw/1w1w2ww/b4b1/bb2b1/bw1w1 w 0,0");
    marbles_suggestion suggestion;
    assert_ok(marbles_bot_suggest_in_game(bot, game, &suggestion));
    assert_true(suggestion.score >= MARBLES_DECISIVE_SCORE);
    assert_ok(marbles_game_play(game, suggestion.move));
    assert_outcome(game, MARBLES_REASON_MOVE_LIMIT, "01");
    marbles_game_free(game);
    marbles_bot_free(bot);
  }
}

enum { TWIN_NODES = 3000 };

static void compare_with_fresh_bot(const struct sample *sample, void *veteran) {
  if (sample->move_count == 0) return;
  char text[REF_POSITION_TEXT_SIZE];
  marbles_state_format(sample->state, text, sizeof text);
  marbles_state *twin = library_state((struct setting){sample->rules_text, text}, MBL_PORTABLE);
  marbles_suggestion expected = suggest_once(LEVELS, TWIN_NODES, twin);
  marbles_suggestion actual = suggest(veteran, sample->state);
  assert_at(twin, actual.move == expected.move && actual.score == expected.score &&
                      actual.depth == expected.depth && actual.nodes == expected.nodes);
  marbles_state_free(twin);
}

TEST(neither_the_cpu_path_nor_earlier_searches_change_its_move) {
  marbles_bot *veteran = new_bot(LEVELS, TWIN_NODES, 1);
  for_each_sample((struct sampling){63, 40, 4, 2}, compare_with_fresh_bot, veteran);
  marbles_bot_free(veteran);
}

static uint64_t hash_after_opening(const char *rules, int level, uint64_t seed) {
  marbles_bot *bot = new_bot(level, 1000, seed);
  marbles_game *game = new_game(rules, NULL);
  for (int ply = 0; ply < 20; ply++) play_suggestion(bot, game);
  uint64_t hash = marbles_state_hash(marbles_game_state(game));
  marbles_game_free(game);
  marbles_bot_free(bot);
  return hash;
}

/* The stronger levels choose by the seed only among near equals, so two seeds may well agree. */
static bool seeds_vary_the_opening(const char *rules, int level) {
  uint64_t first = hash_after_opening(rules, level, 1);
  for (uint64_t seed = 2; seed <= 16; seed++)
    if (hash_after_opening(rules, level, seed) != first) return true;
  return false;
}

TEST(other_seeds_give_other_games) {
  for (int level = 1; level <= LEVELS; level++) {
    assert_true(seeds_vary_the_opening(ABALONE, level));
    assert_true(seeds_vary_the_opening(CHECKERS, level));
  }
}

static void check_budget(const struct sample *sample, void *seed) {
  if (sample->move_count == 0) return;
  int nodes = 1 + random_below(seed, 4000);
  assert_at(sample->state, suggest_once(LEVELS, nodes, sample->state).nodes <= (uint32_t)nodes);
}

TEST(it_keeps_to_its_nodes) {
  uint64_t seed = 0;
  for_each_sample((struct sampling){64, 60, 3, 1}, check_budget, &seed);
}

TEST(a_cancellation_stays_until_it_is_cleared) {
  marbles_state *state = new_state_in_play(ABALONE);
  marbles_bot *bot = new_bot(LEVELS, 50000, 1);
  uint32_t in_full = suggest(bot, state).nodes;
  assert_int_equal(in_full, 50000);
  marbles_bot_cancel(bot, true);
  for (int i = 0; i < 2; i++) assert_int_equal(suggest(bot, state).nodes, 0);
  marbles_bot_cancel(bot, false);
  assert_int_equal(suggest(bot, state).nodes, in_full);
  marbles_bot_free(bot);
  marbles_state_free(state);
}

/* A lone marble can push nothing, so without the game the bot would pace about the centre. */
TEST(it_does_not_repeat_the_positions_of_a_game) {
  for (int level = 1; level <= LEVELS; level++) {
    marbles_bot *bot = new_bot(level, 2000, 1);
    marbles_game *game = new_game(ABALONE ":repetition=2", "w4/6/7/8/9/8/7/6/b4 b 0,0");
    for (int ply = 0; ply < 40; ply++) play_suggestion(bot, game);
    assert_false(marbles_game_is_over(game));
    marbles_game_free(game);
    marbles_bot_free(bot);
  }
}

TEST(level_1_finishes_its_games_against_itself) {
  for (uint64_t seed = 0; seed < 20; seed++) {
    marbles_bot *bot = new_bot(1, 2000, seed);
    marbles_game *game = new_game(ABALONE ":max-plies=600", NULL);
    while (!marbles_game_is_over(game)) play_suggestion(bot, game);
    assert_int_equal(marbles_game_reason(game), MARBLES_REASON_EJECTIONS);
    marbles_game_free(game);
    marbles_bot_free(bot);
  }
}

/* From this opening, each side comes to fear every advance, and both would shuffle for ever. */
TEST(level_2_breaks_a_stand_off) {
  uint64_t seed = 32;
  marbles_state *start = new_state(CHECKERS ":sets=3,board=73,max-plies=1200", NULL);
  marbles_state_playout(start, &seed, 4);
  marbles_bot *bot = NULL;
  marbles_game *game = NULL;
  assert_ok(marbles_bot_new("level=2", seed, &bot, NULL));
  assert_ok(marbles_game_from_state(start, &game));
  while (!marbles_game_is_over(game)) play_suggestion(bot, game);
  assert_int_not_equal(marbles_game_winners(game), 0);
  marbles_game_free(game);
  marbles_bot_free(bot);
  marbles_state_free(start);
}

/* Black must win within `moves`, while white steps to and fro. Returns the kinds of its moves. */
static uint32_t finish(int level, const char *position, int moves) {
  marbles_bot *bot = new_bot(level, 20000, 1);
  marbles_game *game = new_game(CHECKERS, position);
  uint32_t kinds = 0;
  for (int move = 0; move < moves && !marbles_game_is_over(game); move++) {
    if (move) play(game, move % 2 ? "28-29" : "29-28");
    marbles_state *before = clone_state(marbles_game_state(game));
    kinds |= marbles_move_kind(before, play_suggestion(bot, game));
    marbles_state_free(before);
  }
  assert_at(marbles_game_state(game), marbles_game_winners(game) == 1U << BLACK);
  marbles_game_free(game);
  marbles_bot_free(bot);
  return kinds;
}

TEST(it_brings_its_last_marbles_home) {
  for (int level = 2; level <= LEVELS; level++) {
    finish(level, "1/2/3/4/4wwwww4/3www6/2ww7/10/4b4/10/11/12/13/bbb1/bbb/bb/b b", 7);
    finish(level, "1/2/3/4/4wwwww4/3www6/2ww7/10/9/10/11/12/4bb7/bbbb/bbb/1b/1 b", 8);
  }
}

TEST(it_swaps_its_way_through_a_blocked_goal) {
  const char *blocked = "1/2/3/4/4wwwww4/3www6/11/10/9/10/11/12/4bb7/bbbb/bbb/bw/w b";
  for (int level = 1; level <= LEVELS; level++)
    assert_true(finish(level, blocked, 12) & MARBLES_KIND_SWAP);
}

TEST(wrong_options_are_refused) {
  static const struct refusal REFUSALS[] = {
      {"level=0", MARBLES_INVALID_OPTIONS, 7, "level 1 5"},
      {"level=6", MARBLES_INVALID_OPTIONS, 7, "level 1 5"},
      {"strength=21", MARBLES_INVALID_OPTIONS, 10, "strength 1 20"},
      {"level=3,strength=9", MARBLES_INVALID_OPTIONS, 0, "level strength both"},
      {"nodes=0", MARBLES_INVALID_OPTIONS, 7, "nodes auto 99999999"},
      {"level=2,milliseconds=soon", MARBLES_INVALID_OPTIONS, 22, "milliseconds off"},
      {"memory=1025", MARBLES_INVALID_OPTIONS, 8, "memory 1024"},
      {"table=yes", MARBLES_INVALID_OPTIONS, 7, "table fresh keep"},
      {"depth=3", MARBLES_INVALID_OPTIONS, 1, "level nodes milliseconds memory table"},
      {"level=1,level=2", MARBLES_INVALID_OPTIONS, 9, "level"},
  };
  marbles_bot *other = new_bot(1, 1, 1);
  for (size_t i = 0; i < COUNT(REFUSALS); i++) {
    marbles_bot *bot = other;
    marbles_error error = stale_error();
    assert_refusal(&REFUSALS[i], marbles_bot_new(REFUSALS[i].text, 1, &bot, &error), &error);
    assert_null(bot);
  }
  marbles_bot_free(other);
}

TEST(null_arguments_and_finished_games_are_refused) {
  marbles_bot *bot = NULL;
  marbles_game *game = new_game(ABALONE, NULL);
  const marbles_state *state = marbles_game_state(game);
  marbles_suggestion found;
  assert_ok(marbles_bot_new(NULL, 1, &bot, NULL));
  const marbles_status statuses[] = {
      marbles_bot_new("", 1, NULL, NULL),
      marbles_bot_suggest(NULL, state, &found),
      marbles_bot_suggest(bot, NULL, &found),
      marbles_bot_suggest(bot, state, NULL),
      marbles_bot_suggest_in_game(NULL, game, &found),
      marbles_bot_suggest_in_game(bot, NULL, &found),
      marbles_bot_suggest_in_game(bot, game, NULL),
  };
  for (size_t i = 0; i < COUNT(statuses); i++)
    assert_int_equal(statuses[i], MARBLES_INVALID_ARGUMENT);
  assert_int_equal(marbles_bot_line(NULL, NULL, 0), 0);
  assert_int_equal(marbles_bot_line(bot, NULL, 0), 0);
  assert_ok(marbles_game_agree_draw(game));
  assert_int_equal(marbles_bot_suggest_in_game(bot, game, &found), MARBLES_GAME_OVER);
  marbles_bot_cancel(NULL, true);
  marbles_bot_free(NULL);
  marbles_bot_free(bot);
  marbles_game_free(game);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(its_move_and_line_are_legal),
      cmocka_unit_test(it_takes_a_win_and_avoids_a_loss_on_any_budget),
      cmocka_unit_test(it_sees_both_moves_of_a_turn),
      cmocka_unit_test(its_first_move_leaves_it_a_safe_second),
      cmocka_unit_test(it_takes_a_win_by_tiebreak),
      cmocka_unit_test(neither_the_cpu_path_nor_earlier_searches_change_its_move),
      cmocka_unit_test(other_seeds_give_other_games),
      cmocka_unit_test(it_keeps_to_its_nodes),
      cmocka_unit_test(a_cancellation_stays_until_it_is_cleared),
      cmocka_unit_test(it_does_not_repeat_the_positions_of_a_game),
      cmocka_unit_test(level_1_finishes_its_games_against_itself),
      cmocka_unit_test(level_2_breaks_a_stand_off),
      cmocka_unit_test(it_brings_its_last_marbles_home),
      cmocka_unit_test(it_swaps_its_way_through_a_blocked_goal),
      cmocka_unit_test(wrong_options_are_refused),
      cmocka_unit_test(null_arguments_and_finished_games_are_refused),
  };
  return run_on_each_path(tests, COUNT(tests));
}
