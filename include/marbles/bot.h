/**
 * @file
 * An opponent and an analyst: it suggests and scores moves in any position under any rules.
 */
#ifndef MARBLES_BOT_H
#define MARBLES_BOT_H

#include <marbles/game.h>

/**
 * A player with a level or a strength, a seed and a budget. It serves any board, and takes one
 * writer at a time, apart from marbles_bot_cancel().
 *
 * It remembers nothing between searches, unless it has `table=keep`. Without that, a time limit or
 * a cancellation, its move depends only on its options, its seed and the position or game, on every
 * platform.
 * @since 1.0
 */
typedef struct marbles_bot marbles_bot;

/**
 * A score of at least this, or at most its negative, means that the search has seen the game's end.
 * The further beyond it, the sooner that comes. It is a proof: whatever the loser plays, the game
 * is over within `MARBLES_DECISIVE_SCORE + 100 - abs(score)` plies. With more than two sides, a
 * loss takes it that all the others play against the player to move.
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
  uint32_t depth;    /**< The plies that were searched, along the likeliest lines. */
  uint32_t nodes;    /**< The positions that were looked at. */
} marbles_suggestion;

/**
 * Makes a bot from `key=value` options joined by commas, which may be empty or NULL.
 *
 * | Key            | Values, the default first    | Meaning                                     |
 * |----------------|------------------------------|---------------------------------------------|
 * | `level`        | `3`, or 1 to 5               | How well it plays                           |
 * | `strength`     | 1 to 20                      | The same in finer steps; since 1.2          |
 * | `nodes`        | `auto`, or 1 to 99999999     | The most positions to look at               |
 * | `milliseconds` | `off`, or 1 to 99999999      | The most time to take                       |
 * | `memory`       | `auto`, or 1 to 1024         | The most MiB for its table; `auto` is 16    |
 * | `table`        | `fresh`, `keep`              | Whether a search builds on earlier ones     |
 *
 * With neither `nodes` nor `milliseconds`, the level sets the budget. Levels 1 to 4 also limit the
 * depth, so use level 5 to spend a larger one. However small the budget, a bot takes a win in one,
 * and from level 2 avoids a loss in one where it can, and in Grand Abalone a winning ejection on
 * either of the opponent's two moves. All its memory is allocated here: the table, and under 1 MiB
 * besides.
 *
 * A `strength` takes the place of a level, so giving both is refused. At 1 it plays like a
 * beginner, and at 20 it is level 5. Below 20, a budget can make it weaker but never stronger.
 * Below 17 it overlooks some of its moves, and so may miss the one that avoids a loss.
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
 * Gives a bot another seed, and returns the one that it had, or 0 for NULL.
 * @since 1.1
 */
MARBLES_API uint64_t marbles_bot_reseed(marbles_bot *bot, uint64_t seed);

/**
 * Suggests a move in a position. Returns #MARBLES_GAME_OVER if there is none.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_bot_suggest(marbles_bot *bot, const marbles_state *state,
                                               marbles_suggestion *suggestion);

/**
 * Like marbles_bot_suggest() at a game's cursor. It also avoids the game's recent positions, and
 * knows the rules that need a history: `repetition`, `max-plies` and `tiebreak`.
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
 * The most moves in a #marbles_line.
 * @since 1.1
 */
#define MARBLES_LINE_LIMIT 32

/**
 * What an analysis has found for one move. The struct never grows.
 * @since 1.1
 */
typedef struct marbles_line {
  int32_t score;   /**< For the player to move, in the unit of #marbles_suggestion. A draw is 0. */
  int32_t chance;  /**< That player's chance to win in thousandths, with a draw as half a win. It is
                        0 or 1000 only with a proof, and #MARBLES_NONE unless two play. */
  uint32_t depth;  /**< The plies that were searched, alike for all of an analysis's lines. At 0,
                        the score is a first look at the position after the move. */
  uint32_t nodes;  /**< The positions that the whole analysis has looked at. */
  uint32_t length; /**< Of `moves`; at least 1. */
  marbles_move moves[MARBLES_LINE_LIMIT]; /**< The move, and then the play that is expected. */
} marbles_line;

/**
 * Hears of an analysis after each depth, with its lines so far. It returns 0 to let it go on, and
 * anything else to end it. It must not change the game, or use the bot but to cancel it.
 * @since 1.1
 */
typedef int32_t (*marbles_progress_function)(void *user, const marbles_line *lines, size_t count);

/**
 * Scores the best moves at a game's cursor, or the best of the given ones. For a bare position,
 * make a game with marbles_game_from_state().
 *
 * It searches as level 5 does, whatever the bot's level and seed, until the first of its limits, or
 * until every line is a proof. With no limit, it takes the bot's own depth, nodes and time. The
 * lines are those of the last depth that it finished, so their scores can be compared. It leaves
 * marbles_bot_line() as it was.
 *
 * | Key            | Values, the default first    | Meaning                                     |
 * |----------------|------------------------------|---------------------------------------------|
 * | `depth`        | `off`, or 1 to 48            | The most plies to search                    |
 * | `nodes`        | `off`, or 1 to 99999999      | The most positions to look at               |
 * | `milliseconds` | `off`, or 1 to 99999999      | The most time to take                       |
 * | `clock`        | `off`, or 1 to 99999999      | The mover's milliseconds for the whole game |
 * | `increment`    | 0 to 99999999                | What the clock gains after each move        |
 * | `play`         | `off`, `on`                  | Whether to choose a move to play            |
 * | `exact`        | `off`, `on`                  | Whether to overlook no win or loss          |
 *
 * From a `clock` it takes a share that leaves enough for a game of any length. An `increment`
 * needs a `clock`.
 *
 * With `play=on` it searches as marbles_bot_suggest_in_game() does, within these limits, and the
 * first line has the move that it would play. The bot's level and seed then count, and so do its
 * own `nodes` and `milliseconds`. The lines are in the order of its preference, may come from an
 * unfinished depth, and leave out moves that it would never play. `moves` must be NULL.
 *
 * With `exact=on`, a move that forces a win or a loss within the lines' `depth` has the decisive
 * score of the quickest, and its line is the best play for both sides. So a line without such a
 * score has no win within that depth, and nor has any move that ranks below it. It can't be joined
 * with `play=on`.
 *
 * The last four keys are since 1.2.
 *
 * @param bot         The bot.
 * @param game        The game.
 * @param limits      `key=value` options joined by commas, which may be empty or NULL.
 * @param moves       The moves to choose among, or NULL for all. One that is repeated counts once.
 * @param move_count  The length of `moves`; 0 also stands for all.
 * @param lines       Receives a line for each of the best moves, the best first.
 * @param capacity    How many lines are wanted; at least 1. Each takes time.
 * @param count       Receives how many there are, fewer where the moves run out. Not NULL.
 * @param progress    Is called after each depth; or NULL.
 * @param user        Is passed to `progress`.
 * @param error       Receives the cause of a failure; or NULL.
 * @return #MARBLES_GAME_OVER, #MARBLES_INVALID_OPTIONS, or the reason why one of `moves` is
 *         illegal. An analysis that is ended early or cancelled succeeds.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_bot_analyse(marbles_bot *bot, const marbles_game *game,
                                               const char *limits, const marbles_move *moves,
                                               size_t move_count, marbles_line *lines,
                                               size_t capacity, size_t *count,
                                               marbles_progress_function progress, void *user,
                                               marbles_error *error);

/**
 * While `cancelled` is set, a search ends at once and suggests the best move so far.
 *
 * Any thread, or a signal handler, may call this at any time. The flag stays until it is cleared,
 * so a cancellation cannot be lost to a search that has yet to start.
 * @since 1.0
 */
MARBLES_API void marbles_bot_cancel(marbles_bot *bot, bool cancelled);

/**
 * Returns 0 to let a search go on, and anything else to end it with its best move so far. It must
 * not change what is being searched, or use the bot but to cancel it.
 * @since 1.2
 */
typedef int32_t (*marbles_stop_function)(void *user);

/**
 * Lets a program with one thread end a search: the bot asks `should_stop` about every millisecond
 * while it searches, on the thread that searches, and passes it `user`. Unlike a cancellation, a
 * stop ends only that search: the next one asks again as it starts. NULL removes the function.
 * @since 1.2
 */
MARBLES_API void marbles_bot_set_stop_function(marbles_bot *bot, marbles_stop_function should_stop,
                                               void *user);

#endif
