/* Move numbers. They are not needed, but those that are there must not show that moves are missing.
 */
#include "record/draft.h"

marbles_status mbl_refuse_number(struct mbl_draft *draft) {
  return MBL_REFUSE(draft, MARBLES_MALFORMED_RECORD, draft->numbering.offset, "%s" MBL_NO_SPACE,
                    draft->game ? "this number is neither the next move's nor a move"
                                : MBL_NOT_OURS ": it has numbers alone, such as coordinates in "
                                               "pairs, where a move like a1b2 or 6-15 should be");
}

/* A number needs no dot. But without one it may be half of a move, so it has to make sense. */
static bool could_number_next_move(const struct mbl_draft *draft, int number) {
  const struct mbl_numbering *numbering = &draft->numbering;
  if (!draft->game) return number <= 1;
  int step = number - numbering->last;
  if (!draft->variations.depth) return step >= 0 && step <= numbering->plies + 1;
  return number <= draft->game->first_number + (int)ply_at_cursor(draft->game);
}

marbles_status mbl_take_number(struct mbl_draft *draft, const struct mbl_token *number) {
  struct mbl_numbering *numbering = &draft->numbering;
  if (numbering->lacks_dot && number->number != numbering->number) return mbl_refuse_number(draft);
  if (!draft->game) draft->header.white_begins = number->dots > 1;
  if (number->number >= 0 || !numbering->is_pending) numbering->number = number->number;
  numbering->is_pending = true;
  numbering->lacks_dot = !number->dots;
  numbering->offset = offset_of(draft, number->text.start);
  return number->dots || could_number_next_move(draft, number->number) ? MARBLES_OK
                                                                       : mbl_refuse_number(draft);
}

static marbles_status number_first_move(struct mbl_draft *draft, int number) {
  struct mbl_numbering *numbering = &draft->numbering;
  if (number > MARBLES_PLY_LIMIT)
    return MBL_REFUSE(draft, MARBLES_TEXT_TOO_LONG, numbering->offset,
                      "the first move's number is more than %d", MARBLES_PLY_LIMIT);
  if (number > 1 && draft->archive->has_had_game && !draft->header.has_tags)
    return MBL_REFUSE(draft, MARBLES_AMBIGUOUS_RECORD, numbering->offset,
                      "move number %d follows the end of a game, and no tags begin another",
                      number);
  numbering->last = draft->game->first_number = number < 0 ? 1 : number;
  return MARBLES_OK;
}

marbles_status mbl_drop_number(struct mbl_draft *draft) {
  struct mbl_numbering *numbering = &draft->numbering;
  bool has_number = numbering->is_pending && numbering->number >= 0;
  numbering->is_pending = numbering->lacks_dot = false;
  if (!has_number) return MARBLES_OK;
  if (!numbering->has_begun) return number_first_move(draft, numbering->number);
  return could_number_next_move(draft, numbering->number) ? MARBLES_OK : mbl_refuse_number(draft);
}

/* Numbers may count rounds or plies, and once they have done so evenly they must go on. Any other
 * way of counting is followed as long as it skips no number. */
static marbles_status check_number(struct mbl_draft *draft, int number) {
  struct mbl_numbering *numbering = &draft->numbering;
  const marbles_board *board = draft->game->state.board;
  int step = number - numbering->last;
  numbering->missed_rounds |= step != numbering->rounds;
  numbering->missed_plies |= step != numbering->plies;
  bool is_even = !numbering->missed_rounds || !numbering->missed_plies;
  bool is_within_round = numbering->plies < board->settings.players * board->moves_per_turn;
  if (!is_even && (numbering->is_strict || (step != 1 && (step || !is_within_round))))
    return MBL_REFUSE(draft, MARBLES_AMBIGUOUS_RECORD, numbering->offset,
                      "move number %d at ply %d does not follow from number %d; moves are missing, "
                      "or a number is wrong",
                      number, (int)ply_at_cursor(draft->game) + 1, numbering->last);
  numbering->is_strict |= step > numbering->missed_rounds;
  numbering->last = number;
  numbering->rounds = numbering->plies = 0;
  return MARBLES_OK;
}

marbles_status mbl_number_move(struct mbl_draft *draft) {
  struct mbl_numbering *numbering = &draft->numbering;
  const marbles_game *game = draft->game;
  int number = numbering->is_pending ? numbering->number : MARBLES_NONE;
  bool is_first = !ply_at_cursor(game), is_on_main_line = !draft->variations.depth;
  marbles_status status = MARBLES_OK;
  if (is_first && (is_on_main_line || !numbering->has_begun)) {
    status = number_first_move(draft, number);
    numbering->has_begun = true;
  } else if (is_on_main_line) {
    numbering->rounds += starts_round(&game->state, node_at_place(game, game->cursor));
    if (number >= 0) status = check_number(draft, number);
  }
  numbering->plies += is_on_main_line;
  numbering->is_pending = numbering->lacks_dot = false;
  return status;
}
