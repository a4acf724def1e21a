/* A batch as bytes. doc/learning.md gives the layout, which is frozen. */
#include "learn/batch.h"

#include <marbles/search.h>

enum { BATCH_VERSION = 1 };

struct output {
  uint8_t *bytes;
  size_t size, at;
};

static void put_number(struct output *out, uint64_t number, unsigned width) {
  for (unsigned i = 0; i < width; i++, out->at++)
    if (out->at < out->size) out->bytes[out->at] = (uint8_t)(number >> 8 * i);
}

static void put_state(struct output *out, const marbles_state *state) {
  bool fits = out->at < out->size;
  out->at +=
      marbles_state_pack(state, fits ? out->bytes + out->at : NULL, fits ? out->size - out->at : 0);
}

static void put_episode(struct output *out, const marbles_encoder *encoder,
                        const struct mbl_episode *episode) {
  put_number(out, episode->seed, 8);
  put_number(out, episode->plies, 4);
  put_state(out, &episode->start);
  marbles_state state = episode->history ? *episode->history->start : episode->state;
  put_state(out, &state);
  for (size_t ply = 0; ply < marbles_game_length(episode->history); ply++) {
    marbles_move move = marbles_game_move(episode->history, ply);
    put_number(out, (uint64_t)marbles_encoder_action(encoder, &state, move), 2);
    marbles_state_child_unchecked(&state, &state, move);
  }
}

size_t marbles_batch_pack(const marbles_batch *batch, void *bytes, size_t size) {
  if (!batch) return 0;
  struct output out = {bytes, bytes ? size : 0, 0};
  put_number(&out, BATCH_VERSION, 1);
  put_number(&out, batch->count, 8);
  for (size_t i = 0; i < batch->count; i++) put_episode(&out, batch->encoder, &batch->episode[i]);
  return out.at;
}

struct input {
  const uint8_t *bytes;
  size_t left;
  marbles_error *error;
};

#define MALFORMED_BATCH(in, ...) mbl_fail((in)->error, MARBLES_MALFORMED_POSITION, 0, __VA_ARGS__)
#define IMPOSSIBLE_BATCH(in, ...) mbl_fail((in)->error, MARBLES_IMPOSSIBLE_POSITION, 0, __VA_ARGS__)

static marbles_status need(const struct input *in, size_t size) {
  return in->left < size ? MALFORMED_BATCH(in, "the batch's bytes end too soon") : MARBLES_OK;
}

static uint64_t get_number(struct input *in, unsigned width) {
  uint64_t number = 0;
  for (unsigned i = 0; i < width; i++, in->left--) number |= (uint64_t)*in->bytes++ << 8 * i;
  return number;
}

static marbles_status get_state(struct input *in, marbles_state *state) {
  size_t size = marbles_state_pack(state, NULL, 0);
  marbles_status status = need(in, size);
  if (!status) status = marbles_state_unpack(state, in->bytes, size, in->error);
  if (status) return status;
  in->bytes += size;
  in->left -= size;
  return state->standing.over ? IMPOSSIBLE_BATCH(in, "a game of the batch is over") : MARBLES_OK;
}

static marbles_status get_history(struct input *in, const marbles_encoder *encoder,
                                  struct mbl_episode *episode) {
  marbles_status status = need(in, 2 * (size_t)episode->plies);
  if (status) return status;
  marbles_game *game = episode->history;
  mbl_game_restart(game, &episode->state);
  for (uint32_t ply = 0; ply < episode->plies; ply++) {
    marbles_move move;
    if (marbles_encoder_move(encoder, &game->state, (int32_t)get_number(in, 2), &move))
      return IMPOSSIBLE_BATCH(in, "a game of the batch has an illegal move");
    if (mbl_game_add_step(game, move)) return mbl_fail_memory(in->error);
    if (marbles_game_is_over(game)) return IMPOSSIBLE_BATCH(in, "a game of the batch is over");
  }
  episode->state = game->state;
  return MARBLES_OK;
}

static marbles_status get_episode(struct input *in, const marbles_batch *batch,
                                  struct mbl_episode *episode) {
  marbles_status status = need(in, 8 + 4);
  if (status) return status;
  episode->seed = get_number(in, 8);
  episode->plies = (uint32_t)get_number(in, 4);
  if (episode->plies >= batch->ply_limit)
    return IMPOSSIBLE_BATCH(in, "a game of the batch is past its move limit");
  status = get_state(in, &episode->start);
  if (!status) status = get_state(in, &episode->state);
  return status || !episode->history ? status : get_history(in, batch->encoder, episode);
}

marbles_status marbles_batch_unpack(marbles_batch *batch, const void *bytes, size_t size,
                                    marbles_error *error) {
  if (!batch) return mbl_fail_null(error, "batch");
  if (!bytes)
    return size ? mbl_fail_null(error, "bytes") : marbles_batch_unpack(batch, "", 0, error);
  struct input in = {bytes, size, error};
  marbles_status status = need(&in, 1 + 8);
  if (status) return status;
  int version = (int)get_number(&in, 1);
  if (version != BATCH_VERSION)
    return MALFORMED_BATCH(&in, "the batch has version %d, and this release reads only %d", version,
                           BATCH_VERSION);
  if (get_number(&in, 8) != batch->count)
    return MALFORMED_BATCH(&in, "the bytes hold another number of games");
  struct mbl_episode *episodes = mbl_new_episodes(batch);
  if (!episodes) return mbl_fail_memory(error);
  for (size_t i = 0; !status && i < batch->count; i++)
    status = get_episode(&in, batch, &episodes[i]);
  if (!status && in.left) status = MALFORMED_BATCH(&in, "bytes follow the batch's last game");
  mbl_free_episodes(status ? episodes : batch->episode, batch->count);
  if (status) return status;
  batch->episode = episodes;
  return mbl_succeed(error);
}
