/* The rows that a batch and an array of packed states both write. */
#ifndef MBL_ROWS_H
#define MBL_ROWS_H

#include "learn/encoder.h"

#include <marbles/batch.h>

/* An array whose rows are wide enough to be worth prefetching. */
struct mbl_wide_rows {
  const void *start; /* or NULL */
  size_t row_size;
};

/* The caller's buffers. Any may be NULL. */
struct mbl_rows {
  const marbles_encoder *encoder;
  size_t count, state_size;
  marbles_batch_buffers plain;
  marbles_compact_buffers compact;
  struct mbl_wide_rows observations, masks;
};

struct mbl_rows mbl_rows_in(const marbles_encoder *encoder, size_t count,
                            const marbles_batch_buffers *buffers,
                            const marbles_compact_buffers *compact);

/* What one step did in one game. */
struct mbl_report {
  marbles_status status;
  bool terminated, truncated;
  int32_t final_player;
  float reward[MBL_MAX_PLAYERS];
};

void mbl_write_report(const struct mbl_rows *rows, size_t row, const struct mbl_report *report);

/* The observation, the masks, the player and the packed state. A viewer who is not to move may only
 * pass. A symmetry turns the observation and the masks. */
void mbl_write_row(const struct mbl_rows *rows, size_t row, const marbles_state *state, int viewer,
                   int symmetry);

/* The same fields, for a row that holds no position. It leaves the packed state alone. */
void mbl_write_empty_row(const struct mbl_rows *rows, size_t row);

void mbl_write_final_row(const struct mbl_rows *rows, size_t row, const marbles_state *state,
                         int viewer);

/* progress.c */
void mbl_add_nonzero_value(const marbles_state *state, bool with_progress, float sign,
                           float *reward);

/* Adds a position's value to each player's reward, times a sign: a step's reward is the value after
 * it less the value before. */
static inline void add_value(const marbles_state *state, bool with_progress, float sign,
                             float *reward) {
  if (state->standing.winners || with_progress)
    mbl_add_nonzero_value(state, with_progress, sign, reward);
}

#endif
