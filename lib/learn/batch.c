/* Many games stepped at once. */
#include "learn/batch.h"

#include "base/random.h"

enum { REWARD = MBL_ENCODER_OPTIONS, OPENING_PLIES, BATCH_OPTIONS };

static const struct mbl_option batch_options[BATCH_OPTIONS] = {
    MBL_ENCODER_OPTION_TABLE,
    [REWARD] = {"reward", MBL_WORDS("outcome", "progress"), 0, 0},
    [OPENING_PLIES] = {"opening-plies", MBL_WORDS("0"), 1, 10000},
};

struct mbl_episode *mbl_new_episodes(const marbles_batch *batch) {
  const marbles_board *board = batch->encoder->board;
  if (batch->count > SIZE_MAX / 2 / sizeof(struct mbl_episode)) return NULL;
  struct mbl_episode *episodes =
      mbl_allocate_aligned(board->allocator, batch->count * sizeof *episodes);
  for (size_t i = 0; episodes && i < batch->count; i++) {
    episodes[i].state = episodes[i].start = board->start;
    if (mbl_common_setting(&board->settings, MBL_REPETITION) &&
        marbles_game_new(board, &episodes[i].history)) {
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

  marbles_batch *made = mbl_allocate_zeroed(board->allocator, sizeof *made);
  if (!made) return mbl_fail_memory(error);
  int limit = mbl_common_setting(&board->settings, MBL_MAX_PLIES);
  *made = (marbles_batch){.rewards_progress = values[REWARD] != 0,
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
static void start_episode(const marbles_batch *batch, struct mbl_episode *episode) {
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
  if (!batch) return MARBLES_INVALID_ARGUMENT;
  for (size_t i = 0; i < batch->count; i++) {
    if (seed) batch->episode[i].seed = mix_bits(mix_bits(*seed) + i);
    start_episode(batch, &batch->episode[i]);
  }
  return MARBLES_OK;
}

/* What one step did in one game. */
struct report {
  marbles_status status;
  bool terminated, truncated;
  int32_t final_player;
  float reward[MBL_MAX_PLAYERS];
};

static void write_row(const marbles_batch *batch, size_t row, const struct report *report,
                      const marbles_batch_buffers *out) {
  const marbles_encoder *encoder = batch->encoder;
  const marbles_state *state = &batch->episode[row].state;
  size_t players = (size_t)encoder->board->settings.players;
  if (out->observation)
    mbl_write_observation(encoder, state, state->standing.turn,
                          out->observation + row * encoder->observation_size);
  if (out->mask) mbl_write_mask(encoder, state, out->mask + row * ((size_t)encoder->pass + 1));
  if (out->player) out->player[row] = state->standing.turn;
  for (size_t player = 0; out->reward && player < players; player++)
    out->reward[row * players + player] = report->reward[player];
  if (out->terminated) out->terminated[row] = report->terminated;
  if (out->truncated) out->truncated[row] = report->truncated;
  if (out->status) out->status[row] = report->status;
  if (out->final_player) out->final_player[row] = report->final_player;
}

marbles_status marbles_batch_observe(const marbles_batch *batch,
                                     const marbles_batch_buffers *buffers) {
  if (!batch || !buffers) return MARBLES_INVALID_ARGUMENT;
  const struct report nothing = {.final_player = MARBLES_NONE};
  for (size_t row = 0; row < batch->count; row++) write_row(batch, row, &nothing, buffers);
  return MARBLES_OK;
}

/* Adds a position's value to each player's reward, times a sign: a step's reward is the value after
 * it less the value before. Places have evenly spaced values, from 1 for the first to -1 for the
 * last. */
static void add_value(const marbles_batch *batch, const marbles_state *state, float sign,
                      float *reward) {
  const struct mbl_standing *standing = &state->standing;
  if (!standing->winners && !batch->rewards_progress) return;
  int players = state->board->settings.players;
  float progress[MBL_MAX_PLAYERS] = {0};
  if (batch->rewards_progress) marbles_state_progress(state, progress, MBL_MAX_PLAYERS);
  for (int player = 0; player < players; player++) {
    int place = standing->place[player] || !standing->over ? standing->place[player] : players;
    unsigned opponents = all_players(state->board) & ~(unsigned)state->board->team[player];
    float theirs = 0;
    for (unsigned rest = opponents; rest; rest &= rest - 1)
      theirs += progress[lowest_bit_index(rest)];
    float outcome = place ? (float)(players + 1 - 2 * place) / (float)(players - 1) : 0;
    reward[player] += sign * (outcome + (progress[player] - theirs / (float)count_bits(opponents)));
  }
}

static void play(const marbles_batch *batch, struct mbl_episode *episode, marbles_move move,
                 struct report *report) {
  add_value(batch, &episode->state, -1, report->reward);
  marbles_state_child_unchecked(&episode->state, &episode->state, move);
  bool repeats = false, is_at_limit = ++episode->plies >= batch->ply_limit;
  if (episode->history) {
    mbl_game_add_move(episode->history, move);
    repeats = marbles_game_reason(episode->history) == MARBLES_REASON_REPETITION;
  }
  if (is_at_limit && !repeats && !episode->state.standing.over &&
      mbl_common_setting(&episode->state.board->settings, MBL_MAX_PLIES))
    mbl_break_tie(&episode->state);
  add_value(batch, &episode->state, 1, report->reward);
  report->terminated = episode->state.standing.over || repeats;
  report->truncated = is_at_limit && !report->terminated;
}

marbles_status marbles_batch_step(marbles_batch *batch, const int32_t *actions,
                                  const marbles_batch_buffers *buffers) {
  if (!batch || !actions || !buffers) return MARBLES_INVALID_ARGUMENT;
  /* All room is made first, so that no game has moved if memory runs out. */
  for (size_t row = 0; batch->episode->history && row < batch->count; row++)
    if (mbl_history_reserve(batch->episode[row].history, batch->episode[row].plies + 1))
      return MARBLES_OUT_OF_MEMORY;

  const marbles_encoder *encoder = batch->encoder;
  for (size_t row = 0; row < batch->count; row++) {
    struct mbl_episode *episode = &batch->episode[row];
    marbles_move move;
    struct report report = {.status =
                                marbles_encoder_move(encoder, &episode->state, actions[row], &move),
                            .final_player = MARBLES_NONE};
    if (!report.status) play(batch, episode, move, &report);
    if (report.terminated || report.truncated) {
      report.final_player = episode->state.standing.turn;
      if (buffers->final_observation)
        mbl_write_observation(encoder, &episode->state, report.final_player,
                              buffers->final_observation + row * encoder->observation_size);
      start_episode(batch, episode);
    }
    write_row(batch, row, &report, buffers);
  }
  return MARBLES_OK;
}
