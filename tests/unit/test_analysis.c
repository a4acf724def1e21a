/* marbles_bot_analyse(): its lines, limits, progress and refusals, and what its scores mean. */
#include "games.h"
#include "samples.h"

#include <stdio.h>
#include <stdlib.h>

#define DAISY ABALONE ":layout=belgian-daisy"

enum { MOST_LINES = 8 };

struct analysis {
  size_t count;
  marbles_line line[MOST_LINES];
};

static marbles_bot *new_bot(const char *options, uint64_t seed) {
  marbles_bot *bot = NULL;
  assert_ok(marbles_bot_new(options, seed, &bot, NULL));
  return bot;
}

static struct analysis analyse_with(marbles_bot *bot, const marbles_game *game, const char *limits,
                                    size_t lines) {
  struct analysis found = {0};
  marbles_error error = stale_error();
  assert_ok(marbles_bot_analyse(bot, game, limits, NULL, 0, found.line, lines, &found.count, NULL,
                                NULL, &error));
  assert_cleared(&error);
  return found;
}

static struct analysis analyse(const marbles_game *game, const char *limits, size_t lines) {
  marbles_bot *bot = new_bot("memory=1", 1);
  struct analysis found = analyse_with(bot, game, limits, lines);
  marbles_bot_free(bot);
  return found;
}

static void check_lines(const struct sample *sample, void *bot) {
  if (!sample->move_count) return;
  marbles_game *game;
  assert_ok(marbles_game_from_state(sample->state, &game));
  struct analysis found = analyse_with(bot, game, sample->ply % 2 ? "nodes=1500" : "nodes=1", 3);
  assert_int_equal(found.count, sample->move_count < 3 ? sample->move_count : 3);
  for (const marbles_line *line = found.line; line < found.line + found.count; line++) {
    assert_in_range(line->length, 1, MARBLES_LINE_LIMIT);
    assert_in_range(line->nodes, 1, sample->ply % 2 ? 1500 : 1);
    assert_int_equal(line->depth, found.line[0].depth);
    assert_int_equal(line->chance == MARBLES_NONE, players_in(sample->state) != 2);
    for (const marbles_line *better = found.line; better < line; better++)
      assert_true(better->moves[0] != line->moves[0] && better->score >= line->score &&
                  better->chance >= line->chance);
    for (uint32_t i = 0; i < line->length; i++) assert_ok(marbles_game_play(game, line->moves[i]));
    for (uint32_t i = 0; i < line->length; i++) assert_ok(marbles_game_undo(game));
  }
  marbles_game_free(game);
}

TEST(its_lines_are_legal_distinct_and_in_order) {
  marbles_bot *bot = new_bot("memory=1,table=keep", 1);
  for_each_sample((struct sampling){66, 80, 6, 3}, check_lines, bot);
  marbles_bot_free(bot);
}

TEST(neither_the_level_nor_the_seed_changes_it) {
  marbles_game *game = new_game(DAISY, NULL);
  marbles_bot *careless = new_bot("level=1,memory=1", 2);
  struct analysis expected = analyse(game, "depth=4", 2),
                  actual = analyse_with(careless, game, "depth=4", 2);
  assert_memory_equal(actual.line, expected.line, sizeof expected.line);
  assert_int_equal(actual.line[0].depth, 4);
  assert_int_equal(analyse_with(careless, game, NULL, 1).line[0].depth, 1);
  marbles_bot_free(careless);
  marbles_game_free(game);
}

TEST(it_scores_only_the_given_moves) {
  marbles_game *game = new_game(ABALONE, "5/6/7/8/6bbw/8/7/6/w4 b 5,0");
  const marbles_state *state = marbles_game_state(game);
  marbles_move wins = legal_move(state, "e7e8"), waits = legal_move(state, "e7e6");
  marbles_bot *bot = new_bot("memory=1", 1);
  struct analysis found;
  assert_ok(marbles_bot_analyse(bot, game, "depth=2", (marbles_move[]){waits, wins, waits}, 3,
                                found.line, MOST_LINES, &found.count, NULL, NULL, NULL));
  assert_int_equal(found.count, 2);
  assert_true(found.line[0].moves[0] == wins && found.line[1].moves[0] == waits);
  assert_int_equal(found.line[0].score, MARBLES_DECISIVE_SCORE + 99);
  assert_int_equal(found.line[0].chance, 1000);
  assert_in_range(found.line[1].chance, 1, 999);
  marbles_bot_free(bot);
  marbles_game_free(game);
}

static int32_t stop_at_depth_3(void *reports, const marbles_line *lines, size_t count) {
  assert_int_equal(count, 2);
  assert_int_equal(lines[1].depth, ++*(uint32_t *)reports);
  return lines[0].depth == 3;
}

TEST(progress_comes_after_each_depth_and_can_end_it) {
  marbles_game *game = new_game(CHECKERS, NULL);
  marbles_bot *bot = new_bot("memory=1", 1);
  struct analysis found = {0};
  uint32_t reports = 0;
  assert_ok(marbles_bot_analyse(bot, game, "depth=9", NULL, 0, found.line, 2, &found.count,
                                stop_at_depth_3, &reports, NULL));
  assert_int_equal(reports, 3);
  assert_memory_equal(found.line, analyse(game, "depth=3", 2).line, sizeof found.line);
  marbles_bot_cancel(bot, true);
  found = analyse_with(bot, game, "depth=9", 2);
  assert_true(found.count == 2 && found.line[0].depth == 0 && found.line[0].nodes == 0);
  marbles_bot_free(bot);
  marbles_game_free(game);
}

/* The nodes of analysing positions again, in percent of the first time's. One game would be too
 * small a sample: its figure moves by ten points with any change to the bot's play. */
static uint32_t cost_of_analysing_again(const char *options) {
  uint32_t at_first = 0, again = 0;
  for (uint64_t seed = 1, games = 0; games < 8; games++) {
    marbles_game *game = new_game(DAISY, NULL);
    assert_ok(marbles_game_play(game, random_move(&seed, marbles_game_state(game))));
    for (int ply = 0; ply < 10; ply++) {
      marbles_bot *bot = new_bot(options, 1);
      marbles_line best = analyse_with(bot, game, "depth=6", 1).line[0];
      at_first += best.nodes;
      again += analyse_with(bot, game, "depth=6", 1).line[0].nodes;
      assert_ok(marbles_game_play(game, best.moves[0]));
      marbles_bot_free(bot);
    }
    marbles_game_free(game);
  }
  return at_first ? 100 * again / at_first : 0;
}

TEST(a_kept_table_spares_work_and_a_fresh_one_does_not) {
  assert_in_range(cost_of_analysing_again("memory=1,table=keep"), 1, 75);
  assert_int_equal(cost_of_analysing_again("memory=1"), 100);
}

/* The mean, over a game's first plies, of how much better its score is for whoever is to move. */
static int32_t swing_in(const char *rules, const char *limits) {
  enum { PLIES = 24 };
  marbles_game *game = new_game(rules, NULL);
  int32_t sum = 0;
  for (int ply = 0; ply < PLIES; ply++) {
    marbles_line best = analyse(game, limits, 1).line[0];
    sum += best.score;
    assert_ok(marbles_game_play(game, best.moves[0]));
  }
  marbles_game_free(game);
  return abs(sum / PLIES);
}

TEST(scores_do_not_swing_from_ply_to_ply) {
  static const char *const RULES[] = {DAISY, CHECKERS, CHECKERS ":board=73",
                                      CHECKERS ":marbles=15"};
  for (size_t i = 0; i < COUNT(RULES); i++) {
    assert_in_range(swing_in(RULES[i], "depth=3"), 0, 100);
    assert_in_range(swing_in(RULES[i], "depth=4"), 0, 100);
  }
}

TEST(an_ejection_is_worth_about_1000) {
  marbles_game *level = new_game(ABALONE, NULL),
               *ahead = new_game(ABALONE, "1wwww/wwwwww/2www2/8/9/8/2bbb2/bbbbbb/bbbbb b 1,0");
  marbles_line even = analyse(level, "depth=4", 1).line[0],
               better = analyse(ahead, "depth=4", 1).line[0];
  assert_in_range(better.score - even.score, 600, 1600);
  assert_in_range(even.chance, 450, 600);
  assert_in_range(better.chance, 620, 950);
  marbles_game_free(ahead);
  marbles_game_free(level);
}

static void check_play(const struct sample *sample, void *context) {
  (void)context;
  if (!sample->move_count) return;
  marbles_game *game;
  assert_ok(marbles_game_from_state(sample->state, &game));
  char level[32], budgeted[48];
  snprintf(level, sizeof level, "memory=1,level=%d", 1 + sample->ply % 5);
  snprintf(budgeted, sizeof budgeted, "%s,nodes=700", level);
  marbles_bot *player = new_bot(level, 7), *suggester = new_bot(budgeted, 7);
  marbles_line played = analyse_with(player, game, "play=on,nodes=700", 1).line[0];
  marbles_suggestion suggested;
  assert_ok(marbles_bot_suggest_in_game(suggester, game, &suggested));
  assert_int_equal(played.moves[0], suggested.move);
  assert_int_equal(played.score, suggested.score);
  assert_int_equal(played.depth, suggested.depth);
  assert_int_equal(played.nodes, suggested.nodes);
  marbles_bot_free(suggester);
  marbles_bot_free(player);
  marbles_game_free(game);
}

TEST(playing_gives_the_suggestion_of_a_bot_with_that_budget) {
  for_each_sample((struct sampling){67, 60, 10, 5}, check_play, NULL);
}

TEST(no_limit_makes_a_bot_play_above_its_own) {
  marbles_game *game = new_game(DAISY, NULL);
  marbles_bot *shallow = new_bot("level=2,memory=1", 1),
              *brief = new_bot("level=5,nodes=900,memory=1", 1);
  assert_int_equal(analyse_with(shallow, game, "play=on,depth=4", 1).line[0].depth, 2);
  assert_int_equal(analyse_with(brief, game, "play=on,nodes=5000", 1).line[0].nodes, 900);
  assert_int_equal(analyse_with(brief, game, "play=on,nodes=300", 1).line[0].nodes, 300);
  assert_int_equal(analyse_with(brief, game, "nodes=5000", 1).line[0].nodes, 5000);
  marbles_bot_free(brief);
  marbles_bot_free(shallow);
  marbles_game_free(game);
}

TEST(playing_leaves_out_the_moves_that_miss_a_win) {
  marbles_game *game = new_game(ABALONE, "5/6/7/8/6bbw/8/7/6/w4 b 5,0");
  struct analysis found = analyse(game, "play=on,depth=2", MOST_LINES);
  assert_int_equal(found.count, 1);
  assert_int_equal(found.line[0].moves[0], legal_move(marbles_game_state(game), "e7e8"));
  assert_int_equal(found.line[0].score, MARBLES_DECISIVE_SCORE + 99);
  marbles_game_free(game);
}

TEST(bad_arguments_are_refused_with_their_cause) {
  static const struct refusal REFUSALS[] = {
      {"depth=0", MARBLES_INVALID_OPTIONS, 7, "depth off 48"},
      {"nodes=5,level=5", MARBLES_INVALID_OPTIONS, 9, "analysis depth nodes milliseconds"},
      {"clock=0", MARBLES_INVALID_OPTIONS, 7, "clock off"},
      {"increment=10", MARBLES_INVALID_OPTIONS, 0, "increment needs clock"},
      {"play=on,exact=on", MARBLES_INVALID_OPTIONS, 0, "exact=on analysis"},
      {"play=on", MARBLES_INVALID_OPTIONS, 0, "play=on all moves"},
      {"", MARBLES_NO_MARBLE, 0, "moves[1] illegal"},
  };
  marbles_game *game = new_game(ABALONE, NULL), *later = new_game(ABALONE, NULL);
  marbles_bot *bot = new_bot("memory=1", 1);
  play(later, "c3d3 g5f5");
  marbles_move moves[] = {legal_move(marbles_game_state(game), "a1b2"),
                          legal_move(marbles_game_state(later), "d3e3")};
  struct analysis found = {.count = 1};
  marbles_error error = stale_error();
  for (size_t i = 0; i < COUNT(REFUSALS); i++) {
    marbles_status status = marbles_bot_analyse(bot, game, REFUSALS[i].text, moves, 2, found.line,
                                                1, &found.count, NULL, NULL, &error);
    assert_refusal(&REFUSALS[i], status, &error);
    assert_int_equal(found.count, 0);
  }
  assert_ok(marbles_game_agree_draw(game));
  assert_int_equal(
      marbles_bot_analyse(bot, game, NULL, NULL, 0, found.line, 1, &found.count, NULL, NULL, NULL),
      MARBLES_GAME_OVER);
  marbles_bot_free(bot);
  marbles_game_free(later);
  marbles_game_free(game);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(its_lines_are_legal_distinct_and_in_order),
      cmocka_unit_test(neither_the_level_nor_the_seed_changes_it),
      cmocka_unit_test(it_scores_only_the_given_moves),
      cmocka_unit_test(progress_comes_after_each_depth_and_can_end_it),
      cmocka_unit_test(a_kept_table_spares_work_and_a_fresh_one_does_not),
      cmocka_unit_test(scores_do_not_swing_from_ply_to_ply),
      cmocka_unit_test(an_ejection_is_worth_about_1000),
      cmocka_unit_test(playing_gives_the_suggestion_of_a_bot_with_that_budget),
      cmocka_unit_test(no_limit_makes_a_bot_play_above_its_own),
      cmocka_unit_test(playing_leaves_out_the_moves_that_miss_a_win),
      cmocka_unit_test(bad_arguments_are_refused_with_their_cause),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
