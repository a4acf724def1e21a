/* The cost of single calls under many rules, over positions from seeded random play. */
#include "bench/measure.h"
#include "support/random.h"

#include <stdio.h>
#include <stdlib.h>

/* Too many positions for a branch predictor to learn: Zen 4 learns a quarter as many. */
enum { GAMES = 128, PLIES = 96, POSITIONS = GAMES * PLIES };

static const struct variant {
  const char *rules;
  int sets;
} abalone[] = {{"abalone", 1},
               {"abalone:players=3", 1},
               {"abalone:players=4,partners=block", 1},
               {"abalone:players=6", 1},
               {"abalone:players=4", 1},
               {"abalone:players=6,partners=join", 1}},
  checkers[] = {{"chinese-checkers", 1},
                {"chinese-checkers:players=3", 1},
                {"chinese-checkers:players=4", 1},
                {"chinese-checkers:players=5", 1},
                {"chinese-checkers:players=6", 1},
                {"chinese-checkers:players=3,marbles=15", 1},
                {"chinese-checkers:players=3,sets=2", 2},
                {"chinese-checkers:sets=3", 3},
                {"chinese-checkers:hops=long", 1},
                {"chinese-checkers:players=6,hops=long", 1}};

struct sample {
  const char *rules;
  enum mbl_cpu_path path;
  marbles_state *start, *scratch, *state[POSITIONS];
  marbles_move played[POSITIONS];
  marbles_move *moves;
  size_t capacity;
};

static struct sample *new_sample(const char *rules, enum mbl_cpu_path path) {
  struct sample *sample = allocate(1, sizeof *sample);
  sample->rules = rules;
  sample->path = path;
  sample->start = state_for(rules, NULL, path);
  sample->scratch = clone_of(sample->start);
  sample->capacity = marbles_board_max_moves(marbles_state_board(sample->start));
  sample->moves = allocate(sample->capacity, sizeof *sample->moves);
  uint64_t seed = 1;
  for (int i = 0; i < POSITIONS; i++) {
    if (i % PLIES == 0) marbles_state_copy(sample->scratch, sample->start);
    sample->state[i] = clone_of(sample->scratch);
    size_t count = marbles_state_moves(sample->scratch, sample->moves, sample->capacity);
    sample->played[i] = sample->moves[random_below(&seed, (int)count)];
    must(marbles_state_play(sample->scratch, sample->played[i]));
  }
  return sample;
}

static void free_sample(struct sample *sample) {
  for (int i = 0; i < POSITIONS; i++) marbles_state_free(sample->state[i]);
  marbles_state_free(sample->start);
  marbles_state_free(sample->scratch);
  free(sample->moves);
  free(sample);
}

#define FOR_EACH_POSITION(name, call)                                                              \
  static uint64_t name(void *context) {                                                            \
    struct sample *sample = context;                                                               \
    for (int i = 0; i < POSITIONS; i++) {                                                          \
      const marbles_state *state = sample->state[i];                                               \
      call;                                                                                        \
    }                                                                                              \
    return POSITIONS;                                                                              \
  }

FOR_EACH_POSITION(list, marbles_state_moves(state, sample->moves, sample->capacity))
FOR_EACH_POSITION(hash_after, marbles_state_hash_after_unchecked(state, sample->played[i]))
FOR_EACH_POSITION(canonical_hash, marbles_state_canonical_hash(state))

static uint64_t play(void *context) {
  struct sample *sample = context;
  for (int game = 0; game < GAMES; game++) {
    marbles_state_copy(sample->scratch, sample->start);
    for (int ply = 0; ply < PLIES; ply++)
      marbles_state_play(sample->scratch, sample->played[game * PLIES + ply]);
  }
  return POSITIONS;
}

static uint64_t make_board(void *context) {
  const struct sample *sample = context;
  marbles_board *board;
  must(board_on_path(sample->rules, sample->path, &board, NULL));
  marbles_board_free(board);
  return 1;
}

static size_t board_bytes(const char *rules) {
  size_t before = heap_in_use();
  marbles_board *board;
  must(marbles_board_new(rules, &board, NULL));
  size_t bytes = heap_in_use() - before;
  marbles_board_free(board);
  return bytes;
}

static void report(const struct variant *variants, size_t count, enum mbl_cpu_path path) {
  enum { TWO_PLAYERS, LIST, PLAY, HASH, CANONICAL, BOARD };
  struct sample *base = new_sample(variants[0].rules, path);
  for (size_t i = 0; i < count; i++) {
    struct sample *sample = new_sample(variants[i].rules, path);
    struct trial trial[] = {
        {list, base, 0},         {list, sample, 0},           {play, sample, 0},
        {hash_after, sample, 0}, {canonical_hash, sample, 0}, {make_board, sample, 0}};
    measure(trial, COUNT(trial));
    printf("%-38s %5.0f %9.2f %5.0f %6.2f %6.0f %9.0f %6.0f %6zu\n", variants[i].rules,
           1e9 * trial[LIST].seconds_each,
           trial[LIST].seconds_each / variants[i].sets / trial[TWO_PLAYERS].seconds_each,
           1e9 * trial[PLAY].seconds_each, trial[PLAY].seconds_each / trial[LIST].seconds_each,
           1e9 * trial[HASH].seconds_each, 1e9 * trial[CANONICAL].seconds_each,
           1e6 * trial[BOARD].seconds_each, board_bytes(variants[i].rules) / 1000);
    free_sample(sample);
  }
  free_sample(base);
}

int main(void) {
  for (int path = (int)mbl_fastest_cpu_path(); path >= MBL_PORTABLE; path--) {
    printf("%-38s  list per set /  play play /   hash canonical  board  board\n"
           "%-38s    ns 2 players    ns   list  after   hash ns     us     KB\n",
           mbl_cpu_path_name((enum mbl_cpu_path)path), "");
    report(abalone, COUNT(abalone), (enum mbl_cpu_path)path);
    report(checkers, COUNT(checkers), (enum mbl_cpu_path)path);
  }
  return 0;
}
