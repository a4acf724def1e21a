#include "learn/rows.h"

#include <marbles/search.h>

struct mbl_rows mbl_rows_in(const marbles_encoder *encoder, const marbles_batch_buffers *buffers,
                            const marbles_compact_buffers *compact) {
  struct mbl_rows rows = {.encoder = encoder,
                          .state_size = marbles_state_pack(&encoder->board->start, NULL, 0)};
  if (buffers) rows.plain = *buffers;
  if (compact) rows.compact = *compact;
  return rows;
}

void mbl_write_report(const struct mbl_rows *rows, size_t row, const struct mbl_report *report) {
  const marbles_batch_buffers *out = &rows->plain;
  size_t players = (size_t)rows->encoder->board->settings.players;
  for (size_t player = 0; out->reward && player < players; player++)
    out->reward[row * players + player] = report->reward[player];
  if (out->terminated) out->terminated[row] = report->terminated;
  if (out->truncated) out->truncated[row] = report->truncated;
  if (out->status) out->status[row] = report->status;
  if (out->final_player) out->final_player[row] = report->final_player;
}

static void write_masks(const struct mbl_rows *rows, size_t row, const uint16_t *ids,
                        size_t count) {
  size_t actions = action_count_of(rows->encoder);
  if (rows->plain.mask) {
    bool *mask = memset(rows->plain.mask + row * actions, false, actions);
    for (size_t i = 0; i < count; i++) mask[ids[i]] = true;
  }
  if (rows->compact.mask_bits) {
    size_t size = (actions + 7) / 8;
    uint8_t *bits = memset(rows->compact.mask_bits + row * size, 0, size);
    for (size_t i = 0; i < count; i++) bits[ids[i] / 8] |= (uint8_t)(1 << ids[i] % 8);
  }
  if (rows->compact.mask_ids) {
    size_t width = rows->encoder->board->max_moves;
    int16_t *list = memcpy(rows->compact.mask_ids + row * width, ids, count * sizeof *ids);
    memset(list + count, MARBLES_NONE, (width - count) * sizeof *list);
  }
}

void mbl_write_row(const struct mbl_rows *rows, size_t row, const marbles_state *state,
                        int viewer, int symmetry) {
  const marbles_encoder *encoder = rows->encoder;
  if (rows->plain.observation)
    mbl_write_observation(encoder, state, viewer, symmetry,
                          rows->plain.observation + row * encoder->observation_size);
  if (rows->plain.mask || rows->compact.mask_bits || rows->compact.mask_ids) {
    uint16_t ids[MBL_MAX_MOVES];
    ids[0] = (uint16_t)encoder->pass;
    bool may_move = viewer == state->standing.turn;
    write_masks(rows, row, ids, may_move ? mbl_list_legal_ids(encoder, state, symmetry, ids) : 1);
  }
  if (rows->plain.player) rows->plain.player[row] = viewer;
  if (rows->compact.state)
    marbles_state_pack(state, rows->compact.state + row * rows->state_size, rows->state_size);
}

void mbl_write_empty_row(const struct mbl_rows *rows, size_t row) {
  size_t size = rows->encoder->observation_size;
  if (rows->plain.observation) memset(rows->plain.observation + row * size, 0, size);
  write_masks(rows, row, &(uint16_t){0}, 0);
  if (rows->plain.player) rows->plain.player[row] = MARBLES_NONE;
}

void mbl_write_final_row(const struct mbl_rows *rows, size_t row, const marbles_state *state,
                              int viewer) {
  const marbles_encoder *encoder = rows->encoder;
  if (rows->plain.final_observation)
    mbl_write_observation(encoder, state, viewer, 0,
                          rows->plain.final_observation + row * encoder->observation_size);
  if (rows->compact.final_state)
    marbles_state_pack(state, rows->compact.final_state + row * rows->state_size, rows->state_size);
}
