/* Boards and their symmetries. */
#include "native.h"

DEFINE_KIND(board)

int to_optional_board(PyObject *object, void *result) {
  *(marbles_board **)result = NULL;
  return object == Py_None || to_board(object, result);
}

FUNCTION(board_new) {
  struct text rules = {MARBLES_INVALID_RULES, NULL};
  PARSE({to_text, &rules});
  marbles_board *board;
  marbles_error error;
  marbles_status status = marbles_board_new_in(shared_context, rules.chars, &board, &error);
  return handle_or_raise(status, &error, &board_kind, board);
}

FUNCTION(board_cell_coordinates) {
  marbles_board *board;
  int32_t cell;
  PARSE({to_board, &board}, {to_int32, &cell});
  marbles_coordinates at;
  marbles_status status = marbles_board_cell_coordinates(board, cell, &at);
  return status ? raise_status(status, NULL) : Py_BuildValue("iiff", at.q, at.r, at.x, at.y);
}

FUNCTION(board_option) {
  marbles_board *board;
  struct text key = {MARBLES_INVALID_RULES, NULL};
  int32_t part;
  PARSE({to_board, &board}, {to_text, &key}, {to_int32, &part});
  AS_TEXT(marbles_board_option, board, key.chars, part);
}

/* A sentence's id, or None past the last, and its number. */
FUNCTION(board_explain_part) {
  marbles_board *board;
  size_t index;
  PARSE({to_board, &board}, {to_size, &index});
  int32_t number;
  const char *id = marbles_board_explain_part(board, index, &number);
  return Py_BuildValue("zi", id, number);
}

FUNCTION(board_svg) {
  marbles_board *board;
  struct numbers colours;
  struct text options = {MARBLES_INVALID_OPTIONS, NULL}, caption = {MARBLES_INVALID_ARGUMENT, NULL};
  PARSE({to_board, &board}, {to_numbers, &colours}, {to_text, &options},
        {to_optional_text, &caption});
  AS_CHECKED_TEXT(marbles_board_svg, board, colours.value, colours.count, options.chars,
                  caption.chars);
}

#define CALLS(X)                                                                                   \
  X(board_format, board, NOTHING, AS_TEXT)                                                         \
  X(board_explain, board, NOTHING, AS_TEXT)                                                        \
  X(board_max_moves, board, NOTHING, AS_INT)                                                       \
  X(board_cpu_path, board, NOTHING, AS_NAME)                                                       \
  X(board_player_count, board, NOTHING, AS_INT)                                                    \
  X(board_player_team, board, NUMBER, AS_INT)                                                      \
  X(board_winning_score, board, NOTHING, AS_INT)                                                   \
  X(board_colour_count, board, NOTHING, AS_INT)                                                    \
  X(board_colour_name, board, NUMBER, AS_NAME)                                                     \
  X(board_colour_owner, board, NUMBER, AS_INT)                                                     \
  X(board_colour_home, board, NUMBER, AS_INTS)                                                     \
  X(board_colour_goal, board, NUMBER, AS_INTS)                                                     \
  X(board_cell_count, board, NOTHING, AS_INT)                                                      \
  X(board_cell_name, board, NUMBER, AS_NAME)                                                       \
  X(board_find_cell, board, TEXT, AS_INT)                                                          \
  X(board_cell_neighbours, board, NUMBER, AS_INTS)                                                 \
  X(board_symmetry_count, board, NOTHING, AS_INT)                                                  \
  X(board_inverse_symmetry, board, NUMBER, AS_INT)                                                 \
  X(board_transform_cell, board, TWO_NUMBERS, AS_INT)                                              \
  X(board_transform_colour, board, TWO_NUMBERS, AS_INT)

CALLS(DEFINE)

PyMethodDef board_functions[] = {CALLS(LIST) ENTRY(board_new),  ENTRY(board_svg),
                                 ENTRY(board_cell_coordinates), ENTRY(board_option),
                                 ENTRY(board_explain_part),     {0}};
