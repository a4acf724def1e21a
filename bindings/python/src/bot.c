/* Bots. */
#include "native.h"

DEFINE_LOCKED_KIND(bot, marbles_bot_free)

int to_optional_bot(PyObject *object, void *result) {
  *(struct handle **)result = NULL;
  return object == Py_None || to_bot(object, result);
}

FUNCTION(bot_new) {
  struct text options = {MARBLES_INVALID_OPTIONS, NULL};
  uint64_t seed;
  PARSE({to_text, &options}, {to_uint64, &seed});
  marbles_bot *bot;
  marbles_error error;
  marbles_status status = marbles_bot_new(options.chars, seed, &bot, &error);
  return handle_or_raise(status, &error, &bot_kind, bot);
}

/* The game is copied, since another thread may change it once the GIL is released. */
FUNCTION(bot_suggest) {
  struct handle *bot;
  marbles_game *game = NULL, *copy = NULL;
  PyObject *position;
  marbles_state *state = NULL;
  bool is_game;
  PARSE({to_bot, &bot}, {to_object, &position}, {to_flag, &is_game});
  if (!(is_game ? to_game(position, &game) : to_state(position, &state))) return NULL;
  if (is_game && marbles_game_clone(game, &copy)) return PyErr_NoMemory();
  marbles_suggestion found;
  marbles_move line[MOST_NUMBERS];
  marbles_status status;
  size_t length;
  LOCKED(bot, {
    status = copy ? marbles_bot_suggest_in_game(bot->pointer, copy, &found)
                  : marbles_bot_suggest(bot->pointer, state, &found);
    length = marbles_bot_line(bot->pointer, line, MOST_NUMBERS);
  });
  marbles_game_free(copy);
  if (status) return raise_status(status, NULL);
  size_t size = (length < MOST_NUMBERS ? length : MOST_NUMBERS) * sizeof *line;
  return Py_BuildValue("y#iII", (char *)line, (Py_ssize_t)size, found.score, found.depth,
                       found.nodes);
}

static PyObject *lines_as_bytes(const marbles_line *lines, size_t count) {
  return PyBytes_FromStringAndSize((const char *)lines, (Py_ssize_t)(count * sizeof *lines));
}

struct listener {
  PyObject *should_end;
  PyThreadState *thread;
};

/* An exception ends the analysis too, and stays set. */
static int32_t report(void *user, const marbles_line *lines, size_t count) {
  const struct listener *listener = user;
  PyEval_RestoreThread(listener->thread);
  PyObject *answer = PyObject_CallFunction(listener->should_end, "N", lines_as_bytes(lines, count));
  bool goes_on = answer == Py_False;
  Py_XDECREF(answer);
  PyEval_SaveThread();
  return !goes_on;
}

FUNCTION(bot_analyse) {
  struct handle *bot;
  marbles_game *game, *copy;
  struct text limits = {MARBLES_INVALID_OPTIONS, NULL};
  PyObject *move_bytes;
  size_t capacity, count = 0;
  struct listener listener = {NULL, PyThreadState_Get()};
  PARSE({to_bot, &bot}, {to_game, &game}, {to_text, &limits}, {to_bytes, &move_bytes},
        {to_size, &capacity}, {to_object, &listener.should_end});
  const marbles_move *moves = (const void *)PyBytes_AsString(move_bytes);
  size_t move_count = (size_t)PyBytes_Size(move_bytes) / sizeof *moves;
  marbles_progress_function progress = listener.should_end == Py_None ? NULL : report;
  marbles_line *lines = PyMem_Calloc(capacity, sizeof *lines);
  if (!lines || marbles_game_clone(game, &copy)) {
    PyMem_Free(lines);
    return PyErr_NoMemory();
  }
  marbles_status status;
  marbles_error error;
  LOCKED(bot, status = marbles_bot_analyse(bot->pointer, copy, limits.chars, moves, move_count,
                                           lines, capacity, &count, progress, &listener, &error));
  marbles_game_free(copy);
  if (status) raise_status(status, &error);
  PyObject *result = PyErr_Occurred() ? NULL : lines_as_bytes(lines, count);
  PyMem_Free(lines);
  return result;
}

/* The one call that takes no lock, which the search is holding. */
FUNCTION(bot_cancel) {
  struct handle *bot;
  bool cancelled;
  PARSE({to_bot, &bot}, {to_flag, &cancelled});
  marbles_bot_cancel(bot->pointer, cancelled);
  Py_RETURN_NONE;
}

PyMethodDef bot_functions[] = {
    ENTRY(bot_new), ENTRY(bot_suggest), ENTRY(bot_analyse), ENTRY(bot_cancel), {0}};
