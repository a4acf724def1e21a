/* The calls that a search makes for each node, beside making a child, on each CPU path. */
#include "bench/measure.h"

#include <stdio.h>
#include <stdlib.h>

enum { PLIES = 20, MOST_CHILDREN = 256, MOST_WORDS = 4 };

/* A position from seeded random play, and its children. */
struct family {
  marbles_state *parent, *scratch, *child[MOST_CHILDREN];
  marbles_move moves[MOST_CHILDREN];
  uint64_t words[MOST_CHILDREN][MOST_WORDS];
  int32_t scores[MOST_CHILDREN][2], cells[3];
  marbles_motion motions[8];
  size_t count, set_words;
};

static void make_family(struct family *family, const char *rules, enum mbl_cpu_path path) {
  uint64_t seed = 1;
  family->parent = state_for(rules, NULL, path);
  marbles_state_playout(family->parent, &seed, PLIES);
  family->scratch = clone_of(family->parent);
  family->count = marbles_state_moves(family->parent, family->moves, MOST_CHILDREN);
  family->set_words = marbles_state_colour_bits(family->parent, 0, NULL, 0);
  for (size_t i = 0; i < family->count; i++) {
    marbles_state *child = family->child[i] = clone_of(family->parent);
    must(marbles_state_play(child, family->moves[i]));
    marbles_state_colour_bits(child, 0, family->words[i], family->set_words);
    marbles_state_colour_bits(child, 1, family->words[i] + family->set_words, family->set_words);
    marbles_state_scores(child, family->scores[i], 2);
  }
}

static void free_family(struct family *family) {
  for (size_t i = 0; i < family->count; i++) marbles_state_free(family->child[i]);
  marbles_state_free(family->parent);
  marbles_state_free(family->scratch);
}

#define FOR_EACH_CHILD(name, call)                                                                 \
  static uint64_t name(void *context) {                                                            \
    enum { REPEATS = 100 };                                                                        \
    struct family *f = context;                                                                    \
    for (int repeat = 0; repeat < REPEATS; repeat++)                                               \
      for (size_t i = 0; i < f->count; i++) (call);                                                \
    return REPEATS * f->count;                                                                     \
  }

FOR_EACH_CHILD(make_child, marbles_state_child_unchecked(f->scratch, f->parent, f->moves[i]))
FOR_EACH_CHILD(read_bits, marbles_state_colour_bits(f->child[i], 0, f->words[i], f->set_words))
FOR_EACH_CHILD(set_bits, must(marbles_state_set_bits(f->scratch, f->words[i], 2 * f->set_words, 0,
                                                     f->scores[i], 2, NULL)))
FOR_EACH_CHILD(read_cells, marbles_move_cells_unchecked(f->parent, f->moves[i], f->cells, 3))
FOR_EACH_CHILD(read_motions, marbles_move_motions(f->parent, f->moves[i], f->motions, 8))

int main(void) {
  static const char *const all_rules[] = {"abalone:layout=belgian-daisy", "chinese-checkers",
                                          "chinese-checkers:board=49,marbles=3"};
  static struct family family;
  for (int path = (int)mbl_fastest_cpu_path(); path >= MBL_PORTABLE; path--) {
    printf("%-36s %9s %9s %9s %9s %9s\n", mbl_cpu_path_name((enum mbl_cpu_path)path), "child ns",
           "bits", "set bits", "cells", "motions");
    for (size_t i = 0; i < COUNT(all_rules); i++) {
      make_family(&family, all_rules[i], (enum mbl_cpu_path)path);
      struct trial trials[] = {{make_child, &family, 0},
                               {read_bits, &family, 0},
                               {set_bits, &family, 0},
                               {read_cells, &family, 0},
                               {read_motions, &family, 0}};
      measure(trials, COUNT(trials));
      printf("%-36s", all_rules[i]);
      for (size_t call = 0; call < COUNT(trials); call++)
        printf(" %9.1f", 1e9 * trials[call].seconds_each);
      putchar('\n');
      free_family(&family);
    }
  }
  return 0;
}
