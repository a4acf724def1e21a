/**
 * @file
 * Contexts: your own allocator, and one board for all games that have the same rules.
 *
 * Four calls make a handle in a context: a board, a game from a record, a reader and a bot. Given
 * a NULL context, each is the call without `_in`. Any handle that is made from another, such as a
 * state from a board or a game from a reader, is in the same context as that one.
 */
#ifndef MARBLES_CONTEXT_H
#define MARBLES_CONTEXT_H

#include <marbles/bot.h>
#include <marbles/record.h>

/**
 * Where handles get their memory and their boards. Threads may share it freely.
 *
 * For as long as a board of the context is in use, whatever asks for the same rules gets that
 * board. Two threads that first ask for some rules at the same moment may get one each.
 * @since 1.1
 */
typedef struct marbles_context marbles_context;

/**
 * Returns `size` bytes, which is never 0, at a multiple of 8; or NULL to refuse.
 * @since 1.1
 */
typedef void *(*marbles_allocate_function)(void *user, size_t size);

/**
 * Takes back a block, which is never NULL, with the size that it was allocated with.
 * @since 1.1
 */
typedef void (*marbles_deallocate_function)(void *user, void *block, size_t size);

/**
 * Makes a context. All the memory of the context and of its handles comes from `allocate`.
 *
 * The two functions run on whichever thread makes, changes or frees a handle, until the context and
 * the last of its handles have been freed.
 *
 * @param allocate    Your allocator, or NULL for `malloc`.
 * @param deallocate  Its counterpart, which is NULL if and only if `allocate` is.
 * @param user        Is passed to both.
 * @param context     Receives the context.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_context_new(marbles_allocate_function allocate,
                                               marbles_deallocate_function deallocate, void *user,
                                               marbles_context **context);

/**
 * Drops the caller's reference to a context. Its handles live on.
 * @since 1.1
 */
MARBLES_API void marbles_context_free(marbles_context *context);

/**
 * Like marbles_board_new(). It stores a new reference to the context's board, if there is one.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_board_new_in(marbles_context *context, const char *rules,
                                                marbles_board **board, marbles_error *error);

/**
 * Like marbles_game_parse(). A `fallback` from outside the context lends only its rules.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_game_parse_in(marbles_context *context,
                                                 const marbles_board *fallback, const void *bytes,
                                                 size_t size, marbles_game **game,
                                                 marbles_error *error);

/**
 * Like marbles_reader_new(). A `fallback` from outside the context lends only its rules.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_reader_new_in(marbles_context *context,
                                                 const marbles_board *fallback,
                                                 marbles_reader **reader);

/**
 * Like marbles_bot_new(). The bot serves the boards of any context.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_bot_new_in(marbles_context *context, const char *options,
                                              uint64_t seed, marbles_bot **bot,
                                              marbles_error *error);

#endif
