/**
 * @file
 * All of libmarbles: the rules of Abalone and Chinese Checkers.
 *
 * These conventions hold for every call that does not say otherwise.
 *
 * - A call that fails changes nothing, and one that creates a handle then stores NULL.
 * - A #marbles_error may be NULL wherever it is taken. It is cleared on success.
 * - A call that writes text follows `snprintf`: it returns the full length, not counting the
 *   terminator, and terminates whatever fits. The buffer may be NULL when its size is 0.
 * - One that may refuse its options returns a status, and stores that length in `length`. If it
 *   fails, the text is empty and the length 0.
 * - A call that fills an array returns the full count and never writes past the capacity. The
 *   array may be NULL when its capacity is 0.
 * - Only calls named `_unchecked` trust their caller. Given a NULL handle or a number out of
 *   range, a call returns #MARBLES_INVALID_ARGUMENT if it returns a status, #MARBLES_NONE if it
 *   returns a cell, player, team, colour, symmetry or clock, true if it asks whether a game is
 *   over, and otherwise 0, false or NULL.
 * - A call that takes a `const` handle writes nothing to it, so many threads may read a handle
 *   while none writes.
 */
#ifndef MARBLES_MARBLES_H
#define MARBLES_MARBLES_H

#include <marbles/batch.h>
#include <marbles/board.h>
#include <marbles/bot.h>
#include <marbles/context.h>
#include <marbles/encoder.h>
#include <marbles/game.h>
#include <marbles/move.h>
#include <marbles/node.h>
#include <marbles/options.h>
#include <marbles/record.h>
#include <marbles/render.h>
#include <marbles/search.h>
#include <marbles/state.h>
#include <marbles/status.h>
#include <marbles/symmetry.h>
#include <marbles/types.h>
#include <marbles/version.h>

#endif
