/* Batches. */
#include "buffers.h"

#include <stdlib.h>

/* The sizes are kept beside the batch, so that buffers can be checked without its lock. */
struct sized_batch {
  marbles_batch *batch;
  struct row_sizes sizes;
};

static void free_sized_batch(struct sized_batch *sized) {
  marbles_batch_free(sized->batch);
  free(sized);
}

DEFINE_LOCKED_KIND(batch, free_sized_batch, NULL)

static marbles_batch *batch_of(const struct handle *handle) {
  return ((struct sized_batch *)handle->pointer)->batch;
}

static struct row_sizes sizes_of(const struct handle *handle) {
  return ((struct sized_batch *)handle->pointer)->sizes;
}

FUNCTION(batch_new) {
  marbles_board *board;
  size_t games;
  uint64_t seed;
  struct text options = {MARBLES_INVALID_OPTIONS, NULL};
  PARSE({to_board, &board}, {to_size, &games}, {to_uint64, &seed}, {to_text, &options});
  struct sized_batch *made = calloc(1, sizeof *made);
  if (!made) return PyErr_NoMemory();
  marbles_error error;
  marbles_status status;
  WITHOUT_GIL(status = marbles_batch_new(board, games, seed, options.chars, &made->batch, &error));
  made->sizes =
      row_sizes_for(marbles_batch_encoder(made->batch), marbles_batch_state(made->batch, 0), games);
  return handle_or_raise(status, &error, &batch_kind, made);
}

FUNCTION(batch_state) {
  struct handle *self;
  size_t game;
  PARSE({to_batch, &self}, {to_size, &game});
  marbles_state *state;
  marbles_status status;
  LOCKED(self, status = marbles_state_clone(marbles_batch_state(batch_of(self), game), &state));
  return handle_or_raise(status, NULL, &state_kind, state);
}

FUNCTION(batch_set_start) {
  struct handle *self;
  size_t game;
  marbles_state *start;
  PARSE({to_batch, &self}, {to_size, &game}, {to_state, &start});
  marbles_status status;
  LOCKED(self, status = marbles_batch_set_start(batch_of(self), game, start));
  return none_or_raise(status, NULL);
}

/* A batch, and a bot if there is one, locked for a call that takes arrays. */
struct call {
  struct handle *batch, *bot_handle;
  marbles_bot *bot;
  struct search search;
  struct buffers held;
};

/* The bot comes first: an analysis holds it while Python code runs, which may need the batch. */
static bool start_call(struct call *call, PyObject *arrays) {
  if (!hold_buffers(&call->held, arrays, sizes_of(call->batch))) return false;
  call->bot = call->bot_handle ? take_bot(call->bot_handle, &call->search) : NULL;
  if (!PyErr_Occurred() && take_lock(call->batch)) return true;
  if (call->bot) release_lock(call->bot_handle);
  release_buffers(&call->held);
  return false;
}

/* Returns false, with an exception, if the call failed or was interrupted. */
static bool end_call(struct call *call, marbles_status status) {
  release_lock(call->batch);
  if (call->bot) release_lock(call->bot_handle);
  release_buffers(&call->held);
  if (status && !PyErr_Occurred()) raise_status(status, NULL);
  return !PyErr_Occurred();
}

FUNCTION(batch_reset) {
  struct call call = {0};
  bool is_seeded;
  uint64_t seed;
  PyObject *arrays;
  PARSE({to_batch, &call.batch}, {to_flag, &is_seeded}, {to_uint64, &seed}, {to_dict, &arrays});
  if (!start_call(&call, arrays)) return NULL;
  marbles_status status;
  WITHOUT_GIL(status = marbles_batch_reset_selected(batch_of(call.batch), is_seeded ? &seed : NULL,
                                                    call.held.selected));
  return end_call(&call, status) ? Py_NewRef(Py_None) : NULL;
}

static char *pack(const marbles_batch *batch, size_t *size) {
  *size = marbles_batch_pack(batch, NULL, 0);
  char *bytes = malloc(*size);
  if (bytes) marbles_batch_pack(batch, bytes, *size);
  return bytes;
}

FUNCTION(batch_pack) {
  struct handle *self;
  PARSE({to_batch, &self});
  size_t size;
  char *bytes;
  LOCKED(self, bytes = pack(batch_of(self), &size));
  PyObject *packed = bytes ? PyBytes_FromStringAndSize(bytes, (Py_ssize_t)size) : PyErr_NoMemory();
  free(bytes);
  return packed;
}

FUNCTION(batch_unpack) {
  struct handle *self;
  PyObject *packed;
  PARSE({to_batch, &self}, {to_bytes, &packed});
  const char *bytes = PyBytes_AsString(packed);
  size_t size = (size_t)PyBytes_Size(packed);
  marbles_error error;
  marbles_status status;
  LOCKED(self, status = marbles_batch_unpack(batch_of(self), bytes, size, &error));
  return none_or_raise(status, &error);
}

static size_t count_ends(const int32_t *final_player, size_t rows) {
  size_t ends = 0;
  for (size_t row = 0; final_player && row < rows; row++) ends += final_player[row] >= 0;
  return ends;
}

/* Returns how many games `final_player` shows to have ended, which NumPy is slower to find. */
FUNCTION(batch_step) {
  struct call call;
  PyObject *arrays;
  PARSE({to_optional_bot, &call.bot_handle}, {to_batch, &call.batch}, {to_dict, &arrays});
  if (!start_call(&call, arrays)) return NULL;
  const struct buffers *held = &call.held;
  marbles_status status;
  WITHOUT_GIL(status = marbles_batch_step_with(batch_of(call.batch), held->actions, held->selected,
                                               call.bot, &held->plain, &held->compact));
  size_t ends = status ? 0 : count_ends(held->plain.final_player, sizes_of(call.batch).rows);
  return end_call(&call, status) ? PyLong_FromSize_t(ends) : NULL;
}

FUNCTION(batch_suggest) {
  struct call call;
  PyObject *arrays;
  PARSE({to_optional_bot, &call.bot_handle}, {to_batch, &call.batch}, {to_dict, &arrays});
  if (!start_call(&call, arrays)) return NULL;
  size_t size = sizes_of(call.batch).rows * sizeof(int32_t);
  PyObject *actions = PyByteArray_FromStringAndSize(NULL, (Py_ssize_t)size);
  int32_t *ids = actions ? (void *)PyByteArray_AsString(actions) : NULL;
  marbles_status status;
  WITHOUT_GIL(status =
                  marbles_batch_suggest(batch_of(call.batch), call.bot, call.held.selected, ids));
  if (!end_call(&call, status)) Py_CLEAR(actions);
  return actions;
}

PyMethodDef batch_functions[] = {
    ENTRY(batch_new),   ENTRY(batch_state),   ENTRY(batch_set_start),
    ENTRY(batch_reset), ENTRY(batch_pack),    ENTRY(batch_unpack),
    ENTRY(batch_step),  ENTRY(batch_suggest), {0},
};
