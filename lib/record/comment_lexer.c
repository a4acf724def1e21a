/* The lexer's states for comments. A whole comment is then taken apart into text and commands. */
#include "record/commands.h"
#include "record/lexer_states.h"

/* Emits the text between two places without the spaces around it, unless that leaves none. */
static enum mbl_lexer_step emit_text(struct mbl_lexer *lexer, size_t start, size_t end,
                                     mbl_lexer_state *state) {
  const char *text = lexer->text.text;
  start = (size_t)(skip_white_space(text + start) - text);
  end = start < end ? (size_t)(trim_white_space(text + start, text + end) - text) : start;
  return start < end ? emit_part(lexer, MBL_TOKEN_COMMENT, start, end, state) : go(lexer, state);
}

static enum mbl_lexer_step refuse_long_comment(struct mbl_lexer *lexer, mbl_lexer_state *state) {
  mbl_fail_at(&lexer->token.fault, MARBLES_TEXT_TOO_LONG, lexer->token.location,
              "a comment is longer than %d bytes", MARBLES_VALUE_LIMIT);
  lexer->has_faulted = true;
  lexer->closer = '\n';
  return emit(lexer, MBL_TOKEN_BAD_TEXT, state);
}

enum mbl_lexer_step mbl_in_line_comment(struct mbl_lexer *lexer, uint32_t c) {
  if (lexer->text.length > MARBLES_VALUE_LIMIT)
    return refuse_long_comment(lexer, mbl_in_skipped_text);
  if (ends_line(c)) return emit_text(lexer, 0, lexer->text.length, mbl_between_tokens);
  add_to_text(lexer, c ? c : ' ');
  return take(lexer, c, mbl_in_line_comment);
}

/* A whole comment */

/* Gives a command plain spaces, and none at its end. Returns where it then ends. */
static size_t tidy_command(char *text, size_t start, size_t end) {
  size_t length = start;
  for (size_t at = start; at < end;) {
    size_t spaces = (size_t)(skip_white_space(text + at) - (text + at));
    text[length++] = (char)(spaces ? ' ' : text[at]);
    at += spaces ? spaces : 1;
  }
  length -= text[length - 1] == ' ';
  text[length] = '\0';
  return length;
}

/* Emits the next part, from `place` on. Other programs' commands stay in the text. */
static enum mbl_lexer_step after_comment(struct mbl_lexer *lexer, uint32_t c) {
  (void)c;
  char *text = lexer->text.text;
  size_t start = lexer->place;
  for (const char *open = text + start, *close;
       (open = strstr(open, "[%")) && (close = strchr(open, ']')); open = close) {
    const char *command = open + strlen("[%");
    bool is_clock = mbl_parse_clock(command, &lexer->token.clock);
    if (!is_clock && !mbl_is_step_command(command)) continue;
    lexer->place = (size_t)(open - text);
    if (lexer->place > start) return emit_text(lexer, start, lexer->place, after_comment);
    lexer->place = (size_t)(close + 1 - text);
    if (is_clock) return emit_part(lexer, MBL_TOKEN_CLOCK, start, lexer->place, after_comment);
    start += strlen("[%");
    return emit_part(lexer, MBL_TOKEN_COMMAND, start, tidy_command(text, start, lexer->place - 1),
                     after_comment);
  }
  size_t end = lexer->text.length, tail = strlen(MBL_CONTINUED);
  lexer->token.is_continued = end - start > tail && !strcmp(text + end - tail, MBL_CONTINUED);
  return emit_text(lexer, start, lexer->token.is_continued ? end - tail : end, mbl_between_tokens);
}

/* A comment that was left open */

static enum mbl_lexer_step refuse_open_comment(struct mbl_lexer *lexer, mbl_lexer_state *state) {
  if (lexer->has_faulted) return go(lexer, state);
  mbl_fail_at(&lexer->token.fault, MARBLES_MALFORMED_RECORD, lexer->token.location,
              "the comment that opens here is not closed");
  return emit(lexer, MBL_TOKEN_BAD_TEXT, state);
}

/* Whether the comment's last line is the start of a tag. If so, the lexer has its name. */
static bool line_opens_tag(struct mbl_lexer *lexer) {
  if (!lexer->place || lexer->text.length - lexer->place > 2 * (size_t)MBL_TAG_NAME_LIMIT)
    return false;
  const char *line = skip_white_space(lexer->text.text + lexer->place);
  if (*line++ != '[') return false;
  size_t length = mbl_tag_name_length(line);
  if (!length || length > MBL_TAG_NAME_LIMIT || *skip_white_space(line + length)) return false;
  memcpy(lexer->name, line, length);
  lexer->name_length = length;
  return true;
}

static enum mbl_lexer_step in_tag_after_comment(struct mbl_lexer *lexer, uint32_t c) {
  (void)c;
  lexer->token.location = (struct mbl_location){lexer->input.location.line, 1};
  lexer->line_ends = lexer->has_blank_line_above ? 2 : 1;
  lexer->backslashes = 0;
  cut_text(lexer, 0);
  add_to_text(lexer, '[');
  buffer_append(&lexer->text, lexer->name, lexer->name_length);
  return go(lexer, mbl_in_tag_name);
}

/* A comment may quote a tag, but more often it was left open, and stopping here saves the games
 * after it. The next brace tells which. */
static enum mbl_lexer_step at_tag_in_comment(struct mbl_lexer *lexer, uint32_t c) {
  for (c = 0; c != '{' && c != MBL_END_OF_INPUT && lexer->scouted <= MARBLES_VALUE_LIMIT;) {
    c = mbl_input_peek_ahead(&lexer->input, &lexer->scouted);
    if (c == MBL_NEEDS_BYTES) return MBL_LEXER_NEEDS_BYTES;
    lexer->is_closed = c == '}';
    if (lexer->is_closed) return go(lexer, mbl_in_comment);
  }
  return refuse_open_comment(lexer, in_tag_after_comment);
}

static bool is_plain_in_comment(char c) {
  return c >= ' ' && c <= '~' && c != '"' && c != '}';
}

enum mbl_lexer_step mbl_in_comment(struct mbl_lexer *lexer, uint32_t c) {
  if (lexer->text.length <= MARBLES_VALUE_LIMIT) c = keep_run(lexer, is_plain_in_comment);
  if (lexer->text.length > MARBLES_VALUE_LIMIT) {
    cut_text(lexer, lexer->place = 0);
    if (!lexer->has_faulted) return refuse_long_comment(lexer, mbl_in_comment);
  }
  if (c == MBL_NEEDS_BYTES) return MBL_LEXER_NEEDS_BYTES;
  if (c == MBL_END_OF_INPUT) return refuse_open_comment(lexer, mbl_between_tokens);
  if (c == '}') {
    lexer->place = 0;
    return take(lexer, c, lexer->has_faulted ? mbl_between_tokens : after_comment);
  }
  if (c == '"' && !lexer->is_closed && line_opens_tag(lexer)) return go(lexer, at_tag_in_comment);
  if (c == '\n') lexer->has_blank_line_above = lexer->place && lexer->place == lexer->text.length;
  if (c == '\n' && lexer->has_faulted) cut_text(lexer, 0);
  add_to_text(lexer, c ? c : ' ');
  if (c == '\n') lexer->place = lexer->text.length;
  return take(lexer, c, mbl_in_comment);
}
