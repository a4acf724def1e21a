/* The input is a line that may give the fallback rules, and then an archive. */
#include "input.h"
#include "invariants/invariants.h"
#include "support/random.h"
#include "support/trees.h"
#include "support/words.h"

/* A game, a fault, or neither at the end of the archive. */
struct item {
  marbles_game *game;
  marbles_error error;
  size_t warnings;
};

struct feeder {
  marbles_reader *reader;
  struct input rest;
  uint64_t seed;
  int largest_chunk;
  bool has_ended;
};

static bool is_nothing(const struct item *item) {
  return !item->game && item->error.status == MARBLES_OK;
}

static struct item read_item(marbles_reader *reader) {
  struct item item = {NULL, stale_error(), 0};
  marbles_status status = marbles_reader_next(reader, &item.game, &item.error);
  if (!succeeded(status, &item.error))
    REQUIRE(status >= 100 && !item.game && item.error.line >= 1 && item.error.column >= 1);
  marbles_error warning = {0};
  item.warnings = marbles_reader_warnings(reader, &warning, 1);
  REQUIRE(!item.warnings || (item.game && warning.status >= 100 && warning.line >= 1));
  return item;
}

/* The chunk is freed at once, since a reader must keep a copy. */
static void feed_chunk(struct feeder *feeder) {
  size_t size = (size_t)random_below(&feeder->seed, feeder->largest_chunk + 1);
  if (size > feeder->rest.size) size = feeder->rest.size;
  void *chunk = allocate(size);
  if (chunk) memcpy(chunk, feeder->rest.bytes, size);
  feeder->rest = (struct input){feeder->rest.bytes + size, feeder->rest.size - size};
  feeder->has_ended = feeder->rest.size == 0 && random_below(&feeder->seed, 2);
  REQUIRE(marbles_reader_feed(feeder->reader, chunk, size, feeder->has_ended) == MARBLES_OK);
  free(chunk);
}

static struct item read_item_in_chunks(struct feeder *feeder) {
  for (;;) {
    while (!feeder->has_ended && random_below(&feeder->seed, 3) == 0) feed_chunk(feeder);
    struct item item = read_item(feeder->reader);
    if (!is_nothing(&item) || feeder->has_ended) return item;
  }
}

/* Takes over `twin`. */
static void require_same_item(const struct item *item, struct item twin) {
  REQUIRE(item->error.status == twin.error.status && !item->game == !twin.game);
  REQUIRE(item->error.line == twin.error.line && item->error.column == twin.error.column);
  REQUIRE(strcmp(item->error.message, twin.error.message) == 0);
  if (item->game) require_same_game(item->game, twin.game);
  marbles_game_free(twin.game);
}

/* Returns whether marbles_game_parse holds that the first item is the only one. */
static bool compare_with_parse(const struct item *first, const marbles_board *fallback,
                               struct input archive) {
  struct item only = {NULL, stale_error(), 0};
  bool is_game =
      succeeded(marbles_game_parse(fallback, archive.bytes, archive.size, &only.game, &only.error),
                &only.error);
  REQUIRE(is_game == (only.game != NULL));
  if (is_game || first->error.status != MARBLES_OK) require_same_item(first, only);
  return is_game;
}

/* Grows a seeded random tree on the game, with pieces of the input as its comments. */
static void require_annotations_survive(marbles_game *game, struct input input) {
  uint64_t seed = input_seed(input);
  for (int edits = random_below(&seed, 24); edits > 0; edits--) {
    size_t start = (size_t)random_below(&seed, (int)input.size + 1), left = input.size - start;
    size_t length = (size_t)random_below(&seed, left < 64 ? (int)left + 1 : 64);
    char *comment = take_rest(&(struct input){input.bytes + start, length});
    edit_at_random(&seed, game, comment);
    free(comment);
  }
  require_sound_game(game);
}

static void *allocate_dirty(void *user, size_t size) {
  (void)user;
  return memset(allocate(size), 0xa5, size);
}

/* The sanitizer checks the size, as the block is overwritten. */
static void free_block(void *user, void *block, size_t size) {
  (void)user;
  free(memset(block, 0x5a, size));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  struct input input = {data, size};
  char *rules = take_line(&input);
  marbles_board *fallback = NULL;
  marbles_board_new(rules, &fallback, NULL);
  free(rules);

  marbles_reader *whole = NULL;
  struct feeder feeder = {.rest = input, .seed = input_seed(input)};
  /* Mostly single bytes, since only they are sure to split every character and token. */
  feeder.largest_chunk = random_below(&feeder.seed, 4) ? 1 : 100;
  REQUIRE(marbles_reader_new(fallback, &whole) == MARBLES_OK);
  marbles_context *context = NULL;
  REQUIRE(marbles_context_new(allocate_dirty, free_block, NULL, &context) == MARBLES_OK);
  REQUIRE(marbles_reader_new_in(context, fallback, &feeder.reader) == MARBLES_OK);
  marbles_context_free(context);
  REQUIRE(marbles_reader_feed(whole, input.bytes, input.size, true) == MARBLES_OK);
  REQUIRE(marbles_reader_feed(whole, "*", 1, true) == MARBLES_INVALID_ARGUMENT);

  struct item item = read_item(whole);
  bool is_only = compare_with_parse(&item, fallback, input);
  REQUIRE(check_words(fallback, input.bytes, input.size) != LOSES_A_WORD);
  marbles_board_free(fallback);
  for (;;) {
    struct item twin = read_item_in_chunks(&feeder);
    REQUIRE(twin.warnings == item.warnings);
    require_same_item(&item, twin);
    if (is_nothing(&item)) break;
    if (item.game) require_sound_game(item.game);
    if (item.game && is_only) require_annotations_survive(item.game, input);
    marbles_game_free(item.game);
    item = read_item(whole);
    REQUIRE(!is_only || is_nothing(&item));
  }
  marbles_reader_free(whole);
  marbles_reader_free(feeder.reader);
  return 0;
}
