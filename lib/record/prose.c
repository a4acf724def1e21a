#include "record/prose.h"

#include "notation/move_text.h"
#include "record/characters.h"
#include "record/result.h"

#define DIGITS "0123456789"
#define BETWEEN_WORDS " \n,.:[]()!?+=#$"

/* Copies the next word, and returns the text after it. A comment ends the words. */
static const char *copy_word(const char *text, char word[MBL_PREVIEW_SIZE]) {
  text += strspn(text, BETWEEN_WORDS);
  size_t length = strcspn(text, BETWEEN_WORDS "{;");
  struct mbl_writer writer = mbl_writer_on(word, MBL_PREVIEW_SIZE);
  mbl_write_bytes(&writer, text, length);
  return text + length;
}

static bool is_plain_word(const char *word) {
  size_t letters = 0;
  for (const char *c = word; *c; c++) letters += is_letter(*c) || (uint8_t)*c >= 0x80;
  return letters >= 3 && !strpbrk(word, DIGITS) && !same_ignoring_case(word, "pass");
}

static bool is_like_move(const char *word) {
  return is_digit(word[0]) || (word[0] && is_digit(word[1]));
}

static bool has_year(const char *text) {
  for (; *text; text++)
    if (strspn(text, DIGITS) == 4) return true;
  return false;
}

static void look_at_words(const char *text, const struct mbl_ruleset *known,
                          struct mbl_text_line *line) {
  char word[MBL_PREVIEW_SIZE];
  for (bool is_first = true; text = copy_word(text, word), *word; is_first = false) {
    bool is_result = looks_like_result(word), is_plain = is_plain_word(word);
    line->has_result |= is_result;
    line->moves += !is_result && mbl_looks_like_move(word, known);
    line->has_plain_word |= is_plain;
    line->starts_plainly |= is_first && is_plain;
    line->starts_like_move |= is_first && is_like_move(word);
  }
}

/* Five or more cells with spaces between them, and perhaps a longer label at each end; or five or
 * more of just two or three characters. */
static bool is_row_of_cells(const char *text) {
  enum { FEWEST_CELLS = 5, MOST_KINDS = 3 };
  uint32_t kinds[MOST_KINDS + 1];
  int kind_count = 0, characters = 0, singles = 0, others = 0;
  for (int run = 0;;) {
    uint32_t c;
    size_t length = mbl_utf8_decode(text, MBL_LONGEST_CHARACTER, &c);
    text += length ? length : 1;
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

static bool starts_with_first_move(const char *text, const struct mbl_ruleset *known) {
  char word[MBL_PREVIEW_SIZE];
  text += strspn(text, " ");
  if (strncmp(text, "1.", 2) != 0) return false;
  copy_word(text + 2, word);
  return mbl_looks_like_move(word, known);
}

bool mbl_look_at_line(const struct mbl_input *input, const struct mbl_token *token,
                      const struct mbl_ruleset *known, struct mbl_text_line *line) {
  struct mbl_preview rest;
  bool is_number = token->kind == MBL_TOKEN_NUMBER;
  if (!mbl_input_preview(input, token->kind != MBL_TOKEN_WORD, &rest)) return false;
  *line = (struct mbl_text_line){0};
  const char *visible = rest.text + strspn(rest.text, " \n");
  line->goes_on = *visible && strchr("{;(.", *visible);
  line->is_above_tag = *visible == '[';
  if (!line->goes_on && !line->is_above_tag) copy_word(visible, line->next);

  rest.text[strcspn(rest.text, "\n{;")] = '\0';
  line->is_alone = !rest.text[strspn(rest.text, " ")];
  struct mbl_writer writer = mbl_writer_on(line->text, sizeof line->text);
  mbl_write_bytes(&writer, token->text,
                  token->length < MBL_PREVIEW_SIZE ? token->length : MBL_PREVIEW_SIZE - 1);
  /* A number has taken the spaces after it. */
  mbl_write(&writer, is_number && *rest.text ? " %s" : "%s", rest.text);

  look_at_words(is_number ? rest.text : line->text, known, line);
  line->starts_like_move &= !has_year(line->text);
  line->is_diagram_row = !line->moves && is_row_of_cells(line->text);
  const char *colon = strchr(line->text, ':');
  line->has_moves_after_colon = colon && starts_with_first_move(colon + 1, known);
  return true;
}

bool mbl_looks_like_json(const struct mbl_token *comment) {
  const char *name_end = memchr(comment->text + 1, '"', comment->length - 1);
  if (*comment->text != '"' || !name_end || name_end[1] != ':') return false;
  struct mbl_scanner value = {name_end, skip_white_space(name_end + 2)};
  return (*value.at && strchr("\"[{-" DIGITS, *value.at)) || scan_word(&value, "true") ||
         scan_word(&value, "false") || scan_word(&value, "null");
}

bool mbl_looks_like_coordinates(const char *text) {
  const char *comma = strchr(text, ',');
  return comma && strpbrk(comma, DIGITS) && !text[strspn(text, DIGITS ",-[] ")];
}
