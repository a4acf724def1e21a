/* The list of listing.h, made in blocks of candidates (simd/blocks.h). A block has eight origins
 * with eight candidates each: the in-line moves of some marbles, or the side-steps on one axis.
 *
 * Both start from a list of eight bits in each lane. One instruction reads those bits from a pair
 * of sets, and another puts what it read in the candidates' order. */
#ifndef MBL_ABALONE_BLOCK_LISTING_H
#define MBL_ABALONE_BLOCK_LISTING_H

#include "rules/abalone/movegen.h"

enum { ORIGINS_IN_BLOCK = 8, IN_LINE_BLOCKS = 2 };
_Static_assert(MOST_HANDICAP_MARBLES <= IN_LINE_BLOCKS * ORIGINS_IN_BLOCK, "every marble has room");

/* Which of a block's candidates are legal, and the origin of each. */
struct found_moves {
  uint64_t legal;
  block origins;
};

/* The bits of a word, and then NO_BIT. */
MBL_INLINE block list_of_bits(uint64_t word) {
  return compress_bytes(block_of(NO_BIT), word, byte_numbers());
}

/* Takes each lane's bits through that lane's table. Lane 0 is not turned, and needs none. */
MBL_INLINE block translated_bits(block bits, const uint8_t (*table)[NO_BIT + 1]) {
  const uint64_t in_lane_0 = 0x000000ff000000ff;
  block in_1 = permute_bytes(load_block(table[1]), bits);
  block in_2 = permute_bytes(load_block(table[2]), bits);
  return blend_bytes(blend_bytes(bits, in_lane_0 << 8, in_1), in_lane_0 << 16, in_2);
}

/* For the marbles of a list, from entry `first`. Their last two candidates read the empty lane. */
MBL_INLINE struct found_moves find_in_line_block(const struct abalone_board *board, set_pair sets,
                                                 block marbles, uint8_t first) {
  const block origin = byte_numbers() / 8, candidate = byte_numbers() % 8;
  const block word = candidate % IN_LINE_SETS * LANES + candidate / IN_LINE_SETS;
  block bits = permute_bytes(marbles, first + byte_numbers() % ORIGINS_IN_BLOCK);
  block read = bytes_at_bits(sets, translated_bits(bits, board->turned.bit));
  return (struct found_moves){
      overlapping_bytes(permute_bytes(read, 8 * word + origin), block_of(1)),
      permute_bytes(marbles, first + origin)};
}

/* As in side_step_byte, three marbles can go where two can from both their origin and the next
 * bit. So the sets are inverted, and a candidate is legal if it finds one or two zeros. */
MBL_INLINE void find_side_step_blocks(const struct abalone_board *board, const lanes *two,
                                      const lanes *origins, struct found_moves *found) {
  const block origin = byte_numbers() / 8, candidate = byte_numbers() % 8;
  const block lane = byte_numbers() / 8 % LANES;
  block bits = permute_two_blocks(list_of_bits((*origins)[0]), list_of_bits((*origins)[1]),
                                  byte_numbers() % 8 + lane % 2 * BLOCK_BYTES);
  bits = permute_two_blocks(bits, list_of_bits((*origins)[2]),
                            byte_numbers() % 16 + lane / 2 * BLOCK_BYTES);
  block down = bytes_at_bits(~pair_of(two[0], two[1]), bits);
  block up = bytes_at_bits(~pair_of(two[2], two[3]), bits);
  block unturned_bits = translated_bits(bits, board->unturned_bit);
  MBL_UNROLL
  for (int axis = 0; axis < AXES; axis++) {
    block in_lane = (uint8_t)(8 * axis) + origin;
    block read = permute_two_blocks(down, up, candidate / 2 * (uint8_t)sizeof(lanes) + in_lane);
    found[axis] = (struct found_moves){disjoint_bytes(read, 1 + candidate % 2 * 2),
                                       permute_bytes(unturned_bits, in_lane)};
  }
}

MBL_INLINE marbles_move *append_found(marbles_move *cursor, struct found_moves found,
                                      const struct candidates *candidates, unsigned usual) {
  return append_candidates(cursor, found.legal, found.origins | load_block(candidates->low),
                           load_block(candidates->high), usual);
}

/* Returns the list's end, or NULL if columns may be joined or an axis has too many origins. */
MBL_INLINE marbles_move *list_abalone_blocks(const marbles_state *state, uint32_t kinds,
                                             marbles_move *cursor) {
  const struct abalone_board *board = abalone_board_of(state);
  if (joins_partners(board)) return NULL;
  block marbles = list_of_bits(state->vector[state->standing.turn][0]);
  struct move_sets moves;
  find_moves(board, sides_of(state), kinds, &moves);
  const lanes *two = moves.set + IN_LINE_SETS;
  lanes origins;
  lanes_spill(&origins, two[0] | two[1] | two[2] | two[3]);

  struct found_moves in_line[IN_LINE_BLOCKS], side_steps[AXES];
  find_side_step_blocks(board, two, &origins, side_steps);
  MBL_UNROLL
  for (int i = 0; i < IN_LINE_BLOCKS; i++)
    in_line[i] = find_in_line_block(board, pair_of(moves.set[0], moves.set[1]), marbles,
                                    (uint8_t)(i * ORIGINS_IN_BLOCK));
  MBL_UNROLL
  for (int i = 0; i < IN_LINE_BLOCKS; i++)
    cursor = append_found(cursor, in_line[i], &board->in_line_candidates, 2 * MOVES_IN_BLOCK);
  MBL_UNROLL
  for (int axis = 0; axis < AXES; axis++) {
    if (MBL_UNLIKELY(count_bits(origins[axis]) > ORIGINS_IN_BLOCK)) return NULL;
    cursor =
        append_found(cursor, side_steps[axis], &board->side_step_candidates[axis], MOVES_IN_BLOCK);
  }
  return cursor;
}

#endif
