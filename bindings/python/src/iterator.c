/* Iterates over an array of moves, and makes each Move when it is asked for. */
#include "native.h"

#include <string.h>

struct iterator {
  PyVarObject base;
  PyObject *state;
  const struct classes *classes; /* They last as long as the iterator's class, by its module. */
  Py_ssize_t next;
  marbles_move numbers[];
};

static int visit_iterator(struct iterator *iterator, visitproc visit, void *arg) {
  Py_VISIT(Py_TYPE((PyObject *)iterator));
  Py_VISIT(iterator->state);
  return 0;
}

static void free_iterator(struct iterator *iterator) {
  PyObject *type = (PyObject *)Py_TYPE((PyObject *)iterator);
  PyObject_GC_UnTrack(iterator);
  Py_XDECREF(iterator->state);
  PyObject_GC_Del(iterator);
  Py_DECREF(type);
}

static PyObject *next_move(struct iterator *iterator) {
  if (iterator->next == iterator->base.ob_size) return NULL;
  return new_move(iterator->classes, iterator->state, iterator->numbers[iterator->next++]);
}

PyTypeObject *new_iterator_class(PyObject *module) {
  PyType_Slot slots[] = {
      {Py_tp_traverse, SLOT_POINTER(visit_iterator)},
      {Py_tp_dealloc, SLOT_POINTER(free_iterator)},
      {Py_tp_iter, SLOT_POINTER(PyObject_SelfIter)},
      {Py_tp_iternext, SLOT_POINTER(next_move)},
      {0, NULL},
  };
  PyType_Spec spec = {
      .name = "libmarbles._native.MoveIterator",
      .basicsize = sizeof(struct iterator),
      .itemsize = sizeof(marbles_move),
      .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_GC | Py_TPFLAGS_DISALLOW_INSTANTIATION,
      .slots = slots,
  };
  return (PyTypeObject *)PyType_FromModuleAndSpec(module, &spec, NULL);
}

PyObject *new_iterator(const struct classes *classes, PyObject *state, const Py_buffer *numbers) {
  Py_ssize_t count = numbers->len / (Py_ssize_t)sizeof(marbles_move);
  struct iterator *iterator = (struct iterator *)PyType_GenericAlloc(classes->iterator, count);
  if (!iterator) return NULL;
  iterator->state = Py_NewRef(state);
  iterator->classes = classes;
  memcpy(iterator->numbers, numbers->buf, (size_t)count * sizeof(marbles_move));
  return (PyObject *)iterator;
}
