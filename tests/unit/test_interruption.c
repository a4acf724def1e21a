/* A search stops when its time is up, and when another thread cancels it.
 *
 * The clock here is a fake that gains a millisecond at each reading, so the tests count nodes and
 * do not depend on the machine's speed. */
#define _POSIX_C_SOURCE 200809L

#include "games.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>

/* The most nodes that a search may take between two readings of the clock. */
enum { NODES_PER_READING = 256 };

static long readings;
static void (*at_each_reading)(void);

int fake_clock_gettime(clockid_t clock, struct timespec *now) WRAPPER(clock_gettime);

/* It starts just before a whole second, so that both fields count. */
int fake_clock_gettime(clockid_t clock, struct timespec *now) {
  assert_int_equal(clock, CLOCK_MONOTONIC);
  long milliseconds = 1990 + readings++;
  *now = (struct timespec){.tv_sec = milliseconds / 1000, .tv_nsec = milliseconds % 1000 * 1000000};
  if (at_each_reading) at_each_reading();
  return 0;
}

static marbles_bot *new_bot(const char *options) {
  marbles_bot *bot = NULL;
  assert_ok(marbles_bot_new(options, 1, &bot, NULL));
  return bot;
}

/* Frees the state. */
static uint32_t nodes_of_search(marbles_bot *bot, marbles_state *state) {
  marbles_suggestion suggestion = {0};
  readings = 0;
  assert_ok(marbles_bot_suggest(bot, state, &suggestion));
  assert_ok(marbles_state_check(state, suggestion.move));
  marbles_state_free(state);
  return suggestion.nodes;
}

static uint32_t nodes_with(const char *options, marbles_state *state) {
  marbles_bot *bot = new_bot(options);
  uint32_t nodes = nodes_of_search(bot, state);
  marbles_bot_free(bot);
  return nodes;
}

/* One reading starts the time, and one more comes for each millisecond. The nodes are a net, in
 * case the time limit fails. */
TEST(a_search_takes_its_milliseconds_and_no_more) {
  marbles_bot *bot = new_bot("level=5,milliseconds=30,nodes=200000");
  for (int search = 0; search < 2; search++) {
    assert_in_range(nodes_of_search(bot, new_state_in_play(ABALONE)), 1, 30 * NODES_PER_READING);
    assert_int_equal(readings, 1 + 30);
  }
  marbles_bot_free(bot);
}

TEST(the_tighter_of_two_limits_stops_it) {
  marbles_state *state = new_state_in_play(ABALONE);
  assert_int_equal(nodes_with("level=5,milliseconds=30,nodes=5000", state), 5000);
}

static long milliseconds_of_analysis(const char *options, const char *limits) {
  marbles_bot *bot = new_bot(options);
  marbles_game *game = new_game(ABALONE, NULL);
  marbles_line line;
  size_t count;
  readings = 0;
  assert_ok(marbles_bot_analyse(bot, game, limits, NULL, 0, &line, 1, &count, NULL, NULL, NULL));
  marbles_game_free(game);
  marbles_bot_free(bot);
  return readings - 1;
}

TEST(an_analysis_takes_its_own_milliseconds) {
  assert_int_equal(
      milliseconds_of_analysis("level=2,milliseconds=5", "milliseconds=30,nodes=200000"), 30);
}

static long milliseconds_by_clock(long clock, long increment) {
  char limits[80];
  snprintf(limits, sizeof limits, "play=on,nodes=200000,clock=%ld,increment=%ld", clock, increment);
  return milliseconds_of_analysis("level=5,memory=1", limits);
}

TEST(a_move_takes_a_share_of_the_clock_and_never_what_it_has_not_got) {
  assert_in_range(milliseconds_by_clock(3000, 0), 3000 / 40, 3000 / 30);
  assert_int_equal(milliseconds_by_clock(3000, 100), milliseconds_by_clock(3000, 0) + 50);
  assert_in_range(milliseconds_by_clock(40, 60000), 1, 20);
  assert_int_equal(milliseconds_of_analysis("level=5", "clock=9000,milliseconds=7"), 7);
  assert_int_equal(milliseconds_of_analysis("level=5,milliseconds=7", "play=on,clock=9000"), 7);
}

/* It would only slow down a long test that has one thread. */
static void skip_under_thread_sanitizer(void) {
#ifdef __SANITIZE_THREAD__
  skip();
#endif
}

TEST(a_long_game_keeps_time_in_hand) {
  skip_under_thread_sanitizer();
  enum { INCREMENT = 10, DELAY = 2 };
  long clock = 1000;
  for (int move = 0; move < 150; move++)
    clock += INCREMENT - DELAY - milliseconds_by_clock(clock, INCREMENT);
  assert_in_range(clock, 150, 400);
}

TEST(milliseconds_alone_replace_the_nodes_of_the_level) {
  skip_under_thread_sanitizer();
  enum { NODES = 1600000 / 3 }; /* Level 5's, which three sets of marbles share. */
  assert_int_equal(nodes_with("level=5", new_state(CHECKERS ":sets=3", NULL)), NODES);
  assert_in_range(nodes_with("level=5,milliseconds=2100", new_state(CHECKERS ":sets=3", NULL)),
                  NODES + 1, 2100 * NODES_PER_READING);
}

/* The threads meet through relaxed atomics. A lock would order their steps, and so hide a race in
 * the bot from ThreadSanitizer. */
enum stage { SEARCHING, ASKED_TO_CANCEL, CANCELLED };
enum { CANCELLING_READING = 10 };
static _Atomic enum stage stage;

static void set_stage(enum stage next) {
  atomic_store_explicit(&stage, next, memory_order_relaxed);
}

static void await_stage(enum stage awaited) {
  while (atomic_load_explicit(&stage, memory_order_relaxed) < awaited) sched_yield();
}

static void *cancel_when_asked(void *bot) {
  await_stage(ASKED_TO_CANCEL);
  marbles_bot_cancel(bot, true);
  set_stage(CANCELLED);
  return NULL;
}

static void ask_to_cancel_in_mid_search(void) {
  if (readings != CANCELLING_READING) return;
  set_stage(ASKED_TO_CANCEL);
  await_stage(CANCELLED);
}

TEST(another_thread_can_cancel_a_search_that_is_under_way) {
  marbles_bot *bot = new_bot("level=5,milliseconds=1000,nodes=200000");
  pthread_t thread;
  set_stage(SEARCHING);
  at_each_reading = ask_to_cancel_in_mid_search;
  assert_int_equal(pthread_create(&thread, NULL, cancel_when_asked, bot), 0);
  uint32_t nodes = nodes_of_search(bot, new_state_in_play(ABALONE));
  at_each_reading = NULL;
  assert_in_range(readings, CANCELLING_READING, CANCELLING_READING + 1);
  assert_in_range(nodes, 1, CANCELLING_READING * NODES_PER_READING);
  assert_int_equal(pthread_join(thread, NULL), 0);
  marbles_bot_free(bot);
}

static int32_t stops_once_counted_down(void *questions_left) {
  return --*(int *)questions_left <= 0;
}

TEST(a_stop_function_ends_searches_until_it_is_removed) {
  marbles_bot *bot = new_bot("level=5,nodes=20000");
  int questions_left = 10;
  marbles_bot_set_stop_function(bot, stops_once_counted_down, &questions_left);
  assert_int_equal(nodes_of_search(bot, new_state_in_play(ABALONE)), 9 * NODES_PER_READING);
  marbles_game *game = new_game(ABALONE, NULL);
  marbles_suggestion next;
  assert_ok(marbles_bot_suggest_in_game(bot, game, &next));
  assert_int_equal(next.nodes, 0);
  marbles_game_free(game);
  assert_int_equal(questions_left, -1);
  marbles_bot_set_stop_function(bot, NULL, NULL);
  assert_int_equal(nodes_of_search(bot, new_state_in_play(ABALONE)), 20000);
  marbles_bot_set_stop_function(NULL, NULL, NULL);
  marbles_bot_free(bot);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_search_takes_its_milliseconds_and_no_more),
      cmocka_unit_test(the_tighter_of_two_limits_stops_it),
      cmocka_unit_test(an_analysis_takes_its_own_milliseconds),
      cmocka_unit_test(a_move_takes_a_share_of_the_clock_and_never_what_it_has_not_got),
      cmocka_unit_test(a_long_game_keeps_time_in_hand),
      cmocka_unit_test(milliseconds_alone_replace_the_nodes_of_the_level),
      cmocka_unit_test(another_thread_can_cancel_a_search_that_is_under_way),
      cmocka_unit_test(a_stop_function_ends_searches_until_it_is_removed),
  };
  return run_on_each_path(tests, COUNT(tests));
}
