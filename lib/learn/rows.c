#include "learn/rows.h"

#include <marbles/search.h>

static size_t mask_bits_size(const marbles_encoder *encoder) {
  return (action_count_of(encoder) + 7) / 8;
}

static struct mbl_wide_rows widest_masks(const struct mbl_rows *rows) {
  const marbles_encoder *encoder = rows->encoder;
  if (rows->plain.mask) return (struct mbl_wide_rows){rows->plain.mask, action_count_of(encoder)};
  if (rows->compact.mask_ids)
    return (struct mbl_wide_rows){rows->compact.mask_ids,
                                  encoder->board->max_moves * sizeof *rows->compact.mask_ids};
  return (struct mbl_wide_rows){rows->compact.mask_bits, mask_bits_size(encoder)};
}

struct mbl_rows mbl_rows_in(const marbles_encoder *encoder, size_t count,
                            const marbles_batch_buffers *buffers,
                            const marbles_compact_buffers *compact) {
  struct mbl_rows rows = {.encoder = encoder,
                          .count = count,
                          .state_size = marbles_state_pack(&encoder->board->start, NULL, 0)};
  if (buffers) rows.plain = *buffers;
  if (compact) rows.compact = *compact;
  rows.observations = (struct mbl_wide_rows){rows.plain.observation, encoder->observation_size};
  rows.masks = widest_masks(&rows);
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

/* For more than this, glibc's memset takes a string instruction, which holds up all other work. */
enum { LONGEST_CLEARING = 2048 };

static void clear_mask(bool *mask, size_t size) {
  for (size_t at = 0; at < size; at += LONGEST_CLEARING) {
    clear_small(mask + at, size - at < LONGEST_CLEARING ? size - at : LONGEST_CLEARING);
  }
}

enum mask_form { AS_FLAGS, AS_BITS, AS_IDS };

/* A block's ids are all loaded before any is stored, or each load would wait for the last store. */
MBL_INLINE void put_ids(const struct mbl_id_list *list, enum mask_form form, void *row) {
  const uint16_t *id_of = list->id_of;
  for (size_t first = 0, count = list->count; first < count; first += MBL_KEY_BLOCK) {
    size_t id[MBL_KEY_BLOCK];
    MBL_UNROLL
    for (size_t i = 0; i < MBL_KEY_BLOCK; i++) {
      id[i] = id_of[list->key[first + i]];
      MBL_KEEP_IN_REGISTER(id[i]);
    }
    MBL_UNROLL
    for (size_t i = 0; i < MBL_KEY_BLOCK; i++) {
      if (form == AS_FLAGS) ((bool *)row)[id[i]] = true;
      if (form == AS_BITS) ((uint8_t *)row)[id[i] / 8] |= (uint8_t)(1 << id[i] % 8);
      if (form == AS_IDS) ((int16_t *)row)[first + i] = (int16_t)id[i];
    }
  }
}

static void write_masks(const struct mbl_rows *rows, size_t row, const struct mbl_id_list *legal) {
  if (rows->plain.mask) {
    size_t size = action_count_of(rows->encoder);
    clear_mask(rows->plain.mask + row * size, size);
    put_ids(legal, AS_FLAGS, rows->plain.mask + row * size);
  }
  if (rows->compact.mask_bits) {
    size_t size = mask_bits_size(rows->encoder);
    put_ids(legal, AS_BITS, memset(rows->compact.mask_bits + row * size, 0, size));
  }
  if (rows->compact.mask_ids) {
    size_t width = rows->encoder->board->max_moves; /* which has room for a last whole block */
    int16_t *ids = rows->compact.mask_ids + row * width;
    put_ids(legal, AS_IDS, ids);
    memset(ids + legal->count, MARBLES_NONE, (width - legal->count) * sizeof *ids);
  }
}
_Static_assert((int)MBL_KEY_BLOCK <= MOVE_VECTOR_LENGTH, "a board's max_moves has that to spare");

static bool may_mark_directly(const struct mbl_rows *rows, const marbles_state *state, int viewer,
                              int symmetry) {
  return rows->encoder->learning->mark_moves && rows->plain.mask && !rows->compact.mask_bits &&
         !rows->compact.mask_ids && !symmetry && !rows->encoder->view[viewer].seen_id &&
         viewer == state->standing.turn && !state->standing.over;
}

static void mark_directly(const struct mbl_rows *rows, size_t row, const marbles_state *state) {
  const marbles_encoder *encoder = rows->encoder;
  bool *mask = rows->plain.mask + row * action_count_of(encoder);
  clear_mask(mask, action_count_of(encoder));
  mask[encoder->pass] = !encoder->learning->mark_moves(state, encoder->id_of, mask);
}

/* A batch's rows outgrow the caches near the CPU. So the next is fetched while this one is worked
 * out, in parts, because a CPU can wait for only some twenty cache lines at once. The order of the
 * parts among the work is the fastest that was measured. */
MBL_INLINE void prefetch_next_row(const struct mbl_rows *rows, struct mbl_wide_rows array,
                                  size_t row, size_t part, size_t parts) {
  if (!array.start || row + 1 == rows->count) return;
  size_t size = array.row_size / parts;
  const char *start = (const char *)array.start + (row + 1) * array.row_size + part * size;
  MBL_UNROLL_PARTLY
  for (size_t at = 0; at < size; at += MBL_CACHE_LINE) __builtin_prefetch(start + at, 1);
}

void mbl_write_row(const struct mbl_rows *rows, size_t row, const marbles_state *state, int viewer,
                   int symmetry) {
  const marbles_encoder *encoder = rows->encoder;
  struct mbl_id_list legal;
  legal.count = 0;
  bool is_direct = may_mark_directly(rows, state, viewer, symmetry);
  bool needs_list = rows->masks.start && !is_direct;
  prefetch_next_row(rows, rows->observations, row, 0, 1);
  if (rows->plain.observation)
    mbl_write_observation(encoder, state, viewer, symmetry,
                          rows->plain.observation + row * encoder->observation_size);
  prefetch_next_row(rows, rows->masks, row, 0, 3);
  if (needs_list) mbl_list_legal_ids(encoder, state, viewer, symmetry, &legal);
  prefetch_next_row(rows, rows->masks, row, 1, 3);
  if (needs_list) write_masks(rows, row, &legal);
  if (is_direct) mark_directly(rows, row, state);
  prefetch_next_row(rows, rows->masks, row, 2, 3);
  if (rows->plain.player) rows->plain.player[row] = viewer;
  if (rows->compact.state)
    marbles_state_pack(state, rows->compact.state + row * rows->state_size, rows->state_size);
}

void mbl_write_empty_row(const struct mbl_rows *rows, size_t row) {
  size_t size = rows->encoder->observation_size;
  if (rows->plain.observation) memset(rows->plain.observation + row * size, 0, size);
  write_masks(rows, row, &(struct mbl_id_list){0});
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
