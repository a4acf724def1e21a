/* Whose turn it is, who is still playing, and who has won. */
#include "base/foreign_bool.h"
#include "model/kernel.h"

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

static bool is_one_side(const marbles_board *board, unsigned players) {
  return !players || !(players & ~(unsigned)board->team[lowest_bit_index(players)]);
}

/* The game also ends when all who are still playing are on one side; solitaire, when nobody is. */
static bool place_last_side(marbles_state *state) {
  unsigned left = in_play(state);
  if (is_solitaire(state->board) ? left != 0 : !is_one_side(state->board, left)) return false;
  award_next_place(&state->standing, left);
  return true;
}

static bool place_opponent_of_stuck(marbles_state *state) {
  if (!state->board->loses_when_stuck || mbl_check_pass(state) != MARBLES_OK) return false;
  award_next_place(&state->standing, in_play(state) & ~(1U << state->standing.turn));
  return true;
}

static void name_winners(struct mbl_standing *standing) {
  for (int player = 0; player < MBL_MAX_PLAYERS; player++)
    if (standing->place[player] == 1) standing->winners |= (uint8_t)(1 << player);
}

void mbl_update_standing(marbles_state *state) {
  struct mbl_standing *standing = &state->standing;
  standing->over =
      place_finishers(state) || place_last_side(state) || place_opponent_of_stuck(state);
  name_winners(standing);
  if (!standing->over && has_bit(standing->skipped, standing->turn))
    standing->turn = state->board->next_player[standing->skipped][standing->turn];
}

int mbl_score_of_side(const marbles_state *state, int player) {
  int score = 0;
  for (unsigned rest = state->board->team[player]; rest; rest &= rest - 1)
    score += state->standing.score[lowest_bit_index(rest)];
  return score;
}

int mbl_steps_of_side(const marbles_state *state, int player) {
  int steps = 0;
  for (unsigned rest = state->board->team[player]; rest; rest &= rest - 1)
    steps += mbl_steps_to_tips(state, (int)lowest_bit_index(rest));
  return steps;
}

void mbl_break_tie(marbles_state *state) {
  if (!state->board->breaks_ties) return;
  unsigned leaders = 0;
  int best = INT32_MIN;
  for (unsigned rest = in_play(state); rest; rest &= rest - 1) {
    int player = (int)lowest_bit_index(rest);
    int score = state->board->winning_score ? mbl_score_of_side(state, player)
                                            : -mbl_steps_of_side(state, player);
    if (score < best) continue;
    leaders = (score > best ? 0 : leaders) | 1U << player;
    best = score;
  }
  if (!is_one_side(state->board, leaders)) return;
  award_next_place(&state->standing, leaders);
  name_winners(&state->standing);
  state->standing.over = true;
}

void mbl_leave(marbles_state *state, int player) {
  state->standing.skipped |= (uint8_t)(1 << player);
  mbl_update_standing(state);
}

int32_t marbles_state_turn(const marbles_state *state) {
  return state ? state->standing.turn : MARBLES_NONE;
}

int32_t marbles_state_moves_left(const marbles_state *state) {
  return state ? state->board->moves_per_turn - state->moves_made : 0;
}

bool marbles_state_is_over(const marbles_state *state) {
  return mbl_wide_result(!state || state->standing.over);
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
