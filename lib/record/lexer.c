/* The lexer's loop, and its states for movetext. */
#include "notation/marks.h"
#include "record/lexer_states.h"

enum { ELLIPSIS = 0x2026 };

/* No step adds more to the text than a run of plain bytes and a few characters. */
enum { LONGEST_STEP = MARBLES_TEXT_LIMIT + 16 };

enum mbl_lexer_step mbl_in_skipped_text(struct mbl_lexer *lexer, uint32_t c) {
  if (ends_line(c) || (c == '[' && lexer->closer == '[')) return go(lexer, mbl_between_tokens);
  return take(lexer, c, c == lexer->closer ? mbl_between_tokens : mbl_in_skipped_text);
}

/* Marks */

static bool is_verdict(uint32_t c) {
  return c == '!' || c == '?';
}

static bool is_sign(uint32_t c) {
  return c == '+' || c == '-' || c == '=' || c == '/' || c == '#';
}

/* A mark is a run of verdicts, a run of signs, or `$` and its digits. */
static enum mbl_lexer_step in_mark(struct mbl_lexer *lexer, uint32_t c) {
  char first = *lexer->text.text;
  bool belongs = first == '$'                 ? c < 0x80 && is_digit((char)c)
                 : is_verdict((uint8_t)first) ? is_verdict(c)
                                              : is_sign((uint8_t)first) && is_sign(c);
  return belongs && lexer->text.length < MARBLES_TEXT_LIMIT
             ? keep(lexer, c, in_mark)
             : emit(lexer, MBL_TOKEN_MARK, mbl_between_tokens);
}

/* Words and move numbers */

static mbl_lexer_state in_word;

static bool ends_word(uint32_t c) {
  if (c == ' ' || c == '.' || ends_line(c)) return true;
  if (c < 0x80 && c && strchr(",;{[()$*!?+=#", (int)c)) return true;
  return is_blank(c) || c == ELLIPSIS || mbl_is_mark_symbol(c);
}

static enum mbl_lexer_step in_skipped_word(struct mbl_lexer *lexer, uint32_t c) {
  return ends_word(c) ? go(lexer, mbl_between_tokens) : take(lexer, c, in_skipped_word);
}

static enum mbl_lexer_step in_stars(struct mbl_lexer *lexer, uint32_t c) {
  if (c < 0x80 && (is_letter((char)c) || is_digit((char)c))) return go(lexer, in_word);
  if (c != '*') return emit(lexer, MBL_TOKEN_WORD, mbl_between_tokens);
  return (lexer->text.length < MARBLES_TEXT_LIMIT ? keep : take)(lexer, c, in_stars);
}

/* Spaces may stand before and among the dots, as in `1. ... a5b5`. */
static enum mbl_lexer_step after_digits(struct mbl_lexer *lexer, uint32_t c) {
  for (; lexer->text.length < MARBLES_TEXT_LIMIT; c = mbl_input_peek(&lexer->input)) {
    if (c == MBL_NEEDS_BYTES) return go(lexer, after_digits);
    int dots = c == '.' ? 1 : c == ELLIPSIS ? 3 : 0;
    if (!dots && !is_blank(c)) break;
    lexer->token.dots += dots;
    add_to_text(lexer, dots ? c : ' ');
    mbl_input_take(&lexer->input, c);
  }
  size_t length = lexer->text.length;
  while (lexer->text.text[length - 1] == ' ') length--;
  cut_text(lexer, length);
  return emit(lexer, MBL_TOKEN_NUMBER, mbl_between_tokens);
}

static enum mbl_lexer_step close_word(struct mbl_lexer *lexer, uint32_t c) {
  const char *text = lexer->text.text;
  if (is_letter(*text)) {
    bool is_novelty = *text == 'N' && !text[1];
    return emit(lexer, is_novelty ? MBL_TOKEN_MARK : MBL_TOKEN_WORD, mbl_between_tokens);
  }
  struct mbl_scanner digits = {text, text};
  lexer->token.number = *text ? scan_number(&digits) : 0;
  lexer->token.dots = 0;
  return *digits.at ? emit(lexer, MBL_TOKEN_WORD, mbl_between_tokens) : after_digits(lexer, c);
}

static enum mbl_lexer_step refuse_word(struct mbl_lexer *lexer) {
  if (lexer->text.length > MARBLES_TEXT_LIMIT)
    mbl_fail_at(&lexer->token.fault, MARBLES_TEXT_TOO_LONG, lexer->token.location,
                "a move is longer than %d bytes", MARBLES_TEXT_LIMIT);
  else
    mbl_fail_at(&lexer->token.fault, MARBLES_MALFORMED_RECORD, lexer->input.location,
                "a zero byte shows that this is not text in UTF-8, UTF-16 or Latin-1");
  return emit(lexer, MBL_TOKEN_BAD_TEXT, in_skipped_word);
}

/* After a move `;` starts a comment, but in `(good; best)` it is punctuation. */
static bool ends_like_move(const struct mbl_lexer *lexer) {
  return lexer->text.length && is_digit(lexer->text.text[lexer->text.length - 1]);
}

static bool is_in_most_words(char c) {
  return (unsigned)is_digit(c) | (unsigned)is_letter(c) | (c == '-');
}

static enum mbl_lexer_step in_word(struct mbl_lexer *lexer, uint32_t c) {
  if (lexer->text.length <= MARBLES_TEXT_LIMIT) c = keep_run(lexer, is_in_most_words);
  if (!c || lexer->text.length > MARBLES_TEXT_LIMIT) return refuse_word(lexer);
  if (c == MBL_NEEDS_BYTES) return go(lexer, in_word);
  if (c == ';' || c == '<' ? ends_like_move(lexer) : ends_word(c)) return close_word(lexer, c);
  if (c == ONE_HALF) {
    buffer_append(&lexer->text, "1/2", strlen("1/2"));
  } else {
    add_to_text(lexer, plain_character(c));
  }
  return take(lexer, c, in_word);
}

/* PGN reserves `<text>`. Without its other half, as in `(score <3)`, it is just a character. */
static enum mbl_lexer_step at_angle_bracket(struct mbl_lexer *lexer, uint32_t c) {
  struct mbl_preview rest;
  if (!mbl_input_preview(&lexer->input, false, &rest)) return MBL_LEXER_NEEDS_BYTES;
  lexer->is_in_quotes = false;
  lexer->closer = '>';
  return keep(lexer, c, rest.text[strcspn(rest.text, ">()\"{")] == '>' ? mbl_in_brackets : in_word);
}

static enum mbl_lexer_step start_token(struct mbl_lexer *lexer, uint32_t c) {
  switch (c) {
    case MBL_END_OF_INPUT: return emit(lexer, MBL_TOKEN_END, mbl_between_tokens);
    case '<': return go(lexer, at_angle_bracket);
    case '[':
      lexer->name_length = lexer->backslashes = 0;
      lexer->is_in_quotes = false;
      lexer->closer = ']';
      return keep(lexer, c, mbl_in_tag_name);
    case '{':
    case ';':
      lexer->place = lexer->scouted = 0;
      lexer->is_closed = lexer->has_faulted = lexer->token.is_continued = false;
      lexer->token.is_braced = c == '{';
      return take(lexer, c, c == '{' ? mbl_in_comment : mbl_in_line_comment);
    case '(':
    case ')':
      keep(lexer, c, mbl_between_tokens);
      return emit(lexer, c == '(' ? MBL_TOKEN_OPEN : MBL_TOKEN_CLOSE, mbl_between_tokens);
    case '*': return keep(lexer, c, in_stars);
    default: break;
  }
  if (c == '%' && lexer->input.location.column == 1) {
    mbl_lexer_skip(lexer, '\n');
    return MBL_LEXER_GOES_ON;
  }
  if (c != '$' && !is_verdict(c) && !is_sign(plain_character(c)) && !mbl_is_mark_symbol(c))
    return go(lexer, in_word);
  add_to_text(lexer, plain_character(c));
  return take(lexer, c, in_mark);
}

enum mbl_lexer_step mbl_between_tokens(struct mbl_lexer *lexer, uint32_t c) {
  if (c == ' ') {
    mbl_input_take(&lexer->input, c);
    c = mbl_input_peek(&lexer->input);
    if (c == MBL_NEEDS_BYTES) return MBL_LEXER_NEEDS_BYTES;
  }
  bool starts_word = c < 0x80 && (is_letter((char)c) || is_digit((char)c));
  if (!starts_word && (c == '\n' || c == ',' || is_blank(c))) {
    lexer->line_ends += c == '\n' && lexer->line_ends < 2;
    lexer->has_comma |= c == ',';
    return take(lexer, c, mbl_between_tokens);
  }
  lexer->token.location = lexer->input.location;
  cut_text(lexer, 0);
  return starts_word ? in_word(lexer, c) : start_token(lexer, c);
}

void mbl_lexer_start(struct mbl_lexer *lexer, struct mbl_allocator allocator) {
  lexer->input.location = (struct mbl_location){1, 1};
  lexer->allocator = allocator;
  lexer->token.name = lexer->name;
  lexer->line_ends = 1;
  lexer->state = mbl_between_tokens;
}

void mbl_lexer_finish(struct mbl_lexer *lexer) {
  mbl_free(lexer->input.owned);
  buffer_clear(&lexer->text);
}

enum mbl_lexer_step mbl_lexer_next(struct mbl_lexer *lexer) {
  enum mbl_lexer_step step = MBL_LEXER_GOES_ON;
  while (step == MBL_LEXER_GOES_ON) {
    if (MBL_UNLIKELY(lexer->text.length >= lexer->roomy_length)) {
      if (!buffer_reserve(&lexer->text, lexer->allocator, 2 * (size_t)LONGEST_STEP))
        return MBL_LEXER_NEEDS_MEMORY;
      lexer->roomy_length = lexer->text.length + LONGEST_STEP;
    }
    uint32_t character = mbl_input_peek(&lexer->input);
    step = character == MBL_NEEDS_BYTES ? MBL_LEXER_NEEDS_BYTES : lexer->state(lexer, character);
  }
  return step;
}

void mbl_lexer_skip(struct mbl_lexer *lexer, uint32_t last) {
  lexer->closer = last;
  lexer->state = mbl_in_skipped_text;
}

void mbl_lexer_take_line(struct mbl_lexer *lexer) {
  lexer->closer = '\n';
  lexer->state = mbl_in_brackets;
}
