#include "record/lexer.h"

#include "game/tags.h"
#include "notation/marks.h"
#include "record/characters.h"

#include <marbles/game.h>

enum { ELLIPSIS = 0x2026, LONGEST_SPACE = 1024 };

/* Every function here passes the furthest place that it has read to this one. */
static const char *looked_at(struct mbl_lexer *lexer, const char *at) {
  lexer->needs_text |= lexer->end - at < MBL_LONGEST_CHARACTER && !lexer->has_all_text;
  return at;
}

/* Stops at the text's end, and at the first character past the limit of a comment. */
static const char *find_byte(struct mbl_lexer *lexer, const char *at, char byte) {
  const char *end =
      lexer->end - at > MARBLES_VALUE_LIMIT ? at + MARBLES_VALUE_LIMIT + 1 : lexer->end;
  const char *found = memchr(at, byte, (size_t)(end - at));
  if (found) return found;
  looked_at(lexer, end);
  for (int i = 1; i < MBL_LONGEST_CHARACTER && (*end & 0xc0) == 0x80; i++) end++;
  return end;
}

const char *mbl_line_end(struct mbl_lexer *lexer, const char *at) {
  return find_byte(lexer, at, '\n');
}

static inline const char *skip_space(struct mbl_lexer *lexer, const char *at) {
  for (const char *start = at, *next = at;
       at - start < LONGEST_SPACE && is_white_space(take_character(&next));)
    at = next;
  return looked_at(lexer, at);
}

static void end_token(struct mbl_token *token, enum mbl_token_kind kind, const char *end) {
  token->kind = kind;
  token->text.end = end;
}

static void check_encoding(struct mbl_token *token) {
  uint32_t c;
  for (const char *at = token->text.start; at < token->text.end && !token->flaw; at++) {
    if ((uint8_t)*at < 0x80) continue;
    size_t length = mbl_utf8_decode(at, MBL_LONGEST_CHARACTER, &c);
    token->bad_byte = at;
    if (length)
      at += length - 1;
    else
      token->flaw = MBL_NOT_UTF8;
  }
}

/* Ends a token whose text, from `start` on, a game may keep. */
static void end_text(struct mbl_token *token, enum mbl_token_kind kind, const char *start,
                     const char *end) {
  end_token(token, kind, end);
  token->value = (struct mbl_span){start, end};
  token->flaw = MBL_NO_FLAW;
  check_encoding(token);
  if (!token->flaw && end - start > MARBLES_VALUE_LIMIT) token->flaw = MBL_TOO_LONG;
}

void mbl_recast_token(struct mbl_token *token, enum mbl_token_kind kind, const char *end) {
  end_text(token, kind, token->text.start, end);
}

/* Words, marks and numbers */

static bool is_alphanumeric(char c) {
  return is_letter(c) || is_digit(c);
}

static bool is_verdict(uint32_t c) {
  return c == '!' || c == '?';
}

static bool is_sign(uint32_t c) {
  c = plain_character(c);
  return c == '+' || c == '-' || c == '=' || c == '/' || c == '#';
}

static bool is_numeral(uint32_t c) {
  return c >= '0' && c <= '9';
}

static bool is_star(uint32_t c) {
  return c == '*';
}

static bool is_in_word(uint32_t c) {
  if (c >= 0x80) return !is_blank(c) && c != ELLIPSIS && !mbl_is_mark_symbol(c);
  return !is_white_space(c) && !strchr(".,;{}[<()$*!?+=#", (int)c);
}

/* Takes the characters that belong, and at least one. The word has `length` of them already. */
MBL_NOINLINE void extend_run(struct mbl_lexer *lexer, struct mbl_token *token, size_t length,
                             bool (*belongs)(uint32_t)) {
  const char *start = token->text.start, *at = start + length, *next = at;
  for (uint32_t c; at - start <= MARBLES_TEXT_LIMIT; at = next) {
    c = take_character(&next);
    if (at > start && (!belongs || !belongs(c))) break;
    struct mbl_writer writer = mbl_writer_on(token->word + length, MBL_LONGEST_CHARACTER + 1);
    write_plainly(&writer, c >= 0x80 && next - at == 1 ? '?' : c);
    length += writer.length;
  }
  token->word[length] = '\0';
  token->text.end = looked_at(lexer, at);
  check_encoding(token);
  if (!token->flaw && at - start > MARBLES_TEXT_LIMIT) token->flaw = MBL_TOO_LONG;
}

static void read_run(struct mbl_lexer *lexer, struct mbl_token *token, enum mbl_token_kind kind,
                     bool (*belongs)(uint32_t)) {
  token->kind = kind;
  extend_run(lexer, token, 0, belongs);
}

/* Spaces may stand before and among the dots, as in `1. ... a5b5`. */
static inline void read_dots(struct mbl_lexer *lexer, struct mbl_token *token, const char *at) {
  enum { MOST_DOTS = 16 };
  for (token->dots = 0; token->dots < MOST_DOTS;) {
    const char *next = skip_space(lexer, at);
    uint32_t c = take_character(&next);
    if (c != '.' && c != ELLIPSIS) break;
    token->dots += c == '.' ? 1 : 3;
    at = next;
  }
  end_token(token, MBL_TOKEN_NUMBER, at);
}

static void read_word(struct mbl_lexer *lexer, struct mbl_token *token, bool is_in_parentheses) {
  const char *start = token->text.start;
  size_t length = 0;
  bool is_number = true;
  /* Nearly every word is whole after this loop, which has no branch but its end. */
  for (char c; c = start[length], ((unsigned)is_letter(c) | (unsigned)is_digit(c) | (c == '-')) &&
                                      length < MARBLES_TEXT_LIMIT;) {
    token->word[length++] = c;
    is_number &= is_digit(c);
  }
  token->word[length] = '\0';
  end_token(token, MBL_TOKEN_WORD, looked_at(lexer, start + length));
  if (!length || (start[length] != ' ' && start[length] != '.'))
    extend_run(lexer, token, length, is_in_word);
  if (*token->word == 'N' && !token->word[1]) token->kind = MBL_TOKEN_MARK;
  if (!is_number || token->word[length] || token->flaw) return;
  token->number = scan_number(&(struct mbl_scanner){token->word, token->word});
  read_dots(lexer, token, token->text.end);
  if (token->dots || is_in_parentheses || *token->text.end != ')') return;
  token->dots = 1;
  token->text.end++;
}

static void read_mark(struct mbl_lexer *lexer, struct mbl_token *token, uint32_t first) {
  read_run(lexer, token, MBL_TOKEN_MARK,
           first == '$'        ? is_numeral
           : is_verdict(first) ? is_verdict
                               : NULL);
}

/* What is left of a move that has lost its first character is a word, as in `-15`. */
static void read_signs(struct mbl_lexer *lexer, struct mbl_token *token) {
  bool is_result = *token->text.start == '*';
  read_run(lexer, token, is_result ? MBL_TOKEN_WORD : MBL_TOKEN_MARK,
           is_result ? is_star : is_sign);
  char next = *token->text.end;
  if (!token->word[1] &&
      (is_result ? is_alphanumeric(next) : *token->word == '-' && is_digit(next)))
    read_run(lexer, token, MBL_TOKEN_WORD, is_in_word);
}

/* Comments */

static bool opens_tag(const char *line, const char *end) {
  line += strspn(line, " \t");
  size_t length = *line == '[' ? mbl_tag_name_length(line + 1) : 0;
  const char *quote = length ? line + 1 + length + strspn(line + 1 + length, " \t") : end;
  return quote < end && *quote == '"';
}

/* A comment may quote a tag, but more often it was left open, and ending it there saves the games
 * after it. The next brace tells which. */
static void read_braces(struct mbl_lexer *lexer, struct mbl_token *token) {
  const char *start = token->text.start + 1, *end = find_byte(lexer, start, '}'), *last_open = end;
  bool is_closed = *end == '}' && end - start <= MARBLES_VALUE_LIMIT;
  end_token(token, MBL_TOKEN_SPACE, start);
  if (lexer->needs_text) return;
  while (is_closed && *last_open != '{') last_open--;
  for (const char *line = start;
       line < last_open && (line = memchr(line, '\n', (size_t)(last_open - line)));) {
    if (!opens_tag(++line, end)) continue;
    end_token(token, MBL_TOKEN_COMMENT, trim_white_space(start, line));
    token->flaw = MBL_NOT_CLOSED;
    return;
  }
  end_text(token, MBL_TOKEN_COMMENT, start, end);
  token->text.end += is_closed;
  if (!is_closed && !token->flaw) token->flaw = MBL_NOT_CLOSED;
}

/* In `(good; best)` a semicolon is punctuation, since the parenthesis closes on its line. */
static bool closes_parenthesis(const char *at, const char *end) {
  ptrdiff_t depth = 0;
  for (; at < end && depth >= 0; at++) depth += (*at == '(') - (*at == ')');
  return depth < 0;
}

static void read_line_comment(struct mbl_lexer *lexer, struct mbl_token *token,
                              bool is_in_parentheses) {
  const char *start = token->text.start + (*token->text.start == ';');
  const char *end = mbl_line_end(lexer, start);
  if (is_in_parentheses && closes_parenthesis(start, end))
    read_run(lexer, token, MBL_TOKEN_WORD, is_in_word);
  else
    end_text(token, MBL_TOKEN_COMMENT, start, end);
}

/* Tags */

/* Mail programs and editors break long lines. */
static bool value_goes_on(struct mbl_lexer *lexer, const char *line_end) {
  const char *line = skip_space(lexer, line_end);
  return line_end[-1] != ']' && *line != '[' && ends_like_tag(line, mbl_line_end(lexer, line));
}

/* People leave quotes unescaped, so one closes the value only if the bracket follows. */
static bool read_tag_value(struct mbl_lexer *lexer, struct mbl_token *token, const char *at,
                           uint32_t closing_quote) {
  token->value = (struct mbl_span){at, at};
  /* An escape stands for one byte and takes up to four. The header measures a value exactly. */
  for (ptrdiff_t limit = MARBLES_VALUE_LIMIT; at - token->value.start <= limit;) {
    token->value.end = looked_at(lexer, at);
    uint32_t c = take_character(&at);
    if (!c || (c == '\n' && !value_goes_on(lexer, at - 1))) return false;
    if (c == '\n') at = skip_space(lexer, at);
    if (c == '\\' && limit < 4 * (ptrdiff_t)MARBLES_VALUE_LIMIT) limit += 3;
    if (c == '\\') at += *at == '\\' || *at == '"';
    if (c != closing_quote || *skip_space(lexer, at) != ']') continue;
    end_token(token, MBL_TOKEN_TAG, skip_space(lexer, at) + 1);
    check_encoding(token);
    return true;
  }
  end_token(token, MBL_TOKEN_TAG, at);
  token->flaw = MBL_TOO_LONG;
  return true;
}

static bool read_tag(struct mbl_lexer *lexer, struct mbl_token *token) {
  const char *name = skip_space(lexer, token->text.start + 1);
  token->name = (struct mbl_span){name, name + mbl_tag_name_length(name)};
  const char *at = skip_space(lexer, token->name.end);
  if (*at == ':' || *at == '=') at = skip_space(lexer, at + 1);
  uint32_t quote = take_character(&at);
  return length_of(token->name) && length_of(token->name) <= MBL_TAG_NAME_LIMIT &&
         (quote == '"' || quote == LEFT_QUOTE) &&
         read_tag_value(lexer, token, at, quote == '"' ? '"' : RIGHT_QUOTE);
}

static void read_brackets(struct mbl_lexer *lexer, struct mbl_token *token) {
  const char *start = token->text.start, *at = start;
  bool is_in_quotes = false;
  for (; *at && *at != '\n' && at - start <= MARBLES_VALUE_LIMIT; take_character(&at)) {
    is_in_quotes ^= *at == '"';
    if (*at == ']' && !is_in_quotes) break;
  }
  mbl_recast_token(token, MBL_TOKEN_BRACKETS, looked_at(lexer, at) + (*at == ']'));
}

/* Without its other half, as in `(score <3)`, a bracket is just a character. */
static void read_simple_brackets(struct mbl_lexer *lexer, struct mbl_token *token) {
  const char *start = token->text.start, *at = start + 1;
  while (!strchr("<>[](){\"\n", *at) && at - start < MARBLES_TEXT_LIMIT) take_character(&at);
  if (*looked_at(lexer, at) == (*start == '<' ? '>' : ']'))
    mbl_recast_token(token, MBL_TOKEN_BRACKETS, at + 1);
  else
    read_run(lexer, token, MBL_TOKEN_WORD, is_in_word);
}

MBL_NOINLINE void read_punctuation(struct mbl_lexer *lexer, struct mbl_token *token,
                                   bool is_in_parentheses) {
  const char *at = token->text.start;
  uint32_t c = character_at(at);
  if (!c) {
    end_token(token, MBL_TOKEN_END, at);
  } else if (c == '(' || c == ')') {
    end_token(token, c == '(' ? MBL_TOKEN_OPEN : MBL_TOKEN_CLOSE, at + 1);
  } else if (c == '{') {
    read_braces(lexer, token);
  } else if (c == ';' || (c == '%' && token->gap)) {
    read_line_comment(lexer, token, is_in_parentheses);
  } else if (c == '[' || c == '<') {
    if (c == '[' && (!is_in_parentheses || token->gap) && read_tag(lexer, token)) return;
    (c == '[' && !is_in_parentheses ? read_brackets : read_simple_brackets)(lexer, token);
  } else if (c == '.' || c == ELLIPSIS) {
    token->number = MARBLES_NONE;
    read_dots(lexer, token, at);
  } else if (c == '*' || is_sign(c)) {
    read_signs(lexer, token);
  } else if (c == '$' || is_verdict(c) || mbl_is_mark_symbol(c)) {
    read_mark(lexer, token, c);
  } else {
    read_word(lexer, token, is_in_parentheses);
  }
}

void mbl_read_token(struct mbl_lexer *lexer, const char *at, enum mbl_gap gap,
                    bool is_in_parentheses, struct mbl_token *token) {
  const char *start = at, *next = at += *at == ' ';
  enum mbl_gap line_ends = MBL_SAME_LINE;
  token->follows_comma = false;
  for (uint32_t c; at - start < LONGEST_SPACE && !is_alphanumeric(*at) &&
                   ((c = take_character(&next)) == ',' || is_white_space(c));
       at = next) {
    if (c == '\n') line_ends = line_ends ? MBL_BLANK_LINE : MBL_NEW_LINE;
    token->follows_comma |= c == ',';
  }
  token->gap = line_ends > gap ? line_ends : gap;
  token->text.start = looked_at(lexer, at);
  token->flaw = MBL_NO_FLAW;
  if (at - start >= LONGEST_SPACE)
    end_token(token, MBL_TOKEN_SPACE, at);
  else if (is_alphanumeric(*at))
    read_word(lexer, token, is_in_parentheses);
  else
    read_punctuation(lexer, token, is_in_parentheses);
}
