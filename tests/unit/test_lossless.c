/* A reader skips nothing, and takes no doubtful move for prose. */
#include "records.h"
#include "support/random.h"
#include "support/tsv.h"
#include "support/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SAMPLES "tests/data/records/lossless/"
#define AMBIGUOUS MARBLES_AMBIGUOUS_RECORD

static bool sample_reads_as_expected(char *const *fields, const void *context) {
  enum { FILE_NAME, RULES, GAMES, PLIES, PARTS };
  (void)context;
  const char *fallback = strcmp(fields[RULES], "-") == 0 ? NULL : fields[RULES];
  struct text path = {0}, bytes = {0};
  append(&path, SAMPLES "%s", fields[FILE_NAME]);
  assert_true(append_file(&bytes, path.bytes));
  struct text transcript = transcribe(fallback, &bytes);
  long games = strtol(fields[GAMES], NULL, 10);
  assert_int_equal(count_parts(transcript.bytes, "[Rules "), games);
  assert_int_equal(count_parts(transcript.bytes, "fault "), games == 0);
  /* A fault's line and column must not pass for a part of its message. */
  const char *said = games ? transcript.bytes : strstr(transcript.bytes, ": ");
  for (char *part = strtok(fields[PARTS], "|"); part; part = strtok(NULL, "|"))
    assert_contains(said, part);
  if (games) {
    marbles_game *game = parse_game(fallback, bytes.bytes);
    assert_int_equal(marbles_game_length(game), strtol(fields[PLIES], NULL, 10));
    assert_round_trip(game);
    marbles_game_free(game);
  }
  discard(&transcript);
  discard(&bytes);
  discard(&path);
  return true;
}

TEST(every_sample_holds) {
  assert_int_equal(tsv_check_rows(SAMPLES "expected.tsv", sample_reads_as_expected, NULL).passed,
                   13);
}

TEST(prose_goes_to_the_game_that_it_stands_by) {
  struct text archive = {0};
  append(&archive, "Cup\nRound 1\n1. a1b2 1-0 on time\nAnn was late.\n\nRound 2\n" STANDARD_TAG
                   "Blindfold\n1. a2b3\n\nThe end");
  struct text read = transcribe(ABALONE, &archive);
  assert_contains(read.bytes,
                  "\n{Cup\nRound 1} 1. a1b2 {on time\nAnn was late.} {[%result 1-0]} 1-0\n");
  assert_contains(read.bytes, "\n{Round 2 Blindfold} 1. a2b3 {The end} *\n");
  discard(&read);
  discard(&archive);
  ASSERT_REWRITTEN(
      ABALONE, {"1. a1b2\nWhite gave up\n1-0", "1. a1b2 {White gave up} {[%result 1-0]} 1-0"},
      {"a1b2\n\n[so far]\n\ni9h8 * --- End", "1. a1b2 {[so far]} 1... i9h8 {--- End} *"},
      {"1. a1b2 0-1\n0-1", "1. a1b2 {0-1} {[%result 0-1]} 0-1"},
      {"1. a1b2 *\n\n[White is better]", "1. a1b2 {[White is better]} *"},
      {"1. $3 1-0", "{$3} {[%result 1-0]} 1-0"}, {STANDARD_TAG "Not played", "{Not played} *"});
}

TEST(one_game_is_never_read_as_two_nor_two_as_one) {
  ASSERT_OUTLINE("1. a1b2 i9h8\n2. a2b3 i8h7\n1. a3b3 i7h7\n4. a4b4", "3:1 ");
  ASSERT_OUTLINE(STANDARD_TAG "1. a1b2 i9h8\n2. a2b3 i8h7\n1. a3b3 i7h7", "4:1 ");
  ASSERT_OUTLINE("1. a1b2 i9h8\n1. a2b3", "2:1 ");
  ASSERT_OUTLINE("1. a1b2 i9h8\n1. a1b2", "2 1 ");
  ASSERT_OUTLINE("1. a1b2\n\n1. i9h8\n\n2. a2b3", "3 ");
  ASSERT_OUTLINE("a1b2 i9h8\n[Note \"x\"]\na2b3", "3 ");
  ASSERT_OUTLINE("a1b2 i9h8\nSecond game\na2b3 i8h7", "2:1 ");
  ASSERT_OUTLINE("1. a1b2\ni9h resigns\n\n1. a1b2", "2:1 1 ");
  ASSERT_OUTLINE("1. a1b2 1-0\n\nGame 2: a1b2 i5h5 a2b3", "1 3:1 ");
  ASSERT_OUTLINE("1. a1b2 1-0\n\nGame (2) - 1. a1b2 0-1", "1 3:1 ");
  ASSERT_OUTLINE(STANDARD_TAG "Opening: 1. a1b2 i5h5\n\n1. a1b2", "1 ");
  ASSERT_OUTLINE(STANDARD_TAG "\033[1m1. a1b2 i9h8 1-0\033[0m", "2:1 ");
  ASSERT_OUTLINE("a1b1\n\ng6g7\n\n1c1d1", "5:1 ");
  ASSERT_OUTLINE(STANDARD_TAG "a1b resigns", "2:1 ");
  ASSERT_OUTLINE("a1b2 i9h8 oops\na2b3 i8h7", "1:11 ");
  ASSERT_OUTLINE("1. a1b2 1-0\n[Annotator \"Ann\"]", "1 2:1 ");
  ASSERT_OUTLINE("1. a1b2 {oops\n\n1. a1b2 {fine} i9h8", "1:9 ");
}

TEST(names_links_and_scores_are_prose_unless_they_could_be_a_move_of_an_open_game) {
  ASSERT_OUTLINE(STANDARD_TAG "ann99 vs bob42\n1. a1b2\nhttps://example.org/aB3dE9fG", "1 ");
  ASSERT_OUTLINE("* * *\njo88 - max99\n1. a1b2 -i9h8\n\nMSO2019 final\n1. a1b2", "2 1 ");
  ASSERT_OUTLINE("Results: 6-3, 6-4, 2-6\n1. a1b2", "1 ");
  ASSERT_FAULTS(ABALONE, {"1. a1b2\nWhite:i7h7", AMBIGUOUS, 2, 1, "'White:i7h7' may hold a move"},
                {"1. a1b2\nThen (so) i9h8", AMBIGUOUS, 2, 1, "may hold a move"},
                {"1. a1b2 - 2. i5h5", AMBIGUOUS, 1, 11, "moves are missing"});
}

TEST(move_numbers_may_not_show_that_moves_are_missing) {
  ASSERT_OUTLINE("1. a1b2 i9h8 a2b3 i8h7 3. a3b3", "5 ");
  ASSERT_OUTLINE("1. a1b2 i9h8 3. a2b3 i8h7 5. a3b3", "5 ");
  ASSERT_OUTLINE("1. a1b2 2. i9h8 3. a2b3", "3 ");
  ASSERT_FAULTS(ABALONE,
                {"1. a1b2 i9h8 3. a2b3 i8h7 4. a3b3", AMBIGUOUS, 1, 27, "number 4 at ply 5"},
                {"1. a1b2 i9h8 2. a2b3 3. i8h7", AMBIGUOUS, 1, 22, "moves are missing"},
                {"1. a1b2 i9h8 2. - i8h7", MARBLES_MALFORMED_MOVE, 1, 17, "'-' at ply 3"},
                {"1. a1b2 i9h8 9. 1-0", MARBLES_MALFORMED_RECORD, 1, 14, "neither the next move's"},
                {"1000001. a1b2", MARBLES_TEXT_TOO_LONG, 1, 1, "more than 1000000"});
}

TEST(the_first_number_is_kept) {
  ASSERT_REWRITTEN(ABALONE, {"0. a1b2 i9h8 a2b3 (a3b3)", "0. a1b2 i9h8 1. a2b3 (1. a3b3) *"},
                   {"7. *", "7. *"}, {"7. {[%redo a1b2]}", "7. {[%redo a1b2]} *"},
                   {"{[%resign b]} (7. a1b2)", "{[%resign b]} (7. a1b2) 0-1"});
  marbles_game *game = parse_game(ABALONE, "23... i9h8"), *clone = clone_game(game);
  assert_int_equal(marbles_game_first_number(clone), 23);
  assert_int_equal(marbles_game_first_number(NULL), 0);
  marbles_game_free(clone);
  marbles_game_free(game);
}

TEST(parentheses_that_are_no_variation_earn_a_warning) {
  struct text archive = {0};
  append(&archive, "1. a1b2 (a2b3 (zz) e5e6)\n(a2b3 (p. 4))\n\n1. a1b2 (a2b3)\n\n1. a1b2");
  append_copies(&archive, " ()", MARBLES_WARNING_LIMIT + 1);
  marbles_reader *reader = reader_of(ABALONE, &archive);
  marbles_error warnings[2];
  assert_int_equal(marbles_reader_warnings(reader, warnings, COUNT(warnings)), 0);
  marbles_game_free(next_game(reader));
  assert_int_equal(marbles_reader_warnings(reader, warnings, COUNT(warnings)), 2);
  assert_true(warnings[0].line == 1 && warnings[0].column == 9);
  assert_contains(warnings[0].message, "kept as a comment: move 'e5e6' at ply 2");
  assert_true(warnings[1].line == 2 && warnings[1].column == 7);
  marbles_game_free(next_game(reader));
  assert_int_equal(marbles_reader_warnings(reader, NULL, 0), 0);
  marbles_game_free(next_game(reader));
  assert_int_equal(marbles_reader_warnings(reader, NULL, 0), MARBLES_WARNING_LIMIT);
  assert_int_equal(marbles_reader_warnings(NULL, warnings, COUNT(warnings)), 0);
  finish_reading(reader);
  discard(&archive);
}

TEST(a_long_comment_is_wrapped_where_that_changes_nothing) {
  struct text comment = {0}, record = {0};
  append_copies(&comment, "Two  spaces, [%eval 0.3] a brace } and é. ", 20);
  marbles_game *game = parse_game(ABALONE, "a1b2 {[%clk 0:01:00]} (a2b3)");
  assert_ok(marbles_node_set_comment(game, node_at(game, "0"), MARBLES_COMMENT_AFTER, comment.bytes,
                                     NULL));
  assert_ok(marbles_node_set_comment(game, node_at(game, "1"), MARBLES_COMMENT_BEFORE,
                                     comment.bytes, NULL));
  append_record(&record, game);
  assert_int_equal(count_parts(record.bytes, "[%eval 0.3]"), 40);
  for (char *line = strtok(record.bytes, "\n"); line; line = strtok(NULL, "\n"))
    assert_true(strlen(line) - count_parts(line, "é") <= 79);
  assert_round_trip(game);
  marbles_game_free(game);
  discard(&record);
  discard(&comment);
}

/* Archives as people type them */

#define PICK(seed, ...)                                                                            \
  pick(seed, (const char *const[]){__VA_ARGS__}, COUNT(((const char *const[]){__VA_ARGS__})))

static const char *pick(uint64_t *seed, const char *const *choices, size_t count) {
  return choices[random_below(seed, (int)count)];
}

enum { MOST_MOVES = 64 };

struct typed_archive {
  const char *rules;
  struct text text;
  size_t move_count;
  struct {
    size_t start, length;
  } moves[MOST_MOVES];
};

static void type_moves(uint64_t *seed, struct typed_archive *archive, bool is_numbered) {
  const char *after_number = PICK(seed, ". ", ".", " ", ") ");
  const char *after_round = PICK(seed, " ", "\n", "\n\n"),
             *after_move = PICK(seed, " ", "\n", ", ");
  marbles_game *game = new_game(archive->rules, NULL);
  size_t players = (size_t)players_in(marbles_game_state(game)),
         plies = 2 + (size_t)random_below(seed, 12);
  for (size_t ply = 0; ply < plies; ply++) {
    char move[16];
    do {
      marbles_game_seek(game, ply);
      assert_ok(marbles_game_play(game, random_move(seed, marbles_game_state(game))));
      marbles_game_format_move(game, ply, move, sizeof move);
    } while (!strcmp(move, "1-0") || !strcmp(move, "0-1"));
    append(&archive->text, "%s", !ply ? "" : ply % players ? after_move : after_round);
    if (is_numbered && ply % players == 0)
      append(&archive->text, "%zu%s", ply / players + 1, after_number);
    archive->moves[archive->move_count].start = archive->text.length;
    archive->moves[archive->move_count++].length = strlen(move);
    append(&archive->text, "%s%s", move,
           random_below(seed, 8) ? "" : PICK(seed, "!?", " {a fine move}", " (see below)", " $14"));
  }
  marbles_game_free(game);
}

static struct typed_archive type_archive(uint64_t *seed) {
  struct typed_archive archive = {
      .rules = PICK(seed, ABALONE, ABALONE, CHECKERS, CHECKERS ":players=3")};
  bool has_tags = random_below(seed, 2), is_numbered = random_below(seed, 3);
  int games = 1 + random_below(seed, 3);
  do {
    append(&archive.text, "%s",
           PICK(seed, "", "", "Club night\n", "Round 2, board 14\n\n", "# 2016\n"));
    if (has_tags) append(&archive.text, "[Rules \"%s\"]\n%s", archive.rules, PICK(seed, "", "\n"));
    type_moves(seed, &archive, is_numbered);
    if ((games > 1 && !has_tags && !is_numbered) || random_below(seed, 2))
      append(&archive.text, "%s", PICK(seed, " *", "\n*", " 1/2-1/2 agreed"));
    append(&archive.text, "%s",
           games > 1 ? "\n\n" : PICK(seed, "", "\n", "\n\nThanks for playing\n"));
  } while (--games);
  return archive;
}

/* The plies of each game, plus 50, as two digits for each; or 0 if any is refused. */
static size_t count_plies(const char *rules, const struct text *archive) {
  size_t counts = 0;
  marbles_reader *reader = reader_of(rules, archive);
  marbles_status status;
  for (marbles_game *game; !(status = marbles_reader_next(reader, &game, NULL)) && game;
       marbles_game_free(game))
    counts = 100 * counts + 50 + marbles_game_length(game);
  marbles_reader_free(reader);
  return status ? 0 : counts;
}

/* Puts text in the place of some bytes. */
static struct text spliced(const struct text *text, size_t at, size_t length, const char *part) {
  struct text result = {0};
  append_bytes(&result, text->bytes, at);
  append(&result, "%s%s", part, text->bytes + at + length);
  return result;
}

/* Adds, drops or changes a letter or a digit, but never so that the move spells a result. */
static struct text with_slip(uint64_t *seed, const struct typed_archive *archive) {
  for (;;) {
    size_t index = random_below(seed, 2) ? archive->move_count - 1
                                         : (size_t)random_below(seed, (int)archive->move_count);
    size_t start = archive->moves[index].start, length = archive->moves[index].length;
    size_t at = start + (size_t)random_below(seed, (int)length + 1),
           dropped = (size_t)random_below(seed, 2);
    if (dropped && (at == start + length || !isalnum((unsigned char)archive->text.bytes[at])))
      continue;
    char key[] = {"0123456789abcdefghijknpsxzAN"[random_below(seed, 28)], '\0'};
    const char *added = dropped && random_below(seed, 2) ? "" : random_below(seed, 16) ? key : "а";
    struct text slipped = spliced(&archive->text, at, dropped, added);
    const char *move = slipped.bytes + start;
    if (length + strlen(added) - dropped != 3 ||
        (strncmp(move, "1-0", 3) != 0 && strncmp(move, "0-1", 3) != 0))
      return slipped;
    discard(&slipped);
  }
}

TEST(a_slip_in_a_move_is_refused_or_costs_no_game_and_no_ply) {
  uint64_t seed = 61;
  size_t refused = 0, read = 0;
  for (int i = 0; i < 600; i++) {
    struct typed_archive archive = type_archive(&seed);
    size_t before = count_plies(archive.rules, &archive.text);
    if (!before) fail_msg("refused:\n%s", archive.text.bytes);
    for (int slip = 0; slip < 20; slip++) {
      struct text slipped = with_slip(&seed, &archive);
      size_t after = count_plies(archive.rules, &slipped);
      if (after && after != before)
        fail_msg("%zu became %zu in:\n%s", before, after, slipped.bytes);
      ++*(after ? &read : &refused);
      discard(&slipped);
    }
    discard(&archive.text);
  }
  assert_true(refused > 8000 && read > 100);
}

/* Each word that is put in is unlike all others, so none can stand in for one that is lost. */
static void add_stray_text(uint64_t *seed, struct text *archive, int number) {
  struct text part = {0};
  append(
      &part, "%s%s%s%d%s", PICK(seed, " ", "\n", "\n\n"),
      PICK(seed, "", "", "(", "{", "[", "<", "; ", "% ", "# ", "7. ", "[Note \"", "* ", "Black: "),
      PICK(seed, "stray", "Straße", "q", "zz", "20", "Партия"), number,
      PICK(seed, " ", "\n", "\n\n", "\n", ") ", "} ", "]\n", "> ", "\"]\n", " 1-0\n"));
  size_t at = random_below(seed, 4) ? (size_t)random_below(seed, (int)archive->length) : 0;
  if (at) at += strcspn(archive->bytes + at, random_below(seed, 2) ? "\n" : " \n");
  struct text longer = spliced(archive, at, 0, part.bytes);
  discard(archive);
  discard(&part);
  *archive = longer;
}

TEST(every_word_of_a_text_that_is_read_is_written_back) {
  uint64_t seed = 67;
  size_t verdicts[LOSES_A_WORD + 1] = {0};
  for (int i = 0; i < 6000; i++) {
    struct typed_archive archive = type_archive(&seed);
    for (int left = 1 + random_below(&seed, 2); left > 0; left--)
      add_stray_text(&seed, &archive.text, 100 + left);
    marbles_board *board = new_board(archive.rules);
    verdicts[check_words(board, archive.text.bytes, archive.text.length)]++;
    if (verdicts[LOSES_A_WORD]) fail_msg("in:\n%s", archive.text.bytes);
    marbles_board_free(board);
    discard(&archive.text);
  }
  assert_true(verdicts[KEEPS_EVERY_WORD] > 1000 && verdicts[HAS_FAULT] > 1000);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_sample_holds),
      cmocka_unit_test(prose_goes_to_the_game_that_it_stands_by),
      cmocka_unit_test(one_game_is_never_read_as_two_nor_two_as_one),
      cmocka_unit_test(
          names_links_and_scores_are_prose_unless_they_could_be_a_move_of_an_open_game),
      cmocka_unit_test(move_numbers_may_not_show_that_moves_are_missing),
      cmocka_unit_test(the_first_number_is_kept),
      cmocka_unit_test(parentheses_that_are_no_variation_earn_a_warning),
      cmocka_unit_test(a_long_comment_is_wrapped_where_that_changes_nothing),
      cmocka_unit_test(a_slip_in_a_move_is_refused_or_costs_no_game_and_no_ply),
      cmocka_unit_test(every_word_of_a_text_that_is_read_is_written_back),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
