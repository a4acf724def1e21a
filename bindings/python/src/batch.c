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

DEFINE_LOCKED_KIND(batch, free_sized_batch)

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

FUNCTION(batch_reset) {
  struct handle *self;
  bool is_seeded;
  uint64_t seed;
  PARSE({to_batch, &self}, {to_flag, &is_seeded}, {to_uint64, &seed});
  marbles_status status;
  LOCKED(self, status = marbles_batch_reset(batch_of(self), is_seeded ? &seed : NULL));
  return none_or_raise(status, NULL);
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
  struct handle *opponent, *self;
  PyObject *arrays;
  PARSE({to_optional_bot, &opponent}, {to_batch, &self}, {to_dict, &arrays});
  struct buffers held;
  if (!hold_buffers(&held, arrays, sizes_of(self))) return NULL;
  marbles_status status;
  LOCKED_WITH(opponent, self,
              status = marbles_batch_step_with(batch_of(self), held.actions, held.selected,
                                               opponent ? opponent->pointer : NULL, &held.plain,
                                               &held.compact));
  size_t ends = status ? 0 : count_ends(held.plain.final_player, sizes_of(self).rows);
  release_buffers(&held);
  return status ? raise_status(status, NULL) : PyLong_FromSize_t(ends);
}

FUNCTION(batch_suggest) {
  struct handle *bot, *self;
  PyObject *arrays;
  PARSE({to_optional_bot, &bot}, {to_batch, &self}, {to_dict, &arrays});
  struct buffers held;
  if (!hold_buffers(&held, arrays, sizes_of(self))) return NULL;
  PyObject *actions =
      PyByteArray_FromStringAndSize(NULL, (Py_ssize_t)(sizes_of(self).rows * sizeof(int32_t)));
  int32_t *ids = actions ? (void *)PyByteArray_AsString(actions) : NULL;
  marbles_status status;
  LOCKED_WITH(bot, self,
              status = marbles_batch_suggest(batch_of(self), bot ? bot->pointer : NULL,
                                             held.selected, ids));
  release_buffers(&held);
  if (!actions || !status) return actions;
  Py_DECREF(actions);
  return raise_status(status, NULL);
}

PyMethodDef batch_functions[] = {
    ENTRY(batch_new),   ENTRY(batch_state),   ENTRY(batch_set_start),
    ENTRY(batch_reset), ENTRY(batch_pack),    ENTRY(batch_unpack),
    ENTRY(batch_step),  ENTRY(batch_suggest), {0},
};
