/* The tags before a game's moves. */
#include "record/characters.h"
#include "record/draft.h"
#include "record/escapes.h"

/* Odd tags */

static bool is_quote(uint32_t c) {
  return c == '"' || c == '\'' || c == 0xab || c == 0xbb || (c >= 0x2018 && c <= 0x201e);
}

static const char *without_last_quote(const char *text, const char *end) {
  const char *last = end;
  while (last > text && (*--last & 0xc0) == 0x80) continue;
  return last < end && is_quote(character_at(last)) ? last : end;
}

static const char *skip_blanks(const char *at, const char *end) {
  for (const char *next = at; at < end && is_blank(take_character(&next));) at = next;
  return at;
}

static void copy_name(char name[MBL_TAG_NAME_LIMIT + 1], struct mbl_span span) {
  memcpy(name, span.start, length_of(span));
  name[length_of(span)] = '\0';
}

struct mbl_odd_tag mbl_read_odd_tag(struct mbl_span text) {
  struct mbl_odd_tag tag = {0};
  const char *end = trim_white_space(text.start, text.end);
  const char *name = skip_blanks(text.start + (*text.start == '['), end);
  const char *quote = memchr(name, '"', (size_t)(end - name));
  size_t length = mbl_tag_name_length(name);
  tag.has_quote = quote && (is_letter(*name) || (uint8_t)*name >= 0x80);
  if (!is_letter(*name) || length > MBL_TAG_NAME_LIMIT || name + length > end) return tag;
  copy_name(tag.name, (struct mbl_span){name, name + length});

  const char *value = skip_blanks(name + length, end);
  if (value < end && (*value == ':' || *value == '=')) value = skip_blanks(value + 1, end);
  bool has_bracket = end > value && end[-1] == ']';
  bool is_quoted = value < end && is_quote(character_at(value));
  /* In `[Black Elo "1500"]` the name has two words, but `[Black Ann"]` has only lost a quote. */
  if (!is_quoted &&
      (value == name + length || (quote && memchr(quote + 1, '"', (size_t)(end - quote - 1)))))
    return tag;
  if (is_quoted) take_character(&value);
  if (has_bracket) end = trim_white_space(value, end - 1);
  const char *inner_end = is_quoted || quote ? without_last_quote(value, end) : end;
  tag.is_cut_short = !has_bracket && inner_end == end;
  if (value < inner_end || is_quoted) tag.value = (struct mbl_span){value, inner_end};
  return tag;
}

const char *mbl_find_derived_tag(struct mbl_span text) {
  for (const char *at = text.start;
       at < text.end && (at = memchr(at, '[', (size_t)(text.end - at))); at++) {
    char name[MBL_TAG_NAME_LIMIT + 1];
    struct mbl_span span = {at + 1, at + 1};
    while (span.end < text.end && length_of(span) < sizeof "Position" && is_letter(*span.end))
      span.end++;
    copy_name(name, span);
    const char *quote = skip_blanks(span.end, text.end);
    if (quote < text.end && *quote == '"' && mbl_derived_tag(name) != MBL_DERIVED_TAGS) return at;
  }
  return text.end;
}

/* Tags */

static bool has_tag(const struct mbl_header *header, const char *name) {
  enum mbl_derived_tag tag = mbl_derived_tag(name);
  if (tag < MBL_DERIVED_TAGS) return header->derived[tag].text != NULL;
  return has_bit(header->unknown, (unsigned)mbl_roster_index(name)) ||
         mbl_tags_get(&header->kept, name);
}

bool mbl_repeats_tag(const struct mbl_draft *draft, const struct mbl_token *tag) {
  if (tag->kind != MBL_TOKEN_TAG) return false;
  char name[MBL_TAG_NAME_LIMIT + 1];
  copy_name(name, tag->name);
  return has_tag(&draft->header, name);
}

static marbles_status refuse_long_value(struct mbl_draft *draft, size_t offset) {
  return MBL_REFUSE(draft, MARBLES_TEXT_TOO_LONG, offset, "a tag's value is longer than %d bytes",
                    MARBLES_VALUE_LIMIT);
}

static marbles_status keep_tag(struct mbl_draft *draft, const char *name, const char *value,
                               size_t offset) {
  struct mbl_header *header = &draft->header;
  size_t count = header->kept.count;
  marbles_status status = mbl_tags_set(&header->kept, allocator_for(draft), name, value);
  if (!status && header->kept.count == count && !has_tag(header, name))
    header->unknown |= 1U << mbl_roster_index(name);
  if (status != MARBLES_LIMIT_REACHED) return status;
  return MBL_REFUSE(draft, MARBLES_TEXT_TOO_LONG, offset, "the game has more than %d tags",
                    MARBLES_TAG_LIMIT);
}

marbles_status mbl_keep_derived_tag(struct mbl_draft *draft, enum mbl_derived_tag tag) {
  const char *value = draft->header.as_written[tag].text;
  return value ? keep_tag(draft, tag == MBL_TAG_VARIANT ? "Variant" : "Notation", value,
                          draft->header.offsets[tag])
               : MARBLES_OK;
}

/* These values are read by the library, so they get plain spaces and dashes. People also write the
 * names in a Rules tag as they say them, as in `Belgian Daisy`. */
static bool set_plainly(struct mbl_buffer *plain, struct mbl_allocator allocator, const char *value,
                        bool joins_words) {
  const char *end = trim_white_space(value, value + strlen(value));
  size_t size = (size_t)(end - value) * 3 / 2;
  if (!buffer_reserve(plain, allocator, size)) return false;
  struct mbl_writer writer = mbl_writer_on(plain->text, size + 1);
  for (value = skip_blanks(value, end); value < end;)
    write_plainly(&writer, take_character(&value));
  plain->length = writer.length;
  for (char *space = plain->text; joins_words && (space = strchr(space, ' ')); space++)
    if (is_letter(space[-1]) && is_letter(space[1])) *space = '-';
  return true;
}

static marbles_status add_derived_tag(struct mbl_draft *draft, const struct mbl_token *tag,
                                      enum mbl_derived_tag derived, const char *name,
                                      const char *value, struct mbl_span typed) {
  struct mbl_header *header = &draft->header;
  struct mbl_buffer plain = {0}, *as_written = &header->as_written[derived];
  if (!set_plainly(&plain, allocator_for(draft), value, derived == MBL_TAG_RULES))
    return MARBLES_OUT_OF_MEMORY;
  size_t offset = offset_of(draft, tag->text.start);
  const char *earlier = header->derived[derived].text;
  bool says_something = plain.length && strcmp(plain.text, "?") != 0;
  marbles_status status = MARBLES_OK;
  if (is_apgn_only(derived) && (!as_written->text || (says_something && !earlier))) {
    as_written->length = 0;
    if (buffer_reserve(as_written, allocator_for(draft), strlen(value)))
      buffer_append(as_written, value, strlen(value));
    else
      status = MARBLES_OUT_OF_MEMORY;
  }
  if (!is_apgn_only(derived) && plain.length > MARBLES_TEXT_LIMIT) {
    status = MBL_REFUSE(draft, MARBLES_TEXT_TOO_LONG, offset, "the %s tag is longer than %d bytes",
                        name, MARBLES_TEXT_LIMIT);
  } else if (says_something && earlier && strcmp(earlier, plain.text) != 0) {
    status = MBL_REFUSE(draft, MARBLES_AMBIGUOUS_RECORD, offset,
                        "the tag '%s' is given twice, with different values", name);
  } else if (says_something && !earlier) {
    header->derived[derived] = plain;
    header->offsets[derived] = offset_of(draft, skip_blanks(typed.start, typed.end));
    return status;
  }
  buffer_clear(&plain);
  return status;
}

static marbles_status add_tag(struct mbl_draft *draft, const struct mbl_token *tag,
                              const char *name, char *value, struct mbl_span typed) {
  size_t offset = offset_of(draft, tag->text.start);
  for (char *line_end = value; (line_end = strchr(line_end, '\n'));) *line_end = ' ';
  if (length_of(typed) > MARBLES_VALUE_LIMIT &&
      mbl_unescape_value(value, true, NULL) > MARBLES_VALUE_LIMIT)
    return refuse_long_value(draft, offset);
  enum mbl_derived_tag derived = mbl_derived_tag(name);
  if (derived != MBL_DERIVED_TAGS) return add_derived_tag(draft, tag, derived, name, value, typed);
  const char *earlier = mbl_tags_get(&draft->header.kept, name);
  if (!earlier) return keep_tag(draft, name, value, offset);
  return strcmp(earlier, value) != 0 ? mbl_keep_as_comment(draft, tag->text) : MARBLES_OK;
}

marbles_status mbl_take_tag(struct mbl_draft *draft, const struct mbl_token *tag) {
  size_t offset = offset_of(draft, tag->text.start);
  if (!draft->header.has_tags) draft->header.offset = offset;
  draft->header.has_tags = true;
  if (mbl_find_derived_tag((struct mbl_span){tag->text.start + 1, tag->text.end}) != tag->text.end)
    return MBL_REFUSE(draft, MARBLES_MALFORMED_RECORD, offset,
                      "this tag is not closed before the next one on its line");
  struct mbl_odd_tag read;
  if (tag->kind == MBL_TOKEN_TAG) {
    copy_name(read.name, tag->name);
    read.value = tag->value;
  } else {
    read = mbl_read_odd_tag(tag->text);
    if (mbl_derived_tag(read.name) != MBL_DERIVED_TAGS && (!read.value.start || read.is_cut_short))
      return MBL_REFUSE(draft, MARBLES_MALFORMED_RECORD, offset,
                        "the %s tag cannot be read; a tag looks like [Name \"value\"]", read.name);
    if (!read.value.start) return mbl_keep_as_comment(draft, tag->text);
  }
  struct mbl_buffer value = {0};
  if (!buffer_reserve(&value, allocator_for(draft), length_of(read.value)))
    return MARBLES_OUT_OF_MEMORY;
  buffer_append(&value, read.value.start, length_of(read.value));
  marbles_status status = add_tag(draft, tag, read.name, value.text, read.value);
  buffer_clear(&value);
  return status;
}

/* This waits until it is known whether there is a Rules tag. */
marbles_status mbl_unescape_tags(struct mbl_draft *draft) {
  const struct mbl_tags *tags = &draft->header.kept;
  for (size_t i = 0; i < tags->count; i++) {
    char *name = tags->row[i].name, *value = name + strlen(name) + 1;
    if (mbl_unescape_value(value, derived_value(draft, MBL_TAG_RULES) != NULL, value) >
        MARBLES_VALUE_LIMIT)
      return refuse_long_value(draft, draft->header.offset);
  }
  return MARBLES_OK;
}
