/* Whether listing moves depends on where the caller's array lies in a page of memory. */
#include "bench/measure.h"
#include "bench/workload.h"

#include <stdio.h>
#include <stdlib.h>

enum { PAGE = 4096, PAGES = 3 };

/* The first is the one that the others are compared with. */
static const size_t offsets[] = {0, 2052, 3800, 3872, 3904, 3940, 4000, 4052, 4092};

/* Runs perft with the last ply's list at each offset. */
static void report(const struct workload *workload, enum mbl_cpu_path path, char *pages) {
  struct workload shallow = *workload;
  shallow.depth--;
  struct job job = new_job(&shallow, state_for(shallow.rules, shallow.position, path));
  struct job moved[COUNT(offsets)];
  struct trial trials[COUNT(offsets)];
  for (size_t i = 0; i < COUNT(offsets); i++) {
    moved[i] = job;
    moved[i].ply[shallow.depth - 1].moves = (marbles_move *)(pages + offsets[i]);
    trials[i] = (struct trial){run_job, &moved[i], 0};
  }
  double ratios[COUNT(offsets)];
  measure_closely(trials, COUNT(trials), ratios);
  printf("%-26s %-10s", workload->name, mbl_cpu_path_name(path));
  for (size_t i = 1; i < COUNT(offsets); i++) printf(" %5.2f", ratios[i]);
  putchar('\n');
  free_job(&job);
}

int main(void) {
  char *pages = aligned_alloc(PAGE, (size_t)PAGES * PAGE);
  if (!pages) return EXIT_FAILURE;
  printf("%-37s", "time at this offset / time at 0");
  for (size_t i = 1; i < COUNT(offsets); i++) printf(" %5zu", offsets[i]);
  putchar('\n');
  for (size_t i = 0; i < WORKLOADS; i++)
    for (enum mbl_cpu_path path = MBL_PORTABLE; path <= mbl_fastest_cpu_path(); path++)
      if (workloads[i].method == LISTED) report(&workloads[i], path, pages);
  free(pages);
  return 0;
}
