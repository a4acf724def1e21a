/* Moves as people see them: the cells that name a move, and the marbles that it shifts. */
#include "rules/abalone/legality.h"

static struct mbl_point point_of(const marbles_state *state, int cell) {
  return state->board->geometry.point[cell];
}

/* The second cell gives the direction. Notations differ in which they name: the next cell, the cell
 * ahead of the column, or the last that a pushed marble reaches. */
static struct mbl_verdict resolve_in_line(const marbles_state *state, int rear, int target,
                                          int direction) {
  const struct abalone_board *board = abalone_board_of(state);
  unsigned bit = board->bit_of_cell[rear];
  struct mbl_verdict verdict =
      check_encoded_move(state, pack_abalone_move(bit, 0, (unsigned)direction, 1));
  const uint8_t *ray = board->ray[direction][bit];
  unsigned named = board->bit_of_cell[target];
  if (verdict.status || named == ray[1]) return verdict;
  struct line line = line_along(flat_sides_of(state), ray);
  unsigned last = line.column + line.opposing;
  if (ray[last] == NO_BIT) last--;
  if (named == ray[line.column] || named == ray[last]) return verdict;
  return refuse_move(MARBLES_WRONG_TARGET, target);
}

/* The column runs from the cell `end` in the direction `along`, and lies on the board. */
static marbles_move pack_side_step(const struct abalone_board *board, int end, int along,
                                   int length, int direction) {
  unsigned bit = board->ray[along][board->bit_of_cell[end]][along < AXES ? 0 : length - 1];
  int axis = along % AXES, angle = (direction - axis + DIRECTIONS) % DIRECTIONS;
  return pack_abalone_move(bit, (unsigned)axis, (unsigned)angle, (unsigned)length);
}

static struct mbl_verdict resolve_side_step(const marbles_state *state, int end, int along,
                                            int length, int direction) {
  if (length > LONGEST_COLUMN) return refuse_move(MARBLES_TOO_MANY_MARBLES, end);
  return check_encoded_move(state,
                            pack_side_step(abalone_board_of(state), end, along, length, direction));
}

/* Two cells that are not in line name a side-step: one end of the column, and the cell where its
 * other end arrives. For two marbles there are two such columns. At most one can move, because each
 * would step onto the other's second marble. */
static struct mbl_verdict resolve_diagonal(const marbles_state *state, int end, int arrival) {
  const struct mbl_geometry *geometry = &state->board->geometry;
  const struct abalone_board *board = abalone_board_of(state);
  int length = mbl_point_distance(point_of(state, end), point_of(state, arrival));
  struct mbl_verdict verdict = refuse_move(MARBLES_NOT_IN_LINE, arrival);
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    int other = geometry->neighbour[arrival][opposite(direction)];
    if (other == MARBLES_NONE) continue;
    int along = mbl_direction_between(point_of(state, end), point_of(state, other));
    if (along == MARBLES_NONE ||
        mbl_point_distance(point_of(state, end), point_of(state, other)) != length - 1)
      continue;
    verdict = resolve_side_step(state, end, along, length, direction);
    if (has_bit(flat_sides_of(state).movable, board->bit_of_cell[other])) break;
  }
  return verdict;
}

struct mbl_verdict mbl_abalone_resolve(const marbles_state *state, const int32_t *cells,
                                       size_t count) {
  struct mbl_point first = point_of(state, cells[0]), second = point_of(state, cells[1]);
  int along = mbl_direction_between(first, second);
  if (count == 2) {
    if (cells[0] == cells[1]) return refuse_move(MARBLES_WRONG_TARGET, cells[1]);
    if (along == MARBLES_NONE) return resolve_diagonal(state, cells[0], cells[1]);
    return resolve_in_line(state, cells[0], cells[1], along);
  }
  if (along == MARBLES_NONE) return refuse_move(MARBLES_NOT_IN_LINE, cells[1]);
  struct mbl_point target = point_of(state, cells[2]);
  int direction = mbl_direction_between(first, target);
  if (mbl_point_distance(first, target) != 1 || direction % AXES == along % AXES)
    return refuse_move(MARBLES_WRONG_TARGET, cells[2]);
  return resolve_side_step(state, cells[0], along, mbl_point_distance(first, second) + 1,
                           direction);
}

size_t mbl_abalone_cells_of(const marbles_board *base, marbles_move move, int32_t *cells) {
  const struct abalone_board *board = (const struct abalone_board *)base;
  struct move_parts parts = unpack_move(move);
  unsigned start = parts.bit, end = board->ray[parts.axis][start][parts.length - 1];
  /* The text starts at the end with the lower letter, or else the lower number. That is the origin
   * on axis 0, and the other end on the other axes. */
  unsigned first = parts.axis == 0 ? start : end, other = parts.axis == 0 ? end : start;
  size_t count = 0;
  cells[count++] = board->cell_of_bit[first];
  if (parts.length > 1) cells[count++] = board->cell_of_bit[other];
  cells[count++] = board->cell_of_bit[board->ray[parts.axis + parts.angle][first][1]];
  return count;
}

marbles_move mbl_abalone_move_between(const marbles_board *base, int first, int last, int target) {
  const struct abalone_board *board = (const struct abalone_board *)base;
  const struct mbl_point *point = base->geometry.point;
  if (mbl_point_distance(point[first], point[target]) != 1) return 0;
  int direction = mbl_direction_between(point[first], point[target]);
  int along = first == last ? direction : mbl_direction_between(point[first], point[last]);
  if (along == MARBLES_NONE || along == opposite(direction) ||
      base->geometry.neighbour[last][direction] == MARBLES_NONE)
    return 0;
  if (along == direction)
    return pack_abalone_move(board->bit_of_cell[first], 0, (unsigned)direction, 1);
  int length = mbl_point_distance(point[first], point[last]) + 1;
  return pack_side_step(board, first, along, length, direction);
}

void mbl_abalone_describe(const marbles_state *state, marbles_move move,
                          struct mbl_description *into) {
  const struct abalone_board *board = abalone_board_of(state);
  struct move_parts parts = unpack_move(move);
  unsigned heading = parts.axis + parts.angle;
  const uint8_t *bits = board->ray[parts.length == 1 ? heading : parts.axis][parts.bit];
  struct line line = {parts.length, 0};
  if (parts.length == 1) line = line_along(flat_sides_of(state), bits);

  into->kind = parts.length > 1 ? MARBLES_KIND_SIDE_STEP
               : line.opposing  ? MARBLES_KIND_PUSH
                                : MARBLES_KIND_STEP;
  into->count = line.column + line.opposing;
  for (unsigned i = 0; i < into->count; i++) {
    unsigned to = board->ray[heading][bits[i]][1];
    if (to == NO_BIT) into->kind = MARBLES_KIND_EJECTION;
    into->motion[i] =
        (marbles_motion){colour_on(state, bits[i]), board->cell_of_bit[bits[i]],
                         to == NO_BIT ? MARBLES_NONE : board->cell_of_bit[to], i >= line.column};
  }
}
