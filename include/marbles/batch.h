/**
 * @file
 * Batches: many games stepped in one call, into the caller's buffers.
 */
#ifndef MARBLES_BATCH_H
#define MARBLES_BATCH_H

#include <marbles/encoder.h>

/**
 * Games on one board that are stepped together. It takes one writer at a time.
 * @since 1.0
 */
typedef struct marbles_batch marbles_batch;

/**
 * Where a batch writes. Each array has one row for each game, and any may be NULL. The struct never
 * grows.
 *
 * A game that ends is started again within the same step. Its `reward`, `terminated` and
 * `truncated` then tell of the old game, and its `observation`, `mask` and `player` of the new.
 * @since 1.0
 */
typedef struct marbles_batch_buffers {
  uint8_t *observation;   /**< Rows of marbles_encoder_observe(), as the player to move sees it. */
  bool *mask;             /**< Rows of marbles_encoder_mask(). */
  int32_t *player;        /**< The player to move. */
  float *reward;          /**< Rows with this step's reward for each player. */
  bool *terminated;       /**< Whether it was won, by a tiebreak too, or drawn by repetition. */
  bool *truncated;        /**< Whether it was cut off instead, by `max-plies`. */
  marbles_status *status; /**< #MARBLES_OK, or why the action was refused. */
  uint8_t *final_observation; /**< Like `observation`, for the last position of a game that ended.
                                   The rows of the other games are left alone. */
  int32_t *final_player;      /**< Whose view that is, or #MARBLES_NONE if the game did not end. */
} marbles_batch_buffers;

/**
 * Makes a batch of one or more games, ready to be stepped.
 *
 * `options` takes the keys of marbles_encoder_new(), and these:
 *
 * | Key             | Values, the default first | Meaning                                       |
 * |-----------------|---------------------------|-----------------------------------------------|
 * | `reward`        | `outcome`, `progress`     | `progress` adds a shaped reward to each step  |
 * | `opening-plies` | `0` to `10000`            | Random moves before each game, not counted    |
 *
 * The outcome gives 1 to a winner, -1 to a loser and 0 in a draw. Under `until=last` places give
 * evenly spaced rewards from 1 to -1, each when it is won. The shaped reward is the change in a
 * player's marbles_state_progress() less the mean of the opposing players'.
 *
 * Each game draws its openings from a stream of its own, which `seed` and its index fix.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_batch_new(const marbles_board *board, size_t games,
                                             uint64_t seed, const char *options,
                                             marbles_batch **batch, marbles_error *error);

/**
 * Frees a batch.
 * @since 1.0
 */
MARBLES_API void marbles_batch_free(marbles_batch *batch);

/**
 * Returns a batch's encoder. It is borrowed, and lives as long as the batch.
 * @since 1.0
 */
MARBLES_API const marbles_encoder *marbles_batch_encoder(const marbles_batch *batch);

/**
 * Returns one game's position. It is borrowed until the batch is next changed.
 * @since 1.0
 */
MARBLES_API const marbles_state *marbles_batch_state(const marbles_batch *batch, size_t game);

/**
 * Sets the position that one game starts from, before its random opening, from its next start on.
 *
 * Returns #MARBLES_BOARD_MISMATCH for other rules, and #MARBLES_GAME_OVER for a finished position.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_batch_set_start(marbles_batch *batch, size_t game,
                                                   const marbles_state *start);

/**
 * Starts every game again. With a `seed` the random streams start again too; with NULL they go on.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_batch_reset(marbles_batch *batch, const uint64_t *seed);

/**
 * Writes the games as they stand, with no reward, no end and no refusal.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_batch_observe(const marbles_batch *batch,
                                                 const marbles_batch_buffers *buffers);

/**
 * Plays one action id in each game, and writes what follows.
 *
 * An illegal action changes nothing in its game and is reported only in `status`; the call still
 * succeeds. It allocates only under the `repetition` rule.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_batch_step(marbles_batch *batch, const int32_t *actions,
                                              const marbles_batch_buffers *buffers);

/**
 * Writes all that a batch has come to hold: starts, positions, histories and random streams. The
 * bytes are the same on every platform, and every later release reads them.
 *
 * Returns their number. If that is more than `size`, only the start is written.
 * @since 1.0
 */
MARBLES_API size_t marbles_batch_pack(const marbles_batch *batch, void *bytes, size_t size);

/**
 * Restores what marbles_batch_pack() wrote, into a batch made with the same rules, number of games
 * and options. Returns #MARBLES_MALFORMED_POSITION or #MARBLES_IMPOSSIBLE_POSITION for other bytes.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_batch_unpack(marbles_batch *batch, const void *bytes,
                                                size_t size, marbles_error *error);

#endif
