/* Seeded games under random rules, played by the library and the reference side by side. */
#ifndef UNIT_SAMPLES_H
#define UNIT_SAMPLES_H

#include "fixture.h"
#include "support/random.h"

/* One position of such a game. */
struct sample {
  char rules_text[RULES_TEXT_SIZE];
  struct ref_rules rules;
  struct ref_position position;
  marbles_state *state;
  int ply; /* From 0, where the position was set up rather than reached by play. */

  /* The reference's legal moves, and the library's number for each. */
  int move_count;
  struct ref_move moves[REF_MAX_MOVES];
  marbles_move numbers[REF_MAX_MOVES];
};

struct sampling {
  uint64_t seed;
  int games;
  int plies_from_start;  /* One game in eight begins at the start, */
  int plies_from_random; /* and the others at a random_position(). */
};

typedef void sample_visitor(const struct sample *sample, void *context);

void for_each_sample(struct sampling sampling, sample_visitor *visit, void *context);

/* The index of a number among the sample's moves, or -1. */
int find_number(const struct sample *sample, marbles_move number);

#endif
