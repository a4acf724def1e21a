/* Applies a board's symmetries to states and moves, and finds a position's canonical form. */
#include "model/board.h"

#include <marbles/symmetry.h>

marbles_move marbles_move_transform(const marbles_state *state, int32_t symmetry,
                                    marbles_move move) {
  if (marbles_state_check(state, move) || !is_symmetry(state->board, symmetry)) return 0;
  if (move == MBL_PASS) return move;
  int32_t cells[MBL_MAX_MOVE_CELLS];
  size_t count = ruleset_of(state)->cells_of(state->board, move, cells);
  for (size_t i = 0; i < count; i++) cells[i] = state->board->symmetry[symmetry].cell[cells[i]];
  return ruleset_of(state)->move_between(state->board, cells[0], cells[count - 2],
                                         cells[count - 1]);
}

/* The cells that one colour has after a symmetry. */
static struct mbl_cell_set image_of(const marbles_board *board,
                                    const struct mbl_piece_lists *marbles, int symmetry,
                                    int colour) {
  const struct mbl_symmetry *map = &board->symmetry[symmetry];
  int source = board->symmetry[map->inverse].colour[colour];
  struct mbl_cell_set image = {{0}};
  for (size_t i = 0; i < marbles->count[source]; i++)
    add_cell_to(&image, map->cell[marbles->cell[source][i]]);
  return image;
}

marbles_status marbles_state_transform(marbles_state *state, int32_t symmetry) {
  if (!state || !is_symmetry(state->board, symmetry)) return MARBLES_INVALID_ARGUMENT;
  const struct mbl_symmetry *map = &state->board->symmetry[symmetry];
  struct mbl_piece_lists marbles;
  mbl_find_pieces(state, &marbles);
  for (int colour = 0; colour < state->board->colours; colour++)
    for (size_t i = 0; i < marbles.count[colour]; i++)
      marbles.cell[colour][i] = map->cell[marbles.cell[colour][i]];
  memset(state->vector, 0, sizeof state->vector);
  for (int colour = 0; colour < state->board->colours; colour++)
    ruleset_of(state)->put_marbles(state, map->colour[colour], marbles.cell[colour],
                                   marbles.count[colour]);
  return MARBLES_OK;
}

static int compare_sets(struct mbl_cell_set a, struct mbl_cell_set b) {
  for (size_t i = 0; i < MBL_LENGTH(a.word); i++)
    if (a.word[i] != b.word[i]) return a.word[i] < b.word[i] ? -1 : 1;
  return 0;
}

/* The canonical form has the least set of colour 0, then of colour 1, and so on. One colour nearly
 * always settles it. */
int32_t marbles_state_canonical_symmetry(const marbles_state *state) {
  if (!state) return MARBLES_NONE;
  const marbles_board *board = state->board;
  struct mbl_piece_lists marbles;
  mbl_find_pieces(state, &marbles);
  /* One bit for each symmetry that may still give the least sets. */
  uint64_t tied = single_bit((unsigned)board->symmetry_count) - 1;
  for (int colour = 0; colour < board->colours && tied & (tied - 1); colour++) {
    struct mbl_cell_set least = {{UINT64_MAX, UINT64_MAX}};
    for (uint64_t rest = tied; rest; rest &= rest - 1) {
      unsigned symmetry = lowest_bit_index(rest);
      struct mbl_cell_set image = image_of(board, &marbles, (int)symmetry, colour);
      int order = compare_sets(image, least);
      if (order < 0) least = image;
      if (order < 0) tied = rest;
      if (order > 0) tied ^= single_bit(symmetry);
    }
  }
  return (int32_t)lowest_bit_index(tied);
}

uint64_t marbles_state_canonical_hash(const marbles_state *state) {
  if (!state) return 0;
  marbles_state canonical = *state;
  marbles_state_transform(&canonical, marbles_state_canonical_symmetry(state));
  return marbles_state_hash(&canonical);
}
