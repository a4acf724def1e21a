/* A position as plain data, which is not yet known to be valid. Every way of setting a position
 * fills one in, and stores it only once it is checked. So a failed call changes nothing. */
#ifndef MBL_SETUP_H
#define MBL_SETUP_H

#include "model/board.h"

struct mbl_setup {
  int8_t colour[MBL_MAX_CELLS]; /* or MARBLES_NONE */
  int turn;
  int moves_made;  /* of that turn's */
  bool has_scores; /* they may be left out while no marble is missing */
  int score[MBL_MAX_PLAYERS];
  unsigned leavers;           /* one bit each */
  int place[MBL_MAX_PLAYERS]; /* 1, 2, ... for those who have finished while the rest play on */
};

void mbl_setup_of(const marbles_state *state, struct mbl_setup *setup);

/* Checks a set-up whose colours are all in the game, and only then stores it in the state. */
marbles_status mbl_setup_store(marbles_state *state, const struct mbl_setup *setup,
                               marbles_error *error);

/* The same, faster, with the marbles in lists instead of the set-up's `colour`. */
marbles_status mbl_setup_store_pieces(marbles_state *state, const struct mbl_setup *setup,
                                      const struct mbl_piece_lists *pieces, marbles_error *error);

/* While piece lists are filled, their lengths are the bytes of one word, which stays in a register.
 */
struct mbl_piece_counts {
  uint64_t bytes;
};

static inline void add_piece(struct mbl_piece_lists *pieces, struct mbl_piece_counts *counts,
                             unsigned colour, unsigned cell) {
  pieces->cell[colour][(uint8_t)(counts->bytes >> 8 * colour)] = (uint8_t)cell;
  counts->bytes += single_bit(8 * colour);
}

static inline void end_piece_lists(struct mbl_piece_lists *pieces, struct mbl_piece_counts counts) {
  for (unsigned colour = 0; colour < MBL_PIECE_LISTS; colour++)
    pieces->count[colour] = (uint8_t)(counts.bytes >> 8 * colour);
}

#endif
