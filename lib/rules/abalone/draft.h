/* Without blocks, both boards list their moves in a *draft* on the stack, in 16 bits each, and then
 * copy that out.
 *
 * The stores that make a list overlap. In the caller's array several of them could lie across two
 * pages of memory, which is slow. A draft starts too far from a page's end for that, and at most
 * one of the copy's stores does. */
#ifndef MBL_ABALONE_DRAFT_H
#define MBL_ABALONE_DRAFT_H

#include "model/kernel.h"

struct draft {
  alignas(256) uint16_t move[MBL_MAX_MOVES];
};

/* Appends the first `count` of eight moves, without a loop or a branch. */
MBL_INLINE uint16_t *append_to_draft(uint16_t *cursor, move_vector moves, size_t count) {
  memcpy(cursor, &moves, sizeof moves);
  return cursor + count;
}

/* Returns the number of moves. It copies up to 31 too many, so that the loop mostly runs equally
 * often. A board's `max_moves` leaves that room: it counts every side-step for every marble, though
 * on each axis some marble is the origin of none. */
MBL_INLINE size_t copy_draft(marbles_move *moves, const struct draft *draft, const uint16_t *end) {
  enum { STRIDE = 4 * MOVE_VECTOR_LENGTH };
  for (const uint16_t *next = draft->move; next < end; next += STRIDE, moves += STRIDE) {
    MBL_UNROLL
    for (int i = 0; i < STRIDE; i += MOVE_VECTOR_LENGTH) widen_moves(moves + i, next + i);
  }
  return (size_t)(end - draft->move);
}

#endif
