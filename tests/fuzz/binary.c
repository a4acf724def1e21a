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

/* A packed row must fare as the same bytes do in a single state. */
static void step_packed_row(const marbles_state *sample, struct packed packed, uint64_t choice) {
  const marbles_board *board = marbles_state_board(sample);
  marbles_encoder *encoder = NULL;
  REQUIRE(!marbles_encoder_new(board, choice % 2 ? "view=mover" : "", &encoder, NULL));
  marbles_state *state = clone_state(sample);
  int32_t action = (int32_t)(choice >> 8 & 0x1fff) - 1;
  int32_t symmetry = (int32_t)((choice >> 32) % (uint64_t)marbles_board_symmetry_count(board));
  marbles_move move = 0;
  marbles_status status, expected = marbles_state_unpack(state, packed.bytes, packed.size, NULL);
  bool is_position = !expected;
  if (is_position && choice & 2 && marbles_state_moves(state, &move, 1))
    action = marbles_encoder_action(encoder, state, move);
  if (is_position) expected = marbles_encoder_move(encoder, state, action, &move);
  if (is_position && marbles_state_is_over(state)) expected = MARBLES_GAME_OVER;
  if (!expected) REQUIRE(!marbles_state_play(state, move));

  uint8_t *after = allocate(packed.size),
          *values = allocate(marbles_encoder_observe(encoder, state, 0, NULL, 0));
  int16_t *ids = allocate(marbles_board_max_moves(board) * sizeof *ids);
  REQUIRE(!marbles_encoder_step_packed(
      encoder, packed.bytes, 1, &action, &symmetry,
      &(marbles_batch_buffers){.observation = values, .status = &status},
      &(marbles_compact_buffers){.mask_ids = ids, .state = after}));
  LIST_OF(uint8_t, played, marbles_state_pack, state);
  REQUIRE(status == expected && !memcmp(after, is_position ? played : packed.bytes, packed.size));
  REQUIRE(ids[is_position ? marbles_state_count_moves(state) : 0] == MARBLES_NONE);
  FREE_LIST(played);
  free(ids);
  free(values);
  free(after);
  marbles_state_free(state);
  marbles_encoder_free(encoder);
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
  if (packed.size == sound_count) step_packed_row(before, packed, input_seed(changes));
  marbles_state_free(state);
  free(packed.bytes);
  FREE_LIST(sound);
}

/* With an opponent, that also chooses the agent's moves. */
static void play_first_moves(marbles_batch *batch, marbles_bot *opponent) {
  int32_t actions[GAMES];
  marbles_status status[GAMES];
  for (size_t game = 0; game < GAMES; game++) {
    const marbles_state *state = marbles_batch_state(batch, game);
    marbles_move move = 0;
    marbles_state_moves(state, &move, 1);
    actions[game] = marbles_encoder_action(marbles_batch_encoder(batch), state, move);
  }
  if (opponent) REQUIRE(!marbles_batch_suggest(batch, opponent, NULL, actions));
  REQUIRE(!marbles_batch_step_with(batch, actions, NULL, opponent,
                                   &(marbles_batch_buffers){.status = status}, NULL));
  for (size_t game = 0; game < GAMES; game++) REQUIRE(status[game] == MARBLES_OK);
}

static void unpack_changed_batch(const marbles_state *start, struct input changes) {
  marbles_batch *batch = NULL;
  marbles_bot *opponent = NULL;
  if (changes.size % 4 == 3) REQUIRE(!marbles_bot_new("level=1", 0, &opponent, NULL));
  const char *options = opponent ? "history=on,seat=random,opponent-seed=game,view=mover" : NULL;
  REQUIRE(!marbles_batch_new(marbles_state_board(start), GAMES, 0, options, &batch, NULL));
  marbles_batch_set_start(batch, 0, start);
  marbles_batch_reset_selected(batch, NULL, (bool[GAMES]){true});
  for (int step = 0; step < STEPS; step++) play_first_moves(batch, opponent);

  LIST_OF(uint8_t, sound, marbles_batch_pack, batch);
  struct packed packed = changed(sound, sound_count, changes);
  marbles_error error = stale_error();
  if (succeeded(marbles_batch_unpack(batch, packed.bytes, packed.size, &error), &error)) {
    for (size_t game = 0; game < GAMES; game++)
      require_sound_state(marbles_batch_state(batch, game));
    play_first_moves(batch, opponent);
  } else {
    LIST_OF(uint8_t, kept, marbles_batch_pack, batch);
    REQUIRE(kept_count == sound_count && !memcmp(kept, sound, sound_count));
    FREE_LIST(kept);
  }
  marbles_bot_free(opponent);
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
