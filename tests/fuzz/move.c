/* The input is a line of rules, a line of position, and then a move on each line. */
#include "input.h"
#include "invariants/invariants.h"

#include <string.h>

/* A game takes the same texts as a state, with the same errors, and keeps their hops. */
static void require_same_in_game(const marbles_state *state, const char *text, size_t hop_count) {
  marbles_game *game = NULL;
  marbles_move move = 0;
  marbles_error expected = stale_error(), error = stale_error();
  REQUIRE(marbles_game_from_state(state, &game) == MARBLES_OK);
  marbles_status status = marbles_game_play_text(game, text, &error);
  REQUIRE(marbles_game_ply(game) == (status == MARBLES_OK));
  if (marbles_state_is_over(state)) {
    REQUIRE(status == MARBLES_GAME_OVER);
  } else {
    REQUIRE(marbles_move_parse(state, text, &move, &expected) == status);
    REQUIRE(error.column == expected.column && strcmp(error.message, expected.message) == 0);
    REQUIRE(marbles_game_move(game, 0) == move);
    REQUIRE(marbles_node_hops(game, marbles_game_node(game, 1), NULL, 0) == hop_count);
  }
  marbles_game_free(game);
}

static void try_move(marbles_state *state, const char *text) {
  const marbles_move untouched = 0xa5a5a5a5;
  marbles_move move = untouched;
  marbles_error error = stale_error();
  int32_t hops[MARBLES_TEXT_LIMIT / 2];
  size_t hop_count = marbles_move_parse_hops(state, text, hops, MARBLES_TEXT_LIMIT / 2);
  require_same_in_game(state, text, hop_count);
  int32_t at_fault = marbles_move_refused_cell(state, text, NULL, 0);
  if (!parsed(marbles_move_parse(state, text, &move, &error), &error, text)) {
    REQUIRE(move == untouched && !hop_count);
    const char *name = marbles_board_cell_name(marbles_state_board(state), at_fault);
    REQUIRE(name ? strstr(error.message, name) != NULL : at_fault == MARBLES_NONE);
    return;
  }
  REQUIRE(at_fault == MARBLES_NONE);
  marbles_move by_hops = move;
  REQUIRE(!hop_count || marbles_move_from_cells(state, hops, hop_count, &by_hops) == MARBLES_OK);
  REQUIRE(by_hops == move);
  require_sound_move(state, move);
  REQUIRE(marbles_state_play(state, move) == MARBLES_OK);
  require_sound_state(state);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  struct input input = {data, size};
  marbles_state *state = take_state(&input);
  while (input.size) {
    char *text = take_line(&input);
    try_move(state, text);
    free(text);
  }
  marbles_state_free(state);
  return 0;
}
