/**
 * @file
 * Records: games as PGN-style text, one at a time or in archives.
 *
 * Readers take UTF-8, and UTF-16 with its byte-order mark, from anyone. They validate every move,
 * and skip nothing: what they do not understand is kept as a comment, or refuses its game.
 */
#ifndef MARBLES_RECORD_H
#define MARBLES_RECORD_H

#include <marbles/game.h>

/**
 * Writes a game's record in UTF-8, with its tags, events, annotations and redo tail. For two-player
 * Abalone on 61 cells, to at most six ejections, it is valid APGN. It ends in a blank line, so
 * records written one after another make an archive.
 *
 * While the cursor is in a variation, the game is written whole.
 * @since 1.0
 */
MARBLES_API size_t marbles_game_format(const marbles_game *game, char *text, size_t size);

/**
 * Like marbles_game_format(), with options as in `whole=on,annotations=off`.
 *
 * | Key | Values (default first) | Writes |
 * |---|---|---|
 * | `whole` | `off`, `on` | The main line to its end and result, wherever the cursor is |
 * | `annotations` | `on`, `off` | Comments, marks, clocks and variations |
 *
 * `options` may be NULL. `length` receives the length of the whole text, whether or not it fits,
 * and may be NULL.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_game_format_with(const marbles_game *game, const char *options,
                                                    char *text, size_t size, size_t *length,
                                                    marbles_error *error);

/**
 * Writes the value that marbles_game_format() gives a tag, without escapes, or else the empty text.
 * This reads the tags that follow from the game, such as `Variant` and `Position`.
 * @since 1.1
 */
MARBLES_API size_t marbles_game_format_tag(const marbles_game *game, const char *name, char *text,
                                           size_t size);

/**
 * Makes a game from a record that holds exactly one.
 *
 * Unless it has the fallback's rules, the game may get a board of its own. To keep many games, use
 * marbles_game_parse_in().
 *
 * @param fallback  The board for a record whose tags give no rules, or NULL.
 * @param bytes     The record. It needs no terminator.
 * @param size      Its length in bytes.
 * @param game      Receives the game.
 * @param error     Receives the line, the column and the cause of a fault.
 * @return What marbles_reader_next() would.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_game_parse(const marbles_board *fallback, const void *bytes,
                                              size_t size, marbles_game **game,
                                              marbles_error *error);

/**
 * Reads an archive one game at a time, in memory that does not grow with the number of games. Games
 * with the same rules share one board. It takes one writer at a time.
 *
 *     marbles_reader_feed(reader, bytes, size, true);
 *     while ((status = marbles_reader_next(reader, &game, &error)) || game) {
 *       if (status == MARBLES_OUT_OF_MEMORY) break;
 *       ... use the game, or report the error ...
 *       marbles_game_free(game);
 *     }
 * @since 1.0
 */
typedef struct marbles_reader marbles_reader;

/**
 * Makes a reader. `fallback` is the board for games whose tags give no rules, or NULL.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_reader_new(const marbles_board *fallback,
                                              marbles_reader **reader);

/**
 * Frees a reader. The games that it has returned live on.
 * @since 1.0
 */
MARBLES_API void marbles_reader_free(marbles_reader *reader);

/**
 * Gives a reader a copy of the archive's next bytes, which may be split anywhere.
 *
 * Set `last` on the final call, which may have no bytes: only then can the last game be returned.
 * A call after that one returns #MARBLES_INVALID_ARGUMENT.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_reader_feed(marbles_reader *reader, const void *bytes,
                                               size_t size, bool last);

/**
 * Reads the next game, which the caller must free.
 *
 * It succeeds and stores NULL when the bytes fed so far hold no further game. A status of 100 or
 * more reports one faulty game, with the line, the column and the move at fault, and the next call
 * goes on after that game. After #MARBLES_OUT_OF_MEMORY the next call tries the same game again.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_reader_next(marbles_reader *reader, marbles_game **game,
                                               marbles_error *error);

/** The most warnings about one game. @since 1.2 */
#define MARBLES_WARNING_LIMIT 100

/**
 * Lists the warnings about the game that marbles_reader_next() has just returned, or none if it
 * returned no game. There is one for each pair of parentheses that is no variation and was kept as
 * a comment, up to #MARBLES_WARNING_LIMIT. Each has its line, its column and the cause.
 * @since 1.2
 */
MARBLES_API size_t marbles_reader_warnings(const marbles_reader *reader, marbles_error *warnings,
                                           size_t capacity);

#endif
