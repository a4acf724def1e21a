/**
 * @file
 * Batches: many games, or many packed states, stepped in one call into the caller's buffers.
 */
#ifndef MARBLES_BATCH_H
#define MARBLES_BATCH_H

#include <marbles/bot.h>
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
 * Where a batch writes masks and positions in their compact forms. Each array has one row for each
 * game, and any may be NULL. The struct never grows.
 * @since 1.1
 */
typedef struct marbles_compact_buffers {
  uint8_t *mask_bits; /**< Rows with a bit for each action id, rounded up to whole bytes. Id `a` is
                           bit `a % 8` of byte `a / 8`. */
  int16_t *mask_ids;  /**< Rows of marbles_board_max_moves() numbers: the legal ids in no
                           particular order, and then #MARBLES_NONE. */
  uint8_t *state;     /**< Rows of marbles_state_pack(). */
  uint8_t *final_state; /**< Like `state`, for the last position of a game that ended. The rows of
                             the other games are left alone. */
} marbles_compact_buffers;

/**
 * Makes a batch of one or more games, ready to be stepped.
 *
 * `options` takes the keys of marbles_encoder_new(), and these:
 *
 * | Key             | Values, the default first | Meaning                                       |
 * |-----------------|---------------------------|-----------------------------------------------|
 * | `reward`        | `outcome`, `progress`     | `progress` adds a shaped reward to each step  |
 * | `opening-plies` | `0` to `10000`            | Random moves before each game, not counted    |
 * | `history`       | `off`, `on`               | Whether games keep their moves, for a bot     |
 * | `seat`          | `0` to `5`, `random`      | The agent's player against an opponent        |
 * | `opponent-seed` | `bot`, `game`             | `game` gives an opponent a seed for each game |
 *
 * doc/learning.md defines the rewards.
 *
 * Each game draws its openings, seats and seeds from a stream of its own, which `seed` and its
 * index fix.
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
 * @see marbles_state_convert()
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
 * Like marbles_batch_reset(), for only some games. `selected` says of each game whether to start it
 * again, or is NULL for all. The rest keep their positions and their random streams.
 * @since 1.2
 */
MARBLES_API marbles_status marbles_batch_reset_selected(marbles_batch *batch, const uint64_t *seed,
                                                        const bool *selected);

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
 * succeeds. It allocates only for histories, which the `repetition` rule also keeps.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_batch_step(marbles_batch *batch, const int32_t *actions,
                                              const marbles_batch_buffers *buffers);

/**
 * Like marbles_batch_step(), for some of the games, against a bot, or into compact buffers. All but
 * `batch` may be NULL.
 *
 * An `opponent` plays every seat but the agent's, with the moves of marbles_bot_suggest_in_game()
 * under `table=fresh`, so that each game goes on from nothing but what the batch holds.
 * Without `history=on` that gives #MARBLES_INVALID_ARGUMENT. doc/learning.md defines the step.
 *
 * With an opponent, begin by calling this with NULL `actions`, in place of marbles_batch_observe().
 * Where it is still the opponent's turn, an action is ignored, and its status is #MARBLES_OK.
 *
 * @param batch     The batch.
 * @param actions   An id for each game. With NULL nobody moves, but for an opponent that is to move
 *                  first, as after marbles_batch_reset().
 * @param selected  Whether to step each game, or NULL for all. The rest are written as they stand.
 * @param opponent  The bot, which is only borrowed for the call.
 * @param buffers   Where to write.
 * @param compact   Where to write the compact forms.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_batch_step_with(marbles_batch *batch, const int32_t *actions,
                                                   const bool *selected, marbles_bot *opponent,
                                                   const marbles_batch_buffers *buffers,
                                                   const marbles_compact_buffers *compact);

/**
 * Stores the action id that a bot would play in each game, or #MARBLES_NONE where `selected`, which
 * may be NULL, is false. The bot sees the games under `history=on`, and otherwise bare positions.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_batch_suggest(const marbles_batch *batch, marbles_bot *bot,
                                                 const bool *selected, int32_t *actions);

/**
 * Plays one action id in each of an array of packed states, and writes what follows. It needs no
 * batch and allocates nothing, so any number of threads may call it at once.
 *
 * No game starts again, and the draw rules do not apply. `reward` holds each player's result so
 * far, on the scale of a batch's outcome, and `terminated` whether the position is over.
 *
 * A bad row shows only in its `status`. After a refused action, as in a finished position, the row
 * tells of the position as it was. For bytes that are no position, or a symmetry that the board
 * lacks, `state` has those bytes, `player` is #MARBLES_NONE, and the rest is empty.
 *
 * @param encoder     The encoder.
 * @param states      Rows of marbles_state_pack(). They may be the `state` that is written to.
 * @param count       The number of rows.
 * @param actions     An id for each row, or NULL to write the positions as they are.
 * @param symmetries  One for each row, which turns only its observation and masks; or NULL.
 * @param buffers     Where to write; or NULL.
 * @param compact     Where to write the compact forms; or NULL.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_encoder_step_packed(const marbles_encoder *encoder,
                                                       const uint8_t *states, size_t count,
                                                       const int32_t *actions,
                                                       const int32_t *symmetries,
                                                       const marbles_batch_buffers *buffers,
                                                       const marbles_compact_buffers *compact);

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
