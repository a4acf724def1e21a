#include "bot/evaluator.h"

static const struct mbl_evaluator *const evaluators[][MBL_CPU_PATHS] = {
    {MBL_ON_EACH_PATH(mbl_abalone_evaluator)},
    {MBL_ON_EACH_PATH(mbl_grand_evaluator)},
    {MBL_ON_EACH_PATH(mbl_chinese_checkers_evaluator)},
};

/* The units that <marbles/bot.h> promises. */
enum { POINT_VALUE = 1000, STEP_VALUE = 100 };

/* Knows only what every board says: the scores, and how far the marbles are from any goals. */
static void evaluate_any_game(const void *tables, const marbles_state *state, int32_t *values) {
  (void)tables;
  for (int player = 0; player < state->board->settings.players; player++)
    values[player] =
        POINT_VALUE * state->standing.score[player] - STEP_VALUE * mbl_steps_to_tips(state, player);
}

static void score_moves_alike(const void *tables, const marbles_state *state,
                              const marbles_move *moves, size_t count, int32_t *scores) {
  (void)tables;
  (void)state;
  (void)moves;
  memset(scores, 0, count * sizeof *scores);
}

static const struct mbl_evaluator generic_evaluator = {
    .style = {.beam_width = MBL_MAX_MOVES,
              .horizon_beam_width = MBL_MAX_MOVES,
              .opponent_percent = 100,
              .history_weight = 1},
    .evaluate = evaluate_any_game,
    .score_moves = score_moves_alike,
};

const struct mbl_evaluator *mbl_evaluator_for(const marbles_board *board) {
  for (size_t i = 0; i < MBL_LENGTH(evaluators); i++) {
    const struct mbl_evaluator *evaluator = evaluators[i][board->cpu_path];
    if (evaluator->ruleset == board->settings.ruleset) return evaluator;
  }
  return &generic_evaluator;
}
