/* How a game stands at its cursor. */
#include "game/game.h"

bool mbl_apply_event(marbles_state *state, struct mbl_event event) {
  struct mbl_standing *standing = &state->standing;
  if (is_departure(event)) {
    mbl_leave(state, (int)lowest_bit_index(event.players));
    return standing->over;
  }
  standing->winners |= (uint8_t)event.players;
  for (unsigned rest = event.players; rest; rest &= rest - 1)
    standing->place[lowest_bit_index(rest)] = 1;
  return true;
}

/* The event that has ended the game, or NULL. Only a departure after which play goes on marks its
 * player as skipped in the position. */
static const struct mbl_event *closing_event(const marbles_game *game) {
  const struct mbl_event *event = last_event(game);
  if (!event || !is_departure(*event)) return event;
  return event->players & game->state.standing.skipped ? NULL : event;
}

static struct mbl_standing final_standing(const marbles_game *game) {
  const struct mbl_event *event = closing_event(game);
  bool is_at_limit = marbles_game_reason(game) == MARBLES_REASON_MOVE_LIMIT;
  if (!event && !is_at_limit) return game->state.standing;
  marbles_state state = game->state;
  if (event)
    mbl_apply_event(&state, *event);
  else
    mbl_break_tie(&state);
  return state.standing;
}

/* A start position may be over only because all the other sides are out. It does not say why. */
static enum marbles_reason reason_on_board(const marbles_game *game) {
  const marbles_state *state = &game->state;
  unsigned winners = ruleset_of(state)->winning_players(state) & ~marbles_state_leavers(state);
  if (state->board->loses_when_stuck && !winners && !state->standing.skipped)
    return MARBLES_REASON_STUCK;
  return game->cursor.ply || winners ? ruleset_of(state)->win_reason : MARBLES_REASON_UNSTATED;
}

int32_t marbles_game_reason(const marbles_game *game) {
  if (!game) return MARBLES_REASON_NONE;
  if (game->state.standing.over) return (int32_t)reason_on_board(game);
  const struct mbl_event *event = closing_event(game);
  if (event) return (int32_t)event->reason;
  const struct mbl_settings *settings = &game->state.board->settings;
  const uint8_t *occurrence = game->history.occurrence;
  size_t ply = game->cursor.ply, limit = (size_t)mbl_common_setting(settings, MBL_MAX_PLIES);
  if (occurrence && occurrence[ply] >= mbl_common_setting(settings, MBL_REPETITION))
    return MARBLES_REASON_REPETITION;
  return limit && ply >= limit ? MARBLES_REASON_MOVE_LIMIT : MARBLES_REASON_NONE;
}

bool marbles_game_is_over(const marbles_game *game) {
  return !game || marbles_game_reason(game) != MARBLES_REASON_NONE;
}

uint32_t marbles_game_winners(const marbles_game *game) {
  return game ? final_standing(game).winners : 0;
}

int32_t marbles_game_place(const marbles_game *game, int32_t player) {
  return game && is_player(game->state.board, player) ? final_standing(game).place[player] : 0;
}

const char *marbles_reason_name(int32_t reason) {
  static const char *const names[] = {
      [MARBLES_REASON_NONE] = "none",
      [MARBLES_REASON_EJECTIONS] = "ejections",
      [MARBLES_REASON_GOAL] = "goal",
      [MARBLES_REASON_RESIGNATION] = "resignation",
      [MARBLES_REASON_TIME] = "time",
      [MARBLES_REASON_AGREEMENT] = "agreement",
      [MARBLES_REASON_REPETITION] = "repetition",
      [MARBLES_REASON_MOVE_LIMIT] = "move_limit",
      [MARBLES_REASON_UNSTATED] = "unstated",
      [MARBLES_REASON_STUCK] = "stuck",
  };
  return reason >= 0 && (size_t)reason < MBL_LENGTH(names) ? names[reason] : "unknown";
}
