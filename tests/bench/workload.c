#include "bench/workload.h"

#include <stdlib.h>

static const char daisy[] = "abalone:layout=belgian-daisy", checkers[] = "chinese-checkers";
static const char grand[] = "abalone:board=91";
static const char middle[] =
    "1/bb/3/4/13/3b4b3/2b2b2b2/4b5/3wb4/4b5/2w3w4/3w2www3/8w4/1w2/3/w1/1 b";

const struct workload workloads[WORKLOADS] = {
    {"Abalone, leaves listed", daisy, NULL, LISTED, .depth = 4},
    {"Abalone, leaves counted", daisy, NULL, COUNTED, .depth = 4},
    {"Abalone, playout plies", daisy, NULL, PLAYOUT, .plies = 200000, .longest_game = 200000},
    {"Checkers, listed, start", checkers, NULL, LISTED, .depth = 5},
    {"Checkers, listed, middle", checkers, middle, LISTED, .depth = 4},
    {"Checkers, counted, middle", checkers, middle, COUNTED, .depth = 4},
    {"Checkers, playout plies", checkers, NULL, PLAYOUT, .plies = 60000, .longest_game = 300},
    {"Grand, leaves listed", grand, NULL, LISTED, .depth = 4},
    {"Grand, leaves counted", grand, NULL, COUNTED, .depth = 4},
    {"Grand, playout plies", grand, NULL, PLAYOUT, .plies = 15000, .longest_game = 300},
};

struct job new_job(const struct workload *workload, marbles_state *start) {
  struct job job = {.workload = workload, .ply = {{.state = start}}};
  for (struct ply *ply = job.ply; ply <= job.ply + DEEPEST; ply++) {
    if (!ply->state && marbles_state_clone(start, &ply->state)) exit(EXIT_FAILURE);
    ply->capacity = marbles_board_max_moves(marbles_state_board(start));
    ply->moves = malloc(ply->capacity * sizeof *ply->moves);
    if (!ply->moves) exit(EXIT_FAILURE);
  }
  return job;
}

void free_job(struct job *job) {
  for (struct ply *ply = job->ply; ply <= job->ply + DEEPEST; ply++) {
    marbles_state_free(ply->state);
    free(ply->moves);
  }
}

static size_t moves_of(const struct ply *ply, bool listed) {
  return listed ? marbles_state_moves(ply->state, ply->moves, ply->capacity)
                : marbles_state_count_moves(ply->state);
}

/* The depth is at least 2. */
static uint64_t perft(const struct ply *ply, int depth, bool listed) {
  uint64_t total = 0;
  for (size_t i = 0, count = moves_of(ply, true); i < count; i++) {
    marbles_state_child_unchecked(ply[1].state, ply->state, ply->moves[i]);
    total += depth > 2 ? perft(ply + 1, depth - 1, listed) : moves_of(ply + 1, listed);
  }
  return total;
}

static uint64_t play_out(const struct job *job) {
  marbles_state *state = job->ply[1].state;
  uint64_t seed = 1;
  uint32_t longest = job->workload->longest_game;
  for (uint32_t left = job->workload->plies; left;) {
    marbles_state_copy(state, job->ply[0].state);
    left -= marbles_state_playout(state, &seed, left < longest ? left : longest);
  }
  return job->workload->plies;
}

uint64_t run_job(void *context) {
  const struct job *job = context;
  enum method method = job->workload->method;
  return method == PLAYOUT ? play_out(job)
                           : perft(job->ply, job->workload->depth, method == LISTED);
}
