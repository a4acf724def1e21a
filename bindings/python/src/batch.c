/* Batches, and the checks on the buffers that they write to. */
#include "native.h"

#include <stdlib.h>
#include <string.h>

/* The sizes are kept beside the batch, so that buffers can be checked without its lock. */
struct sized_batch {
  marbles_batch *batch;
  size_t games, players, actions, observation;
};

static void free_sized_batch(struct sized_batch *sized) {
  marbles_batch_free(sized->batch);
  free(sized);
}

DEFINE_LOCKED_KIND(batch, free_sized_batch)

static marbles_batch *batch_of(const struct handle *handle) {
  return ((struct sized_batch *)handle->pointer)->batch;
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
  const marbles_encoder *encoder = marbles_batch_encoder(made->batch);
  made->games = games;
  made->players = (size_t)marbles_board_player_count(board);
  made->actions = (size_t)marbles_encoder_action_count(encoder);
  made->observation =
      marbles_encoder_observe(encoder, marbles_batch_state(made->batch, 0), 0, NULL, 0);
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

struct layout {
  const char *name;
  const char *formats; /* the struct module's letters for the type */
  size_t item_size, row_items;
};

static bool fits(const Py_buffer *view, struct layout layout, size_t rows) {
  size_t length = (size_t)view->len, row_size = layout.item_size * layout.row_items;
  const char *format = view->format ? view->format : "B";
  return strlen(format) == 1 && strchr(layout.formats, *format) &&
         (size_t)view->itemsize == layout.item_size && length / row_size == rows &&
         length % row_size == 0 && (uintptr_t)view->buf % layout.item_size == 0;
}

static bool get_view(PyObject *object, int flags, struct layout layout, size_t rows,
                     Py_buffer *view) {
  if (PyObject_GetBuffer(object, view, flags | PyBUF_C_CONTIGUOUS | PyBUF_FORMAT)) return false;
  if (fits(view, layout, rows)) return true;
  PyBuffer_Release(view);
  PyErr_Format(PyExc_ValueError, "%s must be %zu by %zu aligned items of format '%c'", layout.name,
               rows, layout.row_items, *layout.formats);
  return false;
}

/* The copy is the library's width, and is safe from other threads. */
static int32_t *copy_actions(PyObject *object, size_t games) {
  Py_buffer view;
  if (!get_view(object, 0, (struct layout){"actions", "ql", sizeof(int64_t), 1}, games, &view))
    return NULL;
  int32_t *actions = PyMem_Calloc(games, sizeof *actions);
  for (size_t i = 0; actions && i < games; i++) actions[i] = narrow(((int64_t *)view.buf)[i]);
  PyBuffer_Release(&view);
  if (!actions) PyErr_NoMemory();
  return actions;
}

enum { OUTPUTS = 9 };

/* With no actions, it only observes. */
static PyObject *step_into(struct handle *self, const int32_t *actions, const Py_buffer *view) {
  marbles_batch_buffers buffers = {view[0].buf, view[1].buf, view[2].buf, view[3].buf, view[4].buf,
                                   view[5].buf, view[6].buf, view[7].buf, view[8].buf};
  marbles_status status;
  LOCKED(self, status = actions ? marbles_batch_step(batch_of(self), actions, &buffers)
                                : marbles_batch_observe(batch_of(self), &buffers));
  return none_or_raise(status, NULL);
}

FUNCTION(batch_step) {
  struct handle *self;
  PyObject *given, *outputs;
  PARSE({to_batch, &self}, {to_object, &given}, {to_tuple, &outputs});
  const struct sized_batch *sizes = self->pointer;
  const struct layout layouts[OUTPUTS] = {
      {"observation", "B", 1, sizes->observation},
      {"mask", "?", sizeof(bool), sizes->actions},
      {"player", "il", sizeof(int32_t), 1},
      {"reward", "f", sizeof(float), sizes->players},
      {"terminated", "?", sizeof(bool), 1},
      {"truncated", "?", sizeof(bool), 1},
      {"status", "il", sizeof(int32_t), 1},
      {"final_observation", "B", 1, sizes->observation},
      {"final_player", "il", sizeof(int32_t), 1},
  };
  int32_t *actions = NULL;
  if (given != Py_None) {
    actions = copy_actions(given, sizes->games);
    if (!actions) return NULL;
  }
  Py_buffer views[OUTPUTS];
  int held = 0;
  for (; held < OUTPUTS; held++) {
    PyObject *output = PyTuple_GetItem(outputs, held);
    if (!output || !get_view(output, PyBUF_WRITABLE, layouts[held], sizes->games, &views[held]))
      break;
  }
  PyObject *result = held == OUTPUTS ? step_into(self, actions, views) : NULL;
  while (held--) PyBuffer_Release(&views[held]);
  PyMem_Free(actions);
  return result;
}

PyMethodDef batch_functions[] = {
    ENTRY(batch_new),  ENTRY(batch_state),  ENTRY(batch_set_start), ENTRY(batch_reset),
    ENTRY(batch_pack), ENTRY(batch_unpack), ENTRY(batch_step),      {0},
};
