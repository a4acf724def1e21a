#include "learn/rows.h"

#include <marbles/search.h>

static size_t mask_bits_size(const marbles_encoder *encoder) {
  return (action_count_of(encoder) + 7) / 8;
}

/* Arrays up to about this size stay in the last cache, where prefetching them only costs time. */
enum { MOST_CACHED_BYTES = 12 << 20 };

struct mbl_rows mbl_rows_in(const marbles_encoder *encoder, size_t count,
                            const marbles_batch_buffers *buffers,
                            const marbles_compact_buffers *compact) {
  struct mbl_rows rows = {.encoder = encoder,
                          .state_size = marbles_state_pack(&encoder->board->start, NULL, 0)};
  if (buffers) rows.plain = *buffers;
  if (compact) rows.compact = *compact;
  size_t row_size = encoder->observation_size + (rows.plain.mask ? action_count_of(encoder) : 0);
  if (count > MOST_CACHED_BYTES / row_size) rows.rows_to_prefetch = count;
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

MBL_INLINE void prefetch_row(const void *array, size_t row, size_t row_size) {
  if (!array) return;
  MBL_UNROLL_PARTLY
  for (size_t at = 0; at < row_size; at += MBL_CACHE_LINE)
    __builtin_prefetch((const char *)array + row * row_size + at, 1, 2);
}

/* Called for each row's mask, so that the next run arrives while moves are worked out. */
MBL_INLINE void prefetch_for_next_run(const struct mbl_rows *rows, size_t row) {
  size_t ahead = row + MBL_LONGEST_RUN;
  if (ahead >= rows->rows_to_prefetch) return;
  prefetch_row(rows->plain.observation, ahead, rows->encoder->observation_size);
  prefetch_row(rows->plain.mask, ahead, action_count_of(rows->encoder));
}

static void clear_masks(const struct mbl_rows *rows, const struct mbl_run *run) {
  size_t actions = action_count_of(rows->encoder), bytes = mask_bits_size(rows->encoder);
  if (rows->plain.mask) memset(rows->plain.mask + run->first * actions, 0, run->count * actions);
  if (rows->compact.mask_bits)
    memset(rows->compact.mask_bits + run->first * bytes, 0, run->count * bytes);
}

static void mark_listed_ids(const struct mbl_rows *rows, size_t row, struct mbl_sight sight) {
  const marbles_encoder *encoder = rows->encoder;
  struct mbl_id_list legal;
  legal.count = 0;
  legal.id_of = NULL;
  if (sight.state) mbl_list_legal_ids(encoder, sight.state, sight.viewer, sight.symmetry, &legal);
  if (rows->plain.mask)
    put_ids(&legal, AS_FLAGS, rows->plain.mask + row * action_count_of(encoder));
  if (rows->compact.mask_bits)
    put_ids(&legal, AS_BITS, rows->compact.mask_bits + row * mask_bits_size(encoder));
  if (rows->compact.mask_ids) {
    size_t width = encoder->board->max_moves; /* which has room for a last whole block */
    int16_t *ids = rows->compact.mask_ids + row * width;
    put_ids(&legal, AS_IDS, ids);
    memset(ids + legal.count, MARBLES_NONE, (width - legal.count) * sizeof *ids);
  }
}
_Static_assert((int)MBL_KEY_BLOCK <= MOVE_VECTOR_LENGTH, "a board's max_moves has that to spare");

static bool has_compact_masks(const struct mbl_rows *rows) {
  return rows->compact.mask_bits || rows->compact.mask_ids;
}

/* Whether the viewer's legal ids are the plain ids of the position's moves. */
static bool sees_plain_moves(const marbles_encoder *encoder, struct mbl_sight sight) {
  return sight.state && !sight.symmetry && !encoder->view[sight.viewer].seen_id &&
         sight.viewer == sight.state->standing.turn && !sight.state->standing.over;
}

static void clear_and_mark_masks(const struct mbl_rows *rows, const struct mbl_run *run) {
  const marbles_encoder *encoder = rows->encoder;
  bool has_shortcut = encoder->learning->mark_moves && !has_compact_masks(rows);
  clear_masks(rows, run);
  for (size_t i = 0; i < run->count; i++) {
    struct mbl_sight sight = run->sight[i];
    prefetch_for_next_run(rows, run->first + i);
    if (has_shortcut && sees_plain_moves(encoder, sight)) {
      bool *mask = rows->plain.mask + (run->first + i) * action_count_of(encoder);
      mask[encoder->pass] = !encoder->learning->mark_moves(sight.state, encoder->id_of, mask);
    } else {
      mark_listed_ids(rows, run->first + i, sight);
    }
  }
}

static bool suits_mask_writer(const struct mbl_rows *rows, const struct mbl_run *run) {
  if (!rows->encoder->mask_table || has_compact_masks(rows)) return false;
  for (size_t i = 0; i < run->count; i++)
    if (!sees_plain_moves(rows->encoder, run->sight[i])) return false;
  return true;
}

static void write_masks(const struct mbl_rows *rows, const struct mbl_run *run) {
  const marbles_encoder *encoder = rows->encoder;
  if (!suits_mask_writer(rows, run)) {
    clear_and_mark_masks(rows, run);
    return;
  }
  for (size_t i = 0; i < run->count; i++) {
    prefetch_for_next_run(rows, run->first + i);
    encoder->learning->mask_writer->write(run->sight[i].state, encoder->mask_table,
                                          rows->plain.mask +
                                              (run->first + i) * action_count_of(encoder));
  }
}

void mbl_write_run(const struct mbl_rows *rows, const struct mbl_run *run) {
  const marbles_encoder *encoder = rows->encoder;
  if (rows->plain.observation)
    mbl_write_observations(encoder, run->sight, run->count,
                           rows->plain.observation + run->first * encoder->observation_size);
  if (rows->plain.mask || has_compact_masks(rows)) write_masks(rows, run);
  for (size_t i = 0; rows->plain.player && i < run->count; i++)
    rows->plain.player[run->first + i] = run->sight[i].viewer;
  for (size_t i = 0; rows->compact.state && i < run->count; i++)
    if (run->sight[i].state)
      marbles_state_pack(run->sight[i].state,
                         rows->compact.state + (run->first + i) * rows->state_size,
                         rows->state_size);
}

void mbl_write_final_row(const struct mbl_rows *rows, size_t row, const marbles_state *state,
                         int viewer) {
  const marbles_encoder *encoder = rows->encoder;
  if (rows->plain.final_observation)
    mbl_write_observations(encoder, &(struct mbl_sight){state, viewer, 0}, 1,
                           rows->plain.final_observation + row * encoder->observation_size);
  if (rows->compact.final_state)
    marbles_state_pack(state, rows->compact.final_state + row * rows->state_size, rows->state_size);
}
