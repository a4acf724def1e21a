/* What listing moves costs on each board, beside the standard board of its game, on each CPU path.
 */
#include "bench/measure.h"

#include <stdio.h>
#include <stdlib.h>

enum { POSITIONS = 2000, PLIES_PER_GAME = 100 };

struct job {
  marbles_state *position[POSITIONS];
  marbles_move *moves;
  size_t capacity;
  double moves_each;
};

static uint64_t list_all(void *context) {
  struct job *job = context;
  size_t total = 0;
  for (size_t i = 0; i < POSITIONS; i++)
    total += marbles_state_moves(job->position[i], job->moves, job->capacity);
  job->moves_each = (double)total / POSITIONS;
  return POSITIONS;
}

/* Takes its positions from games of the weakest bot, which are more like real ones than random
 * play. */
static struct job *new_job(const char *rules, enum mbl_cpu_path path) {
  struct job *job = allocate(1, sizeof *job);
  marbles_state *start = state_for(rules, NULL, path), *state = clone_of(start);
  job->capacity = marbles_board_max_moves(marbles_state_board(start));
  job->moves = allocate(job->capacity, sizeof *job->moves);
  for (size_t i = 0; i < POSITIONS; i++) {
    if (i % PLIES_PER_GAME == 0 || marbles_state_is_over(state))
      must(marbles_state_copy(state, start));
    job->position[i] = clone_of(state);
    marbles_bot *bot;
    marbles_suggestion suggestion;
    must(marbles_bot_new("level=1,memory=1", i, &bot, NULL));
    must(marbles_bot_suggest(bot, state, &suggestion));
    must(marbles_state_play(state, suggestion.move));
    marbles_bot_free(bot);
  }
  marbles_state_free(state);
  marbles_state_free(start);
  return job;
}

static void free_job(struct job *job) {
  for (size_t i = 0; i < POSITIONS; i++) marbles_state_free(job->position[i]);
  free(job->moves);
  free(job);
}

static void compare(const char *standard, const char *other, enum mbl_cpu_path path) {
  struct job *base = new_job(standard, path), *job = new_job(other, path);
  struct trial trials[] = {{list_all, base, 0}, {list_all, job, 0}};
  measure(trials, COUNT(trials));
  double ratio = trials[1].seconds_each / trials[0].seconds_each;
  printf("%-28s %-10s %6.0f %6.0f %13.2f %9.2f\n", other,
         marbles_board_cpu_path(marbles_state_board(job->position[0])), job->moves_each,
         1e9 * trials[1].seconds_each, ratio, ratio * base->moves_each / job->moves_each);
  free_job(base);
  free_job(job);
}

int main(void) {
  static const char *const pairs[][2] = {
      {"abalone:layout=belgian-daisy", "abalone:board=91"},
      {"chinese-checkers", "chinese-checkers:board=81"},
      {"chinese-checkers", "chinese-checkers:board=73"},
      {"chinese-checkers", "chinese-checkers:board=49"},
      {"chinese-checkers", "chinese-checkers:board=37"},
      {"chinese-checkers", "chinese-checkers:board=25"},
  };
  printf("%-39s %6s %6s %13s %9s\n", "time to list, x the standard board's", "moves", "ns",
         "each position", "each move");
  for (size_t i = 0; i < COUNT(pairs); i++)
    for (enum mbl_cpu_path path = MBL_PORTABLE; path <= mbl_fastest_cpu_path(); path++)
      compare(pairs[i][0], pairs[i][1], path);
  return 0;
}
