/* How each player sees the board: as it lies, or under `view=mover` as the first player does. */
#include "learn/encoder.h"

/* Under `view=mover` a player's sets keep their order, so that every viewer's planes match. */
static uint8_t plane_of_colour(const marbles_board *board, int viewer, int colour,
                               bool turns_to_mover) {
  int owner = owner_of(board, colour);
  if (!turns_to_mover) return (uint8_t)from_viewer(colour, viewer, board->colours);
  return (uint8_t)(from_viewer(owner, viewer, board->settings.players) + (size_t)(colour - owner));
}

/* Whether applying a symmetry once for each player comes full circle. Then the views agree
 * throughout a game, and not only at its start. */
static bool goes_round(int index, int players) {
  return index < DIRECTIONS ? index * players % DIRECTIONS == 0 : players % 2 == 0;
}

/* How well one of the grid's symmetries shows the viewer the start that player 0 sees. The viewer's
 * own marbles count first, and then the others. It is -1 if the board lacks that symmetry. */
static int likeness_to_first_view(const marbles_board *board, const struct mbl_view *view,
                                  int index) {
  enum { OTHER_MARBLE = 2, OWN_MARBLE = OTHER_MARBLE * MBL_MAX_CELLS };
  int likeness = goes_round(index, board->settings.players);
  for (int cell = 0; cell < board->geometry.cell_count; cell++) {
    int image = mbl_cell_image(&board->geometry, cell, index);
    if (image == MARBLES_NONE) return -1;
    if (board->home_of[cell] == MARBLES_NONE) continue;
    int plane = view->plane[board->home_of[cell]];
    if (plane == board->home_of[image]) likeness += plane ? OTHER_MARBLE : OWN_MARBLE;
  }
  return likeness;
}

/* The first of the best, so that a turn goes before a reflection. Trained policies depend on this
 * choice, so it is frozen. */
static int best_symmetry_for(const marbles_board *board, const struct mbl_view *view) {
  int best = 0, best_likeness = -1;
  for (int index = 0; index < MBL_MAX_SYMMETRIES; index++) {
    int likeness = likeness_to_first_view(board, view, index);
    if (likeness <= best_likeness) continue;
    best = index;
    best_likeness = likeness;
  }
  return best;
}

static bool list_moves_as_seen(const marbles_encoder *encoder, struct mbl_view *view) {
  view->move =
      mbl_allocate(encoder->board->allocator, action_count_of(encoder) * sizeof *view->move);
  if (!view->move) return false;
  for (int32_t id = 0; id < encoder->pass; id++)
    view->move[permuted(view->seen_id, id)] = encoder->action[id].move;
  view->move[encoder->pass] = MBL_PASS;
  return true;
}

bool mbl_choose_views(marbles_encoder *encoder, bool turns_to_mover) {
  const marbles_board *board = encoder->board;
  for (int viewer = 0; viewer < board->settings.players; viewer++) {
    struct mbl_view *view = &encoder->view[viewer];
    for (int colour = 0; colour < board->colours; colour++)
      view->plane[colour] = plane_of_colour(board, viewer, colour, turns_to_mover);
    int index = turns_to_mover ? best_symmetry_for(board, view) : 0;
    for (int cell = 0; cell < board->geometry.cell_count; cell++)
      view->cell[cell] = (uint8_t)mbl_cell_image(&board->geometry, cell, index);
    view->move = encoder->view[0].move;
    if (index) view->seen_id = mbl_permute_actions(encoder, view->cell);
    if (index && !view->seen_id) return false;
    if ((index || !viewer) && !list_moves_as_seen(encoder, view)) return false;
  }
  return true;
}
