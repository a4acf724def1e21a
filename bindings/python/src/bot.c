/* Bots. */
#include "native.h"

DEFINE_LOCKED_KIND(bot, marbles_bot_free)

FUNCTION(bot_new) {
  struct text options = {MARBLES_INVALID_OPTIONS, NULL};
  uint64_t seed;
  PARSE({to_text, &options}, {to_uint64, &seed});
  marbles_bot *bot;
  marbles_error error;
  marbles_status status = marbles_bot_new(options.chars, seed, &bot, &error);
  return handle_or_raise(status, &error, &bot_kind, bot);
}

/* The game is copied, since another thread may change it once the GIL is released. */
FUNCTION(bot_suggest) {
  struct handle *bot;
  marbles_game *game = NULL, *copy = NULL;
  PyObject *position;
  marbles_state *state = NULL;
  bool is_game;
  PARSE({to_bot, &bot}, {to_object, &position}, {to_flag, &is_game});
  if (!(is_game ? to_game(position, &game) : to_state(position, &state))) return NULL;
  if (is_game && marbles_game_clone(game, &copy)) return PyErr_NoMemory();
  marbles_suggestion found;
  marbles_move line[MOST_NUMBERS];
  marbles_status status;
  size_t length;
  LOCKED(bot, {
    status = copy ? marbles_bot_suggest_in_game(bot->pointer, copy, &found)
                  : marbles_bot_suggest(bot->pointer, state, &found);
    length = marbles_bot_line(bot->pointer, line, MOST_NUMBERS);
  });
  marbles_game_free(copy);
  if (status) return raise_status(status, NULL);
  size_t size = (length < MOST_NUMBERS ? length : MOST_NUMBERS) * sizeof *line;
  return Py_BuildValue("y#iII", (char *)line, (Py_ssize_t)size, found.score, found.depth,
                       found.nodes);
}

/* The one call that takes no lock, which the search is holding. */
FUNCTION(bot_cancel) {
  struct handle *bot;
  bool cancelled;
  PARSE({to_bot, &bot}, {to_flag, &cancelled});
  marbles_bot_cancel(bot->pointer, cancelled);
  Py_RETURN_NONE;
}

PyMethodDef bot_functions[] = {ENTRY(bot_new), ENTRY(bot_suggest), ENTRY(bot_cancel), {0}};
