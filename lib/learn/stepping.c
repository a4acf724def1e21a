/* A batch's steps, alone or against a bot. */
#include "bot/opponent.h"
#include "learn/batch.h"
#include "learn/rows.h"

MBL_INLINE void play_in_episode(const marbles_batch *batch, struct mbl_episode *episode,
                                marbles_move move, struct mbl_report *report) {
  add_value(&episode->state, batch->rewards_progress, -1, report->reward);
  episode->state.board->kernel.child(&episode->state, &episode->state, move);
  bool repeats = false, is_at_limit = ++episode->plies >= batch->ply_limit;
  if (episode->history) {
    mbl_game_add_step(episode->history, move);
    repeats = marbles_game_reason(episode->history) == MARBLES_REASON_REPETITION;
  }
  if (is_at_limit && !repeats && !episode->state.standing.over &&
      mbl_common_setting(&episode->state.board->settings, MBL_MAX_PLIES))
    mbl_break_tie(&episode->state);
  add_value(&episode->state, batch->rewards_progress, 1, report->reward);
  report->terminated = episode->state.standing.over || repeats;
  report->truncated = is_at_limit && !report->terminated;
}

static bool reports_end(const struct mbl_report *report) {
  return report->terminated || report->truncated;
}

/* It cannot fail, since a batch holds no game that is over. */
static marbles_move move_of_bot(marbles_bot *bot, const struct mbl_episode *episode) {
  marbles_suggestion suggestion = {0};
  if (episode->history)
    marbles_bot_suggest_in_game(bot, episode->history, &suggestion);
  else
    marbles_bot_suggest(bot, &episode->state, &suggestion);
  return suggestion.move;
}

marbles_status marbles_batch_suggest(const marbles_batch *batch, marbles_bot *bot,
                                     const bool *selected, int32_t *actions) {
  if (!batch || !bot || !actions) return MARBLES_INVALID_ARGUMENT;
  for (size_t row = 0; row < batch->count; row++) {
    const struct mbl_episode *episode = &batch->episode[row];
    actions[row] = MARBLES_NONE;
    if (!selected || selected[row])
      actions[row] =
          marbles_encoder_action(batch->encoder, &episode->state, move_of_bot(bot, episode));
  }
  return MARBLES_OK;
}

static marbles_move move_of_opponent(const marbles_batch *batch, const struct mbl_episode *episode,
                                     marbles_bot *opponent) {
  return mbl_move_of_opponent(opponent, episode->history,
                              batch->seeds_opponent ? &episode->seed : NULL);
}

/* Plays until the agent's turn. Its game ends once it has a place, even if the others' does not. */
static void let_opponent_move(const marbles_batch *batch, struct mbl_episode *episode,
                              marbles_bot *opponent, struct mbl_report *report) {
  unsigned seat = (unsigned)seat_in(batch, episode);
  for (;;) {
    if (has_bit(episode->state.standing.skipped, seat)) {
      report->terminated = true;
      report->truncated = false;
    }
    if (reports_end(report) || episode->state.standing.turn == seat) return;
    play_in_episode(batch, episode, move_of_opponent(batch, episode, opponent), report);
  }
}

/* The moves before the agent's first. If they end the game they are taken back, and left to the
 * next step, which can report that end. Starting again instead might never stop. */
static void let_opponent_open(const marbles_batch *batch, struct mbl_episode *episode,
                              marbles_bot *opponent) {
  if (episode->plies) return;
  struct mbl_report report = {0};
  let_opponent_move(batch, episode, opponent, &report);
  if (!reports_end(&report)) return;
  episode->state = *episode->history->start;
  episode->plies = 0;
  mbl_game_restart(episode->history, &episode->state);
}

static int viewer_of(const marbles_batch *batch, const struct mbl_episode *episode,
                     const marbles_bot *opponent) {
  return opponent ? seat_in(batch, episode) : episode->state.standing.turn;
}

static void step_episode(const marbles_batch *batch, struct mbl_episode *episode, int32_t action,
                         marbles_bot *opponent, struct mbl_report *report) {
  if (episode->state.standing.turn == viewer_of(batch, episode, opponent)) {
    marbles_move move = 0;
    report->status = find_move(batch->encoder, &episode->state, action, &move);
    if (report->status) return;
    play_in_episode(batch, episode, move, report);
  }
  if (opponent) let_opponent_move(batch, episode, opponent, report);
}

/* Plays a game's action if it has one, and reports on that. A game that ends starts again. */
static struct mbl_sight step_batch_row(marbles_batch *batch, const struct mbl_rows *rows,
                                       size_t row, const int32_t *action, marbles_bot *opponent) {
  struct mbl_episode *episode = &batch->episode[row];
  struct mbl_report report = {.final_player = MARBLES_NONE};
  if (action) step_episode(batch, episode, *action, opponent, &report);
  if (reports_end(&report)) {
    report.final_player = viewer_of(batch, episode, opponent);
    mbl_write_final_row(rows, row, &episode->state, report.final_player);
    mbl_start_episode(batch, episode);
  }
  if (opponent) let_opponent_open(batch, episode, opponent);
  mbl_write_report(rows, row, &report);
  return (struct mbl_sight){&episode->state, viewer_of(batch, episode, opponent), 0};
}

/* All of it that a step reads. */
static void prefetch_episode(const struct mbl_episode *episode) {
  for (size_t at = 0; at < offsetof(struct mbl_episode, start); at += MBL_CACHE_LINE)
    __builtin_prefetch((const char *)episode + at, 1);
}

/* All room is made before a step, so that no game has moved if memory runs out. */
static marbles_status reserve_plies(const marbles_batch *batch, size_t plies) {
  for (size_t row = 0; batch->keeps_histories && row < batch->count; row++)
    if (mbl_game_reserve(batch->episode[row].history, batch->episode[row].plies, plies))
      return MARBLES_OUT_OF_MEMORY;
  return MARBLES_OK;
}

marbles_status marbles_batch_step_with(marbles_batch *batch, const int32_t *actions,
                                       const bool *selected, marbles_bot *opponent,
                                       const marbles_batch_buffers *buffers,
                                       const marbles_compact_buffers *compact) {
  if (!batch || (opponent && !batch->keeps_histories)) return MARBLES_INVALID_ARGUMENT;
  const marbles_board *board = batch->encoder->board;
  size_t round = (size_t)board->settings.players * (size_t)board->moves_per_turn;
  if (reserve_plies(batch, opponent ? round : actions != NULL)) return MARBLES_OUT_OF_MEMORY;

  struct mbl_rows rows = mbl_rows_in(batch->encoder, batch->count, buffers, compact);
  for (struct mbl_run run = {0}; run.first < batch->count; run.first += run.count) {
    run.count = length_of_run(run.first, batch->count);
    for (size_t i = 0, row = run.first; i < run.count; i++, row++) {
      if (row + 1 < batch->count) prefetch_episode(&batch->episode[row + 1]);
      if (row + 1 < batch->count && actions) prefetch_move(batch->encoder, actions[row + 1]);
      bool is_stepped = actions && (!selected || selected[row]);
      run.sight[i] = step_batch_row(batch, &rows, row, is_stepped ? &actions[row] : NULL, opponent);
    }
    mbl_write_run(&rows, &run);
  }
  return MARBLES_OK;
}

marbles_status marbles_batch_step(marbles_batch *batch, const int32_t *actions,
                                  const marbles_batch_buffers *buffers) {
  if (!actions || !buffers) return MARBLES_INVALID_ARGUMENT;
  return marbles_batch_step_with(batch, actions, NULL, NULL, buffers, NULL);
}

marbles_status marbles_batch_observe(const marbles_batch *batch,
                                     const marbles_batch_buffers *buffers) {
  if (!buffers) return MARBLES_INVALID_ARGUMENT;
  /* With neither actions nor an opponent, a step changes nothing. */
  return marbles_batch_step_with((marbles_batch *)batch, NULL, NULL, NULL, buffers, NULL);
}
