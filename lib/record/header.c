#include "record/header.h"

#include "notation/playstrategy.h"
#include "notation/rules_string.h"
#include "record/characters.h"
#include "record/escapes.h"
#include "record/odd_tag.h"

static const char *value_of(const struct mbl_header *header, const char *name) {
  size_t index = mbl_roster_index(name);
  if (has_bit(header->unknown, (unsigned)index)) return mbl_roster[index].unknown;
  enum mbl_derived_tag tag = mbl_derived_tag(name);
  return tag < MBL_DERIVED_TAGS ? header->derived[tag] : mbl_tags_get(&header->kept, name);
}

bool mbl_header_has(const struct mbl_header *header, const char *name) {
  return value_of(header, name) != NULL;
}

const struct mbl_ruleset *mbl_header_ruleset(const struct mbl_header *header) {
  struct mbl_settings settings;
  const char *rules = header->derived[MBL_TAG_RULES], *variant = header->derived[MBL_TAG_VARIANT];
  if (!rules && variant) rules = mbl_playstrategy_rules(variant);
  return rules && mbl_parse_rules(&settings, rules, NULL) == MARBLES_OK ? settings.ruleset : NULL;
}

/* These values are read by the library, so they are given plain spaces and dashes. */
static char *plain_copy(struct mbl_allocator allocator, const char *text,
                        struct mbl_location *start) {
  size_t size = strlen(text) * 3 / 2 + 1;
  char *copy = mbl_allocate(allocator, size);
  if (!copy) return NULL;
  struct mbl_writer writer = mbl_writer_on(copy, size);
  size_t end = 0;
  while (*text) {
    uint32_t character;
    text += mbl_utf8_decode(text, MBL_LONGEST_CHARACTER, &character);
    if (is_blank(character) && !end) {
      start->column++;
      continue;
    }
    write_plainly(&writer, character);
    if (!is_blank(character)) end = writer.length;
  }
  copy[end] = '\0';
  return copy;
}

/* People write the names in a Rules tag as they say them, as in `Belgian Daisy`. */
static void join_words(char *rules) {
  for (char *space = rules; (space = strchr(space, ' ')); space++)
    if (is_letter(space[-1]) && is_letter(space[1])) *space = '-';
}

static marbles_status keep_tag(struct mbl_header *header, struct mbl_allocator allocator,
                               const char *name, const char *value, struct mbl_location location,
                               marbles_error *error) {
  size_t count = header->kept.count;
  marbles_status status = mbl_tags_set(&header->kept, allocator, name, value);
  header->has_backslashes |= strchr(value, '\\') != NULL;
  if (!status && header->kept.count == count && !mbl_header_has(header, name))
    header->unknown |= 1U << mbl_roster_index(name);
  if (status != MARBLES_LIMIT_REACHED) return status;
  return mbl_fail_at(error, MARBLES_TEXT_TOO_LONG, location, "the game has more than %d tags",
                     MARBLES_TAG_LIMIT);
}

marbles_status mbl_header_keep(struct mbl_header *header, struct mbl_allocator allocator,
                               enum mbl_derived_tag tag, marbles_error *error) {
  if (!header->as_written[tag]) return MARBLES_OK;
  marbles_status status =
      keep_tag(header, allocator, tag == MBL_TAG_VARIANT ? "Variant" : "Notation",
               header->as_written[tag], header->location[tag], error);
  if (status) return status;
  mbl_free(header->as_written[tag]);
  header->as_written[tag] = NULL;
  return MARBLES_OK;
}

static marbles_status add_derived_tag(struct mbl_header *header, struct mbl_allocator allocator,
                                      enum mbl_derived_tag derived, const struct mbl_token *tag,
                                      marbles_error *error) {
  char **as_written = &header->as_written[derived];
  if (is_apgn_only(derived) && !*as_written) {
    *as_written = buffer_copy_of(allocator, tag->text, tag->length).text;
    if (!*as_written) return MARBLES_OUT_OF_MEMORY;
  }
  struct mbl_location start = tag->value_location;
  char *value = plain_copy(allocator, tag->text, &start);
  if (!value) return MARBLES_OUT_OF_MEMORY;
  if (derived == MBL_TAG_RULES) join_words(value);
  const char *earlier = header->derived[derived];
  bool says_nothing = !*value || !strcmp(value, "?");
  marbles_status status = MARBLES_OK;
  if (!is_apgn_only(derived) && strlen(value) > MARBLES_TEXT_LIMIT) {
    status = mbl_fail_at(error, MARBLES_TEXT_TOO_LONG, tag->location,
                         "the %s tag is longer than %d bytes", tag->name, MARBLES_TEXT_LIMIT);
  } else if (earlier && !says_nothing && strcmp(earlier, value) != 0) {
    status = mbl_fail_at(error, MARBLES_AMBIGUOUS_RECORD, tag->location,
                         "the tag '%s' is given twice, with different values", tag->name);
  } else if (!earlier && !says_nothing) {
    header->derived[derived] = value;
    header->location[derived] = start;
    return MARBLES_OK;
  }
  mbl_free(value);
  return status;
}

static marbles_status add_tag(struct mbl_header *header, struct mbl_allocator allocator,
                              const struct mbl_token *tag, bool *is_left_over,
                              marbles_error *error) {
  if (tag->length > MARBLES_VALUE_LIMIT &&
      mbl_unescape_value(tag->text, true, NULL) > MARBLES_VALUE_LIMIT)
    return mbl_fail_long_value(error, tag->location);
  enum mbl_derived_tag derived = mbl_derived_tag(tag->name);
  if (derived != MBL_DERIVED_TAGS) return add_derived_tag(header, allocator, derived, tag, error);
  const char *earlier = mbl_tags_get(&header->kept, tag->name);
  if (!earlier) return keep_tag(header, allocator, tag->name, tag->text, tag->location, error);
  *is_left_over = strcmp(earlier, tag->text) != 0;
  return MARBLES_OK;
}

marbles_status mbl_header_add(struct mbl_header *header, struct mbl_allocator allocator,
                              const struct mbl_token *tag, bool *is_left_over,
                              marbles_error *error) {
  if (!header->start.line) header->start = tag->location;
  if (mbl_holds_derived_tag(tag->text + (*tag->text == '[' && tag->kind != MBL_TOKEN_TAG)))
    return mbl_fail_at(error, MARBLES_MALFORMED_RECORD, tag->location,
                       "this tag is not closed before the next one on its line");
  if (tag->kind == MBL_TOKEN_TAG) return add_tag(header, allocator, tag, is_left_over, error);
  struct mbl_odd_tag odd = mbl_read_odd_tag(tag->text);
  if (mbl_derived_tag(odd.name) != MBL_DERIVED_TAGS && (!odd.value || odd.is_cut_short))
    return mbl_fail_at(error, MARBLES_MALFORMED_RECORD, tag->location,
                       "the %s tag cannot be read; a tag looks like [Name \"value\"]", odd.name);
  *is_left_over = !odd.value;
  if (!odd.value) return MARBLES_OK;
  struct mbl_token mended = {.location = tag->location,
                             .value_location = tag->location,
                             .name = odd.name,
                             .text = buffer_copy_of(allocator, odd.value, odd.value_length).text,
                             .length = odd.value_length};
  if (!mended.text) return MARBLES_OUT_OF_MEMORY;
  marbles_status status = add_tag(header, allocator, &mended, is_left_over, error);
  mbl_free(mended.text);
  return status;
}

marbles_status mbl_header_unescape(struct mbl_header *header, marbles_error *error) {
  bool with_ours = header->derived[MBL_TAG_RULES] != NULL;
  for (size_t i = 0; header->has_backslashes && i < header->kept.count; i++) {
    char *name = header->kept.row[i].name, *value = name + strlen(name) + 1;
    if (mbl_unescape_value(value, with_ours, value) > MARBLES_VALUE_LIMIT)
      return mbl_fail_long_value(error, header->start);
  }
  header->has_backslashes = false;
  return MARBLES_OK;
}

void mbl_header_clear(struct mbl_header *header) {
  mbl_tags_clear(&header->kept);
  for (int tag = 0; tag < MBL_DERIVED_TAGS; tag++) {
    mbl_free(header->derived[tag]);
    mbl_free(header->as_written[tag]);
  }
}
