/* Plays the moves and events that a record gives as text, or says what is wrong with them. */
#include "game/result.h"
#include "notation/playstrategy.h"
#include "record/commands.h"
#include "record/draft.h"

bool mbl_could_play(const struct mbl_draft *draft, const char *word) {
  return !marbles_game_is_over(draft->game) &&
         !marbles_move_parse(&draft->game->state, word, &(marbles_move){0}, NULL);
}

static bool play_in_old_coordinates(marbles_state *state, const char *text) {
  char swapped[32];
  struct mbl_writer writer = mbl_writer_on(swapped, sizeof swapped);
  mbl_swap_letters_and_numbers(&writer, text);
  marbles_move move;
  return !marbles_move_parse(state, swapped, &move, NULL) && !marbles_state_play(state, move);
}

/* Whether the game so far, and one more move, are sound as PlayStrategy once named the cells. */
static bool is_in_old_coordinates(const marbles_game *game, const char *move) {
  marbles_state state = *game->start;
  for (size_t ply = 0; ply < ply_at_cursor(game); ply++) {
    char text[32];
    marbles_game_format_move(game, ply, text, sizeof text);
    if (!play_in_old_coordinates(&state, text)) return false;
  }
  return play_in_old_coordinates(&state, move);
}

static marbles_status refuse_move_text(struct mbl_draft *draft, const char *word, size_t offset) {
  const marbles_game *game = draft->game;
  struct mbl_quotation quoted = mbl_quote(word, strlen(word));
  marbles_error cause;
  if (!marbles_move_parse(&game->state, word, &(marbles_move){0}, &cause))
    mbl_fail(&cause, MARBLES_GAME_OVER, 0, "the game is over (%s)",
             marbles_reason_name(marbles_game_reason(game)));
  bool is_malformed = cause.status == MARBLES_MALFORMED_MOVE;
  if (*word == '}' || (is_malformed && draft->is_after_inner_brace))
    return MBL_REFUSE(draft, MARBLES_MALFORMED_RECORD, offset,
                      "%s is outside any comment; a comment ends at its first closing brace, so it "
                      "cannot hold another",
                      quoted.text);
  if (looks_like_result(word) && (is_malformed || !strchr(word, '1')))
    return MBL_REFUSE(draft, MARBLES_MALFORMED_RECORD, offset,
                      "the result %s is not *, 1/2-1/2, or a 1 for each winner and a 0 for each "
                      "other player, as in %s",
                      quoted.text, mbl_result_text(1, game->state.board->settings.players).text);
  if (draft->header.is_playstrategy && !draft->variations.depth &&
      is_in_old_coordinates(game, word))
    mbl_fail(&cause, cause.status, 0,
             "its letters and numbers look swapped, as in PlayStrategy's files from before April "
             "2026; export the game again");
  return MBL_REFUSE(draft, cause.status, offset, "move %s at ply %d: %s%s", quoted.text,
                    (int)ply_at_cursor(game) + 1, cause.message,
                    is_malformed && cause.column > strlen(word) ? MBL_NO_SPACE : "");
}

marbles_status mbl_play_word(struct mbl_draft *draft, const char *word, size_t offset) {
  marbles_game *game = draft->game;
  marbles_move move;
  struct mbl_named_cells named;
  marbles_status status = mbl_number_move(draft);
  if (status) return status;
  if (mbl_parse_move(&game->state, word, &move, &named, NULL) || marbles_game_is_over(game))
    return refuse_move_text(draft, word, offset);
  status = mbl_game_add_step(game, move);
  if (status == MARBLES_LIMIT_REACHED)
    return MBL_REFUSE(draft, MARBLES_TEXT_TOO_LONG, offset, "the game has more than %d plies",
                      MARBLES_PLY_LIMIT);
  draft->variations.lacks_step = draft->variations.lacks_move = draft->is_after_inner_brace = false;
  if (!status && mbl_names_hops(game->state.board, named.count))
    status = mbl_set_hops(game, index_at_cursor(game), named.cell, named.count);
  if (status || !has_annotation(&draft->coming)) return status;
  return mbl_move_notes(game, index_at_cursor(game), &draft->coming, true);
}

/* Returns 0 if the argument does not fit the game. */
static mbl_step read_event(const marbles_game *game, enum marbles_reason reason,
                           const char *argument) {
  const marbles_board *board = game->state.board;
  if (reason == MARBLES_REASON_AGREEMENT) return *argument ? 0 : make_event(reason, 0);
  if (is_departure(make_event(reason, 0))) {
    int player = mbl_colour_with_hue(&board->settings, hue_of_letter(to_lower(*argument)));
    return is_player(board, player) && !argument[1] ? make_event(reason, 1U << player) : 0;
  }
  int result = mbl_result_parse(argument, board->settings.players);
  bool fits =
      result >= MBL_DRAWN && (reason == MARBLES_REASON_UNSTATED
                                  ? mbl_could_end_with(game, result)
                                  : !mbl_check_winners(&game->state, (unsigned)result, NULL));
  return fits ? make_event(reason, (unsigned)result) : 0;
}

static const char *list_players(const marbles_board *board, char *text, size_t size) {
  struct mbl_writer writer = mbl_writer_on(text, size);
  mbl_write_text(&writer, "it does not fit this game's players; allowed: ");
  for (int player = 0; player < board->settings.players; player++)
    mbl_write(&writer, "%s%c", player ? ", " : "", colour_letter(board, player));
  return text;
}

/* Takes an event's command, such as `resign b`, or else a move. */
static marbles_status play_step(struct mbl_draft *draft, const char *text, size_t offset) {
  marbles_game *game = draft->game;
  enum marbles_reason reason;
  const char *argument = mbl_event_named(text, &reason);
  if (!argument) return mbl_play_word(draft, text, offset);
  mbl_step event = read_event(game, reason, argument);
  marbles_status status = event ? mbl_check_event(game, event) : MARBLES_MALFORMED_RECORD;
  const char *cause = status == MARBLES_GAME_OVER     ? "the game is over"
                      : status == MARBLES_NOT_IN_PLAY ? "that player is no longer playing"
                                                      : "it does not fit this game's players";
  char players[64];
  if (!event && is_departure(make_event(reason, 0)))
    cause = list_players(game->state.board, players, sizeof players);
  if (!status && draft->variations.lacks_step && ply_at_cursor(game)) {
    status = MARBLES_MALFORMED_RECORD;
    cause = "a variation starts with a move";
  }
  if (status)
    return MBL_REFUSE(draft, status, offset, "the event %s at ply %d: %s",
                      mbl_quote(text, strlen(text)).text, (int)ply_at_cursor(game), cause);
  draft->variations.lacks_step = draft->numbering.lacks_dot = false;
  return mbl_game_add_step(game, event);
}

/* The game is made as late as can be, because until then more tags may follow. */
static marbles_status prepare_step(struct mbl_draft *draft, const char *text, size_t offset) {
  if (!draft->game) {
    if (!draft->header.has_tags) draft->header.offset = offset;
    return mbl_make_game(draft);
  }
  if (draft->variations.depth) return MARBLES_OK;
  if (draft->ending.last_word == MBL_IS_RESULT) return mbl_refuse_after_result(draft, text, offset);
  draft->ending.last_word = MBL_IS_STEP;
  return MARBLES_OK;
}

static marbles_status refuse_in_redo_tail(struct mbl_draft *draft, const char *text,
                                          size_t offset) {
  return MBL_REFUSE(draft, MARBLES_MALFORMED_RECORD, offset,
                    "%s follows the undone moves, where only the result may",
                    mbl_quote(text, strlen(text)).text);
}

marbles_status mbl_take_word(struct mbl_draft *draft, const char *word, size_t offset) {
  marbles_status status = prepare_step(draft, word, offset);
  if (status) return status;
  int players = draft->game->state.board->settings.players;
  int result = looks_like_result(word) ? mbl_result_parse(word, players) : MBL_NOT_A_RESULT;
  if (!draft->variations.depth) {
    if (result != MBL_NOT_A_RESULT) return mbl_take_result(draft, word, result, offset);
    if (draft->ending.is_in_redo_tail) return refuse_in_redo_tail(draft, word, offset);
  } else if (result != MBL_NOT_A_RESULT && !draft->variations.lacks_move &&
             !mbl_could_play(draft, word)) {
    /* People end a variation with the result that it would bring. */
    status = mbl_drop_number(draft);
    return status ? status
                  : mbl_keep_as_comment(draft, (struct mbl_span){word, word + strlen(word)});
  }
  return mbl_play_word(draft, word, offset);
}

marbles_status mbl_take_command(struct mbl_draft *draft, const char *command, size_t offset) {
  struct mbl_ending *ending = &draft->ending;
  marbles_status status = prepare_step(draft, command, offset);
  if (status) return status;
  const char *undone = draft->variations.depth ? NULL : mbl_command_argument(command, "redo");
  if (!undone && ending->is_in_redo_tail && !draft->variations.depth)
    return refuse_in_redo_tail(draft, command, offset);
  if (undone && !ending->is_in_redo_tail) ending->cursor = draft->game->cursor;
  ending->is_in_redo_tail |= undone != NULL;
  return play_step(draft, undone ? undone : command, offset);
}
