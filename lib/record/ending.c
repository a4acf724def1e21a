#include "record/ending.h"

#include "notation/apgn.h"
#include "record/commands.h"
#include "record/commentary.h"
#include "record/playing.h"
#include "record/result.h"

static int players_of(const marbles_game *game) {
  return game->state.board->settings.players;
}

static struct mbl_result_text spelled(const marbles_game *game, int result) {
  return mbl_result_text(result, players_of(game));
}

/* Whether the result would be a move in its place, though an illegal one. */
static bool is_move_text(const struct mbl_ending *ending, const marbles_game *game) {
  marbles_move move;
  return !ending->in_redo_tail && !marbles_game_is_over(game) &&
         marbles_move_parse(&game->state, spelled(game, ending->result).text, &move, NULL) !=
             MARBLES_MALFORMED_MOVE;
}

static marbles_status refuse_as_move(const struct mbl_ending *ending, marbles_game *game,
                                     marbles_error *error) {
  return mbl_play_move_text(game, spelled(game, ending->result).text, ending->location, error);
}

static marbles_status refuse_after_result(const struct mbl_ending *ending, marbles_game *game,
                                          const struct mbl_token *next, marbles_error *error) {
  if (is_move_text(ending, game)) return refuse_as_move(ending, game, error);
  return mbl_fail_at(error, MARBLES_MALFORMED_RECORD, next->location, "%s follows the result %s",
                     mbl_quote(next->text, next->length).text, spelled(game, ending->result).text);
}

static marbles_status take_result(struct mbl_ending *ending, marbles_game *game,
                                  const struct mbl_token *word, int result, bool is_numbered) {
  marbles_move move = ending->in_redo_tail ? 0 : mbl_legal_move(game, word->text);
  marbles_status status = move ? mbl_game_add_move(game, move) : MARBLES_NOT_A_MOVE;
  if (status == MARBLES_OUT_OF_MEMORY) return status;
  ending->last_word = status ? MBL_IS_RESULT : MBL_IS_EITHER;
  ending->result = result;
  ending->location = word->location;
  ending->is_numbered = is_numbered;
  return MARBLES_OK;
}

marbles_status mbl_ending_take(struct mbl_ending *ending, marbles_game *game,
                               const struct mbl_token *token, bool is_numbered,
                               marbles_error *error) {
  if (ending->last_word == MBL_IS_RESULT) return refuse_after_result(ending, game, token, error);
  ending->last_word = MBL_IS_STEP;
  bool is_word = token->kind == MBL_TOKEN_WORD;
  int result = is_word ? mbl_result_parse(token->text, players_of(game)) : MBL_NOT_A_RESULT;
  if (result != MBL_NOT_A_RESULT) return take_result(ending, game, token, result, is_numbered);

  const char *undone = is_word ? NULL : mbl_command_argument(token->text, "redo");
  if (!undone && ending->in_redo_tail)
    return mbl_fail_at(error, MARBLES_MALFORMED_RECORD, token->location,
                       "%s follows the undone moves, where only the result may",
                       mbl_quote(token->text, token->length).text);
  if (is_word) return mbl_play_move_text(game, token->text, token->location, error);
  if (undone && !ending->in_redo_tail) ending->cursor = game->cursor;
  ending->in_redo_tail = undone != NULL;
  return mbl_play_step_text(game, undone ? undone : token->text, token->location, error);
}

/* The last move was the result. What was said of it goes to the move before. */
static marbles_status take_back_result(struct mbl_ending *ending, marbles_game *game) {
  struct mbl_node *node = game->tree ? &game->tree->node[index_at_cursor(game)] : NULL;
  if (node && node->notes && mbl_merge_notes(game, node->parent, node->notes))
    return MARBLES_OUT_OF_MEMORY;
  marbles_game_undo(game);
  marbles_game_truncate(game);
  ending->last_word = MBL_IS_RESULT;
  return MARBLES_OK;
}

/* The last word reads as a result and as a legal move. The numbering and the Result tag may tell.
 */
static marbles_status decide_last_word(struct mbl_ending *ending, marbles_game *game, int tagged,
                                       marbles_error *error) {
  bool has_variation = game->tree && game->tree->node[index_at_cursor(game)].next;
  if (has_variation ||
      (tagged == MBL_NOT_A_RESULT ? ending->is_numbered : tagged != ending->result)) {
    ending->last_word = MBL_IS_STEP;
    return MARBLES_OK;
  }
  if (tagged == ending->result && !ending->is_numbered && !game->state.standing.over)
    return take_back_result(ending, game);
  return mbl_fail_at(error, MARBLES_AMBIGUOUS_RECORD, ending->location,
                     "the last word, %s, may be the result or a move; write the result after a "
                     "move, or else give it in a Result tag and without a move number",
                     spelled(game, ending->result).text);
}

static struct mbl_event event_for_result(const marbles_game *game, const struct mbl_header *header,
                                         int result) {
  enum marbles_reason reason =
      mbl_apgn_termination(mbl_tags_get(&header->kept, "Termination"), header->is_playstrategy);
  bool is_agreement = reason == MARBLES_REASON_AGREEMENT;
  if (reason == MARBLES_REASON_ADJUDICATION) return make_event(reason, (unsigned)result);
  if (players_of(game) != 2 || reason == MARBLES_REASON_UNSTATED ||
      is_agreement != (result == MBL_DRAWN))
    return make_event(MARBLES_REASON_UNSTATED, (unsigned)result);
  return make_event(reason, is_agreement ? 0 : 3U ^ (unsigned)result);
}

static marbles_status apply_result(marbles_game *game, const struct mbl_header *header, int result,
                                   struct mbl_location location, marbles_error *error) {
  int shown = mbl_result_of(game);
  if (result < MBL_DRAWN || result == shown) return MARBLES_OK;
  if (shown != MBL_UNFINISHED)
    return mbl_fail_at(error, MARBLES_AMBIGUOUS_RECORD, location,
                       "the result is given as %s, but the game ends %s (%s)",
                       spelled(game, result).text, spelled(game, shown).text,
                       marbles_reason_name(marbles_game_reason(game)));
  if (!mbl_could_end_with(game, result))
    return mbl_fail_at(error, MARBLES_AMBIGUOUS_RECORD, location,
                       "the result %s does not name a side that can still win",
                       spelled(game, result).text);
  return mbl_game_add_event(game, event_for_result(game, header, result));
}

/* A Result tag such as `6-3` or `won` does no harm if the moves tell the result. */
static marbles_status set_aside_result_tag(const struct mbl_ending *ending, marbles_game *game,
                                           struct mbl_header *header, marbles_error *error) {
  char **tag = &header->derived[MBL_TAG_RESULT];
  bool is_needed = ending->last_word != MBL_IS_RESULT && !marbles_game_is_over(game);
  if (is_needed || looks_like_result(*tag))
    return mbl_fail_at(error, MARBLES_MALFORMED_RECORD, header->location[MBL_TAG_RESULT],
                       "the Result %s is not *, 1/2-1/2, or a 1 or 0 for each player as in %s",
                       mbl_quote(*tag, strlen(*tag)).text, spelled(game, 1).text);
  struct mbl_notes *notes = mbl_notes_of(game, MBL_ROOT);
  if (!notes ||
      mbl_append_tag(&notes->comment[MARBLES_COMMENT_AFTER], allocator_of(game), "Result", *tag))
    return MARBLES_OUT_OF_MEMORY;
  mbl_free(*tag);
  *tag = NULL;
  return MARBLES_OK;
}

marbles_status mbl_ending_close(struct mbl_ending *ending, marbles_game *game,
                                struct mbl_header *header, marbles_error *error) {
  const char *tag = header->derived[MBL_TAG_RESULT];
  int tagged = tag ? mbl_result_parse(tag, players_of(game)) : MBL_NOT_A_RESULT;
  marbles_status status = MARBLES_OK;
  if (ending->in_redo_tail) mbl_game_go_to(game, ending->cursor);
  if (tag && tagged == MBL_NOT_A_RESULT) status = set_aside_result_tag(ending, game, header, error);
  if (!status && ending->last_word == MBL_IS_EITHER)
    status = decide_last_word(ending, game, tagged, error);
  if (status) return status;

  if (ending->last_word == MBL_IS_STEP)
    return apply_result(game, header, tagged, header->location[MBL_TAG_RESULT], error);
  if (tagged == MBL_NOT_A_RESULT && ending->is_numbered && is_move_text(ending, game))
    return refuse_as_move(ending, game, error);
  if (tagged != MBL_NOT_A_RESULT && tagged != ending->result)
    return mbl_fail_at(error, MARBLES_AMBIGUOUS_RECORD, ending->location,
                       "the moves end with the result %s, but the Result tag says %s",
                       spelled(game, ending->result).text, tag);
  return apply_result(game, header, ending->result, ending->location, error);
}
