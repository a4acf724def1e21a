#include "engine.h"
#include "tsv.h"

#include <stdio.h>

static void report(const char *text, const marbles_error *error) {
  (void)fprintf(stderr, "\"%s\" was refused: %s\n", text, error->message);
}

marbles_state *library_state(struct setting setting, enum mbl_cpu_path path) {
  marbles_error error;
  marbles_board *board = NULL;
  if (board_on_path(setting.rules, path, &board, &error) != MARBLES_OK) {
    report(setting.rules, &error);
    return NULL;
  }
  marbles_state *state = NULL;
  marbles_state_new(board, &state);
  marbles_board_free(board);
  if (setting.position && marbles_state_parse(state, setting.position, &error) != MARBLES_OK) {
    report(setting.position, &error);
    marbles_state_free(state);
    return NULL;
  }
  return state;
}

static bool play_all(marbles_state *state, char *moves) {
  for (const char *text = tsv_next_word(&moves); text; text = tsv_next_word(&moves)) {
    marbles_error error;
    marbles_move move = 0;
    if (marbles_move_parse(state, text, &move, &error) != MARBLES_OK) {
      report(text, &error);
      return false;
    }
    if (marbles_state_play(state, move) != MARBLES_OK) return false;
  }
  return true;
}

static bool view_after(const struct engine *engine, struct setting setting, char *moves,
                       struct view *view) {
  marbles_state *state = library_state(setting, engine->path);
  bool played = state && play_all(state, moves);
  if (played) view_library(view, state);
  marbles_state_free(state);
  return played;
}

static uint64_t count_sequences(const marbles_state *state, int depth) {
  if (depth == 1) return marbles_state_count_moves(state);
  marbles_state *child = NULL;
  if (marbles_state_clone(state, &child) != MARBLES_OK) return UINT64_MAX;
  marbles_move moves[REF_MAX_MOVES];
  size_t count = marbles_state_moves(state, moves, REF_MAX_MOVES);
  uint64_t total = 0;
  for (size_t i = 0; i < count; i++) {
    marbles_state_child_unchecked(child, state, moves[i]);
    total += count_sequences(child, depth - 1);
  }
  marbles_state_free(child);
  return total;
}

static uint64_t perft(const struct engine *engine, struct setting setting, int depth) {
  marbles_state *state = library_state(setting, engine->path);
  uint64_t total = state ? count_sequences(state, depth) : UINT64_MAX;
  marbles_state_free(state);
  return total;
}

struct engine library_engine(enum mbl_cpu_path path) {
  return (struct engine){view_after, perft, UINT64_MAX, path};
}
