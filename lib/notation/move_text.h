/* Move text, such as `a1b2` or `6-15`. */
#ifndef MBL_MOVE_TEXT_H
#define MBL_MOVE_TEXT_H

#include "model/board.h"

enum { MBL_MOST_NAMED_CELLS = MARBLES_TEXT_LIMIT / 2 };

/* The cells of some move text: MARBLES_NONE for a name that the board lacks. */
struct mbl_named_cells {
  size_t count;
  int32_t cell[MBL_MOST_NAMED_CELLS];
  uint16_t column[MBL_MOST_NAMED_CELLS];
};

/* Like marbles_move_parse(), but it leaves `error` alone if it succeeds. */
marbles_status mbl_parse_move(const marbles_state *state, const char *text, marbles_move *move,
                              struct mbl_named_cells *named, marbles_error *error);

/* Whether that many cells of a legal move say more than its ends do. */
static inline bool mbl_names_hops(const marbles_board *board, size_t count) {
  return count > 2 && board->settings.ruleset->path;
}

void mbl_write_cells(struct mbl_writer *writer, const marbles_board *board, const int32_t *cells,
                     size_t count);

/* Takes a move that is legal in some state of the board. */
void mbl_write_move(struct mbl_writer *writer, const marbles_board *board, marbles_move move);

#endif
