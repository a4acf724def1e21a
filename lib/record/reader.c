/* The reader's calls. It hands each game's tokens to a draft. */
#include "base/array.h"
#include "base/foreign_bool.h"
#include "record/reading.h"

struct marbles_reader {
  struct mbl_archive archive;
  struct mbl_reading reading;
  struct mbl_draft draft;
  bool is_worth_reading; /* enough has been fed since the text last ran out */
  bool has_returned_game;
};

/* Begins a game at the start of the text that is kept. */
static void begin_reading(marbles_reader *reader) {
  mbl_draft_clear(&reader->draft);
  reader->reading = (struct mbl_reading){0};
}

/* A refused game's text is not needed again, however long it goes on. */
static void drop_what_was_read(marbles_reader *reader) {
  struct mbl_reading *reading = &reader->reading;
  if (reading->loose.is_pending || reading->owned_until > reading->offset) return;
  mbl_input_drop(&reader->archive.input, reading->offset);
  reading->offset = reading->owned_until = 0;
}

static void locate_error(const marbles_reader *reader, size_t offset, marbles_error *error) {
  struct mbl_location location = mbl_locate(&reader->archive.input, offset);
  error->line = location.line;
  error->column = location.column + (error->column ? error->column - 1 : 0);
}

static void report_fault(marbles_reader *reader, marbles_error *error) {
  reader->draft.is_refused = true;
  if (!error) return;
  *error = reader->draft.error;
  locate_error(reader, reader->draft.error_offset, error);
}

static marbles_status finish_game(marbles_reader *reader, marbles_game **game,
                                  marbles_error *error) {
  struct mbl_draft *draft = &reader->draft;
  marbles_status status = draft->is_refused ? MARBLES_OK : mbl_draft_finish(draft, game);
  if (status == MARBLES_OUT_OF_MEMORY) return status;
  if (status) report_fault(reader, error);
  for (size_t i = 0; *game && i < reader->archive.warning_count; i++)
    locate_error(reader, reader->archive.warning_offsets[i], &reader->archive.warnings[i]);
  mbl_input_drop(&reader->archive.input, reader->reading.offset);
  reader->archive.has_had_game = true;
  begin_reading(reader);
  return status;
}

/* Reads until a game is whole or refused, or the text runs out. */
static marbles_status read_game(marbles_reader *reader, marbles_game **game, marbles_error *error) {
  struct mbl_draft *draft = &reader->draft;
  struct mbl_token token;
  struct mbl_line_shape line;
  marbles_status status = MARBLES_OK;
  while (!status && !*game) {
    if (!reader->reading.has_text) reader->archive.warning_count = 0;
    if (!reader->reading.has_text || draft->is_refused) drop_what_was_read(reader);
    enum mbl_verdict_on_token verdict = mbl_next_token(&reader->reading, draft, &token, &line);
    if (verdict == MBL_NEEDS_TEXT || (verdict == MBL_IS_PAST_GAME && !reader->reading.has_text)) {
      reader->is_worth_reading = false;
      break;
    }
    if (verdict == MBL_IS_PAST_GAME) {
      status = finish_game(reader, game, error);
    } else if (!draft->is_refused) {
      status = mbl_draft_take(draft, &token, &line);
      if (status && status != MARBLES_OUT_OF_MEMORY) report_fault(reader, error);
    }
  }
  return status;
}

marbles_status marbles_reader_next(marbles_reader *reader, marbles_game **game,
                                   marbles_error *error) {
  if (!game) return mbl_fail_null(error, "game");
  *game = NULL;
  if (!reader) return mbl_fail_null(error, "reader");
  marbles_status status = reader->is_worth_reading ? read_game(reader, game, error) : MARBLES_OK;
  reader->has_returned_game = *game != NULL;
  if (status != MARBLES_OUT_OF_MEMORY) return status ? status : mbl_succeed(error);
  begin_reading(reader);
  return mbl_fail_memory(error);
}

size_t marbles_reader_warnings(const marbles_reader *reader, marbles_error *warnings,
                               size_t capacity) {
  if (!reader || !reader->has_returned_game || !reader->archive.warning_count) return 0;
  return MBL_COPY_OUT(warnings, capacity, reader->archive.warnings, reader->archive.warning_count);
}

/* Without a context of its own, a reader is in its fallback's, if that has one. */
static marbles_status make_reader(marbles_context *context, const marbles_board *fallback,
                                  marbles_reader **result) {
  if (!context && fallback) context = fallback->context;
  marbles_reader *reader = mbl_allocate_zeroed(mbl_context_allocator(context), sizeof *reader);
  if (!reader) return MARBLES_OUT_OF_MEMORY;
  struct mbl_archive *archive = reader->draft.archive = &reader->archive;
  archive->input.location = (struct mbl_location){1, 1};
  archive->context = mbl_context_retain(context);
  if (!fallback || fallback->context == context) {
    archive->fallback = marbles_board_retain(fallback);
  } else if (mbl_context_board(context, &fallback->settings, &archive->fallback, NULL)) {
    marbles_reader_free(reader);
    return MARBLES_OUT_OF_MEMORY;
  }
  *result = reader;
  return MARBLES_OK;
}

marbles_status marbles_reader_new(const marbles_board *fallback, marbles_reader **reader) {
  return marbles_reader_new_in(NULL, fallback, reader);
}

marbles_status marbles_reader_new_in(marbles_context *context, const marbles_board *fallback,
                                     marbles_reader **reader) {
  if (!reader) return MARBLES_INVALID_ARGUMENT;
  *reader = NULL;
  marbles_status status = make_reader(context, fallback, reader);
  if (status || (*reader)->archive.context) return status;
  /* Its games share their boards all the same. */
  status = marbles_context_new(NULL, NULL, NULL, &(*reader)->archive.context);
  if (!status) return MARBLES_OK;
  marbles_reader_free(*reader);
  *reader = NULL;
  return status;
}

void marbles_reader_free(marbles_reader *reader) {
  if (!reader) return;
  struct mbl_archive *archive = &reader->archive;
  mbl_draft_clear(&reader->draft);
  mbl_free(archive->input.buffer.text);
  mbl_free(archive->warnings);
  marbles_board_free(archive->fallback);
  marbles_board_free(archive->latest);
  marbles_context_free(archive->context);
  mbl_free(reader);
}

/* A token that is cut short is read again from its start. To spare that work when the bytes come a
 * few at a time, it waits for a line's end or for a page of them. */
marbles_status marbles_reader_feed(marbles_reader *reader, const void *bytes, size_t size,
                                   bool last) {
  enum { PAGE = 4096 };
  last = mbl_wide_argument(&last);
  if (!reader || (!bytes && size) || reader->archive.input.has_ended)
    return MARBLES_INVALID_ARGUMENT;
  struct mbl_input *input = &reader->archive.input;
  size_t before = input->buffer.length - input->start;
  if (mbl_input_feed(input, allocator_for(&reader->draft), bytes, size, last))
    return MARBLES_OUT_OF_MEMORY;
  size_t after = input->buffer.length - input->start;
  reader->is_worth_reading |= last || after - reader->reading.offset < PAGE ||
                              before / PAGE != after / PAGE ||
                              memchr(text_at(input, before), '\n', after - before);
  return MARBLES_OK;
}

static marbles_status read_only_game(marbles_reader *reader, marbles_game **game,
                                     marbles_error *error) {
  marbles_status status = marbles_reader_next(reader, game, error);
  if (status) return status;
  struct mbl_location end = reader->archive.input.location;
  if (!*game) return mbl_fail_at(error, MARBLES_MALFORMED_RECORD, end, "the text holds no game");
  if (!*text_at(&reader->archive.input, 0)) return MARBLES_OK;
  marbles_game_free(*game);
  *game = NULL;
  return mbl_fail_at(error, MARBLES_AMBIGUOUS_RECORD, end, "the text goes on after its first game");
}

marbles_status marbles_game_parse(const marbles_board *fallback, const void *bytes, size_t size,
                                  marbles_game **game, marbles_error *error) {
  return marbles_game_parse_in(NULL, fallback, bytes, size, game, error);
}

marbles_status marbles_game_parse_in(marbles_context *context, const marbles_board *fallback,
                                     const void *bytes, size_t size, marbles_game **game,
                                     marbles_error *error) {
  if (!game) return mbl_fail_null(error, "game");
  *game = NULL;
  if (!bytes && size) return mbl_fail_null(error, "bytes");
  marbles_reader *reader;
  if (make_reader(context, fallback, &reader)) return mbl_fail_memory(error);
  marbles_status status = marbles_reader_feed(reader, bytes, size, true)
                              ? mbl_fail_memory(error)
                              : read_only_game(reader, game, error);
  marbles_reader_free(reader);
  return status;
}
