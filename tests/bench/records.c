/* Reading archives of seeded random games: the rate, and how time and memory grow. */
#include "bench/measure.h"
#include "support/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK = 65536 };

struct archive {
  char *text;
  size_t size;
  size_t peak_heap;
};

/* Without ejections, so that no game ends early. */
static marbles_game *random_game(const char *rules, size_t plies, uint64_t *seed) {
  marbles_state *start = state_for(rules, NULL, mbl_fastest_cpu_path());
  marbles_game *game;
  must(marbles_game_from_state(start, &game));
  must(marbles_game_set_tag(game, "Event", "Benchmark", NULL));
  while (marbles_game_ply(game) < plies) {
    marbles_move moves[REF_MAX_MOVES];
    size_t count = marbles_state_moves_of_kinds(
        marbles_game_state(game), ~(uint32_t)MARBLES_KIND_EJECTION, moves, COUNT(moves));
    must(marbles_game_play(game, moves[random_below(seed, (int)count)]));
  }
  marbles_state_free(start);
  return game;
}

/* Frees the game. */
static void add_game(struct archive *archive, marbles_game *game) {
  size_t length = marbles_game_format(game, NULL, 0);
  archive->text = realloc(archive->text, archive->size + length + 1);
  if (!archive->text) exit(EXIT_FAILURE);
  archive->size += marbles_game_format(game, archive->text + archive->size, length + 1);
  marbles_game_free(game);
}

static struct archive new_archive(const char *rules, int games, size_t plies) {
  struct archive archive = {0};
  uint64_t seed = 1;
  for (int i = 0; i < games; i++) add_game(&archive, random_game(rules, plies, &seed));
  return archive;
}

/* Each move gets a comment, a mark, a clock and a variation of one move. */
static struct archive annotated_game(size_t plies) {
  uint64_t seed = 1;
  marbles_game *game = random_game("abalone", plies, &seed);
  marbles_state *state = clone_of(marbles_game_state(game));
  for (size_t ply = 1; ply <= plies; ply++) {
    marbles_node node = marbles_game_node(game, ply), parent = marbles_game_node(game, ply - 1);
    must(marbles_node_set_comment(game, node, MARBLES_COMMENT_AFTER, "Holds the centre.", NULL));
    must(marbles_node_set_marks(game, node, "!?", NULL));
    must(marbles_node_set_clock(game, node, 300000));
    must(marbles_node_state(game, parent, state));
    must(marbles_node_add_variation(game, parent, random_move(state, &seed), NULL));
  }
  marbles_state_free(state);
  struct archive archive = {0};
  add_game(&archive, game);
  return archive;
}

/* One move, followed by that many copies of some annotation. */
static struct archive heaped_on_one_move(const char *annotation, size_t copies) {
  static const char start[] = "[Variant \"standard\"] 1. a1b2 ";
  struct archive archive = {allocate(sizeof start + copies * strlen(annotation), 1), 0, 0};
  for (size_t i = 0; i <= copies; i++)
    archive.size += (size_t)sprintf(archive.text + archive.size, "%s", i ? annotation : start);
  return archive;
}

/* Their names differ only at the end. */
static struct archive with_long_tags(int count) {
  uint64_t seed = 1;
  marbles_game *game = random_game("abalone", 1, &seed);
  for (int i = 0; i < count; i++) {
    char name[256];
    (void)snprintf(name, sizeof name, "T%0254d", i);
    must(marbles_game_set_tag(game, name, "x", NULL));
  }
  struct archive archive = {0};
  add_game(&archive, game);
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
  static const char *const long_games[] = {"abalone", "abalone:repetition=9",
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
  compare("a note and a variation on each move", "1000 plies, 10000", annotated_game(1000),
          annotated_game(10000));
  static const char *const heaps[] = {"{Good.} ", "(1. a2b3 i9h8) ", "(1. e5e6 (1. a2b3)) "};
  for (size_t i = 0; i < COUNT(heaps); i++)
    compare(heaps[i], "1000 copies, 10000", heaped_on_one_move(heaps[i], 1000),
            heaped_on_one_move(heaps[i], 10000));
  compare("tags with names of 255 letters", "99 tags, 990", with_long_tags(99),
          with_long_tags(990));
  return 0;
}
