/* Games. */
#include "native.h"

DEFINE_KIND(game)

FUNCTION(game_set_tag) {
  marbles_game *game;
  struct text name = {MARBLES_INVALID_TAG, NULL}, value = name;
  PARSE({to_game, &game}, {to_text, &name}, {to_optional_text, &value});
  marbles_error error;
  return none_or_raise(marbles_game_set_tag(game, name.chars, value.chars, &error), &error);
}

FUNCTION(game_play_text) {
  marbles_game *game;
  struct text text = {MARBLES_MALFORMED_MOVE, NULL};
  PARSE({to_game, &game}, {to_text, &text});
  marbles_error error;
  return none_or_raise(marbles_game_play_text(game, text.chars, &error), &error);
}

FUNCTION(game_adjudicate) {
  marbles_game *game;
  uint32_t winners;
  PARSE({to_game, &game}, {to_uint32, &winners});
  marbles_error error;
  return none_or_raise(marbles_game_adjudicate(game, winners, &error), &error);
}

#define INDEX(...) ONE(size_t, to_size, __VA_ARGS__)
#define AS_EVENTS(...) AS_ARRAY(marbles_event, __VA_ARGS__)
#define AS_GAME(call, ...)                                                                         \
  marbles_game *game;                                                                              \
  marbles_status status = call(__VA_ARGS__, &game);                                                \
  return handle_or_raise(status, NULL, &game_kind, game)
#define AS_SNAPSHOT(call, ...)                                                                     \
  marbles_state *state;                                                                            \
  marbles_status status = marbles_state_clone(call(__VA_ARGS__), &state);                          \
  return handle_or_raise(status, NULL, &state_kind, state)

#define CALLS(X)                                                                                   \
  X(game_from_state, state, NOTHING, AS_GAME)                                                      \
  X(game_clone, game, NOTHING, AS_GAME)                                                            \
  X(game_state, game, NOTHING, AS_SNAPSHOT)                                                        \
  X(game_play, game, MOVE, AS_NONE)                                                                \
  X(game_resign, game, NUMBER, AS_NONE)                                                            \
  X(game_time_out, game, NUMBER, AS_NONE)                                                          \
  X(game_agree_draw, game, NOTHING, AS_NONE)                                                       \
  X(game_undo, game, NOTHING, AS_NONE)                                                             \
  X(game_redo, game, NOTHING, AS_NONE)                                                             \
  X(game_seek, game, INDEX, AS_NONE)                                                               \
  X(game_occurrences, game, NOTHING, AS_INT)                                                       \
  X(game_ply, game, NOTHING, AS_INT)                                                               \
  X(game_length, game, NOTHING, AS_INT)                                                            \
  X(game_first_number, game, NOTHING, AS_INT)                                                      \
  X(game_move, game, INDEX, AS_INT)                                                                \
  X(game_events, game, NOTHING, AS_EVENTS)                                                         \
  X(game_is_over, game, NOTHING, AS_BOOL)                                                          \
  X(game_reason, game, NOTHING, AS_INT)                                                            \
  X(game_winners, game, NOTHING, AS_INT)                                                           \
  X(game_place, game, NUMBER, AS_INT)                                                              \
  X(game_tag, game, TEXT, AS_NAME)                                                                 \
  X(game_tag_name, game, INDEX, AS_NAME)                                                           \
  X(game_format, game, NOTHING, AS_TEXT)                                                           \
  X(game_format_result, game, NOTHING, AS_TEXT)                                                    \
  X(game_format_with, game, TEXT, AS_CHECKED_TEXT)                                                 \
  X(game_format_tag, game, TEXT, AS_TEXT)                                                          \
  X(game_take_back, game, NUMBER, AS_NONE)                                                         \
  X(game_truncate, game, NOTHING, AS_NONE)                                                         \
  X(game_leave_variation, game, NOTHING, AS_NONE)                                                  \
  X(game_node, game, INDEX, AS_HASH)

CALLS(DEFINE)

PyMethodDef game_functions[] = {
    CALLS(LIST) ENTRY(game_set_tag), ENTRY(game_play_text), ENTRY(game_adjudicate), {0}};
