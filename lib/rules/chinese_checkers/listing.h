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

/* A move's number is the pair of its seed and its end. */
MBL_INLINE marbles_move *list_hops(const struct star_board *board, struct rounds *rounds,
                                   marbles_move *cursor) {
  return append_pairs(cursor, rounds->seeds, rounds->ends, rounds->count, &board->hop_moves);
}

#endif
