/* The inside of a state, and of a position that is not yet known to be valid. */
#ifndef MBL_STATE_H
#define MBL_STATE_H

#include "model/colours.h"
#include "model/geometry.h"
#include "simd/lanes.h"

#include <marbles/state.h>

/* All of a position but its marbles. It has no padding, so it compares as bytes. */
struct mbl_standing {
  uint8_t turn;
  bool over;
  uint8_t winners;
  uint8_t skipped; /* the players who have left, and those who have finished and wait for the end */
  uint8_t place[MBL_MAX_PLAYERS];
  uint8_t score[MBL_MAX_PLAYERS];
};

enum { MBL_STATE_WORDS = 7 };

/* A plain value: the library keeps states on its stack and in arrays, and only those that it hands
 * out hold a reference to their board. Equal positions have equal standings and words. */
struct marbles_state {
  const marbles_board *board;
  struct mbl_standing standing;
  lanes word[MBL_STATE_WORDS]; /* the ruleset's; those that it does not use stay 0 */
};

_Static_assert(sizeof(struct mbl_standing) == 16, "a standing is copied as one vector");
_Static_assert(sizeof(marbles_state) <= 256, "the promised size of a state");

struct mbl_setup {
  int8_t colour[MBL_MAX_CELLS];
  int turn;
  bool has_scores;
  int score[MBL_MAX_PLAYERS];
  unsigned leavers;           /* one bit each */
  int place[MBL_MAX_PLAYERS]; /* 1, 2, ... for those who have finished under until=last */
};

void mbl_read_cells(const marbles_state *state, int8_t *colours);
void mbl_setup_of(const marbles_state *state, struct mbl_setup *setup);

/* Validates a set-up whose colours are all in the game, and only then stores it in the state. */
marbles_status mbl_setup_store(marbles_state *state, const struct mbl_setup *setup,
                               marbles_error *error);

/* Decides whether the game is over and who has won. Kernels call it when that may have changed. */
void mbl_judge(marbles_state *state);

/* Takes a player who is in play out of an unfinished game. */
void mbl_leave(marbles_state *state, int player);

#endif
