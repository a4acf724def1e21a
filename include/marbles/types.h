/**
 * @file
 * The handles and values that the other headers share.
 */
#ifndef MARBLES_TYPES_H
#define MARBLES_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** @cond */
/* A dllexport in a static library would leak into the program. Meson makes both libraries of the
 * same objects, so there a .def file picks the DLL's exports. */
#if defined(MARBLES_BUILDING) && defined(__GNUC__) && !defined(_WIN32)
#define MARBLES_VISIBLE __attribute__((visibility("default")))
#elif defined(MARBLES_BUILDING_SHARED) && defined(_WIN32)
#define MARBLES_VISIBLE __declspec(dllexport)
#else
#define MARBLES_VISIBLE
#endif

#ifdef __cplusplus
#define MARBLES_API extern "C" MARBLES_VISIBLE
#else
#define MARBLES_API MARBLES_VISIBLE
#endif
/** @endcond */

/**
 * One game with its options and geometry. It never changes, so threads may share it freely.
 * @since 1.0
 */
typedef struct marbles_board marbles_board;

/**
 * One position on a board, without history. It takes one writer at a time.
 * @since 1.0
 */
typedef struct marbles_state marbles_state;

/**
 * A move in some state. Equal moves are equal numbers, and 0 is no move.
 *
 * The numbers may change between releases: store a move's text instead.
 * @since 1.0
 */
typedef uint32_t marbles_move;

/**
 * No cell, player, team or colour: a vacant cell's colour, or the cell beyond the edge.
 * @since 1.0
 */
#define MARBLES_NONE (-1)

#endif
