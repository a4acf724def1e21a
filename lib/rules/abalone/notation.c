/* Moves as people see them: the cells that name a move, and the marbles that it shifts. */
#include "rules/abalone/legality.h"

static struct mbl_point point_of(const marbles_state *state, int cell) {
  return state->board->geometry.point[cell];
}

/* The second cell gives the direction, and must be one that the notations in use would name. */
static struct mbl_verdict resolve_in_line(const marbles_state *state, int rear, int target,
                                          int direction) {
  const struct abalone_board *board = board_of(state);
  unsigned spot = board->spot_of[rear];
  struct mbl_verdict verdict = judge_move(state, pack_move(spot, 0, (unsigned)direction, 1));
  const uint8_t *ray = board->ray[direction][spot];
  unsigned named = board->spot_of[target];
  if (verdict.status || named == ray[1]) return verdict;
  struct line_up line = line_up(view_of(state), ray);
  unsigned last = line.column + line.run;
  if (ray[last] == NO_SPOT) last--;
  if (named == ray[line.column] || named == ray[last]) return verdict;
  return refuse_move(MARBLES_WRONG_TARGET, target);
}

/* The column runs from the cell `end` in the direction `along`, and lies on the board. */
static marbles_move pack_side_step(const struct abalone_board *board, int end, int along, int width,
                                   int direction) {
  unsigned spot = board->ray[along][board->spot_of[end]][along < AXES ? 0 : width - 1];
  int axis = along % AXES, turns = (direction - axis + DIRECTIONS) % DIRECTIONS;
  return pack_move(spot, (unsigned)axis, (unsigned)turns, (unsigned)width);
}

static struct mbl_verdict resolve_side_step(const marbles_state *state, int end, int along,
                                            int width, int direction) {
  if (width > LONGEST_COLUMN) return refuse_move(MARBLES_TOO_MANY_MARBLES, end);
  return judge_move(state, pack_side_step(board_of(state), end, along, width, direction));
}

/* From one end marble to where the other arrives: some way along the column, and then one step
 * at 60 degrees to it. Two marbles can be read in two ways, of which at most one is legal, since
 * each steps into the other's second marble. */
static struct mbl_verdict resolve_diagonal(const marbles_state *state, int end, int arrival) {
  const struct mbl_geometry *geometry = &state->board->geometry;
  const struct abalone_board *board = board_of(state);
  int width = mbl_point_distance(point_of(state, end), point_of(state, arrival));
  struct mbl_verdict verdict = refuse_move(MARBLES_NOT_IN_LINE, arrival);
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    int other = geometry->neighbour[arrival][opposite(direction)];
    if (other == MARBLES_NONE) continue;
    int along = mbl_direction_between(point_of(state, end), point_of(state, other));
    if (along == MARBLES_NONE ||
        mbl_point_distance(point_of(state, end), point_of(state, other)) != width - 1)
      continue;
    verdict = resolve_side_step(state, end, along, width, direction);
    if (has_bit(view_of(state).movable, board->spot_of[other])) break;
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

size_t mbl_abalone_spell(const marbles_board *base, marbles_move move, int32_t *cells) {
  const struct abalone_board *board = (const struct abalone_board *)base;
  struct move_parts parts = unpack_move(move);
  unsigned start = parts.spot, end = board->ray[parts.axis][start][parts.width - 1];
  /* Axis 0 runs towards higher numbers, but the others towards lower letters. */
  unsigned first = parts.axis == 0 ? start : end, other = parts.axis == 0 ? end : start;
  size_t count = 0;
  cells[count++] = board->cell_of[first];
  if (parts.width > 1) cells[count++] = board->cell_of[other];
  cells[count++] = board->cell_of[board->ray[parts.axis + parts.turns][first][1]];
  return count;
}

struct mbl_shape mbl_abalone_shape_of(const marbles_board *base, int first, int last, int target) {
  const struct abalone_board *board = (const struct abalone_board *)base;
  const struct mbl_point *point = base->geometry.point;
  if (mbl_point_distance(point[first], point[target]) != 1) return (struct mbl_shape){0, 0};
  int direction = mbl_direction_between(point[first], point[target]);
  int along = first == last ? direction : mbl_direction_between(point[first], point[last]);
  int in_front = mbl_point_distance(point[first], point[last]);
  if (along == MARBLES_NONE || along == opposite(direction) ||
      base->geometry.neighbour[last][direction] == MARBLES_NONE)
    return (struct mbl_shape){0, 0};
  if (along == direction) {
    marbles_move move = pack_move(board->spot_of[first], 0, (unsigned)direction, 1);
    return (struct mbl_shape){move, (uint32_t)shape_key(move, (size_t)in_front)};
  }
  marbles_move move = pack_side_step(board, first, along, in_front + 1, direction);
  return (struct mbl_shape){move, (uint32_t)shape_key(move, 0)};
}

void mbl_abalone_describe(const marbles_state *state, marbles_move move,
                          struct mbl_description *into) {
  const struct abalone_board *board = board_of(state);
  struct move_parts parts = unpack_move(move);
  unsigned heading = parts.axis + parts.turns;
  const uint8_t *spots = board->ray[parts.width == 1 ? heading : parts.axis][parts.spot];
  struct line_up line = {parts.width, 0};
  if (parts.width == 1) line = line_up(view_of(state), spots);

  into->kind = parts.width > 1 ? MARBLES_KIND_SIDE_STEP
               : line.run      ? MARBLES_KIND_PUSH
                               : MARBLES_KIND_STEP;
  into->count = line.column + line.run;
  for (unsigned i = 0; i < into->count; i++) {
    unsigned to = board->ray[heading][spots[i]][1];
    if (to == NO_SPOT) into->kind = MARBLES_KIND_EJECTION;
    into->motion[i] =
        (marbles_motion){colour_on(state, spots[i]), board->cell_of[spots[i]],
                         to == NO_SPOT ? MARBLES_NONE : board->cell_of[to], i >= line.column};
  }
}
