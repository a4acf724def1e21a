/* Finds which of the hex grid's twelve symmetries leave a board's game the same. */
#include "model/board.h"

#include <marbles/symmetry.h>

int mbl_cell_image(const struct mbl_geometry *geometry, int cell, int index) {
  struct mbl_point point = geometry->point[cell];
  if (index >= DIRECTIONS) point.q = -point.q - point.r;
  return mbl_cell_at(geometry, mbl_point_turned(point, index));
}

/* Returns false unless every cell has an image, and every goal's image is a goal of its owner. */
static bool map_board(const marbles_board *board, int index, struct mbl_symmetry *map) {
  const struct mbl_geometry *geometry = &board->geometry;
  for (int colour = 0; colour < board->colours; colour++) map->colour[colour] = (uint8_t)colour;
  for (int cell = 0; cell < geometry->cell_count; cell++) {
    int image = mbl_cell_image(geometry, cell, index);
    if (image == MARBLES_NONE) return false;
    map->cell[cell] = (uint8_t)image;
    if (board->goal_of[cell] == MARBLES_NONE) continue;
    int colour = (uint8_t)board->goal_of[cell], other = (uint8_t)board->goal_of[image];
    if (!is_colour(board, other) || owner_of(board, other) != owner_of(board, colour)) return false;
    map->colour[colour] = (uint8_t)other;
  }
  return true;
}

void mbl_find_symmetries(marbles_board *board) {
  /* An index counts among all twelve, and a number among those that the board keeps. */
  int number_of[MBL_MAX_SYMMETRIES], index_of[MBL_MAX_SYMMETRIES] = {0};
  for (int index = 0; index < MBL_MAX_SYMMETRIES; index++) {
    number_of[index] = board->symmetry_count;
    if (map_board(board, index, &board->symmetry[board->symmetry_count]))
      index_of[board->symmetry_count++] = index;
  }
  for (int number = 0; number < board->symmetry_count; number++) {
    int index = index_of[number];
    /* A reflection undoes itself. */
    board->symmetry[number].inverse =
        (uint8_t)number_of[index < DIRECTIONS ? (DIRECTIONS - index) % DIRECTIONS : index];
  }
}

int32_t marbles_board_symmetry_count(const marbles_board *board) {
  return board ? board->symmetry_count : 0;
}

int32_t marbles_board_inverse_symmetry(const marbles_board *board, int32_t symmetry) {
  return is_symmetry(board, symmetry) ? board->symmetry[symmetry].inverse : MARBLES_NONE;
}

int32_t marbles_board_transform_cell(const marbles_board *board, int32_t symmetry, int32_t cell) {
  if (!is_symmetry(board, symmetry) || !is_cell(board, cell)) return MARBLES_NONE;
  return board->symmetry[symmetry].cell[cell];
}

int32_t marbles_board_transform_colour(const marbles_board *board, int32_t symmetry,
                                       int32_t colour) {
  if (!is_symmetry(board, symmetry) || !is_colour(board, colour)) return MARBLES_NONE;
  return board->symmetry[symmetry].colour[colour];
}
