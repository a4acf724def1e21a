#include "record/commentary.h"

#include "record/escapes.h"

/* Makes room for more text, and parts it from any that is there. */
static bool extend_comment(struct mbl_buffer *comment, struct mbl_allocator allocator,
                           size_t length, bool with_space) {
  bool needs_space = with_space && comment->length;
  if (!buffer_reserve(comment, allocator, length + needs_space)) return false;
  if (needs_space) buffer_append(comment, " ", 1);
  return true;
}

marbles_status mbl_append_comment(struct mbl_buffer *comment, struct mbl_allocator allocator,
                                  const char *text, size_t length) {
  if (!extend_comment(comment, allocator, length, true)) return MARBLES_OUT_OF_MEMORY;
  buffer_append(comment, text, length);
  return MARBLES_OK;
}

marbles_status mbl_append_tag(struct mbl_buffer *comment, struct mbl_allocator allocator,
                              const char *name, const char *value) {
  size_t length = strlen(name) + strlen(value) + strlen("[ \"\"]");
  if (!extend_comment(comment, allocator, length, true)) return MARBLES_OUT_OF_MEMORY;
  struct mbl_writer writer = mbl_writer_on(comment->text + comment->length, length + 1);
  mbl_write(&writer, "[%s \"%s\"]", name, value);
  comment->length += length;
  return MARBLES_OK;
}

void mbl_append_unescaped(struct mbl_buffer *text, const struct mbl_token *token,
                          bool has_our_escapes) {
  size_t start = text->length;
  buffer_append(text, token->text, token->length);
  if (token->kind != MBL_TOKEN_COMMENT || !token->is_braced || !has_our_escapes) return;
  text->length = start + mbl_unescape_comment(text->text + start, token->length);
  text->text[text->length] = '\0';
}

marbles_status mbl_merge_notes(marbles_game *game, uint32_t index, struct mbl_notes *notes) {
  for (int place = MARBLES_COMMENT_BEFORE; place >= MARBLES_COMMENT_AFTER; place--) {
    struct mbl_buffer *comment = &notes->comment[place];
    if (!comment->length) continue;
    struct mbl_notes *into = mbl_notes_of(game, index);
    if (!into || mbl_append_comment(&into->comment[MARBLES_COMMENT_AFTER], allocator_of(game),
                                    comment->text, comment->length))
      return MARBLES_OUT_OF_MEMORY;
    buffer_clear(comment);
  }
  if (index == MBL_ROOT || mbl_next_mark(&notes->marks, 0) == MBL_MARKS) return MARBLES_OK;
  struct mbl_notes *into = mbl_notes_of(game, index);
  for (size_t i = 0; into && i < MBL_LENGTH(notes->marks.word); i++)
    into->marks.word[i] |= notes->marks.word[i];
  return into ? MARBLES_OK : MARBLES_OUT_OF_MEMORY;
}

static struct mbl_notes *coming_notes(struct mbl_commentary *commentary,
                                      struct mbl_allocator allocator) {
  if (!commentary->coming)
    commentary->coming = mbl_allocate_zeroed(allocator, sizeof *commentary->coming);
  return commentary->coming;
}

/* NULL if memory runs out. */
static struct mbl_buffer *comment_for(struct mbl_commentary *commentary,
                                      struct mbl_comment_target target) {
  if (!target.awaits_move && !target.game) return target.before_game;
  if (!target.awaits_move && mbl_commentary_settle(commentary, target.game)) return NULL;
  struct mbl_notes *notes = target.awaits_move
                                ? coming_notes(commentary, target.allocator)
                                : mbl_notes_of(target.game, index_at_cursor(target.game));
  if (!notes) return NULL;
  return &notes->comment[target.awaits_move ? MARBLES_COMMENT_BEFORE : MARBLES_COMMENT_AFTER];
}

static marbles_status take_as_text(struct mbl_commentary *commentary,
                                   struct mbl_comment_target target,
                                   const struct mbl_token *token) {
  struct mbl_buffer *comment = comment_for(commentary, target);
  if (!comment) return MARBLES_OUT_OF_MEMORY;
  if (token->kind == MBL_TOKEN_TAG)
    return mbl_append_tag(comment, target.allocator, token->name, token->text);
  if (!extend_comment(comment, target.allocator, token->length, !commentary->is_continued))
    return MARBLES_OUT_OF_MEMORY;
  mbl_append_unescaped(comment, token, target.has_our_escapes);
  commentary->is_continued = token->kind == MBL_TOKEN_COMMENT && token->is_continued;
  return MARBLES_OK;
}

/* A move has one clock. A second, or one that stands before its move, is only text. */
static marbles_status take_clock(struct mbl_commentary *commentary,
                                 struct mbl_comment_target target, const struct mbl_token *token) {
  if (target.awaits_move || (!target.game && commentary->has_opening_clock))
    return take_as_text(commentary, target, token);
  if (!target.game) {
    commentary->has_opening_clock = true;
    commentary->opening_clock = token->clock;
    return MARBLES_OK;
  }
  if (mbl_game_plant_tree(target.game)) return MARBLES_OUT_OF_MEMORY;
  int64_t *clock = &target.game->tree->node[index_at_cursor(target.game)].clock;
  if (*clock != MARBLES_NONE) return take_as_text(commentary, target, token);
  *clock = token->clock;
  return MARBLES_OK;
}

static marbles_status take_mark(struct mbl_commentary *commentary, struct mbl_comment_target target,
                                const struct mbl_token *token) {
  int mark = mbl_mark_named(token->text, token->length);
  if (mark == MARBLES_NONE) {
    /* `!!!` and `$300` say something. A dash between moves, or chess's `+` and `#`, does not. */
    bool is_punctuation = !strchr("!?$", *token->text);
    return is_punctuation ? MARBLES_OK : take_as_text(commentary, target, token);
  }
  bool follows_move = !target.awaits_move && marbles_game_ply(target.game);
  struct mbl_notes *notes = follows_move ? mbl_notes_of(target.game, index_at_cursor(target.game))
                                         : coming_notes(commentary, target.allocator);
  if (!notes) return MARBLES_OUT_OF_MEMORY;
  add_mark(&notes->marks, mark);
  return MARBLES_OK;
}

marbles_status mbl_commentary_take(struct mbl_commentary *commentary,
                                   struct mbl_comment_target target,
                                   const struct mbl_token *token) {
  if (token->kind == MBL_TOKEN_MARK) return take_mark(commentary, target, token);
  return (token->kind == MBL_TOKEN_CLOCK ? take_clock : take_as_text)(commentary, target, token);
}

marbles_status mbl_commentary_open(struct mbl_commentary *commentary, marbles_game *game,
                                   struct mbl_notes *before_game) {
  marbles_status status = mbl_merge_notes(game, MBL_ROOT, before_game);
  if (!status && commentary->has_opening_clock)
    status = marbles_node_set_clock(game, marbles_game_node(game, 0), commentary->opening_clock);
  commentary->has_opened = !status;
  return status;
}

marbles_status mbl_commentary_settle(struct mbl_commentary *commentary, marbles_game *game) {
  if (!commentary->coming) return MARBLES_OK;
  if (mbl_merge_notes(game, index_at_cursor(game), commentary->coming))
    return MARBLES_OUT_OF_MEMORY;
  mbl_commentary_clear(commentary);
  return MARBLES_OK;
}

void mbl_commentary_clear(struct mbl_commentary *commentary) {
  mbl_notes_free(commentary->coming);
  commentary->coming = NULL;
}
