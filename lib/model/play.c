/* The calls that list, check and play moves: each is a guard and a jump into the kernel. */
#include "base/array.h"
#include "model/kernel.h"

static bool has_ended(const marbles_state *state) {
  return MBL_UNLIKELY(!state || state->standing.over);
}

static marbles_status why_ended(const marbles_state *state) {
  return state ? MARBLES_GAME_OVER : MARBLES_INVALID_ARGUMENT;
}

MBL_NOINLINE size_t list_into_short_array(const marbles_state *state, marbles_move *moves,
                                          size_t capacity) {
  marbles_move all[MBL_MAX_MOVES];
  return MBL_COPY_OUT(moves, capacity, all, state->board->kernel.list(state, all));
}

size_t marbles_state_moves(const marbles_state *state, marbles_move *moves, size_t capacity) {
  if (has_ended(state)) return 0;
  if (MBL_UNLIKELY(!moves || capacity < state->board->max_moves))
    return list_into_short_array(state, moves, capacity);
  return state->board->kernel.list(state, moves);
}

size_t marbles_state_count_moves(const marbles_state *state) {
  return has_ended(state) ? 0 : state->board->kernel.count(state);
}

marbles_status mbl_check_pass(const marbles_state *state) {
  /* The count is 1 for a pass and for a lone move, and only then is a list needed. */
  marbles_move moves[MBL_MAX_MOVES];
  const struct mbl_kernel *kernel = &state->board->kernel;
  bool can_move = kernel->count(state) > 1 || kernel->list_kinds(state, MBL_ALL_KINDS, moves);
  return can_move ? MARBLES_PASS_NOT_ALLOWED : MARBLES_OK;
}

marbles_status marbles_state_check(const marbles_state *state, marbles_move move) {
  return has_ended(state) ? why_ended(state) : state->board->kernel.check(state, move);
}

marbles_status marbles_state_play(marbles_state *state, marbles_move move) {
  return has_ended(state) ? why_ended(state) : state->board->kernel.play(state, move);
}

void marbles_state_child_unchecked(marbles_state *child, const marbles_state *parent,
                                   marbles_move move) {
  parent->board->kernel.child(child, parent, move);
}

uint32_t marbles_state_playout(marbles_state *state, uint64_t *seed, uint32_t max_plies) {
  return state && seed ? state->board->kernel.playout(state, seed, max_plies) : 0;
}
