/**
 * @file
 * Pictures of a state.
 */
#ifndef MARBLES_RENDER_H
#define MARBLES_RENDER_H

#include <marbles/types.h>

/**
 * Writes an ASCII diagram of a state, with coordinates, in lines of under 80 columns that each end
 * in a newline. A marble is its colour's letter in upper case.
 *
 * It is meant for people, and its looks may change between releases.
 * @since 1.0
 */
MARBLES_API size_t marbles_state_diagram(const marbles_state *state, char *text, size_t size);

#endif
