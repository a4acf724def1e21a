/* Turns Grand Abalone's sets into a list: each half's side-steps, then each marble's in-line moves.
 * As in listing.h, a byte for each origin picks all its moves from a table. */
#ifndef MBL_GRAND_LISTING_H
#define MBL_GRAND_LISTING_H

#include "rules/abalone/draft.h"
#include "rules/abalone/grand_movegen.h"

/* Twelve sets don't fit in a byte. But where four marbles can side-step, so can the first three and
 * the first two, so two bits can count each direction's moves. */
MBL_INLINE uint16_t *list_grand_side_steps(const struct grand_board *board,
                                           const struct grand_move_sets *moves, size_t vector,
                                           uint16_t *cursor) {
  const lanes *two = moves->side_steps[0], *three = moves->side_steps[1],
              *four = moves->side_steps[2];
  lanes counts[2 * SIDEWAYS], origins = two[0] | two[1] | two[2] | two[3];
  MBL_UNROLL
  for (size_t way = 0; way < SIDEWAYS; way++) {
    counts[2 * way] = two[way] ^ three[way] ^ four[way];
    counts[2 * way + 1] = three[way];
  }
  MBL_KEEP_IN_MEMORY(origins);
  struct transposed_sets transposed;
  transpose_sets(&transposed, counts);
  MBL_UNROLL
  for (size_t lane = 0; lane < AXES; lane++) {
    for (uint64_t rest = origins[lane]; rest; rest &= rest - 1) {
      size_t bit = lowest_bit_index(rest), byte = byte_across_sets(&transposed, lane, bit);
      uint16_t origin = (uint16_t)move_in_half(vector * LANES + lane, (marbles_move)bit);
      unsigned count = board->side_step_count[byte];
      if (MBL_UNLIKELY(count > MOVE_VECTOR_LENGTH))
        append_to_draft(cursor + MOVE_VECTOR_LENGTH, board->side_steps[byte][1] + origin, 0);
      cursor = append_to_draft(cursor, board->side_steps[byte][0] + origin, count);
    }
  }
  return cursor;
}

/* Along any axis, a part's cells lie in two opposite halves, but never on the same bit of both. So
 * one word can hold the moves of the whole part. */
MBL_INLINE uint16_t *list_grand_in_line(const marbles_state *state, const lanes *lower,
                                        const lanes *upper, size_t part, uint16_t *cursor) {
  const struct grand_board *board = grand_board_of(state);
  const lanes *cells = board->part_in_vector[part];
  lanes sets[IN_LINE_SETS];
  MBL_UNROLL
  for (size_t set = 0; set < IN_LINE_SETS; set++)
    sets[set] = (lower[set] & cells[0]) | (upper[set] & cells[1]);
  struct transposed_lanes transposed;
  transpose_lanes(&transposed, sets, &board->turned[part]);
  for (uint64_t rest = marbles_in_part(state, state->standing.turn, part); rest; rest &= rest - 1) {
    size_t bit = lowest_bit_index(rest),
           byte = byte_across_lanes(&transposed, bit) >> ACROSS_LANES_SHIFT;
    move_vector moves = picked_moves(&board->in_line_moves[part][bit], &board->bits_of_byte[byte]);
    cursor = append_to_draft(cursor, moves, count_bits(byte));
  }
  return cursor;
}

MBL_INLINE size_t list_grand_moves(const marbles_state *state, uint32_t kinds, marbles_move *list) {
  struct draft draft;
  uint16_t *cursor = draft.move;
  /* What goes west in the second vector's halves goes east in the first's. */
  lanes in_line[GRAND_VECTORS][IN_LINE_SETS];
  MBL_UNROLL
  for (size_t vector = 0; vector < GRAND_VECTORS; vector++) {
    struct grand_move_sets moves;
    find_grand_moves(state, vector, kinds, &moves);
    in_line[vector][0] = moves.in_line[vector];
    in_line[vector][1] = moves.in_line[vector ^ 1];
    cursor = list_grand_side_steps(grand_board_of(state), &moves, vector, cursor);
  }
  MBL_UNROLL
  for (size_t part = 0; part < GRAND_VECTORS; part++)
    cursor = list_grand_in_line(state, in_line[0], in_line[1], part, cursor);
  return copy_draft(list, &draft, cursor);
}

#endif
