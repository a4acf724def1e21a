/* Turns the generator's sets into a list: each marble's in-line moves, then each axis's side-steps.
 *
 * Transposing the sets gives a byte for each origin, with a bit for each set that holds it. That
 * byte picks all the origin's moves from a table, and one store appends them. */
#ifndef MBL_ABALONE_LISTING_H
#define MBL_ABALONE_LISTING_H

#include "rules/abalone/movegen.h"

MBL_INLINE marbles_move *list_in_line(const struct abalone_board *board,
                                      const struct transposed_lanes *sets, uint64_t marbles,
                                      marbles_move *cursor) {
  const char *table = (const char *)board->in_line_moves;
  const marbles_move *origin = board->origin_at[0];
  const uint8_t *count = board->bits_in_byte;
  MBL_KEEP_IN_REGISTER(table);
  MBL_KEEP_IN_REGISTER(origin);
  MBL_KEEP_IN_REGISTER(count);
  MBL_UNROLL
  for (; marbles; marbles &= marbles - 1) {
    size_t bit = lowest_bit_index(marbles), ways = byte_across_lanes(sets, bit);
    /* This is &in_line_moves[ways >> ACROSS_LANES_SHIFT], without shifting down and up again. */
    const char *moves = table + ways * (sizeof(move_vector) >> ACROSS_LANES_SHIFT);
    cursor = append_moves(cursor, (const move_vector *)moves, origin[bit], count[ways]);
  }
  return cursor;
}

MBL_INLINE marbles_move *list_side_steps(const struct abalone_board *board,
                                         const struct transposed_sets *sets, const lanes *origins,
                                         marbles_move *cursor) {
  const move_vector *table = board->side_step_moves;
  const uint8_t *count = board->bits_in_byte;
  MBL_KEEP_IN_REGISTER(table);
  MBL_KEEP_IN_REGISTER(count);
  MBL_UNROLL
  for (size_t axis = 0; axis < AXES; axis++) {
    const marbles_move *origin = board->origin_at[axis];
    MBL_KEEP_IN_REGISTER(origin);
    for (uint64_t rest = (*origins)[axis]; rest; rest &= rest - 1) {
      size_t turned_bit = lowest_bit_index(rest), ways = byte_across_sets(sets, axis, turned_bit);
      cursor = append_moves(cursor, &table[ways], origin[turned_bit], count[ways]);
    }
  }
  return cursor;
}

MBL_INLINE marbles_move *list_abalone_moves(const marbles_state *state, uint32_t kinds,
                                            marbles_move *cursor) {
  const struct abalone_board *board = abalone_board_of(state);
  struct sides sides = sides_of(state);
  struct move_sets moves;
  find_moves(board, sides, kinds, &moves);
  /* Three marbles side-step only where their first two can, or where those are a partner's. */
  const lanes *two = moves.set + IN_LINE_SETS, *three = two + SIDE_STEP_SETS / 2;
  lanes origins = two[0] | two[1] | two[2] | two[3];
  if (joins_partners(board)) origins |= three[0] | three[1] | three[2] | three[3];
  MBL_KEEP_IN_MEMORY(origins);
  struct transposed_lanes in_line;
  struct transposed_sets side_steps;
  transpose_lanes(&in_line, moves.set, &board->turned);
  transpose_sets(&side_steps, two);
  cursor = list_in_line(board, &in_line, sides.mine[0], cursor);
  return list_side_steps(board, &side_steps, &origins, cursor);
}

#endif
