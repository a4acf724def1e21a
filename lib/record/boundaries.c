#include "record/boundaries.h"

#include "record/characters.h"
#include "record/commands.h"
#include "record/result.h"

/* All that a token is judged by. */
struct context {
  struct mbl_lexer lexer;
  const struct mbl_reading *reading;
  const struct mbl_draft *draft;
  struct mbl_token *token;
  bool is_finished; /* the game is sound so far, and has a result that can be no move */
};

static bool is_set_apart(const struct context *at) {
  return at->token->gap == MBL_BLANK_LINE || at->reading->loose.has_prose ||
         at->reading->is_after_prose;
}

/* Whether a move number is the last one again, or the next. */
static bool counts_on(const struct context *at, const struct mbl_token *token) {
  int step = token->number - at->reading->last_number;
  return token->kind == MBL_TOKEN_NUMBER && at->reading->has_number && (step == 0 || step == 1);
}

static bool is_first_number(const struct mbl_token *token) {
  return token->kind == MBL_TOKEN_NUMBER && token->number == 1;
}

static bool is_tag_or_brackets(const struct mbl_token *token) {
  return token->kind == MBL_TOKEN_TAG || token->kind == MBL_TOKEN_BRACKETS;
}

static void peek(struct context *at, const struct mbl_token *token, struct mbl_token *next) {
  mbl_read_token(&at->lexer, token->text.end, MBL_SAME_LINE, false, next);
}

static bool is_last_on_line(struct context *at) {
  struct mbl_token next;
  peek(at, at->token, &next);
  return next.gap || next.kind == MBL_TOKEN_END;
}

/* Tags */

/* Text in brackets is a tag among the tags. Elsewhere, `[a fine move]` is only a remark. */
static bool is_tag(struct context *at) {
  const struct mbl_token *token = at->token;
  if (token->kind != MBL_TOKEN_BRACKETS) return token->kind == MBL_TOKEN_TAG;
  if (*token->text.start == '<' || at->reading->depth) return false;
  struct mbl_odd_tag tag = mbl_read_odd_tag(token->text);
  if (at->reading->part == MBL_IN_TAGS) return !is_digit(token->text.start[1]);
  if (!token->gap || (!tag.value.start && !tag.has_quote)) return false;
  if (tag.has_quote || mbl_derived_tag(tag.name) != MBL_DERIVED_TAGS || token->flaw) return true;
  struct mbl_token next;
  peek(at, token, &next);
  return next.gap != MBL_BLANK_LINE && is_tag_or_brackets(&next);
}

/* Prose */

/* A number alone on its line belongs to the move that follows, if one does. */
static bool number_leads_on(struct context *at, const struct mbl_line *line) {
  if (line->goes_on) return true;
  struct mbl_token next;
  peek(at, at->token, &next);
  return next.kind == MBL_TOKEN_COMMENT ||
         (next.kind == MBL_TOKEN_WORD && mbl_shape_of_word(next.word) != MBL_PLAIN_WORD);
}

static bool holds_game(const struct mbl_line *line) {
  return line->moves >= 4 ||
         (line->moves >= 2 && line->shapes & (MBL_RESULT_WORD | MBL_DOTTED_NUMBER));
}

/* While a game is open, whatever could be one of its moves is taken for one. */
static bool is_prose_in_open_game(struct context *at, const struct mbl_line *line) {
  const struct mbl_token *token = at->token;
  bool is_plain = line->shapes & MBL_PLAIN_WORD;
  if (line->moves || line->starts_like_slip || counts_on(at, token)) return false;
  if (line->shapes & MBL_RESULT_WORD)
    return is_plain && is_set_apart(at) &&
           (line->first == MBL_PLAIN_WORD || *token->text.start == '*');
  if (is_plain) return true;
  /* The number of the next game; but in Chinese Checkers it may be a move without its dash. */
  if (token->kind == MBL_TOKEN_NUMBER)
    return !line->first && !token->dots && is_set_apart(at) &&
           at->reading->move_shape == MBL_LETTERED_MOVE && !number_leads_on(at, line);
  /* A rule, such as `=====`. */
  return !line->shapes && token->kind != MBL_TOKEN_CLOSE && length_of(token->text) > 2 &&
         !strchr("!?$", *token->text.start) &&
         mbl_mark_named(token->text.start, length_of(token->text)) < 0;
}

static bool is_prose_outside_game(struct context *at, const struct mbl_line *line) {
  const struct mbl_token *token = at->token;
  bool is_plain = line->shapes & MBL_PLAIN_WORD, has_tags = at->reading->part == MBL_IN_TAGS;
  bool starts_with_move = line->first & MBL_ANY_MOVE;
  if (holds_game(line) || (starts_with_move && line->moves >= 2)) return false;
  if (token->kind == MBL_TOKEN_NUMBER && token->number >= 0) {
    if (!line->first) return !number_leads_on(at, line);
    bool opens_game = token->number == 1 && token->dots;
    if (starts_with_move || (opens_game && (line->moves || has_tags || !is_plain))) return false;
  }
  /* A result alone is a game without moves only where nothing else can claim it. */
  if (line->first == MBL_RESULT_WORD && !line->moves)
    return !has_tags && (is_plain || at->reading->has_text || at->draft->archive->has_had_game);
  return is_plain || !(line->moves || line->shapes & MBL_RESULT_WORD);
}

/* `1-0 on time` has a remark. `1-0 i9h8` and `1/2 offered 2. a2b3 i8h7 0-1` go on. */
static bool is_remark_after_result(const struct mbl_line *line) {
  return !(line->moves && line->first & MBL_ANY_MOVE) && line->first != MBL_RESULT_WORD &&
         !holds_game(line);
}

static bool may_start_prose(struct context *at) {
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
      if (at->is_finished && mbl_mark_named(token->word, strlen(token->word)) < 0) return true;
      return token->gap || reading->part != MBL_IN_MOVES;
    case MBL_TOKEN_CLOSE: return token->gap || reading->part != MBL_IN_MOVES;
    case MBL_TOKEN_OPEN:
      return reading->part == MBL_BEFORE_GAME || (at->is_finished && is_set_apart(at));
    case MBL_TOKEN_BRACKETS:
      if (is_open) return is_set_apart(at) && !is_tag(at) && !is_last_on_line(at);
      return (reading->part != MBL_IN_MOVES || is_set_apart(at)) && !is_tag(at);
    default: return false;
  }
}

static bool is_prose(struct context *at, const struct mbl_line *line) {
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

/* Makes the token a whole line, if it starts prose. That stops short of what a game needs. */
static void find_prose(struct context *at, struct mbl_line *line) {
  const struct mbl_reading *reading = at->reading;
  struct mbl_token *token = at->token;
  if (reading->is_cut_short && !token->gap && token->kind != MBL_TOKEN_END) {
    *line = (struct mbl_line){0};
    mbl_recast_token(token, MBL_TOKEN_PROSE, mbl_line_end(&at->lexer, token->text.start));
  }
  if (!may_start_prose(at)) return;
  bool is_own_line = reading->part == MBL_IN_MOVES && !(at->is_finished && token->gap);
  *line = mbl_look_at_line(&at->lexer, token,
                           is_own_line && reading->move_shape ? reading->move_shape : MBL_ANY_MOVE);
  const char *start = token->text.start, *end = mbl_line_end(&at->lexer, start);
  bool lacks_bracket = token->kind == MBL_TOKEN_WORD && !(line->first & MBL_ANY_MOVE) &&
                       ends_like_tag(start, end) && !memchr(start, '[', (size_t)(end - start));
  if (lacks_bracket) {
    mbl_recast_token(token, MBL_TOKEN_BRACKETS, end);
  } else if (is_prose(at, line)) {
    if (line->title_end) end = line->title_end;
    mbl_recast_token(token, MBL_TOKEN_PROSE,
                     mbl_find_derived_tag((struct mbl_span){start + 1, end}));
  }
}

/* Where a game ends */

/* A game may have tags alone. Another's then start with a name that has been given already, after
 * a blank line or stray text. After a fault, those two together are enough. */
static bool starts_new_tags(const struct context *at) {
  bool has_stray_text = at->reading->has_stray_text || at->reading->loose.has_prose;
  bool is_after_blank_line = at->token->gap == MBL_BLANK_LINE;
  bool is_spoilt = at->draft->is_refused || at->draft->remarks.doubts;
  if (is_spoilt && is_after_blank_line && has_stray_text) return true;
  return (is_after_blank_line || has_stray_text) && mbl_repeats_tag(at->draft, at->token);
}

/* As in `1. a1b2 [Note "x"] i9h8`, or on its own line above the next move. */
static bool is_tag_amid_moves(struct context *at) {
  if (at->is_finished || mbl_find_derived_tag(at->token->text) == at->token->text.start)
    return false;
  struct mbl_token next;
  peek(at, at->token, &next);
  if (next.kind == MBL_TOKEN_NUMBER)
    return counts_on(at, &next) && (next.number > 1 || next.dots > 1);
  if (at->reading->is_after_result) return false;
  if (!at->token->gap) return !is_tag_or_brackets(&next);
  return next.kind == MBL_TOKEN_WORD && !is_set_apart(at) && !mbl_repeats_tag(at->draft, at->token);
}

/* Whether the numbers after a `1.` show that it was a slip for the next one. */
static bool numbers_go_on(struct context *at) {
  enum { MOST_TOKENS = 32 };
  struct mbl_token next;
  peek(at, at->token, &next);
  for (int i = 0; i < MOST_TOKENS && (next.kind == MBL_TOKEN_WORD || next.kind == MBL_TOKEN_MARK ||
                                      next.kind == MBL_TOKEN_COMMENT);
       i++)
    peek(at, &next, &next);
  return next.kind == MBL_TOKEN_NUMBER && next.number == at->reading->last_number + 2;
}

static bool first_number_starts_game(struct context *at) {
  const struct mbl_reading *reading = at->reading;
  const struct mbl_draft *draft = at->draft;
  const struct mbl_token *token = at->token;
  bool is_parted = is_set_apart(at) || reading->is_after_result;
  /* A result that stands directly between the tags and the moves does not part them. */
  if (at->is_finished) return !reading->has_tags || ply_at_cursor(draft->game) || is_set_apart(at);
  if (!reading->has_words || (!token->gap && !reading->is_after_result)) return false;
  if (reading->has_number && reading->last_number <= 1 &&
      (token->dots > 1 || !reading->last_number))
    return false;
  if (draft->is_refused)
    return (!reading->has_tags && !has_diagram(draft)) || (reading->has_numbered_word && is_parted);
  if (reading->is_after_result || reading->is_after_prose || reading->loose.has_prose) return true;
  if (numbers_go_on(at) || (reading->has_tags && !is_parted)) return false;
  if (reading->last_number != 1) return true;
  /* PGN allows the number again before each move of its round. */
  struct mbl_token next;
  peek(at, token, &next);
  bool could_go_on = next.kind == MBL_TOKEN_WORD && mbl_could_play(draft, next.word);
  bool is_mid_round =
      !starts_round(&draft->game->state, node_at_place(draft->game, draft->game->cursor));
  return is_parted ? !(is_mid_round && could_go_on) : !is_mid_round && !could_go_on;
}

static bool starts_next_game(struct context *at) {
  const struct mbl_reading *reading = at->reading;
  const struct mbl_token *token = at->token;
  /* A parenthesis that was left open must not swallow the games after it. */
  if (reading->depth)
    return (token->kind == MBL_TOKEN_TAG && token->gap > (reading->part == MBL_IN_TAGS)) ||
           (is_first_number(token) && token->dots == 1 && token->gap == MBL_BLANK_LINE &&
            reading->has_words && !reading->is_after_open);
  if (reading->part == MBL_BEFORE_GAME) return false;
  if (is_tag(at))
    return reading->part == MBL_IN_TAGS ? starts_new_tags(at) : !is_tag_amid_moves(at);
  if (reading->part == MBL_IN_TAGS) return false;
  if (is_first_number(token)) return first_number_starts_game(at);
  if (at->is_finished && token->kind != MBL_TOKEN_OPEN && is_set_apart(at)) return true;
  bool has_ended = at->is_finished ||
                   (at->draft->is_refused && reading->is_after_result && !has_diagram(at->draft) &&
                    (is_set_apart(at) || reading->move_shape != MBL_NUMERIC_MOVE));
  return has_ended && token->kind == MBL_TOKEN_WORD && token->gap && !reading->has_tags;
}

/* Loose text */

static bool holds_step(const struct mbl_token *comment) {
  struct mbl_command command = {.end = comment->value.start};
  while (!comment->flaw && *comment->text.start == '{' &&
         mbl_find_command(command.end, comment->value.end, &command))
    if (command.clock == MARBLES_NONE) return true;
  return false;
}

static bool is_loose(const struct context *at, const struct mbl_line *line) {
  const struct mbl_token *token = at->token;
  if (token->kind == MBL_TOKEN_SPACE) return at->reading->loose.is_pending;
  if (at->reading->part == MBL_BEFORE_GAME || at->reading->depth || token->flaw == MBL_TOO_LONG)
    return false;
  if (token->kind == MBL_TOKEN_PROSE)
    return token->gap && !(line->doubts && at->reading->part == MBL_IN_TAGS);
  return token->kind == MBL_TOKEN_COMMENT && is_set_apart(at) && !holds_step(token);
}

static void add_loose_text(struct mbl_reading *reading, const struct mbl_token *token,
                           const struct mbl_line *line, size_t offset) {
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

static void follow_movetext(struct mbl_reading *reading, const struct mbl_token *token) {
  reading->part = MBL_IN_MOVES;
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
  if (kind == MBL_TOKEN_SPACE) return;
  reading->has_text = true;
  if (is_header || (token->flaw == MBL_NOT_CLOSED && !reading->part)) reading->part = MBL_IN_TAGS;
  reading->has_tags |= is_header;
  if (kind != MBL_TOKEN_COMMENT || token->flaw) reading->has_stray_text = !is_header;
  if (kind == MBL_TOKEN_COMMENT &&
      (reading->depth || reading->part == MBL_IN_MOVES || !holds_step(token)))
    return;
  reading->is_after_prose = kind == MBL_TOKEN_PROSE;
  reading->is_after_open = kind == MBL_TOKEN_OPEN;
  if (kind == MBL_TOKEN_OPEN || reading->depth)
    reading->depth += (size_t)(kind == MBL_TOKEN_OPEN) - (kind == MBL_TOKEN_CLOSE);
  else if (kind == MBL_TOKEN_WORD || kind == MBL_TOKEN_NUMBER || kind == MBL_TOKEN_COMMENT)
    follow_movetext(reading, token);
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

enum mbl_verdict_on_token mbl_next_token(struct mbl_reading *reading, const struct mbl_draft *draft,
                                         struct mbl_token *token, struct mbl_line *line) {
  const struct mbl_input *input = &draft->archive->input;
  struct context at = {{input->buffer.text + input->buffer.length, input->has_ended, false},
                       reading,
                       draft,
                       token,
                       reading->is_after_result && mbl_has_result(draft)};
  for (;;) {
    mbl_read_token(&at.lexer, text_at(input, reading->offset),
                   reading->has_text ? reading->gap : MBL_BLANK_LINE, reading->depth, token);
    find_prose(&at, line);
    size_t start = offset_of(draft, token->text.start), end = offset_of(draft, token->text.end);
    bool is_end = token->kind == MBL_TOKEN_END,
         is_judged = start >= reading->owned_until && !is_end;
    bool is_apart = is_judged && is_loose(&at, line);
    bool is_past =
        is_judged && !is_apart && token->kind != MBL_TOKEN_SPACE && starts_next_game(&at);
    bool is_header = !is_past && reading->part != MBL_IN_MOVES && !reading->depth && is_tag(&at);
    if (at.lexer.needs_text) return MBL_NEEDS_TEXT;

    const struct mbl_loose_text *loose = &reading->loose;
    if (loose->is_pending &&
        (is_apart || is_past ? loose->is_attached && token->gap == MBL_BLANK_LINE : true)) {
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
