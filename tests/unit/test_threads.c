/* Threads that share a board, and free its handles in any order. It is meant for ThreadSanitizer.
 *
 * cmocka's assertions are for one thread, so the others only note what they have found. */
#include "records.h"
#include "support/random.h"

#include <pthread.h>
#include <string.h>

enum { THREADS = 8, ROUNDS = 20, HANDLES = 4, PLIES = 40, RECORD_SIZE = 2048 };

/* The main thread makes the handles. One thread uses them, and frees them in an order of its own.
 */
struct worker {
  pthread_t thread;
  uint64_t seed;
  marbles_board *board; /* The maker's reference, which one worker has. */
  marbles_state *state;
  marbles_game *game;
  marbles_reader *reader;
  const marbles_game *shared; /* All read it at once, if there is one. */
  char record[RECORD_SIZE];
  uint64_t digest;
};

static uint64_t digest_of(const marbles_game *game) {
  return marbles_state_hash(marbles_game_state(game)) + marbles_game_svg(game, NULL, NULL, 0) +
         marbles_game_format(game, NULL, 0) + (uint64_t)marbles_game_reason(game);
}

static uint64_t use_state(marbles_state *state) {
  uint64_t seed = 1;
  marbles_state *clone = NULL;
  marbles_state_clone(state, &clone);
  marbles_state_free(state);
  marbles_state_playout(clone, &seed, PLIES);
  uint64_t hash = marbles_state_hash(clone);
  marbles_state_free(clone);
  return hash;
}

static uint64_t use_game(marbles_game *game) {
  marbles_game_seek(game, PLIES / 2);
  marbles_game_resign(game, BLACK);
  uint64_t digest = digest_of(game);
  marbles_game_free(game);
  return digest;
}

static uint64_t use_reader(marbles_reader *reader, const char *record) {
  marbles_game *game = NULL;
  marbles_reader_feed(reader, record, strlen(record), true);
  marbles_reader_next(reader, &game, NULL);
  marbles_reader_free(reader);
  return use_game(game);
}

static void *work(void *argument) {
  struct worker *worker = argument;
  if (worker->shared) {
    marbles_game *clone = NULL;
    marbles_game_clone(worker->shared, &clone);
    worker->digest += digest_of(worker->shared) + use_game(clone);
  }
  for (unsigned done = 0; done != (1U << HANDLES) - 1;) {
    int handle = random_below(&worker->seed, HANDLES);
    if (done >> handle & 1U) continue;
    done |= 1U << handle;
    switch (handle) {
      case 0: marbles_board_free(worker->board); break;
      case 1: worker->digest += use_state(worker->state); break;
      case 2: worker->digest += use_game(worker->game); break;
      default: worker->digest += use_reader(worker->reader, worker->record);
    }
  }
  return NULL;
}

static void equip(struct worker *worker, const marbles_game *game, bool shares_game) {
  const marbles_state *state = marbles_game_state(game);
  worker->state = clone_state(state);
  worker->game = clone_game(game);
  assert_ok(marbles_reader_new(marbles_state_board(state), &worker->reader));
  assert_true(marbles_game_format(game, worker->record, RECORD_SIZE) < RECORD_SIZE);
  worker->shared = shares_game ? game : NULL;
}

/* Unless the game is shared, the board's last reference goes on whichever thread ends last. */
static void run_round(const char *rules, uint64_t *seed, bool shares_game) {
  struct worker workers[THREADS] = {{.board = new_board(rules)}}, alone = {0};
  marbles_game *game = NULL;
  assert_ok(marbles_game_new(workers[0].board, &game));
  while (marbles_game_ply(game) < PLIES)
    assert_ok(marbles_game_play(game, random_move(seed, marbles_game_state(game))));
  equip(&alone, game, shares_game);
  work(&alone);

  for (int i = 0; i < THREADS; i++) {
    workers[i].seed = random_bits(seed);
    equip(&workers[i], game, shares_game);
  }
  if (!shares_game) marbles_game_free(game);
  for (int i = 0; i < THREADS; i++)
    assert_int_equal(pthread_create(&workers[i].thread, NULL, work, &workers[i]), 0);
  for (int i = 0; i < THREADS; i++) assert_int_equal(pthread_join(workers[i].thread, NULL), 0);
  for (int i = 0; i < THREADS; i++) assert_int_equal(workers[i].digest, alone.digest);
  if (shares_game) marbles_game_free(game);
}

TEST(threads_get_what_one_alone_does) {
  uint64_t seed = 51;
  for (int round = 0; round < ROUNDS; round++)
    run_round(round % 4 < 2 ? ABALONE ":repetition=9" : CHECKERS ":players=3", &seed, round % 2);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(threads_get_what_one_alone_does),

  };
  return run_on_each_path(tests, COUNT(tests));
}
