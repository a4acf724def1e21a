#include "records.h"

#include <string.h>

void append_record(struct text *text, const marbles_game *game) {
  size_t length = marbles_game_format(game, NULL, 0);
  assert_int_equal(marbles_game_format(game, extend(text, length), length + 1), length);
}

static marbles_status parse(const char *fallback, const char *record, marbles_game **game,
                            marbles_error *error) {
  marbles_board *board = fallback ? new_board(fallback) : NULL;
  marbles_status status = marbles_game_parse(board, record, strlen(record), game, error);
  marbles_board_free(board);
  return status;
}

marbles_game *parse_game(const char *fallback, const char *record) {
  marbles_game *game = NULL;
  marbles_error error = stale_error();
  if (parse(fallback, record, &game, &error) != MARBLES_OK)
    fail_msg("%u:%u: %s, in:\n%.800s", error.line, error.column, error.message, record);
  assert_cleared(&error);
  return game;
}

marbles_reader *new_reader(const char *fallback) {
  marbles_board *board = fallback ? new_board(fallback) : NULL;
  marbles_reader *reader = NULL;
  assert_ok(marbles_reader_new(board, &reader));
  marbles_board_free(board);
  return reader;
}

marbles_reader *reader_of(const char *fallback, const struct text *archive) {
  marbles_reader *reader = new_reader(fallback);
  assert_ok(marbles_reader_feed(reader, archive->bytes, archive->length, true));
  return reader;
}

marbles_game *next_game(marbles_reader *reader) {
  marbles_game *game = NULL;
  marbles_error error = stale_error();
  if (marbles_reader_next(reader, &game, &error) != MARBLES_OK)
    fail_msg("%u:%u: %s", error.line, error.column, error.message);
  assert_cleared(&error);
  assert_non_null(game);
  return game;
}

void finish_reading(marbles_reader *reader) {
  marbles_game *game = NULL;
  assert_ok(marbles_reader_next(reader, &game, NULL));
  assert_null(game);
  marbles_reader_free(reader);
}

void assert_round_trip(const marbles_game *game) {
  struct text first = {0}, second = {0};
  append_record(&first, game);
  marbles_game *loaded = parse_game(NULL, first.bytes);
  append_record(&second, loaded);
  assert_string_equal(second.bytes, first.bytes);
  assert_same_game(loaded, game);
  marbles_game_free(loaded);
  discard(&first);
  discard(&second);
}

void assert_moves(const marbles_game *game, const char *options, const char *expected) {
  struct text record = {0};
  size_t length;
  assert_ok(marbles_game_format_with(game, options, NULL, 0, &length, NULL));
  assert_ok(
      marbles_game_format_with(game, options, extend(&record, length), length + 1, NULL, NULL));
  char *moves = strstr(record.bytes, "\n\n") + 2;
  record.bytes[length - 2] = '\0';
  for (char *end = moves; (end = strchr(end, '\n'));) *end = ' ';
  assert_string_equal(moves, expected);
  discard(&record);
}

void assert_rewritten(const char *fallback, const char *const pairs[][2], size_t count) {
  for (size_t i = 0; i < count; i++) {
    marbles_game *game = parse_game(fallback, pairs[i][0]);
    assert_moves(game, NULL, pairs[i][1]);
    assert_round_trip(game);
    marbles_game_free(game);
  }
}

void assert_outline(const char *bytes, size_t size, const char *expected) {
  struct text archive = {0}, outline = {0};
  append_bytes(&archive, bytes, size);
  extend(&outline, 0);
  marbles_reader *reader = reader_of(ABALONE, &archive);
  marbles_game *game = NULL;
  for (marbles_error error; marbles_reader_next(reader, &game, &error) || game;) {
    if (game)
      append(&outline, "%zu ", marbles_game_length(game));
    else
      append(&outline, "%u:%u ", error.line, error.column);
    marbles_game_free(game);
  }
  if (strcmp(outline.bytes, expected) != 0) print_error("in:\n%s\n", archive.bytes);
  assert_string_equal(outline.bytes, expected);
  finish_reading(reader);
  discard(&outline);
  discard(&archive);
}

void append_reading(struct text *text, const marbles_game *game, const marbles_error *error) {
  if (game)
    append_record(text, game);
  else
    append(text, "fault %u:%u: %s: %s\n", error->line, error->column,
           marbles_status_name(error->status), error->message);
}

static void drain(marbles_reader *reader, struct text *transcript) {
  marbles_game *game = NULL;
  marbles_error error;
  for (marbles_status status; (status = marbles_reader_next(reader, &game, &error)) || game;) {
    assert_int_equal(error.status, status);
    assert_true(game ? status == MARBLES_OK : status >= MARBLES_TEXT_TOO_LONG);
    append_reading(transcript, game, &error);
    marbles_game_free(game);
  }
}

static struct text transcribe_in_chunks(const char *fallback, const struct text *archive,
                                        size_t chunk) {
  struct text transcript = {0};
  extend(&transcript, 0);
  marbles_reader *reader = new_reader(fallback);
  for (size_t at = 0; at <= archive->length; at += chunk) {
    size_t left = archive->length - at;
    assert_ok(marbles_reader_feed(reader, archive->bytes + at, left < chunk ? left : chunk,
                                  left < chunk));
    drain(reader, &transcript);
  }
  finish_reading(reader);
  return transcript;
}

struct text transcribe(const char *fallback, const struct text *archive) {
  static const size_t CHUNKS[] = {1, 3, 61};
  struct text whole = transcribe_in_chunks(fallback, archive, archive->length + 1);
  for (size_t i = 0; i < COUNT(CHUNKS); i++) {
    struct text split = transcribe_in_chunks(fallback, archive, CHUNKS[i]);
    assert_string_equal(split.bytes, whole.bytes);
    discard(&split);
  }
  return whole;
}

static void assert_spares_next_game(const char *fallback, const char *faulty,
                                    const marbles_error *error) {
  marbles_game *next = new_game(ABALONE ":layout=alien", NULL);
  set_tag(next, "Event", "The next game");
  struct text archive = {0}, expected = {0};
  append(&archive, "%s\n\n", faulty);
  append_record(&archive, next);
  append_reading(&expected, NULL, error);
  append_record(&expected, next);
  struct text actual = transcribe(fallback, &archive);
  assert_string_equal(actual.bytes, expected.bytes);
  discard(&actual);
  discard(&expected);
  discard(&archive);
  marbles_game_free(next);
}

void assert_fault(const char *fallback, const struct fault *expected) {
  marbles_game *game = NULL;
  marbles_error error = stale_error();
  marbles_status status = parse(fallback, expected->record, &game, &error);
  if (status != expected->status || error.line != expected->line ||
      error.column != expected->column || !strstr(error.message, expected->message))
    fail_msg("%.300s\ngave %s at %u:%u, \"%s\"; expected %s at %u:%u, \"%s\"", expected->record,
             marbles_status_name(status), error.line, error.column, error.message,
             marbles_status_name(expected->status), expected->line, expected->column,
             expected->message);
  assert_null(game);
  assert_int_equal(parse(fallback, expected->record, &game, NULL), status);
  assert_spares_next_game(fallback, expected->record, &error);
}
