/* Reading archives of seeded random games: the rate, and how time and memory grow. */
#include "bench/measure.h"
#include "support/random.h"

#include <stdio.h>
#include <stdlib.h>

enum { CHUNK = 65536 };

struct archive {
  char *text;
  size_t size;
  size_t peak_heap;
};

/* Without ejections, no game ends early. */
static void add_game(struct archive *archive, const marbles_state *start, size_t plies,
                     uint64_t *seed) {
  size_t capacity = marbles_board_max_moves(marbles_state_board(start));
  marbles_move *moves = allocate(capacity, sizeof *moves);
  marbles_game *game;
  must(marbles_game_from_state(start, &game));
  must(marbles_game_set_tag(game, "Event", "Benchmark", NULL));
  while (marbles_game_ply(game) < plies) {
    size_t count = marbles_state_moves_of_kinds(marbles_game_state(game),
                                                ~(uint32_t)MARBLES_KIND_EJECTION, moves, capacity);
    must(marbles_game_play(game, moves[random_below(seed, (int)count)]));
  }
  size_t length = marbles_game_format(game, NULL, 0);
  archive->text = realloc(archive->text, archive->size + length + 1);
  if (!archive->text) exit(EXIT_FAILURE);
  archive->size += marbles_game_format(game, archive->text + archive->size, length + 1);
  marbles_game_free(game);
  free(moves);
}

static struct archive new_archive(const char *rules, int games, size_t plies) {
  struct archive archive = {0};
  marbles_state *start = state_for(rules, NULL, mbl_fastest_cpu_path());
  uint64_t seed = 1;
  for (int i = 0; i < games; i++) add_game(&archive, start, plies, &seed);
  marbles_state_free(start);
  return archive;
}

static uint64_t read_archive(struct archive *archive, bool watch_heap) {
  size_t heap_before = heap_in_use();
  uint64_t plies = 0;
  marbles_reader *reader;
  must(marbles_reader_new(NULL, &reader));
  for (size_t at = 0; at < archive->size; at += CHUNK) {
    bool last = archive->size - at <= CHUNK;
    must(marbles_reader_feed(reader, archive->text + at, last ? archive->size - at : CHUNK, last));
    for (marbles_game *game; must(marbles_reader_next(reader, &game, NULL)), game;
         marbles_game_free(game)) {
      plies += marbles_game_ply(game);
      size_t heap = watch_heap ? heap_in_use() - heap_before : 0;
      if (heap > archive->peak_heap) archive->peak_heap = heap;
    }
  }
  marbles_reader_free(reader);
  return plies;
}

static uint64_t run(void *archive) {
  return read_archive(archive, false);
}

static void compare(const char *rules, const char *what, struct archive small,
                    struct archive large) {
  struct trial trials[] = {{run, &small, 0}, {run, &large, 0}};
  measure(trials, COUNT(trials));
  double small_plies = (double)read_archive(&small, true),
         large_plies = (double)read_archive(&large, true);
  printf("%-38s %-26s %9.2f %8.1f %8.1f %8zu\n", rules, what, 1e-6 / trials[1].seconds_each,
         trials[1].seconds_each * large_plies / (trials[0].seconds_each * small_plies),
         (double)large.peak_heap / (double)small.peak_heap, large.peak_heap / 1000);
  free(small.text);
  free(large.text);
}

int main(void) {
  static const char *const many[] = {"abalone", "chinese-checkers"};
  static const char *const long_games[] = {"abalone:repetition=9",
                                           "chinese-checkers:lock=off,repetition=9"};
  printf("%-38s %-26s %9s %8s %8s %8s\n", "", "from, to", "M plies/s", "time x", "heap x",
         "heap KB");
  for (size_t i = 0; i < COUNT(many); i++)
    compare(many[i], "400 games of 100, 4000", new_archive(many[i], 400, 100),
            new_archive(many[i], 4000, 100));
  for (size_t i = 0; i < COUNT(long_games); i++)
    compare(long_games[i], "100000 plies, 1000000",
            new_archive(long_games[i], 1, MARBLES_PLY_LIMIT / 10),
            new_archive(long_games[i], 1, MARBLES_PLY_LIMIT));
  return 0;
}
