/* How a game stands at its cursor, or at any other point. */
#include "game/game.h"

/* Returns whether the event ends the game. */
static bool apply_event(marbles_state *state, struct mbl_event event) {
  struct mbl_standing *standing = &state->standing;
  if (is_departure(event)) {
    mbl_leave(state, (int)lowest_bit_index(event.players));
    return standing->over;
  }
  standing->winners |= event.players;
  for (unsigned rest = event.players; rest; rest &= rest - 1)
    standing->place[lowest_bit_index(rest)] = 1;
  return true;
}

void mbl_step_past_event(marbles_state *state, struct mbl_event event) {
  marbles_state after = *state;
  if (!apply_event(&after, event)) *state = after;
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
                    colour_name((int)lowest_bit_index(standing->winners)));
  for (int player = 0; player < board->settings.players; player++) {
    if (!has_bit(winners, (unsigned)player)) continue;
    if (!has_bit(in_play, (unsigned)player))
      return mbl_fail(error, MARBLES_NOT_IN_PLAY, 0, "%s has left the game", colour_name(player));
    if (board->team[player] & in_play & ~winners)
      return mbl_fail(error, MARBLES_INVALID_ARGUMENT, 0, "%s cannot win without its partner",
                      colour_name(player));
  }
  if (winners != in_play) return MARBLES_OK;
  return mbl_fail(error, MARBLES_INVALID_ARGUMENT, 0, "not all can win; a draw has no winners");
}

/* The event that has ended the game, or NULL. Only a departure after which play goes on marks its
 * player as skipped in the position. */
static const struct mbl_event *closing_event(const struct mbl_situation *situation) {
  const struct mbl_event *event = situation->last_event;
  if (!event || !is_departure(*event)) return event;
  return event->players & situation->state->standing.skipped ? NULL : event;
}

struct mbl_standing mbl_standing_in(const struct mbl_situation *situation) {
  const struct mbl_event *event = closing_event(situation);
  bool is_at_limit = mbl_reason_in(situation) == MARBLES_REASON_MOVE_LIMIT;
  if (!event && !is_at_limit) return situation->state->standing;
  marbles_state state = *situation->state;
  if (event)
    apply_event(&state, *event);
  else
    mbl_break_tie(&state);
  return state.standing;
}

/* A start position may be over only because all the other sides are out. It does not say why. */
static enum marbles_reason reason_on_board(const marbles_state *state, size_t ply) {
  unsigned winners = ruleset_of(state)->winning_players(state) & ~marbles_state_leavers(state);
  if (state->board->loses_when_stuck && !winners && !state->standing.skipped)
    return MARBLES_REASON_STUCK;
  return ply || winners ? ruleset_of(state)->win_reason : MARBLES_REASON_UNSTATED;
}

enum marbles_reason mbl_reason_in(const struct mbl_situation *situation) {
  const marbles_state *state = situation->state;
  if (state->standing.over) return reason_on_board(state, situation->ply);
  const struct mbl_event *event = closing_event(situation);
  if (event) return event->reason;
  const struct mbl_settings *settings = &state->board->settings;
  if (situation->occurrences &&
      situation->occurrences >= mbl_common_setting(settings, MBL_REPETITION))
    return MARBLES_REASON_REPETITION;
  size_t limit = (size_t)mbl_common_setting(settings, MBL_MAX_PLIES);
  return limit && situation->ply >= limit ? MARBLES_REASON_MOVE_LIMIT : MARBLES_REASON_NONE;
}

static struct mbl_standing final_standing(const marbles_game *game) {
  struct mbl_situation situation = situation_at(game, game->cursor, &game->state);
  return mbl_standing_in(&situation);
}

int32_t marbles_game_reason(const marbles_game *game) {
  if (!game) return MARBLES_REASON_NONE;
  struct mbl_situation situation = situation_at(game, game->cursor, &game->state);
  return (int32_t)mbl_reason_in(&situation);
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
      [MARBLES_REASON_ADJUDICATION] = "adjudication",
  };
  return reason >= 0 && (size_t)reason < MBL_LENGTH(names) ? names[reason] : "unknown";
}
