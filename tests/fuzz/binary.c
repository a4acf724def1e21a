/* The input is a line of rules, and then changes to make to a packed state and to a packed batch.
 * Bytes from nowhere would seldom get past the header. */
#include "input.h"
#include "invariants/invariants.h"

enum { GAMES = 2, STEPS = 3 };

struct packed {
  uint8_t *bytes;
  size_t size;
};

/* One byte shortens or lengthens the copy, and each three after it give a place and a new value. */
static struct packed changed(const uint8_t *bytes, size_t size, struct input changes) {
  int32_t growth = take_index(&changes, 1);
  struct packed copy = {.size = size + (size_t)growth};
  copy.bytes = allocate(copy.size);
  memcpy(copy.bytes, bytes, growth < 0 ? copy.size : size);
  while (changes.size) {
    size_t place = take_number(&changes, 2) % copy.size;
    copy.bytes[place] = (uint8_t)take_number(&changes, 1);
  }
  return copy;
}

static void unpack_changed_state(const marbles_state *before, struct input changes) {
  LIST_OF(uint8_t, sound, marbles_state_pack, before);
  struct packed packed = changed(sound, sound_count, changes);
  marbles_state *state = clone_state(before);
  marbles_error error = stale_error();
  if (succeeded(marbles_state_unpack(state, packed.bytes, packed.size, &error), &error))
    require_sound_state(state);
  else
    require_same_state(state, before);
  marbles_state_free(state);
  free(packed.bytes);
  FREE_LIST(sound);
}

static void play_first_moves(marbles_batch *batch) {
  int32_t actions[GAMES];
  marbles_status status[GAMES];
  for (size_t game = 0; game < GAMES; game++) {
    const marbles_state *state = marbles_batch_state(batch, game);
    marbles_move move = 0;
    marbles_state_moves(state, &move, 1);
    actions[game] = marbles_encoder_action(marbles_batch_encoder(batch), state, move);
  }
  REQUIRE(!marbles_batch_step(batch, actions, &(marbles_batch_buffers){.status = status}));
  for (size_t game = 0; game < GAMES; game++) REQUIRE(status[game] == MARBLES_OK);
}

static void unpack_changed_batch(const marbles_state *start, struct input changes) {
  marbles_batch *batch = NULL;
  REQUIRE(!marbles_batch_new(marbles_state_board(start), GAMES, 0, NULL, &batch, NULL));
  marbles_batch_set_start(batch, 0, start);
  marbles_batch_reset(batch, NULL);
  for (int step = 0; step < STEPS; step++) play_first_moves(batch);

  LIST_OF(uint8_t, sound, marbles_batch_pack, batch);
  struct packed packed = changed(sound, sound_count, changes);
  marbles_error error = stale_error();
  if (succeeded(marbles_batch_unpack(batch, packed.bytes, packed.size, &error), &error)) {
    for (size_t game = 0; game < GAMES; game++)
      require_sound_state(marbles_batch_state(batch, game));
    play_first_moves(batch);
  } else {
    LIST_OF(uint8_t, kept, marbles_batch_pack, batch);
    REQUIRE(kept_count == sound_count && !memcmp(kept, sound, sound_count));
    FREE_LIST(kept);
  }
  marbles_batch_free(batch);
  free(packed.bytes);
  FREE_LIST(sound);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  struct input input = {data, size};
  marbles_state *state = take_rules(&input);
  unpack_changed_state(state, input);
  unpack_changed_batch(state, input);
  marbles_state_free(state);
  return 0;
}
