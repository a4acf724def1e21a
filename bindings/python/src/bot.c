/* Bots. */
#include "native.h"

#include <stdlib.h>
#include <string.h>

/* A bot, with what it takes to make it again. */
struct renewable_bot {
  marbles_bot *bot;
  uint64_t seed;
  bool is_cancelled;
  char options[];
};

static void free_bot(struct renewable_bot *renewable) {
  marbles_bot_free(renewable->bot);
  free(renewable);
}

static bool renew_bot(void *pointer) {
  struct renewable_bot *renewable = pointer;
  marbles_bot_free(renewable->bot);
  marbles_bot_new(renewable->options, renewable->seed, &renewable->bot, NULL);
  marbles_bot_cancel(renewable->bot, renewable->is_cancelled);
  return renewable->bot != NULL;
}

DEFINE_LOCKED_KIND(bot, free_bot, renew_bot)

int to_optional_bot(PyObject *object, void *result) {
  *(struct handle **)result = NULL;
  return object == Py_None || to_bot(object, result);
}

FUNCTION(bot_new) {
  struct text options = {MARBLES_INVALID_OPTIONS, NULL};
  uint64_t seed;
  PARSE({to_text, &options}, {to_uint64, &seed});
  size_t size = strlen(options.chars) + 1;
  struct renewable_bot *made = calloc(1, sizeof *made + size);
  if (!made) return PyErr_NoMemory();
  made->seed = seed;
  memcpy(made->options, options.chars, size);
  marbles_error error;
  marbles_status status = marbles_bot_new(options.chars, seed, &made->bot, &error);
  return handle_or_raise(status, &error, &bot_kind, made);
}

/* Taking the GIL can mean waiting for another thread, so this does so only now and then. */
static int32_t run_signal_handlers(void *user) {
  enum { MILLISECONDS_BETWEEN_CHECKS = 100 };
  struct search *search = user;
  if (!search->has_raised && ++search->milliseconds % MILLISECONDS_BETWEEN_CHECKS == 0) {
    PyEval_RestoreThread(search->thread);
    search->has_raised = PyErr_CheckSignals() != 0;
    PyEval_SaveThread();
  }
  return search->has_raised;
}

marbles_bot *take_bot(struct handle *handle, struct search *search) {
  if (!take_lock(handle)) return NULL;
  marbles_bot *bot = ((struct renewable_bot *)handle->pointer)->bot;
  *search = (struct search){.thread = PyThreadState_Get()};
  marbles_bot_set_stop_function(bot, run_signal_handlers, search);
  return bot;
}

/* The game is copied, since another thread may change it once the GIL is released. */
FUNCTION(bot_suggest) {
  struct handle *self;
  marbles_game *game = NULL, *copy = NULL;
  PyObject *position;
  marbles_state *state = NULL;
  bool is_game;
  PARSE({to_bot, &self}, {to_object, &position}, {to_flag, &is_game});
  if (!(is_game ? to_game(position, &game) : to_state(position, &state))) return NULL;
  struct search search;
  marbles_bot *bot = take_bot(self, &search);
  if (!bot) return NULL;
  marbles_suggestion found = {0};
  marbles_move line[MOST_NUMBERS];
  marbles_status status = is_game ? marbles_game_clone(game, &copy) : MARBLES_OK;
  if (!status)
    WITHOUT_GIL(status = copy ? marbles_bot_suggest_in_game(bot, copy, &found)
                              : marbles_bot_suggest(bot, state, &found));
  size_t length = marbles_bot_line(bot, line, MOST_NUMBERS);
  release_lock(self);
  marbles_game_free(copy);
  if (search.has_raised) return NULL;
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
  struct search search;
};

/* An exception ends the analysis too, and stays set. */
static int32_t report(void *user, const marbles_line *lines, size_t count) {
  const struct listener *listener = user;
  if (listener->search.has_raised) return 1;
  PyEval_RestoreThread(listener->search.thread);
  PyObject *answer = PyObject_CallFunction(listener->should_end, "N", lines_as_bytes(lines, count));
  bool goes_on = answer == Py_False;
  Py_XDECREF(answer);
  PyEval_SaveThread();
  return !goes_on;
}

FUNCTION(bot_analyse) {
  struct handle *self;
  marbles_game *game, *copy = NULL;
  struct text limits = {MARBLES_INVALID_OPTIONS, NULL};
  PyObject *move_bytes;
  size_t capacity, count = 0;
  struct listener listener;
  PARSE({to_bot, &self}, {to_game, &game}, {to_text, &limits}, {to_bytes, &move_bytes},
        {to_size, &capacity}, {to_object, &listener.should_end});
  const marbles_move *moves = (const void *)PyBytes_AsString(move_bytes);
  size_t move_count = (size_t)PyBytes_Size(move_bytes) / sizeof *moves;
  marbles_progress_function progress = listener.should_end == Py_None ? NULL : report;
  marbles_bot *bot = take_bot(self, &listener.search);
  if (!bot) return NULL;
  marbles_line *lines = PyMem_Calloc(capacity, sizeof *lines);
  marbles_status status = lines ? marbles_game_clone(game, &copy) : MARBLES_OUT_OF_MEMORY;
  marbles_error error;
  if (!status)
    WITHOUT_GIL(status = marbles_bot_analyse(bot, copy, limits.chars, moves, move_count, lines,
                                             capacity, &count, progress, &listener, &error));
  release_lock(self);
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
  struct renewable_bot *renewable = bot->pointer;
  renewable->is_cancelled = cancelled;
  marbles_bot_cancel(renewable->bot, cancelled);
  Py_RETURN_NONE;
}

PyMethodDef bot_functions[] = {
    ENTRY(bot_new), ENTRY(bot_suggest), ENTRY(bot_analyse), ENTRY(bot_cancel), {0}};
