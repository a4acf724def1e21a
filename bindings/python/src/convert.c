/* Arguments from Python, and results and exceptions for it. */
#include "native.h"

#include <string.h>

/* Whatever overflows a long long is as far out of range as its least value. */
static bool read_integer(PyObject *object, long long *value) {
  int overflow;
  *value = PyLong_AsLongLongAndOverflow(object, &overflow);
  if (overflow) *value = LLONG_MIN;
  return *value != -1 || !PyErr_Occurred();
}

int to_int32(PyObject *object, void *result) {
  long long value;
  if (!read_integer(object, &value)) return 0;
  *(int32_t *)result = narrow(value);
  return 1;
}

int to_uint32(PyObject *object, void *result) {
  long long value;
  if (!read_integer(object, &value)) return 0;
  *(uint32_t *)result = value < 0 || value > UINT32_MAX ? 0 : (uint32_t)value;
  return 1;
}

int to_size(PyObject *object, void *result) {
  long long value;
  if (!read_integer(object, &value)) return 0;
  *(size_t *)result = value < 0 || value > PY_SSIZE_T_MAX ? SIZE_MAX : (size_t)value;
  return 1;
}

int to_text(PyObject *object, void *result) {
  struct text *text = result;
  if (!PyUnicode_Check(object)) {
    PyErr_Format(PyExc_TypeError, "expected a str, not %R", (PyObject *)Py_TYPE(object));
    return 0;
  }
  Py_ssize_t length;
  text->chars = PyUnicode_AsUTF8AndSize(object, &length);
  if (text->chars && strlen(text->chars) == (size_t)length) return 1;
  if (!text->chars && !PyErr_ExceptionMatches(PyExc_UnicodeEncodeError)) return 0;
  PyErr_Clear();
  raise_status(text->fault, &(marbles_error){.message = "the text holds a NUL or a surrogate"});
  return 0;
}

int to_optional_text(PyObject *object, void *result) {
  ((struct text *)result)->chars = NULL;
  return object == Py_None || to_text(object, result);
}

int to_numbers(PyObject *object, void *result) {
  struct numbers *numbers = result;
  Py_ssize_t count = PySequence_Size(object);
  if (count > MOST_NUMBERS) raise_status(MARBLES_INVALID_ARGUMENT, NULL);
  if (count < 0 || count > MOST_NUMBERS) return 0;
  numbers->count = (size_t)count;
  for (Py_ssize_t i = 0; i < count; i++) {
    PyObject *item = PySequence_GetItem(object, i);
    bool is_number = item && to_int32(item, &numbers->value[i]);
    Py_XDECREF(item);
    if (!is_number) return 0;
  }
  return 1;
}

PyObject *raise_status(marbles_status status, const marbles_error *error) {
  if (status == MARBLES_OUT_OF_MEMORY) return PyErr_NoMemory();
  PyObject *errors = PyImport_ImportModule("libmarbles._errors");
  if (!errors) return NULL;
  PyObject *exception = error ? PyObject_CallMethod(errors, "error_for", "isII", status,
                                                    error->message, error->line, error->column)
                              : PyObject_CallMethod(errors, "error_for", "i", status);
  Py_DECREF(errors);
  if (exception) PyErr_SetObject((PyObject *)Py_TYPE(exception), exception);
  Py_XDECREF(exception);
  return NULL;
}

PyObject *none_or_raise(marbles_status status, const marbles_error *error) {
  return status ? raise_status(status, error) : Py_NewRef(Py_None);
}

PyObject *move_or_raise(marbles_status status, const marbles_error *error, marbles_move move) {
  return status ? raise_status(status, error) : PyLong_FromUnsignedLong(move);
}

PyObject *handle_or_raise(marbles_status status, const marbles_error *error,
                          const struct kind *kind, void *pointer) {
  if (!status) return new_handle(kind, pointer);
  if (pointer) kind->release(pointer);
  return raise_status(status, error);
}
