/* A caller's allocator gets every allocation, and libc gets none. */
#include "records.h"

#include <string.h>

static long calls_to_libc;

void *real_malloc(size_t size) REAL(malloc);
void *real_calloc(size_t count, size_t size) REAL(calloc);
void real_free(void *block) REAL(free);
void *counting_malloc(size_t size) WRAPPER(malloc);
void *counting_calloc(size_t count, size_t size) WRAPPER(calloc);
void counting_free(void *block) WRAPPER(free);

/* tests/abi/symbols.sh makes sure that the library has no other way to get memory. */
void *counting_malloc(size_t size) {
  calls_to_libc++;
  return real_malloc(size);
}

void *counting_calloc(size_t count, size_t size) {
  calls_to_libc++;
  return real_calloc(count, size);
}

void counting_free(void *block) {
  calls_to_libc++;
  real_free(block);
}

struct heap {
  long allocations, refused_allocation;
  size_t bytes;
};

/* A block is as awkward as is allowed: dirty, and at an odd multiple of 8. Its size precedes it. */
static void *allocate(void *user, size_t size) {
  struct heap *heap = user;
  assert_int_not_equal(size, 0);
  if (++heap->allocations == heap->refused_allocation) return NULL;
  heap->bytes += size;
  uint64_t *block = real_malloc(sizeof *block + size);
  *block = size;
  return memset(block + 1, 0xa5, size);
}

static void deallocate(void *user, void *block, size_t size) {
  uint64_t *start = (uint64_t *)block - 1;
  assert_int_equal(*start, size);
  ((struct heap *)user)->bytes -= size;
  real_free(start);
}

struct handles {
  marbles_context *context;
  marbles_board *board;
  marbles_state *state, *state_clone;
  marbles_game *game, *game_clone, *from_state, *parsed, *parsed_with_board, *read,
      *read_with_board;
  marbles_reader *reader, *reader_with_board;
  marbles_bot *bot;
  marbles_encoder *encoder;
  marbles_batch *batch;
};

#define TRY(call)                                                                                  \
  do {                                                                                             \
    marbles_status status = call;                                                                  \
    if (status) return status;                                                                     \
  } while (0)

static const char TAGGED[] = "[Site \"Here\"]\n" RULES_TAG(CHECKERS) "6-15 *", BARE[] = "1. a1b2 *";

static marbles_status read_one(marbles_reader *reader, const char *record, marbles_game **game) {
  TRY(marbles_reader_feed(reader, record, strlen(record), true));
  return marbles_reader_next(reader, game, NULL);
}

/* `outsider` is a board from libc's memory. */
static marbles_status use_records(struct handles *made, const marbles_board *outsider) {
  TRY(marbles_game_parse_in(made->context, outsider, BARE, strlen(BARE), &made->parsed, NULL));
  TRY(marbles_game_parse(made->board, TAGGED, strlen(TAGGED), &made->parsed_with_board, NULL));
  TRY(marbles_reader_new_in(made->context, outsider, &made->reader));
  TRY(read_one(made->reader, BARE, &made->read));
  TRY(marbles_reader_new(made->board, &made->reader_with_board));
  return read_one(made->reader_with_board, TAGGED, &made->read_with_board);
}

/* Its moves and its tags both outgrow their first storage. */
static marbles_status use_games(struct handles *made) {
  TRY(marbles_game_new(made->board, &made->game));
  for (size_t ply = 0; ply < 130; ply++) {
    marbles_move moves[16];
    marbles_state_moves(marbles_game_state(made->game), moves, COUNT(moves));
    TRY(marbles_game_play(made->game, moves[ply * ply % 13]));
  }
  for (char name[] = "a"; *name < 'a' + 9; ++*name)
    TRY(marbles_game_set_tag(made->game, name, name, NULL));
  assert_string_equal(marbles_game_tag(made->game, "a"), "a");
  TRY(marbles_game_from_state(made->state, &made->from_state));
  return marbles_game_clone(made->game, &made->game_clone);
}

static marbles_status use_learning(struct handles *made) {
  uint8_t bytes[256];
  TRY(marbles_encoder_new(made->board, NULL, &made->encoder, NULL));
  TRY(marbles_batch_new(made->board, 2, 0, NULL, &made->batch, NULL));
  size_t size = marbles_batch_pack(made->batch, bytes, sizeof bytes);
  return marbles_batch_unpack(made->batch, bytes, size, NULL);
}

static marbles_status use_everything(struct handles *made, struct heap *heap,
                                     const marbles_board *outsider) {
  TRY(marbles_context_new(allocate, deallocate, heap, &made->context));
  TRY(marbles_board_new_in(made->context, ABALONE ":repetition=9", &made->board, NULL));
  TRY(marbles_state_new(made->board, &made->state));
  TRY(marbles_state_clone(made->state, &made->state_clone));
  TRY(use_games(made));
  TRY(use_records(made, outsider));
  TRY(use_learning(made));
  TRY(marbles_bot_new_in(made->context, "nodes=100,memory=1", 1, &made->bot, NULL));
  return marbles_bot_suggest_in_game(made->bot, made->game, &(marbles_suggestion){0});
}

/* Each handle goes before those that were made from it. */
static void free_everything(const struct handles *made) {
  marbles_context_free(made->context);
  marbles_board_free(made->board);
  marbles_reader_free(made->reader);
  marbles_reader_free(made->reader_with_board);
  marbles_state_free(made->state);
  marbles_state_free(made->state_clone);
  marbles_encoder_free(made->encoder);
  marbles_batch_free(made->batch);
  marbles_game_free(made->game);
  marbles_game_free(made->game_clone);
  marbles_game_free(made->from_state);
  marbles_game_free(made->parsed);
  marbles_game_free(made->parsed_with_board);
  marbles_game_free(made->read);
  marbles_game_free(made->read_with_board);
  marbles_bot_free(made->bot);
}

/* Returns how many allocations were asked for. They count from 1, so 0 refuses none. */
static long run_refusing(long allocation) {
  calls_to_libc = 0;
  marbles_board *outsider = new_board(ABALONE);
  assert_int_not_equal(calls_to_libc, 0);

  calls_to_libc = 0;
  struct heap heap = {.refused_allocation = allocation};
  struct handles made = {0};
  assert_int_equal(use_everything(&made, &heap, outsider),
                   allocation ? MARBLES_OUT_OF_MEMORY : MARBLES_OK);
  free_everything(&made);
  assert_int_equal(calls_to_libc, 0);
  assert_int_equal(heap.bytes, 0);
  marbles_board_free(outsider);
  return heap.allocations;
}

TEST(nothing_bypasses_the_allocator) {
  assert_true(run_refusing(0) > 50);
}

TEST(any_allocation_may_be_refused) {
  for (long allocation = run_refusing(0); allocation > 0; allocation--)
    assert_int_equal(run_refusing(allocation), allocation);
}

static size_t bytes_of_bot(const char *options) {
  struct heap heap = {0};
  marbles_context *context = NULL;
  marbles_bot *bot = NULL;
  assert_ok(marbles_context_new(allocate, deallocate, &heap, &context));
  assert_ok(marbles_bot_new_in(context, options, 1, &bot, NULL));
  size_t bytes = heap.bytes;
  marbles_bot_free(bot);
  marbles_context_free(context);
  return bytes;
}

TEST(a_bot_of_level_1_has_no_large_table) {
  assert_in_range(bytes_of_bot("level=1"), 1, 1 << 20);
  assert_in_range(bytes_of_bot("level=2,memory=2"), 2 << 20, 3 << 20);
}

TEST(only_a_game_that_often_goes_back_keeps_its_last_positions) {
  struct heap heap = {0};
  marbles_context *context = NULL;
  marbles_board *board = NULL;
  marbles_game *game = NULL;
  assert_ok(marbles_context_new(allocate, deallocate, &heap, &context));
  assert_ok(marbles_board_new_in(context, ABALONE, &board, NULL));
  assert_ok(marbles_game_new(board, &game));
  long allocations = heap.allocations;
  marbles_move move = 0;
  marbles_state_moves(marbles_game_state(game), &move, 1);
  uint64_t start = marbles_state_hash(marbles_game_state(game));
  for (int round = 0; round < 100; round++) {
    assert_ok(marbles_game_play(game, move));
    assert_ok(marbles_game_undo(game));
    assert_int_equal(marbles_state_hash(marbles_game_state(game)), start);
    assert_int_equal(heap.allocations - allocations, round >= 32);
  }
  marbles_game_free(game);
  marbles_board_free(board);
  marbles_context_free(context);
  assert_int_equal(heap.bytes, 0);
}

/* Returns the bytes in use while a reader has read that many games, each with other rules. */
static size_t bytes_after_reading(int games) {
  struct heap heap = {0};
  marbles_context *context = NULL;
  marbles_reader *reader = NULL;
  assert_ok(marbles_context_new(allocate, deallocate, &heap, &context));
  assert_ok(marbles_reader_new_in(context, NULL, &reader));
  for (int i = 1; i <= games; i++) {
    struct text record = {0};
    append(&record, RULES_TAG(ABALONE ":max-plies=%d") "*\n\n", i);
    assert_ok(marbles_reader_feed(reader, record.bytes, record.length, false));
    if (i > 1) marbles_game_free(next_game(reader));
    discard(&record);
  }
  size_t bytes = heap.bytes;
  marbles_reader_free(reader);
  marbles_context_free(context);
  return bytes;
}

TEST(a_context_keeps_no_board_that_is_out_of_use) {
  size_t one_board = 30000;
  assert_true(bytes_after_reading(1000) < bytes_after_reading(2) + one_board + one_board / 2);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(nothing_bypasses_the_allocator),
      cmocka_unit_test(any_allocation_may_be_refused),
      cmocka_unit_test(a_bot_of_level_1_has_no_large_table),
      cmocka_unit_test(only_a_game_that_often_goes_back_keeps_its_last_positions),
      cmocka_unit_test(a_context_keeps_no_board_that_is_out_of_use),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
