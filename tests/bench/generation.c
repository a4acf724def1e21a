/* Perft and playouts on each CPU path, beside the reference generator. */
#include "bench/measure.h"
#include "bench/workload.h"
#include "support/random.h"

#include <stdio.h>

enum { REFERENCE_PLIES = 300 };

struct reference_job {
  const struct workload *workload;
  uint64_t seed;
  struct ref_rules rules;
  struct ref_position start;
};

/* It is too slow for the full depth, and has no way to count without listing. */
static uint64_t run_reference(void *context) {
  static struct ref_move moves[REF_MAX_MOVES];
  struct reference_job *job = context;
  if (job->workload->method != PLAYOUT)
    return ref_perft(&job->rules, &job->start, job->workload->depth - 2);
  struct ref_position position = job->start;
  uint64_t plies = 0;
  for (int count; plies < REFERENCE_PLIES && (count = ref_moves(&job->rules, &position, moves));
       plies++)
    ref_play(&job->rules, &position, &moves[random_below(&job->seed, count)]);
  return plies;
}

static void report(const struct workload *workload, size_t paths) {
  struct reference_job reference = {.workload = workload};
  ref_rules_parse(&reference.rules, workload->rules);
  reference.start = reference.rules.start;
  if (workload->position)
    ref_position_parse(&reference.rules, &reference.start, workload->position);

  struct job jobs[MBL_CPU_PATHS];
  struct trial trials[1 + MBL_CPU_PATHS] = {{run_reference, &reference, 0}};
  for (enum mbl_cpu_path path = MBL_PORTABLE; path < paths; path++) {
    jobs[path] = new_job(workload, state_for(workload->rules, workload->position, path));
    trials[1 + path] = (struct trial){run_job, &jobs[path], 0};
  }
  measure(trials, 1 + paths);
  printf("%-32s %10.2f", workload->name, 1e-6 / trials[0].seconds_each);
  for (size_t path = 0; path < paths; path++) {
    double seconds = trials[1 + path].seconds_each;
    printf(" %10.1f (%3.0f)", 1e-6 / seconds, trials[0].seconds_each / seconds);
    free_job(&jobs[path]);
  }
  putchar('\n');
}

int main(void) {
  size_t paths = (size_t)mbl_fastest_cpu_path() + 1;
  printf("%-32s %10s", "millions a second (x reference)", "reference");
  for (enum mbl_cpu_path path = MBL_PORTABLE; path < paths; path++)
    printf(" %16s", mbl_cpu_path_name(path));
  putchar('\n');
  for (size_t i = 0; i < WORKLOADS; i++) report(&workloads[i], paths);
  return 0;
}
