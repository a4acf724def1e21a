/* Reads the games of a file one at a time, in memory that does not grow with their number. */
#ifndef ARCHIVE_H
#define ARCHIVE_H

#include <marbles/marbles.h>
#include <stdio.h>

struct archive {
  FILE *file;
  marbles_reader *reader;
  int failure; /* The errno that stopped the reading, or 0. */
};

/* Takes over what fopen() has just returned, even NULL. `fallback` is as for a marbles_reader. */
struct archive archive_open(FILE *file, const marbles_board *fallback);

/* Stores the next game, or NULL and a fault. Returns false at the end, and on a failure. */
bool archive_next(struct archive *archive, marbles_game **game, marbles_error *fault);

void archive_close(struct archive *archive);

#endif
