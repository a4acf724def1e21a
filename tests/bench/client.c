/* Usage: client
 *        client WORKLOAD RUNS
 * Runs 1.0's workloads on whichever build of the library it finds. Alone, it prints the CPU path
 * and each workload's name, count and rate. Otherwise it only runs the workload of that number. */
#include "bench/workload.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static struct job job_for(const struct workload *workload) {
  marbles_board *board;
  marbles_state *state;
  if (marbles_board_new(workload->rules, &board, NULL) || marbles_state_new(board, &state) ||
      (workload->position && marbles_state_parse(state, workload->position, NULL)))
    exit(EXIT_FAILURE);
  marbles_board_free(board);
  return new_job(workload, state);
}

static void time_workload(const struct workload *workload) {
  struct job job = job_for(workload);
  uint64_t each, total = 0;
  clock_t begun = clock(), spent;
  do total += each = run_job(&job);
  while ((spent = clock() - begun) < CLOCKS_PER_SEC / 20);
  printf("%s\t%s\t%" PRIu64 "\t%.0f\n", marbles_board_cpu_path(marbles_state_board(job.state[0])),
         workload->name, each, (double)total * CLOCKS_PER_SEC / (double)spent);
  free_job(&job);
}

int main(int argc, char **argv) {
  if (argc == 1) {
    for (size_t i = 0; i < WORKLOADS_OF_1_0; i++) time_workload(&workloads[i]);
    return 0;
  }
  unsigned long index = strtoul(argv[1], NULL, 10);
  if (argc != 3 || index >= WORKLOADS_OF_1_0) return EXIT_FAILURE;
  struct job job = job_for(&workloads[index]);
  for (unsigned long runs = strtoul(argv[2], NULL, 10); runs; runs--) run_job(&job);
  free_job(&job);
  return 0;
}
