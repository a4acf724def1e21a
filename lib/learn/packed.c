/* Steps and observations for arrays of packed states, with no batch behind them. */
#include "learn/rows.h"

#include <marbles/search.h>

static marbles_status play_action(const marbles_encoder *encoder, marbles_state *state,
                                  int32_t action) {
  if (state->standing.over) return MARBLES_GAME_OVER;
  marbles_move move = 0;
  marbles_status status = find_move(encoder, state, action, &move);
  if (!status) marbles_state_child_unchecked(state, state, move);
  return status;
}

marbles_status marbles_encoder_step_packed(const marbles_encoder *encoder, const uint8_t *states,
                                           size_t count, const int32_t *actions,
                                           const int32_t *symmetries,
                                           const marbles_batch_buffers *buffers,
                                           const marbles_compact_buffers *compact) {
  if (!encoder || (!states && count)) return MARBLES_INVALID_ARGUMENT;
  struct mbl_rows rows = mbl_rows_in(encoder, count, buffers, compact);
  marbles_state state = encoder->board->start;
  for (size_t row = 0; row < count; row++) {
    const uint8_t *bytes = states + row * rows.state_size;
    if (actions) prefetch_move(encoder, actions[row]);
    int32_t symmetry = symmetries ? symmetries[row] : 0;
    struct mbl_report report = {.status = MARBLES_INVALID_ARGUMENT, .final_player = MARBLES_NONE};
    if (is_symmetry(encoder->board, symmetry))
      report.status = marbles_state_unpack(&state, bytes, rows.state_size, NULL);
    if (report.status) {
      mbl_write_empty_row(&rows, row);
      if (rows.compact.state)
        memmove(rows.compact.state + row * rows.state_size, bytes, rows.state_size);
    } else {
      if (actions) report.status = play_action(encoder, &state, actions[row]);
      report.terminated = state.standing.over;
      add_value(&state, false, 1, report.reward);
      mbl_write_row(&rows, row, &state, state.standing.turn, symmetry);
    }
    mbl_write_report(&rows, row, &report);
  }
  return MARBLES_OK;
}
