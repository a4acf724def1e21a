/* Usage: bench_release OLD-LIBRARY NEW-LIBRARY
 * Reads the same plain games with two builds of the shared library: the rate, and the heap that a
 * game takes. */
#include "bench/archives.h"
#include "bench/builds.h"

#include <stdio.h>
#include <stdlib.h>

enum { GAMES = 1000 };

struct reading {
  marbles_status (*reader_new)(const marbles_board *, marbles_reader **);
  marbles_status (*reader_feed)(marbles_reader *, const void *, size_t, bool);
  marbles_status (*reader_next)(marbles_reader *, marbles_game **, marbles_error *);
  void (*reader_free)(marbles_reader *);
  void (*game_free)(marbles_game *);
  const struct archive *archive;
};

static struct reading load(const char *path) {
  struct reading with = {0};
  void *build = open_build(path);
  FIND_CALL(build, with, reader_new);
  FIND_CALL(build, with, reader_feed);
  FIND_CALL(build, with, reader_next);
  FIND_CALL(build, with, reader_free);
  FIND_CALL(build, with, game_free);
  return with;
}

/* Keeps the games in `kept`, unless that is NULL. */
static uint64_t read_games(const struct reading *with, marbles_game **kept) {
  uint64_t games = 0;
  marbles_reader *reader;
  must(with->reader_new(NULL, &reader));
  for (size_t at = 0, size = with->archive->size; at < size; at += CHUNK) {
    bool last = size - at <= CHUNK;
    must(with->reader_feed(reader, with->archive->text + at, last ? size - at : CHUNK, last));
    for (marbles_game *game; must(with->reader_next(reader, &game, NULL)), game; games++) {
      if (kept)
        kept[games] = game;
      else
        with->game_free(game);
    }
  }
  with->reader_free(reader);
  return games;
}

static uint64_t run(void *with) {
  return read_games(with, NULL);
}

static size_t bytes_a_game(const struct reading *with) {
  static marbles_game *games[GAMES];
  size_t before = heap_in_use(), count = read_games(with, games), after = heap_in_use();
  for (size_t i = 0; i < count; i++) with->game_free(games[i]);
  return (after - before) / GAMES;
}

int main(int argc, char **argv) {
  static const struct {
    const char *rules;
    size_t plies;
  } CASES[] = {{"abalone", 100}, {"abalone", 10}, {"chinese-checkers", 100}};
  if (argc != 3) return EXIT_FAILURE;
  struct reading old = load(argv[1]), new = load(argv[2]);
  printf("%-18s %6s %14s %10s %10s\n", "", "plies", "rate new/old", "old bytes", "new bytes");
  for (size_t i = 0; i < COUNT(CASES); i++) {
    struct archive archive = new_archive(CASES[i].rules, GAMES, CASES[i].plies);
    old.archive = new.archive = &archive;
    struct trial trials[] = {{run, &old, 0}, {run, &new, 0}};
    measure(trials, COUNT(trials));
    printf("%-18s %6zu %14.2f %10zu %10zu\n", CASES[i].rules, CASES[i].plies,
           trials[0].seconds_each / trials[1].seconds_each, bytes_a_game(&old), bytes_a_game(&new));
    free(archive.text);
  }
  return 0;
}
