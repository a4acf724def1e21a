/* The base classes of State and Move. They hold the fields, so that C can make those objects,
 * which it does far faster than Python. */
#include "native.h"

#include <structmember.h>

#define CLASS_METHOD(name, function)                                                               \
  { name, METHOD_POINTER(function), METH_FASTCALL | METH_CLASS, NULL }

static int visit_state(struct state_object *state, visitproc visit, void *arg) {
  Py_VISIT(Py_TYPE(&state->base));
  Py_VISIT(state->board);
  Py_VISIT(state->handle);
  return 0;
}

static void free_state(struct state_object *state) {
  PyObject *type = (PyObject *)Py_TYPE(&state->base);
  PyObject_GC_UnTrack(state);
  Py_XDECREF(state->board);
  Py_XDECREF(state->handle);
  PyObject_GC_Del(state);
  Py_DECREF(type);
}

PyObject *new_state(PyTypeObject *type, PyObject *board, PyObject *handle) {
  struct state_object *state = (struct state_object *)PyType_GenericAlloc(type, 0);
  if (!state) return NULL;
  state->board = Py_NewRef(board);
  state->handle = Py_NewRef(handle);
  return &state->base;
}

static PyObject *wrap_state(PyObject *type, PyObject *const *args, Py_ssize_t arg_count) {
  PyObject *board, *handle;
  PARSE({to_object, &board}, {to_object, &handle});
  return new_state((PyTypeObject *)type, board, handle);
}

/* Moves come and go by the listful, so the memory of a few is kept. A spare refers to nothing. */
enum { MOST_SPARE_MOVES = 256 };
static struct move_object *spare_moves[MOST_SPARE_MOVES];
static size_t spare_count;

static int visit_move(struct move_object *move, visitproc visit, void *arg) {
  Py_VISIT(Py_TYPE(&move->base));
  Py_VISIT(move->state);
  return 0;
}

static void free_move(struct move_object *move) {
  PyObject *type = (PyObject *)Py_TYPE(&move->base);
  PyObject_GC_UnTrack(move);
  Py_XDECREF(move->state);
  Py_CLEAR(move->hops);
  if (move->is_plain && spare_count < MOST_SPARE_MOVES)
    spare_moves[spare_count++] = move;
  else
    PyObject_GC_Del(move);
  Py_DECREF(type);
}

static struct move_object *allocate_move(PyTypeObject *type, PyObject *state, marbles_move number) {
  struct move_object *move = (struct move_object *)PyType_GenericAlloc(type, 0);
  if (!move) return NULL;
  move->state = Py_NewRef(state);
  move->number = number;
  return move;
}

PyObject *new_move(const struct classes *classes, PyObject *state, marbles_move number) {
  if (!spare_count) {
    struct move_object *move = allocate_move(classes->move, state, number);
    if (move) move->is_plain = true;
    return (PyObject *)move;
  }
  struct move_object *move = spare_moves[--spare_count];
  PyObject_Init(&move->base, classes->move);
  move->state = Py_NewRef(state);
  move->number = number;
  PyObject_GC_Track(move);
  return &move->base;
}

static PyObject *wrap_move(PyObject *type, PyObject *const *args, Py_ssize_t arg_count) {
  PyObject *state;
  marbles_move number;
  PARSE({to_object, &state}, {to_uint32, &number});
  return (PyObject *)allocate_move((PyTypeObject *)type, state, number);
}

/* Like a tuple, neither class can be in a cycle by itself, so neither needs Py_tp_clear. */
static int add_class(PyObject *module, const char *name, int size, void *visit, void *release,
                     PyMemberDef *members, PyMethodDef *methods) {
  PyType_Slot slots[] = {
      {Py_tp_traverse, visit},
      {Py_tp_dealloc, release},
      {Py_tp_members, members},
      {Py_tp_methods, methods},
      {0, NULL},
  };
  PyType_Spec spec = {
      .name = name,
      .basicsize = size,
      .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC,
      .slots = slots,
  };
  PyObject *type = PyType_FromSpec(&spec);
  int status = type ? PyModule_AddType(module, (PyTypeObject *)type) : -1;
  Py_XDECREF(type);
  return status;
}

int add_base_classes(PyObject *module) {
  static PyMemberDef state_members[] = {
      {"_board", T_OBJECT_EX, offsetof(struct state_object, board), 0, NULL},
      {"_handle", T_OBJECT_EX, offsetof(struct state_object, handle), 0, NULL},
      {0},
  };
  static PyMemberDef move_members[] = {
      {"_state", T_OBJECT_EX, offsetof(struct move_object, state), 0, NULL},
      {"_hops", T_OBJECT, offsetof(struct move_object, hops), 0, NULL},
      {"_number", T_UINT, offsetof(struct move_object, number), 0, NULL},
      {0},
  };
  static PyMethodDef state_methods[] = {CLASS_METHOD("_wrap", wrap_state), {0}},
                     move_methods[] = {CLASS_METHOD("_wrap", wrap_move), {0}};
  return add_class(module, "libmarbles._native.StateFields", sizeof(struct state_object),
                   SLOT_POINTER(visit_state), SLOT_POINTER(free_state), state_members,
                   state_methods) ||
         add_class(module, "libmarbles._native.MoveFields", sizeof(struct move_object),
                   SLOT_POINTER(visit_move), SLOT_POINTER(free_move), move_members, move_methods);
}
