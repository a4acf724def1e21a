/* Making a batch, and starting its games. */
#include "learn/batch.h"

enum {
  REWARD = MBL_ENCODER_OPTIONS,
  OPENING_PLIES,
  KEEPS_HISTORY,
  SEAT,
  OPPONENT_SEED,
  BATCH_OPTIONS
};

static const struct mbl_option batch_options[BATCH_OPTIONS] = {
    MBL_ENCODER_OPTION_TABLE,
    [REWARD] = {"reward", MBL_WORDS("outcome", "progress"), 0, 0},
    [OPENING_PLIES] = {"opening-plies", MBL_WORDS("0"), 1, 10000},
    [KEEPS_HISTORY] = {"history", MBL_WORDS("off", "on"), 0, 0},
    [SEAT] = {"seat", MBL_WORDS("0", "1", "2", "3", "4", "5", "random"), 0, 0},
    [OPPONENT_SEED] = {"opponent-seed", MBL_WORDS("bot", "game"), 0, 0},
};

struct mbl_episode *mbl_new_episodes(const marbles_batch *batch) {
  const marbles_board *board = batch->encoder->board;
  if (batch->count > SIZE_MAX / 2 / sizeof(struct mbl_episode)) return NULL;
  struct mbl_episode *episodes =
      mbl_allocate_aligned(board->allocator, batch->count * sizeof *episodes);
  for (size_t i = 0; episodes && i < batch->count; i++) {
    episodes[i].state = episodes[i].start = board->start;
    if (batch->keeps_histories && mbl_game_make(&board->start, true, &episodes[i].history)) {
      mbl_free_episodes(episodes, i);
      return NULL;
    }
  }
  return episodes;
}

void mbl_free_episodes(struct mbl_episode *episodes, size_t count) {
  for (size_t i = 0; episodes && i < count; i++) marbles_game_free(episodes[i].history);
  mbl_free_aligned(episodes);
}

marbles_status marbles_batch_new(const marbles_board *board, size_t games, uint64_t seed,
                                 const char *options, marbles_batch **batch, marbles_error *error) {
  if (!batch) return mbl_fail_null(error, "batch");
  *batch = NULL;
  if (!board) return mbl_fail_null(error, "board");
  if (!games)
    return mbl_fail(error, MARBLES_INVALID_ARGUMENT, 0, "a batch needs at least one game");
  int values[BATCH_OPTIONS] = {0};
  marbles_status status =
      mbl_parse_options(options, "a batch", batch_options, BATCH_OPTIONS, values, error);
  if (status) return status;
  if (values[SEAT] != MBL_RANDOM_SEAT && !is_player(board, values[SEAT]))
    return mbl_fail(error, MARBLES_INVALID_OPTIONS, 0,
                    "seat=%d needs more players; allowed here: 0 to %d, or random", values[SEAT],
                    board->settings.players - 1);

  marbles_batch *made = mbl_allocate_zeroed(board->allocator, sizeof *made);
  if (!made) return mbl_fail_memory(error);
  int limit = mbl_common_setting(&board->settings, MBL_MAX_PLIES);
  *made = (marbles_batch){.rewards_progress = values[REWARD] != 0,
                          .keeps_histories = values[KEEPS_HISTORY] ||
                                             mbl_common_setting(&board->settings, MBL_REPETITION),
                          .seeds_opponent = values[OPPONENT_SEED] != 0,
                          .seat = values[SEAT],
                          .opening_plies = (uint32_t)values[OPENING_PLIES],
                          .ply_limit = limit ? (uint32_t)limit : MARBLES_PLY_LIMIT,
                          .count = games};
  if (mbl_encoder_make(board, values, &made->encoder) == MARBLES_OK)
    made->episode = mbl_new_episodes(made);
  if (!made->episode) {
    marbles_batch_free(made);
    return mbl_fail_memory(error);
  }
  marbles_batch_reset(made, &seed);
  *batch = made;
  return mbl_succeed(error);
}

void marbles_batch_free(marbles_batch *batch) {
  if (!batch) return;
  mbl_free_episodes(batch->episode, batch->count);
  marbles_encoder_free(batch->encoder);
  mbl_free(batch);
}

const marbles_encoder *marbles_batch_encoder(const marbles_batch *batch) {
  return batch ? batch->encoder : NULL;
}

const marbles_state *marbles_batch_state(const marbles_batch *batch, size_t game) {
  return batch && game < batch->count ? &batch->episode[game].state : NULL;
}

marbles_status marbles_batch_set_start(marbles_batch *batch, size_t game,
                                       const marbles_state *start) {
  if (!marbles_batch_state(batch, game) || !start) return MARBLES_INVALID_ARGUMENT;
  if (!encodes(batch->encoder, start)) return MARBLES_BOARD_MISMATCH;
  return start->standing.over ? MARBLES_GAME_OVER
                              : marbles_state_copy(&batch->episode[game].start, start);
}

/* An opening stops short of a move that would end the game. */
void mbl_start_episode(const marbles_batch *batch, struct mbl_episode *episode) {
  if (batch->seat == MBL_RANDOM_SEAT || batch->seeds_opponent) next_rng(&episode->seed);
  uint64_t seed = episode->seed;
  episode->state = episode->start;
  uint32_t played = marbles_state_playout(&episode->state, &episode->seed, batch->opening_plies);
  if (episode->state.standing.over) {
    episode->state = episode->start;
    marbles_state_playout(&episode->state, &seed, played - 1);
  }
  episode->plies = 0;
  if (episode->history) mbl_game_restart(episode->history, &episode->state);
}

marbles_status marbles_batch_reset(marbles_batch *batch, const uint64_t *seed) {
  return marbles_batch_reset_selected(batch, seed, NULL);
}

marbles_status marbles_batch_reset_selected(marbles_batch *batch, const uint64_t *seed,
                                            const bool *selected) {
  if (!batch) return MARBLES_INVALID_ARGUMENT;
  for (size_t i = 0; i < batch->count; i++) {
    if (selected && !selected[i]) continue;
    if (seed) batch->episode[i].seed = mix_bits(mix_bits(*seed) + i);
    mbl_start_episode(batch, &batch->episode[i]);
  }
  return MARBLES_OK;
}
