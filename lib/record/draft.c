/* Hands each of a game's tokens to the part that understands it. */
#include "record/draft.h"

#include "record/characters.h"

static marbles_status refuse_flaw(struct mbl_draft *draft, const struct mbl_token *token) {
  size_t offset = offset_of(draft, token->text.start);
  if (token->flaw == MBL_NOT_UTF8)
    return MBL_REFUSE(
        draft, MARBLES_MALFORMED_RECORD, offset_of(draft, token->bad_byte),
        "the text is not UTF-8, nor in any encoding that was named for it; save it as "
        "UTF-8, or name the right one, as in --encoding windows-1252 or encoding='gbk'");
  if (token->flaw == MBL_MAY_HOLD_MOVE)
    return MBL_REFUSE(
        draft, MARBLES_AMBIGUOUS_RECORD, offset,
        "the line %s may hold a move or the result of this game, which has not ended; put "
        "a remark in braces, or a result above it",
        mbl_quote(token->text.start, length_of(token->text)).text);
  if (token->flaw == MBL_NOT_CLOSED)
    return MBL_REFUSE(draft, MARBLES_MALFORMED_RECORD, offset,
                      "the comment that opens here is not closed");
  bool is_short = token->kind == MBL_TOKEN_WORD || token->kind == MBL_TOKEN_MARK;
  bool is_value = token->kind == MBL_TOKEN_TAG || token->kind == MBL_TOKEN_ODD_TAG;
  return MBL_REFUSE(draft, MARBLES_TEXT_TOO_LONG, offset, "%s is longer than %d bytes",
                    is_short                         ? "a move"
                    : is_value                       ? "a tag's value"
                    : token->kind == MBL_TOKEN_PROSE ? "a line of prose"
                                                     : "a comment",
                    is_short ? MARBLES_TEXT_LIMIT : MARBLES_VALUE_LIMIT);
}

/* Prose */

static marbles_status refuse_remarks(struct mbl_draft *draft) {
  size_t offset = draft->remarks.offset;
  if (has_diagram(draft) && !draft->game)
    return MBL_REFUSE(draft, MARBLES_MALFORMED_RECORD, offset,
                      MBL_NOT_OURS
                      ": it has a diagram of the board, and no Position tag in its place");
  const char *text = text_at(&draft->archive->input, offset);
  return MBL_REFUSE(draft, MARBLES_MALFORMED_RECORD, offset, "%sexpected a tag or a move, found %s",
                    draft->game ? "" : MBL_NOT_OURS ": ",
                    mbl_quote(text, strcspn(text, "\n")).text);
}

static marbles_status take_prose(struct mbl_draft *draft, const struct mbl_token *token,
                                 const struct mbl_line_shape *line) {
  struct mbl_remarks *remarks = &draft->remarks;
  if (!remarks->has_any ||
      (line->doubts && !remarks->doubts && !draft->game && !has_diagram(draft)))
    remarks->offset = offset_of(draft, token->text.start);
  remarks->has_any = true;
  remarks->doubts |= line->doubts;
  remarks->diagram_rows += line->is_diagram_row && !has_diagram(draft);
  const struct mbl_apgn_variant *layout = mbl_layout_in_title(token->text);
  if (layout) draft->header.title_layout = layout;
  return mbl_keep_prose(draft, token->text);
}

/* Prose amid the moves may part two games. Above them, it may be where the game began, unless a
 * first move number follows. */
static marbles_status check_remarks(struct mbl_draft *draft, const struct mbl_token *next) {
  struct mbl_remarks *remarks = &draft->remarks;
  if (!remarks->has_any || draft->variations.depth) return MARBLES_OK;
  unsigned shape = next->kind == MBL_TOKEN_WORD ? mbl_shape_of_word(next->word) : MBL_ANY_MOVE;
  bool opens_game = next->kind == MBL_TOKEN_NUMBER && next->number == 1 && next->dots <= 1;
  bool is_harmless =
      draft->game
          ? shape == MBL_RESULT_WORD
          : !has_diagram(draft) &&
                (opens_game || !(remarks->doubts & (shape & MBL_ANY_MOVE ? shape : MBL_ANY_MOVE)));
  if (!is_harmless) return refuse_remarks(draft);
  *remarks = (struct mbl_remarks){0};
  return MARBLES_OK;
}

/* Brackets */

static marbles_status take_brackets(struct mbl_draft *draft, const struct mbl_token *token) {
  /* They would otherwise swallow the rest of the line's moves. */
  if (!strchr("]>", trim_white_space(token->text.start, token->text.end)[-1]))
    return MBL_REFUSE(draft, MARBLES_MALFORMED_RECORD, offset_of(draft, token->text.start),
                      "the bracket that opens here is not closed on its line");
  return mbl_keep_as_comment(draft, token->text);
}

static marbles_status take_content(struct mbl_draft *draft, const struct mbl_token *token,
                                   const struct mbl_line_shape *line) {
  marbles_status status;
  switch (token->kind) {
    case MBL_TOKEN_WORD:
      status = check_remarks(draft, token);
      if (!status) status = mbl_take_word(draft, token->word, offset_of(draft, token->text.start));
      draft->variations.is_after_comma = token->follows_comma;
      return status;
    case MBL_TOKEN_NUMBER:
      status = check_remarks(draft, token);
      return status ? status : mbl_take_number(draft, token);
    case MBL_TOKEN_COMMENT: return mbl_take_comment(draft, token);
    case MBL_TOKEN_MARK: return mbl_take_mark(draft, token);
    case MBL_TOKEN_PROSE: return take_prose(draft, token, line);
    case MBL_TOKEN_TAG:
    case MBL_TOKEN_ODD_TAG:
      if (draft->game || draft->numbering.is_pending || draft->variations.depth) break;
      draft->remarks = (struct mbl_remarks){0};
      return mbl_take_tag(draft, token);
    default: break;
  }
  return take_brackets(draft, token);
}

marbles_status mbl_draft_take(struct mbl_draft *draft, const struct mbl_token *token,
                              const struct mbl_line_shape *line) {
  if (token->flaw) return refuse_flaw(draft, token);
  if (token->kind == MBL_TOKEN_OPEN) return mbl_open_variation(draft, token);
  if (token->kind == MBL_TOKEN_CLOSE) return mbl_close_variation(draft, token);
  if (token->kind == MBL_TOKEN_SPACE || draft->variations.is_unsound) return MARBLES_OK;
  marbles_status status = take_content(draft, token, line);
  draft->remarks.is_last_token = token->kind == MBL_TOKEN_PROSE;
  bool is_only_warning = status && status != MARBLES_OUT_OF_MEMORY && draft->variations.depth;
  return is_only_warning ? mbl_give_up_variation(draft) : status;
}

/* Gives the game its tags, and no more memory than it needs. */
static marbles_status hand_over(struct mbl_draft *draft, marbles_game **result) {
  marbles_game *game = draft->game;
  if (mbl_game_resize(game, game->tree.slots)) return MARBLES_OUT_OF_MEMORY;
  mbl_forget_states(game);
  game->tags = draft->header.kept;
  mbl_tie_termination(game, game->line[game->end]);
  draft->header.kept = (struct mbl_tags){0};
  draft->game = NULL;
  *result = game;
  return MARBLES_OK;
}

marbles_status mbl_draft_finish(struct mbl_draft *draft, marbles_game **game) {
  const struct mbl_header *header = &draft->header;
  if (draft->variations.depth) return mbl_refuse_open_variation(draft);
  if (draft->numbering.lacks_dot) return mbl_refuse_number(draft);
  if (!draft->game) {
    if (!header->has_tags || draft->remarks.doubts || has_diagram(draft))
      return refuse_remarks(draft);
    if (draft->archive->has_had_game && !derived_value(draft, MBL_TAG_RULES) &&
        !derived_value(draft, MBL_TAG_VARIANT) && !derived_value(draft, MBL_TAG_POSITION))
      return MBL_REFUSE(
          draft, MARBLES_AMBIGUOUS_RECORD, header->offset,
          "these tags have neither rules nor moves; a game's tags go above its moves");
  }
  marbles_status status = mbl_make_game(draft);
  if (!status) status = mbl_drop_number(draft);
  if (!status) status = mbl_settle_notes(draft);
  if (!status) status = mbl_apply_result(draft);
  return status ? status : hand_over(draft, game);
}

void mbl_draft_clear(struct mbl_draft *draft) {
  marbles_game_free(draft->game);
  mbl_tags_clear(&draft->header.kept);
  for (int tag = 0; tag < MBL_DERIVED_TAGS; tag++) {
    mbl_free(draft->header.derived[tag].text);
    mbl_free(draft->header.as_written[tag].text);
  }
  mbl_free(draft->variations.open);
  mbl_notes_clear(&draft->opening);
  mbl_notes_clear(&draft->coming);
  *draft = (struct mbl_draft){.archive = draft->archive};
}
