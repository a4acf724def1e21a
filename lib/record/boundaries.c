/* Where games begin and end, by the six rules that doc/records.md numbers. */
#include "record/boundaries.h"

#include "notation/apgn.h"
#include "notation/move_text.h"
#include "record/odd_tag.h"
#include "record/result.h"

static bool is_move(const struct mbl_sighting *seen, const char *word) {
  return mbl_looks_like_move(word, mbl_builder_ruleset(seen->builder));
}

bool mbl_is_movetext(const struct mbl_sighting *seen, const char *word) {
  return is_move(seen, word) || looks_like_result(word) || same_ignoring_case(word, "pass");
}

static bool is_outside_game(const struct mbl_sighting *seen) {
  return seen->place->game.part == MBL_BETWEEN_GAMES || seen->has_result;
}

static bool starts_line(const struct mbl_sighting *seen) {
  return seen->place->gap != MBL_SAME_LINE;
}

static bool is_set_apart(const struct mbl_sighting *seen) {
  return seen->place->gap == MBL_BLANK_LINE;
}

/* Whether a move number is the last one again, or the next. */
static bool counts_on(const struct mbl_sighting *seen, int number) {
  return number == seen->place->game.last_number || number == seen->place->game.last_number + 1;
}

bool mbl_needs_a_look(const struct mbl_sighting *seen) {
  const struct mbl_game_shape *game = &seen->place->game;
  const struct mbl_token *token = seen->token;
  bool is_amid_moves = game->part == MBL_IN_MOVES && !seen->has_result;
  if (token->kind == MBL_TOKEN_TAG) return is_amid_moves;
  if (game->depth) return false;
  if (token->kind == MBL_TOKEN_COMMENT) return is_amid_moves && is_set_apart(seen);
  if (token->kind == MBL_TOKEN_OPEN) return seen->has_result && is_set_apart(seen);
  if (token->kind != MBL_TOKEN_WORD && token->kind != MBL_TOKEN_NUMBER) return false;
  if (!is_amid_moves) return is_outside_game(seen) || !is_dotted_number(token);
  if (seen->place->gap != MBL_NEW_LINE) return is_set_apart(seen);
  return token->kind == MBL_TOKEN_WORD ? !is_move(seen, token->text)
                                       : !is_dotted_number(token) || token->number == 1;
}

bool mbl_is_tag(const struct mbl_sighting *seen) {
  const struct mbl_token *token = seen->token;
  if (token->kind != MBL_TOKEN_BRACKETS)
    return token->kind == MBL_TOKEN_TAG || token->kind == MBL_TOKEN_BAD_TAG;
  if (seen->place->game.part == MBL_IN_TAGS)
    return !seen->place->game.depth && !mbl_looks_like_coordinates(token->text);
  /* Among moves, `[a fine move]` is a remark. */
  bool is_quoted = strchr(token->text, '"') != NULL;
  return starts_line(seen) && mbl_is_meant_as_tag(token->text) &&
         (is_quoted || is_outside_game(seen) || is_set_apart(seen));
}

/* Rule 1: what is prose */

/* Such as `10-12 May`, whose first word could be a move. `a1b2 oops` is a faulty game instead,
 * unless this archive's games have tags. */
static bool is_title_like_move(const struct mbl_sighting *seen) {
  const char *word = seen->token->text;
  return seen->token->kind == MBL_TOKEN_WORD && starts_line(seen) && is_move(seen, word) &&
         !looks_like_result(word) && seen->line->moves == 1 && seen->line->has_plain_word &&
         (is_digit(*word) || (seen->has_result && seen->place->has_met_tags));
}

/* `1. Spring cup` and `2016` are prose. `1. a1b2`, and the mistyped `1. a1b`, are not. */
static bool number_is_prose_outside_game(const struct mbl_sighting *seen) {
  const struct mbl_text_line *line = seen->line;
  bool is_first = seen->token->number == 1;
  if (!seen->token->number && line->is_alone) return true;
  if (line->goes_on) return !is_first && seen->place->has_met_game;
  if (is_move(seen, line->next) || (!line->is_alone && mbl_is_movetext(seen, line->next)))
    return false;
  return !is_first || !seen->token->dots || cannot_be_moves(line) || line->starts_plainly;
}

static bool word_is_prose_outside_game(const struct mbl_sighting *seen) {
  const char *word = seen->token->text;
  const struct mbl_text_line *line = seen->line;
  if (seen->has_result && !starts_line(seen) && !seen->place->prose.is_pending) {
    /* `1-0 on time` and `1-0 6-3` are remarks. `1/2 offered 2. a2b3 i8h7 0-1` is a game going on.
     */
    bool holds_game = line->moves >= 3 || (line->moves && line->has_result);
    return !holds_game && !looks_like_result(word) &&
           !(mbl_is_movetext(seen, word) && mbl_builder_reads_as_move(seen->builder, word));
  }
  /* A result alone is a game without moves, provided that there are rules for it. */
  if (looks_like_result(word) && !mbl_is_movetext(seen, line->next))
    return *line->next || !seen->builder->boards.fallback || seen->place->prose.is_pending;
  return !is_move(seen, word) || is_title_like_move(seen);
}

static bool is_prose_within_game(const struct mbl_sighting *seen) {
  const struct mbl_token *token = seen->token;
  const struct mbl_text_line *line = seen->line;
  if (token->kind == MBL_TOKEN_NUMBER) {
    if (line->goes_on || mbl_is_movetext(seen, line->next)) return false;
    /* The number of the next game, or a rating after a tag. */
    if (line->is_alone)
      return seen->place->game.part == MBL_IN_TAGS || (is_set_apart(seen) && !token->dots);
    if (counts_on(seen, token->number)) return false;
  } else if (mbl_is_movetext(seen, token->text)) {
    /* `* Round 2 *` or `10-12 May`, after a game that has no result. */
    if (!is_set_apart(seen) || !seen->place->game.has_words) return false;
    return *token->text == '*'
               ? line->has_plain_word
               : is_title_like_move(seen) && !mbl_builder_could_play(seen->builder, token->text);
  }
  /* `White resigns 1-0` directly under the moves would lose its result. */
  return line->has_moves_after_colon ||
         (cannot_be_moves(line) && (is_set_apart(seen) || !line->has_result));
}

bool mbl_is_prose(const struct mbl_sighting *seen) {
  const struct mbl_game_shape *game = &seen->place->game;
  enum mbl_token_kind kind = seen->token->kind;
  if (kind == MBL_TOKEN_BRACKETS || kind == MBL_TOKEN_OPEN || kind == MBL_TOKEN_CLOSE) {
    if (mbl_is_tag(seen) || game->depth || game->part == MBL_IN_TAGS) return false;
    if (game->part == MBL_BETWEEN_GAMES || (seen->has_result && seen->place->prose.is_pending))
      return true;
    /* `[2024] Club games`, or `(a) Juniors` after a result; but a variation may stand apart. */
    if (kind != MBL_TOKEN_OPEN) return is_set_apart(seen);
    return seen->line && seen->line->has_plain_word && !seen->line->moves;
  }
  if (!seen->line || (kind != MBL_TOKEN_WORD && kind != MBL_TOKEN_NUMBER)) return false;
  if (kind == MBL_TOKEN_NUMBER && seen->line->is_diagram_row) return true;
  if (!is_outside_game(seen)) return is_prose_within_game(seen);
  return (kind == MBL_TOKEN_NUMBER ? number_is_prose_outside_game
                                   : word_is_prose_outside_game)(seen);
}

/* Rule 2: when it is harmless */

void mbl_note_prose(const struct mbl_sighting *seen, struct mbl_skipped_prose *prose) {
  const struct mbl_token *token = seen->token;
  const struct mbl_text_line *line = seen->line;
  if (!prose->is_pending) {
    const char *text = line ? line->text : token->text;
    size_t length = is_dotted_number(token) ? strlen(text) : strcspn(text, " \n");
    *prose = (struct mbl_skipped_prose){
        .is_pending = true, .location = token->location, .first_word = mbl_quote(text, length)};
  }
  if (!line) return;
  prose->diagram_rows += line->is_diagram_row;
  if (!line->is_diagram_row && !line->has_moves_after_colon && !is_title_like_move(seen)) {
    prose->may_hold_moves |= !cannot_be_moves(line);
    /* `3. The a1b2 opening` is only a title. */
    prose->is_numbered_game |= token->kind == MBL_TOKEN_NUMBER && line->moves &&
                               (!line->starts_plainly || (token->number == 1 && token->dots));
  }
  struct mbl_text_line title = *line;
  title.text[strcspn(title.text, ":")] = '\0';
  const struct mbl_apgn_variant *layout = mbl_apgn_variant_named(title.text);
  if (layout) prose->layout = layout;
}

bool mbl_is_harmless(const struct mbl_sighting *seen) {
  const struct mbl_place *place = seen->place;
  const struct mbl_skipped_prose *prose = &place->prose;
  const struct mbl_token *next = seen->token;
  if (!prose->is_pending) return true;
  if (prose->is_numbered_game) return false;
  if (next->kind == MBL_TOKEN_END)
    return place->has_met_game && (place->has_met_tags || !prose->may_hold_moves);
  /* Unless a first move follows, the prose may be where this game began. */
  bool is_number = next->kind == MBL_TOKEN_NUMBER;
  if (is_diagram(prose) || (is_number && next->number > 1)) return false;
  return !prose->may_hold_moves || (is_number && next->dots <= 1);
}

/* Rules 3 to 6: where a game ends */

/* A game may have tags alone. Another's then start with a name that has been given already, after
 * a blank line or stray text. After a fault, those two together are enough. */
static bool starts_new_tags(const struct mbl_sighting *seen) {
  const struct mbl_game_shape *game = &seen->place->game;
  const struct mbl_draft *draft = &seen->builder->current;
  if (is_set_apart(seen) && (game->depth || (draft->is_refused && game->has_stray_text)))
    return true;
  return (is_set_apart(seen) || game->has_stray_text) && seen->token->kind == MBL_TOKEN_TAG &&
         mbl_header_has(&draft->header, seen->token->name);
}

/* As in `1. a1b2 [Note "x"] i9h8`, or on its own line above the next move number. */
static bool is_tag_amid_moves(const struct mbl_sighting *seen) {
  const struct mbl_text_line *line = seen->line;
  if (!line || mbl_derived_tag(seen->token->name) != MBL_DERIVED_TAGS) return false;
  struct mbl_scanner next = {line->next, line->next};
  int number = scan_number(&next);
  if (!*next.at) return number > 1 && counts_on(seen, number);
  return !starts_line(seen) && !line->is_alone && is_move(seen, line->next);
}

static bool first_number_starts_game(const struct mbl_sighting *seen) {
  const struct mbl_game_shape *game = &seen->place->game;
  const struct mbl_draft *draft = &seen->builder->current;
  bool has_ellipsis = seen->token->dots > 1, is_after_prose = seen->place->prose.is_pending;
  /* The variation was left open. */
  if (game->depth)
    return is_set_apart(seen) && !has_ellipsis && game->variation_has_words && game->has_words;
  /* A win that stands directly between the tags and the moves does not part them. */
  if (seen->has_result)
    return !game->has_tags || marbles_game_length(draft->game) || is_set_apart(seen) ||
           is_after_prose || draft->ending.result == MBL_UNFINISHED;
  if (!starts_line(seen) || !game->has_words) return false;
  if (!seen->token->dots && !is_move(seen, seen->line->next)) return false;
  if (draft->is_refused && (game->has_tags || game->has_diagram))
    return game->has_numbered_word &&
           (game->ends_like_result || is_after_prose || is_set_apart(seen));
  if (game->last_number > 1) return true;
  if (has_ellipsis) return false;
  /* PGN allows the number again before each move of its round. */
  return !game->last_number || is_after_prose || !mbl_builder_is_in_first_round(seen->builder) ||
         !mbl_builder_could_play(seen->builder, seen->line->next);
}

static bool word_starts_game(const struct mbl_sighting *seen) {
  const struct mbl_game_shape *game = &seen->place->game;
  if (game->has_diagram || game->depth) return false;
  if (seen->has_result)
    return starts_line(seen) && (!game->has_tags || looks_like_result(seen->token->text));
  return seen->builder->current.is_refused && !game->has_tags && game->ends_like_result &&
         is_set_apart(seen);
}

bool mbl_follows_game(const struct mbl_sighting *seen) {
  const struct mbl_game_shape *game = &seen->place->game;
  enum mbl_token_kind kind = seen->token->kind;
  if (kind == MBL_TOKEN_END) return true;
  bool is_first_number = kind == MBL_TOKEN_NUMBER && seen->token->number == 1;
  if (is_first_number) return first_number_starts_game(seen);
  if (kind == MBL_TOKEN_OPEN) return false;
  /* Whatever stands apart from a finished game can't spoil it. */
  if (seen->has_result && !game->depth && (is_set_apart(seen) || seen->place->prose.is_pending))
    return true;
  if (kind == MBL_TOKEN_COMMENT) return seen->line && seen->line->is_above_tag;
  if (kind == MBL_TOKEN_WORD) return word_starts_game(seen);
  if (!mbl_is_tag(seen)) return false;
  if (awaits_moves(game)) return starts_new_tags(seen);
  return kind == MBL_TOKEN_TAG ? !is_tag_amid_moves(seen) : starts_line(seen);
}
