/* The heap that restored games take, under mixed rules. */
#include "bench/measure.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PLIES = 100, RECORD_SIZE = 4096 };

static const char *const RULES[] = {"abalone", "abalone:layout=belgian-daisy,repetition=3",
                                    "abalone:players=3", "chinese-checkers",
                                    "chinese-checkers:players=6"};
static char records[COUNT(RULES)][RECORD_SIZE];

static void write_sample(const char *rules, char *record) {
  marbles_state *start = state_for(rules, NULL, mbl_fastest_cpu_path());
  marbles_game *game;
  must(marbles_game_from_state(start, &game));
  must(marbles_game_set_tag(game, "Event", "Benchmark", NULL));
  must(marbles_game_set_tag(game, "Black", "Benchmark", NULL));
  must(marbles_game_set_tag(game, "White", "Benchmark", NULL));
  for (uint64_t seed = 1; marbles_game_ply(game) < PLIES && !marbles_game_is_over(game);)
    must(marbles_game_play(game, random_move(marbles_game_state(game), &seed)));
  marbles_game_format(game, record, RECORD_SIZE);
  marbles_game_free(game);
  marbles_state_free(start);
}

static void parse_all(marbles_context *context, marbles_game **games, size_t count) {
  for (size_t i = 0; i < count; i++) {
    const char *record = records[i % COUNT(records)];
    must(marbles_game_parse_in(context, NULL, record, strlen(record), &games[i], NULL));
  }
}

static void parse_alone(marbles_game **games, size_t count) {
  parse_all(NULL, games, count);
}

static void parse_in_context(marbles_game **games, size_t count) {
  marbles_context *context;
  must(marbles_context_new(NULL, NULL, NULL, &context));
  parse_all(context, games, count);
  marbles_context_free(context);
}

static void read_archive(marbles_game **games, size_t count) {
  marbles_reader *reader;
  must(marbles_reader_new(NULL, &reader));
  for (size_t fed = 0, read = 0; read < count; read += games[read] != NULL) {
    const char *record = records[fed % COUNT(records)];
    if (fed++ < count) must(marbles_reader_feed(reader, record, strlen(record), fed == count));
    must(marbles_reader_next(reader, &games[read], NULL));
  }
  marbles_reader_free(reader);
}

static void report(const char *way, void (*restore)(marbles_game **, size_t), size_t count) {
  marbles_game **games = allocate(count, sizeof(void *));
  size_t before = heap_in_use();
  restore(games, count);
  printf("%-20s %7zu %8.2f\n", way, count, (double)(heap_in_use() - before) / (double)count / 1000);
  for (size_t i = 0; i < count; i++) marbles_game_free(games[i]);
  free(games);
}

int main(void) {
  for (size_t i = 0; i < COUNT(RULES); i++) write_sample(RULES[i], records[i]);
  printf("%-20s %7s %8s\n", "way", "games", "KB each");
  report("without a context", parse_alone, 10000);
  for (size_t count = 10000; count <= 100000; count *= 10) {
    report("in a context", parse_in_context, count);
    report("from one reader", read_archive, count);
  }
  return 0;
}
