#include "record/reading.h"

#include "game/result.h"
#include "record/commands.h"

/* Loose text */

static bool holds_step(const struct mbl_token *comment) {
  struct mbl_command command = {.end = comment->value.start};
  while (!comment->flaw && *comment->text.start == '{' &&
         mbl_find_command(command.end, comment->value.end, &command))
    if (command.clock == MARBLES_NONE) return true;
  return false;
}

static bool is_loose(const struct mbl_token_context *at, const struct mbl_line_shape *line) {
  const struct mbl_token *token = at->token;
  if (token->kind == MBL_TOKEN_SPACE) return at->reading->loose.is_pending;
  if (at->reading->part == MBL_BEFORE_GAME || at->reading->depth || token->flaw == MBL_TOO_LONG ||
      token->flaw == MBL_MAY_HOLD_MOVE)
    return false;
  if (token->kind == MBL_TOKEN_PROSE)
    return token->gap && !(line->doubts && at->reading->part == MBL_IN_TAGS);
  return token->kind == MBL_TOKEN_COMMENT && is_set_apart(at) && !holds_step(token);
}

static void add_loose_text(struct mbl_reading *reading, const struct mbl_token *token,
                           const struct mbl_line_shape *line, size_t offset) {
  struct mbl_loose_text *loose = &reading->loose;
  if (!loose->is_pending)
    *loose = (struct mbl_loose_text){true, false, token->gap != MBL_BLANK_LINE, offset, token->gap};
  if (token->kind != MBL_TOKEN_PROSE) return;
  loose->has_prose = true;
  loose->is_attached &= !line->is_diagram_row && !mbl_layout_in_title(token->text);
}

/* Goes back to the loose text, which is the game's own up to an offset. */
static void claim_loose_text(struct mbl_reading *reading, size_t until) {
  reading->offset = reading->loose.offset;
  reading->gap = reading->loose.gap;
  reading->owned_until = until;
  reading->loose = (struct mbl_loose_text){0};
}

/* Keeping up */

static bool is_movetext(const struct mbl_token *token) {
  return token->kind == MBL_TOKEN_WORD || token->kind == MBL_TOKEN_NUMBER;
}

static void follow_movetext(struct mbl_reading *reading, const struct mbl_token *token) {
  reading->part = MBL_IN_MOVES;
  reading->has_text = true;
  reading->is_after_prose = false;
  reading->is_after_result = token->kind == MBL_TOKEN_WORD && looks_like_result(token->word);
  if (token->kind == MBL_TOKEN_NUMBER && token->number >= 0) {
    reading->has_number = true;
    reading->last_number = token->number;
  }
  if (token->kind != MBL_TOKEN_WORD) return;
  reading->has_words = true;
  reading->has_numbered_word = reading->has_number;
  if (reading->move_shape) return;
  unsigned shape = mbl_shape_of_word(token->word);
  if (shape == MBL_LETTERED_MOVE || shape == MBL_NUMERIC_MOVE) reading->move_shape = shape;
}

static void follow_token(struct mbl_reading *reading, const struct mbl_token *token,
                         bool is_header) {
  enum mbl_token_kind kind = token->kind;
  bool is_comment = kind == MBL_TOKEN_COMMENT;
  if (!reading->depth &&
      (is_movetext(token) || (is_comment && reading->part != MBL_IN_MOVES && holds_step(token)))) {
    follow_movetext(reading, token);
    return;
  }
  if (kind == MBL_TOKEN_SPACE) return;
  reading->has_text = true;
  if (is_header || (token->flaw == MBL_NOT_CLOSED && !reading->part)) reading->part = MBL_IN_TAGS;
  reading->has_tags |= is_header;
  if (!is_comment || token->flaw) reading->has_stray_text = !is_header;
  if (is_comment) return;
  reading->is_after_prose = kind == MBL_TOKEN_PROSE;
  reading->is_after_open = kind == MBL_TOKEN_OPEN;
  if (kind == MBL_TOKEN_OPEN) reading->depth++;
  if (kind == MBL_TOKEN_CLOSE && reading->depth) reading->depth--;
}

/* A token after an annotation counts as standing in its place, and one after a title as starting a
 * line. */
static void step_past(struct mbl_reading *reading, const struct mbl_token *token, size_t offset) {
  bool is_annotation = token->kind == MBL_TOKEN_SPACE || token->kind == MBL_TOKEN_BRACKETS ||
                       (token->kind == MBL_TOKEN_COMMENT && token->gap && !holds_step(token));
  reading->offset = offset;
  reading->gap = is_annotation                    ? token->gap
                 : token->kind == MBL_TOKEN_PROSE ? MBL_NEW_LINE
                                                  : MBL_SAME_LINE;
  reading->is_cut_short = token->flaw == MBL_TOO_LONG;
  if (reading->is_cut_short) reading->gap = MBL_SAME_LINE;
}

/* Neither prose nor a game starts within a line of moves. */
static bool is_amid_moves(const struct mbl_reading *reading, const struct mbl_token *token) {
  return is_movetext(token) && !token->gap && reading->part == MBL_IN_MOVES &&
         !reading->is_after_result && !reading->is_cut_short;
}

enum mbl_verdict_on_token mbl_next_token(struct mbl_reading *reading, const struct mbl_draft *draft,
                                         struct mbl_token *token, struct mbl_line_shape *line) {
  const struct mbl_input *input = &draft->archive->input;
  struct mbl_token_context at = {
      {input->buffer.text + input->buffer.length, input->has_ended, false},
      reading,
      draft,
      token,
      reading->is_after_result && mbl_has_result(draft)};
  for (;;) {
    mbl_read_token(&at.lexer, text_at(input, reading->offset),
                   reading->has_text ? reading->gap : MBL_BLANK_LINE, reading->depth, token);
    bool is_in_doubt = !is_amid_moves(reading, token);
    if (is_in_doubt) mbl_find_prose(&at, line);
    size_t start = offset_of(draft, token->text.start), end = offset_of(draft, token->text.end);
    bool is_end = token->kind == MBL_TOKEN_END;
    bool may_leave_game = is_in_doubt && start >= reading->owned_until && !is_end;
    bool is_apart = may_leave_game && is_loose(&at, line);
    bool is_past =
        may_leave_game && !is_apart && token->kind != MBL_TOKEN_SPACE && mbl_starts_next_game(&at);
    bool is_header = !is_past && reading->part != MBL_IN_MOVES && !reading->depth && is_tag(&at);
    if (at.lexer.needs_text) return MBL_NEEDS_TEXT;

    /* Loose text is the game's own if the game or the archive's end follows it, or if it is
     * attached and a blank line does. */
    const struct mbl_loose_text *loose = &reading->loose;
    bool closes_paragraph = loose->is_attached && token->gap == MBL_BLANK_LINE;
    if (loose->is_pending && ((!is_apart && !is_past) || closes_paragraph)) {
      claim_loose_text(reading, start);
    } else if (is_past || is_end) {
      reading->offset = loose->is_pending ? loose->offset : start;
      return MBL_IS_PAST_GAME;
    } else if (is_apart) {
      add_loose_text(reading, token, line, start);
      step_past(reading, token, end);
    } else {
      if (is_header && token->kind == MBL_TOKEN_BRACKETS) token->kind = MBL_TOKEN_ODD_TAG;
      follow_token(reading, token, is_header);
      step_past(reading, token, end);
      return MBL_IS_IN_GAME;
    }
  }
}
