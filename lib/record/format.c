/* Writes a game's record: its tags, some of which follow from the game, and then its moves. */
#include "base/options.h"
#include "game/result.h"
#include "notation/apgn.h"
#include "notation/position.h"
#include "notation/rules_string.h"
#include "record/escapes.h"
#include "record/move_list.h"

#include <marbles/record.h>

/* The tags that come first, in the order of APGN's specification and then our own. */
static const char *const apgn_tag_order[] = {
    "Event",    "Date",     "Black",       "White",       "Variant", "Result",
    "Notation", "SetUp",    "Position",    "Termination", "Plies",   "Source",
    "BlackElo", "WhiteElo", "TimeControl", "Annotator",   "Rules",   NULL};
static const char *const other_tag_order[] = {"Event",  "Date",  "Black", "White",    "Variant",
                                              "Result", "Rules", "SetUp", "Position", NULL};

/* Readers that ignore the Rules tag must still find the start of an APGN game. */
static bool needs_position(const marbles_game *game) {
  const marbles_state *start = game->start;
  const struct mbl_apgn_variant *layout = start->board->apgn_variant;
  return !marbles_state_equal(start, &start->board->start) ||
         (layout &&
          (!layout->written || start->standing.turn || mbl_tags_get(&game->tags, "Variant")));
}

/* APGN's position has no way to say that a player is out. */
static void write_start(struct mbl_writer *writer, const marbles_state *start) {
  if (start->board->apgn_variant && !start->standing.skipped)
    mbl_write_apgn_position(writer, start);
  else
    mbl_write_position(writer, start);
}

static void write_derived_value(struct mbl_writer *writer, const struct mbl_record_view *view,
                                enum mbl_derived_tag tag) {
  const marbles_state *start = view->game->start;
  const struct mbl_settings *settings = &start->board->settings;
  const struct mbl_apgn_variant *layout = start->board->apgn_variant;
  if (tag == MBL_TAG_RULES) mbl_write_rules(writer, settings);
  if (tag == MBL_TAG_RESULT) mbl_write_result(writer, view->result, settings->players);
  if (tag == MBL_TAG_SET_UP && needs_position(view->game)) mbl_write_char(writer, '1');
  if (tag == MBL_TAG_POSITION && needs_position(view->game)) write_start(writer, start);
  if (tag == MBL_TAG_NOTATION && layout) mbl_write_text(writer, "Aba-Pro");
  if (tag == MBL_TAG_VARIANT && layout)
    mbl_write_text(writer, layout->written ? layout->written : "custom");
}

/* A count that was true of the game as it was read, and must stay so. */
static bool counts_plies(const char *name, const char *value) {
  return (same_ignoring_case(name, "Plies") || same_ignoring_case(name, "PlyCount")) && *value &&
         !value[strspn(value, "0123456789")];
}

struct tag_room {
  char text[MARBLES_TEXT_LIMIT + 1];
};

/* The value that the record gives a tag, or NULL. One that has to be made stands in `room`. */
static const char *written_value(const struct mbl_record_view *view, const char *name,
                                 struct tag_room *room) {
  struct mbl_writer writer = mbl_writer_on(room->text, sizeof room->text);
  const char *value = marbles_game_tag(view->game, name);
  if (value && !counts_plies(name, value)) return value;
  size_t roster_index = mbl_roster_index(name);
  if (value)
    mbl_write(&writer, "%d", (int)view->game->tree.node[view->last].ply);
  else if (roster_index == MBL_LENGTH(mbl_roster))
    write_derived_value(&writer, view, mbl_derived_tag(name));
  else if (view->game->state.board->apgn_variant)
    mbl_write_text(&writer, mbl_roster[roster_index].unknown);
  return writer.length ? room->text : NULL;
}

static void write_tag(struct mbl_writer *writer, const struct mbl_record_view *view,
                      const char *name) {
  struct tag_room room;
  const char *value = written_value(view, name, &room);
  if (!value) return;
  mbl_write(writer, "[%s \"", name);
  mbl_write_escaped_value(writer, value);
  mbl_write_text(writer, "\"]\n");
}

static bool is_listed(const char *const *names, const char *name) {
  while (*names && !same_ignoring_case(*names, name)) names++;
  return *names != NULL;
}

static void write_record(struct mbl_writer *writer, const struct mbl_record_view *view) {
  const struct mbl_tags *tags = &view->game->tags;
  const char *const *order =
      view->game->state.board->apgn_variant ? apgn_tag_order : other_tag_order;
  for (const char *const *name = order; *name; name++) write_tag(writer, view, *name);
  for (size_t i = 0; i < tags->count; i++)
    if (!is_listed(order, tags->row[i].name)) write_tag(writer, view, tags->row[i].name);
  mbl_write_char(writer, '\n');
  mbl_write_move_list(writer, view);
  mbl_write_text(writer, "\n\n");
}

/* A record has no way to put its cursor in a variation, so from there a game is written whole. */
static struct mbl_record_view view_of(const marbles_game *game, bool is_whole) {
  if (!is_whole && !node_at_place(game, game->cursor)->depth)
    return (struct mbl_record_view){game, index_at_cursor(game), mbl_result_of(game), true};
  uint32_t last = end_of_line(&game->tree, MBL_ROOT);
  marbles_state state;
  mbl_state_at(game, last, &state);
  return (struct mbl_record_view){game, last, mbl_result_at(&game->tree.node[last], &state), true};
}

size_t marbles_game_format(const marbles_game *game, char *text, size_t size) {
  size_t length;
  marbles_game_format_with(game, NULL, text, size, &length, NULL);
  return length;
}

marbles_status marbles_game_format_with(const marbles_game *game, const char *options, char *text,
                                        size_t size, size_t *length, marbles_error *error) {
  enum { WHOLE, ANNOTATIONS, FORMAT_OPTIONS };
  const struct mbl_option keys[FORMAT_OPTIONS] = {
      [WHOLE] = {"whole", MBL_WORDS("off", "on"), 0, 0},
      [ANNOTATIONS] = {"annotations", MBL_WORDS("on", "off"), 0, 0},
  };
  struct mbl_writer writer = mbl_writer_on(text, size);
  if (length) *length = 0;
  if (!game) return mbl_fail_null(error, "game");
  int value[FORMAT_OPTIONS] = {0};
  marbles_status status =
      mbl_parse_options(options, "a record", keys, FORMAT_OPTIONS, value, error);
  if (status) return status;
  struct mbl_record_view view = view_of(game, value[WHOLE]);
  view.has_annotations = !value[ANNOTATIONS];
  write_record(&writer, &view);
  if (length) *length = writer.length;
  return mbl_succeed(error);
}

size_t marbles_game_format_tag(const marbles_game *game, const char *name, char *text,
                               size_t size) {
  struct mbl_writer writer = mbl_writer_on(text, size);
  if (!game || !name) return 0;
  struct tag_room room;
  struct mbl_record_view view = view_of(game, false);
  const char *value = written_value(&view, name, &room);
  if (value) mbl_write_text(&writer, value);
  return writer.length;
}
