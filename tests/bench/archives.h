/* Archives of seeded random games, for the benchmarks to read. */
#ifndef BENCH_ARCHIVES_H
#define BENCH_ARCHIVES_H

#include "bench/measure.h"

enum { CHUNK = 65536 };

struct archive {
  char *text;
  size_t size;
  size_t peak_heap;
};

/* Without ejections, so that no game ends early. */
marbles_game *random_game(const char *rules, size_t plies, uint64_t *seed);

/* Frees the game. */
void add_game(struct archive *archive, marbles_game *game);

struct archive new_archive(const char *rules, int games, size_t plies);

#endif
