/* Prints all that a release promises to keep of a stored object. That leaves out move numbers,
 * hashes and seeded results. These exit if a call fails.
 *
 * Stored descriptions never change, so a later feature is printed only where a sample uses it. */
#ifndef COMPATIBILITY_DESCRIBE_H
#define COMPATIBILITY_DESCRIBE_H

#include <marbles/marbles.h>

enum { BATCH_GAMES = 3, LARGEST_PACKED = 4096 };

void must(marbles_status status);
int32_t lowest_legal_action(const marbles_batch *batch, size_t game);

/* These two play on, and so change the object. */
void describe_game(marbles_game *game);
void describe_batch(marbles_batch *batch, const char *options);

void describe_state(const marbles_state *state);

#endif
