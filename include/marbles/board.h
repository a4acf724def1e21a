/**
 * @file
 * Boards: a game's rules, its players and its geometry.
 *
 * Cells are numbered from 0, row by row from the top, left to right. Players and colours are
 * numbered from 0 too, and a player goes by the name of the colour with the same number.
 */
#ifndef MARBLES_BOARD_H
#define MARBLES_BOARD_H

#include <marbles/status.h>

/**
 * Writes what a rules string can say, as words joined by commas, for a program to offer.
 *
 * With `game` NULL they are the games. With `key` NULL they are that game's keys, and otherwise
 * that key's values, the usual default first, with a range of numbers written like `2..9`. The
 * range may hold that default too. An unknown game or key has none. Not every combination is
 * allowed, and a default may depend on other keys: see marbles_board_option(). That also has more
 * values of `colours` and `homes`, of which this gives some for two players.
 * @since 1.0
 */
MARBLES_API size_t marbles_rules_choices(const char *game, const char *key, char *text,
                                         size_t size);

/**
 * Makes a board from a rules string, such as `"abalone"` or `"chinese-checkers:players=3"`.
 *
 * Returns #MARBLES_INVALID_RULES with a message that lists what is allowed.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_board_new(const char *rules, marbles_board **board,
                                             marbles_error *error);

/**
 * Drops the caller's reference to a board.
 *
 * Every other handle holds a reference of its own, so handles may be freed in any order and on any
 * thread.
 * @since 1.0
 */
MARBLES_API void marbles_board_free(marbles_board *board);

/**
 * Takes a reference to a board, such as a borrowed one, for marbles_board_free() to drop later.
 *
 * Returns the same board. It allocates nothing, and cannot fail.
 * @since 1.1
 */
MARBLES_API marbles_board *marbles_board_retain(const marbles_board *board);

/**
 * Writes the canonical rules string: lower case, with only the keys that differ from their default.
 * @since 1.0
 */
MARBLES_API size_t marbles_board_format(const marbles_board *board, char *text, size_t size);

/**
 * Returns a capacity that is enough for marbles_state_moves() in any state, and fastest.
 *
 * It includes the generator's scratch space, and may change between releases.
 * @since 1.0
 */
MARBLES_API size_t marbles_board_max_moves(const marbles_board *board);

/**
 * Returns the code that the board runs on this CPU, as static text: `"avx512"`, `"x86-64-v3"`,
 * `"x86-64-v2"`, `"neon"`, `"wasm-simd"` or `"portable"`. A later release may add more.
 *
 * Results are the same on every path.
 * @since 1.0
 */
MARBLES_API const char *marbles_board_cpu_path(const marbles_board *board);

/**
 * Returns the number of players.
 * @since 1.0
 */
MARBLES_API int32_t marbles_board_player_count(const marbles_board *board);

/**
 * Returns a player's team. Partners have the same number, the lowest of their own numbers; a
 * player without a partner is a team of one.
 * @since 1.0
 */
MARBLES_API int32_t marbles_board_player_team(const marbles_board *board, int32_t player);

/**
 * Returns the score that wins for a team, or 0 if the game keeps no score.
 * @since 1.0
 */
MARBLES_API int32_t marbles_board_winning_score(const marbles_board *board);

/**
 * Returns the number of colours. A player may have several.
 * @since 1.0
 */
MARBLES_API int32_t marbles_board_colour_count(const marbles_board *board);

/**
 * Returns a colour's name as static text, such as `"black"`. The option `colours` chooses it.
 *
 * Its first letter, or `u` for blue, stands for the colour in rules strings, positions and
 * diagrams. marbles_board_option() gives every colour's letter, in order, as the value of
 * `colours`.
 * @since 1.0
 */
MARBLES_API const char *marbles_board_colour_name(const marbles_board *board, int32_t colour);

/**
 * Returns the player who moves a colour.
 * @since 1.0
 */
MARBLES_API int32_t marbles_board_colour_owner(const marbles_board *board, int32_t colour);

/**
 * Lists the cells that a colour starts on, in ascending order.
 * @since 1.0
 */
MARBLES_API size_t marbles_board_colour_home(const marbles_board *board, int32_t colour,
                                             int32_t *cells, size_t capacity);

/**
 * Lists the cells that a colour must reach, in ascending order. Abalone has none.
 * @since 1.0
 */
MARBLES_API size_t marbles_board_colour_goal(const marbles_board *board, int32_t colour,
                                             int32_t *cells, size_t capacity);

/**
 * Returns the number of cells.
 * @since 1.0
 */
MARBLES_API int32_t marbles_board_cell_count(const marbles_board *board);

/**
 * Returns a cell's name in move text, such as `"e5"` or `"60"`. It lives as long as the board.
 * @since 1.0
 */
MARBLES_API const char *marbles_board_cell_name(const marbles_board *board, int32_t cell);

/**
 * Returns the cell with a name, in either letter case, or #MARBLES_NONE.
 * @since 1.0
 */
MARBLES_API int32_t marbles_board_find_cell(const marbles_board *board, const char *name);

/**
 * Where a cell lies, from the centre of the board. The struct never grows.
 * @since 1.0
 */
typedef struct marbles_coordinates {
  int32_t q; /**< The axial column: it rises by one to the east, and stays to the south-east. */
  int32_t r; /**< The row: it rises downwards. */
  float x;   /**< For drawing: rightwards, with neighbouring cells 1 apart. */
  float y;   /**< For drawing: downwards, on the same scale. */
} marbles_coordinates;

/**
 * Stores where a cell lies.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_board_cell_coordinates(const marbles_board *board, int32_t cell,
                                                          marbles_coordinates *coordinates);

/**
 * Lists a cell's neighbour in each direction, clockwise from the east, with #MARBLES_NONE where
 * the board ends. Both games have six directions.
 * @since 1.0
 */
MARBLES_API size_t marbles_board_cell_neighbours(const marbles_board *board, int32_t cell,
                                                 int32_t *cells, size_t capacity);

#endif
