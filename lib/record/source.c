/* An event that is made from a token takes it. After any other, the same token is judged again. */
#include "record/source.h"

#include "record/characters.h"
#include "record/odd_tag.h"
#include "record/result.h"

static const struct mbl_record_event no_event = {.kind = MBL_NO_EVENT};

static struct mbl_record_event hand_over(struct mbl_source *source,
                                         enum mbl_record_event_kind kind) {
  const struct mbl_token *token = &source->lexer.token;
  source->has_token = false;
  if (token->kind == MBL_TOKEN_BAD_TAG || token->kind == MBL_TOKEN_BAD_TEXT) kind = MBL_FAULT;
  return (struct mbl_record_event){.kind = kind, .token = token, .fault = &token->fault};
}

static struct mbl_record_event drop_token(struct mbl_source *source) {
  source->has_token = false;
  return no_event;
}

/* Prose */

/* It stops short of any moves or tags that the game needs. */
static struct mbl_record_event skip_prose(struct mbl_source *source,
                                          const struct mbl_sighting *seen) {
  const struct mbl_text_line *line = seen->line;
  mbl_note_prose(seen, &source->place.prose);
  source->place.game.has_stray_text = true;
  if (!line || !line->has_moves_after_colon)
    mbl_lexer_skip(&source->lexer, line && mbl_holds_derived_tag(line->text) ? '[' : '\n');
  else if (!strchr(seen->token->text, ':'))
    mbl_lexer_skip(&source->lexer, ':');
  return drop_token(source);
}

static struct mbl_record_event refuse_prose(struct mbl_source *source) {
  struct mbl_place *place = &source->place;
  struct mbl_skipped_prose prose = place->prose;
  place->prose = (struct mbl_skipped_prose){0};
  place->game.has_diagram |= is_diagram(&prose);
  bool is_foreign = !place->has_met_game && !prose.is_numbered_game;
  if (is_diagram(&prose))
    mbl_fail_at(&source->fault, MARBLES_MALFORMED_RECORD, prose.location,
                MBL_NOT_OURS ": it has a diagram of the board, and no Position tag in its place");
  else
    mbl_fail_at(&source->fault, MARBLES_MALFORMED_RECORD, prose.location,
                "%sexpected a tag or a move, found %s", is_foreign ? MBL_NOT_OURS ": " : "",
                prose.first_word.text);
  return (struct mbl_record_event){.kind = MBL_FAULT, .fault = &source->fault};
}

/* Games */

static struct mbl_record_event begin_game(struct mbl_source *source,
                                          const struct mbl_sighting *seen) {
  struct mbl_place *place = &source->place;
  bool has_tags = mbl_is_tag(seen), is_sound = has_tags || mbl_is_harmless(seen);
  place->game = (struct mbl_game_shape){.part = has_tags ? MBL_IN_TAGS : MBL_IN_MOVES,
                                        .has_tags = has_tags,
                                        .has_words = !is_sound && place->prose.is_numbered_game};
  place->has_met_game = true;
  place->has_met_tags |= has_tags;
  if (!is_sound) return refuse_prose(source);
  struct mbl_record_event event = {.kind = MBL_GAME_BEGINS, .layout = place->prose.layout};
  place->prose = (struct mbl_skipped_prose){0};
  place->gap = MBL_SAME_LINE;
  return event;
}

static struct mbl_record_event end_game(struct mbl_source *source,
                                        const struct mbl_sighting *seen) {
  struct mbl_place *place = &source->place;
  /* Tags with only prose for their moves are not a game that has yet to begin. */
  if (place->game.part == MBL_IN_TAGS && place->prose.is_pending) {
    const struct mbl_apgn_variant *layout = place->prose.layout;
    struct mbl_record_event fault = refuse_prose(source);
    place->prose.layout = layout;
    return fault;
  }
  /* Moves that are numbered on from a result are no game of their own. */
  if (seen->has_result && seen->token->kind == MBL_TOKEN_NUMBER && seen->token->number > 1)
    mbl_note_prose(seen, &place->prose);
  place->game = (struct mbl_game_shape){0};
  source->is_past_game = false;
  return (struct mbl_record_event){.kind = MBL_GAME_ENDS, .token = seen->token};
}

static void follow_shape(struct mbl_game_shape *game, const struct mbl_sighting *seen) {
  const struct mbl_token *token = seen->token;
  enum mbl_token_kind kind = token->kind;
  if (kind == MBL_TOKEN_OPEN || game->depth) {
    game->depth += (size_t)(kind == MBL_TOKEN_OPEN) - (kind == MBL_TOKEN_CLOSE);
    game->variation_has_words = kind != MBL_TOKEN_OPEN;
    return;
  }
  game->part = MBL_IN_MOVES;
  if (kind == MBL_TOKEN_NUMBER && token->number && (token->dots || !game->has_diagram))
    game->last_number = token->number;
  if (kind != MBL_TOKEN_WORD && kind != MBL_TOKEN_COMMAND) return;
  game->has_steps = true;
  game->has_words |= kind == MBL_TOKEN_WORD;
  game->ends_like_result = seen->builder->current.is_refused && looks_like_result(token->text);
  game->has_numbered_word |= game->has_words && game->last_number;
}

static struct mbl_record_event take_within_game(struct mbl_source *source,
                                                const struct mbl_sighting *seen) {
  struct mbl_place *place = &source->place;
  struct mbl_game_shape *game = &place->game;
  bool is_among_tags = game->part == MBL_IN_TAGS,
       is_header = awaits_moves(game) && mbl_is_tag(seen);
  if (place->prose.is_pending) {
    if (!is_among_tags || is_diagram(&place->prose)) return refuse_prose(source);
    const struct mbl_apgn_variant *layout = place->prose.layout;
    place->prose = (struct mbl_skipped_prose){0};
    if (layout) return (struct mbl_record_event){.kind = MBL_GAME_BEGINS, .layout = layout};
  }
  /* If this were taken for the first move, the tags after it would become a game of their own. */
  if (is_among_tags && seen->line && seen->token->kind == MBL_TOKEN_WORD &&
      place->gap != MBL_BLANK_LINE && !mbl_is_movetext(seen, seen->token->text)) {
    skip_prose(source, seen);
    return refuse_prose(source);
  }
  if (is_header)
    game->part = MBL_IN_TAGS;
  else
    follow_shape(game, seen);
  game->has_stray_text = !is_header;
  source->is_past_game = false;
  if (is_header || seen->token->kind != MBL_TOKEN_BRACKETS) place->gap = MBL_SAME_LINE;
  return hand_over(source, is_header ? MBL_TAG_PAIR : MBL_MOVETEXT);
}

/* Annotations decide nothing, and the token after one counts as standing in its place. */
static struct mbl_record_event take_annotation(struct mbl_source *source,
                                               const struct mbl_sighting *seen) {
  struct mbl_place *place = &source->place;
  bool is_between = place->game.part == MBL_BETWEEN_GAMES;
  if (!is_between) source->is_past_game |= mbl_follows_game(seen);
  if (!is_between && !source->is_past_game && !place->prose.is_pending)
    return hand_over(source, MBL_MOVETEXT);
  if (seen->token->kind == MBL_TOKEN_MARK) return drop_token(source);
  if (!is_between || !mbl_looks_like_json(seen->token)) return hand_over(source, MBL_LOOSE_COMMENT);
  mbl_note_prose(seen, &place->prose);
  return drop_token(source);
}

static bool is_tag_without_bracket(const struct mbl_sighting *seen) {
  return seen->line && seen->token->kind == MBL_TOKEN_WORD && !seen->line->moves &&
         (seen->place->gap != MBL_SAME_LINE || seen->place->game.part == MBL_IN_TAGS) &&
         ends_like_tag(seen->line->text) && !strchr(seen->line->text, '[');
}

static struct mbl_record_event judge(struct mbl_source *source, const struct mbl_sighting *seen) {
  const struct mbl_token *token = seen->token;
  enum mbl_token_kind kind = token->kind;
  if (kind == MBL_TOKEN_COMMENT || kind == MBL_TOKEN_CLOCK || kind == MBL_TOKEN_MARK)
    return take_annotation(source, seen);
  if (is_tag_without_bracket(seen)) {
    mbl_lexer_take_line(&source->lexer);
    return drop_token(source);
  }
  if (mbl_is_prose(seen)) {
    bool is_only_dots = kind == MBL_TOKEN_NUMBER && !is_digit(*token->text);
    return is_only_dots && seen->line && !seen->line->is_diagram_row ? drop_token(source)
                                                                     : skip_prose(source, seen);
  }
  if (source->place.game.part != MBL_BETWEEN_GAMES)
    return (mbl_follows_game(seen) ? end_game : take_within_game)(source, seen);
  if (kind == MBL_TOKEN_END) return mbl_is_harmless(seen) ? no_event : refuse_prose(source);
  /* One message is enough for a file that is not text. */
  if (kind == MBL_TOKEN_BAD_TEXT && source->place.prose.is_pending &&
      token->fault.status != MARBLES_TEXT_TOO_LONG)
    return drop_token(source);
  return begin_game(source, seen);
}

/* Returns false if it needs more bytes. */
MBL_NOINLINE bool look_and_judge(struct mbl_source *source, const struct mbl_builder *builder,
                                 struct mbl_record_event *event) {
  const struct mbl_token *token = &source->lexer.token;
  struct mbl_text_line line;
  struct mbl_sighting seen = {&source->place, builder, token, NULL,
                              mbl_builder_has_result(builder)};
  if (mbl_needs_a_look(&seen)) {
    if (!mbl_look_at_line(&source->lexer.input, token, mbl_builder_ruleset(builder), &line))
      return false;
    seen.line = &line;
  }
  *event = judge(source, &seen);
  return true;
}

/* Nearly every token is a move or its number, in the midst of a line of a sound game. */
static bool is_routine(const struct mbl_source *source, const struct mbl_builder *builder) {
  const struct mbl_place *place = &source->place;
  const struct mbl_token *token = &source->lexer.token;
  return place->gap == MBL_SAME_LINE && place->game.has_numbered_word && !place->game.depth &&
         (token->kind == MBL_TOKEN_WORD || is_dotted_number(token)) && !place->prose.is_pending &&
         !builder->current.is_refused && !mbl_builder_has_result(builder);
}

marbles_status mbl_next_event(struct mbl_source *source, const struct mbl_builder *builder,
                              struct mbl_record_event *event) {
  const struct mbl_token *token = &source->lexer.token;
  struct mbl_place *place = &source->place;
  event->kind = MBL_NO_EVENT;
  do {
    if (!source->has_token) {
      enum mbl_lexer_step step = mbl_lexer_next(&source->lexer);
      if (step != MBL_LEXER_HAS_TOKEN)
        return step == MBL_LEXER_NEEDS_MEMORY ? MARBLES_OUT_OF_MEMORY : MARBLES_OK;
      enum mbl_gap gap = (enum mbl_gap)token->line_ends_before;
      if (gap > place->gap) place->gap = gap;
      if (is_routine(source, builder)) {
        if (token->kind == MBL_TOKEN_NUMBER) place->game.last_number = token->number;
        *event = (struct mbl_record_event){.kind = MBL_MOVETEXT, .token = token};
        return MARBLES_OK;
      }
      source->has_token = true;
    }
  } while (look_and_judge(source, builder, event) && event->kind == MBL_NO_EVENT &&
           token->kind != MBL_TOKEN_END);
  return MARBLES_OK;
}
