/* Making, copying and comparing states, and reading their cells. */
#include "base/array.h"
#include "base/foreign_bool.h"
#include "base/random.h"
#include "model/board.h"
#include "simd/helpers.h"

marbles_status marbles_state_new(const marbles_board *board, marbles_state **state) {
  return marbles_state_clone(board ? &board->start : NULL, state);
}

marbles_status marbles_state_clone(const marbles_state *from, marbles_state **state) {
  if (state) *state = NULL;
  if (!from || !state) return MARBLES_INVALID_ARGUMENT;
  marbles_state *clone = mbl_allocate_aligned(from->board->allocator, sizeof *clone);
  if (!clone) return MARBLES_OUT_OF_MEMORY;
  *clone = *from;
  marbles_board_retain(from->board);
  *state = clone;
  return MARBLES_OK;
}

void marbles_state_free(marbles_state *state) {
  if (!state) return;
  mbl_board_release(state->board);
  mbl_free_aligned(state);
}

size_t marbles_board_state_size(const marbles_board *board) {
  return board ? sizeof(marbles_state) : 0;
}

size_t marbles_board_state_alignment(const marbles_board *board) {
  return board ? alignof(marbles_state) : 0;
}

marbles_status marbles_state_init(const marbles_board *board, void *memory, size_t size,
                                  marbles_state **state, marbles_error *error) {
  if (!state) return mbl_fail_null(error, "state");
  *state = NULL;
  if (!board) return mbl_fail_null(error, "board");
  if (!memory) return mbl_fail_null(error, "memory");
  if (size < sizeof(marbles_state))
    return mbl_fail(error, MARBLES_INVALID_ARGUMENT, 0,
                    "a state needs %d bytes, and the memory has %d", (int)sizeof(marbles_state),
                    (int)size);
  if ((uintptr_t)memory % alignof(marbles_state))
    return mbl_fail(error, MARBLES_INVALID_ARGUMENT, 0,
                    "a state's address must be a multiple of %d", (int)alignof(marbles_state));
  *state = memory;
  **state = board->start;
  return mbl_succeed(error);
}

const marbles_board *marbles_state_board(const marbles_state *state) {
  return state ? state->board : NULL;
}

marbles_status marbles_state_copy(marbles_state *to, const marbles_state *from) {
  if (!to || !from) return MARBLES_INVALID_ARGUMENT;
  if (!same_rules(to->board, from->board)) return MARBLES_BOARD_MISMATCH;
  const marbles_board *own = to->board;
  *to = *from;
  to->board = own;
  return MARBLES_OK;
}

static bool same_position(const marbles_state *a, const marbles_state *b) {
  lanes difference = {0};
  for (int i = 0; i < MBL_STATE_VECTORS; i++) difference |= a->vector[i] ^ b->vector[i];
  return !lanes_any(difference) && a->moves_made == b->moves_made &&
         memcmp(&a->standing, &b->standing, sizeof a->standing) == 0;
}

bool marbles_state_equal(const marbles_state *a, const marbles_state *b) {
  return mbl_wide_result(a && b && same_rules(a->board, b->board) && same_position(a, b));
}

uint64_t marbles_state_hash(const marbles_state *state) {
  if (!state) return 0;
  /* `over` and `winners` follow from the other fields, so they are left out. */
  const struct mbl_standing *standing = &state->standing;
  uint64_t fields =
      ((uint64_t)state->moves_made << MBL_MAX_PLAYERS | standing->skipped) << 3 | standing->turn;
  for (int player = 0; player < state->board->settings.players; player++)
    fields = (fields << 3 | standing->place[player]) << state->board->score_bits |
             standing->score[player];
  return mix_bits(ruleset_of(state)->hash_marbles(state) + fields);
}

void mbl_find_pieces(const marbles_state *state, struct mbl_piece_lists *pieces) {
  for (int colour = 0; colour < state->board->colours; colour++)
    pieces->count[colour] = ruleset_of(state)->find_marbles(state, colour, pieces->cell[colour]);
}

void mbl_read_cells(const marbles_state *state, int8_t *colours) {
  memset(colours, MARBLES_NONE, (size_t)state->board->geometry.cell_count);
  for (int colour = 0; colour < state->board->colours; colour++) {
    uint8_t cells[MBL_MAX_MARBLES];
    for (size_t i = ruleset_of(state)->find_marbles(state, colour, cells); i--;)
      colours[cells[i]] = (int8_t)colour;
  }
}

int mbl_steps_to_tips(const marbles_state *state, int player) {
  const marbles_board *board = state->board;
  int steps = 0;
  for (int colour = player; colour < board->colours; colour += board->settings.players) {
    uint8_t cells[MBL_MAX_MARBLES];
    for (size_t i = ruleset_of(state)->find_marbles(state, colour, cells); i--;)
      steps += board->steps_to_tip[colour][cells[i]];
  }
  return steps;
}

size_t marbles_state_cells(const marbles_state *state, int32_t *colours, size_t capacity) {
  if (!state) return 0;
  int8_t narrow[MBL_MAX_CELLS];
  mbl_read_cells(state, narrow);
  size_t count = (size_t)state->board->geometry.cell_count;
  for (size_t cell = 0; colours && cell < count && cell < capacity; cell++)
    colours[cell] = (int32_t)narrow[cell];
  return count;
}

size_t marbles_state_scores(const marbles_state *state, int32_t *scores, size_t capacity) {
  if (!state) return 0;
  int32_t wide[MBL_MAX_PLAYERS];
  for (int player = 0; player < MBL_MAX_PLAYERS; player++)
    wide[player] = state->standing.score[player];
  return MBL_COPY_OUT(scores, capacity, wide, (size_t)state->board->settings.players);
}
