/* Reads the games of a file one at a time, in memory that does not grow with their number. */
#ifndef ARCHIVE_H
#define ARCHIVE_H

#include <iconv.h>
#include <marbles/marbles.h>
#include <stdio.h>

struct archive {
  FILE *file;
  marbles_reader *reader;
  const char *failure; /* What stopped the reading, or NULL. */
  iconv_t decoder;     /* or NULL */
  char held[16];       /* The first bytes of a character that a chunk has cut in two. */
  size_t held_size;
};

/* Exits unless the value of --encoding is NULL or known. */
void archive_check_encoding(const char *encoding);

/* Takes over what fopen() has just returned, even NULL. `fallback` is as for a marbles_reader.
 * Without an `encoding`, the reader gets the bytes as they are. */
struct archive archive_open(FILE *file, const marbles_board *fallback, const char *encoding);

/* Stores the next game, or NULL and a fault. Returns false at the end, and on a failure. */
bool archive_next(struct archive *archive, marbles_game **game, marbles_error *fault);

void archive_close(struct archive *archive);

#endif
