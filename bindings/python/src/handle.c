/* Handles: each is the owner of a pointer, which only C can make. */
#include "native.h"

static PyTypeObject *handle_type;

static void free_handle(PyObject *object) {
  struct handle *handle = (struct handle *)object;
  PyObject *type = (PyObject *)Py_TYPE(object);
  if (!handle->lock || remove_lock(handle)) handle->kind->release(handle->pointer);
  PyObject_Free(object);
  Py_DECREF(type);
}

int add_handle_type(PyObject *module) {
  PyType_Slot slots[] = {{Py_tp_dealloc, SLOT_POINTER(free_handle)}, {0, NULL}};
  PyType_Spec spec = {
      .name = "libmarbles._native.Handle",
      .basicsize = sizeof(struct handle),
      .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE | Py_TPFLAGS_DISALLOW_INSTANTIATION,
      .slots = slots,
  };
  if (!handle_type) handle_type = (PyTypeObject *)PyType_FromSpec(&spec);
  return handle_type ? PyModule_AddType(module, handle_type) : -1;
}

PyObject *new_handle(const struct kind *kind, void *pointer) {
  struct handle *handle = PyObject_New(struct handle, handle_type);
  if (!handle) {
    kind->release(pointer);
    return NULL;
  }
  handle->kind = kind;
  handle->pointer = pointer;
  handle->lock = NULL;
  if (!kind->has_lock || add_lock(handle)) return &handle->base;
  Py_DECREF(&handle->base);
  return PyErr_NoMemory();
}

void *pointer_in(PyObject *object, const struct kind *kind) {
  struct handle *handle = (struct handle *)object;
  return object && Py_TYPE(object) == handle_type && handle->kind == kind ? handle->pointer : NULL;
}

struct handle *as_handle(PyObject *object, const struct kind *kind) {
  if (pointer_in(object, kind)) return (struct handle *)object;
  PyErr_Format(PyExc_TypeError, "expected a %s handle", kind->name);
  return NULL;
}
