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

/* Unpacks a row into `state`, plays its action if it has one, and reports on that. */
static struct mbl_sight step_packed_row(const struct mbl_rows *rows, size_t row,
                                        const uint8_t *bytes, const int32_t *action,
                                        int32_t symmetry, marbles_state *state) {
  const marbles_encoder *encoder = rows->encoder;
  struct mbl_sight sight = {.viewer = MARBLES_NONE};
  struct mbl_report report = {.status = MARBLES_INVALID_ARGUMENT, .final_player = MARBLES_NONE};
  if (action) prefetch_move(encoder, *action);
  *state = encoder->board->start;
  if (is_symmetry(encoder->board, symmetry))
    report.status = marbles_state_unpack(state, bytes, rows->state_size, NULL);
  if (!report.status) {
    if (action) report.status = play_action(encoder, state, *action);
    report.terminated = state->standing.over;
    add_value(state, false, 1, report.reward);
    sight = (struct mbl_sight){state, state->standing.turn, symmetry};
  } else if (rows->compact.state) {
    memmove(rows->compact.state + row * rows->state_size, bytes, rows->state_size);
  }
  mbl_write_report(rows, row, &report);
  return sight;
}

marbles_status marbles_encoder_step_packed(const marbles_encoder *encoder, const uint8_t *states,
                                           size_t count, const int32_t *actions,
                                           const int32_t *symmetries,
                                           const marbles_batch_buffers *buffers,
                                           const marbles_compact_buffers *compact) {
  if (!encoder || (!states && count)) return MARBLES_INVALID_ARGUMENT;
  struct mbl_rows rows = mbl_rows_in(encoder, count, buffers, compact);
  marbles_state unpacked[MBL_LONGEST_RUN];
  for (struct mbl_run run = {0}; run.first < count; run.first += run.count) {
    run.count = length_of_run(run.first, count);
    for (size_t i = 0, row = run.first; i < run.count; i++, row++)
      run.sight[i] = step_packed_row(&rows, row, states + row * rows.state_size,
                                     actions ? &actions[row] : NULL,
                                     symmetries ? symmetries[row] : 0, &unpacked[i]);
    mbl_write_run(&rows, &run);
  }
  return MARBLES_OK;
}
