/* Cuts a fuzzer's bytes into arguments. When they run out, it gives zeros and empty text. */
#ifndef FUZZ_INPUT_H
#define FUZZ_INPUT_H

#include "fuzz.h"

struct input {
  const uint8_t *bytes;
  size_t size;
};

/* A hash of what is left, for choices that should not cost a byte. */
uint64_t input_seed(struct input input);

uint32_t take_number(struct input *input, int bytes);

/* From -1 to `count`: the valid indices, and one beyond each end. */
int32_t take_index(struct input *input, int32_t count);

/* The caller frees these. */
char *take_line(struct input *input);
char *take_rest(struct input *input);

/* The start of the rules on the next line. Any other text seeds random rules and a position late
 * in a game, so that no input is wasted. Either CPU path may be chosen. */
marbles_state *take_rules(struct input *input);

/* Like take_rules, followed by a line that sets the position if it is one. */
marbles_state *take_state(struct input *input);

#endif
