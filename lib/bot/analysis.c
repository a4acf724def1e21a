/* Scores and lines for several moves, told after each depth. */
#include "bot/bot.h"
#include "game/game.h"

enum { CERTAINTY = 1000 };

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

/* Without any moves it takes all. One that is repeated counts once. */
static void start_among(marbles_bot *bot, const marbles_move *moves, size_t count, size_t wanted) {
  struct mbl_root *root = &bot->root;
  if (!count) {
    moves = bot->search.moves;
    count = marbles_state_moves(state_in(bot->search.frame), bot->search.moves, MBL_MAX_MOVES);
  }
  mbl_root_start(root, wanted);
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
    int32_t score = score_of_rank(&bot->root, rank);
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
  if (!bot || !game) return mbl_fail_null(error, bot ? "game" : "bot");
  if (!lines) return mbl_fail_null(error, "lines");
  if (!capacity) return mbl_fail(error, MARBLES_INVALID_ARGUMENT, 0, "no lines are wanted");
  const marbles_state *state = &game->state;
  struct mbl_search *search = &bot->search;
  struct mbl_limits budget;
  bool plays = false;
  size_t given = moves ? move_count : 0;
  marbles_status status = mbl_parse_limits(bot, state, limits, &budget, &plays, error);
  if (status) return status;
  if (plays && given)
    return mbl_fail(error, MARBLES_INVALID_OPTIONS, 0, "play=on chooses among all the moves");
  if (marbles_game_is_over(game)) return mbl_fail(error, MARBLES_GAME_OVER, 0, "the game is over");
  status = check_given_moves(state, moves, given, error);
  if (status) return status;

  mbl_search_choose_evaluation(search, state, plays ? bot->level.evaluation : MBL_LEARNED);
  mbl_search_start(search, state, game, budget);
  if (plays)
    mbl_start_choice(bot, game, capacity);
  else
    start_among(bot, moves, given, capacity);
  *count = capacity < bot->root.count ? capacity : bot->root.count;
  report_lines(bot, lines, *count);
  while (plays ? mbl_deepen_choice(bot) : mbl_root_deepen(&bot->root, search)) {
    report_lines(bot, lines, *count);
    if (progress && progress(user, lines, *count)) break;
  }
  if (plays) report_lines(bot, lines, *count); /* An unfinished depth may have found better. */
  for (size_t rank = 0; rank < *count; rank++) lines[rank].nodes = search->nodes;
  return mbl_succeed(error);
}
