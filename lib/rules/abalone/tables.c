/* The kernel's tables, all derived from the geometry. */
#include "rules/abalone/abalone.h"

static unsigned modulo_cells(int index) {
  return (unsigned)(index % CELLS + CELLS) % CELLS;
}

static void number_bits(struct abalone_board *board) {
  memset(board->bit_of_cell, NO_BIT, sizeof board->bit_of_cell);
  memset(&board->cells_of_bits, NO_BIT_CELL, sizeof board->cells_of_bits);
  for (int axis = 0; axis < AXES; axis++) board->turned.bit[axis][NO_BIT] = NO_BIT;
  for (int cell = 0; cell < CELLS; cell++) {
    struct mbl_point point = board->base.geometry.point[cell];
    unsigned bit = bit_of_point(point);
    board->bit_of_cell[cell] = (uint8_t)bit;
    board->cell_of_bit[bit] = (uint8_t)cell;
    for (int axis = 0; axis < AXES; axis++) {
      unsigned turned_bit = bit_of_point(mbl_point_turned(point, -axis));
      set_lane_order(&board->turned, axis, bit, turned_bit);
      board->origin_at[axis][turned_bit] = four_times(pack_abalone_move(bit, (unsigned)axis, 0, 0));
      board->cells_of_bits.cell[axis][turned_bit] = (uint8_t)cell;
      board->unturned_bit[axis][turned_bit] = (uint8_t)bit;
      board->single[bit][axis] = single_bit(turned_bit);
    }
    board->single_cell[cell] = board->single[bit];
    board->all |= board->single[bit];
  }
}

/* Fills in all that depends on a direction: rays, columns, and a step's masks and rotations. */
static void trace_heading(struct abalone_board *board, int heading) {
  const struct mbl_geometry *geometry = &board->base.geometry;
  int direction = heading % DIRECTIONS;
  memset(board->ray[heading], NO_BIT, sizeof board->ray[heading]);
  for (int start = 0; start < CELLS; start++) {
    uint8_t *ray = board->ray[heading][board->bit_of_cell[start]];
    for (int i = 0, cell = start; i < RAY_LENGTH && cell != MARBLES_NONE; i++) {
      ray[i] = board->bit_of_cell[cell];
      cell = geometry->neighbour[cell][direction];
    }
    if (ray[1] == NO_BIT) continue;
    for (int axis = 0; axis < AXES && axis <= heading; axis++)
      for (int i = 0; i < 2; i++) board->side_step_end[i][axis][heading - axis][ray[0]] = ray[1];
    if (heading < AXES) {
      board->column[0][heading][ray[0]] = board->single[ray[0]] | board->single[ray[1]];
      board->column[1][heading][ray[0]] = board->column[0][heading][ray[0]] | board->single[ray[2]];
    }
    board->step[heading].stays_on_board |= board->single[ray[0]];
    board->has_neighbour[direction] |= lanes_of(single_bit(ray[0])) & board->all;
  }
  for (int axis = 0; axis < AXES; axis++) {
    struct mbl_point step = mbl_point_turned((struct mbl_point){1, 0}, direction - axis);
    board->step[heading].rotation[axis] = modulo_cells(step.q + ABALONE_ROW_STRIDE * step.r);
  }
}

static void name_move_sets(struct abalone_board *board) {
  static const unsigned sideways[] = {SOUTH_EAST, SOUTH_WEST, NORTH_WEST, NORTH_EAST};
  for (unsigned axis = 0; axis < AXES; axis++) {
    board->move_of_set[0][axis] = pack_abalone_move(0, 0, axis + EAST, 1);
    board->move_of_set[1][axis] = pack_abalone_move(0, 0, axis + WEST, 1);
    for (unsigned i = 0; i < SIDE_STEP_SETS; i++)
      board->move_of_set[IN_LINE_SETS + i][axis] =
          pack_abalone_move(0, axis, sideways[i % 4], 2 + i / 4);
  }
}

/* The set behind a bit of side_step_byte in listing.h. */
static unsigned side_step_set(unsigned bit) {
  return IN_LINE_SETS + bit % 2 * SIDEWAYS + bit / 2;
}

/* For each byte of listing.h, the moves that its bits stand for. */
static void build_move_vectors(struct abalone_board *board) {
  for (unsigned byte = 0; byte < 1 << DIRECTIONS; byte++) {
    uint8_t *count = &board->in_line.count[byte << ACROSS_LANES_SHIFT];
    for (unsigned i = 0; i < DIRECTIONS; i++)
      if (has_bit(byte, i))
        board->in_line.moves[byte][(*count)++] =
            (uint16_t)board->move_of_set[i % IN_LINE_SETS][i / IN_LINE_SETS];
  }
  for (unsigned byte = 0; byte < 1 << SIDE_STEP_SETS; byte++) {
    uint8_t *count = &board->side_steps.count[byte];
    for (unsigned i = 0; i < SIDE_STEP_SETS; i++) {
      unsigned way = i / 2, set = side_step_set(i);
      if (has_bit(byte, i) && (board->joined || has_bit(byte, 2 * way)))
        board->side_steps.moves[byte][(*count)++] = (uint16_t)board->move_of_set[set][0];
    }
  }
}

static void set_candidate(struct candidates *candidates, unsigned index, marbles_move move) {
  candidates->low[index] = (uint8_t)move;
  candidates->high[index] = (uint8_t)(move >> 8);
}

/* An origin's eight candidates are in the order of the bits of its byte. */
static void name_candidates(struct abalone_board *board, unsigned index) {
  unsigned i = index % 8;
  set_candidate(&board->in_line_candidates, index,
                board->move_of_set[i % IN_LINE_SETS][i / IN_LINE_SETS]);
  for (unsigned axis = 0; axis < AXES; axis++)
    set_candidate(&board->side_step_candidates[axis], index,
                  board->move_of_set[side_step_set(i)][axis]);
}

static uint16_t move_from(const struct abalone_board *board, unsigned set, unsigned axis,
                          unsigned turned_bit) {
  return (uint16_t)(board->move_of_set[set][axis] + board->unturned_bit[axis][turned_bit]);
}

/* A marked gap is the end of the opposite side-step, which starts in the row below. */
static void name_counted_moves(struct abalone_board *board, unsigned axis, unsigned bit) {
  uint16_t(*move)[2] = board->counted_move[axis][bit];
  for (unsigned set = 0; set < IN_LINE_SETS; set++)
    move[set][true] = move_from(board, set, axis, bit);
  for (unsigned i = 0; i < COUNTING_SETS - IN_LINE_SETS; i++) {
    unsigned downwards = IN_LINE_SETS + i / 2 * 4 + i % 2, upwards = downwards + 2;
    unsigned below = (bit + ABALONE_ROW_STRIDE - i % 2) % CELLS;
    move[IN_LINE_SETS + i][true] = move_from(board, downwards, axis, bit);
    move[IN_LINE_SETS + i][false] = move_from(board, upwards, axis, below);
  }
}

void mbl_abalone_build_tables(struct abalone_board *board) {
  number_bits(board);
  for (int heading = 0; heading < HEADINGS; heading++) trace_heading(board, heading);
  name_move_sets(board);
  build_move_vectors(board);
  for (unsigned index = 0; index < BLOCK_BYTES; index++) name_candidates(board, index);
  for (unsigned axis = 0; axis < AXES; axis++)
    for (unsigned bit = 0; bit < CELLS; bit++) name_counted_moves(board, axis, bit);
}
