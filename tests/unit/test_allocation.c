/* Each allocation fails in turn. The call must say so, leak nothing and change nothing. */
#include "records.h"

#include <string.h>

static long allocations_before_failure = -1, live_blocks;

void *real_malloc(size_t size) REAL(malloc);
void *real_calloc(size_t count, size_t size) REAL(calloc);
void *real_realloc(void *block, size_t size) REAL(realloc);
void real_free(void *block) REAL(free);
void *failing_malloc(size_t size) WRAPPER(malloc);
void *failing_calloc(size_t count, size_t size) WRAPPER(calloc);
void *failing_realloc(void *block, size_t size) WRAPPER(realloc);
void counting_free(void *block) WRAPPER(free);

static bool grants(bool is_new_block) {
  if (allocations_before_failure >= 0 && allocations_before_failure-- == 0) return false;
  live_blocks += is_new_block;
  return true;
}

void *failing_malloc(size_t size) {
  return grants(true) ? real_malloc(size) : NULL;
}

void *failing_calloc(size_t count, size_t size) {
  return grants(true) ? real_calloc(count, size) : NULL;
}

void *failing_realloc(void *block, size_t size) {
  return grants(!block) ? real_realloc(block, size) : NULL;
}

void counting_free(void *block) {
  live_blocks -= block != NULL;
  real_free(block);
}

/* A call under test. It frees whatever it has made, and a failed call must have stored NULL. */
typedef marbles_status call(marbles_game *game, marbles_error *error);

/* Stands in an output, which any call must overwrite. */
static void *stale_handle(void) {
  static int somewhere;
  return &somewhere;
}

#define MAKER(name, type, making)                                                                  \
  static marbles_status name(marbles_game *game, marbles_error *error) {                           \
    (void)game;                                                                                    \
    (void)error;                                                                                   \
    marbles_##type *made = stale_handle();                                                         \
    marbles_status status = making;                                                                \
    assert_int_equal(made == NULL, status != MARBLES_OK);                                          \
    marbles_##type##_free(made);                                                                   \
    return status;                                                                                 \
  }

#define BOARD marbles_state_board(marbles_game_state(game))
#define RECORD "[Site \"Here\"]\n" STANDARD_TAG "a1b2 1-0"

MAKER(make_board, board, marbles_board_new(CHECKERS, &made, error))
MAKER(make_state, state, marbles_state_new(BOARD, &made))
MAKER(copy_state, state, marbles_state_clone(marbles_game_state(game), &made))
MAKER(make_game, game, marbles_game_new(BOARD, &made))
MAKER(start_game, game, marbles_game_from_state(marbles_game_state(game), &made))
MAKER(copy_game, game, marbles_game_clone(game, &made))
MAKER(read_game, game, marbles_game_parse(BOARD, RECORD, strlen(RECORD), &made, error))
MAKER(make_bot, bot, marbles_bot_new("memory=1", 1, &made, error))
MAKER(make_reader, reader, marbles_reader_new(BOARD, &made))
MAKER(make_context, context, marbles_context_new(NULL, NULL, NULL, &made))
MAKER(make_encoder, encoder, marbles_encoder_new(BOARD, "view=mover", &made, error))
MAKER(make_batch, batch, marbles_batch_new(BOARD, 3, 0, "history=on", &made, error))

static marbles_status add_tag(marbles_game *game, marbles_error *error) {
  return marbles_game_set_tag(game, "New", "value", error);
}

static marbles_status replace_tag(marbles_game *game, marbles_error *error) {
  return marbles_game_set_tag(game, "a", "another value", error);
}

static marbles_status play_on(marbles_game *game, marbles_error *error) {
  (void)error;
  marbles_move move = 0;
  marbles_state_moves(marbles_game_state(game), &move, 1);
  return marbles_game_play(game, move);
}

/* A game whose cursor often goes back keeps its last few positions. */
static marbles_status play_on_in_a_search(marbles_game *game, marbles_error *error) {
  for (int i = 0; i < 100; i++) {
    assert_ok(marbles_game_undo(game));
    assert_ok(marbles_game_redo(game));
  }
  return play_on(game, error);
}

static marbles_node last_move(const marbles_game *game) {
  return marbles_game_node(game, marbles_game_ply(game));
}

static marbles_status comment(marbles_game *game, marbles_error *error) {
  return marbles_node_set_comment(game, last_move(game), MARBLES_COMMENT_AFTER, "Good.", error);
}

static marbles_status mark(marbles_game *game, marbles_error *error) {
  return marbles_node_set_marks(game, last_move(game), "!", error);
}

static marbles_status set_clock(marbles_game *game, marbles_error *error) {
  (void)error;
  return marbles_node_set_clock(game, last_move(game), 1);
}

static marbles_status add_variation(marbles_game *game, marbles_error *error) {
  (void)error;
  return marbles_node_add_variation(game, node_at(game, ""), marbles_game_move(game, 0), NULL);
}

/* The source repeats the last move with annotations, and goes past a stored position. */
static marbles_status merge_in(marbles_game *game, marbles_error *error) {
  long paused = allocations_before_failure;
  allocations_before_failure = -1;
  marbles_game *source = clone_game(game);
  assert_ok(
      marbles_node_set_comment(source, last_move(source), MARBLES_COMMENT_AFTER, "Or?", NULL));
  assert_ok(mark(source, NULL));
  assert_ok(set_clock(source, NULL));
  assert_ok(marbles_game_truncate(source));
  for (int ply = 0; ply < 3; ply++) assert_ok(play_on(source, NULL));
  assert_ok(comment(source, NULL));
  assert_ok(
      marbles_node_set_comment(source, node_at(source, ""), MARBLES_COMMENT_AFTER, "A.", NULL));
  allocations_before_failure = paused;
  marbles_status status =
      marbles_node_merge(game, node_at(game, ""), source, node_at(source, ""), NULL, error);
  marbles_game_free(source);
  return status;
}

static marbles_status merge_with_itself(marbles_game *game, marbles_error *error) {
  return marbles_node_merge(game, last_move(game), game, last_move(game), NULL, error);
}

/* A tail with a comment is set aside. */
static marbles_status resign_earlier(marbles_game *game, marbles_error *error) {
  (void)error;
  assert_ok(marbles_game_seek(game, 125));
  marbles_status status = marbles_game_resign(game, BLACK);
  if (status) assert_ok(marbles_game_seek(game, 126));
  if (status) assert_ok(marbles_game_undo(game));
  return status;
}

/* Its moves and its tags fill their storage, and it has an event to redo. */
static marbles_game *new_full_game(void) {
  marbles_game *game = new_game(ABALONE ":repetition=9", NULL);
  uint64_t seed = 41;
  while (marbles_game_ply(game) < 126)
    assert_ok(marbles_game_play(game, random_move(&seed, marbles_game_state(game))));
  assert_ok(marbles_game_agree_draw(game));
  assert_ok(marbles_game_undo(game));
  for (char name[] = "a"; *name < 'a' + 8; ++*name) set_tag(game, name, "value");
  return game;
}

/* Returns whether the call came to the allocation that was to fail. */
static bool fails_cleanly(call *attempt, bool has_error, bool is_annotated, long allocation) {
  long blocks = live_blocks;
  marbles_game *game = new_full_game();
  if (is_annotated) assert_ok(comment(game, NULL));
  marbles_game *before = clone_game(game);
  marbles_error error = {0};
  allocations_before_failure = allocation;
  marbles_status status = attempt(game, &error);
  bool has_failed = allocations_before_failure < 0;
  allocations_before_failure = -1;
  assert_int_equal(status, has_failed ? MARBLES_OUT_OF_MEMORY : MARBLES_OK);
  if (has_failed) {
    if (has_error)
      assert_refusal(&(struct refusal){"", MARBLES_OUT_OF_MEMORY, 0, "memory"}, status, &error);
    assert_same_game(game, before);
    assert_ok(attempt(game, &error));
  }
  marbles_game_free(before);
  marbles_game_free(game);
  assert_int_equal(live_blocks, blocks);
  return has_failed;
}

TEST(every_call_that_allocates_fails_cleanly) {
  static const struct {
    call *attempt;
    bool has_error;
  } CALLS[] = {{make_board, true},
               {make_state, false},
               {copy_state, false},
               {make_game, false},
               {start_game, false},
               {copy_game, false},
               {read_game, true},
               {make_reader, false},
               {add_tag, true},
               {replace_tag, true},
               {play_on, false},
               {make_bot, true},
               {make_encoder, true},
               {make_batch, true},
               {make_context, false},
               {comment, true},
               {mark, true},
               {set_clock, false},
               {add_variation, false},
               {resign_earlier, false},
               {merge_in, true},
               {merge_with_itself, true},
               {play_on_in_a_search, false}};
  for (size_t i = 0; i < COUNT(CALLS); i++) {
    long allocation = 0;
    while (fails_cleanly(CALLS[i].attempt, CALLS[i].has_error, false, allocation)) allocation++;
    assert_int_not_equal(allocation, 0);
    for (allocation = 0; fails_cleanly(CALLS[i].attempt, CALLS[i].has_error, true, allocation);)
      allocation++;
  }
}

enum { BATCH_ROOM = 2048 };

/* Without actions it unpacks. Each allocation fails in turn until the call succeeds. */
static long change_with_retries(marbles_batch *batch, const int32_t *actions, const uint8_t *bytes,
                                size_t size) {
  uint8_t before[BATCH_ROOM] = {0}, after[BATCH_ROOM] = {0};
  marbles_batch_pack(batch, before, sizeof before);
  for (long failures = 0;; failures++) {
    allocations_before_failure = failures;
    marbles_status status = actions
                                ? marbles_batch_step(batch, actions, &(marbles_batch_buffers){0})
                                : marbles_batch_unpack(batch, bytes, size, NULL);
    allocations_before_failure = -1;
    if (status == MARBLES_OK) return failures;
    assert_int_equal(status, MARBLES_OUT_OF_MEMORY);
    marbles_batch_pack(batch, after, sizeof after);
    assert_memory_equal(after, before, sizeof before);
  }
}

/* Returns how many allocations a long game's steps have seen fail. */
static long step_and_unpack(const char *rules) {
  long blocks = live_blocks, failures = 0;
  marbles_board *board = new_board(rules);
  marbles_batch *batch = NULL;
  assert_ok(marbles_batch_new(board, 2, 0, NULL, &batch, NULL));
  uint64_t seed = 43;
  for (int ply = 0; ply < 300; ply++) {
    const marbles_state *state = marbles_batch_state(batch, 0);
    int32_t action =
        marbles_encoder_action(marbles_batch_encoder(batch), state, random_move(&seed, state));
    failures += change_with_retries(batch, (int32_t[]){action, action}, NULL, 0);
  }
  uint8_t bytes[BATCH_ROOM];
  size_t size = marbles_batch_pack(batch, bytes, sizeof bytes);
  assert_ok(marbles_batch_reset(batch, NULL));
  assert_true(change_with_retries(batch, NULL, bytes, size) > 0);
  marbles_batch_free(batch);
  marbles_board_free(board);
  assert_int_equal(live_blocks, blocks);
  return failures;
}

TEST(a_batch_fails_as_a_whole_and_steps_allocate_only_for_repetition) {
  assert_int_equal(step_and_unpack(ABALONE), 0);
  assert_int_not_equal(step_and_unpack(ABALONE ":repetition=9"), 0);
}

TEST(a_bot_allocates_nothing_while_it_searches_or_analyses) {
  static const char *const OPTIONS[] = {"nodes=2000", "nodes=2000,table=keep"};
  marbles_game *game = new_full_game();
  for (size_t i = 0; i < COUNT(OPTIONS); i++) {
    marbles_bot *bot = NULL;
    marbles_line lines[3];
    size_t count = 0;
    assert_ok(marbles_bot_new(OPTIONS[i], 1, &bot, NULL));
    allocations_before_failure = 0;
    assert_ok(marbles_bot_suggest_in_game(bot, game, &(marbles_suggestion){0}));
    assert_ok(marbles_bot_analyse(bot, game, "nodes=2000", NULL, 0, lines, COUNT(lines), &count,
                                  NULL, NULL, NULL));
    assert_int_equal(allocations_before_failure, 0);
    allocations_before_failure = -1;
    marbles_bot_free(bot);
  }
  marbles_game_free(game);
}

TEST(a_take_back_allocates_nothing_for_those_who_stay_out) {
  marbles_game *game = new_game(CHECKERS ":players=3,repetition=3", NULL);
  play(game, "6-15");
  assert_ok(marbles_game_resign(game, WHITE));
  allocations_before_failure = 0;
  assert_ok(marbles_game_take_back(game, BLACK));
  assert_int_equal(allocations_before_failure, 0);
  allocations_before_failure = -1;
  assert_int_equal(marbles_state_leavers(marbles_game_state(game)), 1U << WHITE);
  marbles_game_free(game);
}

TEST(a_searchs_calls_on_bits_and_cells_allocate_nothing) {
  marbles_state *state = new_state(ABALONE, NULL);
  marbles_move move = 0;
  uint64_t words[2];
  int32_t cells[3];
  allocations_before_failure = 0;
  for (int32_t colour = 0; colour < 2; colour++)
    marbles_state_colour_bits(state, colour, words + colour, 1);
  assert_ok(marbles_state_set_bits(state, words, COUNT(words), WHITE, NULL, 0, NULL));
  marbles_state_moves(state, &move, 1);
  assert_int_equal(marbles_move_cells_unchecked(state, move, cells, COUNT(cells)), 2);
  assert_int_equal(allocations_before_failure, 0);
  allocations_before_failure = -1;
  marbles_state_free(state);
}

/* A game stores its position at ply 128, which here is `last`. */
static void append_long_game(struct text *archive, const char *tags, const char *last) {
  append(archive, "%s" RULES_TAG(CHECKERS ":first=w") "111-102 3-14 102-111 1-3 111-102 ", tags);
  append_copies(archive, "14-15 102-111 15-14 111-102 ", 30);
  append(archive, "14-15 102-111 %s\n\n", last);
}

/* Reads in chunks, and repeats each call that runs out of memory. Returns how many did. */
static int read_with_retries(const struct text *archive, long allocation, struct text *transcript) {
  enum { CHUNK = 700 };
  int failures = 0;
  marbles_reader *reader = new_reader(ABALONE);
  allocations_before_failure = allocation;
  for (size_t at = 0; at <= archive->length; at += CHUNK) {
    size_t left = archive->length - at, size = left < CHUNK ? left : CHUNK;
    while (marbles_reader_feed(reader, archive->bytes + at, size, left < CHUNK) ==
           MARBLES_OUT_OF_MEMORY)
      failures++;
    marbles_game *game = NULL;
    for (marbles_error error; marbles_reader_next(reader, &game, &error) || game;) {
      /* The transcript's own allocations are not under test. */
      long paused = allocations_before_failure;
      allocations_before_failure = -1;
      if (error.status == MARBLES_OUT_OF_MEMORY)
        failures++;
      else
        append_reading(transcript, game, &error);
      allocations_before_failure = paused;
      marbles_game_free(game);
    }
  }
  allocations_before_failure = -1;
  finish_reading(reader);
  return failures;
}

TEST(a_reader_that_tries_again_gives_the_same_games) {
  struct text archive = {0};
  append(&archive, "A title\n1. a1b2 e5e6\n1. a1b2 *\n");
  assert_true(append_file(&archive, "tests/data/games.pgn"));
  assert_true(append_file(&archive, "tests/data/games.apgn"));
  append_long_game(&archive, "[Variant \"Kept\"][Notation \"Kept\"]", "15-14 *");
  append_long_game(&archive, "", "0-1 *");
  append_long_game(&archive, "", "0-1 {[%resign b]}");
  append_long_game(&archive, "", "{[%redo 0-1]} *");
  append_long_game(&archive, RESULT_TAG("1-0"), "0-1");
  append_long_game(&archive, RESULT_TAG("0-1"), "0-1! {So.} (on time)");
  assert_true(append_file(&archive, "tests/data/records/lossless/route.pgn"));
  assert_true(append_file(&archive, "tests/data/records/annotated.pgn"));
  assert_true(append_file(&archive, "tests/data/records/playstrategy.pgn"));
  append(&archive,
         "\n{a} [Site Here][Site \"x\"][Result \"won\"] (3 b) {[%%clk 0:01:00]} 1. {c} a1b2 "
         "({d} $1 a2b3 (zz) 2. {e}) (a5b5 (b5c5) zz) 2. {f} 1-0 {");
  append_copies(&archive, "Long. ", 1000);
  append(&archive, "}\n\n{g}");
  struct text expected = transcribe(ABALONE, &archive);
  assert_int_equal(count_parts(expected.bytes, "fault "), 1);

  long allocation = 0, blocks = live_blocks;
  for (int failures = 1; failures > 0; allocation++) {
    struct text actual = {0};
    failures = read_with_retries(&archive, allocation, &actual);
    assert_string_equal(actual.bytes, expected.bytes);
    discard(&actual);
    assert_int_equal(live_blocks, blocks);
  }
  assert_true(allocation > 80);
  discard(&expected);
  discard(&archive);
}

TEST(hops_are_set_whole_or_not_at_all) {
  static const int32_t HOPS[] = {3, 14, 3, 14};
  marbles_game *game = parse_game(CHECKERS, "3-14");
  marbles_status status = MARBLES_OUT_OF_MEMORY;
  for (long allocation = 0; status == MARBLES_OUT_OF_MEMORY; allocation++) {
    assert_moves(game, NULL, "1. 3-14 *");
    allocations_before_failure = allocation;
    status = marbles_node_set_hops(game, last_move(game), HOPS, COUNT(HOPS));
    allocations_before_failure = -1;
  }
  assert_moves(game, NULL, "1. 3-14-3-14 *");
  marbles_game_free(game);
}

/* Both go back and forth for as long as they can before the ply, and then play `rest`. */
static marbles_game *new_game_before_a_hop(size_t ply, const char *rest) {
  struct text record = {0};
  append_copies(&record, "9-18 111-102 18-9 102-111 ", ply / 4);
  append(&record, "%s *", rest);
  marbles_game *game = parse_game(CHECKERS, record.bytes);
  discard(&record);
  assert_ok(marbles_game_seek(game, ply));
  return game;
}

TEST(a_move_is_played_with_its_hops_or_not_at_all) {
  static const struct {
    size_t ply;
    const char *rest, *text;
  } CASES[] = {
      {0, "", "3-14-3-14"},
      {4, "6-15", "3-14-3-14"},                      /* the tail goes */
      {4, "6-15 {Kept.}", "3-14-3-14"},              /* it becomes a variation */
      {4, "3-14 {Same.}", "3-14-3-14"},              /* the move goes on along it */
      {127, "9-18 111-102 18-9", "117-106-117-106"}, /* the node stores its position too */
  };
  for (size_t i = 0; i < COUNT(CASES); i++) {
    marbles_status status = MARBLES_OUT_OF_MEMORY;
    long allocation = 0, blocks = live_blocks;
    for (; status != MARBLES_OK; allocation++) {
      marbles_game *game = new_game_before_a_hop(CASES[i].ply, CASES[i].rest);
      marbles_game *before = clone_game(game);
      marbles_error error = {0};
      allocations_before_failure = allocation;
      status = marbles_game_play_text(game, CASES[i].text, &error);
      assert_int_equal(status == MARBLES_OK, allocations_before_failure >= 0);
      allocations_before_failure = -1;
      if (status) {
        assert_refusal(&(struct refusal){"", MARBLES_OUT_OF_MEMORY, 0, "memory"}, status, &error);
        assert_same_game(game, before);
        assert_ok(marbles_game_play_text(game, CASES[i].text, NULL));
      }
      assert_int_equal(marbles_node_hops(game, last_move(game), NULL, 0), 4);
      assert_round_trip(game);
      marbles_game_free(before);
      marbles_game_free(game);
      assert_int_equal(live_blocks, blocks);
    }
    assert_true(allocation > 2);
  }
}

TEST(a_step_against_a_bot_fails_as_a_whole) {
  marbles_board *board = new_board(CHECKERS ":players=6");
  marbles_batch *batch = NULL;
  marbles_bot *bot = NULL;
  assert_ok(marbles_batch_new(board, 2, 0, "history=on,seat=3", &batch, NULL));
  assert_ok(marbles_bot_new("level=1", 0, &bot, NULL));
  long failures = 0;
  for (int round = 0; round < 30; round++) {
    int32_t actions[2];
    uint8_t before[BATCH_ROOM] = {0}, after[BATCH_ROOM] = {0};
    assert_ok(marbles_batch_suggest(batch, bot, NULL, actions));
    marbles_batch_pack(batch, before, sizeof before);
    allocations_before_failure = 1;
    marbles_status status = marbles_batch_step_with(batch, actions, NULL, bot, NULL, NULL);
    allocations_before_failure = -1;
    marbles_batch_pack(batch, after, sizeof after);
    assert_int_equal(status,
                     memcmp(before, after, sizeof before) ? MARBLES_OK : MARBLES_OUT_OF_MEMORY);
    failures += status != MARBLES_OK;
  }
  assert_true(failures > 0 && failures < 30);
  marbles_bot_free(bot);
  marbles_batch_free(batch);
  marbles_board_free(board);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_step_against_a_bot_fails_as_a_whole),
      cmocka_unit_test(hops_are_set_whole_or_not_at_all),
      cmocka_unit_test(a_move_is_played_with_its_hops_or_not_at_all),
      cmocka_unit_test(every_call_that_allocates_fails_cleanly),
      cmocka_unit_test(a_batch_fails_as_a_whole_and_steps_allocate_only_for_repetition),
      cmocka_unit_test(a_bot_allocates_nothing_while_it_searches_or_analyses),
      cmocka_unit_test(a_take_back_allocates_nothing_for_those_who_stay_out),
      cmocka_unit_test(a_searchs_calls_on_bits_and_cells_allocate_nothing),
      cmocka_unit_test(a_reader_that_tries_again_gives_the_same_games),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
