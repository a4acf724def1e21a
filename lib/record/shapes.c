#include "record/shapes.h"

#include "game/result.h"
#include "notation/apgn.h"
#include "record/characters.h"

enum { LONGEST_LOOK = 200, LOOKED_AT_SIZE = 3 * LONGEST_LOOK + 2 * MBL_LONGEST_CHARACTER };

/* With at most one character added, dropped or changed. */
static bool is_nearly_pass(const char *word) {
  const char *pass = "pass";
  while (*pass && to_lower(*word) == *pass) word++, pass++;
  if (!*word) return strlen(pass) <= 1;
  const char *rest = word;
  take_character(&rest);
  return same_ignoring_case(rest, pass) ||
         (*pass && (same_ignoring_case(word, pass + 1) || same_ignoring_case(rest, pass + 1)));
}

/* No slip in a cell's number gives one of these. */
static bool has_year(const char *word) {
  for (struct mbl_scanner digits = {word, word}; *digits.at; digits.at += *digits.at != '\0') {
    int number = scan_number(&digits);
    if (number > 1920 && number < 2100) return true;
  }
  return false;
}

/* How many letters a character counts for. An ideograph is a word by itself. */
static int letters_in(uint32_t c) {
  if (c < 0x80) return is_letter((char)c);
  if (c < 0xc0 || (c >= 0x2000 && c < 0x3040) || c >= 0x1f000) return 0;
  return c >= 0x3040 && c < 0xff00 ? 4 : 1;
}

unsigned mbl_shape_of_word(const char *word) {
  enum { WIDE_ZERO = 0xff10, LAST_ROW = 'k' };
  if (looks_like_result(word)) return MBL_RESULT_WORD;
  int letters = 0, digits = 0, run = 0, longest_run = 0, late_letters = 0;
  for (const char *at = word; *at;) {
    uint32_t c = take_character(&at);
    bool is_figure = c - '0' <= 9 || c - WIDE_ZERO <= 9;
    int count = is_figure ? 0 : letters_in(c);
    digits += is_figure;
    letters += count;
    late_letters += c < 0x80 && count && to_lower((char)c) > LAST_ROW;
    run = count ? run + count : 0;
    if (run > longest_run) longest_run = run;
  }
  if (letters >= 3 && is_nearly_pass(word))
    return same_ignoring_case(word, "pass") ? MBL_ANY_MOVE : MBL_ODD_WORD;
  /* One slip makes two more letters than digits at most, and brings in one letter that is no row's.
   */
  bool is_name = longest_run >= 2 && late_letters && digits;
  if (letters > digits + 2 || (is_name && late_letters >= 2) || (!letters && has_year(word)))
    return MBL_PLAIN_WORD;
  if (digits >= 2 && letters >= 2 && !is_digit(*word) && !is_name) return MBL_LETTERED_MOVE;
  if (digits >= 2 && is_digit(*word) && strpbrk(word, "-:") && letters <= 1)
    return MBL_NUMERIC_MOVE;
  return letters + digits ? MBL_ODD_WORD : 0;
}

/* Five or more cells with spaces between them, and perhaps a longer label at each end; or five or
 * more of just two or three characters. */
static bool is_row_of_cells(const char *text) {
  enum { FEWEST_CELLS = 5, MOST_KINDS = 3 };
  uint32_t kinds[MOST_KINDS + 1];
  int kind_count = 0, characters = 0, singles = 0, others = 0;
  for (int run = 0;;) {
    uint32_t c = take_character(&text);
    if (c && c != ' ') {
      int kind = 0;
      while (kind < kind_count && kinds[kind] != c) kind++;
      if (kind == kind_count && kind <= MOST_KINDS) kinds[kind_count++] = c;
      characters++, run++;
      continue;
    }
    singles += run == 1;
    others += run > 1;
    run = 0;
    if (!c) break;
  }
  if (singles >= FEWEST_CELLS) return others <= 2;
  return characters >= FEWEST_CELLS && kind_count > 1 && kind_count <= MOST_KINDS;
}

/* `a1b`, `1b2` and `6-` are, but not `U16` or `3rd`. */
static bool is_like_slip(const char *word, size_t length) {
  return strchr(word, '-') ||
         (is_digit(*word) ? is_digit(word[length - 1]) : *word == to_lower(*word));
}

static void look_at_words(char *text, bool is_numbered, unsigned move_shape,
                          struct mbl_line_shape *line) {
  static const char between_words[] = " ,.()[]<!?+=#$", digits[] = "0123456789";
  bool is_heading = *text == '#', has_mixed_word = false, is_after_one = false;
  while (line->moves < MBL_RUN_OF_MOVES && *(text += strspn(text, between_words))) {
    size_t length = strcspn(text, between_words);
    char after = text[length];
    text[length] = '\0';
    bool is_number = !text[strspn(text, digits)], has_digit = strpbrk(text, digits) != NULL;
    unsigned shape = mbl_shape_of_word(text);
    if (is_number && after && strchr(".)", after) && shape == MBL_ODD_WORD)
      shape = MBL_DOTTED_NUMBER;
    if (!line->first && !is_numbered) {
      line->first = shape;
      line->starts_like_slip =
          shape == MBL_ODD_WORD && has_digit && !is_number && is_like_slip(text, length);
    }
    line->shapes |= shape;
    line->moves += (shape & move_shape) != 0;
    line->has_first_move |= is_after_one && shape & move_shape;
    is_after_one = shape == MBL_DOTTED_NUMBER && !strcmp(text, "1");
    is_heading |= !has_digit && length <= 2 && *text != to_lower(*text);
    has_mixed_word |= has_digit && !is_number;
    is_numbered = false;
    text[length] = after;
    text += length + (after != '\0');
  }
  /* `II`, `#7` and `No. 7` are headings, but `A 1B2` is a move. */
  if (is_heading && !has_mixed_word) line->shapes |= MBL_PLAIN_WORD;
}

static const char *title_before_moves(const char *at, const char *end) {
  const char *colon = memchr(at, ':', (size_t)(end - at));
  if (!colon) return NULL;
  const char *number = colon + 1 + strspn(colon + 1, " \t");
  return end - number > 2 && !strncmp(number, "1.", 2) ? colon + 1 : NULL;
}

static const char OPENERS[] = "{([<;", CLOSERS[] = "})]>\n";

/* Copies text with plain spaces and dashes, up to a comment or a variation. Returns where it stops.
 */
static const char *copy_words(char text[LOOKED_AT_SIZE], const char *at, const char *end) {
  struct mbl_writer writer = mbl_writer_on(text, LOOKED_AT_SIZE);
  while (at < end && (!writer.length || !strchr(OPENERS, *at))) {
    bool is_after_label = *at == ':' && writer.length && is_letter(at[-1]); /* as in `Black:a1b2` */
    uint32_t c = take_character(&at);
    write_plainly(&writer, is_after_label ? ' ' : c);
  }
  return at;
}

/* What follows brackets cannot make a line prose, but it may hold moves. */
static void look_past_brackets(const char *at, const char *end, unsigned move_shape,
                               struct mbl_line_shape *line) {
  while (at < end) {
    const char *closer = memchr(at, CLOSERS[strchr(OPENERS, *at) - OPENERS], (size_t)(end - at));
    if (!closer && *at != '[' && *at != '<') return;
    char text[LOOKED_AT_SIZE];
    struct mbl_line_shape rest = {0};
    at = copy_words(text, closer ? closer : at, end);
    look_at_words(text, false, move_shape, &rest);
    line->moves += rest.moves;
    line->has_first_move |= rest.has_first_move;
    line->shapes |= rest.shapes & ~(unsigned)MBL_PLAIN_WORD;
  }
}

struct mbl_line_shape mbl_look_at_line(struct mbl_lexer *lexer, const struct mbl_token *token,
                                       unsigned move_shape) {
  const char *start = token->text.start, *end = mbl_line_end(lexer, start);
  if (end - start > LONGEST_LOOK) end = start + LONGEST_LOOK;
  char text[LOOKED_AT_SIZE];
  const char *bracket = copy_words(text, start, end);
  struct mbl_line_shape line = {.goes_on = bracket < end};
  look_at_words(text, token->kind == MBL_TOKEN_NUMBER && token->number >= 0, move_shape, &line);
  line.is_diagram_row = !(line.shapes & (MBL_ANY_MOVE | MBL_RESULT_WORD)) &&
                        !line.starts_like_slip && !line.goes_on && is_row_of_cells(text);
  if (line.has_first_move && !(line.first & move_shape))
    line.title_end = title_before_moves(start, bracket);
  look_past_brackets(bracket, end, move_shape, &line);
  if (!line.title_end && !line.is_diagram_row && (line.first || line.moves))
    line.doubts = line.shapes & MBL_PLAIN_WORD && !line.starts_like_slip
                      ? line.shapes & MBL_ANY_MOVE
                      : MBL_ANY_MOVE;
  return line;
}

const struct mbl_apgn_variant *mbl_layout_in_title(struct mbl_span title) {
  char name[64];
  struct mbl_writer writer = mbl_writer_on(name, sizeof name);
  for (const char *at = title.start; at < title.end && *at != ':' && writer.length < sizeof name;) {
    uint32_t c = take_character(&at);
    write_plainly(&writer, c < 0x80 && strchr("#=*", (int)c) ? ' ' : c);
  }
  return mbl_apgn_variant_named(name);
}
