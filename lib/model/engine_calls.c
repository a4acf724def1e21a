/* The calls of <marbles/search.h> that an engine makes in its inner loop. */
#include "base/array.h"
#include "model/board.h"

#include <marbles/search.h>

/* A kernel's `list_kinds` never lists the pass, so this adds it if it is wanted and legal. */
static size_t list_kinds(const marbles_state *state, uint32_t kinds, marbles_move *moves) {
  size_t count = state->board->kernel.list_kinds(state, kinds, moves);
  if (count || !(kinds & MARBLES_KIND_PASS) || marbles_state_check(state, MBL_PASS)) return count;
  moves[0] = MBL_PASS;
  return 1;
}

size_t marbles_state_moves_of_kinds(const marbles_state *state, uint32_t kinds, marbles_move *moves,
                                    size_t capacity) {
  if (!state || state->standing.over) return 0;
  if (moves && capacity >= state->board->max_moves) return list_kinds(state, kinds, moves);
  marbles_move all[MBL_MAX_MOVES];
  return MBL_COPY_OUT(moves, capacity, all, list_kinds(state, kinds, all));
}

/* States keep no running hash, so that those who need none pay nothing. Making a child costs no
 * more than updating one would. */
uint64_t marbles_state_hash_after_unchecked(const marbles_state *state, marbles_move move) {
  marbles_state child = *state;
  state->board->kernel.child(&child, state, move);
  return marbles_state_hash(&child);
}

marbles_status marbles_state_null_move(marbles_state *state) {
  if (!state) return MARBLES_INVALID_ARGUMENT;
  if (state->standing.over) return MARBLES_GAME_OVER;
  do state->board->kernel.child(state, state, MBL_PASS);
  while (state->moves_made);
  return MARBLES_OK;
}

size_t mbl_bits_of_found_marbles(const marbles_state *state, int colour, uint64_t *words) {
  uint8_t cells[MBL_MAX_MARBLES];
  struct mbl_cell_set set = {{0}};
  for (size_t i = ruleset_of(state)->find_marbles(state, colour, cells); i--;)
    add_cell_to(&set, cells[i]);
  return MBL_COPY_OUT(words, MBL_LENGTH(set.word), set.word, state->board->set_words);
}

MBL_NOINLINE size_t bits_into_short_array(const marbles_state *state, int32_t colour,
                                          uint64_t *words, size_t capacity) {
  struct mbl_cell_set set;
  return MBL_COPY_OUT(words, capacity, set.word,
                      state->board->colour_bits(state, colour, set.word));
}

size_t marbles_state_colour_bits(const marbles_state *state, int32_t colour, uint64_t *words,
                                 size_t capacity) {
  if (!state || (uint32_t)colour >= (uint32_t)state->board->colours) return 0;
  if (MBL_UNLIKELY(!words || capacity < state->board->set_words))
    return bits_into_short_array(state, colour, words, capacity);
  return state->board->colour_bits(state, colour, words);
}

MBL_NOINLINE size_t cells_into_short_array(const marbles_state *state, marbles_move move,
                                           int32_t *cells, size_t capacity) {
  int32_t all[MBL_MAX_MOVE_CELLS];
  return MBL_COPY_OUT(cells, capacity, all, ruleset_of(state)->cells_of(state->board, move, all));
}

size_t marbles_move_cells_unchecked(const marbles_state *state, marbles_move move, int32_t *cells,
                                    size_t capacity) {
  if (MBL_UNLIKELY(move == MBL_PASS)) return 0;
  if (MBL_UNLIKELY(!cells || capacity < MBL_MAX_MOVE_CELLS))
    return cells_into_short_array(state, move, cells, capacity);
  return ruleset_of(state)->cells_of(state->board, move, cells);
}
