#include "bench/measure.h"

#include "support/random.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 9, SLICES_A_SECOND = 25 };

static double time_one(const struct trial *trial) {
  uint64_t done = 0;
  clock_t begun = clock(), spent;
  do done += trial->run(trial->context);
  while ((spent = clock() - begun) < CLOCKS_PER_SEC / SLICES_A_SECOND);
  return (double)spent / CLOCKS_PER_SEC / (double)done;
}

static int ascending(const void *a, const void *b) {
  double first = *(const double *)a, second = *(const double *)b;
  return (first > second) - (first < second);
}

void measure(struct trial *trials, size_t count) {
  double(*samples)[ROUNDS] = allocate(count, sizeof *samples);
  for (int round = 0; round < ROUNDS; round++)
    for (size_t i = 0; i < count; i++) samples[i][round] = time_one(&trials[i]);
  for (size_t i = 0; i < count; i++) {
    qsort(samples[i], ROUNDS, sizeof samples[i][0], ascending);
    trials[i].seconds_each = samples[i][ROUNDS / 2];
  }
  free(samples);
}

static double ticks_of_one_run(const struct trial *trial) {
  clock_t begun = clock();
  trial->run(trial->context);
  return (double)(clock() - begun);
}

void measure_closely(const struct trial *trials, size_t count, double *ratios) {
  enum { MANY_ROUNDS = 301 };
  for (size_t i = 0; i < count; i++) {
    double samples[MANY_ROUNDS];
    for (int round = 0; round < MANY_ROUNDS; round++)
      samples[round] = ticks_of_one_run(&trials[i]) / ticks_of_one_run(&trials[0]);
    qsort(samples, MANY_ROUNDS, sizeof *samples, ascending);
    ratios[i] = samples[MANY_ROUNDS / 2];
  }
}

void must(marbles_status status) {
  if (!status) return;
  fprintf(stderr, "%s\n", marbles_status_message(status));
  exit(EXIT_FAILURE);
}

marbles_move random_move(const marbles_state *state, uint64_t *seed) {
  marbles_move moves[REF_MAX_MOVES];
  return moves[random_below(seed, (int)marbles_state_moves(state, moves, COUNT(moves)))];
}

void *allocate(size_t count, size_t size) {
  void *memory = calloc(count, size);
  if (!memory) exit(EXIT_FAILURE);
  return memory;
}

marbles_state *state_for(const char *rules, const char *position, enum mbl_cpu_path path) {
  marbles_state *state = library_state((struct setting){rules, position}, path);
  if (!state) exit(EXIT_FAILURE);
  return state;
}

marbles_state *clone_of(const marbles_state *state) {
  marbles_state *clone;
  must(marbles_state_clone(state, &clone));
  return clone;
}

size_t heap_in_use(void) {
  struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}
