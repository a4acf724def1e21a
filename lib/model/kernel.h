/* What the games' kernels share. A kernel's source is compiled once for each CPU path. */
#ifndef MBL_KERNEL_H
#define MBL_KERNEL_H

#include "model/board.h"

#ifdef MBL_KERNEL_X86_64_V3
#define MBL_FOR_THIS_PATH(name) name##_x86_64_v3
#else
#define MBL_FOR_THIS_PATH(name) name##_portable
#endif

#ifdef MBL_HAVE_X86_64_V3
#define MBL_FOR_PATH(name, path) ((path) == MBL_X86_64_V3 ? name##_x86_64_v3 : name##_portable)
#else
#define MBL_FOR_PATH(name, path) name##_portable
#endif

/* Ends a list of moves, which holds the pass if it would otherwise be empty. */
MBL_INLINE size_t end_list(marbles_move *moves, const marbles_move *end) {
  if (!MBL_RARELY(end == moves)) return (size_t)(end - moves);
  moves[0] = MBL_PASS;
  return 1;
}

/* The start of every child: the parent's standing, with the turn passed on. */
MBL_INLINE void pass_turn(marbles_state *child, const marbles_state *parent) {
  uint8_t next = parent->board->next_player[parent->standing.skipped][parent->standing.turn];
  child->standing = parent->standing;
  child->standing.turn = next;
}

/* The verdict on a pass, for a kernel's `check`. */
marbles_status mbl_check_pass(const marbles_state *state);

#endif
