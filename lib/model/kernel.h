/* What the games' kernels share. A kernel's source is compiled once for each CPU path, and names
 * its table with MBL_ON_THIS_PATH. */
#ifndef MBL_KERNEL_H
#define MBL_KERNEL_H

#include "model/board.h"
#include "simd/helpers.h"

/* Returns the length of a list of moves, after adding the pass if it is empty. */
MBL_INLINE size_t end_list(marbles_move *moves, size_t count) {
  if (!MBL_UNLIKELY(!count)) return count;
  moves[0] = MBL_PASS;
  return 1;
}

/* The set itself if `kinds` has a kind, and otherwise nothing. */
MBL_INLINE lanes if_wanted(uint32_t kinds, uint32_t kind, lanes set) {
  return set & (kinds & kind ? UINT64_MAX : 0);
}

/* Gathers a union lane by lane, because without wide registers GCC would keep a set in memory. */
MBL_INLINE void add_to_words(uint64_t *words, const lanes *set) {
  MBL_UNROLL
  for (int lane = 0; lane < LANES; lane++) words[lane] |= (*set)[lane];
}

MBL_INLINE lanes set_of_words(const uint64_t *words) {
  return (lanes){words[0], words[1], words[2], words[3]};
}

/* The set of some cells, given each one's index into a table of sets. */
MBL_INLINE lanes set_of_cells(const lanes *single, const uint8_t *index_of, const uint8_t *cells,
                              size_t count) {
  uint64_t words[LANES] = {0};
  for (size_t i = 0; i < count; i++) add_to_words(words, &single[index_of[cells[i]]]);
  return set_of_words(words);
}

/* The start of every move: gives the child its parent's standing, with the turn passed on. */
MBL_INLINE void advance_turn(marbles_state *child, const marbles_state *parent) {
  uint8_t next = parent->board->next_player[parent->standing.skipped][parent->standing.turn];
  child->standing = parent->standing;
  child->standing.turn = next;
}

/* The same for two players, neither of whom is skipped while the game goes on. */
MBL_INLINE void alternate_turn(marbles_state *child, const marbles_state *parent) {
  uint8_t next = parent->standing.turn ^ 1;
  child->standing = parent->standing;
  child->standing.turn = next;
}

/* Whether a pass is legal, for a kernel's `check`. */
marbles_status mbl_check_pass(const marbles_state *state);

#endif
