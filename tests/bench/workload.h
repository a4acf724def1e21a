/* Perft and playouts, through the public calls. */
#ifndef BENCH_WORKLOAD_H
#define BENCH_WORKLOAD_H

#include <marbles/marbles.h>

enum { DEEPEST = 5 };
enum method { LISTED, COUNTED, PLAYOUT };

struct workload {
  const char *name, *rules, *position; /* the position may be NULL, for the start */
  enum method method;
  int depth;                    /* of perft */
  uint32_t plies, longest_game; /* of playouts */
};

enum { WORKLOADS = 10 };
extern const struct workload workloads[WORKLOADS];

struct ply {
  marbles_state *state;
  marbles_move *moves;
  size_t capacity;
};

struct job {
  const struct workload *workload;
  struct ply ply[DEEPEST + 1];
};

/* The job takes over `start`. It exits rather than fails. */
struct job new_job(const struct workload *workload, marbles_state *start);
void free_job(struct job *job);

/* Takes a job, and returns how many leaves or plies it had. */
uint64_t run_job(void *context);

#endif
