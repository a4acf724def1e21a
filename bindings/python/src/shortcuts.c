/* The calls that a search in Python makes most, each done in one step.
 *
 * Those that may return None serve only the usual case, and otherwise change nothing. The class
 * then takes its general route, which reads text, respects subclasses and explains misuse. */
#include "native.h"

/* NULL for anything but a State, even for one of a subclass. */
static const marbles_state *position_in(const struct classes *classes, PyObject *state) {
  if (!state || Py_TYPE(state) != classes->state) return NULL;
  return pointer_in(((struct state_object *)state)->handle, &state_kind);
}

/* NULL for anything but a Move that was made on the same board as `position`. */
static const struct move_object *as_move_for(const struct classes *classes, PyObject *move,
                                             const marbles_state *position) {
  if (Py_TYPE(move) != classes->move) return NULL;
  const struct move_object *fields = (struct move_object *)move;
  const marbles_board *board = marbles_state_board(position_in(classes, fields->state));
  return board == marbles_state_board(position) ? fields : NULL;
}

/* Takes over `position`. */
static PyObject *state_from(const struct classes *classes, PyObject *board,
                            marbles_state *position) {
  PyObject *handle = new_handle(&state_kind, position);
  PyObject *state = handle ? new_state(classes->state, board, handle) : NULL;
  Py_XDECREF(handle);
  return state;
}

static PyObject *move_at_cursor(const struct classes *classes, const marbles_game *game,
                                PyObject *board, marbles_move number) {
  marbles_state *snapshot;
  if (marbles_state_clone(marbles_game_state(game), &snapshot)) return PyErr_NoMemory();
  PyObject *state = state_from(classes, board, snapshot);
  PyObject *move = state ? new_move(classes, state, number) : NULL;
  Py_XDECREF(state);
  return move;
}

static PyObject *iterate_moves(PyObject *module, PyObject *const *args, Py_ssize_t arg_count) {
  const struct classes *classes = PyModule_GetState(module);
  PyObject *state, *array;
  PARSE({to_object, &state}, {to_object, &array});
  Py_buffer numbers;
  if (PyObject_GetBuffer(array, &numbers, PyBUF_SIMPLE)) return NULL;
  PyObject *iterator = new_iterator(classes, state, &numbers);
  PyBuffer_Release(&numbers);
  return iterator;
}

static PyObject *try_play(PyObject *module, PyObject *const *args, Py_ssize_t arg_count) {
  const struct classes *classes = PyModule_GetState(module);
  marbles_state *position;
  PyObject *board, *given;
  PARSE({to_state, &position}, {to_object, &board}, {to_object, &given});
  const struct move_object *move = as_move_for(classes, given, position);
  if (!move) Py_RETURN_NONE;
  marbles_state *next;
  if (marbles_state_clone(position, &next)) return PyErr_NoMemory();
  marbles_status status = marbles_state_play(next, move->number);
  if (!status) return state_from(classes, board, next);
  marbles_state_free(next);
  return raise_status(status, NULL);
}

static PyObject *try_push(PyObject *module, PyObject *const *args, Py_ssize_t arg_count) {
  const struct classes *classes = PyModule_GetState(module);
  marbles_game *game;
  PyObject *board, *given;
  PARSE({to_game, &game}, {to_object, &board}, {to_object, &given});
  const struct move_object *move = as_move_for(classes, given, marbles_game_state(game));
  if (!move || move->hops) Py_RETURN_NONE;
  marbles_move number = move->number;
  /* The result must know the position before it. A move that was made for this one already does. */
  bool is_for_cursor =
      ((struct state_object *)move->state)->board == board &&
      marbles_state_equal(position_in(classes, move->state), marbles_game_state(game));
  PyObject *played =
      is_for_cursor ? Py_NewRef(given) : move_at_cursor(classes, game, board, number);
  if (!played) return NULL;
  marbles_status status = marbles_game_play(game, number);
  if (!status) return played;
  Py_DECREF(played);
  return raise_status(status, NULL);
}

/* None if an event, a move with named hops, or nothing is there to take back. */
static PyObject *try_pop(PyObject *module, PyObject *const *args, Py_ssize_t arg_count) {
  const struct classes *classes = PyModule_GetState(module);
  marbles_game *game;
  PyObject *board;
  PARSE({to_game, &game}, {to_object, &board});
  size_t ply = marbles_game_ply(game);
  if (marbles_node_hops(game, marbles_game_node(game, ply), NULL, 0) || marbles_game_undo(game))
    Py_RETURN_NONE;
  if (marbles_game_ply(game) < ply)
    return move_at_cursor(classes, game, board, marbles_game_move(game, ply - 1));
  return none_or_raise(marbles_game_redo(game), NULL);
}

PyMethodDef shortcut_functions[] = {
    ENTRY(iterate_moves), ENTRY(try_play), ENTRY(try_push), ENTRY(try_pop), {0}};
