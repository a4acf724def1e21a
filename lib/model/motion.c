/* Moves described by the marbles that they shift. */
#include "base/array.h"
#include "model/board.h"

static struct mbl_description describe_legal(const marbles_state *state, marbles_move move) {
  struct mbl_description description = {.kind = MARBLES_KIND_PASS};
  if (move != MBL_PASS) ruleset_of(state)->describe(state, move, &description);
  return description;
}

static struct mbl_description describe(const marbles_state *state, marbles_move move) {
  if (marbles_state_check(state, move)) return (struct mbl_description){0};
  return describe_legal(state, move);
}

uint32_t marbles_move_kind(const marbles_state *state, marbles_move move) {
  return describe(state, move).kind;
}

size_t marbles_move_motions(const marbles_state *state, marbles_move move, marbles_motion *motions,
                            size_t capacity) {
  struct mbl_description description = describe(state, move);
  /* JNA and .NET read a bool together with the padding after it. */
  enum { USED = offsetof(marbles_motion, displaced) + sizeof(bool) };
  for (size_t i = 0; i < description.count; i++)
    memset((char *)&description.motion[i] + USED, 0, sizeof(marbles_motion) - USED);
  return MBL_COPY_OUT(motions, capacity, description.motion, description.count);
}

size_t marbles_move_path(const marbles_state *state, marbles_move move, int32_t *cells,
                         size_t capacity) {
  struct mbl_description description = describe(state, move);
  if (!description.count) return 0;
  int32_t path[MBL_MAX_CELLS] = {description.motion[0].from, description.motion[0].to};
  size_t count = ruleset_of(state)->path ? ruleset_of(state)->path(state, move, path) : 2;
  return MBL_COPY_OUT(cells, capacity, path, count);
}

static bool moves_exactly(const struct mbl_description *description, const bool *selected,
                          size_t selected_count) {
  size_t count = 0;
  for (; count < description->count && !description->motion[count].displaced; count++)
    if (!selected[description->motion[count].from]) return false;
  return count == selected_count;
}

size_t marbles_state_selection_moves(const marbles_state *state, const int32_t *cells, size_t count,
                                     marbles_move *moves, size_t capacity) {
  if (!state || (!cells && count)) return 0;
  bool selected[MBL_MAX_CELLS] = {false};
  size_t distinct = 0;
  for (size_t i = 0; i < count; i++) {
    if (!is_cell(state->board, cells[i])) return 0;
    distinct += !selected[cells[i]];
    selected[cells[i]] = true;
  }
  marbles_move all[MBL_MAX_MOVES];
  size_t legal = marbles_state_moves(state, all, MBL_MAX_MOVES), kept = 0;
  for (size_t i = 0; i < legal; i++) {
    struct mbl_description description = describe_legal(state, all[i]);
    if (moves_exactly(&description, selected, distinct)) all[kept++] = all[i];
  }
  return MBL_COPY_OUT(moves, capacity, all, kept);
}
