/* How each player sees the board: as it lies, or under `view=mover` as the first player does. */
#include "learn/encoder.h"

/* Under `view=mover` a player's sets keep their order, so that every viewer's planes match. */
static uint8_t plane_of_colour(const marbles_board *board, int viewer, int colour,
                               bool turns_to_mover) {
  int owner = owner_of(board, colour);
  if (!turns_to_mover) return (uint8_t)from_viewer(colour, viewer, board->colours);
  return (uint8_t)(from_viewer(owner, viewer, board->settings.players) + (size_t)(colour - owner));
}

/* How many of the marbles that start on the board one of the grid's symmetries shows just where
 * player 0 sees a marble in the same plane. It is -1 if the board lacks that symmetry. */
static int likeness_to_first_view(const marbles_board *board, const struct mbl_view *view,
                                  int index) {
  int likeness = 0;
  for (int cell = 0; cell < board->geometry.cell_count; cell++) {
    int image = mbl_cell_image(&board->geometry, cell, index);
    if (image == MARBLES_NONE) return -1;
    if (board->home_of[cell] != MARBLES_NONE)
      likeness += view->plane[board->home_of[cell]] == board->home_of[image];
  }
  return likeness;
}

/* The first of the best, so that a turn goes before a reflection. */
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

static bool turn_action_ids(const marbles_encoder *encoder, struct mbl_view *view) {
  uint8_t source[MBL_MAX_CELLS] = {0};
  for (int cell = 0; cell < encoder->board->geometry.cell_count; cell++)
    source[view->cell[cell]] = (uint8_t)cell;
  view->seen_id = mbl_permute_actions(encoder, view->cell);
  if (view->seen_id) view->plain_id = mbl_permute_actions(encoder, source);
  return view->plain_id != NULL;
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
    if (index && !turn_action_ids(encoder, view)) return false;
  }
  return true;
}
