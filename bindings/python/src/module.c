/* The module, and the calls that take no handle. */
#include "native.h"

marbles_context *shared_context;

FUNCTION(status_message) {
  marbles_status status;
  PARSE({to_int32, &status});
  AS_NAME(marbles_status_message, status);
}

FUNCTION(rules_choices) {
  struct text game = {MARBLES_INVALID_RULES, NULL}, key = game;
  PARSE({to_optional_text, &game}, {to_optional_text, &key});
  AS_TEXT(marbles_rules_choices, game.chars, key.chars);
}

FUNCTION(rules_describe) {
  struct text game = {MARBLES_INVALID_RULES, NULL}, key = game, value = game;
  int32_t part;
  PARSE({to_text, &game}, {to_optional_text, &key}, {to_optional_text, &value}, {to_int32, &part});
  AS_TEXT(marbles_rules_describe, game.chars, key.chars, value.chars, part);
}

/* Importing the package makes the one call that succeeds. */
static PyObject *set_classes(PyObject *module, PyObject *const *args, Py_ssize_t arg_count) {
  struct classes *classes = PyModule_GetState(module);
  PyObject *state, *move;
  PARSE({to_object, &state}, {to_object, &move});
  if (classes->state) return PyErr_Format(PyExc_TypeError, "the classes are already set");
  classes->state = (PyTypeObject *)Py_NewRef(state);
  classes->move = (PyTypeObject *)Py_NewRef(move);
  Py_RETURN_NONE;
}

static PyMethodDef module_functions[] = {
    ENTRY(rules_choices), ENTRY(rules_describe), ENTRY(set_classes), ENTRY(status_message), {0}};

static int fill_module(PyObject *module) {
  PyMethodDef *tables[] = {
      batch_functions, board_functions,  bot_functions,      encoder_functions, game_functions,
      node_functions,  record_functions, shortcut_functions, state_functions,   NULL};
  if (!shared_context && marbles_context_new(NULL, NULL, NULL, &shared_context)) {
    PyErr_NoMemory();
    return -1;
  }
  struct classes *classes = PyModule_GetState(module);
  classes->iterator = new_iterator_class(module);
  bool failed = !classes->iterator || add_base_classes(module) || add_handle_type(module) ||
                prepare_for_forks() ||
                PyModule_AddStringConstant(module, "VERSION", marbles_version_string());
  for (PyMethodDef **table = tables; !failed && *table; table++)
    failed = PyModule_AddFunctions(module, *table) != 0;
  return failed ? -1 : 0;
}

static int visit_module(PyObject *module, visitproc visit, void *arg) {
  const struct classes *classes = PyModule_GetState(module);
  Py_VISIT(classes->state);
  Py_VISIT(classes->move);
  Py_VISIT(classes->iterator);
  return 0;
}

static void free_module(void *module) {
  const struct classes *classes = PyModule_GetState(module);
  Py_XDECREF((PyObject *)classes->state);
  Py_XDECREF((PyObject *)classes->move);
  Py_XDECREF((PyObject *)classes->iterator);
}

static PyModuleDef_Slot module_slots[] = {{Py_mod_exec, SLOT_POINTER(fill_module)}, {0, NULL}};

static struct PyModuleDef definition = {
    PyModuleDef_HEAD_INIT,         .m_name = "libmarbles._native", .m_size = sizeof(struct classes),
    .m_methods = module_functions, .m_slots = module_slots,        .m_traverse = visit_module,
    .m_free = free_module,
};

PyMODINIT_FUNC PyInit__native(void);
PyMODINIT_FUNC PyInit__native(void) {
  return PyModuleDef_Init(&definition);
}
