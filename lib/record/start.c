#include "record/start.h"

#include "model/context.h"
#include "notation/apgn.h"
#include "notation/playstrategy.h"
#include "notation/position.h"
#include "notation/rules_string.h"

/* Match runners write `startpos` for the usual start. */
static const char *position_of(const struct mbl_header *header) {
  const char *position = header->derived[MBL_TAG_POSITION];
  return position && !same_ignoring_case(position, "startpos") ? position : NULL;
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

/* The rules string that a Variant tag, a title or a lone Position stands for; or NULL if the
 * caller's rules serve. */
static const char *implied_rules(struct mbl_header *header, const marbles_board *fallback) {
  const char *variant = header->derived[MBL_TAG_VARIANT], *position = position_of(header);
  if (!variant) {
    if (fallback) return NULL;
    if (!position) return header->title_layout ? header->title_layout->rules : NULL;
    const char *rules = mbl_playstrategy_rules_for_rows(position);
    return rules ? rules : mbl_apgn_variant_named("standard")->rules;
  }
  const char *rules = mbl_playstrategy_rules(variant);
  header->is_playstrategy = rules != NULL;
  if (rules) return rules;
  const struct mbl_apgn_variant *known = mbl_apgn_variant_named(variant),
                                *callers = fallback ? fallback->apgn_variant : NULL;
  if (known) return (callers && mbl_apgn_variant_fits(callers, variant) ? callers : known)->rules;
  /* In a game that APGN does not describe, an unknown Variant is a tag like any other. */
  if (fallback && !position && !fallback->settings.ruleset->notation.apgn_variant_count)
    return NULL;
  /* Otherwise it means APGN's default. check_variant() has more to say. */
  return mbl_apgn_variant_named("standard")->rules;
}

/* A title changes only the caller's layout, and only in APGN: another game may be titled `Star`. */
static struct mbl_settings callers_rules(const struct mbl_header *header,
                                         const marbles_board *fallback) {
  struct mbl_settings settings = fallback->settings, titled;
  if (!header->title_layout || !fallback->apgn_variant || position_of(header) ||
      mbl_parse_rules(&titled, header->title_layout->rules, NULL))
    return settings;
  for (int option = 0; option < MBL_MAX_OPTIONS; option++)
    if (titled.column[option]) settings.value[option] = titled.value[option];
  return settings;
}

static marbles_status choose_rules(struct mbl_header *header, const marbles_board *fallback,
                                   struct mbl_settings *settings, marbles_error *error) {
  const char *text = header->derived[MBL_TAG_RULES];
  marbles_error cause;
  if (text)
    return mbl_parse_rules(settings, text, &cause)
               ? blame_tag(header, MBL_TAG_RULES, "Rules", &cause, error)
               : MARBLES_OK;
  text = implied_rules(header, fallback);
  if (!text && !fallback) {
    mbl_fail_at(error, MARBLES_AMBIGUOUS_RECORD, header->start,
                "the game has no Rules or Variant tag, and no rules were supplied for it");
    return MARBLES_AMBIGUOUS_RECORD;
  }
  if (text)
    mbl_parse_rules(settings, text, NULL);
  else
    *settings = callers_rules(header, fallback);
  if (header->white_begins && settings->players == 2 && !position_of(header))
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

/* A Variant that APGN's rules do not account for is kept, like any unknown tag. */
static marbles_status check_variant(struct mbl_header *header, const marbles_board *board,
                                    marbles_error *error) {
  const char *variant = header->derived[MBL_TAG_VARIANT];
  if (!variant || header->is_playstrategy || mbl_apgn_variant_fits(board->apgn_variant, variant))
    return MARBLES_OK;
  if (!position_of(header))
    return refuse_tag_value(header, MBL_TAG_VARIANT, "the Variant",
                            mbl_apgn_variant_named(variant) || mbl_playstrategy_rules(variant)
                                ? "is not the layout that the Rules tag gives"
                                : "is unknown, and no Position tag gives its start",
                            error);
  if (same_ignoring_case(variant, "custom")) return MARBLES_OK;
  return mbl_header_keep(header, board->allocator, MBL_TAG_VARIANT, error);
}

static marbles_status check_apgn_tags(struct mbl_header *header, const marbles_board *board,
                                      marbles_error *error) {
  if (!board->apgn_variant) {
    marbles_status status = mbl_header_keep(header, board->allocator, MBL_TAG_VARIANT, error);
    return status ? status : mbl_header_keep(header, board->allocator, MBL_TAG_NOTATION, error);
  }
  const char *notation = header->derived[MBL_TAG_NOTATION];
  if (!notation || mbl_apgn_knows_notation(notation)) return check_variant(header, board, error);
  return refuse_tag_value(header, MBL_TAG_NOTATION, "the Notation", "is neither Aba-Pro nor Nacre",
                          error);
}

/* PlayStrategy numbers its players. */
static marbles_status name_players(struct mbl_header *header, struct mbl_allocator allocator) {
  static const char *const names[][2] = {{"P1", "Black"}, {"P2", "White"}};
  for (size_t i = 0; header->is_playstrategy && i < MBL_LENGTH(names); i++) {
    const char *name = mbl_tags_get(&header->kept, names[i][0]);
    if (name && !mbl_tags_get(&header->kept, names[i][1]) &&
        mbl_tags_set(&header->kept, allocator, names[i][1], name) == MARBLES_OUT_OF_MEMORY)
      return MARBLES_OUT_OF_MEMORY;
  }
  return MARBLES_OK;
}

static marbles_status read_start(const struct mbl_header *header, const marbles_board *board,
                                 marbles_state *start, marbles_error *error) {
  const char *position = position_of(header), *set_up = header->derived[MBL_TAG_SET_UP];
  bool is_set_up = set_up && strcmp(set_up, "0") != 0;
  if (set_up && (is_set_up ? !header->derived[MBL_TAG_POSITION] : position != NULL))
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

marbles_status mbl_make_game(struct mbl_header *header, struct mbl_boards *boards,
                             marbles_game **game, marbles_error *error) {
  struct mbl_settings settings;
  const marbles_board *board = NULL;
  marbles_status status = choose_rules(header, boards->fallback, &settings, error);
  if (!status) status = choose_board(&settings, boards, &board, error);
  if (status) return status;
  marbles_state start;
  status = check_apgn_tags(header, board, error);
  if (!status) status = name_players(header, board->allocator);
  if (!status) status = mbl_header_unescape(header, error);
  if (!status) status = read_start(header, board, &start, error);
  if (status == MARBLES_IMPOSSIBLE_POSITION && allow_head_start(header, &settings)) {
    status = choose_board(&settings, boards, &board, error);
    if (!status) status = read_start(header, board, &start, error);
  }
  return status ? status : marbles_game_from_state(&start, game);
}
