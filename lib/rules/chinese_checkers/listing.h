/* Turns sets of steps and hops into a list: each marble's *near moves*, which are its steps and
 * single hops, and then the ends of longer chains.
 *
 * Both are found first and listed later, so that the CPU has other work while they reach memory. */
#ifndef MBL_STAR_LISTING_H
#define MBL_STAR_LISTING_H

#include "rules/chinese_checkers/flood_fill.h"

/* In each direction a marble can step, or hop, or neither. Those six ternary digits and its class
 * pick a row of the board's `near_moves`, to add to the move that ends where it starts. */
struct near_rows {
  marbles_move standing_still[BIT_LIST_LENGTH];
  uint16_t row[BIT_LIST_LENGTH];
};

MBL_INLINE void pick_near_rows(const marbles_state *state, int colour, const struct zones *zones,
                               const struct origins *origins, uint32_t kinds,
                               struct near_rows *rows) {
  lanes steps[DIRECTIONS], hops[DIRECTIONS];
  MBL_UNROLL
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    steps[direction] = if_wanted(kinds, MARBLES_KIND_STEP, origins->step[direction]);
    hops[direction] = if_wanted(kinds, MARBLES_KIND_HOP, single_hops(zones, origins, direction));
  }
  const uint8_t *list = piece_list(state, colour);
  gather_digits(rows->row, steps, hops, list, (unsigned)state->board->marbles_per_colour);
  widen_doubled(rows->standing_still, list);
  MBL_KEEP_IN_MEMORY(*rows);
}

MBL_INLINE marbles_move *list_near_moves(const struct star_board *board,
                                         const struct near_rows *rows, marbles_move *cursor) {
  const uint8_t *offsets = (const uint8_t *)board->near_moves,
                *counts = offsets + offsetof(struct near_moves, count);
  MBL_KEEP_IN_REGISTER(offsets);
  MBL_KEEP_IN_REGISTER(counts);
  int marbles = board->base.marbles_per_colour;
  MBL_UNROLL
  for (int i = 0; i < BIT_LIST_LENGTH - 1; i++) {
    if (may_end_list(i) && i == marbles) break;
    size_t at = rows->row[i] * sizeof(struct near_moves);
    cursor = append_moves(cursor, offsets + at, rows->standing_still[i], counts[at]);
  }
  return cursor;
}

/* Chains are followed in rounds. A round has at most one seed in each lane, and the ends of its
 * chains in the same lane. One loop lists two rounds, which most positions do not exceed, because
 * the CPU mispredicts the end of each loop. */
enum { ROUNDS = 2 };
struct rounds {
  lanes seeds[ROUNDS], ends[ROUNDS];
};

/* Takes two rounds' seeds from those that wait. Returns all the holes that their chains come down
 * on after a second hop, legal ends or not. */
MBL_INLINE lanes follow_rounds(const struct zones *zones, const struct origins *origins,
                               struct onward onward, lanes *waiting, struct rounds *rounds) {
  lanes landings = {0};
  MBL_UNROLL
  for (int i = 0; i < ROUNDS; i++) lanes_store(&rounds->ends[i], (lanes){0});
  MBL_UNROLL
  for (int i = 0; i < ROUNDS; i++) {
    if (!lanes_any(*waiting)) break;
    lanes seeds = lanes_lowest_bits(*waiting), ends = after_several_hops(origins, onward, seeds);
    lanes_store(&rounds->seeds[i], seeds);
    lanes_store(&rounds->ends[i], ends & allowed_ends(zones, seeds));
    landings |= ends;
    *waiting ^= seeds;
  }
  return landings;
}

/* Each byte of ends that is not 0 takes one store. `used` is used_bytes() of them. */
MBL_INLINE marbles_move *list_rounds(const struct star_board *board, const struct rounds *rounds,
                                     uint64_t used, marbles_move *cursor) {
  while (used) {
    size_t index = take_lowest_bit(&used), byte = byte_of_sets(rounds->ends, index);
    unsigned seed = lowest_bit_index(((const uint64_t *)rounds->seeds)[index / 8]);
    cursor = append_moves(cursor, board->bits_of_byte[byte],
                          board->move_to_byte[index] + pack_star_move(seed, 0), count_bits(byte));
  }
  return cursor;
}

/* `in_chains` receives where chains come down after a second hop, legal ends or not. */
MBL_INLINE marbles_move *list_steps_and_hops(const marbles_state *state, int colour,
                                             const struct zones *zones, lanes own, uint32_t kinds,
                                             lanes *in_chains, marbles_move *cursor) {
  const struct star_board *board = star_board_of(state);
  struct origins origins;
  struct near_rows rows;
  struct rounds rounds;
  find_origins(zones, state->vector[OCCUPIED], &origins);
  pick_near_rows(state, colour, zones, &origins, kinds, &rows);
  struct onward onward = find_onward(zones, &origins);
  lanes waiting = own & starts_of_chains(&origins, onward) & ~zones->special;
  *in_chains = follow_rounds(zones, &origins, onward, &waiting, &rounds);
  uint64_t used = used_bytes(rounds.ends);
  MBL_KEEP_IN_REGISTER(used);
  cursor = list_near_moves(board, &rows, cursor);
  for (;;) {
    if (kinds & MARBLES_KIND_HOP) cursor = list_rounds(board, &rounds, used, cursor);
    if (!MBL_UNLIKELY(lanes_any(waiting))) return cursor;
    *in_chains |= follow_rounds(zones, &origins, onward, &waiting, &rounds);
    used = used_bytes(rounds.ends);
  }
}

#endif
