#include "record/builder.h"

#include "model/context.h"
#include "record/playing.h"
#include "record/prose.h"
#include "record/result.h"

static struct mbl_allocator builder_allocator(const struct mbl_builder *builder) {
  return mbl_context_allocator(builder->boards.context);
}

static struct mbl_buffer *loose_comments(struct mbl_builder *builder) {
  return &builder->loose.comment[MARBLES_COMMENT_AFTER];
}

static void discard_draft(struct mbl_draft *draft) {
  marbles_game_free(draft->game);
  mbl_header_clear(&draft->header);
  mbl_commentary_clear(&draft->commentary);
  mbl_variations_clear(&draft->variations);
  *draft = (struct mbl_draft){0};
}

void mbl_builder_finish(struct mbl_builder *builder) {
  discard_draft(&builder->current);
  buffer_clear(loose_comments(builder));
  marbles_board_free(builder->boards.fallback);
  marbles_board_free(builder->boards.latest);
  marbles_context_free(builder->boards.context);
}

const struct mbl_ruleset *mbl_builder_ruleset(const struct mbl_builder *builder) {
  const struct mbl_draft *draft = &builder->current;
  if (draft->game) return ruleset_of(&draft->game->state);
  const struct mbl_ruleset *known = mbl_header_ruleset(&draft->header);
  return known || !builder->boards.fallback ? known : builder->boards.fallback->settings.ruleset;
}

bool mbl_builder_is_in_first_round(const struct mbl_builder *builder) {
  const marbles_game *game = builder->current.game;
  return game && game->state.standing.turn > start_of_game(game)->standing.turn;
}

bool mbl_builder_reads_as_move(const struct mbl_builder *builder, const char *word) {
  const marbles_game *game = builder->current.game;
  marbles_move move;
  return game && marbles_move_parse(&game->state, word, &move, NULL) != MARBLES_MALFORMED_MOVE;
}

bool mbl_builder_could_play(const struct mbl_builder *builder, const char *move) {
  const struct mbl_draft *draft = &builder->current;
  return draft->game && !draft->is_refused && mbl_legal_move(draft->game, move);
}

/* Where comments go now. */
static struct mbl_comment_target target_of(struct mbl_builder *builder) {
  struct mbl_draft *draft = &builder->current;
  return (struct mbl_comment_target){
      .allocator = builder_allocator(builder),
      .game = draft->game,
      .before_game = loose_comments(builder),
      .has_our_escapes = draft->header.derived[MBL_TAG_RULES] != NULL,
      .awaits_move = draft->is_after_number || awaits_first_move(&draft->variations)};
}

/* The game is made as late as can be, because until then more tags may follow. */
static marbles_status make_game(struct mbl_builder *builder, struct mbl_location location,
                                marbles_error *error) {
  struct mbl_draft *draft = &builder->current;
  if (draft->commentary.has_opened) return MARBLES_OK;
  if (!draft->header.start.line) draft->header.start = location;
  marbles_status status =
      draft->game ? MARBLES_OK
                  : mbl_make_game(&draft->header, &builder->boards, &draft->game, error);
  return status ? status : mbl_commentary_open(&draft->commentary, draft->game, &builder->loose);
}

static marbles_status refuse_coordinates(struct mbl_location location, marbles_error *error) {
  return mbl_fail_at(error, MARBLES_MALFORMED_RECORD, location,
                     MBL_NOT_OURS ": it has numbers alone, such as coordinates in pairs, where a "
                                  "move like a1b2 or 6-15 should be" MBL_NO_SPACE);
}

static marbles_status refuse_bare_number(struct mbl_location location, marbles_error *error) {
  return mbl_fail_at(error, MARBLES_MALFORMED_RECORD, location,
                     "this number is neither the next move's nor a move" MBL_NO_SPACE);
}

/* A number needs no dot. But without one it may be half of a move, so it has to make sense. */
static marbles_status check_number(const struct mbl_draft *draft, const struct mbl_token *token,
                                   marbles_error *error) {
  int step = token->number - draft->last_number;
  if (token->dots) return MARBLES_OK;
  if (draft->bare_number.line && !draft->game && step)
    return refuse_coordinates(draft->bare_number, error);
  bool makes_sense = draft->last_number
                         ? step == 0 || step == 1
                         : !draft->game || (size_t)token->number <= draft->game->cursor.ply + 1;
  if (makes_sense || draft->variations.depth) return MARBLES_OK;
  return (draft->game ? refuse_bare_number : refuse_coordinates)(token->location, error);
}

static void note_number(struct mbl_draft *draft, const struct mbl_token *token) {
  if (!token->dots) draft->bare_number = token->location;
  if (draft->variations.depth) return;
  if (token->number) draft->last_number = token->number;
  if (!draft->game) draft->header.white_begins = token->dots > 1;
}

static marbles_status check_brackets(const struct mbl_draft *draft, const struct mbl_token *token,
                                     marbles_error *error) {
  if (token->kind != MBL_TOKEN_BRACKETS) return MARBLES_OK;
  if (!draft->game && mbl_looks_like_coordinates(token->text))
    return refuse_coordinates(token->location, error);
  if (strchr("]>", token->text[token->length - 1])) return MARBLES_OK;
  /* They would otherwise swallow the rest of the line's moves. */
  return mbl_fail_at(error, MARBLES_MALFORMED_RECORD, token->location,
                     "the bracket that opens here is not closed on its line");
}

/* Takes a move, a result or a command. */
static marbles_status take_step(struct mbl_builder *builder, const struct mbl_token *token,
                                marbles_error *error) {
  struct mbl_draft *draft = &builder->current;
  marbles_status status = make_game(builder, token->location, error);
  if (!status) status = mbl_commentary_prepare(&draft->commentary, draft->game);
  if (status) return status;
  size_t ply = draft->game->cursor.ply;
  status = mbl_ending_take(&draft->ending, draft->game, token, draft->is_after_number, error);
  if (status == MARBLES_OUT_OF_MEMORY) return status;
  if (status && token->kind == MBL_TOKEN_WORD && draft->header.is_playstrategy)
    mbl_blame_old_coordinates(draft->game, token->text, error);
  if (draft->game->cursor.ply > ply) mbl_commentary_attach(&draft->commentary, draft->game);
  return status;
}

static marbles_status take_on_main_line(struct mbl_builder *builder, const struct mbl_token *token,
                                        marbles_error *error) {
  struct mbl_draft *draft = &builder->current;
  switch (token->kind) {
    case MBL_TOKEN_WORD:
    case MBL_TOKEN_COMMAND: return take_step(builder, token, error);
    case MBL_TOKEN_NUMBER: return MARBLES_OK;
    case MBL_TOKEN_CLOSE:
      if (draft->bare_number.line) return MARBLES_OK; /* as in `1) a1b2` */
      return mbl_fail_at(error, MARBLES_MALFORMED_RECORD, token->location,
                         "this ')' closes no variation");
    default: break;
  }
  if (token->kind == MBL_TOKEN_MARK && *token->text == '-' && draft->bare_number.line)
    return refuse_bare_number(draft->bare_number, error);
  return mbl_commentary_take(&draft->commentary, target_of(builder), token);
}

static marbles_status take_movetext(struct mbl_builder *builder, const struct mbl_token *token,
                                    marbles_error *error) {
  struct mbl_draft *draft = &builder->current;
  enum mbl_token_kind kind = token->kind;
  marbles_status status = kind == MBL_TOKEN_NUMBER ? check_number(draft, token, error)
                                                   : check_brackets(draft, token, error);
  if (!status && (kind == MBL_TOKEN_OPEN || draft->variations.depth))
    status = mbl_variations_take(&draft->variations, &draft->commentary, target_of(builder), token,
                                 error);
  else if (!status)
    status = take_on_main_line(builder, token, error);
  if (status || kind == MBL_TOKEN_COMMENT || kind == MBL_TOKEN_CLOCK || kind == MBL_TOKEN_MARK)
    return status;
  draft->bare_number = (struct mbl_location){0};
  if (kind == MBL_TOKEN_NUMBER) note_number(draft, token);
  if (kind == MBL_TOKEN_WORD) draft->variations.is_after_comma = token->follows_comma;
  draft->is_after_number = kind == MBL_TOKEN_NUMBER;
  return MARBLES_OK;
}

static marbles_status take_tag(struct mbl_builder *builder, const struct mbl_token *token,
                               marbles_error *error) {
  struct mbl_draft *draft = &builder->current;
  bool is_left_over = false;
  /* A number before it was no move's. */
  draft->is_after_number = draft->header.white_begins = false;
  draft->last_number = 0;
  marbles_status status =
      mbl_header_add(&draft->header, builder_allocator(builder), token, &is_left_over, error);
  if (status || !is_left_over) return status;
  return mbl_commentary_take(&draft->commentary, target_of(builder), token);
}

static marbles_status take_loose_comment(struct mbl_builder *builder,
                                         const struct mbl_token *token) {
  struct mbl_draft *draft = &builder->current;
  if (!draft->game) return mbl_commentary_take(&draft->commentary, target_of(builder), token);
  return mbl_append_comment(loose_comments(builder), builder_allocator(builder), token->text,
                            token->length);
}

static marbles_status complete_game(struct mbl_builder *builder, const struct mbl_token *next,
                                    marbles_error *error) {
  struct mbl_draft *draft = &builder->current;
  if (draft->variations.depth)
    return mbl_fail_at(error, MARBLES_MALFORMED_RECORD, draft->variations.location,
                       "the variation that opens here is not closed");
  if (draft->bare_number.line) return refuse_bare_number(draft->bare_number, error);
  marbles_status status = make_game(builder, next->location, error);
  if (status) return status;
  status = mbl_commentary_settle(&draft->commentary, draft->game);
  if (!status && next->kind == MBL_TOKEN_END)
    status = mbl_merge_notes(draft->game, index_at_ply(draft->game, draft->game->end.ply),
                             &builder->loose);
  return status ? status : mbl_ending_close(&draft->ending, draft->game, &draft->header, error);
}

static marbles_status end_draft(struct mbl_builder *builder, const struct mbl_token *next,
                                marbles_game **game, marbles_error *error) {
  struct mbl_draft *draft = &builder->current;
  marbles_status status = draft->is_refused ? MARBLES_OK : complete_game(builder, next, error);
  if (status == MARBLES_OUT_OF_MEMORY) return status;
  if (!status && !draft->is_refused) {
    *game = draft->game;
    (*game)->tags = draft->header.kept;
    draft->game = NULL;
    draft->header.kept = (struct mbl_tags){0};
  }
  /* They were the refused game's own. */
  if (!draft->commentary.has_opened) buffer_clear(loose_comments(builder));
  discard_draft(draft);
  return status;
}

MBL_NOINLINE marbles_status take_event(struct mbl_builder *builder,
                                       const struct mbl_record_event *event, marbles_game **game,
                                       marbles_error *error) {
  struct mbl_draft *draft = &builder->current;
  marbles_status status = MARBLES_OK;
  if (has_unsound_variations(&draft->variations) && !draft->is_refused)
    status = mbl_variations_settle(&draft->variations, target_of(builder));
  if (status) return status;
  if (event->kind == MBL_GAME_ENDS) return end_draft(builder, event->token, game, error);
  if (draft->is_refused) return MARBLES_OK;
  switch (event->kind) {
    case MBL_MOVETEXT: status = take_movetext(builder, event->token, error); break;
    case MBL_TAG_PAIR: status = take_tag(builder, event->token, error); break;
    case MBL_LOOSE_COMMENT: status = take_loose_comment(builder, event->token); break;
    case MBL_FAULT: status = (*error = *event->fault).status; break;
    default: draft->header.title_layout = event->layout; break;
  }
  draft->is_refused = status && status != MARBLES_OUT_OF_MEMORY;
  return status;
}

/* Takes the usual tokens the short way: a move number or a legal move of the main line, while
 * nothing else is waiting. Returns false, with nothing changed, for any other. */
static bool take_routine(struct mbl_draft *draft, const struct mbl_token *token,
                         marbles_status *status) {
  if (!draft->commentary.has_opened || draft->commentary.coming || draft->is_refused ||
      draft->variations.depth || draft->variations.unsound_count || draft->bare_number.line ||
      draft->ending.last_word != MBL_IS_STEP || draft->ending.in_redo_tail)
    return false;
  if (token->kind == MBL_TOKEN_NUMBER) {
    if (!token->dots || !token->number) return false;
    draft->last_number = token->number;
    draft->is_after_number = true;
    return true;
  }
  if (token->kind != MBL_TOKEN_WORD || looks_like_result(token->text)) return false;
  marbles_move move = mbl_legal_move(draft->game, token->text);
  if (!move || draft->game->cursor.ply == MARBLES_PLY_LIMIT) return false;
  *status = mbl_game_add_move(draft->game, move);
  if (*status) return true;
  draft->is_after_number = false;
  draft->variations.is_after_comma = token->follows_comma;
  return true;
}

marbles_status mbl_builder_take(struct mbl_builder *builder, const struct mbl_record_event *event,
                                marbles_game **game, marbles_error *error) {
  marbles_status status = MARBLES_OK;
  if (event->kind == MBL_MOVETEXT && take_routine(&builder->current, event->token, &status))
    return status;
  return take_event(builder, event, game, error);
}
