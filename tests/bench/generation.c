/* Perft and playouts on each CPU path, beside the reference generator. */
#include "bench/measure.h"
#include "support/random.h"

#include <stdio.h>
#include <stdlib.h>

enum { DEEPEST = 5, PLAYOUT_PLIES = 300 };
enum method { LISTED, COUNTED, PLAYOUT };

static const char daisy[] = "abalone:layout=belgian-daisy", checkers[] = "chinese-checkers";
static const char grand[] = "abalone:board=91";
static const char middle[] =
    "1/bb/3/4/13/3b4b3/2b2b2b2/4b5/3wb4/4b5/2w3w4/3w2www3/8w4/1w2/3/w1/1 b";

static const struct workload {
  const char *name, *rules, *position;
  enum method method;
  int depth;
} workloads[] = {
    {"Abalone, leaves listed", daisy, NULL, LISTED, 4},
    {"Abalone, leaves counted", daisy, NULL, COUNTED, 4},
    {"Abalone, playout plies", daisy, NULL, PLAYOUT, 0},
    {"Grand, leaves listed", grand, NULL, LISTED, 4},
    {"Grand, leaves counted", grand, NULL, COUNTED, 4},
    {"Grand, playout plies", grand, NULL, PLAYOUT, 0},
    {"Checkers, listed, start", checkers, NULL, LISTED, 5},
    {"Checkers, listed, middle", checkers, middle, LISTED, 4},
    {"Checkers, counted, middle", checkers, middle, COUNTED, 4},
    {"Checkers, playout plies", checkers, NULL, PLAYOUT, 0},
};

struct job {
  const struct workload *workload;
  uint64_t seed;
  marbles_state *state[DEEPEST + 1];
  marbles_move *moves;
  size_t capacity;
  struct ref_rules rules;
  struct ref_position start;
};

static uint64_t perft(struct job *job, int ply, int depth) {
  marbles_state *state = job->state[ply];
  if (depth == 1 && job->workload->method == COUNTED) return marbles_state_count_moves(state);
  marbles_move *moves = job->moves + (size_t)ply * job->capacity;
  size_t count = marbles_state_moves(state, moves, job->capacity);
  if (depth == 1) return count;
  uint64_t total = 0;
  for (size_t i = 0; i < count; i++) {
    marbles_state_child_unchecked(job->state[ply + 1], state, moves[i]);
    total += perft(job, ply + 1, depth - 1);
  }
  return total;
}

static uint64_t run_library(void *context) {
  struct job *job = context;
  if (job->workload->method != PLAYOUT) return perft(job, 0, job->workload->depth);
  uint64_t plies = 0;
  for (int game = 0; game < 50; game++) {
    marbles_state_copy(job->state[1], job->state[0]);
    plies += marbles_state_playout(job->state[1], &job->seed, PLAYOUT_PLIES);
  }
  return plies;
}

/* It is too slow for the full depth, and has no way to count without listing. */
static uint64_t run_reference(void *context) {
  static struct ref_move moves[REF_MAX_MOVES];
  struct job *job = context;
  if (job->workload->method != PLAYOUT)
    return ref_perft(&job->rules, &job->start, job->workload->depth - 2);
  struct ref_position position = job->start;
  uint64_t plies = 0;
  for (int count; plies < PLAYOUT_PLIES && (count = ref_moves(&job->rules, &position, moves));
       plies++)
    ref_play(&job->rules, &position, &moves[random_below(&job->seed, count)]);
  return plies;
}

static struct job *new_job(const struct workload *workload, enum mbl_cpu_path path) {
  struct job *job = allocate(1, sizeof *job);
  job->workload = workload;
  job->state[0] = state_for(workload->rules, workload->position, path);
  for (int ply = 1; ply <= DEEPEST; ply++) job->state[ply] = clone_of(job->state[0]);
  job->capacity = marbles_board_max_moves(marbles_state_board(job->state[0]));
  job->moves = allocate(DEEPEST * job->capacity, sizeof *job->moves);
  ref_rules_parse(&job->rules, workload->rules);
  job->start = job->rules.start;
  if (workload->position) ref_position_parse(&job->rules, &job->start, workload->position);
  return job;
}

static void free_job(struct job *job) {
  for (int ply = 0; ply <= DEEPEST; ply++) marbles_state_free(job->state[ply]);
  free(job->moves);
  free(job);
}

int main(void) {
  printf("%-28s %10s %22s %22s\n", "millions a second", "reference", "portable (x reference)",
         "fastest (x reference)");
  for (size_t i = 0; i < COUNT(workloads); i++) {
    struct job *portable = new_job(&workloads[i], MBL_PORTABLE);
    struct job *fastest = new_job(&workloads[i], mbl_fastest_cpu_path());
    struct trial trials[] = {
        {run_reference, portable, 0}, {run_library, portable, 0}, {run_library, fastest, 0}};
    measure(trials, COUNT(trials));
    printf("%-28s %10.2f", workloads[i].name, 1e-6 / trials[0].seconds_each);
    for (size_t path = 1; path < COUNT(trials); path++)
      printf(" %14.1f (%5.0f)", 1e-6 / trials[path].seconds_each,
             trials[0].seconds_each / trials[path].seconds_each);
    putchar('\n');
    free_job(portable);
    free_job(fastest);
  }
  return 0;
}
