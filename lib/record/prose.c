/* Tells prose from moves and tags, as doc/records.md describes. */
#include "record/characters.h"
#include "record/reading.h"

/* Text in brackets is a tag among the tags. Elsewhere, `[a fine move]` is only a remark. */
bool mbl_is_odd_tag(struct mbl_token_context *at) {
  const struct mbl_token *token = at->token;
  if (*token->text.start == '<' || at->reading->depth) return false;
  struct mbl_odd_tag tag = mbl_read_odd_tag(token->text);
  if (at->reading->part == MBL_IN_TAGS) return !is_digit(token->text.start[1]);
  if (!token->gap || (!tag.value.start && !tag.has_quote)) return false;
  if (tag.has_quote || mbl_derived_tag(tag.name) != MBL_DERIVED_TAGS || token->flaw) return true;
  struct mbl_token next;
  peek(at, token, &next);
  return next.gap != MBL_BLANK_LINE && is_tag_or_brackets(&next);
}

static bool is_last_on_line(struct mbl_token_context *at) {
  struct mbl_token next;
  peek(at, at->token, &next);
  return next.gap || next.kind == MBL_TOKEN_END;
}

/* A number alone on its line belongs to the move that follows, if one does. */
static bool number_leads_on(struct mbl_token_context *at, const struct mbl_line_shape *line) {
  if (line->goes_on) return true;
  struct mbl_token next;
  peek(at, at->token, &next);
  return next.kind == MBL_TOKEN_COMMENT ||
         (next.kind == MBL_TOKEN_WORD && mbl_shape_of_word(next.word) != MBL_PLAIN_WORD);
}

static bool holds_game(const struct mbl_line_shape *line) {
  return line->moves >= MBL_RUN_OF_MOVES || line->has_first_move ||
         (line->moves >= 2 && line->shapes & (MBL_RESULT_WORD | MBL_DOTTED_NUMBER));
}

static bool stands_above_game(struct mbl_token_context *at) {
  struct mbl_token next;
  mbl_read_token(&at->lexer, mbl_line_end(&at->lexer, at->token->text.start), MBL_SAME_LINE, false,
                 &next);
  return next.kind == MBL_TOKEN_TAG ||
         (next.kind == MBL_TOKEN_NUMBER && next.number == 1 && next.dots == 1);
}

/* While a game is open, whatever could be one of its moves is taken for one. */
static bool is_prose_in_open_game(struct mbl_token_context *at, const struct mbl_line_shape *line) {
  const struct mbl_token *token = at->token;
  bool is_plain = line->shapes & MBL_PLAIN_WORD;
  if (line->moves || line->starts_like_slip || counts_on(at, token)) return false;
  if (line->shapes & MBL_RESULT_WORD)
    return is_plain && is_set_apart(at) &&
           (line->first == MBL_PLAIN_WORD || *token->text.start == '*');
  /* The number of the next game; but in Chinese Checkers it may be a move without its dash. */
  if (token->kind == MBL_TOKEN_NUMBER && !line->first)
    return !number_leads_on(at, line) &&
           (is_plain ||
            (is_set_apart(at) && (token->dots || at->reading->move_shape == MBL_LETTERED_MOVE)));
  if (is_plain || token->kind == MBL_TOKEN_NUMBER) return is_plain;
  /* A rule, such as `=====`. */
  return !line->shapes && length_of(token->text) > 2 && !strchr("!?$", *token->text.start);
}

static bool is_prose_outside_game(struct mbl_token_context *at, const struct mbl_line_shape *line) {
  const struct mbl_token *token = at->token;
  bool is_plain = line->shapes & MBL_PLAIN_WORD, has_tags = at->reading->part == MBL_IN_TAGS;
  bool starts_with_move = line->first & MBL_ANY_MOVE;
  /* Scores, dates and times look like moves of Chinese Checkers. */
  if (holds_game(line))
    return line->first == MBL_PLAIN_WORD &&
           !(line->shapes & (MBL_LETTERED_MOVE | MBL_DOTTED_NUMBER)) && stands_above_game(at);
  if (starts_with_move && line->moves >= 2) return false;
  if (token->kind == MBL_TOKEN_NUMBER && token->number >= 0) {
    if (!line->first) return !number_leads_on(at, line);
    bool opens_game = token->number == 1 && token->dots;
    if (starts_with_move || (opens_game && (line->moves || has_tags || !is_plain))) return false;
  }
  /* A result alone is a game without moves only where nothing else can claim it. */
  if (line->first == MBL_RESULT_WORD && !line->moves)
    return !has_tags && (is_plain || at->reading->has_text || at->draft->archive->has_had_game ||
                         (!line->goes_on && !is_last_on_line(at) && *token->text.start == '*'));
  return is_plain || !(line->moves || line->shapes & MBL_RESULT_WORD);
}

/* `1-0 on time` has a remark. `1-0 i9h8` and `1/2 offered 2. a2b3 i8h7 0-1` go on. */
static bool is_remark_after_result(const struct mbl_line_shape *line) {
  return !(line->moves && line->first & MBL_ANY_MOVE) && line->first != MBL_RESULT_WORD &&
         !holds_game(line);
}

static bool may_start_prose(struct mbl_token_context *at) {
  const struct mbl_reading *reading = at->reading;
  const struct mbl_token *token = at->token;
  bool is_open = reading->part == MBL_IN_MOVES && !at->is_finished;
  if (reading->depth) return false;
  switch (token->kind) {
    case MBL_TOKEN_NUMBER:
      if (is_open && token->dots && counts_on(at, token) && !reading->is_after_result) return false;
      return token->gap || !is_open || reading->is_after_result;
    case MBL_TOKEN_WORD:
      if (!is_open) return true;
      return (token->gap || reading->is_after_result) &&
             !(mbl_shape_of_word(token->word) & reading->move_shape);
    case MBL_TOKEN_MARK:
      if (mbl_mark_named(token->word, strlen(token->word)) < 0) return token->gap || !is_open;
      return !is_open && (token->gap || reading->part != MBL_IN_MOVES);
    case MBL_TOKEN_CLOSE: return token->gap || reading->part != MBL_IN_MOVES;
    case MBL_TOKEN_OPEN:
      return reading->part == MBL_BEFORE_GAME || (at->is_finished && is_set_apart(at));
    case MBL_TOKEN_BRACKETS:
      if (is_open) return is_set_apart(at) && !mbl_is_odd_tag(at) && !is_last_on_line(at);
      return (reading->part != MBL_IN_MOVES || is_set_apart(at)) && !mbl_is_odd_tag(at);
    default: return false;
  }
}

static bool is_prose(struct mbl_token_context *at, const struct mbl_line_shape *line) {
  const struct mbl_reading *reading = at->reading;
  bool is_in_moves = reading->part == MBL_IN_MOVES;
  if (line->title_end ||
      (line->is_diagram_row && (!is_in_moves || at->is_finished || is_set_apart(at))))
    return true;
  if (at->token->kind == MBL_TOKEN_OPEN && is_in_moves)
    return !line->moves && line->shapes & MBL_PLAIN_WORD;
  if (is_in_moves && !at->is_finished) return is_prose_in_open_game(at, line);
  if (is_in_moves && !at->token->gap) return is_remark_after_result(line);
  return is_prose_outside_game(at, line);
}

MBL_NOINLINE void judge_line(struct mbl_token_context *at, struct mbl_line_shape *line) {
  const struct mbl_reading *reading = at->reading;
  struct mbl_token *token = at->token;
  bool is_own_line = reading->part == MBL_IN_MOVES && !(at->is_finished && token->gap);
  *line = mbl_look_at_line(&at->lexer, token,
                           is_own_line && reading->move_shape ? reading->move_shape : MBL_ANY_MOVE);
  const char *start = token->text.start, *end = mbl_line_end(&at->lexer, start);
  bool lacks_bracket = is_letter(*start) && !(line->first & MBL_ANY_MOVE) &&
                       ends_like_tag(start, end) && !memchr(start, '[', (size_t)(end - start));
  if (lacks_bracket) {
    mbl_recast_token(token, MBL_TOKEN_BRACKETS, end);
    return;
  }
  bool is_text = is_prose(at, line);
  /* So that the message can show the whole line, and not just its harmless first word. */
  bool hides_move = !is_text && reading->part == MBL_IN_MOVES && !at->is_finished &&
                    token->kind == MBL_TOKEN_WORD && line->first == MBL_PLAIN_WORD;
  if (!is_text && !hides_move) return;
  /* Between the tags and the moves, `Opening: 1. a1b2` is no game. */
  if (line->title_end && !(reading->part == MBL_IN_TAGS && stands_above_game(at)))
    end = line->title_end;
  mbl_recast_token(token, MBL_TOKEN_PROSE, mbl_find_derived_tag((struct mbl_span){start + 1, end}));
  if (hides_move && !token->flaw) token->flaw = MBL_MAY_HOLD_MOVE;
}

void mbl_find_prose(struct mbl_token_context *at, struct mbl_line_shape *line) {
  struct mbl_token *token = at->token;
  if (at->reading->is_cut_short && !token->gap && token->kind != MBL_TOKEN_END) {
    *line = (struct mbl_line_shape){0};
    mbl_recast_token(token, MBL_TOKEN_PROSE, mbl_line_end(&at->lexer, token->text.start));
  } else if (may_start_prose(at)) {
    judge_line(at, line);
  }
}
