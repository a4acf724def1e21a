/* Games with the same rules share one board, in a reader and in a context. */
#include "records.h"
#include "support/random.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

/* More than a context has buckets. */
enum { RULES_COUNT = 300, TEXT_SIZE = 96 };

static const marbles_board *board_of(const marbles_game *game) {
  return marbles_state_board(marbles_game_state(game));
}

static marbles_context *new_context(void) {
  marbles_context *context = NULL;
  assert_ok(marbles_context_new(NULL, NULL, NULL, &context));
  return context;
}

static const char *nth_rules(int n, char *text) {
  snprintf(text, TEXT_SIZE, "%s:max-plies=%d", n % 2 ? ABALONE : CHECKERS, n / 2 + 1);
  return text;
}

static bool has_rules(const marbles_board *board, const char *rules) {
  char text[TEXT_SIZE];
  marbles_board_format(board, text, sizeof text);
  return strcmp(text, rules) == 0;
}

static void append_nth_record(struct text *text, int n) {
  append(text, RULES_TAG("%s") "*\n\n", nth_rules(n % RULES_COUNT, (char[TEXT_SIZE]){0}));
}

/* Takes two rounds of all the rules, and frees them. */
static void assert_rounds_share(marbles_game **games) {
  for (int n = 0; n < RULES_COUNT; n++) {
    assert_true(has_rules(board_of(games[n]), nth_rules(n, (char[TEXT_SIZE]){0})));
    assert_ptr_equal(board_of(games[n]), board_of(games[RULES_COUNT + n]));
    marbles_game_free(games[n]);
    marbles_game_free(games[RULES_COUNT + n]);
  }
}

TEST(the_games_of_any_reader_share_their_boards) {
  struct text archive = {0};
  for (int n = 0; n < 2 * RULES_COUNT; n++) append_nth_record(&archive, n);
  for (int with_fallback = 0; with_fallback < 2; with_fallback++) {
    marbles_game *games[2 * RULES_COUNT];
    marbles_reader *reader = reader_of(with_fallback ? ABALONE : NULL, &archive);
    for (int n = 0; n < 2 * RULES_COUNT; n++) games[n] = next_game(reader);
    finish_reading(reader);
    assert_rounds_share(games);
  }
  discard(&archive);
}

TEST(separate_records_share_their_boards_in_a_context) {
  marbles_context *context = new_context();
  marbles_game *games[2 * RULES_COUNT];
  for (int n = 0; n < 2 * RULES_COUNT; n++) {
    struct text record = {0};
    append_nth_record(&record, n);
    assert_ok(marbles_game_parse_in(context, NULL, record.bytes, record.length, &games[n], NULL));
    discard(&record);
  }
  marbles_context_free(context);
  assert_rounds_share(games);
}

TEST(every_way_to_the_same_rules_gives_the_same_board) {
  static const char TAGGED[] = STANDARD_TAG "*", BARE[] = "1. a1b2 *";
  marbles_context *context = new_context();
  marbles_board *board = NULL, *respelt = NULL, *outsider = new_board(ABALONE);
  marbles_error error = stale_error();
  assert_ok(marbles_board_new_in(context, ABALONE, &board, NULL));
  assert_ok(marbles_board_new_in(context, "Abalone:players=2", &respelt, &error));
  assert_cleared(&error);
  assert_ptr_equal(respelt, board);

  marbles_reader *reader = NULL;
  marbles_game *games[3];
  assert_ok(marbles_reader_new_in(context, NULL, &reader));
  assert_ok(marbles_reader_feed(reader, TAGGED, strlen(TAGGED), true));
  games[0] = next_game(reader);
  finish_reading(reader);
  assert_ok(marbles_game_parse_in(context, NULL, TAGGED, strlen(TAGGED), &games[1], NULL));
  assert_ok(marbles_game_parse_in(context, outsider, BARE, strlen(BARE), &games[2], NULL));
  for (size_t i = 0; i < 3; i++) {
    assert_ptr_equal(board_of(games[i]), board);
    marbles_game_free(games[i]);
  }
  marbles_board_free(outsider);
  marbles_board_free(respelt);
  marbles_board_free(board);
  marbles_context_free(context);
}

TEST(a_retained_board_outlives_the_game_that_lent_it) {
  marbles_game *game = parse_game(NULL, RULES_TAG(CHECKERS) "*");
  marbles_board *board = marbles_board_retain(board_of(game));
  assert_ptr_equal(board, board_of(game));
  marbles_game_free(game);
  assert_true(has_rules(board, CHECKERS));
  marbles_board_free(board);
  assert_null(marbles_board_retain(NULL));
}

static void *never_allocate(void *user, size_t size) {
  fail_msg("%p was asked for %zu bytes", user, size);
  return NULL;
}

TEST(a_context_needs_both_functions_or_neither) {
  marbles_context *valid = new_context(), *context = valid;
  assert_int_equal(marbles_context_new(never_allocate, NULL, NULL, &context),
                   MARBLES_INVALID_ARGUMENT);
  assert_null(context);
  assert_int_equal(marbles_context_new(NULL, NULL, NULL, NULL), MARBLES_INVALID_ARGUMENT);
  marbles_context_free(NULL);
  marbles_context_free(valid);
}

/* cmocka's assertions are for one thread, so the others only count what is wrong. */
struct visitor {
  pthread_t thread;
  marbles_context *context;
  uint64_t seed;
  int faults;
};

/* With few rules and short visits, boards die and are made again while others look for them. */
static void *visit(void *argument) {
  struct visitor *visitor = argument;
  marbles_board *held = NULL;
  for (int i = 0; i < 400; i++) {
    char rules[TEXT_SIZE];
    marbles_board *board = NULL;
    nth_rules(random_below(&visitor->seed, 6), rules);
    marbles_board_new_in(visitor->context, rules, &board, NULL);
    visitor->faults += !has_rules(board, rules);
    marbles_board_free(held);
    held = board;
  }
  marbles_board_free(held);
  return NULL;
}

TEST(threads_share_a_context) {
  marbles_context *context = new_context();
  struct visitor visitors[4];
  for (size_t i = 0; i < COUNT(visitors); i++) {
    visitors[i] = (struct visitor){.context = context, .seed = i};
    assert_int_equal(pthread_create(&visitors[i].thread, NULL, visit, &visitors[i]), 0);
  }
  for (size_t i = 0; i < COUNT(visitors); i++) {
    assert_int_equal(pthread_join(visitors[i].thread, NULL), 0);
    assert_int_equal(visitors[i].faults, 0);
  }
  marbles_context_free(context);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_games_of_any_reader_share_their_boards),
      cmocka_unit_test(separate_records_share_their_boards_in_a_context),
      cmocka_unit_test(every_way_to_the_same_rules_gives_the_same_board),
      cmocka_unit_test(a_retained_board_outlives_the_game_that_lent_it),
      cmocka_unit_test(a_context_needs_both_functions_or_neither),
      cmocka_unit_test(threads_share_a_context),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
