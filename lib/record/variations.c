/* Reads variations into the game's tree. Parentheses that cannot be played are *unsound*: they are
 * kept as a comment, and earn a warning. */
#include "record/draft.h"

struct mbl_open_variation {
  size_t offset, warning_count;
  uint32_t resumed;      /* the node at which the line goes on after it */
  uint32_t fork;         /* the place of its parent */
  uint32_t last_sibling; /* so far; or 0 where there is nothing to replace */
  bool was_after_comma, lacked_move;
};

static struct mbl_open_variation *innermost(const struct mbl_variations *variations) {
  return &variations->open[variations->open_count - 1];
}

marbles_status mbl_give_up_variation(struct mbl_draft *draft) {
  struct mbl_archive *archive = draft->archive;
  const struct mbl_open_variation *open = innermost(&draft->variations);
  draft->variations.is_unsound = true;
  archive->warning_count = open->warning_count;
  if (archive->warning_count == MARBLES_WARNING_LIMIT) return MARBLES_OK;
  marbles_error *warnings = mbl_make_room(allocator_for(draft), archive->warnings,
                                          (archive->warning_count + 1) * sizeof *warnings);
  if (!warnings) return MARBLES_OUT_OF_MEMORY;
  archive->warnings = warnings;
  archive->warning_offsets[archive->warning_count] = open->offset;
  mbl_fail(&warnings[archive->warning_count++], draft->error.status, 0,
           "these parentheses are no variation, and are kept as a comment: %s",
           draft->error.message);
  return MARBLES_OK;
}

static marbles_status give_up_because(struct mbl_draft *draft, const char *cause) {
  mbl_fail(&draft->error, MARBLES_MALFORMED_RECORD, 0, "%s", cause);
  return mbl_give_up_variation(draft);
}

/* A variation replaces the last move, or before the first move an event. */
static void go_back_to_fork(struct mbl_draft *draft, struct mbl_open_variation *open) {
  marbles_game *game = draft->game;
  size_t ply = ply_at_cursor(game);
  open->resumed = index_at_cursor(game);
  mbl_line_go_to(game, (ply ? place_of_ply(game, ply) : game->cursor) - 1);
  /* Moves that a comma joins are one turn, and are replaced as one. */
  if (ply > 1 && open->was_after_comma && game->state.moves_made &&
      (open == draft->variations.open || place_of_ply(game, ply - 1) > open[-1].fork))
    mbl_line_go_to(game, place_of_ply(game, ply - 1) - 1);
  mbl_line_cut(game, game->cursor);
  open->fork = game->cursor;
  open->last_sibling = node_at_place(game, game->cursor)->last_child;
}

marbles_status mbl_open_variation(struct mbl_draft *draft, const struct mbl_token *parenthesis) {
  struct mbl_variations *variations = &draft->variations;
  size_t offset = offset_of(draft, parenthesis->text.start);
  if (variations->depth++ == MARBLES_NESTING_LIMIT)
    return MBL_REFUSE(draft, MARBLES_TEXT_TOO_LONG, offset,
                      "the variations are nested more than %d deep", MARBLES_NESTING_LIMIT);
  if (variations->is_unsound) return MARBLES_OK;
  if (variations->lacks_step) return give_up_because(draft, "they do not start with a move");
  if (draft->numbering.lacks_dot || (draft->numbering.is_pending && !draft->game)) {
    marbles_status status = mbl_refuse_number(draft);
    return variations->open_count ? mbl_give_up_variation(draft) : status;
  }
  struct mbl_open_variation *open = mbl_make_room(allocator_for(draft), variations->open,
                                                  (variations->open_count + 1) * sizeof *open);
  if (open) variations->open = open;
  if (!open || mbl_settle_notes(draft)) return MARBLES_OUT_OF_MEMORY;
  open += variations->open_count++;
  *open = (struct mbl_open_variation){offset, draft->archive->warning_count,
                                      .was_after_comma = variations->is_after_comma,
                                      .lacked_move = variations->lacks_move};
  variations->lacks_step = variations->lacks_move = true;
  draft->numbering.is_pending = false;
  if (!draft->game || !draft->game->cursor)
    return give_up_because(draft, "no move comes before them");
  go_back_to_fork(draft, open);
  return MARBLES_OK;
}

static void resume_line(marbles_game *game, const struct mbl_open_variation *open, bool is_sound) {
  mbl_line_follow(game, open->resumed);
  mbl_line_go_to(game, game->end);
  /* Any later siblings are this variation, and those that stood within it. */
  if (!is_sound) mbl_tree_remove_later_siblings(&game->tree, open->last_sibling);
}

marbles_status mbl_close_variation(struct mbl_draft *draft, const struct mbl_token *parenthesis) {
  struct mbl_variations *variations = &draft->variations;
  if (!variations->depth)
    return MBL_REFUSE(draft, MARBLES_MALFORMED_RECORD, offset_of(draft, parenthesis->text.start),
                      "this ')' closes no variation");
  if (variations->depth-- > variations->open_count) return MARBLES_OK;
  marbles_status status = MARBLES_OK;
  if (!variations->is_unsound && (variations->lacks_step || draft->numbering.lacks_dot))
    status = give_up_because(draft, "a move is missing");
  bool is_sound = !variations->is_unsound;
  if (status || (is_sound && mbl_settle_notes(draft))) return MARBLES_OUT_OF_MEMORY;
  const struct mbl_open_variation *open = &variations->open[--variations->open_count];
  if (open->last_sibling) resume_line(draft->game, open, is_sound);
  variations->is_after_comma = open->was_after_comma;
  variations->lacks_move = open->lacked_move;
  variations->is_unsound = variations->lacks_step = false;
  draft->numbering.is_pending = draft->numbering.lacks_dot = false;
  if (is_sound) return MARBLES_OK;
  mbl_notes_clear(&draft->coming);
  return mbl_keep_parentheses(
      draft,
      (struct mbl_span){text_at(&draft->archive->input, open->offset), parenthesis->text.end});
}

marbles_status mbl_refuse_open_variation(struct mbl_draft *draft) {
  return MBL_REFUSE(draft, MARBLES_MALFORMED_RECORD, draft->variations.open->offset,
                    "the variation that opens here is not closed");
}
