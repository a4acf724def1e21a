/**
 * @file
 * Pictures of a state.
 */
#ifndef MARBLES_RENDER_H
#define MARBLES_RENDER_H

#include <marbles/game.h>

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
 * The image's looks may change between releases.
 * @since 1.0
 */
MARBLES_API size_t marbles_state_svg(const marbles_state *state, const char *caption, char *text,
                                     size_t size);

/**
 * Like marbles_state_svg() for the position at a game's cursor, with the last move marked.
 * @since 1.0
 */
MARBLES_API size_t marbles_game_svg(const marbles_game *game, const char *caption, char *text,
                                    size_t size);

#endif
