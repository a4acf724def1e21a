#include "record/playing.h"

#include "base/scanner.h"
#include "notation/move_text.h"
#include "notation/playstrategy.h"
#include "record/commands.h"
#include "record/result.h"

marbles_move mbl_legal_move(const marbles_game *game, const char *text) {
  marbles_move move;
  return marbles_move_parse(&game->state, text, &move, NULL) || marbles_game_is_over(game) ? 0
                                                                                           : move;
}

static marbles_status refuse_move_text(const marbles_game *game, const char *text,
                                       struct mbl_location location, marbles_error *error) {
  marbles_error cause;
  marbles_move move;
  if (!marbles_move_parse(&game->state, text, &move, &cause))
    mbl_fail(&cause, MARBLES_GAME_OVER, 0, "the game is over (%s)",
             marbles_reason_name(marbles_game_reason(game)));
  bool is_cut_short = cause.status == MARBLES_MALFORMED_MOVE && cause.column > strlen(text);
  return mbl_fail_at(error, cause.status, location, "move %s at ply %d: %s%s",
                     mbl_quote(text, strlen(text)).text, (int)game->cursor.ply + 1, cause.message,
                     is_cut_short ? MBL_NO_SPACE : "");
}

marbles_status mbl_play_move_text(marbles_game *game, const char *text,
                                  struct mbl_location location, marbles_error *error) {
  marbles_move move = mbl_legal_move(game, text);
  if (!move) return refuse_move_text(game, text, location, error);
  marbles_status status = mbl_game_add_move(game, move);
  if (status != MARBLES_LIMIT_REACHED) return status;
  return mbl_fail_at(error, MARBLES_TEXT_TOO_LONG, location, "the game has more than %d plies",
                     MARBLES_PLY_LIMIT);
}

bool mbl_could_end_with(const marbles_game *game, int result) {
  const struct mbl_standing *standing = &game->state.standing;
  unsigned winners = (unsigned)result;
  if (standing->winners || !winners) return winners == standing->winners;
  return winners ==
         (game->state.board->team[lowest_bit_index(winners)] & ~(unsigned)standing->skipped);
}

static bool read_event_argument(const marbles_game *game, const char *argument,
                                struct mbl_event *event) {
  const marbles_board *board = game->state.board;
  if (event->reason == MARBLES_REASON_AGREEMENT) return !*argument;
  if (is_departure(*event)) {
    int player = colour_of_letter(to_lower(*argument));
    if (!is_player(board, player) || argument[1]) return false;
    event->players = (uint8_t)(1U << player);
    return true;
  }
  int result = mbl_result_parse(argument, board->settings.players);
  if (result < MBL_DRAWN) return false;
  event->players = (uint8_t)result;
  return event->reason == MARBLES_REASON_UNSTATED
             ? mbl_could_end_with(game, result)
             : !mbl_check_winners(&game->state, event->players, NULL);
}

marbles_status mbl_play_step_text(marbles_game *game, const char *text,
                                  struct mbl_location location, marbles_error *error) {
  enum marbles_reason reason;
  const char *argument = mbl_event_named(text, &reason);
  if (!argument) return mbl_play_move_text(game, text, location, error);
  struct mbl_event event = make_event(reason, 0);
  marbles_status status = read_event_argument(game, argument, &event)
                              ? mbl_game_add_event(game, event)
                              : MARBLES_MALFORMED_RECORD;
  if (!status) return MARBLES_OK;
  return mbl_fail_at(error, status, location, "the event %s at ply %d: %s",
                     mbl_quote(text, strlen(text)).text, (int)game->cursor.ply,
                     status == MARBLES_GAME_OVER     ? "the game is over"
                     : status == MARBLES_NOT_IN_PLAY ? "that player is no longer playing"
                                                     : "it does not fit this game's players");
}

static bool play_in_old_coordinates(marbles_state *state, const char *text) {
  char swapped[32];
  struct mbl_writer writer = mbl_writer_on(swapped, sizeof swapped);
  mbl_swap_letters_and_numbers(&writer, text);
  marbles_move move;
  return !marbles_move_parse(state, swapped, &move, NULL) && !marbles_state_play(state, move);
}

void mbl_blame_old_coordinates(const marbles_game *game, const char *move, marbles_error *error) {
  marbles_state state = *start_of_game(game);
  for (size_t ply = 0; ply < game->cursor.ply; ply++) {
    char text[32];
    marbles_game_format_move(game, ply, text, sizeof text);
    if (!play_in_old_coordinates(&state, text)) return;
  }
  if (!play_in_old_coordinates(&state, move)) return;
  mbl_fail_at(error, error->status, (struct mbl_location){error->line, error->column},
              "move %s at ply %d: its letters and numbers look swapped, as in PlayStrategy's files "
              "from before April 2026; export the game again",
              mbl_quote(move, strlen(move)).text, (int)game->cursor.ply + 1);
}
