/* Position text: ROWS TURN, and SCORES in a game that keeps them. */
#include "core/board.h"
#include "core/scanner.h"

struct reading {
  struct mbl_scanner scanner;
  const marbles_board *board;
  struct mbl_setup setup;
  marbles_error *error;
};

static marbles_status expected(const struct reading *reading, const char *what) {
  return mbl_scan_expected(&reading->scanner, MARBLES_MALFORMED_POSITION, what, reading->error);
}

/* Takes the letter of one of the game's first `count` colours. */
static marbles_status scan_colour(struct reading *reading, int count, const char *what,
                                  int *colour) {
  *colour = colour_of_letter(*reading->scanner.at);
  if (*colour == MARBLES_NONE) return expected(reading, what);
  if (*colour >= count)
    return mbl_fail(reading->error, MARBLES_IMPOSSIBLE_POSITION, scan_column(&reading->scanner),
                    "%s ('%c') is not a %s in this game", colour_name(*colour),
                    colour_letter(*colour), count < reading->board->colours ? "player" : "colour");
  reading->scanner.at++;
  return MARBLES_OK;
}

static marbles_status scan_row(struct reading *reading, int row) {
  struct mbl_scanner *scanner = &reading->scanner;
  const int16_t *row_start = reading->board->geometry.row_start;
  int cell = row_start[row], end = row_start[row + 1], width = end - cell;
  while (*scanner->at && *scanner->at != '/' && !is_space(*scanner->at)) {
    uint32_t column = scan_column(scanner);
    int colour = MARBLES_NONE, run = *scanner->at == '0' ? -1 : mbl_scan_number(scanner);
    if (run < 0) {
      marbles_status status = scan_colour(reading, reading->board->colours,
                                          "a colour's letter or a number of vacant cells", &colour);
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
  if (!reading->board->winning_score || !is_digit(*reading->scanner.at)) return MARBLES_OK;
  reading->setup.has_scores = true;
  for (int player = 0; player < reading->board->rules.players; player++) {
    if (player && !scan_word(&reading->scanner, ","))
      return expected(reading, "a comma and the next player's score");
    reading->setup.score[player] = mbl_scan_number(&reading->scanner);
    if (reading->setup.score[player] < 0) return expected(reading, "a score");
  }
  if (*reading->scanner.at == ',') return expected(reading, "no more scores than players");
  return end_field(reading);
}

static marbles_status scan_extra_fields(const struct reading *reading) {
  const char *field = reading->scanner.at;
  if (!*field) return MARBLES_OK;
  return mbl_fail(reading->error, MARBLES_MALFORMED_POSITION, scan_column(&reading->scanner),
                  "unknown field %s", mbl_quote(field, strcspn(field, " \t\r\n")).text);
}

marbles_status marbles_state_parse(marbles_state *state, const char *text, marbles_error *error) {
  if (!state) return mbl_fail_null(error, "state");
  struct reading reading = {.board = state->board, .error = error};
  marbles_status status = mbl_scan_start(&reading.scanner, text, error);
  if (!status) status = scan_rows(&reading);
  if (!status) status = scan_turn(&reading);
  if (!status) status = scan_scores(&reading);
  if (!status) status = scan_extra_fields(&reading);
  if (status) return status;
  status = mbl_setup_store(state, &reading.setup, error);
  /* The set-up as a whole is at fault, so the error points at its start. */
  if (status && error) error->line = error->column = 1;
  return status;
}

static void write_rows(struct mbl_writer *writer, const struct mbl_geometry *geometry,
                       const int8_t *colours) {
  for (int row = 0; row < row_count(geometry); row++) {
    if (row) mbl_write_char(writer, '/');
    int vacant = 0;
    for (int cell = geometry->row_start[row]; cell < geometry->row_start[row + 1]; cell++) {
      if (colours[cell] == MARBLES_NONE) {
        vacant++;
        continue;
      }
      if (vacant) mbl_write(writer, "%d", vacant);
      mbl_write_char(writer, colour_letter(colours[cell]));
      vacant = 0;
    }
    if (vacant) mbl_write(writer, "%d", vacant);
  }
}

size_t marbles_state_format(const marbles_state *state, char *text, size_t size) {
  struct mbl_writer writer = mbl_writer_on(text, size);
  if (!state) return 0;
  const marbles_board *board = state->board;
  struct mbl_setup setup;
  mbl_setup_of(state, &setup);
  write_rows(&writer, &board->geometry, setup.colour);
  mbl_write(&writer, " %c", colour_letter(setup.turn));
  for (int player = 0; board->winning_score && player < board->rules.players; player++)
    mbl_write(&writer, "%c%d", player ? ',' : ' ', setup.score[player]);
  return writer.length;
}
