/* The rows that a batch and an array of packed states both write. */
#ifndef MBL_ROWS_H
#define MBL_ROWS_H

#include "learn/encoder.h"

#include <marbles/batch.h>

/* The caller's buffers. Any may be NULL. */
struct mbl_rows {
  const marbles_encoder *encoder;
  size_t state_size;
  size_t rows_to_prefetch; /* all of them, or none */
  marbles_batch_buffers plain;
  marbles_compact_buffers compact;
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

/* Rows are written a *run* at a time, and one array after another. Memory is filled fastest in long
 * stretches, and those of a run are still near the CPU when their few marks follow. */
enum { MBL_LONGEST_RUN = 64 };
struct mbl_run {
  size_t first, count;
  struct mbl_sight sight[MBL_LONGEST_RUN];
};

static inline size_t length_of_run(size_t first, size_t rows) {
  return rows - first < MBL_LONGEST_RUN ? rows - first : MBL_LONGEST_RUN;
}

/* The observations, masks, players and packed states. A viewer who is not to move may only pass.
 * A row with no position is left empty, but for its packed state, which is left alone. */
void mbl_write_run(const struct mbl_rows *rows, const struct mbl_run *run);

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
