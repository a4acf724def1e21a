/* Who has won. */
#include "core/board.h"

void mbl_judge(marbles_state *state) {
  const marbles_board *board = state->board;
  struct mbl_standing *standing = &state->standing;
  unsigned achievers = ruleset_of(state)->achievers(state);
  if (!achievers) return;
  /* One move can finish several players. The one who made it has the first claim. */
  int players = board->rules.players;
  int player = (standing->turn + players - 1) % players;
  while (!has_bit(achievers, (unsigned)player)) player = board->next_player[player];
  standing->winners = board->team[player];
  standing->over = true;
}
