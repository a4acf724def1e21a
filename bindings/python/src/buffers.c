/* The arrays that batches and packed states read and write, and the checks on them. */
#include "buffers.h"

#include <string.h>

struct row_sizes row_sizes_for(const marbles_encoder *encoder, const marbles_state *state,
                               size_t rows) {
  const marbles_board *board = marbles_state_board(state);
  return (struct row_sizes){.rows = rows,
                            .players = (size_t)marbles_board_player_count(board),
                            .actions = (size_t)marbles_encoder_action_count(encoder),
                            .max_moves = marbles_board_max_moves(board),
                            .observation = marbles_encoder_observe(encoder, state, 0, NULL, 0),
                            .state = marbles_state_pack(state, NULL, 0)};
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
         (size_t)view->itemsize == layout.item_size && row_size && length / row_size == rows &&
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

/* Returns the memory of the array with that name, or NULL if there is none or after any error. */
static void *hold(struct buffers *held, PyObject *arrays, int flags, struct layout layout,
                  size_t rows) {
  PyObject *array = PyErr_Occurred() ? NULL : PyDict_GetItemString(arrays, layout.name);
  if (!array || array == Py_None) return NULL;
  Py_INCREF(array);
  bool is_held = get_view(array, flags, layout, rows, &held->view[held->count]);
  Py_DECREF(array);
  return is_held ? held->view[held->count++].buf : NULL;
}

/* Returns a copy in the library's width, or NULL as `hold` does. */
static int32_t *copy_numbers(struct buffers *held, PyObject *arrays, const char *name,
                             size_t rows) {
  const int64_t *wide = hold(held, arrays, 0, (struct layout){name, "ql", sizeof *wide, 1}, rows);
  if (!wide) return NULL;
  int32_t *numbers = PyMem_Malloc(rows * sizeof *numbers);
  if (!numbers) PyErr_NoMemory();
  for (size_t i = 0; numbers && i < rows; i++) numbers[i] = narrow(wide[i]);
  return numbers;
}

bool hold_buffers(struct buffers *held, PyObject *arrays, struct row_sizes sizes) {
#define INPUT(field, name, formats, items)                                                         \
  held->field = hold(held, arrays, 0, (struct layout){name, formats, sizeof *held->field, items},  \
                     sizes.rows)
#define OUTPUT(group, field, formats, items)                                                       \
  held->group.field =                                                                              \
      hold(held, arrays, PyBUF_WRITABLE,                                                           \
           (struct layout){#field, formats, sizeof *held->group.field, items}, sizes.rows)
  held->count = 0;
  INPUT(states, "states", "B", sizes.state);
  held->actions = copy_numbers(held, arrays, "actions", sizes.rows);
  held->symmetries = copy_numbers(held, arrays, "symmetries", sizes.rows);
  INPUT(selected, "where", "?", 1);
  OUTPUT(plain, observation, "B", sizes.observation);
  OUTPUT(plain, mask, "?", sizes.actions);
  OUTPUT(plain, player, "il", 1);
  OUTPUT(plain, reward, "f", sizes.players);
  OUTPUT(plain, terminated, "?", 1);
  OUTPUT(plain, truncated, "?", 1);
  OUTPUT(plain, status, "il", 1);
  OUTPUT(plain, final_observation, "B", sizes.observation);
  OUTPUT(plain, final_player, "il", 1);
  OUTPUT(compact, mask_bits, "B", (sizes.actions + 7) / 8);
  OUTPUT(compact, mask_ids, "h", sizes.max_moves);
  OUTPUT(compact, state, "B", sizes.state);
  OUTPUT(compact, final_state, "B", sizes.state);
  if (PyErr_Occurred()) release_buffers(held);
  return !PyErr_Occurred();
}

void release_buffers(struct buffers *held) {
  PyMem_Free(held->actions);
  PyMem_Free(held->symmetries);
  while (held->count) PyBuffer_Release(&held->view[--held->count]);
}
