/* stuck=lose on 61 cells. It wraps the kernel's calls that make moves, so that the usual rules pay
 * nothing for it. */
#include "rules/abalone/abalone.h"

/* The count is 1 for a pass and for a lone move. */
static void end_if_stuck(marbles_state *state) {
  if (!state->standing.over && abalone_board_of(state)->passing.count(state) == 1)
    mbl_update_standing(state);
}

static void child_or_loss(marbles_state *child, const marbles_state *parent, marbles_move move) {
  abalone_board_of(parent)->passing.child(child, parent, move);
  end_if_stuck(child);
}

static marbles_status play_or_loss(marbles_state *state, marbles_move move) {
  marbles_status status = abalone_board_of(state)->passing.play(state, move);
  if (!status) end_if_stuck(state);
  return status;
}

static uint32_t playout_or_loss(marbles_state *state, uint64_t *seed, uint32_t max_plies) {
  uint32_t plies = 0;
  for (; plies < max_plies && abalone_board_of(state)->passing.playout(state, seed, 1); plies++)
    end_if_stuck(state);
  return plies;
}

void mbl_abalone_lose_when_stuck(struct abalone_board *board) {
  struct mbl_kernel *kernel = &board->base.kernel;
  board->passing = *kernel;
  kernel->child = child_or_loss;
  kernel->play = play_or_loss;
  kernel->playout = playout_or_loss;
  kernel->set = NULL;
}
