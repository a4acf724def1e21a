/* Reads position text: ROWS TURN, SCORES in a game that keeps them, and then key=value fields. A
 * game for two that keeps scores also has the forms of APGN and of PlayStrategy. */
#include "base/scanner.h"
#include "model/board.h"
#include "notation/text.h"

struct reading {
  struct mbl_scanner scanner;
  const marbles_board *board;
  struct mbl_setup setup;
  bool is_fen;
  marbles_error *error;
};

static marbles_status expected(const struct reading *reading, const char *what) {
  return mbl_scan_expected(&reading->scanner, MARBLES_MALFORMED_POSITION, what, reading->error);
}

/* Takes the letter of one of the game's first `count` colours. */
static marbles_status scan_colour(struct reading *reading, int count, const char *what,
                                  int *colour) {
  int found = colour_of_letter(*reading->scanner.at);
  if (found == MARBLES_NONE) return expected(reading, what);
  if (found >= count)
    return mbl_fail(reading->error, MARBLES_IMPOSSIBLE_POSITION, scan_column(&reading->scanner),
                    "%s ('%c') is not a %s in this game", colour_name(found), colour_letter(found),
                    count < reading->board->colours ? "player" : "colour");
  *colour = found;
  reading->scanner.at++;
  return MARBLES_OK;
}

static marbles_status scan_marble(struct reading *reading, int *colour) {
  if (!reading->is_fen)
    return scan_colour(reading, reading->board->colours,
                       "a colour's letter or a number of vacant cells", colour);
  if (to_lower(*reading->scanner.at) != 's')
    return expected(reading, "S, s or a number of vacant cells");
  *colour = *reading->scanner.at++ == 's';
  return MARBLES_OK;
}

static marbles_status scan_row(struct reading *reading, int row) {
  struct mbl_scanner *scanner = &reading->scanner;
  const int16_t *row_start = reading->board->geometry.row_start;
  int cell = row_start[row], end = row_start[row + 1], width = end - cell;
  while (!strchr("/-", *scanner->at) && !is_space(*scanner->at)) {
    uint32_t column = scan_column(scanner);
    int colour = MARBLES_NONE, run = *scanner->at == '0' ? -1 : scan_number(scanner);
    if (run < 0) {
      marbles_status status = scan_marble(reading, &colour);
      if (status) return status;
      run = 1;
    }
    if (run > end - cell)
      return mbl_fail(reading->error, MARBLES_MALFORMED_POSITION, column,
                      "row %d has more than its %d cells", row + 1, width);
    while (run--) reading->setup.colour[cell++] = (int8_t)colour;
  }
  if (cell == end) return MARBLES_OK;
  return mbl_fail(reading->error, MARBLES_MALFORMED_POSITION, scan_column(scanner),
                  "row %d has only %d of its %d cells", row + 1, cell - row_start[row], width);
}

static marbles_status scan_rows(struct reading *reading) {
  struct mbl_scanner *scanner = &reading->scanner;
  int rows = row_count(&reading->board->geometry);
  if (!*scanner->at) return expected(reading, "a position");
  for (int row = 0; row < rows; row++) {
    if (row && !scan_word(scanner, "/"))
      return mbl_fail(reading->error, MARBLES_MALFORMED_POSITION, scan_column(scanner),
                      "the position has only %d of its %d rows", row, rows);
    marbles_status status = scan_row(reading, row);
    if (status) return status;
  }
  if (*scanner->at != '/') return MARBLES_OK;
  return mbl_fail(reading->error, MARBLES_MALFORMED_POSITION, scan_column(scanner),
                  "the position has more than its %d rows", rows);
}

/* Steps to the next field, or to the end of the text. */
static marbles_status end_field(struct reading *reading) {
  if (scan_spaces(&reading->scanner) || !*reading->scanner.at) return MARBLES_OK;
  return expected(reading, "a space or the end of the text");
}

static marbles_status scan_turn(struct reading *reading) {
  scan_spaces(&reading->scanner);
  marbles_status status = scan_colour(reading, reading->board->rules.players,
                                      "the letter of the player to move", &reading->setup.turn);
  return status ? status : end_field(reading);
}

static marbles_status scan_scores(struct reading *reading) {
  if (!reading->board->winning_score || reading->setup.has_scores ||
      !is_digit(*reading->scanner.at))
    return MARBLES_OK;
  reading->setup.has_scores = true;
  for (int player = 0; player < reading->board->rules.players; player++) {
    if (player && !scan_word(&reading->scanner, ","))
      return expected(reading, "a comma and the next player's score");
    reading->setup.score[player] = scan_number(&reading->scanner);
    if (reading->setup.score[player] < 0) return expected(reading, "a score");
  }
  if (*reading->scanner.at == ',') return expected(reading, "no more scores than players");
  return end_field(reading);
}

/* The players of `out=`, or those of `placed=` in the order that they finished. */
static marbles_status scan_skipped(struct reading *reading, bool placed) {
  struct mbl_setup *setup = &reading->setup;
  int place = 0;
  do {
    int player = 0;
    marbles_status status =
        scan_colour(reading, reading->board->rules.players, "a player's letter", &player);
    if (status) return status;
    if (setup->place[player] || has_bit(setup->leavers, (unsigned)player))
      return mbl_fail(reading->error, MARBLES_IMPOSSIBLE_POSITION,
                      scan_column(&reading->scanner) - 1, "%s is listed twice",
                      colour_name(player));
    if (placed)
      setup->place[player] = ++place;
    else
      setup->leavers |= 1U << player;
  } while (scan_word(&reading->scanner, ","));
  return end_field(reading);
}

static marbles_status scan_extra_fields(struct reading *reading) {
  struct mbl_scanner *scanner = &reading->scanner;
  bool may_place = reading->board->plays_on;
  marbles_status status = MARBLES_OK;
  while (!status && *scanner->at) {
    if (!reading->setup.leavers && scan_word(scanner, "out=")) {
      status = scan_skipped(reading, false);
    } else if (may_place && scan_word(scanner, "placed=")) {
      status = scan_skipped(reading, true);
      may_place = false;
    } else {
      status = mbl_fail(reading->error, MARBLES_MALFORMED_POSITION, scan_column(scanner),
                        "unknown or repeated field %s; allowed: out=%s",
                        mbl_quote(scanner->at, strcspn(scanner->at, " \t\r\n")).text,
                        reading->board->plays_on ? ", placed=" : "");
    }
  }
  return status;
}

/* APGN's `-5b4w` counts the marbles that each colour has lost, which the other has scored. */
static marbles_status scan_losses(struct reading *reading) {
  bool listed[2] = {false, false};
  reading->setup.has_scores = true;
  do {
    int colour = 0, lost = scan_number(&reading->scanner);
    if (lost < 0) return expected(reading, "a number of lost marbles");
    marbles_status status = scan_colour(reading, 2, "b or w", &colour);
    if (status) return status;
    if (listed[colour])
      return mbl_fail(reading->error, MARBLES_MALFORMED_POSITION,
                      scan_column(&reading->scanner) - 1, "%s's losses are given twice",
                      colour_name(colour));
    listed[colour] = true;
    reading->setup.score[1 - colour] = lost;
  } while (is_digit(*reading->scanner.at));
  return MARBLES_OK;
}

/* A FEN goes on with both scores, the turn, and two counters that are no part of a position. */
static marbles_status scan_rest_of_fen(struct reading *reading) {
  struct mbl_scanner *scanner = &reading->scanner;
  reading->setup.has_scores = true;
  for (int player = 0; player < 2; player++) {
    scan_spaces(scanner);
    reading->setup.score[player] = scan_number(scanner);
    if (reading->setup.score[player] < 0) return expected(reading, "a score");
  }
  marbles_status status = scan_turn(reading);
  if (status) return status;
  for (int counter = 0; counter < 2 && scan_number(scanner) >= 0; counter++) scan_spaces(scanner);
  return *scanner->at ? expected(reading, "the end of the FEN") : MARBLES_OK;
}

static marbles_status scan_position(struct reading *reading) {
  bool has_other_forms = is_scored_duel(reading->board);
  const char *first_marble = reading->scanner.at + strspn(reading->scanner.at, "123456789/");
  reading->is_fen = has_other_forms && to_lower(*first_marble) == 's';
  marbles_status status = scan_rows(reading);
  if (status) return status;
  if (reading->is_fen) return scan_rest_of_fen(reading);
  if (has_other_forms && scan_word(&reading->scanner, "-")) status = scan_losses(reading);
  if (!status) status = scan_turn(reading);
  if (!status) status = scan_scores(reading);
  return status ? status : scan_extra_fields(reading);
}

marbles_status mbl_parse_position(marbles_state *state, const char *text, bool scores_default_to_0,
                                  marbles_error *error) {
  struct reading reading = {.board = state->board, .error = error};
  marbles_status status = mbl_scan_start(&reading.scanner, text, error);
  if (!status) status = scan_position(&reading);
  if (status) return status;
  reading.setup.has_scores |= scores_default_to_0;
  status = mbl_setup_store(state, &reading.setup, error);
  /* The set-up as a whole is at fault, so the error points at its start. */
  if (status && error) error->line = error->column = 1;
  return status;
}

marbles_status marbles_state_parse(marbles_state *state, const char *text, marbles_error *error) {
  return state ? mbl_parse_position(state, text, false, error) : mbl_fail_null(error, "state");
}
