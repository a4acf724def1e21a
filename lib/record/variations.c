#include "record/variations.h"

#include "record/commands.h"
#include "record/playing.h"
#include "record/result.h"

struct mbl_open_variation {
  uint32_t replaced; /* the node of the move that it is an alternative to */
  uint32_t first;    /* its own first node, or 0 */
  size_t start;      /* in the transcript */
  size_t unsound_before;
  bool is_after_comma; /* that move */
};

struct mbl_unsound_variation {
  uint32_t replaced;
  size_t start, end;
};

static struct mbl_open_variation *innermost(const struct mbl_variations *variations) {
  return &variations->open[variations->open_count - 1];
}

/* Braces cannot nest, so a comment within the transcript stands in quotes. */
static void transcribe(struct mbl_buffer *transcript, const struct mbl_token *token,
                       bool has_our_escapes) {
  enum mbl_token_kind kind = token->kind;
  const char *before = "", *after = "";
  if (kind == MBL_TOKEN_COMMENT) before = after = "\"";
  if (kind == MBL_TOKEN_COMMAND) before = "[%", after = "]";
  bool is_suffix = kind == MBL_TOKEN_MARK && (*token->text == '!' || *token->text == '?');
  if (transcript->length && transcript->text[transcript->length - 1] != '(' &&
      kind != MBL_TOKEN_CLOSE && !is_suffix)
    buffer_append(transcript, " ", 1);
  buffer_append(transcript, before, strlen(before));
  mbl_append_unescaped(transcript, token, has_our_escapes);
  buffer_append(transcript, after, strlen(after));
}

static marbles_status open_variation(struct mbl_variations *variations,
                                     struct mbl_commentary *commentary,
                                     struct mbl_comment_target target) {
  if (awaits_first_move(variations)) variations->is_unsound = true;
  if (variations->is_unsound) return MARBLES_OK;
  marbles_game *game = target.game;
  struct mbl_open_variation *open = mbl_make_room(target.allocator, variations->open,
                                                  (variations->open_count + 1) * sizeof *open);
  if (!open) return MARBLES_OUT_OF_MEMORY;
  variations->open = open;
  if (game && (mbl_game_plant_tree(game) || mbl_commentary_settle(commentary, game)))
    return MARBLES_OUT_OF_MEMORY;

  size_t ply = game ? game->cursor.ply : 0, start = variations->transcript.length;
  open[variations->open_count++] =
      (struct mbl_open_variation){ply ? index_at_cursor(game) : MBL_ROOT, 0, start + (start != 0),
                                  variations->unsound_count, variations->is_after_comma};
  variations->is_before_move = true;
  variations->is_unsound = !ply;
  if (ply) marbles_game_seek(game, ply - 1);
  /* Moves that a comma joins are one turn, and are replaced as one. */
  if (ply > 1 && variations->is_after_comma && game->state.moves_made)
    marbles_game_seek(game, ply - 2);
  return MARBLES_OK;
}

static marbles_status close_unsound(struct mbl_variations *variations,
                                    struct mbl_commentary *commentary,
                                    struct mbl_comment_target target) {
  struct mbl_open_variation open = *innermost(variations);
  struct mbl_unsound_variation *unsound = mbl_make_room(
      target.allocator, variations->unsound, (open.unsound_before + 1) * sizeof *unsound);
  if (!unsound) return MARBLES_OUT_OF_MEMORY;
  variations->unsound = unsound;
  variations->unsound_count = open.unsound_before;
  unsound[variations->unsound_count++] = (struct mbl_unsound_variation){
      open.replaced, open.start, variations->transcript.length + strlen(")")};
  if (open.replaced == MBL_ROOT) return MARBLES_OK;

  mbl_commentary_clear(commentary);
  mbl_line_enter(target.game, open.replaced);
  /* Any later siblings are variations that stood within this one. */
  struct mbl_tree *tree = target.game->tree;
  for (uint32_t at = open.first, next; at; at = next) {
    next = tree->node[at].next;
    mbl_tree_remove(tree, at);
  }
  return MARBLES_OK;
}

static marbles_status close_variation(struct mbl_variations *variations,
                                      struct mbl_commentary *commentary,
                                      struct mbl_comment_target target) {
  if (variations->depth > variations->open_count) return MARBLES_OK;
  bool is_sound = !variations->is_unsound && !variations->is_before_move;
  if (is_sound ? mbl_commentary_settle(commentary, target.game)
               : close_unsound(variations, commentary, target))
    return MARBLES_OUT_OF_MEMORY;
  if (is_sound) mbl_line_enter(target.game, innermost(variations)->replaced);
  variations->is_after_comma = innermost(variations)->is_after_comma;
  variations->open_count--;
  variations->is_unsound = variations->is_before_move = false;
  return MARBLES_OK;
}

static marbles_status play_in_variation(struct mbl_variations *variations,
                                        struct mbl_commentary *commentary,
                                        struct mbl_comment_target target,
                                        const struct mbl_token *word) {
  marbles_game *game = target.game;
  marbles_move move = mbl_legal_move(game, word->text);
  if (!move && !variations->is_before_move && looks_like_result(word->text)) {
    /* People end a variation with the result that it would bring. */
    target.awaits_move = false;
    return mbl_commentary_take(commentary, target, word);
  }
  if (!move) return MARBLES_NOT_A_MOVE;
  marbles_status status =
      (variations->is_before_move ? mbl_line_branch : mbl_game_add_move)(game, move);
  if (status) return status;
  if (variations->is_before_move) innermost(variations)->first = index_at_cursor(game);
  variations->is_before_move = false;
  mbl_commentary_attach(commentary, game);
  return MARBLES_OK;
}

/* Any status but a lack of memory means that the variation is unsound. */
static marbles_status take_within(struct mbl_variations *variations,
                                  struct mbl_commentary *commentary,
                                  struct mbl_comment_target target, const struct mbl_token *token) {
  switch (token->kind) {
    case MBL_TOKEN_OPEN: return open_variation(variations, commentary, target);
    case MBL_TOKEN_CLOSE: return close_variation(variations, commentary, target);
    default: break;
  }
  if (variations->is_unsound || token->kind == MBL_TOKEN_NUMBER) return MARBLES_OK;
  if (token->kind == MBL_TOKEN_WORD)
    return play_in_variation(variations, commentary, target, token);
  if (token->kind != MBL_TOKEN_COMMAND) return mbl_commentary_take(commentary, target, token);
  if (variations->is_before_move) return MARBLES_MALFORMED_RECORD;
  return mbl_play_step_text(target.game, token->text, token->location, NULL);
}

marbles_status mbl_variations_take(struct mbl_variations *variations,
                                   struct mbl_commentary *commentary,
                                   struct mbl_comment_target target, const struct mbl_token *token,
                                   marbles_error *error) {
  bool opens = token->kind == MBL_TOKEN_OPEN;
  if (opens && variations->depth == MARBLES_NESTING_LIMIT)
    return mbl_fail_at(error, MARBLES_TEXT_TOO_LONG, token->location,
                       "the variations are nested more than %d deep", MARBLES_NESTING_LIMIT);
  if (!variations->depth) {
    variations->location = token->location;
    variations->transcript.length = 0;
  }
  if (!buffer_reserve(&variations->transcript, target.allocator, token->length + strlen(" [%]")))
    return MARBLES_OUT_OF_MEMORY;
  marbles_status status = take_within(variations, commentary, target, token);
  if (status == MARBLES_OUT_OF_MEMORY) return status;
  if (status) variations->is_unsound = true;
  transcribe(&variations->transcript, token, target.has_our_escapes);
  variations->depth += (size_t)opens - (token->kind == MBL_TOKEN_CLOSE);
  return MARBLES_OK;
}

marbles_status mbl_variations_settle(struct mbl_variations *variations,
                                     struct mbl_comment_target target) {
  for (; variations->settled_count < variations->unsound_count; variations->settled_count++) {
    struct mbl_unsound_variation unsound = variations->unsound[variations->settled_count];
    struct mbl_notes *notes = target.game ? mbl_notes_of(target.game, unsound.replaced) : NULL;
    if ((target.game && !notes) ||
        mbl_append_comment(notes ? &notes->comment[MARBLES_COMMENT_AFTER] : target.before_game,
                           target.allocator, variations->transcript.text + unsound.start,
                           unsound.end - unsound.start))
      return MARBLES_OUT_OF_MEMORY;
  }
  variations->settled_count = variations->unsound_count = 0;
  return MARBLES_OK;
}

void mbl_variations_clear(struct mbl_variations *variations) {
  mbl_free(variations->open);
  mbl_free(variations->unsound);
  buffer_clear(&variations->transcript);
}
