#include "notation/playstrategy.h"

#include "notation/apgn.h"
#include "rules/catalogue.h"

/* Finds a game by its name, or with NULL by its rows. */
static const char *find_playstrategy_game(const char *name, int rows) {
  for (const struct mbl_ruleset *const *ruleset = mbl_catalogue; *ruleset; ruleset++) {
    const struct mbl_playstrategy_game *game = (*ruleset)->notation.playstrategy_games;
    for (; game && game->name; game++)
      if (name ? mbl_same_words(name, game->name) : rows == game->unusual_rows) return game->rules;
  }
  return NULL;
}

const char *mbl_playstrategy_rules(const char *variant) {
  return find_playstrategy_game(variant, 0);
}

const char *mbl_playstrategy_rules_for_rows(const char *position) {
  int rows = 1;
  for (; *position; position++) rows += *position == '/';
  return find_playstrategy_game(NULL, rows);
}

void mbl_swap_letters_and_numbers(struct mbl_writer *writer, const char *move) {
  for (; *move; move++) {
    if (is_letter(*move) && move[1] >= '1' && move[1] <= '9') {
      mbl_write(writer, "%c%d", 'a' + move[1] - '1', to_lower(*move) - 'a' + 1);
      move++;
    } else {
      mbl_write_char(writer, *move);
    }
  }
}

/* Its first marble tells, because none of our colours has the letter s. */
bool mbl_is_playstrategy_fen(const char *text) {
  return to_lower(text[strspn(text, "0123456789/")]) == 's';
}

/* S is black, and s is white. */
static marbles_status scan_fen_marble(struct mbl_position_scan *scan, int *colour) {
  if (to_lower(*scan->scanner.at) != 's')
    return mbl_position_expected(scan, "S, s or a number of vacant cells");
  *colour = *scan->scanner.at++ == 's';
  return MARBLES_OK;
}

marbles_status mbl_scan_playstrategy_fen(struct mbl_position_scan *scan) {
  struct mbl_scanner *scanner = &scan->scanner;
  marbles_status status = mbl_scan_rows(scan, scan_fen_marble);
  if (status) return status;
  scan->setup.has_scores = true;
  for (int player = 0; player < 2; player++) {
    scan_spaces(scanner);
    scan->setup.score[player] = scan_number(scanner);
    if (scan->setup.score[player] < 0) return mbl_position_expected(scan, "a score");
  }
  status = mbl_scan_turn(scan);
  if (status) return status;
  /* The counters of moves are no part of a position. */
  for (int counter = 0; counter < 2 && scan_number(scanner) >= 0; counter++) scan_spaces(scanner);
  if (scan->board->moves_per_turn > 1) {
    scan->setup.moves_made = scan->board->moves_per_turn - 1;
    status = *scanner->at ? mbl_scan_moves_left(scan) : MARBLES_OK;
    if (status) return status;
  }
  return *scanner->at ? mbl_position_expected(scan, "the end of the FEN") : MARBLES_OK;
}
