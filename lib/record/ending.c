/* How the main line ends: with a result, a Result tag, both or neither. */
#include "game/result.h"
#include "notation/apgn.h"
#include "record/draft.h"

static int players_of(const marbles_game *game) {
  return game->state.board->settings.players;
}

static struct mbl_result_text spelled(const marbles_game *game, int result) {
  return mbl_result_text(result, players_of(game));
}

static int tagged_result(const struct mbl_draft *draft) {
  const char *tag = derived_value(draft, MBL_TAG_RESULT);
  return tag ? mbl_result_parse(tag, players_of(draft->game)) : MBL_NOT_A_RESULT;
}

/* Whether the result would be a move in its place, though an illegal one. */
static bool could_be_mistyped_move(const struct mbl_draft *draft) {
  const marbles_game *game = draft->game;
  return !draft->ending.is_in_redo_tail && !marbles_game_is_over(game) &&
         marbles_move_parse(&game->state, spelled(game, draft->ending.result).text,
                            &(marbles_move){0}, NULL) != MARBLES_MALFORMED_MOVE;
}

static marbles_status refuse_as_move(struct mbl_draft *draft) {
  draft->numbering.is_pending = false;
  return mbl_play_word(draft, spelled(draft->game, draft->ending.result).text,
                       draft->ending.offset);
}

/* Where rounds are numbered, the next one would show that an illegal `1-0` was meant as a move. */
bool mbl_has_result(const struct mbl_draft *draft) {
  const struct mbl_ending *ending = &draft->ending;
  if (draft->is_refused || draft->variations.depth || ending->last_word != MBL_IS_RESULT)
    return false;
  return tagged_result(draft) == ending->result || !could_be_mistyped_move(draft) ||
         (draft->numbering.last > 1 && !ending->is_numbered);
}

marbles_status mbl_refuse_after_result(struct mbl_draft *draft, const char *text, size_t offset) {
  if (could_be_mistyped_move(draft)) return refuse_as_move(draft);
  return MBL_REFUSE(draft, MARBLES_MALFORMED_RECORD, offset, "%s follows the result %s",
                    mbl_quote(text, strlen(text)).text,
                    spelled(draft->game, draft->ending.result).text);
}

marbles_status mbl_take_result(struct mbl_draft *draft, const char *word, int result,
                               size_t offset) {
  struct mbl_ending *ending = &draft->ending;
  bool is_move = !ending->is_in_redo_tail && ply_at_cursor(draft->game) < MARBLES_PLY_LIMIT &&
                 mbl_could_play(draft, word);
  ending->last_word = is_move ? MBL_IS_EITHER : MBL_IS_RESULT;
  ending->result = result;
  ending->offset = offset;
  ending->is_numbered = draft->numbering.is_pending;
  return is_move ? mbl_play_word(draft, word, offset) : mbl_drop_number(draft);
}

/* The last move was the result. What was said of it goes to the move before. */
static marbles_status take_back_result(struct mbl_draft *draft) {
  marbles_game *game = draft->game;
  uint32_t index = index_at_cursor(game);
  struct mbl_notes *notes = edit_notes(game, index);
  if (!notes ||
      mbl_move_notes(game, before_events(&game->tree, game->tree.node[index].parent), notes, false))
    return MARBLES_OUT_OF_MEMORY;
  marbles_game_undo(game);
  draft->ending.last_word = MBL_IS_RESULT;
  return marbles_game_truncate(game);
}

/* The last word reads as a result and as a legal move. The numbering and the Result tag may tell.
 */
static marbles_status decide_last_word(struct mbl_draft *draft, int tagged) {
  struct mbl_ending *ending = &draft->ending;
  const marbles_game *game = draft->game;
  if (has_siblings(&game->tree, index_at_cursor(game)) ||
      (tagged == MBL_NOT_A_RESULT ? ending->is_numbered : tagged != ending->result)) {
    ending->last_word = MBL_IS_STEP;
    return MARBLES_OK;
  }
  if (tagged == ending->result && !ending->is_numbered && !game->state.standing.over)
    return take_back_result(draft);
  return MBL_REFUSE(draft, MARBLES_AMBIGUOUS_RECORD, ending->offset,
                    "the last word, %s, may be the result or a move; write the result after a "
                    "move, or else give it in a Result tag and without a move number",
                    spelled(game, ending->result).text);
}

bool mbl_could_end_with(const marbles_game *game, int result) {
  const struct mbl_standing *standing = &game->state.standing;
  unsigned winners = (unsigned)result;
  if (standing->winners || !winners) return winners == standing->winners;
  return winners ==
         (game->state.board->team[lowest_bit_index(winners)] & ~(unsigned)standing->skipped);
}

static bool is_lost_solitaire(const marbles_game *game, int result) {
  return is_solitaire(game->state.board) && result == MBL_SOLITAIRE_LOST;
}

static mbl_step event_for_result(const struct mbl_draft *draft, int result) {
  const struct mbl_header *header = &draft->header;
  enum marbles_reason reason =
      mbl_apgn_termination(mbl_tags_get(&header->kept, "Termination"), header->is_playstrategy);
  bool is_agreement = reason == MARBLES_REASON_AGREEMENT;
  if (is_lost_solitaire(draft->game, result))
    return make_event(reason == MARBLES_REASON_TIME ? reason : MARBLES_REASON_RESIGNATION, 1);
  if (reason == MARBLES_REASON_ADJUDICATION) return make_event(reason, (unsigned)result);
  if (players_of(draft->game) != 2 || reason == MARBLES_REASON_UNSTATED ||
      is_agreement != (result == MBL_DRAWN))
    return make_event(MARBLES_REASON_UNSTATED, (unsigned)result);
  return make_event(reason, is_agreement ? 0 : 3U ^ (unsigned)result);
}

static marbles_status end_game(struct mbl_draft *draft, int result, size_t offset) {
  marbles_game *game = draft->game;
  int shown = mbl_result_of(game);
  if (result < MBL_DRAWN || result == shown) return MARBLES_OK;
  if (shown != MBL_UNFINISHED)
    return MBL_REFUSE(draft, MARBLES_AMBIGUOUS_RECORD, offset,
                      "the result is given as %s, but the game ends %s (%s)",
                      spelled(game, result).text, spelled(game, shown).text,
                      marbles_reason_name(marbles_game_reason(game)));
  if (!mbl_could_end_with(game, result) && !is_lost_solitaire(game, result))
    return MBL_REFUSE(draft, MARBLES_AMBIGUOUS_RECORD, offset,
                      "the result %s does not name a side that can still win",
                      spelled(game, result).text);
  if (game->cursor < game->end)
    return MBL_REFUSE(
        draft, MARBLES_AMBIGUOUS_RECORD, offset,
        "the result is given as %s, but the game has undone moves, and so is not over",
        spelled(game, result).text);
  return mbl_game_add_step(game, event_for_result(draft, result));
}

/* A Result tag such as `6-3` or `won` does no harm if the moves tell the result. */
static marbles_status set_aside_result_tag(struct mbl_draft *draft, const char *value) {
  marbles_game *game = draft->game;
  bool is_needed = draft->ending.last_word != MBL_IS_RESULT && !marbles_game_is_over(game);
  if (is_needed || looks_like_result(value))
    return MBL_REFUSE(draft, MARBLES_MALFORMED_RECORD, draft->header.offsets[MBL_TAG_RESULT],
                      "the Result %s is not *, 1/2-1/2, or a 1 or 0 for each player as in %s",
                      mbl_quote(value, strlen(value)).text, spelled(game, 1).text);
  char text[MARBLES_TEXT_LIMIT + sizeof "[Result \"\"]"];
  struct mbl_writer writer = mbl_writer_on(text, sizeof text);
  mbl_write(&writer, "[Result \"%s\"]", value);
  if (!buffer_set(&draft->opening.bytes[MARBLES_COMMENT_AFTER], allocator_of(game), text,
                  writer.length))
    return MARBLES_OUT_OF_MEMORY;
  return mbl_move_notes(game, MBL_ROOT, &draft->opening, false);
}

marbles_status mbl_apply_result(struct mbl_draft *draft) {
  const struct mbl_ending *ending = &draft->ending;
  const char *tag = derived_value(draft, MBL_TAG_RESULT);
  int tagged = tagged_result(draft);
  marbles_status status = MARBLES_OK;
  if (ending->is_in_redo_tail) mbl_line_go_to(draft->game, ending->cursor);
  if (tag && tagged == MBL_NOT_A_RESULT) status = set_aside_result_tag(draft, tag);
  if (!status && ending->last_word == MBL_IS_EITHER) status = decide_last_word(draft, tagged);
  if (status) return status;

  if (ending->last_word == MBL_IS_STEP)
    return end_game(draft, tagged, draft->header.offsets[MBL_TAG_RESULT]);
  if (tagged == MBL_NOT_A_RESULT && ending->is_numbered && could_be_mistyped_move(draft))
    return refuse_as_move(draft);
  if (tagged != MBL_NOT_A_RESULT && tagged != ending->result)
    return MBL_REFUSE(draft, MARBLES_AMBIGUOUS_RECORD, ending->offset,
                      "the moves end with the result %s, but the Result tag says %s",
                      spelled(draft->game, ending->result).text, tag);
  return end_game(draft, ending->result, ending->offset);
}
