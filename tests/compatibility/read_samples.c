/* Opens the samples in the current folder, and describes them as write_samples.c did. */
#include "describe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static FILE *open_sample(const char *name) {
  FILE *file = fopen(name, "rb");
  if (file) return file;
  perror(name);
  exit(EXIT_FAILURE);
}

static void read_records(FILE *file) {
  marbles_reader *reader = NULL;
  must(marbles_reader_new(NULL, &reader));
  while (!feof(file) && !ferror(file)) {
    char chunk[BUFSIZ];
    size_t size = fread(chunk, 1, sizeof chunk, file);
    must(marbles_reader_feed(reader, chunk, size, feof(file)));
  }
  for (marbles_game *game; must(marbles_reader_next(reader, &game, NULL)), game;) {
    describe_game(game);
    marbles_game_free(game);
  }
  marbles_reader_free(reader);
  fclose(file);
}

struct packed {
  uint8_t bytes[LARGEST_PACKED];
  size_t size;
  const char *options; /* of a batch */
};

/* Packing again shows that nothing was dropped that a description cannot show, such as a seed. */
static void must_be_same(const struct packed *stored, const struct packed *again) {
  if (again->size == stored->size && !memcmp(again->bytes, stored->bytes, stored->size)) return;
  fputs("A sample packs to other bytes than it was read from.\n", stderr);
  exit(EXIT_FAILURE);
}

static void read_state(const marbles_board *board, const struct packed *stored) {
  marbles_state *state = NULL;
  must(marbles_state_new(board, &state));
  must(marbles_state_unpack(state, stored->bytes, stored->size, NULL));
  struct packed again;
  again.size = marbles_state_pack(state, again.bytes, sizeof again.bytes);
  must_be_same(stored, &again);
  describe_state(state);
  marbles_state_free(state);
}

static void read_batch(const marbles_board *board, const struct packed *stored) {
  marbles_batch *batch = NULL;
  must(marbles_batch_new(board, BATCH_GAMES, 0, stored->options, &batch, NULL));
  must(marbles_batch_unpack(batch, stored->bytes, stored->size, NULL));
  struct packed again;
  again.size = marbles_batch_pack(batch, again.bytes, sizeof again.bytes);
  must_be_same(stored, &again);
  describe_batch(batch, stored->options);
  marbles_batch_free(batch);
}

/* Each line is a rules string, bytes in hexadecimal and any options, with tabs between. */
static void read_lines(FILE *file, void (*read)(const marbles_board *, const struct packed *)) {
  for (char line[2 * LARGEST_PACKED]; fgets(line, sizeof line, file);) {
    marbles_board *board = NULL;
    must(marbles_board_new(strtok(line, "\t"), &board, NULL));
    struct packed stored = {.size = 0};
    for (const char *hex = strtok(NULL, "\t\r\n"); hex && hex[0] && hex[1]; hex += 2)
      stored.bytes[stored.size++] = (uint8_t)strtoul((char[]){hex[0], hex[1], '\0'}, NULL, 16);
    const char *options = strtok(NULL, "\r\n");
    stored.options = options ? options : "";
    read(board, &stored);
    marbles_board_free(board);
  }
  fclose(file);
}

int main(void) {
  read_records(open_sample("records.pgn"));
  read_lines(open_sample("states.tsv"), read_state);
  read_lines(open_sample("batches.tsv"), read_batch);
  return 0;
}
