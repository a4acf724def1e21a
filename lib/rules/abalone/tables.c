/* The kernel's tables, all derived from the geometry. */
#include "rules/abalone/abalone.h"

static unsigned modulo_spots(int index) {
  return (unsigned)(index % SPOTS + SPOTS) % SPOTS;
}

/* The offset puts a row's first cell on bit 0, so that no row wraps round the word. */
static unsigned spot_of_point(struct mbl_point point) {
  return modulo_spots(point.q + ROW_STRIDE * point.r + RADIUS);
}

static void number_spots(struct abalone_board *board) {
  for (int cell = 0; cell < SPOTS; cell++) {
    struct mbl_point point = board->base.geometry.point[cell];
    unsigned spot = spot_of_point(point);
    board->spot_of[cell] = (uint8_t)spot;
    board->cell_of[spot] = (uint8_t)cell;
    board->ring_of[spot] = (uint8_t)mbl_point_distance(point, (struct mbl_point){0, 0});
    board->ring[board->ring_of[spot]] |= bit(spot);
    for (int axis = 0; axis < AXES; axis++) {
      unsigned turned = spot_of_point(mbl_point_turned(point, -axis));
      board->bit_of[axis][spot] = (uint8_t)turned;
      board->anchor_at[axis][turned] = pack_move(spot, (unsigned)axis, 0, 0);
      board->byte_of[axis][spot] = (uint8_t)(turned / 8);
      board->mask_of[axis][spot] = (uint8_t)bit(turned % 8);
      board->single[spot][axis] = bit(turned);
    }
    board->all |= board->single[spot];
  }
}

static void trace_heading(struct abalone_board *board, int heading) {
  const struct mbl_geometry *geometry = &board->base.geometry;
  int direction = heading % DIRECTIONS;
  memset(board->ray[heading], NO_SPOT, sizeof board->ray[heading]);
  for (int start = 0; start < SPOTS; start++) {
    uint8_t *ray = board->ray[heading][board->spot_of[start]];
    for (int i = 0, cell = start; i < RAY && cell != MARBLES_NONE; i++) {
      ray[i] = board->spot_of[cell];
      cell = geometry->neighbour[cell][direction];
    }
    if (ray[1] == NO_SPOT) continue;
    if (heading < AXES) {
      board->column[0][heading][ray[0]] = board->single[ray[0]] | board->single[ray[1]];
      board->column[1][heading][ray[0]] = board->column[0][heading][ray[0]] | board->single[ray[2]];
    }
    board->step[heading].stays_on_board |= board->single[ray[0]];
    board->has_neighbour[direction] |= lanes_of(bit(ray[0])) & board->all;
  }
  for (int axis = 0; axis < AXES; axis++) {
    struct mbl_point step = mbl_point_turned((struct mbl_point){1, 0}, direction - axis);
    board->step[heading].rotation[axis] = modulo_spots(step.q + ROW_STRIDE * step.r);
  }
}

static void name_planes(struct abalone_board *board) {
  static const unsigned sideways[] = {SOUTH_EAST, SOUTH_WEST, NORTH_WEST, NORTH_EAST};
  for (unsigned axis = 0; axis < AXES; axis++) {
    board->plane_move[0][axis] = pack_move(0, 0, axis + EAST, 1);
    board->plane_move[1][axis] = pack_move(0, 0, axis + WEST, 1);
    for (unsigned i = 0; i < SIDE_STEP_PLANES; i++)
      board->plane_move[IN_LINE_PLANES + i][axis] = pack_move(0, axis, sideways[i % 4], 2 + i / 4);
  }
}

static void build_bursts(struct abalone_board *board) {
  for (unsigned byte = 0; byte < 256; byte++) {
    for (unsigned rest = byte, i = 0; rest; rest &= rest - 1, i++) {
      unsigned index = lowest_bit(rest);
      board->side_step_moves[byte][i] = board->plane_move[IN_LINE_PLANES + index][0];
      if (byte < MBL_LENGTH(board->in_line_moves))
        board->in_line_moves[byte][i] =
            board->plane_move[index % IN_LINE_PLANES][index / IN_LINE_PLANES];
    }
  }
}

void mbl_abalone_build_tables(struct abalone_board *board) {
  number_spots(board);
  for (int heading = 0; heading < HEADINGS; heading++) trace_heading(board, heading);
  name_planes(board);
  build_bursts(board);
}
