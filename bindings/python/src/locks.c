/* The locks of readers, batches and bots, and what becomes of them at a fork.
 *
 * All but the waiting happens under the GIL. */
#include "native.h"

#include <limits.h>

/* A wait is cut into such rounds, because on Windows no signal ends one. */
enum { ROUND_MICROSECONDS = 50000, ROUNDS_BEFORE_FORK = 20 };

/* The owner of a handle whose thread was left behind by a fork. */
#define LOST_THREAD ULONG_MAX

struct lock {
  PyThread_type_lock mutex, turnstile;
  unsigned long owner; /* the thread that has the mutex, or 0 */
  bool is_held_for_fork;
  struct handle *handle;
  struct lock *next, **link; /* in the list of all; `link` is the pointer that leads here */
};

static struct lock *first_lock;

static bool make_mutexes(struct lock *lock) {
  lock->mutex = PyThread_allocate_lock();
  lock->turnstile = PyThread_allocate_lock();
  return lock->mutex && lock->turnstile;
}

bool add_lock(struct handle *handle) {
  struct lock *lock = handle->lock = PyMem_Malloc(sizeof *lock);
  if (!lock) return false;
  *lock = (struct lock){.handle = handle, .next = first_lock, .link = &first_lock};
  if (lock->next) lock->next->link = &lock->next;
  first_lock = lock;
  return make_mutexes(lock);
}

bool remove_lock(struct handle *handle) {
  struct lock *lock = handle->lock;
  bool is_whole = !lock->owner;
  *lock->link = lock->next;
  if (lock->next) lock->next->link = lock->link;
  if (lock->mutex) PyThread_free_lock(lock->mutex);
  if (lock->turnstile) PyThread_free_lock(lock->turnstile);
  PyMem_Free(lock);
  return is_whole;
}

static bool is_ours(const struct lock *lock) {
  return lock->owner == PyThread_get_thread_ident();
}

/* Whoever waits holds the turnstile, so that a thread in a loop cannot keep going first. */
static bool try_mutex(const struct lock *lock, PY_TIMEOUT_T microseconds) {
  if (PyThread_acquire_lock_timed(lock->turnstile, microseconds, 0) != PY_LOCK_ACQUIRED)
    return false;
  PyLockStatus status = PyThread_acquire_lock_timed(lock->mutex, microseconds, 0);
  PyThread_release_lock(lock->turnstile);
  return status == PY_LOCK_ACQUIRED;
}

static bool wait_one_round(struct lock *lock) {
  bool is_taken = try_mutex(lock, 0);
  if (!is_taken) WITHOUT_GIL(is_taken = try_mutex(lock, ROUND_MICROSECONDS));
  if (is_taken) lock->owner = PyThread_get_thread_ident();
  return is_taken;
}

static bool refuse(const struct handle *handle, const char *cause) {
  marbles_error error = {0};
  PyOS_snprintf(error.message, sizeof error.message, "this %s %s", handle->kind->name, cause);
  raise_status(MARBLES_INVALID_ARGUMENT, &error);
  return false;
}

/* A fork that takes long may be waiting, in someone else's hook, for a lock that this thread has.
 */
static void take_from_fork(struct lock *lock) {
  lock->owner = PyThread_get_thread_ident();
  lock->is_held_for_fork = false;
  Py_DECREF(&lock->handle->base);
}

bool take_lock(struct handle *handle) {
  if (handle->lock->owner == LOST_THREAD)
    return refuse(handle, "was in the middle of another thread's call when the process forked");
  if (is_ours(handle->lock))
    return refuse(handle, "cannot be used from inside its own analysis, search or step");
  for (int rounds_for_fork = 0; !wait_one_round(handle->lock);) {
    rounds_for_fork = handle->lock->is_held_for_fork ? rounds_for_fork + 1 : 0;
    if (rounds_for_fork > ROUNDS_BEFORE_FORK) {
      take_from_fork(handle->lock);
      break;
    }
    if (PyErr_CheckSignals()) return false;
  }
  return true;
}

void release_lock(struct handle *handle) {
  handle->lock->owner = 0;
  PyThread_release_lock(handle->lock->mutex);
}

/* The child must not get a batch that is half stepped, so a fork waits a little for each call. It
 * need not wait for what the child can renew. */
static PyObject *before_fork(PyObject *Py_UNUSED(self), PyObject *Py_UNUSED(none)) {
  for (struct lock *lock = first_lock, *next; lock; lock = next) {
    bool is_wanted = !lock->handle->kind->renew && !is_ours(lock) && lock->owner != LOST_THREAD;
    bool is_taken = false;
    Py_INCREF(&lock->handle->base);
    for (int round = 0; is_wanted && !is_taken && round < ROUNDS_BEFORE_FORK; round++)
      is_taken = wait_one_round(lock);
    next = lock->next;
    if (is_taken)
      lock->is_held_for_fork = true;
    else
      Py_DECREF(&lock->handle->base);
  }
  Py_RETURN_NONE;
}

static PyObject *after_fork(PyObject *Py_UNUSED(self), PyObject *Py_UNUSED(none)) {
  for (struct lock *lock = first_lock, *next; lock; lock = next) {
    next = lock->next;
    if (!lock->is_held_for_fork || !is_ours(lock)) continue;
    lock->is_held_for_fork = false;
    release_lock(lock->handle);
    Py_DECREF(&lock->handle->base);
  }
  Py_RETURN_NONE;
}

/* Only the thread that forked lives on. The others may have held any mutex, so all are replaced. */
static PyObject *after_fork_in_child(PyObject *self, PyObject *none) {
  for (struct lock *lock = first_lock; lock; lock = lock->next) {
    const struct kind *kind = lock->handle->kind;
    if (!make_mutexes(lock)) {
      lock->owner = LOST_THREAD;
    } else if (is_ours(lock)) {
      try_mutex(lock, 0);
    } else if (lock->owner) {
      bool is_whole = lock->is_held_for_fork || (kind->renew && kind->renew(lock->handle->pointer));
      lock->owner = is_whole ? 0 : LOST_THREAD;
      lock->is_held_for_fork = false;
    }
  }
  return after_fork(self, none);
}

int prepare_for_forks(void) {
  static PyMethodDef hooks[] = {{"before", before_fork, METH_NOARGS, NULL},
                                {"after_in_parent", after_fork, METH_NOARGS, NULL},
                                {"after_in_child", after_fork_in_child, METH_NOARGS, NULL}};
  PyObject *os = PyImport_ImportModule("os");
  if (!os) return -1;
  if (PyObject_HasAttrString(os, "register_at_fork")) {
    PyObject *call = PyObject_GetAttrString(os, "register_at_fork"), *no_arguments = PyTuple_New(0);
    PyObject *keywords = Py_BuildValue("{sNsNsN}", hooks[0].ml_name, PyCFunction_New(hooks, NULL),
                                       hooks[1].ml_name, PyCFunction_New(hooks + 1, NULL),
                                       hooks[2].ml_name, PyCFunction_New(hooks + 2, NULL));
    if (call && no_arguments && keywords) Py_XDECREF(PyObject_Call(call, no_arguments, keywords));
    Py_XDECREF(keywords);
    Py_XDECREF(no_arguments);
    Py_XDECREF(call);
  }
  Py_DECREF(os);
  return PyErr_Occurred() ? -1 : 0;
}
