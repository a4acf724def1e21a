/* The nodes of a game's tree. */
#include "native.h"

FUNCTION(node_describe) {
  marbles_game *game;
  marbles_node node;
  PARSE({to_game, &game}, {to_uint64, &node});
  marbles_node_info info;
  marbles_status status = marbles_node_describe(game, node, &info);
  if (status)
    return raise_status(status, &(marbles_error){.message = "that move has left its game"});
  return Py_BuildValue("KIiII", (unsigned long long)info.parent, info.move, info.player, info.ply,
                       info.depth);
}

FUNCTION(node_state) {
  marbles_game *game;
  marbles_node node;
  PARSE({to_game, &game}, {to_uint64, &node});
  marbles_state *state;
  marbles_status status = marbles_state_clone(marbles_game_state(game), &state);
  if (!status) status = marbles_node_state(game, node, state);
  return handle_or_raise(status, NULL, &state_kind, state);
}

FUNCTION(node_add_variation) {
  marbles_game *game;
  marbles_node node;
  marbles_move move;
  PARSE({to_game, &game}, {to_uint64, &node}, {to_uint32, &move});
  marbles_node child;
  marbles_status status = marbles_node_add_variation(game, node, move, &child);
  return status ? raise_status(status, NULL) : PyLong_FromUnsignedLongLong(child);
}

FUNCTION(node_merge) {
  marbles_game *game, *source;
  marbles_node node, source_node, last;
  PARSE({to_game, &game}, {to_uint64, &node}, {to_game, &source}, {to_uint64, &source_node});
  marbles_error error;
  marbles_status status = marbles_node_merge(game, node, source, source_node, &last, &error);
  return status ? raise_status(status, &error) : PyLong_FromUnsignedLongLong(last);
}

FUNCTION(node_reorder) {
  marbles_game *game;
  marbles_node node;
  size_t index;
  PARSE({to_game, &game}, {to_uint64, &node}, {to_size, &index});
  AS_NONE(marbles_node_reorder, game, node, index);
}

FUNCTION(node_comment) {
  marbles_game *game;
  marbles_node node;
  int32_t place;
  PARSE({to_game, &game}, {to_uint64, &node}, {to_int32, &place});
  AS_NAME(marbles_node_comment, game, node, place);
}

FUNCTION(node_set_comment) {
  marbles_game *game;
  marbles_node node;
  int32_t place;
  struct text text = {MARBLES_INVALID_ANNOTATION, NULL};
  PARSE({to_game, &game}, {to_uint64, &node}, {to_int32, &place}, {to_text, &text});
  marbles_error error;
  return none_or_raise(marbles_node_set_comment(game, node, place, text.chars, &error), &error);
}

FUNCTION(node_set_marks) {
  marbles_game *game;
  marbles_node node;
  struct text text = {MARBLES_INVALID_ANNOTATION, NULL};
  PARSE({to_game, &game}, {to_uint64, &node}, {to_text, &text});
  marbles_error error;
  return none_or_raise(marbles_node_set_marks(game, node, text.chars, &error), &error);
}

FUNCTION(node_set_clock) {
  marbles_game *game;
  marbles_node node;
  int64_t milliseconds;
  PARSE({to_game, &game}, {to_uint64, &node}, {to_int64, &milliseconds});
  AS_NONE(marbles_node_set_clock, game, node, milliseconds);
}

FUNCTION(node_set_hops) {
  marbles_game *game;
  marbles_node node;
  struct numbers cells;
  PARSE({to_game, &game}, {to_uint64, &node}, {to_numbers, &cells});
  AS_NONE(marbles_node_set_hops, game, node, cells.value, cells.count);
}

FUNCTION(node_svg) {
  marbles_game *game;
  marbles_node node;
  struct text options = {MARBLES_INVALID_OPTIONS, NULL}, caption = {MARBLES_INVALID_ARGUMENT, NULL};
  PARSE({to_game, &game}, {to_uint64, &node}, {to_text, &options}, {to_optional_text, &caption});
  AS_CHECKED_TEXT(marbles_node_svg, game, node, options.chars, caption.chars);
}

#define NODE(...) ONE(marbles_node, to_uint64, __VA_ARGS__)
#define AS_NODES(...) AS_ARRAY(marbles_node, __VA_ARGS__)

#define CALLS(X)                                                                                   \
  X(game_enter, game, NODE, AS_NONE)                                                               \
  X(node_children, game, NODE, AS_NODES)                                                           \
  X(node_delete, game, NODE, AS_NONE)                                                              \
  X(node_marks, game, NODE, AS_TEXT)                                                               \
  X(node_hops, game, NODE, AS_INTS)                                                                \
  X(node_clock, game, NODE, AS_INT)

CALLS(DEFINE)

PyMethodDef node_functions[] = {
    CALLS(LIST) ENTRY(node_describe),
    ENTRY(node_state),
    ENTRY(node_add_variation),
    ENTRY(node_merge),
    ENTRY(node_reorder),
    ENTRY(node_comment),
    ENTRY(node_set_comment),
    ENTRY(node_set_marks),
    ENTRY(node_set_clock),
    ENTRY(node_set_hops),
    ENTRY(node_svg),
    {0},
};
