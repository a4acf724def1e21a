/* How a game stands at its cursor, or at any other point. */
#include "base/foreign_bool.h"
#include "game/game.h"

/* Returns whether the event ends the game. */
static bool apply_event(marbles_state *state, mbl_step event) {
  struct mbl_standing *standing = &state->standing;
  if (is_departure(event)) {
    mbl_leave(state, (int)lowest_bit_index(event_players(event)));
    return standing->over;
  }
  standing->winners |= event_players(event);
  for (unsigned rest = event_players(event); rest; rest &= rest - 1)
    standing->place[lowest_bit_index(rest)] = 1;
  return true;
}

void mbl_take_step(marbles_state *state, mbl_step step) {
  if (!is_event(step)) {
    state->board->kernel.child(state, state, step);
    return;
  }
  marbles_state after = *state;
  if (!apply_event(&after, step)) *state = after;
}

marbles_status mbl_check_winners(const marbles_state *state, unsigned winners,
                                 marbles_error *error) {
  const marbles_board *board = state->board;
  const struct mbl_standing *standing = &state->standing;
  unsigned in_play = all_players(board) & ~(unsigned)standing->skipped;
  if (winners == standing->winners) return MARBLES_OK;
  if (winners & ~all_players(board))
    return mbl_fail(error, MARBLES_INVALID_ARGUMENT, 0, "the game has only %d players",
                    board->settings.players);
  if (standing->winners)
    return mbl_fail(error, MARBLES_INVALID_ARGUMENT, 0, "%s has won already",
                    colour_name(board, (int)lowest_bit_index(standing->winners)));
  for (int player = 0; player < board->settings.players; player++) {
    if (!has_bit(winners, (unsigned)player)) continue;
    if (!has_bit(in_play, (unsigned)player))
      return mbl_fail(error, MARBLES_NOT_IN_PLAY, 0, "%s has left the game",
                      colour_name(board, player));
    if (board->team[player] & in_play & ~winners)
      return mbl_fail(error, MARBLES_INVALID_ARGUMENT, 0, "%s cannot win without its partner",
                      colour_name(board, player));
  }
  if (winners != in_play || is_solitaire(board)) return MARBLES_OK;
  return mbl_fail(error, MARBLES_INVALID_ARGUMENT, 0, "not all can win; a draw has no winners");
}

/* Only a departure after which play goes on marks its player as skipped in the position. */
static bool is_closing_event(mbl_step step, const marbles_state *state) {
  return is_event(step) && !(is_departure(step) && event_players(step) & state->standing.skipped);
}

struct mbl_standing mbl_standing_at(const struct mbl_node *node, const marbles_state *state) {
  bool is_at_limit = mbl_reason_at(node, state) == MARBLES_REASON_MOVE_LIMIT;
  if (!is_at_limit && !is_closing_event(node->step, state)) return state->standing;
  marbles_state ended = *state;
  if (is_at_limit)
    mbl_break_tie(&ended);
  else
    apply_event(&ended, node->step);
  return ended.standing;
}

/* A start position may be over only because all the other sides are out. It does not say why. */
static enum marbles_reason reason_on_board(const marbles_state *state, size_t ply) {
  unsigned winners = ruleset_of(state)->winning_players(state) & ~marbles_state_leavers(state);
  if (state->board->loses_when_stuck && !winners && !state->standing.skipped)
    return MARBLES_REASON_STUCK;
  return ply || winners ? ruleset_of(state)->win_reason : MARBLES_REASON_UNSTATED;
}

enum marbles_reason mbl_reason_at(const struct mbl_node *node, const marbles_state *state) {
  if (state->standing.over) return reason_on_board(state, node->ply);
  if (is_closing_event(node->step, state)) return event_reason(node->step);
  if (node->draws_by_repetition) return MARBLES_REASON_REPETITION;
  int limit = mbl_common_setting(&state->board->settings, MBL_MAX_PLIES);
  return limit && node->ply >= limit ? MARBLES_REASON_MOVE_LIMIT : MARBLES_REASON_NONE;
}

static struct mbl_standing final_standing(const marbles_game *game) {
  return mbl_standing_at(node_at_place(game, game->cursor), &game->state);
}

int32_t marbles_game_reason(const marbles_game *game) {
  if (!game) return MARBLES_REASON_NONE;
  return (int32_t)mbl_reason_at(node_at_place(game, game->cursor), &game->state);
}

bool marbles_game_is_over(const marbles_game *game) {
  return mbl_wide_result(!game || marbles_game_reason(game) != MARBLES_REASON_NONE);
}

uint32_t marbles_game_winners(const marbles_game *game) {
  return game ? final_standing(game).winners : 0;
}

int32_t marbles_game_place(const marbles_game *game, int32_t player) {
  return game && is_player(game->state.board, player) ? final_standing(game).place[player] : 0;
}
