/* Where one game ends and the next begins, by the rules that doc/records.md numbers. */
#include "record/reading.h"

static bool is_first_number(const struct mbl_token *token) {
  return token->kind == MBL_TOKEN_NUMBER && token->number == 1;
}

/* A game may have tags alone. Another's then start with a name that has been given already, after
 * a blank line or stray text. After a fault, those two together are enough. */
static bool starts_new_tags(const struct mbl_token_context *at) {
  bool has_stray_text = at->reading->has_stray_text || at->reading->loose.has_prose;
  bool is_after_blank_line = at->token->gap == MBL_BLANK_LINE;
  bool is_spoilt = at->draft->is_refused || at->draft->remarks.doubts;
  if (is_spoilt && is_after_blank_line && has_stray_text) return true;
  return (is_after_blank_line || has_stray_text) && mbl_repeats_tag(at->draft, at->token);
}

/* As in `1. a1b2 [Note "x"] i9h8`, or on its own line above the next move. */
static bool is_tag_amid_moves(struct mbl_token_context *at) {
  if (at->is_finished || mbl_find_derived_tag(at->token->text) == at->token->text.start)
    return false;
  struct mbl_token next;
  peek(at, at->token, &next);
  if (next.kind == MBL_TOKEN_NUMBER)
    return counts_on(at, &next) && (next.number > 1 || next.dots > 1);
  if (at->reading->is_after_result) return false;
  if (!at->token->gap) return !is_tag_or_brackets(&next);
  return next.kind == MBL_TOKEN_WORD && !is_set_apart(at) && !mbl_repeats_tag(at->draft, at->token);
}

/* Whether the numbers after a `1.` show that it was a slip for the next one. */
static bool numbers_go_on(struct mbl_token_context *at) {
  enum { MOST_TOKENS = 32 };
  struct mbl_token next;
  peek(at, at->token, &next);
  for (int i = 0; i < MOST_TOKENS && (next.kind == MBL_TOKEN_WORD || next.kind == MBL_TOKEN_MARK ||
                                      next.kind == MBL_TOKEN_COMMENT);
       i++)
    peek(at, &next, &next);
  return next.kind == MBL_TOKEN_NUMBER && next.number == at->reading->last_number + 2;
}

static bool first_number_starts_game(struct mbl_token_context *at) {
  const struct mbl_reading *reading = at->reading;
  const struct mbl_draft *draft = at->draft;
  const struct mbl_token *token = at->token;
  bool is_parted = is_set_apart(at) || reading->is_after_result;
  /* A result that stands directly between the tags and the moves does not part them. */
  if (at->is_finished) return !reading->has_tags || ply_at_cursor(draft->game) || is_set_apart(at);
  if (!reading->has_words || (!token->gap && !reading->is_after_result)) return false;
  if (reading->has_number && reading->last_number <= 1 &&
      (token->dots > 1 || !reading->last_number))
    return false;
  if (draft->is_refused)
    return (!reading->has_tags && !has_diagram(draft)) || (reading->has_numbered_word && is_parted);
  if (reading->is_after_result || reading->is_after_prose || reading->loose.has_prose) return true;
  if (numbers_go_on(at) || (reading->has_tags && !is_parted)) return false;
  if (reading->last_number != 1) return true;
  /* PGN allows the number again before each move of its round. */
  struct mbl_token next;
  peek(at, token, &next);
  bool could_go_on = next.kind == MBL_TOKEN_WORD && mbl_could_play(draft, next.word);
  bool is_mid_round =
      !starts_round(&draft->game->state, node_at_place(draft->game, draft->game->cursor));
  return is_parted ? !(is_mid_round && could_go_on) : !is_mid_round && !could_go_on;
}

bool mbl_starts_next_game(struct mbl_token_context *at) {
  const struct mbl_reading *reading = at->reading;
  const struct mbl_token *token = at->token;
  /* A parenthesis that was left open must not swallow the games after it. */
  if (reading->depth)
    return (token->kind == MBL_TOKEN_TAG && token->gap > (reading->part == MBL_IN_TAGS)) ||
           (is_first_number(token) && token->dots == 1 && token->gap == MBL_BLANK_LINE &&
            reading->has_words && !reading->is_after_open);
  if (reading->part == MBL_BEFORE_GAME) return false;
  if (is_tag(at))
    return reading->part == MBL_IN_TAGS ? starts_new_tags(at) : !is_tag_amid_moves(at);
  if (reading->part == MBL_IN_TAGS) return false;
  if (is_first_number(token)) return first_number_starts_game(at);
  if (at->is_finished && token->kind != MBL_TOKEN_OPEN && is_set_apart(at)) return true;
  bool has_ended = at->is_finished ||
                   (at->draft->is_refused && reading->is_after_result && !has_diagram(at->draft) &&
                    (is_set_apart(at) || reading->move_shape != MBL_NUMERIC_MOVE));
  return has_ended && token->kind == MBL_TOKEN_WORD && token->gap && !reading->has_tags;
}
