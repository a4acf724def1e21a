#include "record/header.h"

#include "model/context.h"
#include "notation/apgn.h"
#include "notation/position.h"
#include "notation/rules_string.h"
#include "record/characters.h"
#include "record/result.h"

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
  const char *rules = header->derived[MBL_TAG_RULES];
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

static marbles_status refuse_second_value(const struct mbl_token *tag, marbles_error *error) {
  return mbl_fail_at(error, MARBLES_AMBIGUOUS_RECORD, tag->location,
                     "the tag %s is given twice, with different values",
                     mbl_quote(tag->name, strlen(tag->name)).text);
}

static marbles_status keep_tag(struct mbl_header *header, struct mbl_allocator allocator,
                               const char *name, const char *value, struct mbl_location location,
                               marbles_error *error) {
  marbles_status status = mbl_tags_set(&header->kept, allocator, name, value);
  if (!status && !mbl_header_has(header, name)) header->unknown |= 1U << mbl_roster_index(name);
  if (status != MARBLES_LIMIT_REACHED) return status;
  return mbl_fail_at(error, MARBLES_TEXT_TOO_LONG, location, "the game has more than %d tags",
                     MARBLES_TAG_LIMIT);
}

marbles_status mbl_header_add(struct mbl_header *header, struct mbl_allocator allocator,
                              const struct mbl_token *tag, marbles_error *error) {
  const char *earlier = value_of(header, tag->name);
  enum mbl_derived_tag derived = mbl_derived_tag(tag->name);
  if (derived == MBL_DERIVED_TAGS) {
    if (earlier) return strcmp(earlier, tag->text) ? refuse_second_value(tag, error) : MARBLES_OK;
    return keep_tag(header, allocator, tag->name, tag->text, tag->location, error);
  }
  struct mbl_location start = tag->value_location;
  char *value = plain_copy(allocator, tag->text, &start);
  if (!value) return MARBLES_OUT_OF_MEMORY;
  if (derived == MBL_TAG_RULES) join_words(value);
  bool says_nothing = !*value || !strcmp(value, "?");
  if (strlen(value) > MARBLES_TEXT_LIMIT) {
    mbl_free(value);
    return mbl_fail_at(error, MARBLES_TEXT_TOO_LONG, tag->location,
                       "the %s tag is longer than %d bytes", tag->name, MARBLES_TEXT_LIMIT);
  }
  if (earlier || says_nothing) {
    bool agrees = says_nothing || !strcmp(earlier, value);
    mbl_free(value);
    return agrees ? MARBLES_OK : refuse_second_value(tag, error);
  }
  header->derived[derived] = value;
  header->location[derived] = start;
  return MARBLES_OK;
}

void mbl_header_clear(struct mbl_header *header) {
  mbl_tags_clear(&header->kept);
  for (int tag = 0; tag < MBL_DERIVED_TAGS; tag++) mbl_free(header->derived[tag]);
  *header = (struct mbl_header){0};
}

/* Moves the fault in a tag's own text to where that text stands in the record. */
static marbles_status blame_tag(const struct mbl_header *header, enum mbl_derived_tag tag,
                                const char *name, const marbles_error *cause,
                                marbles_error *error) {
  struct mbl_location location = header->location[tag];
  location.column += cause->column ? cause->column - 1 : 0;
  return mbl_fail_at(error, cause->status, location, "in the %s tag: %s", name, cause->message);
}

static marbles_status refuse_tag_value(const struct mbl_header *header, enum mbl_derived_tag tag,
                                       const char *before, const char *after,
                                       marbles_error *error) {
  const char *value = header->derived[tag];
  return mbl_fail_at(error, MARBLES_AMBIGUOUS_RECORD, header->location[tag], "%s %s %s", before,
                     mbl_quote(value, strlen(value)).text, after);
}

/* A Rules tag comes first, then a Variant, then the caller's board, and last a lone Position. */
static marbles_status choose_rules(const struct mbl_header *header, const marbles_board *fallback,
                                   struct mbl_settings *settings, marbles_error *error) {
  const char *text = header->derived[MBL_TAG_RULES], *variant = header->derived[MBL_TAG_VARIANT];
  marbles_error cause;
  if (text)
    return mbl_parse_rules(settings, text, &cause)
               ? blame_tag(header, MBL_TAG_RULES, "Rules", &cause, error)
               : MARBLES_OK;
  if (!variant && fallback) {
    *settings = fallback->settings;
  } else if (!variant && !header->derived[MBL_TAG_POSITION]) {
    return mbl_fail_at(error, MARBLES_AMBIGUOUS_RECORD, header->start,
                       "the game has no Rules or Variant tag, and no rules were supplied for it");
  } else {
    /* An unknown Variant, or none, means APGN's default. check_variant() has more to say. */
    const struct mbl_apgn_variant *known = variant ? mbl_apgn_variant_named(variant) : NULL;
    const struct mbl_apgn_variant *callers = fallback ? fallback->apgn_variant : NULL;
    if (known && callers && mbl_apgn_variant_fits(callers, variant)) known = callers;
    mbl_parse_rules(settings, (known ? known : mbl_apgn_variant_named("standard"))->rules, NULL);
  }
  if (header->white_begins && settings->players == 2 && !header->derived[MBL_TAG_POSITION])
    settings->value[settings->ruleset->option_count + MBL_FIRST] = 1;
  return MARBLES_OK;
}

static marbles_status choose_board(const struct mbl_settings *settings, struct mbl_boards *boards,
                                   const marbles_board **board, marbles_error *error) {
  *board = boards->fallback;
  if (*board && mbl_settings_equal(settings, &(*board)->settings)) return MARBLES_OK;
  if (!boards->latest || !mbl_settings_equal(settings, &boards->latest->settings)) {
    marbles_board *shared;
    marbles_status status = mbl_context_board(boards->context, settings, &shared, error);
    if (status) return status;
    marbles_board_free(boards->latest);
    boards->latest = shared;
  }
  *board = boards->latest;
  return MARBLES_OK;
}

/* A Variant that the rules do not account for is kept, like any unknown tag. */
static marbles_status check_variant(struct mbl_header *header, const marbles_board *board,
                                    marbles_error *error) {
  const char *variant = header->derived[MBL_TAG_VARIANT];
  if (!variant) return MARBLES_OK;
  const struct mbl_apgn_variant *known = mbl_apgn_variant_named(variant);
  bool is_apgn = board->apgn_variant != NULL;
  if (is_apgn && mbl_apgn_variant_fits(board->apgn_variant, variant)) return MARBLES_OK;
  if (is_apgn && !header->derived[MBL_TAG_POSITION])
    return refuse_tag_value(header, MBL_TAG_VARIANT, "the Variant",
                            known ? "is not the layout that the Rules tag gives"
                                  : "is unknown, and no Position tag gives its start",
                            error);
  if (is_apgn && same_ignoring_case(variant, "custom")) return MARBLES_OK;
  return keep_tag(header, board->allocator, "Variant", variant, header->location[MBL_TAG_VARIANT],
                  error);
}

static marbles_status check_notation(struct mbl_header *header, const marbles_board *board,
                                     marbles_error *error) {
  const char *notation = header->derived[MBL_TAG_NOTATION];
  if (!notation || mbl_apgn_knows_notation(notation)) return MARBLES_OK;
  if (board->apgn_variant)
    return refuse_tag_value(header, MBL_TAG_NOTATION, "the Notation",
                            "is neither Aba-Pro nor Nacre", error);
  return keep_tag(header, board->allocator, "Notation", notation,
                  header->location[MBL_TAG_NOTATION], error);
}

static marbles_status check_result(const struct mbl_header *header, const marbles_board *board,
                                   marbles_error *error) {
  const char *result = header->derived[MBL_TAG_RESULT];
  int players = board->settings.players;
  if (!result || mbl_result_parse(result, players) != MBL_NOT_A_RESULT) return MARBLES_OK;
  return mbl_fail_at(error, MARBLES_MALFORMED_RECORD, header->location[MBL_TAG_RESULT],
                     "the Result %s is not *, 1/2-1/2, or a 1 or 0 for each player as in %s",
                     mbl_quote(result, strlen(result)).text, mbl_result_text(1, players).text);
}

static marbles_status read_start(const struct mbl_header *header, const marbles_board *board,
                                 marbles_state *start, marbles_error *error) {
  const char *position = header->derived[MBL_TAG_POSITION],
             *set_up = header->derived[MBL_TAG_SET_UP];
  if (set_up && strcmp(set_up, position ? "1" : "0") != 0)
    return refuse_tag_value(
        header, MBL_TAG_SET_UP, "SetUp is",
        position ? "although there is a Position tag" : "although there is no Position tag", error);
  *start = board->start;
  marbles_error cause;
  if (position && mbl_parse_position(start, position, board->apgn_variant != NULL, &cause))
    return blame_tag(header, MBL_TAG_POSITION, "Position", &cause, error);
  return MARBLES_OK;
}

/* Other programs have no tag for a head start, so a Position that needs one allows it. Returns
 * whether it changed the settings. */
static bool allow_head_start(const struct mbl_header *header, struct mbl_settings *settings) {
  if (header->derived[MBL_TAG_RULES] || !mbl_could_allow_head_start(settings)) return false;
  settings->value[settings->ruleset->notation.head_start_option] = 1;
  return true;
}

marbles_status mbl_header_make_game(struct mbl_header *header, struct mbl_boards *boards,
                                    marbles_game **game, marbles_error *error) {
  struct mbl_settings settings;
  const marbles_board *board = NULL;
  marbles_status status = choose_rules(header, boards->fallback, &settings, error);
  if (!status) status = choose_board(&settings, boards, &board, error);
  if (status) return status;
  marbles_state start;
  status = check_variant(header, board, error);
  if (!status) status = check_notation(header, board, error);
  if (!status) status = check_result(header, board, error);
  if (!status) status = read_start(header, board, &start, error);
  if (status == MARBLES_IMPOSSIBLE_POSITION && allow_head_start(header, &settings)) {
    status = choose_board(&settings, boards, &board, error);
    if (!status) status = read_start(header, board, &start, error);
  }
  return status ? status : marbles_game_from_state(&start, game);
}
