/* How long a search may go on: by a bot's options, by a caller's limits and by a game's clock. */
#include "bot/bot.h"

enum { DEPTH_LIMIT, NODE_LIMIT, TIME_LIMIT, CLOCK, INCREMENT, PLAY, EXACT, LIMIT_OPTIONS };

static const struct mbl_option limit_options[LIMIT_OPTIONS] = {
    [DEPTH_LIMIT] = {"depth", MBL_WORDS("off"), 1, MBL_MAX_DEPTH},
    [NODE_LIMIT] = {"nodes", MBL_WORDS("off"), 1, MBL_HUGE_NUMBER - 1},
    [TIME_LIMIT] = {"milliseconds", MBL_WORDS("off"), 1, MBL_HUGE_NUMBER - 1},
    [CLOCK] = {"clock", MBL_WORDS("off"), 1, MBL_HUGE_NUMBER - 1},
    [INCREMENT] = {"increment", MBL_WORDS("0"), 1, MBL_HUGE_NUMBER - 1},
    [PLAY] = {"play", MBL_WORDS("off", "on"), 0, 0},
    [EXACT] = {"exact", MBL_WORDS("off", "on"), 0, 0},
};

/* 0 stands for no limit. */
static int64_t tighter(int64_t a, int64_t b) {
  return !a || (b && b < a) ? b : a;
}

/* A position takes twice as long to look at with a network, and longer for each set of marbles. */
static uint32_t nodes_of_level(const struct mbl_level *level, const marbles_state *state) {
  uint32_t sets = (uint32_t)(state->board->colours / state->board->settings.players);
  return level->nodes / (level->evaluation == MBL_LEARNED && mbl_has_network(state) ? 2 : sets);
}

/* However much time it has. */
static uint32_t most_nodes(const marbles_bot *bot, const marbles_state *state) {
  uint32_t most = bot->level.keeps_to_nodes ? nodes_of_level(&bot->level, state) : UINT32_MAX;
  return (uint32_t)tighter(most, bot->nodes);
}

struct mbl_limits mbl_bot_limits(const marbles_bot *bot, const marbles_state *state) {
  bool has_budget = bot->nodes || bot->milliseconds;
  return (struct mbl_limits){.depth = bot->level.depth,
                             .nodes = has_budget ? most_nodes(bot, state)
                                                 : nodes_of_level(&bot->level, state),
                             .microseconds = (int64_t)bot->milliseconds * 1000};
}

/* A move gets a share of the clock and half the increment. The share shrinks as the clock falls
 * below a reserve, which is for delays in the system. So a long game settles with time in hand:
 * about a third of a second at an increment of 10 ms. */
static int64_t microseconds_for_move(int64_t clock, int64_t increment) {
  enum { MOVES_TO_COME = 30, RESERVE_MILLISECONDS = 500 };
  int64_t share = 1000 * clock / MOVES_TO_COME * clock / (clock + RESERVE_MILLISECONDS);
  /* The increment comes only after the move. */
  int64_t advance = 1000 * (increment < clock / 2 ? increment : clock / 2) / 2;
  return 1 + share + advance;
}

marbles_status mbl_parse_limits(const marbles_bot *bot, const marbles_state *state,
                                const char *text, struct mbl_limits *limits, bool *plays,
                                marbles_error *error) {
  int given[LIMIT_OPTIONS] = {0};
  marbles_status status =
      mbl_parse_options(text, "an analysis", limit_options, LIMIT_OPTIONS, given, error);
  if (status) return status;
  if (given[INCREMENT] && !given[CLOCK])
    return mbl_fail(error, MARBLES_INVALID_OPTIONS, 0, "an increment needs a clock");
  if (given[PLAY] && given[EXACT])
    return mbl_fail(error, MARBLES_INVALID_OPTIONS, 0, "exact=on is for an analysis, not play=on");
  *plays = given[PLAY];
  *limits = mbl_bot_limits(bot, state);
  limits->is_exact = given[EXACT];
  if (!given[DEPTH_LIMIT] && !given[NODE_LIMIT] && !given[TIME_LIMIT] && !given[CLOCK])
    return MARBLES_OK;

  /* What makes a bot weaker holds while it plays. */
  struct mbl_limits most = {.depth = MBL_MAX_DEPTH, .nodes = UINT32_MAX};
  if (*plays) {
    most = *limits;
    most.nodes = most_nodes(bot, state);
  }
  int64_t by_clock = given[CLOCK] ? microseconds_for_move(given[CLOCK], given[INCREMENT]) : 0;
  int64_t time = tighter((int64_t)given[TIME_LIMIT] * 1000, by_clock);
  limits->depth = (int)tighter(most.depth, given[DEPTH_LIMIT]);
  limits->nodes = (uint32_t)tighter(most.nodes, given[NODE_LIMIT]);
  limits->microseconds = tighter(most.microseconds, time);
  return MARBLES_OK;
}
