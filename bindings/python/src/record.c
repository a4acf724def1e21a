/* Reading records. They come as bytes, which no thread can change meanwhile. */
#include "native.h"

DEFINE_LOCKED_KIND(reader, marbles_reader_free, NULL)

FUNCTION(game_parse) {
  marbles_board *fallback;
  PyObject *record;
  PARSE({to_optional_board, &fallback}, {to_bytes, &record});
  const char *bytes = PyBytes_AsString(record);
  size_t size = (size_t)PyBytes_Size(record);
  marbles_game *game;
  marbles_error error;
  marbles_status status;
  WITHOUT_GIL(status = marbles_game_parse_in(shared_context, fallback, bytes, size, &game, &error));
  return handle_or_raise(status, &error, &game_kind, game);
}

FUNCTION(reader_new) {
  marbles_board *fallback;
  PARSE({to_optional_board, &fallback});
  marbles_reader *reader;
  marbles_status status = marbles_reader_new_in(shared_context, fallback, &reader);
  return handle_or_raise(status, NULL, &reader_kind, reader);
}

FUNCTION(reader_feed) {
  struct handle *reader;
  PyObject *chunk;
  int32_t last;
  PARSE({to_reader, &reader}, {to_bytes, &chunk}, {to_int32, &last});
  const char *bytes = PyBytes_AsString(chunk);
  size_t size = (size_t)PyBytes_Size(chunk);
  marbles_status status;
  LOCKED(reader, status = marbles_reader_feed(reader->pointer, bytes, size, last));
  return none_or_raise(status, NULL);
}

FUNCTION(reader_next) {
  struct handle *reader;
  PARSE({to_reader, &reader});
  marbles_game *game;
  marbles_error error;
  marbles_status status;
  LOCKED(reader, status = marbles_reader_next(reader->pointer, &game, &error));
  return game ? new_handle(&game_kind, game) : none_or_raise(status, &error);
}

/* Gives each as its status, message, line and column. */
FUNCTION(reader_warnings) {
  struct handle *reader;
  PARSE({to_reader, &reader});
  marbles_error warnings[MARBLES_WARNING_LIMIT];
  size_t count;
  LOCKED(reader, count = marbles_reader_warnings(reader->pointer, warnings, MARBLES_WARNING_LIMIT));
  PyObject *list = PyList_New((Py_ssize_t)count);
  for (size_t i = 0; list && i < count; i++) {
    const marbles_error *each = &warnings[i];
    PyObject *row = Py_BuildValue("isII", each->status, each->message, each->line, each->column);
    if (!row || PyList_SetItem(list, (Py_ssize_t)i, row)) Py_CLEAR(list);
  }
  return list;
}

PyMethodDef record_functions[] = {
    ENTRY(game_parse),  ENTRY(reader_new),      ENTRY(reader_feed),
    ENTRY(reader_next), ENTRY(reader_warnings), {0},
};
