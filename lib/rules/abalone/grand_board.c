/* Between Grand Abalone's cells and its halves: the kernel's tables, marbles and moves. */
#include "base/random.h"
#include "rules/abalone/grand.h"

/* The half in which the board's direction `sixths` runs east. */
static unsigned half_turned(int sixths) {
  return (unsigned)(sixths / AXES * LANES + sixths % AXES);
}

/* NO_BIT for a point outside the lower half. */
static unsigned bit_in_half(struct mbl_point point) {
  if (point.r < 0 || !mbl_in_hexagon(point, GRAND_RADIUS)) return NO_BIT;
  return (unsigned)(point.q + GRAND_RADIUS + GRAND_ROW_STRIDE * point.r);
}

marbles_move mbl_grand_pack_move(const marbles_board *board, int end, int along, int length,
                                 int direction) {
  struct mbl_point origin = mbl_point_turned(board->geometry.point[end], -along);
  int angle = (direction - along + DIRECTIONS) % DIRECTIONS;
  if (origin.r < 0 || belongs_to_opposite_half(bit_in_half(origin), (unsigned)angle)) {
    /* Seen from the opposite half, the column runs east from its other end. */
    origin = (struct mbl_point){-(origin.q + length - 1), -origin.r};
    along = opposite(along);
    angle = opposite(angle);
  }
  return move_in_half(half_turned(along),
                      pack_abalone_move(bit_in_half(origin), 0, (unsigned)angle, (unsigned)length));
}

static void place_in_halves(struct grand_board *board, int cell) {
  for (int sixths = 0; sixths < DIRECTIONS; sixths++) {
    unsigned half = half_turned(sixths),
             bit = bit_in_half(mbl_point_turned(board->base.geometry.point[cell], -sixths));
    if (bit == NO_BIT) continue;
    board->cell_of_bit[half][bit] = (uint8_t)cell;
    board->single[cell].vector[half / LANES][half % LANES] = single_bit(bit);
  }
}

static void trace_rays(struct grand_board *board, struct mbl_point point) {
  unsigned bit = bit_in_half(point);
  if (bit == NO_BIT) return;
  lanes start = {single_bit(bit), single_bit(bit), single_bit(bit), 0};
  board->all |= start;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    uint8_t *ray = board->ray[direction][bit];
    for (int i = 0; i < (int)sizeof board->ray[0][0]; i++)
      ray[i] = (uint8_t)bit_in_half(mbl_point_moved(point, direction, i));
    if (ray[1] != NO_BIT) board->has_neighbour[direction] |= start;
  }
}

static int part_of(struct mbl_point point) {
  return point.r < 0 || (point.r == 0 && point.q < 0);
}

/* Bit 2 a of a cell's byte is for the move along axis a, and the next bit for the opposite move. */
static void number_in_line_moves(struct grand_board *board, int cell) {
  struct mbl_point point = board->base.geometry.point[cell];
  int part = part_of(point);
  unsigned bit = bit_in_half(mbl_point_turned(point, part * AXES));
  for (int axis = 0; axis < AXES; axis++) {
    int vector = part_of(mbl_point_turned(point, -axis));
    unsigned turned_bit = bit_in_half(mbl_point_turned(point, vector * AXES - axis));
    board->part_in_vector[part][vector][axis] |= single_bit(turned_bit);
    set_lane_order(&board->turned[part], axis, bit, turned_bit);
    for (int back = 0; back < 2; back++) {
      int direction = axis + back * AXES;
      board->in_line_moves[part][bit][2 * axis + back] =
          (uint16_t)mbl_grand_pack_move(&board->base, cell, direction, 1, direction);
    }
  }
}

/* A byte has two bits for each direction, which count the side-steps that go that way. */
static void number_side_steps(struct grand_board *board, unsigned byte) {
  static const unsigned angles[SIDEWAYS] = {SOUTH_EAST, SOUTH_WEST, NORTH_WEST, NORTH_EAST};
  unsigned count = 0;
  for (unsigned way = 0; way < SIDEWAYS; way++)
    for (unsigned i = 0; i < (byte >> 2 * way & 3); i++, count++)
      board->side_steps[byte][count / MOVE_VECTOR_LENGTH][count % MOVE_VECTOR_LENGTH] =
          (uint16_t)pack_abalone_move(0, 0, angles[way], 2 + i);
  board->side_step_count[byte] = (uint8_t)count;
}

static void build_listing_tables(struct grand_board *board) {
  for (int cell = 0; cell < GRAND_CELLS; cell++) number_in_line_moves(board, cell);
  for (unsigned byte = 0; byte < MBL_LENGTH(board->bits_of_byte); byte++)
    for (unsigned rest = byte, i = 0; rest; rest &= rest - 1, i++)
      board->bits_of_byte[byte][i] = pick_of(lowest_bit_index(rest));
  for (unsigned byte = 0; byte < MBL_LENGTH(board->side_steps); byte++)
    number_side_steps(board, byte);
}

void mbl_grand_build_board(marbles_board *base) {
  struct grand_board *board = (struct grand_board *)base;
  mbl_geometry_build(&base->geometry, GRAND_RADIUS, mbl_in_hexagon, MBL_BY_ROW_AND_DIAGONAL);
  mbl_abalone_apply_options(base);
  base->longest_column = GRAND_LONGEST_COLUMN;
  base->moves_per_turn = 2;
  /* On each axis a marble is the origin of two in-line moves, and of some side-steps. */
  base->max_moves =
      (size_t)base->most_marbles * AXES * (IN_LINE_SETS + MOST_SIDE_STEPS) + MOVE_VECTOR_LENGTH;

  memset(board->cell_of_bit, GRAND_CELLS, sizeof board->cell_of_bit);
  memset(board->ray, NO_BIT, sizeof board->ray);
  for (int cell = 0; cell < GRAND_CELLS; cell++) {
    place_in_halves(board, cell);
    trace_rays(board, base->geometry.point[cell]);
  }
  build_listing_tables(board);
}

void mbl_grand_put_marbles(marbles_state *state, int colour, const uint8_t *cells, size_t count) {
  for (size_t i = 0; i < count; i++)
    for (int vector = 0; vector < GRAND_VECTORS; vector++)
      state->vector[GRAND_VECTORS * colour + vector] |=
          grand_board_of(state)->single[cells[i]].vector[vector];
}

size_t mbl_grand_find_marbles(const marbles_state *state, int colour, uint8_t *cells) {
  size_t count = 0;
  for (size_t part = 0; part < GRAND_VECTORS; part++)
    for (uint64_t rest = marbles_in_part(state, (size_t)colour, part); rest; rest &= rest - 1)
      cells[count++] = grand_board_of(state)->cell_of_bit[part * LANES][lowest_bit_index(rest)];
  return count;
}

uint64_t mbl_grand_hash_marbles(const marbles_state *state) {
  uint64_t hash = 0;
  for (unsigned vector = 0; vector < 2 * GRAND_VECTORS; vector++)
    hash += hash_term(vector, state->vector[vector][0]);
  return hash;
}
