/**
 * @file
 * Pictures of a state.
 */
#ifndef MARBLES_RENDER_H
#define MARBLES_RENDER_H

#include <marbles/node.h>

/**
 * Writes an ASCII diagram of a state, with coordinates, in lines of under 80 columns that each end
 * in a newline. A marble is its colour's letter in upper case.
 *
 * It is meant for people, and its looks may change between releases.
 * @since 1.0
 */
MARBLES_API size_t marbles_state_diagram(const marbles_state *state, char *text, size_t size);

/**
 * Writes a state as a complete SVG image, with coordinates. Every colour but black and white has a
 * mark of its own, so that the marbles can be told apart without colour vision.
 *
 * `caption` is any UTF-8 text to show under the board, or NULL. It is escaped, so it stays text.
 * The image's looks may change between releases, but each cell stays a group with an id such as
 * `cell-a1`, and its name in `data-cell`.
 * @since 1.0
 */
MARBLES_API size_t marbles_state_svg(const marbles_state *state, const char *caption, char *text,
                                     size_t size);

/**
 * Like marbles_node_svg() for the position at a game's cursor, with no options.
 * @since 1.0
 */
MARBLES_API size_t marbles_game_svg(const marbles_game *game, const char *caption, char *text,
                                    size_t size);

/**
 * Like marbles_state_svg(), with options as in `side=white,arrows=a1-b2 c3-d4:red`.
 *
 * | Key | Value |
 * |---|---|
 * | `move` | A legal move, to be shown by arrows before it is made |
 * | `arrows` | Arrows with spaces between them. Each is two or more cells, joined by `-` |
 * | `marked` | Cells to ring, with spaces between them |
 * | `side` | The colour of a player, whose home is turned to the bottom; or `none` |
 * | `size` | The width in pixels, from 16 to 16384; or `natural` |
 * | `coordinates` | `on` or `off` |
 *
 * An arrow or a ring is green, unless it ends in `:red`, `:blue`, `:yellow`, or `:` and a colour in
 * CSS's hexadecimal form. `options` may be NULL, and has at most #MARBLES_VALUE_LIMIT bytes.
 *
 * `length` receives the length of the whole text, whether or not it fits, and may be NULL.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_state_svg_with(const marbles_state *state, const char *options,
                                                  const char *caption, char *text, size_t size,
                                                  size_t *length, marbles_error *error);

/**
 * Like marbles_state_svg_with() for the position at a node. The node's own move is marked, unless
 * the options give one. The arrows and cells of any `[%cal]` and `[%csl]` in its comment are drawn
 * too, as doc/annotations.md describes them.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_node_svg(const marbles_game *game, marbles_node node,
                                            const char *options, const char *caption, char *text,
                                            size_t size, size_t *length, marbles_error *error);

/**
 * Like marbles_state_svg_with() for marbles that need not make a position, as in an editor.
 * `colours` has each cell's colour, or #MARBLES_NONE. There is no `move` option.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_board_svg(const marbles_board *board, const int32_t *colours,
                                             size_t count, const char *options, const char *caption,
                                             char *text, size_t size, size_t *length,
                                             marbles_error *error);

#endif
