/* Finds where each game of an archive starts and ends, and recovers from a faulty one. */
#include "base/scanner.h"
#include "model/context.h"
#include "notation/move_text.h"
#include "record/builder.h"

#include <marbles/record.h>

enum record_part { BETWEEN_GAMES, IN_TAGS, IN_MOVES };

/* What is known of the game being read. It starts as all zeros. */
struct current_game {
  enum record_part part;
  bool is_faulty; /* already reported, so the rest is only scanned for its end */
  bool has_tags, has_words;
  bool has_stray_text; /* among the tags, such as the rest of a value with a line break */
  bool after_number, after_result;
  int last_number;
  size_t variation_depth;
  struct mbl_location variation_location;
  struct mbl_header header;
  struct mbl_builder builder;
};

struct marbles_reader {
  struct mbl_boards boards;
  struct current_game current;
  bool has_token;

  /* The fault to report for prose between games, unless it turns out to be harmless: a title if a
   * game starts after it, or a footer if it ends an archive with tags. A mistyped first move, as in
   * `1. a1b`, is never harmless. */
  marbles_error prose;
  bool prose_is_numbered, prose_is_mistyped_move;
  bool has_met_tags;

  struct mbl_lexer lexer;
};

static struct mbl_allocator reader_allocator(const marbles_reader *reader) {
  return mbl_context_allocator(reader->boards.context);
}

static void reset_current_game(struct current_game *current) {
  marbles_game_free(current->builder.game);
  mbl_header_clear(&current->header);
  *current = (struct current_game){0};
}

static bool looks_like_result(const char *word) {
  return mbl_result_parse(word, 0) != MBL_NOT_A_RESULT;
}

/* A larger board has longer names, which count only where its rules have been given. */
static bool looks_like_move(const marbles_reader *reader, const char *word) {
  const struct mbl_ruleset *known = mbl_header_ruleset(&reader->current.header);
  if (!known && reader->boards.fallback) known = reader->boards.fallback->settings.ruleset;
  return mbl_looks_like_move(word, known);
}

static bool looks_like_movetext(const marbles_reader *reader, const char *word) {
  return looks_like_move(reader, word) || looks_like_result(word) ||
         same_ignoring_case(word, "pass");
}

/* Text among the tags that is no move. If it were taken for the start of the moves, the tags after
 * it would become a game of their own. */
static bool is_stray_text(const marbles_reader *reader, const struct mbl_token *token) {
  const struct current_game *current = &reader->current;
  if (current->part != IN_TAGS || token->line_ends_before > 1) return false;
  if (current->has_stray_text && !token->line_ends_before) return true;
  switch (token->kind) {
    case MBL_TOKEN_WORD: return !looks_like_movetext(reader, token->text);
    case MBL_TOKEN_OPEN:
    case MBL_TOKEN_CLOSE: return current->is_faulty;
    case MBL_TOKEN_BAD_TEXT: return token->fault.status == MARBLES_TEXT_TOO_LONG;
    default: return false;
  }
}

/* Without tags, only the numbering or a result can show that another game has begun. */
static bool starts_tagless_game(const struct current_game *current, const struct mbl_token *token) {
  if (!token->line_ends_before || (current->variation_depth && token->line_ends_before < 2))
    return false;
  if (token->kind == MBL_TOKEN_NUMBER && token->number == 1 && current->has_words &&
      (!token->has_ellipsis || current->last_number > 1))
    return true;
  if (current->has_tags || !current->after_result || current->variation_depth ||
      (token->kind == MBL_TOKEN_NUMBER && token->number != 1))
    return false;
  return current->is_faulty ? token->line_ends_before > 1
                            : !mbl_builder_holds_legal_move(&current->builder);
}

/* Whether a tag that follows tags begins another game. There are three signs: a blank line, stray
 * text, and a name that has been given already. It takes two of them. */
static bool starts_new_tags(const struct current_game *current, const struct mbl_token *tag) {
  bool after_gap = tag->line_ends_before > 1;
  if (after_gap == current->has_stray_text) return after_gap;
  return mbl_header_has(&current->header, tag->name);
}

/* Whether a token lies beyond the end of the game being read. */
static bool follows_game(const marbles_reader *reader, const struct mbl_token *token) {
  const struct current_game *current = &reader->current;
  if (current->part == BETWEEN_GAMES) return false;
  switch (token->kind) {
    case MBL_TOKEN_END: return true;
    case MBL_TOKEN_TAG: return current->part == IN_MOVES || starts_new_tags(current, token);
    case MBL_TOKEN_BAD_TAG: return current->part == IN_MOVES && token->line_ends_before;
    case MBL_TOKEN_NUMBER: return starts_tagless_game(current, token);
    case MBL_TOKEN_WORD:
      if (current->after_result && !current->is_faulty && !current->variation_depth &&
          !(token->line_ends_before ? looks_like_move : looks_like_movetext)(reader, token->text))
        return !mbl_builder_holds_legal_move(&current->builder);
      return starts_tagless_game(current, token);
    default: return false;
  }
}

static marbles_status make_game(marbles_reader *reader, marbles_error *error) {
  struct current_game *current = &reader->current;
  if (current->builder.game) return MARBLES_OK;
  return mbl_header_make_game(&current->header, &reader->boards, &current->builder.game, error);
}

static marbles_status close_game(marbles_reader *reader, marbles_game **game,
                                 marbles_error *error) {
  struct current_game *current = &reader->current;
  if (current->is_faulty) return MARBLES_OK;
  if (current->variation_depth)
    return mbl_fail_at(error, MARBLES_MALFORMED_RECORD, current->variation_location,
                       "the variation that opens here is not closed");
  marbles_status status = make_game(reader, error);
  if (!status) status = mbl_builder_close(&current->builder, &current->header, error);
  if (status) return status;
  *game = current->builder.game;
  (*game)->tags = current->header.kept;
  current->builder.game = NULL;
  current->header.kept = (struct mbl_tags){0};
  return MARBLES_OK;
}

static marbles_status report(const marbles_error *fault, marbles_error *error) {
  *error = *fault;
  return fault->status;
}

static marbles_status refuse_prose(const struct mbl_token *token, marbles_error *error) {
  return mbl_fail_at(error, MARBLES_MALFORMED_RECORD, token->location,
                     "expected a tag or a move, found %s",
                     mbl_quote(token->text, strlen(token->text)).text);
}

static marbles_status add_to_game(marbles_reader *reader, const struct mbl_token *token,
                                  marbles_error *error) {
  struct current_game *current = &reader->current;
  if (token->kind == MBL_TOKEN_TAG)
    return mbl_header_add(&current->header, reader_allocator(reader), token, error);
  if (token->kind == MBL_TOKEN_BAD_TAG || token->kind == MBL_TOKEN_BAD_TEXT)
    return report(&token->fault, error);
  if (is_stray_text(reader, token)) return refuse_prose(token, error);
  if (current->variation_depth || token->kind == MBL_TOKEN_NUMBER || token->kind == MBL_TOKEN_OPEN)
    return MARBLES_OK;
  if (token->kind == MBL_TOKEN_CLOSE)
    return mbl_fail_at(error, MARBLES_MALFORMED_RECORD, token->location,
                       "this ')' closes no variation");
  marbles_status status = make_game(reader, error);
  if (status) return status;
  if (token->kind == MBL_TOKEN_COMMAND) return mbl_builder_command(&current->builder, token, error);
  return mbl_builder_word(&current->builder, token, current->after_number, error);
}

/* Keeps track of the game's shape, which goes on after a fault. */
static void step_past(marbles_reader *reader, const struct mbl_token *token) {
  struct current_game *current = &reader->current;
  enum mbl_token_kind kind = token->kind;
  if (kind == MBL_TOKEN_TAG || kind == MBL_TOKEN_BAD_TAG) {
    current->has_stray_text = false;
    return;
  }
  if (is_stray_text(reader, token)) {
    current->has_stray_text = true;
    return;
  }
  if (current->part == IN_TAGS) current->part = IN_MOVES;
  if (kind == MBL_TOKEN_BAD_TEXT) return;
  if (kind == MBL_TOKEN_OPEN && !current->variation_depth++)
    current->variation_location = token->location;
  if (current->variation_depth) {
    current->variation_depth -= kind == MBL_TOKEN_CLOSE;
    return;
  }
  current->after_number = kind == MBL_TOKEN_NUMBER;
  if (kind == MBL_TOKEN_NUMBER) {
    if (token->number) current->last_number = token->number;
    if (!current->has_words) current->header.white_begins = token->has_ellipsis;
    return;
  }
  current->has_words |= kind == MBL_TOKEN_WORD;
  current->after_result =
      current->is_faulty ? looks_like_result(token->text) : current->builder.holds_result;
}

static marbles_status report_prose(marbles_reader *reader, marbles_error *error) {
  marbles_status status = report(&reader->prose, error);
  reader->prose.status = MARBLES_OK;
  return status;
}

static void skip_prose(marbles_reader *reader, const struct mbl_token *token) {
  mbl_lexer_skip_line(&reader->lexer);
  if (!reader->prose.status) {
    refuse_prose(token, &reader->prose);
    reader->prose_is_numbered = reader->current.after_number;
    reader->prose_is_mistyped_move = reader->prose_is_numbered &&
                                     reader->current.last_number == 1 &&
                                     strpbrk(token->text, "0123456789");
  }
  reset_current_game(&reader->current);
}

/* A result alone is a game without moves, provided that there are rules for it. */
static bool opens_moves(const marbles_reader *reader, const struct mbl_token *token) {
  if (token->kind != MBL_TOKEN_WORD) return token->kind == MBL_TOKEN_COMMAND;
  return looks_like_move(reader, token->text) ||
         (reader->boards.fallback && looks_like_result(token->text));
}

/* Prose on the same line shows that such a result only opened a title, as in `1/2 finals`. */
static bool was_title(const struct current_game *current, const struct mbl_token *next) {
  return next->kind == MBL_TOKEN_WORD && !next->line_ends_before && !current->has_tags &&
         !marbles_game_length(current->builder.game);
}

/* Such as `[2024] Club games`: no tag's name starts so. */
static bool is_bracketed_title(const struct mbl_token *bad_tag) {
  return is_digit(*bad_tag->name) && !*bad_tag->text;
}

/* Takes a token between games. One that starts a game changes `part`, and is left for that game. */
static marbles_status look_for_game(marbles_reader *reader, const struct mbl_token *token,
                                    marbles_error *error) {
  struct current_game *current = &reader->current;
  enum mbl_token_kind kind = token->kind;
  if (kind == MBL_TOKEN_END) {
    if (reader->has_met_tags && !reader->prose_is_numbered) reader->prose.status = MARBLES_OK;
    return report_prose(reader, error);
  }
  if (reader->prose.status && reader->prose_is_mistyped_move &&
      (kind == MBL_TOKEN_TAG || kind == MBL_TOKEN_BAD_TAG))
    return report_prose(reader, error);
  bool is_tag = kind == MBL_TOKEN_TAG || (kind == MBL_TOKEN_BAD_TAG && !is_bracketed_title(token));
  reader->has_met_tags |= is_tag;
  if (is_tag || opens_moves(reader, token)) {
    bool is_first_move = !is_tag && current->last_number == 1;
    if (is_tag || (is_first_move && !reader->prose_is_numbered)) reader->prose.status = MARBLES_OK;
    if (is_tag) reset_current_game(current);
    current->part = is_tag ? IN_TAGS : IN_MOVES;
    current->has_tags = is_tag;
    current->header.start = token->location;
    /* Unless this is a first move, the prose was the start of this very game. */
    current->is_faulty = reader->prose.status && !is_first_move;
    return report_prose(reader, error);
  }
  reader->has_token = false;
  if (kind == MBL_TOKEN_NUMBER) {
    step_past(reader, token);
  } else if (kind != MBL_TOKEN_BAD_TEXT) {
    skip_prose(reader, token);
  } else if (token->fault.status == MARBLES_TEXT_TOO_LONG || !reader->prose.status) {
    current->part = IN_MOVES;
    current->is_faulty = true;
    return report(&token->fault, error);
  }
  return MARBLES_OK;
}

static marbles_status take_token(marbles_reader *reader, const struct mbl_token *token,
                                 marbles_game **game, marbles_error *error) {
  struct current_game *current = &reader->current;
  if (current->part == BETWEEN_GAMES) return look_for_game(reader, token, error);
  marbles_status status = MARBLES_OK;
  if (follows_game(reader, token)) {
    if (!was_title(current, token)) status = close_game(reader, game, error);
    if (status != MARBLES_OUT_OF_MEMORY) reset_current_game(current);
    return status;
  }
  if (!current->is_faulty) status = add_to_game(reader, token, error);
  if (status == MARBLES_OUT_OF_MEMORY) return status;
  current->is_faulty |= status != MARBLES_OK;
  step_past(reader, token);
  reader->has_token = false;
  return status;
}

marbles_status marbles_reader_next(marbles_reader *reader, marbles_game **game,
                                   marbles_error *error) {
  if (!game) return mbl_fail_null(error, "game");
  *game = NULL;
  if (!reader) return mbl_fail_null(error, "reader");
  const struct mbl_token *token = &reader->lexer.token;
  marbles_error fault;
  while (!*game && (reader->has_token || mbl_lexer_next(&reader->lexer))) {
    reader->has_token = true;
    bool is_last_step = token->kind == MBL_TOKEN_END && reader->current.part == BETWEEN_GAMES;
    marbles_status status = take_token(reader, token, game, &fault);
    if (status == MARBLES_OUT_OF_MEMORY) return mbl_fail_memory(error);
    if (status) return error ? report(&fault, error) : status;
    if (is_last_step) break;
  }
  return mbl_succeed(error);
}

/* Without a context of its own, a reader is in its fallback's, if that has one. */
static marbles_status make_reader(marbles_context *context, const marbles_board *fallback,
                                  marbles_reader **result) {
  if (!context && fallback) context = fallback->context;
  marbles_reader *reader = mbl_allocate_zeroed(mbl_context_allocator(context), sizeof *reader);
  if (!reader) return MARBLES_OUT_OF_MEMORY;
  reader->boards.context = mbl_context_retain(context);
  mbl_lexer_start(&reader->lexer);
  if (!fallback || fallback->context == context) {
    reader->boards.fallback = marbles_board_retain(fallback);
  } else if (mbl_context_board(context, &fallback->settings, &reader->boards.fallback, NULL)) {
    marbles_reader_free(reader);
    return MARBLES_OUT_OF_MEMORY;
  }
  *result = reader;
  return MARBLES_OK;
}

marbles_status marbles_reader_new(const marbles_board *fallback, marbles_reader **reader) {
  return marbles_reader_new_in(NULL, fallback, reader);
}

marbles_status marbles_reader_new_in(marbles_context *context, const marbles_board *fallback,
                                     marbles_reader **reader) {
  if (!reader) return MARBLES_INVALID_ARGUMENT;
  *reader = NULL;
  marbles_status status = make_reader(context, fallback, reader);
  if (status || (*reader)->boards.context) return status;
  /* Its games share their boards all the same. */
  status = marbles_context_new(NULL, NULL, NULL, &(*reader)->boards.context);
  if (!status) return MARBLES_OK;
  marbles_reader_free(*reader);
  *reader = NULL;
  return status;
}

void marbles_reader_free(marbles_reader *reader) {
  if (!reader) return;
  reset_current_game(&reader->current);
  marbles_board_free(reader->boards.fallback);
  marbles_board_free(reader->boards.latest);
  marbles_context_free(reader->boards.context);
  mbl_free(reader->lexer.input.owned);
  mbl_free(reader);
}

marbles_status marbles_reader_feed(marbles_reader *reader, const void *bytes, size_t size,
                                   bool last) {
  if (!reader || (!bytes && size) || reader->lexer.input.last) return MARBLES_INVALID_ARGUMENT;
  return mbl_input_feed(&reader->lexer.input, reader_allocator(reader), bytes, size, last);
}

static marbles_status read_only_game(marbles_reader *reader, marbles_game **game,
                                     marbles_error *error) {
  marbles_status status = marbles_reader_next(reader, game, error);
  if (status) return status;
  struct mbl_location end = reader->lexer.token.location;
  if (!*game) return mbl_fail_at(error, MARBLES_MALFORMED_RECORD, end, "the text holds no game");
  marbles_game *second;
  status = marbles_reader_next(reader, &second, error);
  if (!status && !second) return MARBLES_OK;
  marbles_game_free(second);
  marbles_game_free(*game);
  *game = NULL;
  if (status == MARBLES_OUT_OF_MEMORY) return status;
  return mbl_fail_at(error, MARBLES_AMBIGUOUS_RECORD, end, "the text goes on after its first game");
}

marbles_status marbles_game_parse(const marbles_board *fallback, const void *bytes, size_t size,
                                  marbles_game **game, marbles_error *error) {
  return marbles_game_parse_in(NULL, fallback, bytes, size, game, error);
}

marbles_status marbles_game_parse_in(marbles_context *context, const marbles_board *fallback,
                                     const void *bytes, size_t size, marbles_game **game,
                                     marbles_error *error) {
  if (!game) return mbl_fail_null(error, "game");
  *game = NULL;
  if (!bytes && size) return mbl_fail_null(error, "bytes");
  marbles_reader *reader;
  if (make_reader(context, fallback, &reader)) return mbl_fail_memory(error);
  struct mbl_input *input = &reader->lexer.input;
  input->bytes = bytes;
  input->size = size;
  input->last = true;
  marbles_status status = read_only_game(reader, game, error);
  marbles_reader_free(reader);
  return status;
}
