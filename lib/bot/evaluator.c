#include "bot/evaluator.h"

static const struct mbl_evaluator *const evaluators[][MBL_CPU_PATHS] = {
    {MBL_ON_EACH_PATH(mbl_abalone_evaluator)},
    {MBL_ON_EACH_PATH(mbl_grand_evaluator)},
    {MBL_ON_EACH_PATH(mbl_chinese_checkers_evaluator)},
};

/* The units that <marbles/bot.h> promises. */
enum { POINT_VALUE = 1000, STEP_VALUE = 100 };

int32_t mbl_material(const marbles_state *state, int player) {
  return POINT_VALUE * state->standing.score[player] -
         STEP_VALUE * mbl_steps_to_tips(state, player);
}

int mbl_moves_to_win(const marbles_state *state, int player) {
  const marbles_board *board = state->board;
  if (board->winning_score) return board->winning_score - mbl_score_of_side(state, player);
  int outside = 0;
  for (int colour = 0; colour < board->colours; colour++) {
    if (!has_bit(board->team[player], (unsigned)owner_of(board, colour))) continue;
    uint8_t cells[MBL_MAX_MARBLES];
    size_t count = ruleset_of(state)->find_marbles(state, colour, cells);
    for (size_t i = 0; i < count; i++) outside += board->goal_of[cells[i]] != colour;
  }
  return outside;
}

/* Knows only what every board says. */
static void evaluate_any_game(const void *tables, const marbles_state *state, int32_t *values) {
  (void)tables;
  for (int player = 0; player < state->board->settings.players; player++)
    values[player] = mbl_material(state, player);
}

static void score_moves_alike(const void *tables, const marbles_state *state,
                              const marbles_move *moves, size_t count, int32_t *scores) {
  (void)tables;
  (void)state;
  (void)moves;
  memset(scores, 0, count * sizeof *scores);
}

/* It knows too little of the moves to prune any. */
#define CAUTIOUS_STYLE                                                                             \
  {                                                                                                \
    .history_weight = 100, .killer_bonus = 100, .aspiration_margin = POINT_VALUE,                  \
    .futility_margin = 10 * POINT_VALUE, .late_move_base = MBL_MAX_MOVES,                          \
    .doubling_score = POINT_VALUE                                                                  \
  }

static const struct mbl_evaluator generic_evaluator = {
    .style = CAUTIOUS_STYLE,
    .crowd_style = CAUTIOUS_STYLE,
    .solitaire_style = CAUTIOUS_STYLE,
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

bool mbl_has_network(const marbles_state *state) {
  const struct mbl_learned_evaluator *learned = mbl_evaluator_for(state->board)->learned;
  return learned && learned->serves(state);
}

uint8_t mbl_tiebreak_feature(int plies) {
  enum { NEAREST = 8 };
  int doublings = 0;
  while (doublings < MBL_TIEBREAK_FEATURES - 1 && plies > NEAREST << doublings) doublings++;
  return (uint8_t)(MBL_FIRST_TIEBREAK_FEATURE + doublings);
}

size_t mbl_list_features(const struct mbl_learned_evaluator *learned, const marbles_state *state,
                         int player, uint8_t tiebreak, uint8_t *features) {
  size_t count = ruleset_of(state)->find_marbles(state, player, features);
  for (size_t i = 0; i < count; i++)
    features[i] =
        (uint8_t)(MBL_FIRST_SITE_FEATURE + learned->site_of(state->board, player, features[i]));
  features[count++] = tiebreak;
  return count + learned->other_features(state, player, features + count);
}

void mbl_refresh_accumulators(const struct mbl_learned_evaluator *learned,
                              const struct mbl_network *network, uint8_t tiebreak,
                              struct mbl_position *position) {
  struct mbl_accumulators *accumulators = &position->accumulators;
  for (size_t player = 0; player < 2; player++) {
    memcpy(accumulators->sum[player], network->accumulator_bias, sizeof network->accumulator_bias);
    accumulators->value[player] = 0;
  }
  for (size_t player = 0; player < 2; player++) {
    uint8_t features[MBL_MOST_FEATURES];
    size_t count = mbl_list_features(learned, &position->state, (int)player, tiebreak, features);
    for (size_t i = 0; i < count; i++)
      replace_feature(network, accumulators, accumulators, player, MBL_NO_FEATURE, features[i]);
  }
}
