#include "invariants.h"

marbles_state *clone_state(const marbles_state *state) {
  marbles_state *clone = NULL;
  REQUIRE(marbles_state_clone(state, &clone) == MARBLES_OK);
  return clone;
}

void require_same_state(const marbles_state *a, const marbles_state *b) {
  REQUIRE(marbles_state_equal(a, b));
  REQUIRE(marbles_state_hash(a) == marbles_state_hash(b));
  REQUIRE(marbles_state_turn(a) == marbles_state_turn(b));
  REQUIRE(marbles_state_moves_left(a) == marbles_state_moves_left(b));
  REQUIRE(marbles_state_winners(a) == marbles_state_winners(b));
  REQUIRE(marbles_state_count_moves(a) == marbles_state_count_moves(b));
  for (int32_t player = 0; player < marbles_board_player_count(marbles_state_board(a)); player++)
    REQUIRE(marbles_state_place(a, player) == marbles_state_place(b, player));
}

/* Returns whether anyone has left or been placed, which cells and scores cannot express. */
static bool require_sound_standing(const marbles_state *state) {
  int32_t players = marbles_board_player_count(marbles_state_board(state));
  uint32_t winners = marbles_state_winners(state), leavers = marbles_state_leavers(state);
  REQUIRE((winners | leavers) >> players == 0 && !(winners & leavers));
  for (int32_t player = 0; player < players; player++)
    REQUIRE((marbles_state_place(state, player) == 1) == (winners >> player & 1));
  int32_t turn = marbles_state_turn(state);
  REQUIRE(turn >= 0 && turn < players);
  if (!marbles_state_is_over(state))
    REQUIRE(!(leavers >> turn & 1) && !marbles_state_place(state, turn));
  return leavers || winners;
}

static void require_set_from_parts(marbles_state *twin, const marbles_state *state) {
  LIST_OF(int32_t, cells, marbles_state_cells, state);
  LIST_OF(int32_t, scores, marbles_state_scores, state);
  REQUIRE(marbles_state_set(twin, cells, cells_count, marbles_state_turn(state), scores,
                            scores_count, NULL) == MARBLES_OK);
  require_same_state(twin, state);
  FREE_LIST(cells);
  FREE_LIST(scores);
}

static void require_legal_moves(const marbles_state *state, const marbles_state *twin) {
  LIST_OF(marbles_move, moves, marbles_state_moves, state);
  REQUIRE(moves_count == marbles_state_count_moves(state));
  REQUIRE((moves_count == 0) == marbles_state_is_over(state));

  /* With all the room that it asks for, the generator takes another path. */
  size_t capacity = marbles_board_max_moves(marbles_state_board(state));
  marbles_move *roomy = allocate(capacity * sizeof *roomy);
  REQUIRE(moves_count <= capacity && marbles_state_moves(twin, roomy, capacity) == moves_count);
  for (size_t i = 0; i < moves_count; i++)
    REQUIRE(moves[i] == roomy[i] && marbles_state_check(state, moves[i]) == MARBLES_OK);
  if (moves_count) require_sound_move(state, moves[marbles_state_hash(state) % moves_count]);
  free(roomy);
  FREE_LIST(moves);
}

static void require_binary_round_trip(marbles_state *twin, const marbles_state *state) {
  size_t size = marbles_state_pack(state, NULL, 0);
  uint8_t *bytes = allocate(size);
  marbles_state_pack(state, bytes, size);
  REQUIRE(marbles_state_unpack(twin, bytes, size, NULL) == MARBLES_OK);
  require_same_state(twin, state);
  free(bytes);
}

static void require_sound_image(marbles_state *twin, const marbles_state *state) {
  const marbles_board *board = marbles_state_board(state);
  int32_t symmetry =
      (int32_t)(marbles_state_hash(state) % (uint64_t)marbles_board_symmetry_count(board));
  REQUIRE(marbles_state_transform(twin, symmetry) == MARBLES_OK);
  REQUIRE(marbles_state_canonical_hash(twin) == marbles_state_canonical_hash(state));
  REQUIRE(marbles_state_moves_of_kinds(twin, UINT32_MAX, NULL, 0) ==
          marbles_state_count_moves(state));
  marbles_state_transform(twin, marbles_board_inverse_symmetry(board, symmetry));
  require_same_state(twin, state);
}

void require_sound_state(const marbles_state *state) {
  marbles_state *twin = NULL;
  REQUIRE(marbles_state_new(marbles_state_board(state), &twin) == MARBLES_OK);
  TEXT_OF(text, marbles_state_format, state);
  REQUIRE(marbles_state_parse(twin, text, NULL) == MARBLES_OK);
  require_same_state(twin, state);
  require_legal_moves(state, twin);
  require_binary_round_trip(twin, state);
  require_sound_image(twin, state);
  if (!require_sound_standing(state) && !strstr(text, "left=")) require_set_from_parts(twin, state);
  marbles_state_free(twin);
  free(text);
}
