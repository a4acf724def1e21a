/* Turns the generator's sets into a list: each marble's in-line moves, then each axis's side-steps.
 *
 * Each origin gets a byte from the sets that hold it. That byte picks all the origin's moves from a
 * table, and one store appends them. */
#ifndef MBL_ABALONE_LISTING_H
#define MBL_ABALONE_LISTING_H

#include "rules/abalone/block_listing.h"
#include "rules/abalone/draft.h"

MBL_INLINE uint16_t *list_in_line(const struct abalone_board *board, const lanes *sets,
                                  uint64_t marbles, uint16_t *cursor) {
  struct transposed_lanes transposed;
  transpose_lanes(&transposed, sets, &board->turned);
  const struct moves_by_byte *table = &board->in_line;
  const uint64_t *origin = board->origin_at[0];
  MBL_KEEP_IN_REGISTER(table);
  MBL_KEEP_IN_REGISTER(origin);
  MBL_UNROLL_PARTLY
  while (marbles) {
    size_t bit = take_lowest_bit(&marbles), byte = byte_across_lanes(&transposed, bit);
    /* This is &moves[byte >> ACROSS_LANES_SHIFT], without shifting down and up again. */
    const char *moves =
        (const char *)table->moves + byte * (sizeof(move_vector) >> ACROSS_LANES_SHIFT);
    cursor = append_to_draft(cursor, *(const move_vector *)moves + eight_times(origin[bit]),
                             MBL_HAS_POPCNT ? count_bits(byte) : table->count[byte]);
  }
  return cursor;
}

/* Two bits for each direction: whether two marbles can go that way, and then whether three can.
 * Without joined partners the second is whether the next two can, which saves reading four sets. */
MBL_INLINE size_t side_step_byte(const uint64_t *two, bool joined, size_t bit) {
  const uint64_t *three = two + SIDEWAYS;
  uint64_t byte = 0;
  MBL_UNROLL
  for (int way = SIDEWAYS - 1; way >= 0; way--) {
    uint64_t bits = two[way] >> bit;
    byte = 4 * byte + (joined ? (bits & 1) + 2 * (three[way] >> bit & 1) : bits & 3);
  }
  return (size_t)byte;
}

MBL_INLINE uint16_t *list_side_steps(const struct abalone_board *board, const lanes *sets,
                                     const lanes *origins, bool joined, uint16_t *cursor) {
  const struct moves_by_byte *table = &board->side_steps;
  const uint64_t(*origin)[NO_BIT + 1] = board->origin_at;
  MBL_KEEP_IN_REGISTER(table);
  MBL_UNROLL
  for (size_t axis = 0; axis < AXES; axis++, origin++) {
    MBL_KEEP_IN_REGISTER(origin);
    uint64_t words[SIDE_STEP_SETS];
    MBL_UNROLL
    for (int set = 0; set < SIDE_STEP_SETS; set++)
      words[set] = joined || set < SIDEWAYS ? sets[set][axis] : 0;
    for (uint64_t rest = (*origins)[axis]; rest;) {
      size_t bit = take_lowest_bit(&rest), byte = side_step_byte(words, joined, bit);
      cursor = append_to_draft(cursor, table->moves[byte] + eight_times((*origin)[bit]),
                               table->count[byte]);
    }
  }
  return cursor;
}

MBL_INLINE size_t list_by_draft(const marbles_state *state, uint32_t kinds, marbles_move *list) {
  const struct abalone_board *board = abalone_board_of(state);
  struct sides sides = sides_of(state);
  struct move_sets moves;
  struct draft draft;
  find_moves(board, sides, kinds, &moves);
  bool joined = joins_partners(board);
  /* Three marbles side-step only where their first two can, or where those are a partner's. */
  lanes side_steps[SIDE_STEP_SETS], origins, any = {0};
  MBL_UNROLL
  for (int set = 0; set < SIDE_STEP_SETS; set++) {
    if (set == SIDEWAYS && !joined) break;
    lanes_spill(&side_steps[set], moves.set[IN_LINE_SETS + set]);
    any |= moves.set[IN_LINE_SETS + set];
  }
  lanes_spill(&origins, any);
  uint16_t *cursor = list_in_line(board, moves.set, sides.mine[0], draft.move);
  cursor = joined ? list_side_steps(board, side_steps, &origins, true, cursor)
                  : list_side_steps(board, side_steps, &origins, false, cursor);
  return copy_draft(list, &draft, cursor);
}

MBL_NOINLINE size_t list_without_blocks(const marbles_state *state, uint32_t kinds,
                                        marbles_move *list) {
  return list_by_draft(state, kinds, list);
}

MBL_INLINE size_t list_abalone_moves(const marbles_state *state, uint32_t kinds,
                                     marbles_move *list) {
  if (!MBL_HAS_BLOCKS) return list_by_draft(state, kinds, list);
  marbles_move *end = list_abalone_blocks(state, kinds, list);
  return end ? (size_t)(end - list) : list_without_blocks(state, kinds, list);
}

#endif
