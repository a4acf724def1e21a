#include "record/builder.h"

#include "base/scanner.h"
#include "notation/apgn.h"

static int players_of(const struct mbl_builder *builder) {
  return builder->game->state.board->settings.players;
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
                     is_cut_short ? "; in a record, a move holds no space" : "");
}

static marbles_status play_text(marbles_game *game, const char *text, struct mbl_location location,
                                marbles_error *error) {
  marbles_move move;
  if (marbles_move_parse(&game->state, text, &move, NULL) || marbles_game_is_over(game))
    return refuse_move_text(game, text, location, error);
  marbles_status status = mbl_game_add_move(game, move);
  if (status != MARBLES_LIMIT_REACHED) return status;
  return mbl_fail_at(error, MARBLES_TEXT_TOO_LONG, location, "the game has more than %d plies",
                     MARBLES_PLY_LIMIT);
}

static marbles_status parse_held(const struct mbl_builder *builder, marbles_move *move) {
  return marbles_move_parse(&builder->game->state,
                            mbl_result_text(builder->result, players_of(builder)).text, move, NULL);
}

static bool may_hold_move(const struct mbl_builder *builder) {
  return builder->holds_result && !builder->in_redo_tail && !marbles_game_is_over(builder->game);
}

/* Whether the held word would be a move in its place, legal or not. */
static bool holds_move_text(const struct mbl_builder *builder) {
  marbles_move move;
  return may_hold_move(builder) && parse_held(builder, &move) != MARBLES_MALFORMED_MOVE;
}

bool mbl_builder_holds_legal_move(const struct mbl_builder *builder) {
  marbles_move move;
  return may_hold_move(builder) && !parse_held(builder, &move);
}

static marbles_status play_held(struct mbl_builder *builder, marbles_error *error) {
  marbles_status status =
      play_text(builder->game, mbl_result_text(builder->result, players_of(builder)).text,
                builder->result_location, error);
  if (!status) builder->holds_result = false;
  return status;
}

/* More of the game follows, so what looked like a result had better be a move. */
static marbles_status release_held(struct mbl_builder *builder, const struct mbl_token *next,
                                   marbles_error *error) {
  if (!builder->holds_result) return MARBLES_OK;
  if (holds_move_text(builder)) return play_held(builder, error);
  return mbl_fail_at(error, MARBLES_MALFORMED_RECORD, next->location, "%s follows the result %s",
                     mbl_quote(next->text, strlen(next->text)).text,
                     mbl_result_text(builder->result, players_of(builder)).text);
}

static marbles_status refuse_after_tail(const struct mbl_token *token, marbles_error *error) {
  return mbl_fail_at(error, MARBLES_MALFORMED_RECORD, token->location,
                     "%s follows the undone moves, where only the result may",
                     mbl_quote(token->text, strlen(token->text)).text);
}

marbles_status mbl_builder_word(struct mbl_builder *builder, const struct mbl_token *word,
                                bool is_numbered, marbles_error *error) {
  marbles_status status = release_held(builder, word, error);
  if (status) return status;
  int result = mbl_result_parse(word->text, players_of(builder));
  if (result == MBL_NOT_A_RESULT)
    return builder->in_redo_tail ? refuse_after_tail(word, error)
                                 : play_text(builder->game, word->text, word->location, error);
  builder->holds_result = true;
  builder->result = result;
  builder->result_location = word->location;
  builder->result_is_numbered = is_numbered;
  return MARBLES_OK;
}

/* Whether a game that is not over could end so: with a draw, a win for those of one side who are
 * still playing, or the winner that it has already. */
static bool could_end_with(const marbles_game *game, int result) {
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
  if (event->reason == MARBLES_REASON_UNSTATED) {
    int result = mbl_result_parse(argument, board->settings.players);
    event->players = (unsigned)result;
    return result >= MBL_DRAWN && could_end_with(game, result);
  }
  int player = colour_of_letter(to_lower(*argument));
  if (!is_player(board, player) || argument[1]) return false;
  event->players = 1U << player;
  return true;
}

marbles_status mbl_builder_command(struct mbl_builder *builder, const struct mbl_token *command,
                                   marbles_error *error) {
  marbles_status status = release_held(builder, command, error);
  if (status) return status;
  const char *undone = mbl_command_argument(command->text, "redo");
  if (!undone && builder->in_redo_tail) return refuse_after_tail(command, error);
  if (undone && !builder->in_redo_tail) builder->cursor = builder->game->cursor;
  builder->in_redo_tail = undone != NULL;

  const char *text = undone ? undone : command->text;
  struct mbl_event event = {0};
  const char *argument = mbl_event_named(text, &event.reason);
  if (!argument) return play_text(builder->game, text, command->location, error);
  status = read_event_argument(builder->game, argument, &event)
               ? mbl_game_add_event(builder->game, event)
               : MARBLES_MALFORMED_RECORD;
  if (!status) return MARBLES_OK;
  return mbl_fail_at(error, status, command->location, "the event %s at ply %d: %s",
                     mbl_quote(text, strlen(text)).text, (int)builder->game->cursor.ply,
                     status == MARBLES_GAME_OVER     ? "the game is over"
                     : status == MARBLES_NOT_IN_PLAY ? "that player is no longer playing"
                                                     : "it does not fit this game's players");
}

/* The last word reads as a result and as a move. The numbering and the Result tag may tell. */
static marbles_status decide_held_word(struct mbl_builder *builder, int tagged,
                                       marbles_error *error) {
  marbles_state after = builder->game->state;
  marbles_move move = 0;
  if (tagged == MBL_NOT_A_RESULT && builder->result_is_numbered) return play_held(builder, error);
  if (parse_held(builder, &move)) return MARBLES_OK;
  if (tagged != MBL_NOT_A_RESULT && tagged != builder->result) return play_held(builder, error);
  marbles_state_play(&after, move);
  if (tagged == builder->result && !builder->result_is_numbered && !after.standing.over)
    return MARBLES_OK;
  return mbl_fail_at(error, MARBLES_AMBIGUOUS_RECORD, builder->result_location,
                     "the last word, %s, may be the result or a move; write the result after a "
                     "move, or else give it in a Result tag and without a move number",
                     mbl_result_text(builder->result, 2).text);
}

static struct mbl_event event_for_result(const struct mbl_builder *builder,
                                         const struct mbl_header *header, int result) {
  enum marbles_reason reason = mbl_apgn_termination(mbl_tags_get(&header->kept, "Termination"));
  bool is_agreement = reason == MARBLES_REASON_AGREEMENT;
  if (players_of(builder) != 2 || reason == MARBLES_REASON_UNSTATED ||
      is_agreement != (result == MBL_DRAWN))
    return (struct mbl_event){MARBLES_REASON_UNSTATED, (unsigned)result};
  return (struct mbl_event){reason, is_agreement ? 0 : 3U ^ (unsigned)result};
}

static marbles_status apply_result(struct mbl_builder *builder, const struct mbl_header *header,
                                   int result, struct mbl_location location, marbles_error *error) {
  marbles_game *game = builder->game;
  int shown = mbl_result_of(game), players = players_of(builder);
  if (result < MBL_DRAWN || result == shown) return MARBLES_OK;
  if (shown != MBL_UNFINISHED)
    return mbl_fail_at(error, MARBLES_AMBIGUOUS_RECORD, location,
                       "the result is given as %s, but the game ends %s (%s)",
                       mbl_result_text(result, players).text, mbl_result_text(shown, players).text,
                       marbles_reason_name(marbles_game_reason(game)));
  if (!could_end_with(game, result))
    return mbl_fail_at(error, MARBLES_AMBIGUOUS_RECORD, location,
                       "the result %s does not name a side that can still win",
                       mbl_result_text(result, players).text);
  return mbl_game_add_event(game, event_for_result(builder, header, result));
}

marbles_status mbl_builder_close(struct mbl_builder *builder, const struct mbl_header *header,
                                 marbles_error *error) {
  int players = players_of(builder);
  const char *tag = header->derived[MBL_TAG_RESULT];
  int tagged = tag ? mbl_result_parse(tag, players) : MBL_NOT_A_RESULT;
  if (builder->in_redo_tail) {
    mbl_game_go_to(builder->game, builder->cursor);
  } else if (holds_move_text(builder)) {
    marbles_status status = decide_held_word(builder, tagged, error);
    if (status) return status;
  }
  if (!builder->holds_result)
    return apply_result(builder, header, tagged, header->location[MBL_TAG_RESULT], error);
  if (tag && tagged != builder->result)
    return mbl_fail_at(error, MARBLES_AMBIGUOUS_RECORD, builder->result_location,
                       "the moves end with the result %s, but the Result tag says %s",
                       mbl_result_text(builder->result, players).text, tag);
  return apply_result(builder, header, builder->result, builder->result_location, error);
}
