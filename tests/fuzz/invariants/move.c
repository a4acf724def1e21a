#include "invariants.h"

enum { MOST_SELECTED = 4 };

static void require_motions_lead_to(const marbles_state *after, const marbles_state *state,
                                    const marbles_motion *motions, size_t count) {
  LIST_OF(int32_t, old, marbles_state_cells, state);
  LIST_OF(int32_t, new, marbles_state_cells, after);
  for (size_t cell = 0; cell < old_count; cell++) {
    int32_t left = old[cell], arrived = MARBLES_NONE;
    for (size_t i = 0; i < count; i++) {
      if (motions[i].to == (int32_t)cell) arrived = motions[i].colour;
      if (motions[i].from != (int32_t)cell) continue;
      REQUIRE(motions[i].colour == left);
      left = MARBLES_NONE;
    }
    REQUIRE(new[cell] == (arrived == MARBLES_NONE ? left : arrived));
  }
  FREE_LIST(old);
  FREE_LIST(new);
}

static void require_in_its_selection(const marbles_state *state, marbles_move move,
                                     const marbles_motion *motions, size_t count) {
  int32_t cells[MOST_SELECTED] = {0};
  size_t selected = 0, found = 0;
  for (; selected < count && !motions[selected].displaced; selected++) {
    REQUIRE(selected < MOST_SELECTED);
    cells[selected] = motions[selected].from;
  }
  LIST_OF(marbles_move, moves, marbles_state_selection_moves, state, cells, selected);
  for (size_t i = 0; i < moves_count; i++) found += moves[i] == move;
  REQUIRE(found == 1);
  FREE_LIST(moves);
}

/* A hop's path can be clicked hole by hole. */
static void require_clickable(const marbles_state *state, marbles_move move, const int32_t *path,
                              size_t count) {
  for (size_t clicked = 1; clicked <= count; clicked++) {
    int32_t next[12];
    marbles_move stop;
    size_t offered = marbles_state_next_hops(state, path, clicked, next, 12, &stop), found = 0;
    REQUIRE(offered <= 12);
    for (size_t i = 0; clicked < count && i < offered; i++) found += next[i] == path[clicked];
    REQUIRE(clicked < count ? found == 1 : stop == move);
  }
}

static void require_described(const marbles_state *after, const marbles_state *state,
                              marbles_move move, bool is_legal) {
  uint32_t kind = marbles_move_kind(state, move);
  REQUIRE((kind != 0) == is_legal && (kind & (kind - 1)) == 0);
  LIST_OF(marbles_motion, motions, marbles_move_motions, state, move);
  LIST_OF(int32_t, path, marbles_move_path, state, move);
  if (is_legal && kind != MARBLES_KIND_PASS) {
    REQUIRE(motions_count >= 1 && path_count >= 2);
    REQUIRE(path[0] == motions[0].from && path[path_count - 1] == motions[0].to);
  } else {
    REQUIRE(motions_count == 0 && path_count == 0);
  }
  if (kind & (MARBLES_KIND_HOP | MARBLES_KIND_SWAP))
    require_clickable(state, move, path, path_count);
  require_motions_lead_to(after, state, motions, motions_count);
  if (is_legal) require_in_its_selection(state, move, motions, motions_count);
  FREE_LIST(motions);
  FREE_LIST(path);
}

void require_sound_move(const marbles_state *state, marbles_move move) {
  marbles_status status = marbles_state_check(state, move);
  marbles_state *played = clone_state(state), *expected = clone_state(state);
  REQUIRE(marbles_state_play(played, move) == status);
  TEXT_OF(text, marbles_move_format, state, move);
  if (status == MARBLES_OK) {
    marbles_move read = 0;
    REQUIRE(move && marbles_move_parse(state, text, &read, NULL) == MARBLES_OK && read == move);
    LIST_OF(int32_t, cells, marbles_move_cells_unchecked, state, move);
    REQUIRE(marbles_move_from_cells(state, cells, cells_count, &read) == MARBLES_OK &&
            read == move);
    FREE_LIST(cells);
    marbles_state_child_unchecked(expected, state, move);
  } else {
    REQUIRE(status >= 200 && status <= 299 && text[0] == '\0');
  }
  require_same_state(played, expected);
  require_described(played, state, move, status == MARBLES_OK);
  free(text);
  marbles_state_free(played);
  marbles_state_free(expected);
}
