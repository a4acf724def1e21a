/* Gives a record's comments, marks and clocks to the moves that they belong to. */
#include "record/characters.h"
#include "record/commands.h"
#include "record/draft.h"
#include "record/escapes.h"

/* `separator` parts the text from any that is there. */
static bool append_text(struct mbl_buffer *comment, struct mbl_allocator allocator,
                        const char *separator, const char *text, size_t length) {
  if (!buffer_reserve(comment, allocator, length + 1)) return false;
  if (comment->length) buffer_append(comment, separator, strlen(separator));
  buffer_append(comment, text, length);
  return true;
}

marbles_status mbl_move_notes(marbles_game *game, uint32_t index, struct mbl_notes *notes,
                              bool are_its_own) {
  if (!has_annotation(notes) && !notes->has_clock) return MARBLES_OK;
  struct mbl_notes *into = edit_notes(game, index);
  if (!into) return MARBLES_OUT_OF_MEMORY;
  for (int place = MARBLES_COMMENT_BEFORE; place >= MARBLES_COMMENT_AFTER; place--) {
    struct mbl_buffer comment = notes->bytes[place];
    if (comment.length && !append_text(&into->bytes[are_its_own ? place : MARBLES_COMMENT_AFTER],
                                       allocator_of(game), " ", comment.text, comment.length))
      return MARBLES_OUT_OF_MEMORY;
  }
  /* What a node cannot hold stays as text. */
  char text[5 * MBL_MARKS + 32];
  struct mbl_writer rest = mbl_writer_on(text, sizeof text);
  for (int mark = 0; (mark = mbl_next_mark(&notes->marks, mark)) < MBL_MARKS; mark++) {
    if (index != MBL_ROOT)
      add_mark(&into->marks, mark);
    else
      mbl_write(&rest, " $%d", mark);
  }
  if (notes->has_clock && into->has_clock) {
    mbl_write_char(&rest, ' ');
    mbl_write_clock(&rest, notes->clock);
  } else if (notes->has_clock) {
    into->clock = notes->clock;
    into->has_clock = true;
  }
  mbl_notes_clear(notes);
  bool is_kept = !rest.length || append_text(&into->bytes[MARBLES_COMMENT_AFTER],
                                             allocator_of(game), " ", text + 1, rest.length - 1);
  return is_kept ? MARBLES_OK : MARBLES_OUT_OF_MEMORY;
}

static uint32_t last_move_of(const marbles_game *game) {
  return before_events(&game->tree, index_at_cursor(game));
}

marbles_status mbl_settle_notes(struct mbl_draft *draft) {
  return draft->game ? mbl_move_notes(draft->game, last_move_of(draft->game), &draft->coming, false)
                     : MARBLES_OK;
}

/* After a move number or a `(`, an annotation is the coming move's. */
static bool awaits_move(const struct mbl_draft *draft) {
  return draft->numbering.is_pending || draft->variations.lacks_move;
}

/* NULL if memory runs out. */
static struct mbl_notes *last_notes(struct mbl_draft *draft) {
  if (!draft->game) return &draft->opening;
  return mbl_settle_notes(draft) ? NULL : edit_notes(draft->game, last_move_of(draft->game));
}

/* Returns the comment that now ends in the text, or NULL if memory runs out. */
static struct mbl_buffer *keep_text(struct mbl_draft *draft, const char *separator,
                                    struct mbl_span text) {
  bool is_before = awaits_move(draft);
  struct mbl_notes *notes = is_before ? &draft->coming : last_notes(draft);
  if (!notes) return NULL;
  struct mbl_buffer *comment =
      &notes->bytes[is_before ? MARBLES_COMMENT_BEFORE : MARBLES_COMMENT_AFTER];
  draft->is_continued = false;
  return append_text(comment, allocator_for(draft), separator, text.start, length_of(text))
             ? comment
             : NULL;
}

static struct mbl_span trimmed(const char *start, const char *end) {
  end = trim_white_space(start, end);
  return (struct mbl_span){start < end ? skip_white_space(start) : end, end};
}

marbles_status mbl_keep_as_comment(struct mbl_draft *draft, struct mbl_span text) {
  return keep_text(draft, " ", trimmed(text.start, text.end)) ? MARBLES_OK : MARBLES_OUT_OF_MEMORY;
}

marbles_status mbl_keep_prose(struct mbl_draft *draft, struct mbl_span text) {
  const char *separator = draft->remarks.is_last_token ? "\n" : " ";
  return keep_text(draft, separator, trimmed(text.start, text.end)) ? MARBLES_OK
                                                                    : MARBLES_OUT_OF_MEMORY;
}

/* Returns the length that is left. */
static size_t undo_escapes(const struct mbl_draft *draft, char *text, size_t length) {
  return derived_value(draft, MBL_TAG_RULES) ? mbl_unescape_comment(text, length) : length;
}

/* Braces cannot nest, so a comment among them gets quotes in their place. */
marbles_status mbl_keep_parentheses(struct mbl_draft *draft, struct mbl_span text) {
  struct mbl_buffer *comment = keep_text(draft, " ", text);
  if (!comment) return MARBLES_OUT_OF_MEMORY;
  char *kept = comment->text + comment->length - length_of(text);
  for (const char *at = text.start; at < text.end;) {
    const char *close = *at == '{' ? memchr(at, '}', (size_t)(text.end - at)) : NULL;
    size_t length = close ? (size_t)(close + 1 - at) : *at == '{' ? (size_t)(text.end - at) : 1;
    memcpy(kept, at, length);
    at += length;
    if (close) kept[0] = kept[length - 1] = '"';
    kept += close ? undo_escapes(draft, kept, length) : length;
  }
  *kept = '\0';
  comment->length = (size_t)(kept - comment->text);
  return MARBLES_OK;
}

static marbles_status take_braced_text(struct mbl_draft *draft, struct mbl_span text) {
  if (!length_of(text)) return MARBLES_OK;
  struct mbl_buffer *comment = keep_text(draft, draft->is_continued ? "" : " ", text);
  if (!comment) return MARBLES_OUT_OF_MEMORY;
  size_t start = comment->length - length_of(text);
  comment->length = start + undo_escapes(draft, comment->text + start, length_of(text));
  comment->text[comment->length] = '\0';
  return MARBLES_OK;
}

/* A move has one clock. A second, or one that stands before its move, is only text. */
static marbles_status take_clock(struct mbl_draft *draft, const struct mbl_command *command) {
  struct mbl_notes *notes = awaits_move(draft) ? &draft->coming : last_notes(draft);
  if (!notes) return MARBLES_OUT_OF_MEMORY;
  if (awaits_move(draft) || notes->has_clock)
    return mbl_keep_as_comment(draft, (struct mbl_span){command->start, command->end});
  notes->clock = command->clock;
  notes->has_clock = true;
  return MARBLES_OK;
}

/* The command gets plain spaces, and none at its end. */
static marbles_status take_step_command(struct mbl_draft *draft, const struct mbl_command *command,
                                        size_t offset) {
  char text[MARBLES_TEXT_LIMIT + 64];
  struct mbl_writer writer = mbl_writer_on(text, sizeof text);
  struct mbl_span inside = trimmed(command->start + strlen("[%"), command->end - 1);
  for (const char *at = inside.start; at < inside.end;) {
    uint32_t c = take_character(&at);
    if (is_white_space(c)) at = skip_white_space(at);
    mbl_write_utf8(&writer, is_white_space(c) ? ' ' : c);
  }
  return mbl_take_command(draft, text, offset);
}

/* A comment that is left open ends with the next one. The lexer notices tags in between, but games
 * may have none. */
static bool swallows_game(struct mbl_span text) {
  const char *brace = memchr(text.start, '{', length_of(text));
  for (const char *at = text.start; brace && at < brace; at++)
    if (!strncmp(at, "\n1.", strlen("\n1."))) return true;
  return false;
}

marbles_status mbl_take_comment(struct mbl_draft *draft, const struct mbl_token *comment) {
  const char *at = comment->value.start, *end = comment->value.end;
  if (*comment->text.start != '{')
    return length_of(trimmed(at, end)) ? mbl_keep_as_comment(draft, comment->value) : MARBLES_OK;
  draft->is_after_inner_brace = memchr(at, '{', (size_t)(end - at)) != NULL;
  if (!draft->header.has_tags && swallows_game(comment->value))
    return MBL_REFUSE(draft, MARBLES_MALFORMED_RECORD, offset_of(draft, comment->text.start),
                      "the comment that opens here is not closed before the next game");
  for (struct mbl_command command; mbl_find_command(at, end, &command); at = command.end) {
    marbles_status status = take_braced_text(draft, trimmed(at, command.start));
    if (!status)
      status = command.clock == MARBLES_NONE
                   ? take_step_command(draft, &command, offset_of(draft, comment->text.start))
                   : take_clock(draft, &command);
    if (status) return status;
  }
  size_t tail = strlen(MBL_CONTINUED);
  bool is_continued = (size_t)(end - at) > tail && !memcmp(end - tail, MBL_CONTINUED, tail);
  marbles_status status = take_braced_text(draft, trimmed(at, is_continued ? end - tail : end));
  draft->is_continued = is_continued;
  return status;
}

marbles_status mbl_take_mark(struct mbl_draft *draft, const struct mbl_token *token) {
  const char *text = token->word;
  int mark = mbl_mark_named(text, strlen(text));
  if (mark != MARBLES_NONE) {
    bool follows_move = !awaits_move(draft) && marbles_game_ply(draft->game);
    struct mbl_notes *notes = follows_move ? last_notes(draft) : &draft->coming;
    if (notes) add_mark(&notes->marks, mark);
    return notes ? MARBLES_OK : MARBLES_OUT_OF_MEMORY;
  }
  bool is_dashes = !text[strspn(text, "-")];
  if (is_dashes && draft->numbering.lacks_dot) return mbl_refuse_number(draft);
  if (is_dashes && (text[1] || awaits_move(draft)))
    return MBL_REFUSE(
        draft, MARBLES_MALFORMED_MOVE, offset_of(draft, token->text.start),
        "%s at ply %d stands for a move that is missing, and a game cannot go on without it",
        mbl_quote(text, strlen(text)).text, (int)marbles_game_ply(draft->game) + 1);
  /* Unless the numbers count rounds, a dash may stand for a move. */
  draft->numbering.missed_plies |= is_dashes;
  draft->numbering.is_strict |= is_dashes;
  /* A dash between moves, and chess's signs for check and mate, say nothing. `!!!` and `$300` do.
   */
  bool says_nothing = !text[1] && strchr("-+#", *text);
  return says_nothing ? MARBLES_OK : mbl_keep_as_comment(draft, token->text);
}
