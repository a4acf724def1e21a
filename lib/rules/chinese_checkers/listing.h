/* Turns sets of steps and hops into a list of moves. */
#ifndef MBL_STAR_LISTING_H
#define MBL_STAR_LISTING_H

#include "rules/chinese_checkers/flood_fill.h"

/* A byte for each marble, with a bit for each direction in which it can step, picks all its steps
 * from a table. They are offsets from the move that ends where it starts. */
MBL_INLINE marbles_move *list_steps(const struct star_board *board, const struct origins *origins,
                                    const uint8_t *list, marbles_move *cursor) {
  unsigned count = (unsigned)board->base.marbles_per_colour;
  struct {
    marbles_move standing_still[BIT_LIST_LENGTH];
    uint8_t directions[BIT_LIST_LENGTH];
    uint8_t index[BIT_LIST_LENGTH];
  } steps;
  gather_bits(steps.directions, origins->start, list, count);
  /* A hole's top two bits are its class. */
  for (unsigned i = 0; i < BIT_LIST_LENGTH; i++)
    steps.index[i] = (uint8_t)((list[i] & 0xc0) | steps.directions[i]);
  widen_doubled(steps.standing_still, list, count);
  MBL_KEEP_IN_MEMORY(steps);
  for (unsigned i = 0; i < count; i++)
    cursor = append_moves(cursor, &board->step_moves[steps.index[i]], steps.standing_still[i],
                          count_bits(steps.directions[i]));
  return cursor;
}

/* Hops are found in rounds. A round has at most one seed in each lane, and the ends of its chains
 * in the same lane. */
struct rounds {
  lanes seeds[BIT_LIST_LENGTH], ends[BIT_LIST_LENGTH];
  size_t count;
};

MBL_INLINE void add_round(struct rounds *rounds, lanes seeds, lanes ends) {
  rounds->seeds[rounds->count] = seeds;
  rounds->ends[rounds->count++] = ends;
}

/* Each byte of the ends that is not 0 picks up to eight moves from a table, and two terms complete
 * their numbers:
 *
 *                      start hole    end hole
 *     hop_moves        0             a bit within the byte
 *     hop_base         64 * lane     64 * lane + the byte's first bit
 *     the lane's seed  its bit       0
 *
 * One loop serves two rounds, because the CPU mispredicts the end of each loop. */
MBL_INLINE marbles_move *list_hops(const struct star_board *board, struct rounds *rounds,
                                   marbles_move *cursor) {
  rounds->ends[rounds->count] = (lanes){0};
  for (size_t first = 0; first < rounds->count; first += 2) {
    const lanes *ends = rounds->ends + first;
    const uint64_t *seeds = (const uint64_t *)(rounds->seeds + first);
    uint64_t used = lanes_used_bytes(ends[0]) | (uint64_t)lanes_used_bytes(ends[1]) << 32;
    for (; used; used &= used - 1) {
      size_t index = lowest_bit(used), byte = ((const uint8_t *)ends)[index];
      cursor =
          append_moves(cursor, &board->hop_moves[byte],
                       board->hop_base[index] + lowest_bit(seeds[index / 8]), count_bits(byte));
    }
  }
  return cursor;
}

#endif
