/* The zones of the star and the kernel's tables, all derived from the geometry and the options. */
#include "base/array.h"
#include "rules/chinese_checkers/star.h"

/* A point's row, counted from the centre towards the tip of a triangle. */
static int row_towards(struct mbl_point point, int triangle) {
  return -mbl_point_turned(point, -triangle).r;
}

/* The holes nearest a triangle's tip, in as many rows as the marbles fill. */
static bool in_home_or_goal(const marbles_board *board, struct mbl_point point, int triangle) {
  int radius = board->geometry.radius;
  struct mbl_point tip = mbl_point_turned((struct mbl_point){radius / 2, -radius}, triangle);
  int row = mbl_point_distance(point, tip);
  return row * (row + 1) / 2 < board->marbles_per_colour;
}

/* The offsets keep both coordinates positive, and put the top tip on bit 0. */
static unsigned hole_of_point(struct mbl_point point) {
  unsigned across = (unsigned)(point.q + point.r + STAR_RADIUS),
           down = (unsigned)(point.r + STAR_RADIUS);
  return (across % 2 + 2 * (down % 2)) * 64 + across / 2 + STAR_ROW_STRIDE * (down / 2) - 2;
}

static void number_holes(struct star_board *board) {
  const struct mbl_geometry *geometry = &board->base.geometry;
  for (int hole = 0; hole < HOLES; hole++) board->cell_of[hole] = MARBLES_NONE;
  memset(&board->cells_of_bits, NO_BIT_CELL, sizeof board->cells_of_bits);
  memset(board->neighbour, NO_HOLE, sizeof board->neighbour);
  memset(board->triangle_at, MARBLES_NONE, sizeof board->triangle_at);
  for (int cell = 0; cell < geometry->cell_count; cell++) {
    unsigned hole = hole_of_point(geometry->point[cell]);
    board->hole_of[cell] = (uint8_t)hole;
    board->cell_of[hole] = (int16_t)cell;
    board->cells_of_bits.cell[hole / 64][hole % 64] = (uint8_t)cell;
    board->cell_bit[hole][cell / 64] = single_bit((unsigned)cell % 64);
    board->single[hole][hole / 64] = single_bit(hole % 64);
    board->all |= board->single[hole];
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int next = geometry->neighbour[cell][direction];
      if (next != MARBLES_NONE)
        board->neighbour[hole][direction] = (uint8_t)hole_of_point(geometry->point[next]);
    }
    for (int triangle = 0; triangle < TRIANGLES; triangle++) {
      if (row_towards(geometry->point[cell], triangle) <= geometry->radius / 2) continue;
      board->triangle_at[hole] = (int8_t)triangle;
      board->triangle[triangle] |= board->single[hole];
    }
    for (int axis = 0; axis < AXES; axis++)
      if (mbl_cell_at(geometry, mbl_point_moved(geometry->point[cell], axis, 2)) != MARBLES_NONE)
        board->room_to_hop[axis] |= board->single[hole];
  }
}

static void mark_zones(struct star_board *board, int colour) {
  marbles_board *base = &board->base;
  struct zones *zones = &board->zones[colour];
  int home = home_triangle(&base->settings, colour), goal = opposite(home);
  for (int cell = 0; cell < base->geometry.cell_count; cell++) {
    struct mbl_point point = base->geometry.point[cell];
    unsigned hole = board->hole_of[cell];
    int triangle = (int)board->triangle_at[hole];
    zones->row_towards_goal[hole] = (int8_t)row_towards(point, goal);
    if (in_home_or_goal(base, point, home)) base->home_of[cell] = (int8_t)colour;
    if (in_home_or_goal(base, point, goal)) {
      base->goal_of[cell] = (int8_t)colour;
      board->goal_at[hole] = (uint8_t)colour;
      zones->goal |= board->single[hole];
    }
    if (option_of(board, FOREIGN) == FOREIGN_REST || triangle == MARBLES_NONE || triangle == home ||
        triangle == goal)
      zones->may_rest |= board->single[hole];
  }
  zones->owner = owner_of(base, colour);
  zones->goal_triangle = goal;
  board->goal[colour] = zones->goal;
  for (unsigned i = 0; i < COLOUR_BITS; i++)
    zones->colour_bit[i] = lanes_of(has_bit((unsigned)colour, i) ? UINT64_MAX : 0);
  if (option_of(board, LOCK) != LOCK_OFF) zones->locked = zones->goal;
  if (option_of(board, LOCK) == LOCK_HOP) zones->one_way = zones->goal;
  zones->special = board->all;
  if (option_of(board, HOPS) == HOPS_SHORT) zones->special &= ~zones->may_rest;
}

static void mark_steps_and_hops(const struct star_board *board, struct zones *zones, unsigned from,
                                int direction) {
  unsigned next = board->neighbour[from][direction], landing = board->neighbour[next][direction];
  if (next == NO_HOLE) return;
  const lanes *start = &board->single[from];
  bool from_goal = has_hole(&zones->goal, from);
  if (!check_end(board, zones, from, next)) zones->may_step[direction] |= *start;
  if (landing != NO_HOLE && !crosses_lock(board, zones, from, landing))
    zones->may_hop[direction] |= *start;
  if (!has_hole(&zones->special, from) && !check_end(board, zones, from, landing))
    zones->may_hop_once[direction] |= *start & zones->may_hop[direction];
  if (has_hole(&zones->goal, next) || has_hole(&zones->goal, landing)) zones->near_goal |= *start;
  if (direction < AXES && from_goal != has_hole(&zones->goal, next))
    zones->goal_border[direction] |= *start;
}

static void mark_approach(const struct star_board *board, struct zones *zones) {
  zones->approach = zones->near_goal | zones->special;
  lanes rest = zones->near_goal;
  for (unsigned hole; (hole = take_hole(&rest)) != NO_HOLE;)
    for (int direction = 0; direction < DIRECTIONS; direction++)
      zones->approach |=
          board->single[board->neighbour[board->neighbour[hole][direction]][direction]];
}

static void mark_landings(struct star_board *board, int colour, int direction) {
  lanes rest = board->zones[colour].may_hop[direction];
  for (unsigned hole; (hole = take_hole(&rest)) != NO_HOLE;)
    board->may_land[colour][direction % AXES][direction / AXES] |=
        board->single[board->neighbour[board->neighbour[hole][direction]][direction]];
}

/* What a step or a hop adds to a hole's number, modulo 256. It is the same throughout a class, so
 * one point stands for each. */
static uint8_t hole_offset(struct mbl_point point, int direction, int distance) {
  return (uint8_t)(hole_of_point(mbl_point_moved(point, direction, distance)) -
                   hole_of_point(point));
}

/* Fills in the rows whose digits start as these do. `row` has the moves of the digits so far. */
static void add_near_moves(struct star_board *board, struct mbl_point point, uint8_t *digits,
                           int direction, struct near_moves row) {
  if (direction == DIRECTIONS) {
    board->near_moves[ternary_number(digits, hole_of_point(point) / 64)] = row;
    return;
  }
  for (uint8_t distance = 0; distance <= 2; distance++) {
    struct near_moves longer = row;
    if (distance) longer.offset[longer.count++] = hole_offset(point, direction, distance);
    digits[direction] = distance;
    add_near_moves(board, point, digits, direction + 1, longer);
  }
}

/* The tables of listing.h and block_listing.h. */
static void build_move_parts(struct star_board *board) {
  uint8_t digits[TERNARY_DIGITS];
  for (int i = 0; i < LANES; i++) {
    struct mbl_point point = {i % 2, i / 2};
    add_near_moves(board, point, digits, 0, (struct near_moves){{0}, 0});
    for (int direction = 0; direction < DIRECTIONS; direction++)
      board->step_offset[hole_of_point(point) / 64][direction] = hole_offset(point, direction, 1);
  }
  for (int i = 0; i < BLOCK_BYTES; i++)
    board->hop_offset[i] = hole_offset((struct mbl_point){0, 0}, i % DIRECTIONS, 2);
  for (unsigned byte = 0; byte < 256; byte++)
    for (unsigned rest = byte, i = 0; rest; rest &= rest - 1, i++)
      board->bits_of_byte[byte][i] = (uint8_t)lowest_bit_index(rest);
  for (unsigned index = 0; index < MBL_LENGTH(board->move_to_byte); index++)
    board->move_to_byte[index] = pack_star_move(index / 8 % LANES * 64, index * 8 % HOLES);
}

void mbl_star_build_tables(struct star_board *board) {
  number_holes(board);
  memset(board->goal_at, MBL_MAX_COLOURS, sizeof board->goal_at);
  board->goal[MBL_MAX_COLOURS] = ~(lanes){0};
  for (int colour = 0; colour < board->base.colours; colour++) {
    mark_zones(board, colour);
    for (int cell = 0; cell < board->base.geometry.cell_count; cell++)
      for (int direction = 0; direction < DIRECTIONS; direction++)
        mark_steps_and_hops(board, &board->zones[colour], board->hole_of[cell], direction);
    mark_approach(board, &board->zones[colour]);
    for (int direction = 0; direction < DIRECTIONS; direction++)
      mark_landings(board, colour, direction);
  }
  build_move_parts(board);
}
