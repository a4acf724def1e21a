/* What a board says about its cells. */
#include "base/array.h"
#include "base/scanner.h"
#include "model/board.h"

static size_t list_zone(const marbles_board *board, const int8_t *colour_of, int32_t colour,
                        int32_t *cells, size_t capacity) {
  int32_t zone[MBL_MAX_CELLS];
  size_t count = 0;
  for (int cell = 0; cell < board->geometry.cell_count; cell++)
    if (colour_of[cell] == colour) zone[count++] = cell;
  return MBL_COPY_OUT(cells, capacity, zone, count);
}

size_t marbles_board_colour_home(const marbles_board *board, int32_t colour, int32_t *cells,
                                 size_t capacity) {
  return is_colour(board, colour) ? list_zone(board, board->home_of, colour, cells, capacity) : 0;
}

size_t marbles_board_colour_goal(const marbles_board *board, int32_t colour, int32_t *cells,
                                 size_t capacity) {
  return is_colour(board, colour) ? list_zone(board, board->goal_of, colour, cells, capacity) : 0;
}

int32_t marbles_board_cell_count(const marbles_board *board) {
  return board ? board->geometry.cell_count : 0;
}

const char *marbles_board_cell_name(const marbles_board *board, int32_t cell) {
  return is_cell(board, cell) ? board->geometry.name[cell] : NULL;
}

int32_t marbles_board_find_cell(const marbles_board *board, const char *name) {
  for (int cell = 0; name && is_cell(board, cell); cell++)
    if (same_ignoring_case(name, board->geometry.name[cell])) return cell;
  return MARBLES_NONE;
}

marbles_status marbles_board_cell_coordinates(const marbles_board *board, int32_t cell,
                                              marbles_coordinates *coordinates) {
  const float row_height = 0.8660254F; /* of an equilateral triangle with side 1 */
  if (!is_cell(board, cell) || !coordinates) return MARBLES_INVALID_ARGUMENT;
  struct mbl_point point = board->geometry.point[cell];
  *coordinates = (marbles_coordinates){point.q, point.r, (float)(2 * point.q + point.r) / 2,
                                       (float)point.r * row_height};
  return MARBLES_OK;
}

size_t marbles_board_cell_neighbours(const marbles_board *board, int32_t cell, int32_t *cells,
                                     size_t capacity) {
  if (!is_cell(board, cell)) return 0;
  int32_t neighbours[DIRECTIONS];
  for (int direction = 0; direction < DIRECTIONS; direction++)
    neighbours[direction] = board->geometry.neighbour[cell][direction];
  return MBL_COPY_OUT(cells, capacity, neighbours, DIRECTIONS);
}
