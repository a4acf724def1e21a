/* The input is a line of rules, and then position text. */
#include "input.h"
#include "invariants/invariants.h"

enum { PLAYOUT_PLIES = 6 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  struct input input = {data, size};
  uint64_t seed = input_seed(input);
  marbles_state *state = take_rules(&input), *before = clone_state(state);
  char *text = take_rest(&input);
  marbles_error error = stale_error();
  if (parsed(marbles_state_parse(state, text, &error), &error, text)) {
    require_sound_state(state);
    /* A position that is let in must not lead to one that would be refused. */
    for (int ply = 0; ply < PLAYOUT_PLIES && marbles_state_playout(state, &seed, 1); ply++)
      require_sound_state(state);
  } else {
    require_same_state(state, before);
  }
  free(text);
  marbles_state_free(state);
  marbles_state_free(before);
  return 0;
}
