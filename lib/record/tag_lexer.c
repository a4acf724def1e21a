/* The lexer's states for tags. The text holds all from the `[` on, so that whatever turns out to be
 * no well-formed tag can be handed on as it was written. */
#include "record/escapes.h"
#include "record/lexer_states.h"

static mbl_lexer_state in_value;

static enum mbl_lexer_step refuse_tag(struct mbl_lexer *lexer, bool is_too_long) {
  if (is_too_long)
    mbl_fail_long_value(&lexer->token.fault, lexer->token.location);
  else
    mbl_fail_at(&lexer->token.fault, MARBLES_MALFORMED_RECORD, lexer->input.location,
                "the tag holds a zero byte");
  lexer->closer = '\n';
  return emit(lexer, MBL_TOKEN_BAD_TAG, mbl_in_skipped_text);
}

enum mbl_lexer_step mbl_in_brackets(struct mbl_lexer *lexer, uint32_t c) {
  bool is_too_long = lexer->text.length > MARBLES_VALUE_LIMIT;
  if (!c || is_too_long) return refuse_tag(lexer, is_too_long);
  if (ends_line(c)) return emit(lexer, MBL_TOKEN_BRACKETS, mbl_between_tokens);
  lexer->is_in_quotes ^= c == '"';
  keep(lexer, c, mbl_in_brackets);
  if (c != lexer->closer || lexer->is_in_quotes) return MBL_LEXER_GOES_ON;
  return emit(lexer, MBL_TOKEN_BRACKETS, mbl_between_tokens);
}

/* A tag may span lines. At a line's end, goes on in `state` if the next line starts with one of the
 * characters that could come next, and otherwise gives up on the tag. */
static enum mbl_lexer_step cross_line_end(struct mbl_lexer *lexer, bool (*could_follow)(uint32_t),
                                          mbl_lexer_state *state) {
  struct mbl_preview next;
  if (!mbl_input_preview(&lexer->input, true, &next)) return MBL_LEXER_NEEDS_BYTES;
  uint32_t first;
  mbl_utf8_decode(next.text + strspn(next.text, " \n"), MBL_LONGEST_CHARACTER, &first);
  if (!could_follow(first)) return emit(lexer, MBL_TOKEN_BRACKETS, mbl_between_tokens);
  add_to_text(lexer, ' ');
  return take(lexer, '\n', state);
}

/* An escape stands for one byte and takes up to four, so this is sure only of values that are far
 * too long. The header measures the others. */
static bool is_overlong(const struct mbl_lexer *lexer, size_t slack) {
  size_t escapes =
      lexer->backslashes < MARBLES_VALUE_LIMIT ? lexer->backslashes : MARBLES_VALUE_LIMIT;
  return lexer->text.length - lexer->value_start > MARBLES_VALUE_LIMIT + 3 * escapes + slack;
}

static bool is_closing_bracket(uint32_t c) {
  return c == ']';
}

/* People leave quotes unescaped, so one closes the value only if the bracket follows. */
static enum mbl_lexer_step after_quote(struct mbl_lexer *lexer, uint32_t c) {
  if (is_overlong(lexer, MBL_PREVIEW_SIZE)) return go(lexer, in_value);
  if (c == '\n') return cross_line_end(lexer, is_closing_bracket, after_quote);
  if (is_blank(c)) return keep(lexer, c, after_quote);
  if (c != ']') return go(lexer, in_value);
  take(lexer, c, mbl_between_tokens);
  cut_text(lexer, lexer->value_end);
  return emit_part(lexer, MBL_TOKEN_TAG, lexer->value_start, lexer->value_end, mbl_between_tokens);
}

static enum mbl_lexer_step after_backslash(struct mbl_lexer *lexer, uint32_t c) {
  return c == '\\' || c == '"' ? keep(lexer, c, in_value) : go(lexer, in_value);
}

/* Mail programs and editors break long lines. */
static enum mbl_lexer_step at_line_end_in_value(struct mbl_lexer *lexer) {
  struct mbl_preview next;
  if (!mbl_input_preview(&lexer->input, true, &next)) return MBL_LEXER_NEEDS_BYTES;
  const char *line = next.text + strspn(next.text, " \n");
  if (*line == '[' || !ends_like_tag(line) || lexer->text.text[lexer->text.length - 1] == ']')
    return emit(lexer, MBL_TOKEN_BRACKETS, mbl_between_tokens);
  add_to_text(lexer, ' ');
  return take(lexer, '\n', in_value);
}

static bool is_plain_in_value(char c) {
  return c >= ' ' && c <= '~' && c != '"' && c != '\\';
}

static enum mbl_lexer_step in_value(struct mbl_lexer *lexer, uint32_t c) {
  if (!is_overlong(lexer, 0)) c = keep_run(lexer, is_plain_in_value);
  if (!c || is_overlong(lexer, 0)) return refuse_tag(lexer, is_overlong(lexer, 0));
  if (c == MBL_NEEDS_BYTES) return MBL_LEXER_NEEDS_BYTES;
  if (ends_line(c)) return at_line_end_in_value(lexer);
  lexer->value_end = lexer->text.length;
  lexer->backslashes += c == '\\';
  return keep(lexer, c, c == '\\' ? after_backslash : c == lexer->closer ? after_quote : in_value);
}

static bool is_opening_quote(uint32_t c) {
  return c == '"' || c == LEFT_QUOTE;
}

static enum mbl_lexer_step after_name(struct mbl_lexer *lexer, uint32_t c) {
  if (!lexer->name_length || lexer->text.length > MARBLES_VALUE_LIMIT)
    return go(lexer, mbl_in_brackets);
  if (c == '\n') return cross_line_end(lexer, is_opening_quote, after_name);
  if (is_blank(c) || c == ':' || c == '=') return keep(lexer, c, after_name);
  if (!is_opening_quote(c)) return go(lexer, mbl_in_brackets);
  lexer->name[lexer->name_length] = '\0';
  lexer->closer = c == '"' ? '"' : RIGHT_QUOTE;
  keep(lexer, c, in_value);
  lexer->value_start = lexer->text.length;
  lexer->token.value_location = lexer->input.location;
  return MBL_LEXER_GOES_ON;
}

enum mbl_lexer_step mbl_in_tag_name(struct mbl_lexer *lexer, uint32_t c) {
  if (!lexer->name_length && lexer->text.length <= MARBLES_VALUE_LIMIT) {
    if (c == '\n') return cross_line_end(lexer, mbl_is_tag_name_character, mbl_in_tag_name);
    if (is_blank(c)) return keep(lexer, c, mbl_in_tag_name);
  }
  if (!mbl_is_tag_name_character(c) || lexer->name_length == MBL_TAG_NAME_LIMIT)
    return go(lexer, after_name);
  lexer->name[lexer->name_length++] = (char)c;
  return keep(lexer, c, mbl_in_tag_name);
}
