/* Moves as people see them: the cells that name a move, and the marbles that it shifts. */
#include "rules/abalone/grand.h"

/* What differs between the two boards */

/* A move as it lies in its frame. */
struct framed_move {
  struct frame frame;
  struct move_parts parts;
};

MBL_INLINE struct framed_move in_frame(const marbles_board *board, marbles_move move) {
  if (!is_grand(board))
    return (struct framed_move){whole_frame((const struct abalone_board *)board),
                                unpack_move(move)};
  return (struct framed_move){half_frame((const struct grand_board *)board, half_of(move)),
                              parts_in_half(move)};
}

MBL_INLINE struct line line_of(const marbles_state *state, marbles_move move, const uint8_t *ray) {
  if (!is_grand(state->board))
    return line_along(whole_frame(abalone_board_of(state)), flat_sides_of(state), ray);
  return line_along(half_frame(grand_board_of(state), half_of(move)),
                    sides_in_half(state, half_of(move)), ray);
}

static struct mbl_verdict check_on_either_board(const marbles_state *state, marbles_move move) {
  return is_grand(state->board) ? check_grand_move(state, move) : check_encoded_move(state, move);
}

MBL_INLINE marbles_move pack_in_line(const marbles_board *base, int rear, int direction) {
  if (is_grand(base)) return mbl_grand_pack_move(base, rear, direction, 1, direction);
  return pack_abalone_move(((const struct abalone_board *)base)->bit_of_cell[rear], 0,
                           (unsigned)direction, 1);
}

/* The column runs from the cell `end` in the direction `along`, and lies on the board. */
static marbles_move pack_side_step(const marbles_board *base, int end, int along, int length,
                                   int direction) {
  if (is_grand(base)) return mbl_grand_pack_move(base, end, along, length, direction);
  const struct abalone_board *board = (const struct abalone_board *)base;
  unsigned bit = board->ray[along][board->bit_of_cell[end]][along < AXES ? 0 : length - 1];
  int axis = along % AXES, angle = (direction - axis + DIRECTIONS) % DIRECTIONS;
  return pack_abalone_move(bit, (unsigned)axis, (unsigned)angle, (unsigned)length);
}

static bool may_be_in_column(const marbles_state *state, int cell) {
  if (!is_grand(state->board))
    return has_bit(flat_sides_of(state).movable, abalone_board_of(state)->bit_of_cell[cell]);
  const lanes *mine = &state->vector[(size_t)GRAND_VECTORS * state->standing.turn],
              *single = grand_board_of(state)->single[cell].vector;
  return lanes_any((mine[0] & single[0]) | (mine[1] & single[1]));
}

/* The colour on an occupied bit of a move's frame. */
static int colour_in_frame(const marbles_state *state, marbles_move move, unsigned bit) {
  return is_grand(state->board) ? has_bit(marbles_in_half(state, 1, half_of(move)), bit)
                                : colour_on(state, bit);
}

/* What they share */

static struct mbl_point point_of(const marbles_state *state, int cell) {
  return state->board->geometry.point[cell];
}

/* The second cell gives the direction. Notations differ in which they name: the next cell, the cell
 * ahead of the column, or the last that a pushed marble reaches. */
static struct mbl_verdict resolve_in_line(const marbles_state *state, int rear, int target,
                                          int direction) {
  struct mbl_verdict verdict =
      check_on_either_board(state, pack_in_line(state->board, rear, direction));
  if (verdict.status || target == state->board->geometry.neighbour[rear][direction]) return verdict;
  struct framed_move framed = in_frame(state->board, verdict.move);
  const uint8_t *ray = ray_in(framed.frame, framed.parts.angle, framed.parts.bit),
                *cell_of_bit = framed.frame.cell_of_bit;
  struct line line = line_of(state, verdict.move, ray);
  unsigned last = line.column + line.opposing;
  if (ray[last] == NO_BIT) last--;
  if (target == cell_of_bit[ray[line.column]] || target == cell_of_bit[ray[last]]) return verdict;
  return refuse_move(MARBLES_WRONG_TARGET, target);
}

static struct mbl_verdict resolve_side_step(const marbles_state *state, int end, int along,
                                            int length, int direction) {
  if (length > state->board->longest_column) return refuse_move(MARBLES_TOO_MANY_MARBLES, end);
  return check_on_either_board(state, pack_side_step(state->board, end, along, length, direction));
}

/* Two cells that are not in line name a side-step: one end of the column, and the cell where its
 * other end arrives. For two marbles there are two such columns. At most one can move, because each
 * would step onto the other's second marble. */
static struct mbl_verdict resolve_diagonal(const marbles_state *state, int end, int arrival) {
  const struct mbl_geometry *geometry = &state->board->geometry;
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
    if (may_be_in_column(state, other)) break;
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
  struct framed_move framed = in_frame(base, move);
  struct move_parts parts = framed.parts;
  const uint8_t *cell_of_bit = framed.frame.cell_of_bit;
  if (parts.length == 1) {
    cells[0] = cell_of_bit[parts.bit];
    cells[1] = cell_of_bit[ray_in(framed.frame, parts.angle, parts.bit)[1]];
    return 2;
  }
  unsigned start = parts.bit, end = ray_in(framed.frame, parts.axis, start)[parts.length - 1];
  /* The text starts at the end with the lower letter, or else the lower number. */
  struct mbl_point a = base->geometry.point[cell_of_bit[start]],
                   b = base->geometry.point[cell_of_bit[end]];
  bool starts_at_origin = a.r == b.r ? a.q < b.q : a.r > b.r;
  unsigned first = starts_at_origin ? start : end, other = starts_at_origin ? end : start;
  cells[0] = cell_of_bit[first];
  cells[1] = cell_of_bit[other];
  cells[2] = cell_of_bit[ray_in(framed.frame, parts.axis + parts.angle, first)[1]];
  return 3;
}

marbles_move mbl_abalone_move_between(const marbles_board *base, int first, int last, int target) {
  const struct mbl_point *point = base->geometry.point;
  if (mbl_point_distance(point[first], point[target]) != 1) return 0;
  int direction = mbl_direction_between(point[first], point[target]);
  int along = first == last ? direction : mbl_direction_between(point[first], point[last]);
  if (along == MARBLES_NONE || along == opposite(direction) ||
      base->geometry.neighbour[last][direction] == MARBLES_NONE)
    return 0;
  if (along == direction) return pack_in_line(base, first, direction);
  int length = mbl_point_distance(point[first], point[last]) + 1;
  return pack_side_step(base, first, along, length, direction);
}

void mbl_abalone_describe(const marbles_state *state, marbles_move move,
                          struct mbl_description *into) {
  struct framed_move framed = in_frame(state->board, move);
  struct move_parts parts = framed.parts;
  const uint8_t *cell_of_bit = framed.frame.cell_of_bit;
  unsigned heading = parts.axis + parts.angle;
  const uint8_t *bits = ray_in(framed.frame, parts.length == 1 ? heading : parts.axis, parts.bit);
  struct line line = {parts.length, 0};
  if (parts.length == 1) line = line_of(state, move, bits);

  into->kind = parts.length > 1 ? MARBLES_KIND_SIDE_STEP
               : line.opposing  ? MARBLES_KIND_PUSH
                                : MARBLES_KIND_STEP;
  into->count = line.column + line.opposing;
  for (unsigned i = 0; i < into->count; i++) {
    unsigned to = ray_in(framed.frame, heading, bits[i])[1];
    if (to == NO_BIT) into->kind = MARBLES_KIND_EJECTION;
    into->motion[i] =
        (marbles_motion){colour_in_frame(state, move, bits[i]), cell_of_bit[bits[i]],
                         to == NO_BIT ? MARBLES_NONE : cell_of_bit[to], i >= line.column};
  }
}
