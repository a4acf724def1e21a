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

size_t marbles_state_colour_bits(const marbles_state *state, int32_t colour, uint64_t *words,
                                 size_t capacity) {
  if (!state || !is_colour(state->board, colour)) return 0;
  uint8_t cells[MBL_MAX_MARBLES];
  struct mbl_cell_set set = {{0}};
  for (size_t i = ruleset_of(state)->find_marbles(state, colour, cells); i--;)
    add_cell_to(&set, cells[i]);
  size_t count = ((size_t)state->board->geometry.cell_count + 63) / 64;
  return MBL_COPY_OUT(words, capacity, set.word, count);
}
