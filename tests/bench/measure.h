/* Times pieces of work beside each other, so that a busy machine slows them all alike. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include "support/engine.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

struct trial {
  uint64_t (*run)(void *context); /* returns how many things it did */
  void *context;
  double seconds_each; /* the result: the median CPU time for one of those things */
};

void measure(struct trial *trials, size_t count);

/* For differences of a few percent between short runs: each one's time over the first's, as the
 * median of many rounds of one run each. */
void measure_closely(const struct trial *trials, size_t count, double *ratios);

/* These exit rather than fail. */
void *allocate(size_t count, size_t size);
marbles_state *state_for(const char *rules, const char *position, enum mbl_cpu_path path);
marbles_state *clone_of(const marbles_state *state);
void must(marbles_status status);

/* The game must not be over. */
marbles_move random_move(const marbles_state *state, uint64_t *seed);

/* The bytes that malloc has handed out and not had back. */
size_t heap_in_use(void);

#endif
