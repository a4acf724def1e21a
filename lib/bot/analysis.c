/* Scores and lines for several moves, without a level's carelessness. */
#include "bot/bot.h"
#include "game/game.h"

enum { DEPTH_LIMIT, NODE_LIMIT, TIME_LIMIT, ANALYSIS_LIMITS };
enum { CERTAINTY = 1000 };

static const struct mbl_option analysis_limits[ANALYSIS_LIMITS] = {
    [DEPTH_LIMIT] = {"depth", MBL_WORDS("off"), 1, MBL_MAX_DEPTH},
    [NODE_LIMIT] = {"nodes", MBL_WORDS("off"), 1, MBL_HUGE_NUMBER - 1},
    [TIME_LIMIT] = {"milliseconds", MBL_WORDS("off"), 1, MBL_HUGE_NUMBER - 1},
};

/* Leaves `limits` as they are if the text gives none. */
static marbles_status parse_limits(const char *text, struct mbl_limits *limits,
                                   marbles_error *error) {
  int values[ANALYSIS_LIMITS] = {0};
  marbles_status status =
      mbl_parse_options(text, "an analysis", analysis_limits, ANALYSIS_LIMITS, values, error);
  if (status || !(values[DEPTH_LIMIT] || values[NODE_LIMIT] || values[TIME_LIMIT])) return status;
  limits->depth = values[DEPTH_LIMIT] ? values[DEPTH_LIMIT] : MBL_MAX_DEPTH;
  limits->nodes = values[NODE_LIMIT] ? (uint32_t)values[NODE_LIMIT] : UINT32_MAX;
  limits->milliseconds = values[TIME_LIMIT];
  return MARBLES_OK;
}

static marbles_status check_given_moves(const marbles_state *state, const marbles_move *moves,
                                        size_t count, marbles_error *error) {
  for (size_t i = 0; i < count; i++) {
    marbles_status status = marbles_state_check(state, moves[i]);
    if (status)
      return mbl_fail(error, status, 0, "moves[%d] is illegal: %s", (int)i,
                      marbles_status_message(status));
  }
  return MARBLES_OK;
}

static void add_distinct_moves(marbles_bot *bot, const marbles_move *moves, size_t count) {
  struct mbl_root *root = &bot->root;
  for (size_t i = 0; i < count; i++) {
    size_t rank = 0;
    while (rank < root->count && root->candidate[rank].move != moves[i]) rank++;
    if (rank < root->count) continue;
    enter_child(bot->search.frame, moves[i]);
    mbl_root_add(root, &bot->search, 0);
  }
}

/* The logistic curve: the odds are 2 to the power of score / doubling_score. */
static int32_t winning_chance(int32_t score, int32_t doubling_score) {
  enum { ONE = 1 << 10, MOST_DOUBLINGS = 10 };
  if (score < 0) return CERTAINTY - winning_chance(-score, doubling_score);
  if (is_decisive(score)) return CERTAINTY;
  int32_t doublings = score / doubling_score, part = score % doubling_score * ONE / doubling_score;
  if (doublings >= MOST_DOUBLINGS) return CERTAINTY - 1;
  /* Between 0 and 1, 2^x is within 0.3% of 1 + x (2 + x) / 3. */
  int32_t odds = (ONE + part * (2 * ONE + part) / (3 * ONE)) << doublings;
  return (int32_t)((int64_t)CERTAINTY * odds / (odds + ONE));
}

static void report_lines(const marbles_bot *bot, marbles_line *lines, size_t count) {
  const struct mbl_search *search = &bot->search;
  bool is_duel = state_in(search->frame)->board->settings.players == 2;
  for (size_t rank = 0; rank < count; rank++) {
    const struct mbl_line *line = line_of_rank(&bot->root, rank);
    int32_t score = bot->root.candidate[rank].score;
    lines[rank] = (marbles_line){
        .score = score,
        .chance = is_duel ? winning_chance(score, search->style.doubling_score) : MARBLES_NONE,
        .depth = (uint32_t)bot->root.depth,
        .nodes = search->nodes,
        .length = line->length};
    memcpy(lines[rank].moves, line->move, line->length * sizeof *line->move);
  }
}

marbles_status marbles_bot_analyse(marbles_bot *bot, const marbles_game *game, const char *limits,
                                   const marbles_move *moves, size_t move_count,
                                   marbles_line *lines, size_t capacity, size_t *count,
                                   marbles_progress_function progress, void *user,
                                   marbles_error *error) {
  if (!count) return mbl_fail_null(error, "count");
  *count = 0;
  if (!bot || !game || !lines) return mbl_fail_null(error, !bot ? "bot" : !game ? "game" : "lines");
  if (!capacity) return mbl_fail(error, MARBLES_INVALID_ARGUMENT, 0, "no lines are wanted");
  const marbles_state *state = &game->state;
  struct mbl_search *search = &bot->search;
  struct mbl_limits budget = mbl_bot_limits(bot, state->board);
  marbles_status status = parse_limits(limits, &budget, error);
  if (status) return status;
  if (marbles_game_is_over(game)) return mbl_fail(error, MARBLES_GAME_OVER, 0, "the game is over");
  if (!moves || !move_count) {
    moves = search->moves;
    move_count = marbles_state_moves(state, search->moves, MBL_MAX_MOVES);
  } else if ((status = check_given_moves(state, moves, move_count, error))) {
    return status;
  }

  mbl_search_choose_evaluation(search, state->board, MBL_LEARNED);
  mbl_search_start(search, state, game, budget);
  mbl_root_start(&bot->root, capacity);
  add_distinct_moves(bot, moves, move_count);
  *count = capacity < bot->root.count ? capacity : bot->root.count;
  report_lines(bot, lines, *count);
  while (mbl_root_deepen(&bot->root, search)) {
    report_lines(bot, lines, *count);
    if (progress && progress(user, lines, *count)) break;
  }
  for (size_t rank = 0; rank < *count; rank++) lines[rank].nodes = search->nodes;
  return mbl_succeed(error);
}
