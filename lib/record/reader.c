/* The reader's calls. A reader passes events from their source to a builder. */
#include "model/context.h"
#include "record/source.h"

#include <marbles/record.h>

struct marbles_reader {
  struct mbl_source source;
  struct mbl_record_event event; /* one that the builder has yet to take, or none */
  struct mbl_builder builder;
};

marbles_status marbles_reader_next(marbles_reader *reader, marbles_game **game,
                                   marbles_error *error) {
  if (!game) return mbl_fail_null(error, "game");
  *game = NULL;
  if (!reader) return mbl_fail_null(error, "reader");
  struct mbl_record_event *event = &reader->event;
  marbles_error fault;
  while (!*game) {
    if (event->kind == MBL_NO_EVENT && mbl_next_event(&reader->source, &reader->builder, event))
      return mbl_fail_memory(error);
    if (event->kind == MBL_NO_EVENT) break;
    marbles_status status = mbl_builder_take(&reader->builder, event, game, &fault);
    if (status == MARBLES_OUT_OF_MEMORY) return mbl_fail_memory(error);
    event->kind = MBL_NO_EVENT;
    if (status && error) *error = fault;
    if (status) return status;
  }
  return mbl_succeed(error);
}

/* Without a context of its own, a reader is in its fallback's, if that has one. */
static marbles_status make_reader(marbles_context *context, const marbles_board *fallback,
                                  marbles_reader **result) {
  if (!context && fallback) context = fallback->context;
  marbles_reader *reader = mbl_allocate_zeroed(mbl_context_allocator(context), sizeof *reader);
  if (!reader) return MARBLES_OUT_OF_MEMORY;
  reader->builder.boards.context = mbl_context_retain(context);
  mbl_lexer_start(&reader->source.lexer, mbl_context_allocator(context));
  if (!fallback || fallback->context == context) {
    reader->builder.boards.fallback = marbles_board_retain(fallback);
  } else if (mbl_context_board(context, &fallback->settings, &reader->builder.boards.fallback,
                               NULL)) {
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
  if (status || (*reader)->builder.boards.context) return status;
  /* Its games share their boards all the same. */
  status = marbles_context_new(NULL, NULL, NULL, &(*reader)->builder.boards.context);
  if (!status) return MARBLES_OK;
  marbles_reader_free(*reader);
  *reader = NULL;
  return status;
}

void marbles_reader_free(marbles_reader *reader) {
  if (!reader) return;
  mbl_builder_finish(&reader->builder);
  mbl_lexer_finish(&reader->source.lexer);
  mbl_free(reader);
}

marbles_status marbles_reader_feed(marbles_reader *reader, const void *bytes, size_t size,
                                   bool last) {
  if (!reader || (!bytes && size) || reader->source.lexer.input.last)
    return MARBLES_INVALID_ARGUMENT;
  return mbl_input_feed(&reader->source.lexer.input, reader->source.lexer.allocator, bytes, size,
                        last);
}

static marbles_status read_only_game(marbles_reader *reader, marbles_game **game,
                                     marbles_error *error) {
  marbles_status status = marbles_reader_next(reader, game, error);
  if (status) return status;
  struct mbl_location end = reader->source.lexer.token.location;
  if (!*game) return mbl_fail_at(error, MARBLES_MALFORMED_RECORD, end, "the text holds no game");
  marbles_game *second;
  status = marbles_reader_next(reader, &second, error);
  if (!status && !second) return MARBLES_OK;
  marbles_game_free(second);
  marbles_game_free(*game);
  *game = NULL;
  if (status == MARBLES_OUT_OF_MEMORY) return status;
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
  struct mbl_input *input = &reader->source.lexer.input;
  input->bytes = bytes;
  input->size = size;
  input->last = true;
  marbles_status status = read_only_game(reader, game, error);
  marbles_reader_free(reader);
  return status;
}
