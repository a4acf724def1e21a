/* Steps that change the state. */
#include "calls.h"

#include "reference/reference.h"

marbles_move take_move(struct input *input, const marbles_state *state) {
  uint32_t choice = take_number(input, 1);
  LIST_OF(marbles_move, moves, marbles_state_moves, state);
  /* Stretching the choice over a long list keeps its end within reach. */
  size_t index = moves_count > 0xe0 ? choice * moves_count / 0xe0 : choice;
  marbles_move move = moves_count ? moves[index % moves_count] : 0;
  FREE_LIST(moves);
  if (choice >= 0xf0) return take_number(input, 4);
  return choice >= 0xe0 ? move ^ 1U << take_number(input, 1) % 32 : move;
}

marbles_status play_in_state(struct world *world) {
  marbles_move move = take_move(&world->input, world->state);
  if (world->state) require_sound_move(world->state, move);
  return marbles_state_play(world->state, move);
}

marbles_status play_cells(struct world *world) {
  int32_t cell_count = marbles_board_cell_count(marbles_state_board(world->state));
  size_t count = take_number(&world->input, 1) % 6;
  int32_t *cells = allocate(count * sizeof *cells);
  for (size_t i = 0; i < count; i++) cells[i] = take_index(&world->input, cell_count);

  LIST_OF(marbles_move, moves, marbles_state_selection_moves, world->state, cells, count);
  for (size_t i = 0; i < moves_count; i++)
    REQUIRE(marbles_state_check(world->state, moves[i]) == MARBLES_OK);
  FREE_LIST(moves);

  marbles_move move = 0;
  marbles_status status = marbles_move_from_cells(world->state, cells, count, &move);
  REQUIRE(status == MARBLES_OK ? marbles_state_play(world->state, move) == MARBLES_OK : move == 0);
  free(cells);
  return status;
}

marbles_status play_out(struct world *world) {
  uint64_t seed = take_number(&world->input, 1);
  uint32_t limit = take_number(&world->input, 1);
  uint32_t plies = marbles_state_playout(world->state, &seed, limit);
  REQUIRE(plies == limit || (plies < limit && marbles_state_is_over(world->state)));
  return MARBLES_OK;
}

/* Returns false if a cell has a colour that bit sets can't express. */
static bool set_from_bits(marbles_state *state, const int32_t *cells, int32_t turn,
                          const int32_t *scores, size_t score_count, marbles_status expected) {
  const marbles_board *board = marbles_state_board(state);
  size_t set_words = marbles_state_colour_bits(state, 0, NULL, 0);
  int32_t colours = marbles_board_colour_count(board);
  uint64_t words[2 * REF_MAX_COLOURS] = {0};
  for (size_t cell = 0; cell < (size_t)marbles_board_cell_count(board); cell++) {
    if (cells[cell] == MARBLES_NONE) continue;
    if (cells[cell] < 0 || cells[cell] >= colours) return false;
    words[(size_t)cells[cell] * set_words + cell / 64] |= UINT64_C(1) << cell % 64;
  }
  marbles_error error = stale_error();
  REQUIRE(marbles_state_set_bits(state, words, (size_t)colours * set_words, turn, scores,
                                 score_count, &error) == expected);
  succeeded(expected, &error);
  return true;
}

/* Starts from the state's own parts, since random ones would nearly all be refused. */
marbles_status edit_state(struct world *world) {
  struct input *input = &world->input;
  int32_t cells[REF_MAX_CELLS] = {0}, scores[REF_MAX_COLOURS] = {0};
  size_t cell_count = marbles_state_cells(world->state, cells, REF_MAX_CELLS);
  size_t players = marbles_state_scores(world->state, scores, REF_MAX_COLOURS);
  for (uint32_t edits = take_number(input, 1) % 8; edits > 0; edits--) {
    uint32_t cell = take_number(input, 1) % REF_MAX_CELLS;
    cells[cell] = take_index(input, REF_MAX_COLOURS);
  }
  uint32_t scorer = take_number(input, 1);
  if (scorer < REF_MAX_COLOURS) scores[scorer] = (int32_t)take_number(input, 4);
  int32_t turn = take_index(input, (int32_t)players);
  marbles_error error = stale_error();
  size_t score_count = scorer == 0xff ? 0 : players;
  marbles_state *twin = world->state ? clone_state(world->state) : NULL;
  marbles_status status =
      marbles_state_set(world->state, cells, cell_count, turn, scores, score_count, &error);
  succeeded(status, &error);
  if (twin && set_from_bits(twin, cells, turn, scores, score_count, status))
    require_same_state(twin, world->state);
  marbles_state_free(twin);
  return status;
}

marbles_status parse_state(struct world *world) {
  char *text = take_line(&world->input);
  marbles_error error = stale_error();
  marbles_status status = marbles_state_parse(world->state, text, &error);
  succeeded(status, &error);
  free(text);
  return status;
}

/* The state goes through memory of any size and address, and must come back the same. */
marbles_status place_state(struct world *world) {
  marbles_board *board = marbles_board_retain(marbles_state_board(world->state));
  size_t offset = take_number(&world->input, 1), size = 4 * (size_t)take_number(&world->input, 1);
  _Alignas(64) unsigned char block[5 * 256];
  unsigned char *memory = block + offset;
  bool fits = board && size >= marbles_board_state_size(board) &&
              (uintptr_t)memory % marbles_board_state_alignment(board) == 0;
  marbles_state *placed = NULL;
  marbles_error error = stale_error();
  marbles_status status = marbles_state_init(board, memory, size, &placed, &error);
  REQUIRE(succeeded(status, &error) == fits);
  if (fits) {
    REQUIRE(marbles_state_copy(placed, world->state) == MARBLES_OK);
    require_same_state(placed, world->state);
  }
  marbles_board_free(board);
  return status;
}

marbles_status copy_state(struct world *world) {
  const marbles_state *sources[] = {world->spare_state, marbles_game_state(world->game),
                                    world->state};
  const marbles_state *from = sources[take_number(&world->input, 1) % 3];
  if (input_seed(world->input) % 2) {
    marbles_error error = stale_error();
    marbles_status status = marbles_state_convert(world->state, from, &error);
    if (succeeded(status, &error))
      REQUIRE(marbles_state_count_moves(world->state) == marbles_state_count_moves(from));
    return status;
  }
  marbles_status status = marbles_state_copy(world->state, from);
  REQUIRE((status == MARBLES_OK) == marbles_state_equal(world->state, from));
  return status;
}
