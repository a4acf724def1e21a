#include "record/odd_tag.h"

#include "record/characters.h"

/* The length of the quote that the text starts with, or 0. */
static size_t quote_at(const char *text) {
  uint32_t c;
  size_t length = mbl_utf8_decode(text, MBL_LONGEST_CHARACTER, &c);
  bool is_quote = c == '"' || c == '\'' || c == 0xab || c == 0xbb || (c >= 0x2018 && c <= 0x201e);
  return is_quote ? length : 0;
}

static const char *without_last_quote(const char *text, const char *end) {
  for (size_t length = 1; length <= MBL_LONGEST_CHARACTER && length <= (size_t)(end - text);
       length++)
    if (quote_at(end - length) == length) return end - length;
  return end;
}

struct mbl_odd_tag mbl_read_odd_tag(const char *text) {
  struct mbl_odd_tag tag = {0};
  const char *name = skip_white_space(text + (*text == '['));
  size_t length = mbl_tag_name_length(name);
  if (!is_letter(*name) || length > MBL_TAG_NAME_LIMIT) return tag;
  memcpy(tag.name, name, length);

  const char *value = skip_white_space(name + length);
  if (*value == ':' || *value == '=') value = skip_white_space(value + 1);
  const char *end = trim_white_space(value, value + strlen(value));
  bool has_bracket = end > value && end[-1] == ']', is_quoted = quote_at(value) != 0;
  /* In `[Black Elo "1500"]` the name has two words, but `[Black Ann"]` has only lost a quote. */
  const char *quote = strchr(value, '"');
  if (!is_quoted && (value == name + length || (quote && strchr(quote + 1, '"')))) return tag;
  value += quote_at(value);
  if (has_bracket) end = trim_white_space(value, end - 1);
  const char *inner_end = is_quoted || quote ? without_last_quote(value, end) : end;
  tag.is_cut_short = !has_bracket && inner_end == end;
  tag.value_length = (size_t)(inner_end - value);
  tag.value = tag.value_length || is_quoted ? value : NULL;
  return tag;
}

bool mbl_is_meant_as_tag(const char *text) {
  const char *name = skip_white_space(text + (*text == '['));
  bool starts_with_letter = is_letter(*name) || (uint8_t)*name >= 0x80;
  return starts_with_letter && (strchr(text, '"') || mbl_read_odd_tag(text).value);
}

bool mbl_holds_derived_tag(const char *text) {
  while ((text = strchr(text, '['))) {
    char name[sizeof "Position"];
    size_t length = 0;
    for (text++; length + 1 < sizeof name && is_letter(*text); text++) name[length++] = *text;
    name[length] = '\0';
    if (*skip_white_space(text) == '"' && mbl_derived_tag(name) != MBL_DERIVED_TAGS) return true;
  }
  return false;
}
