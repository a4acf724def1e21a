/* Whose turn it is, who is still playing, and who has won. */
#include "model/board.h"

static unsigned in_play(const marbles_state *state) {
  return all_players(state->board) & ~(unsigned)state->standing.skipped;
}

static void award_next_place(struct mbl_standing *standing, unsigned players) {
  uint8_t place = 1;
  for (int player = 0; player < MBL_MAX_PLAYERS; player++)
    if (standing->place[player] >= place) place = standing->place[player] + 1;
  for (; players; players &= players - 1) standing->place[lowest_bit_index(players)] = place;
}

/* One move can finish several players. The one who made it has the first claim, and the others
 * follow in turn order. Returns whether that ends the game. */
static bool place_finishers(marbles_state *state) {
  const marbles_board *board = state->board;
  struct mbl_standing *standing = &state->standing;
  unsigned finishers = ruleset_of(state)->winning_players(state) & in_play(state);
  if (!finishers) return false;
  /* The turn has already passed on, so go back to the player who moved. */
  unsigned players = (unsigned)board->settings.players, player = standing->turn;
  do player = (player + players - 1) % players;
  while (has_bit(standing->skipped, player));
  for (; finishers; player = (player + 1) % players) {
    if (!has_bit(finishers, player)) continue;
    award_next_place(standing, board->team[player] & in_play(state));
    if (!board->plays_for_places) return true;
    standing->skipped |= (uint8_t)(1 << player);
    finishers &= ~(1U << player);
  }
  return false;
}

/* The game also ends when all who are still playing are on one side. */
static bool place_last_side(marbles_state *state) {
  unsigned left = in_play(state);
  if (left && left & ~(unsigned)state->board->team[lowest_bit_index(left)]) return false;
  award_next_place(&state->standing, left);
  return true;
}

void mbl_update_standing(marbles_state *state) {
  struct mbl_standing *standing = &state->standing;
  standing->over = place_finishers(state) || place_last_side(state);
  for (int player = 0; player < MBL_MAX_PLAYERS; player++)
    if (standing->place[player] == 1) standing->winners |= (uint8_t)(1 << player);
  if (!standing->over && has_bit(standing->skipped, standing->turn))
    standing->turn = state->board->next_player[standing->skipped][standing->turn];
}

void mbl_leave(marbles_state *state, int player) {
  state->standing.skipped |= (uint8_t)(1 << player);
  mbl_update_standing(state);
}

int32_t marbles_state_turn(const marbles_state *state) {
  return state ? state->standing.turn : MARBLES_NONE;
}

bool marbles_state_is_over(const marbles_state *state) {
  return !state || state->standing.over;
}

uint32_t marbles_state_winners(const marbles_state *state) {
  return state ? state->standing.winners : 0;
}

int32_t marbles_state_place(const marbles_state *state, int32_t player) {
  return state && is_player(state->board, player) ? state->standing.place[player] : 0;
}

uint32_t marbles_state_leavers(const marbles_state *state) {
  uint32_t leavers = state ? state->standing.skipped : 0;
  for (int player = 0; leavers && player < MBL_MAX_PLAYERS; player++)
    if (state->standing.place[player]) leavers &= ~(1U << player);
  return leavers;
}
