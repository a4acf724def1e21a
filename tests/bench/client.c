/* Usage: client WORKLOAD RUNS
 * Runs one of 1.0's workloads, by its number, on whichever build of the library it finds. It prints
 * the CPU path, the workload's name, the leaves or plies of all the runs, and their CPU time. */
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

int main(int argc, char **argv) {
  if (argc != 3) return EXIT_FAILURE;
  unsigned long index = strtoul(argv[1], NULL, 10), runs = strtoul(argv[2], NULL, 10);
  if (index >= WORKLOADS_OF_1_0) return EXIT_FAILURE;
  struct job job = job_for(&workloads[index]);
  uint64_t total = 0;
  clock_t begun = clock();
  while (runs--) total += run_job(&job);
  double seconds = (double)(clock() - begun) / CLOCKS_PER_SEC;
  printf("%s\t%s\t%" PRIu64 "\t%f\n", marbles_board_cpu_path(marbles_state_board(job.ply[0].state)),
         job.workload->name, total, seconds);
  free_job(&job);
  return 0;
}
