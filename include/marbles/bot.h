/**
 * @file
 * An opponent: it suggests a move for any position under any rules.
 */
#ifndef MARBLES_BOT_H
#define MARBLES_BOT_H

#include <marbles/game.h>

/**
 * A player with a level, a seed and a budget. It serves any board, and takes one writer at a time,
 * apart from marbles_bot_cancel().
 *
 * It remembers nothing between suggestions. Unless it is given a time limit or is cancelled, its
 * move depends only on its options, its seed and the position or game, on every platform.
 * @since 1.0
 */
typedef struct marbles_bot marbles_bot;

/**
 * A score of at least this, or at most its negative, means that the search has seen the game's end.
 * The further beyond it, the sooner that comes.
 * @since 1.0
 */
#define MARBLES_DECISIVE_SCORE 1000000

/**
 * What a bot has found. The struct never grows.
 * @since 1.0
 */
typedef struct marbles_suggestion {
  marbles_move move; /**< A legal move. */
  int32_t score;     /**< For the player to move. An ejection is worth about 1,000, and a row gained
                          towards a goal about 100. */
  uint32_t depth;    /**< The plies that were searched in full. */
  uint32_t nodes;    /**< The positions that were looked at. */
} marbles_suggestion;

/**
 * Makes a bot from `key=value` options joined by commas, which may be empty or NULL.
 *
 * | Key            | Values, the default first    | Meaning                                     |
 * |----------------|------------------------------|---------------------------------------------|
 * | `level`        | `3`, or 1 to 5               | How well it plays                           |
 * | `nodes`        | `auto`, or 1 to 99999999     | The most positions to look at               |
 * | `milliseconds` | `off`, or 1 to 99999999      | The most time to take                       |
 * | `memory`       | `auto`, or 1 to 1024         | The most MiB for its table; `auto` is 16    |
 *
 * With neither `nodes` nor `milliseconds`, the level sets the budget. Levels 1 to 4 also limit the
 * depth, so use level 5 to spend a larger one. However small the budget, a bot takes a win in one,
 * and from level 2 avoids a loss in one where it can, and in Grand Abalone a winning ejection on
 * either of the opponent's two moves. All its memory is allocated here: the table, and under 1 MiB
 * besides.
 *
 * Returns #MARBLES_INVALID_OPTIONS with a message that lists what is allowed.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_bot_new(const char *options, uint64_t seed, marbles_bot **bot,
                                           marbles_error *error);

/**
 * Frees a bot.
 * @since 1.0
 */
MARBLES_API void marbles_bot_free(marbles_bot *bot);

/**
 * Suggests a move in a position. Returns #MARBLES_GAME_OVER if there is none.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_bot_suggest(marbles_bot *bot, const marbles_state *state,
                                               marbles_suggestion *suggestion);

/**
 * Like marbles_bot_suggest() at a game's cursor. It also avoids the game's recent positions, and
 * sees a tiebreak coming.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_bot_suggest_in_game(marbles_bot *bot, const marbles_game *game,
                                                       marbles_suggestion *suggestion);

/**
 * Lists the moves that the last suggestion expects, starting with its own. Each is legal after
 * those before it.
 * @since 1.0
 */
MARBLES_API size_t marbles_bot_line(const marbles_bot *bot, marbles_move *moves, size_t capacity);

/**
 * While `cancelled` is set, a search ends at once and suggests the best move so far.
 *
 * Any thread, or a signal handler, may call this at any time. The flag stays until it is cleared,
 * so a cancellation cannot be lost to a search that has yet to start.
 * @since 1.0
 */
MARBLES_API void marbles_bot_cancel(marbles_bot *bot, bool cancelled);

#endif
