/* Writes a game's record. */
#include "base/scanner.h"
#include "base/utf8.h"
#include "notation/apgn.h"
#include "notation/move_text.h"
#include "notation/position.h"
#include "notation/rules_string.h"
#include "record/result.h"

#include <marbles/record.h>

enum { LINE_WIDTH = 79 };

static void write_tag(struct mbl_writer *writer, const char *name, const char *value) {
  static const char hex[] = "0123456789abcdef";
  mbl_write(writer, "[%s \"", name);
  while (*value) {
    uint32_t c;
    value += mbl_utf8_decode(value, MBL_LONGEST_CHARACTER, &c);
    if (c == '\n' || c == '\r')
      mbl_write_text(writer, c == '\n' ? "\\n" : "\\r");
    else if (c == '"' || c == '\\')
      mbl_write(writer, "\\%c", (char)c);
    else if (is_control(c))
      mbl_write(writer, "\\x%c%c", hex[c >> 4], hex[c & 15]);
    else
      mbl_write_utf8(writer, c);
  }
  mbl_write_text(writer, "\"]\n");
}

static bool is_in_roster(const char *name) {
  return mbl_roster_index(name) < MBL_LENGTH(mbl_roster);
}

/* APGN's position has no way to say that a player is out. */
static void write_start(struct mbl_writer *writer, const marbles_state *start) {
  mbl_write_text(writer, "[SetUp \"1\"]\n[Position \"");
  if (start->board->apgn_variant && !start->standing.skipped)
    mbl_write_apgn_position(writer, start);
  else
    mbl_write_position(writer, start);
  mbl_write_text(writer, "\"]\n");
}

static void write_tags(struct mbl_writer *writer, const marbles_game *game) {
  const marbles_state *start = start_of_game(game);
  const marbles_board *board = start->board;
  const struct mbl_tags *tags = &game->tags;
  bool is_apgn = board->apgn_variant != NULL,
       needs_position = !marbles_state_equal(start, &board->start);
  for (size_t i = 0; i < MBL_LENGTH(mbl_roster); i++) {
    const char *value = mbl_tags_get(tags, mbl_roster[i].name);
    if (value || is_apgn)
      write_tag(writer, mbl_roster[i].name, value ? value : mbl_roster[i].unknown);
  }
  const char *variant = mbl_tags_get(tags, "Variant");
  if (is_apgn) {
    /* Readers that ignore the Rules tag must still find the start. */
    const char *layout = board->apgn_variant->written;
    needs_position |= variant || !layout || start->standing.turn;
    if (!variant) variant = layout ? layout : "custom";
  }
  if (variant) write_tag(writer, "Variant", variant);
  write_tag(writer, "Result", mbl_result_text(mbl_result_of(game), board->settings.players).text);
  if (is_apgn) write_tag(writer, "Notation", "Aba-Pro");
  mbl_write_text(writer, "[Rules \"");
  mbl_write_rules(writer, &board->settings);
  mbl_write_text(writer, "\"]\n");
  if (needs_position) write_start(writer, start);
  for (size_t i = 0; i < tags->count; i++)
    if (!is_in_roster(tags->name[i]) && !same_ignoring_case(tags->name[i], "Variant"))
      write_tag(writer, tags->name[i], mbl_tag_value(tags->name[i]));
}

struct paragraph {
  struct mbl_writer *writer;
  size_t width; /* of the line so far */
};

static void write_phrase(struct paragraph *paragraph, const char *phrase) {
  size_t length = strlen(phrase);
  bool fits = paragraph->width + 1 + length <= LINE_WIDTH;
  if (paragraph->width) mbl_write_char(paragraph->writer, fits ? ' ' : '\n');
  paragraph->width = (fits && paragraph->width ? paragraph->width + 1 : 0) + length;
  mbl_write_bytes(paragraph->writer, phrase, length);
}

/* A round starts whenever the turn has gone round, whoever was skipped. */
struct numbering {
  int number, last_mover;
};

static void write_move_number(struct mbl_writer *phrase, struct numbering *numbering,
                              const marbles_state *state) {
  int mover = state->standing.turn;
  if (!numbering->number)
    mbl_write(phrase, "%d%s ", ++numbering->number, mover ? "..." : ".");
  else if (mover <= numbering->last_mover && !state->moves_made)
    mbl_write(phrase, "%d. ", ++numbering->number);
  numbering->last_mover = mover;
}

/* The redo tail stands in comments, so that other readers see the game as it is at the cursor. */
static void write_history(struct paragraph *paragraph, const marbles_game *game) {
  const marbles_board *board = game->state.board;
  marbles_state state = *start_of_game(game);
  struct numbering numbering = {0, 0};
  bool is_undone = false;
  for (struct mbl_cursor at = {0, 0}; !same_cursor(at, game->end);
       mbl_history_step(game, &at, &state)) {
    char text[64];
    struct mbl_writer phrase = mbl_writer_on(text, sizeof text);
    is_undone |= same_cursor(at, game->cursor);
    bool is_event = event_follows(game, at);
    if (is_undone || is_event)
      mbl_write_text(&phrase, is_undone ? "{[%redo " : "{[%");
    else
      write_move_number(&phrase, &numbering, &state);
    if (is_event)
      mbl_write_event(&phrase, game->event[at.events].what, board->settings.players);
    else
      mbl_write_move(&phrase, board, game->history.move[at.ply]);
    if (is_undone || is_event) mbl_write_text(&phrase, "]}");
    write_phrase(paragraph, text);
  }
}

size_t marbles_game_format(const marbles_game *game, char *text, size_t size) {
  struct mbl_writer writer = mbl_writer_on(text, size);
  if (!game) return 0;
  write_tags(&writer, game);
  mbl_write_char(&writer, '\n');
  struct paragraph paragraph = {&writer, 0};
  write_history(&paragraph, game);
  write_phrase(&paragraph,
               mbl_result_text(mbl_result_of(game), game->state.board->settings.players).text);
  mbl_write_text(&writer, "\n\n");
  return writer.length;
}
