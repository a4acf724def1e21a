/* marbles-perft: counts move sequences, on any number of threads. */
#include "cli.h"
#include "clock.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_DEPTH = 64, MAX_THREADS = 1024 };

static const char help[] =
    "Usage: marbles-perft RULES DEPTH [--position TEXT] [--divide] [--threads N]\n"
    "Counts the sequences of exactly DEPTH moves. The count is the last word on\n"
    "standard output. The rate, and progress on long runs, go to standard error.\n"
    "RULES is abalone or chinese-checkers, with any options, as in abalone:players=3.\n"
    "\n"
    "  --position TEXT  count from this position instead of the start\n"
    "  --divide         also print the count under each first move\n"
    "  --threads N      count on N threads (default 1)\n";

/* One level of a search. All levels are made up front, so that counting never allocates. */
struct ply {
  marbles_state *state;
  marbles_move *moves;
  size_t capacity;
};

static struct ply *new_plies(const marbles_state *root, size_t depth) {
  size_t capacity = marbles_board_max_moves(marbles_state_board(root));
  struct ply *plies = cli_allocate(depth + 1, sizeof *plies);
  for (size_t i = 0; i <= depth; i++)
    plies[i] =
        (struct ply){cli_clone_state(root), cli_allocate(capacity, sizeof(marbles_move)), capacity};
  return plies;
}

static void free_plies(struct ply *plies, size_t depth) {
  for (size_t i = 0; i <= depth; i++) {
    marbles_state_free(plies[i].state);
    free(plies[i].moves);
  }
  free(plies);
}

static uint64_t perft(const struct ply *ply, size_t depth) {
  if (depth == 0) return 1;
  if (depth == 1) return marbles_state_count_moves(ply->state);
  uint64_t total = 0;
  size_t count = marbles_state_moves(ply->state, ply->moves, ply->capacity);
  for (size_t i = 0; i < count; i++) {
    marbles_state_child_unchecked(ply[1].state, ply->state, ply->moves[i]);
    total += perft(ply + 1, depth - 1);
  }
  return total;
}

/* The tree is cut after two moves, into enough branches to keep every thread busy. */
struct branch {
  size_t first;       /* an index into the root's moves */
  marbles_move reply; /* or 0, at depth 1 */
};

struct job {
  const struct ply *root;
  size_t depth;
  struct branch *branches;
  size_t branch_count;
  double started;

  pthread_mutex_t lock; /* for all that follows */
  size_t taken, done;
  uint64_t total, *shares; /* by first move */
  double last_report;
};

static double seconds_now(void) {
  return (double)microseconds_now() / 1e6;
}

static void cut_into_branches(struct job *job, size_t first_moves) {
  const struct ply *ply = job->root;
  job->branches = cli_allocate(first_moves * ply->capacity + 1, sizeof *job->branches);
  for (size_t first = 0; first < first_moves; first++) {
    marbles_state_child_unchecked(ply[1].state, ply->state, ply->moves[first]);
    size_t replies =
        job->depth > 1 ? marbles_state_moves(ply[1].state, ply[1].moves, ply->capacity) : 1;
    for (size_t i = 0; i < replies; i++)
      job->branches[job->branch_count++] =
          (struct branch){first, job->depth > 1 ? ply[1].moves[i] : 0};
  }
}

/* A terminal gets one line that changes, and a log a new line now and then. */
static void report_progress(struct job *job) {
  bool is_terminal = isatty(STDERR_FILENO);
  double now = seconds_now(), spent = now - job->started;
  if (spent < 1 || now - job->last_report < (is_terminal ? 0.2 : 5)) return;
  job->last_report = now;
  double part = (double)job->done / (double)job->branch_count;
  fprintf(stderr, "%3.0f%%, about %6.0f s left%c", 100 * part, spent / part - spent,
          is_terminal ? '\r' : '\n');
}

static void *count_branches(void *shared) {
  struct job *job = shared;
  struct ply *plies = new_plies(job->root->state, job->depth);
  pthread_mutex_lock(&job->lock);
  while (job->taken < job->branch_count) {
    struct branch branch = job->branches[job->taken++];
    pthread_mutex_unlock(&job->lock);
    marbles_state_child_unchecked(plies->state, job->root->state, job->root->moves[branch.first]);
    if (branch.reply) marbles_state_child_unchecked(plies->state, plies->state, branch.reply);
    uint64_t count = perft(plies, job->depth - (branch.reply ? 2 : 1));
    pthread_mutex_lock(&job->lock);
    job->total += count;
    job->shares[branch.first] += count;
    job->done++;
    report_progress(job);
  }
  pthread_mutex_unlock(&job->lock);
  free_plies(plies, job->depth);
  return NULL;
}

static void count_on_threads(struct job *job, size_t threads) {
  pthread_t helpers[MAX_THREADS];
  size_t started = 0;
  while (started + 1 < threads && !pthread_create(&helpers[started], NULL, count_branches, job))
    started++;
  if (started + 1 < threads) fprintf(stderr, "only %zu threads could be started\n", started + 1);
  count_branches(job);
  while (started) pthread_join(helpers[--started], NULL);
}

int main(int argc, char **argv) {
  const char *rules = NULL, *depth_text = NULL, *position = NULL, *threads_text = "1";
  bool divide = false;
  const struct cli_argument arguments[] = {
      {.name = "RULES", .value = &rules},
      {.name = "DEPTH", .value = &depth_text},
      {.name = "--position", .value = &position},
      {.name = "--divide", .flag = &divide},
      {.name = "--threads", .value = &threads_text},
      {0},
  };
  cli_parse("marbles-perft", help, arguments, argc, argv);
  size_t depth = (size_t)cli_number("DEPTH", depth_text, MAX_DEPTH);
  size_t threads = (size_t)cli_number("--threads", threads_text, MAX_THREADS);
  if (!threads) cli_refuse("--threads must be at least 1");

  marbles_state *start = cli_new_state(rules, position);
  struct ply *root = new_plies(start, 1);
  size_t first_moves = depth ? marbles_state_moves(start, root->moves, root->capacity) : 0;
  struct job job = {.root = root,
                    .depth = depth,
                    .started = seconds_now(),
                    .lock = PTHREAD_MUTEX_INITIALIZER,
                    .total = depth == 0,
                    .shares = cli_allocate(root->capacity, sizeof *job.shares)};
  cut_into_branches(&job, first_moves);
  count_on_threads(&job, threads);
  double spent = seconds_now() - job.started;
  fprintf(stderr, "counted in %.3f s, at %.1f million a second\n", spent,
          spent > 0 ? (double)job.total / spent / 1e6 : 0);

  for (size_t i = 0; divide && i < first_moves; i++) {
    char text[MARBLES_TEXT_LIMIT + 1];
    marbles_move_format(start, root->moves[i], text, sizeof text);
    printf("%s %" PRIu64 "\n", text, job.shares[i]);
  }
  printf("%s%" PRIu64 "\n", divide && depth ? "total " : "", job.total);

  free(job.shares);
  free(job.branches);
  free_plies(root, 1);
  marbles_state_free(start);
  cli_finish();
}
