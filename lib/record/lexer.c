/* A state machine, in which each state is a function that is shown one character. It ends in one
 * of:
 *
 *     go     leave the character for the next state
 *     take   step past it
 *     keep   step past it, and add it to the token's text
 *     emit   complete the token */
#include "record/lexer.h"

#include "record/characters.h"
#include "record/result.h"

#include <string.h>

enum { LEFT_QUOTE = 0x201c, RIGHT_QUOTE = 0x201d, ELLIPSIS = 0x2026 };

typedef bool lexer_state(struct mbl_lexer *lexer, uint32_t character);
static lexer_state between_tokens, in_value;

static bool ends_line(uint32_t c) {
  return c == '\n' || c == MBL_END_OF_INPUT;
}

static bool ends_word(uint32_t c) {
  return ends_line(c) || is_blank(c) || c == ',' || c == '{' || c == '[' || c == '(' || c == ')';
}

static bool go(struct mbl_lexer *lexer, lexer_state *state) {
  lexer->state = state;
  return false;
}

static bool take(struct mbl_lexer *lexer, uint32_t character, lexer_state *state) {
  mbl_input_take(&lexer->input, character);
  return go(lexer, state);
}

static bool keep(struct mbl_lexer *lexer, uint32_t character, lexer_state *state) {
  mbl_write_utf8(&lexer->text, character);
  return take(lexer, character, state);
}

static void cut_text(struct mbl_lexer *lexer, size_t length) {
  lexer->text.length = length;
  lexer->text_buffer[length] = '\0';
}

static bool emit(struct mbl_lexer *lexer, enum mbl_token_kind kind, lexer_state *state) {
  lexer->token.kind = kind;
  lexer->token.line_ends_before = lexer->line_ends;
  lexer->line_ends = 0;
  lexer->state = state;
  return true;
}

static bool in_skipped_line(struct mbl_lexer *lexer, uint32_t c) {
  return ends_line(c) ? go(lexer, between_tokens) : take(lexer, c, in_skipped_line);
}

/* Tags */

static bool refuse_tag(struct mbl_lexer *lexer, const char *reason) {
  mbl_fail_at(&lexer->token.fault, MARBLES_MALFORMED_RECORD, lexer->input.location,
              "%s; a tag looks like [Name \"value\"]", reason);
  return emit(lexer, MBL_TOKEN_BAD_TAG, in_skipped_line);
}

static bool refuse_long_value(struct mbl_lexer *lexer) {
  mbl_fail_at(&lexer->token.fault, MARBLES_TEXT_TOO_LONG, lexer->token.location,
              "a tag's value is longer than %d bytes", MARBLES_VALUE_LIMIT);
  return emit(lexer, MBL_TOKEN_BAD_TAG, in_skipped_line);
}

/* People leave quotes unescaped, so one closes the value only if the bracket follows. */
static bool after_quote(struct mbl_lexer *lexer, uint32_t c) {
  if (is_blank(c) && lexer->text.length < lexer->text.size) return keep(lexer, c, after_quote);
  if (c != ']') return go(lexer, in_value);
  if (lexer->mark > MARBLES_VALUE_LIMIT) return refuse_long_value(lexer);
  cut_text(lexer, lexer->mark);
  take(lexer, c, between_tokens);
  return emit(lexer, MBL_TOKEN_TAG, between_tokens);
}

static int hex_digit(uint32_t c) {
  const char *digits = "0123456789abcdef", *found = c && c < 0x80 ? strchr(digits, (int)c) : NULL;
  return found ? (int)(found - digits) : -1;
}

/* `\x1b` stands for a control character. Anything else that starts so is kept as it is. */
static bool in_hex_escape(struct mbl_lexer *lexer, uint32_t c) {
  if (hex_digit(c) < 0) return go(lexer, in_value);
  if (lexer->text.length == lexer->mark + strlen("\\x")) return keep(lexer, c, in_hex_escape);
  int high = hex_digit((uint8_t)lexer->text_buffer[lexer->text.length - 1]);
  uint32_t meant = (uint32_t)(16 * high + hex_digit(c));
  if (!meant || !is_control(meant)) return go(lexer, in_value);
  cut_text(lexer, lexer->mark);
  mbl_write_utf8(&lexer->text, meant);
  return take(lexer, c, in_value);
}

static bool after_backslash(struct mbl_lexer *lexer, uint32_t c) {
  if (c == '\\' || c == '"') return keep(lexer, c, in_value);
  if (c == 'n' || c == 'r') {
    mbl_write_char(&lexer->text, c == 'n' ? '\n' : '\r');
    return take(lexer, c, in_value);
  }
  mbl_write_char(&lexer->text, '\\');
  return c == 'x' ? keep(lexer, c, in_hex_escape) : go(lexer, in_value);
}

static bool in_value(struct mbl_lexer *lexer, uint32_t c) {
  if (lexer->text.length > MARBLES_VALUE_LIMIT) return refuse_long_value(lexer);
  if (ends_line(c)) return refuse_tag(lexer, "the tag is not closed on its line");
  if (!c) return refuse_tag(lexer, "the tag holds a zero byte");
  lexer->mark = lexer->text.length;
  if (c == '\\') return take(lexer, c, after_backslash);
  return keep(lexer, c, c == lexer->closing_quote ? after_quote : in_value);
}

static bool after_name(struct mbl_lexer *lexer, uint32_t c) {
  if (is_blank(c)) return take(lexer, c, after_name);
  if (!lexer->name.length) return refuse_tag(lexer, "expected a tag's name");
  if (c != '"' && c != LEFT_QUOTE) return refuse_tag(lexer, "expected a quote after the name");
  lexer->closing_quote = c == '"' ? '"' : RIGHT_QUOTE;
  take(lexer, c, in_value);
  lexer->token.value_location = lexer->input.location;
  return false;
}

static bool in_name(struct mbl_lexer *lexer, uint32_t c) {
  if (is_blank(c) && !lexer->name.length) return take(lexer, c, in_name);
  if (!mbl_is_tag_name_character(c)) return go(lexer, after_name);
  if (lexer->name.length == MBL_TAG_NAME_LIMIT) return refuse_tag(lexer, "the name is too long");
  mbl_write_utf8(&lexer->name, c);
  return take(lexer, c, in_name);
}

/* Comments */

static bool refuse_long_comment(struct mbl_lexer *lexer, lexer_state *state) {
  mbl_fail_at(&lexer->token.fault, MARBLES_TEXT_TOO_LONG, lexer->token.location,
              "a comment is longer than %d bytes", MARBLES_VALUE_LIMIT);
  lexer->has_faulted = true;
  return emit(lexer, MBL_TOKEN_BAD_TEXT, state);
}

static bool in_line_comment(struct mbl_lexer *lexer, uint32_t c) {
  if (lexer->text.length > MARBLES_VALUE_LIMIT) return refuse_long_comment(lexer, in_skipped_line);
  return ends_line(c) ? go(lexer, between_tokens) : keep(lexer, c, in_line_comment);
}

static bool refuse_open_comment(struct mbl_lexer *lexer, lexer_state *state) {
  if (lexer->has_faulted) return go(lexer, state);
  mbl_fail_at(&lexer->token.fault, MARBLES_MALFORMED_RECORD, lexer->token.location,
              "the comment that opens here is not closed");
  return emit(lexer, MBL_TOKEN_BAD_TEXT, state);
}

static bool in_tag_after_comment(struct mbl_lexer *lexer, uint32_t c) {
  lexer->token.location = (struct mbl_location){lexer->input.location.line, 1};
  lexer->line_ends = 1;
  cut_text(lexer, 0);
  return after_name(lexer, c);
}

/* A line that starts like a tag shows that a comment was left open. Stopping there saves the games
 * after it. */
static bool line_opens_tag(struct mbl_lexer *lexer) {
  if (!lexer->mark || lexer->text.length - lexer->mark > 2 * (size_t)MBL_TAG_NAME_LIMIT)
    return false;
  const char *line = lexer->text_buffer + lexer->mark;
  line += strspn(line, " ");
  if (*line++ != '[') return false;
  size_t length = 0;
  while (mbl_is_tag_name_character((uint8_t)line[length])) length++;
  if (!length || length > MBL_TAG_NAME_LIMIT || line[length + strspn(line + length, " ")])
    return false;
  mbl_write_bytes(&lexer->name, line, length);
  return true;
}

/* Finds the next of our commands in a whole comment, from `mark` on. */
static bool after_comment(struct mbl_lexer *lexer, uint32_t c) {
  (void)c;
  char *open = strstr(lexer->text_buffer + lexer->mark, "[%");
  char *close = open ? strchr(open, ']') : NULL;
  if (!close) return go(lexer, between_tokens);
  lexer->mark = (size_t)(close + 1 - lexer->text_buffer);
  while (is_space(close[-1])) close--;
  *close = '\0';
  lexer->token.text = open + strlen("[%");
  return mbl_is_known_command(lexer->token.text) && emit(lexer, MBL_TOKEN_COMMAND, after_comment);
}

static bool close_comment(struct mbl_lexer *lexer) {
  lexer->mark = 0;
  return take(lexer, '}', lexer->has_faulted ? between_tokens : after_comment);
}

static bool in_comment(struct mbl_lexer *lexer, uint32_t c) {
  if (lexer->text.length > MARBLES_VALUE_LIMIT) {
    cut_text(lexer, lexer->mark = 0);
    if (!lexer->has_faulted) return refuse_long_comment(lexer, in_comment);
  }
  if (c == '}') return close_comment(lexer);
  if (c == MBL_END_OF_INPUT) return refuse_open_comment(lexer, between_tokens);
  if (c == '"' && line_opens_tag(lexer)) return refuse_open_comment(lexer, in_tag_after_comment);
  if (c == '\n' && lexer->has_faulted) cut_text(lexer, 0);
  mbl_write_utf8(&lexer->text, !c || is_blank(c) ? ' ' : c);
  if (c == '\n') lexer->mark = lexer->text.length;
  return take(lexer, c, in_comment);
}

/* Words and move numbers */

static bool in_skipped_word(struct mbl_lexer *lexer, uint32_t c) {
  return ends_word(c) ? go(lexer, between_tokens) : take(lexer, c, in_skipped_word);
}

static bool in_dots(struct mbl_lexer *lexer, uint32_t c) {
  if (c != '.' && c != ELLIPSIS) return emit(lexer, MBL_TOKEN_NUMBER, between_tokens);
  lexer->token.has_ellipsis |= c == ELLIPSIS || lexer->mark++;
  return take(lexer, c, in_dots);
}

static bool is_annotation_mark(char c) {
  return c == '!' || c == '?' || c == '+' || c == '#';
}

/* Marks such as `!?`, `+-` and `$12` say what someone thought of a move, and are dropped. */
static bool close_word(struct mbl_lexer *lexer) {
  const char *text = lexer->text_buffer;
  size_t length = lexer->text.length;
  while (length && is_annotation_mark(text[length - 1])) length--;
  cut_text(lexer, length);
  const char *marks = *text == '$' ? "$0123456789" : "+-=/";
  if (!is_letter(*text) && !is_digit(*text) && strspn(text, marks) == length)
    return go(lexer, between_tokens);
  return emit(lexer, MBL_TOKEN_WORD, between_tokens);
}

/* Most of a record is letters, digits and dashes, so a run of them is taken in one go. Returns the
 * character after it. */
static uint32_t keep_plain_run(struct mbl_lexer *lexer) {
  const uint8_t *bytes;
  size_t length = lexer->text.length, most = mbl_input_plain_bytes(&lexer->input, &bytes), run = 0;
  if (most > MARBLES_TEXT_LIMIT) most = MARBLES_TEXT_LIMIT;
  for (; run < most; run++) {
    char c = (char)bytes[run];
    if (!((unsigned)is_digit(c) | (unsigned)is_letter(c) | (c == '-'))) break;
    lexer->text_buffer[length + run] = c;
  }
  cut_text(lexer, length + run);
  if (run) mbl_input_skip(&lexer->input, run, (uint32_t)run);
  return mbl_input_peek(&lexer->input);
}

static bool in_word(struct mbl_lexer *lexer, uint32_t c) {
  if (lexer->text.length <= MARBLES_TEXT_LIMIT) c = keep_plain_run(lexer);
  if (c == MBL_NEEDS_BYTES && lexer->text.length <= MARBLES_TEXT_LIMIT) return false;
  if (!c || lexer->text.length > MARBLES_TEXT_LIMIT) {
    if (c)
      mbl_fail_at(&lexer->token.fault, MARBLES_TEXT_TOO_LONG, lexer->token.location,
                  "a move is longer than %d bytes", MARBLES_TEXT_LIMIT);
    else
      mbl_fail_at(&lexer->token.fault, MARBLES_MALFORMED_RECORD, lexer->input.location,
                  "a zero byte shows that this is not text in UTF-8, UTF-16 or Latin-1");
    return emit(lexer, MBL_TOKEN_BAD_TEXT, in_skipped_word);
  }
  if (ends_word(c)) return close_word(lexer);
  if (c == '.' || c == ELLIPSIS) {
    struct mbl_scanner digits = {lexer->text_buffer, lexer->text_buffer};
    lexer->token.number = lexer->text.length ? scan_number(&digits) : 0;
    if (!*digits.at) return go(lexer, in_dots);
  }
  write_plainly(&lexer->text, c);
  return take(lexer, c, in_word);
}

static bool between_tokens(struct mbl_lexer *lexer, uint32_t c) {
  if (c == ' ') {
    mbl_input_take(&lexer->input, c);
    c = mbl_input_peek(&lexer->input);
    if (c == MBL_NEEDS_BYTES) return false;
  }
  if (c == '\n' && lexer->line_ends < 2) lexer->line_ends++;
  if (c == '\n' || c == ',' || is_blank(c)) return take(lexer, c, between_tokens);

  lexer->token.location = lexer->input.location;
  lexer->token.text = lexer->text_buffer;
  lexer->token.has_ellipsis = lexer->has_faulted = false;
  lexer->name.length = 0;
  lexer->name_buffer[0] = '\0';
  cut_text(lexer, lexer->mark = 0);
  switch (c) {
    case MBL_END_OF_INPUT: return emit(lexer, MBL_TOKEN_END, between_tokens);
    case '[': return take(lexer, c, in_name);
    case '{': return take(lexer, c, in_comment);
    case ';': return take(lexer, c, in_line_comment);
    case '%': return go(lexer, lexer->input.location.column == 1 ? in_line_comment : in_word);
    case '(':
    case ')':
      keep(lexer, c, between_tokens);
      return emit(lexer, c == '(' ? MBL_TOKEN_OPEN : MBL_TOKEN_CLOSE, between_tokens);
    default: lexer->state = in_word; return in_word(lexer, c);
  }
}

void mbl_lexer_start(struct mbl_lexer *lexer) {
  lexer->input.location = (struct mbl_location){1, 1};
  lexer->text = mbl_writer_on(lexer->text_buffer, sizeof lexer->text_buffer);
  lexer->name = mbl_writer_on(lexer->name_buffer, sizeof lexer->name_buffer);
  lexer->token.name = lexer->name_buffer;
  lexer->line_ends = 1;
  lexer->state = between_tokens;
}

bool mbl_lexer_next(struct mbl_lexer *lexer) {
  for (;;) {
    uint32_t character = mbl_input_peek(&lexer->input);
    if (character == MBL_NEEDS_BYTES) return false;
    if (lexer->state(lexer, character)) return true;
  }
}

void mbl_lexer_skip_line(struct mbl_lexer *lexer) {
  lexer->state = in_skipped_line;
}
