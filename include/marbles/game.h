/**
 * @file
 * Games: a start, the moves since, a cursor, tags and an outcome.
 *
 * A game applies the `repetition` and `max-plies` options, which a bare state cannot. Its history
 * holds moves and *events*: resignations, losses on time and a closing draw or result. The cursor
 * stands somewhere in that history, and what lies beyond it is the redo tail.
 *
 * The next move or event drops a tail that has no annotation but clocks. One with a comment, a mark
 * or a variation stays: the same move goes on along it, and anything else makes it a variation.
 * node.h has the calls for annotations.
 */
#ifndef MARBLES_GAME_H
#define MARBLES_GAME_H

#include <marbles/status.h>

/**
 * A game with its history. It takes one writer at a time.
 * @since 1.0
 */
typedef struct marbles_game marbles_game;

/** The most plies in a game. @since 1.0 */
#define MARBLES_PLY_LIMIT 1000000
/** The most tags in a game. @since 1.0 */
#define MARBLES_TAG_LIMIT 1000
/** The most bytes, in UTF-8, of a tag's value or of a comment in a record. @since 1.0 */
#define MARBLES_VALUE_LIMIT 65536

/**
 * Makes a game that starts from the board's starting position.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_game_new(const marbles_board *board, marbles_game **game);

/**
 * Makes a game that starts from a copy of a state.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_game_from_state(const marbles_state *start, marbles_game **game);

/**
 * Makes a game that equals another, with its tags, annotations, cursor and redo tail.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_game_clone(const marbles_game *from, marbles_game **game);

/**
 * Frees a game.
 * @since 1.0
 */
MARBLES_API void marbles_game_free(marbles_game *game);

/**
 * Returns the position at the cursor. It is borrowed: it follows the game and lives as long.
 *
 * A game can be over while its position is not, so ask marbles_game_is_over().
 * @since 1.0
 */
MARBLES_API const marbles_state *marbles_game_state(const marbles_game *game);

/**
 * Plays a move at the cursor if it is legal, and otherwise returns the reason against it.
 *
 * Returns #MARBLES_LIMIT_REACHED after #MARBLES_PLY_LIMIT plies. So does this or any event, if the
 * redo tail is nested too deeply to become a variation.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_game_play(marbles_game *game, marbles_move move);

/**
 * Like marbles_game_play(), for text that marbles_move_parse() reads, and with its errors. Once the
 * game is over, any text gives #MARBLES_GAME_OVER.
 *
 * If the text names a chain's hops, as `4-15-17` does, the game keeps them: see
 * marbles_node_hops().
 * @since 1.2
 */
MARBLES_API marbles_status marbles_game_play_text(marbles_game *game, const char *text,
                                                  marbles_error *error);

/**
 * Makes a player resign, whoever's turn it is.
 *
 * While two or more sides remain, they play on: the leaver's marbles stay, its turns are skipped
 * and it cannot win. Otherwise the game ends with the position as it stands, and the last side
 * wins; in solitaire nobody does. Returns #MARBLES_NOT_IN_PLAY for a player who has already left or
 * finished.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_game_resign(marbles_game *game, int32_t player);

/**
 * Like marbles_game_resign(), for a player who has run out of time.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_game_time_out(marbles_game *game, int32_t player);

/**
 * Ends the game in an agreed draw. Places that have been won already stand.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_game_agree_draw(marbles_game *game);

/**
 * Ends the game by an arbiter's decision, for the given winners, one bit a player, or with 0 for a
 * draw. Several sides may share the win, but not all that are still playing.
 *
 * Each winner must be in play, and wins together with any partner who is. Once a player has won
 * first place it stands, and `winners` must be that player or 0.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_game_adjudicate(marbles_game *game, uint32_t winners,
                                                   marbles_error *error);

/**
 * Grants a take-back: the game goes back to the start of a player's last turn before the cursor,
 * and drops all that followed, with its annotations. Whoever has left since then stays out, even if
 * that was in the redo tail.
 *
 * It may undo a move that ended the game, but if an event did, it returns #MARBLES_GAME_OVER.
 * Returns #MARBLES_NOT_IN_PLAY for a player who has left. Returns #MARBLES_NO_SUCH_PLY for one who
 * has not moved, or if the first move of the current variation would go, since the line that it
 * branches from would go too.
 * @since 1.2
 */
MARBLES_API marbles_status marbles_game_take_back(marbles_game *game, int32_t player);

/**
 * Drops all that follows the cursor: the redo tail with its events, and any
 * variations that branch there. If the redo tail is itself such a variation, only that goes.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_game_truncate(marbles_game *game);

/**
 * Takes back the last move or event. Returns #MARBLES_NO_SUCH_PLY at the start.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_game_undo(marbles_game *game);

/**
 * Repeats the next move or event of the redo tail. Returns #MARBLES_NO_SUCH_PLY if there is none.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_game_redo(marbles_game *game);

/**
 * Puts the cursor after `ply` moves and any events that directly follow them, in constant time.
 *
 * Returns #MARBLES_NO_SUCH_PLY beyond marbles_game_length().
 * @since 1.0
 */
MARBLES_API marbles_status marbles_game_seek(marbles_game *game, size_t ply);

/**
 * Returns the number of moves before the cursor.
 * @since 1.0
 */
MARBLES_API size_t marbles_game_ply(const marbles_game *game);

/**
 * Returns the number of moves, including those of the redo tail.
 * @since 1.0
 */
MARBLES_API size_t marbles_game_length(const marbles_game *game);

/**
 * Returns the number that a record gives the first move: 1, unless the game was read from one that
 * began with another, as in `23... i9h8`.
 * @since 1.2
 */
MARBLES_API int32_t marbles_game_first_number(const marbles_game *game);

/**
 * Returns the move with an index from 0 that is below marbles_game_length().
 * @since 1.0
 */
MARBLES_API marbles_move marbles_game_move(const marbles_game *game, size_t index);

/**
 * Writes the text of marbles_game_move(), wherever the cursor is.
 * @since 1.0
 */
MARBLES_API size_t marbles_game_format_move(const marbles_game *game, size_t index, char *text,
                                            size_t size);

/**
 * Returns how many times the position at the cursor has stood so far, this time included, under any
 * rules. It replays the game, so its time grows with marbles_game_ply().
 * @since 1.1
 */
MARBLES_API int32_t marbles_game_occurrences(const marbles_game *game);

/**
 * Why a game has ended. The numbers never change.
 * @since 1.0
 */
enum marbles_reason {
  MARBLES_REASON_NONE = 0,        /**< It has not. */
  MARBLES_REASON_EJECTIONS = 1,   /**< A side has reached the winning score. */
  MARBLES_REASON_GOAL = 2,        /**< A player has reached the goal. */
  MARBLES_REASON_RESIGNATION = 3, /**< A resignation left one side. */
  MARBLES_REASON_TIME = 4,        /**< A loss on time left one side. */
  MARBLES_REASON_AGREEMENT = 5,   /**< The players agreed a draw. */
  MARBLES_REASON_REPETITION = 6,  /**< A position has occurred `repetition` times. */
  MARBLES_REASON_MOVE_LIMIT = 7,  /**< `max-plies` moves have been played. */
  MARBLES_REASON_UNSTATED = 8,    /**< A record or a position gave the result, but not its cause. */
  MARBLES_REASON_STUCK = 9,       /**< Under `stuck=lose`, a player had no move. Since 1.1. */
  MARBLES_REASON_ADJUDICATION = 10, /**< An arbiter decided. Since 1.1. */
};

/**
 * Returns the name of a #marbles_reason as static text, such as `"move_limit"`, or `"unknown"`.
 * @since 1.0
 */
MARBLES_API const char *marbles_reason_name(int32_t reason);

/**
 * Something other than a move that happened in a game. The struct never grows.
 * @since 1.0
 */
typedef struct marbles_event {
  uint32_t ply;   /**< The number of moves before it. */
  int32_t reason; /**< A #marbles_reason: resignation, time, agreement, adjudication or unstated. */
  int32_t player; /**< The player who left, or #MARBLES_NONE. */
} marbles_event;

/**
 * Lists the events before the cursor, in order.
 * @since 1.0
 */
MARBLES_API size_t marbles_game_events(const marbles_game *game, marbles_event *events,
                                       size_t capacity);

/**
 * Returns whether the game has ended at the cursor. A NULL game counts as ended.
 * @since 1.0
 */
MARBLES_API bool marbles_game_is_over(const marbles_game *game);

/**
 * Returns the #marbles_reason at the cursor.
 * @since 1.0
 */
MARBLES_API int32_t marbles_game_reason(const marbles_game *game);

/**
 * Returns the winners at the cursor, one bit a player. A game that is over without any is drawn,
 * unless it is a solitaire whose player has left.
 * @since 1.0
 */
MARBLES_API uint32_t marbles_game_winners(const marbles_game *game);

/**
 * Like marbles_state_place(), at the cursor, and counting an event or a tiebreak that ended the
 * game.
 * @since 1.0
 */
MARBLES_API int32_t marbles_game_place(const marbles_game *game, int32_t player);

/**
 * Writes the result at the cursor as a record does: `*` until the game is over, `1/2-1/2` for a
 * draw, and otherwise a 1 for each winner and a 0 for each other player, as in `0-1` or `0-1-0`.
 * A solitaire is `1-0` if it is won, and `0-1` if its player has left.
 * @since 1.0
 */
MARBLES_API size_t marbles_game_format_result(const marbles_game *game, char *text, size_t size);

/**
 * Returns the value of the tag with a name, in any letter case, or NULL if there is none.
 *
 * The text is UTF-8, and lives until that tag is set again or the game is freed. It may hold
 * control characters, so escape it for wherever it is shown.
 *
 * `Termination` tells how the main line ends. Once that end has been deleted, the tag is absent,
 * and so it is while the end lies in a variation.
 * @since 1.0
 */
MARBLES_API const char *marbles_game_tag(const marbles_game *game, const char *name);

/**
 * Returns the name of the tag with an index from 0, or NULL past the last one.
 * @since 1.0
 */
MARBLES_API const char *marbles_game_tag_name(const marbles_game *game, size_t index);

/**
 * Sets a tag to any UTF-8 text, or removes it if `value` is NULL.
 *
 * A name is up to 255 ASCII letters, digits, `_` and `-`. Returns #MARBLES_INVALID_TAG for any
 * other, and for the names that a record derives from the game itself: `Rules`, `SetUp`,
 * `Position`, `FEN` and `Result`, and where it is APGN, `Variant` and `Notation`. Records write `?`
 * for an unknown `Event`, `Black` or `White`, and `????.??.??` for an unknown `Date`, so those
 * values remove the tag too.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_game_set_tag(marbles_game *game, const char *name,
                                                const char *value, marbles_error *error);

#endif
