/* Arrows and marked cells, and the commands for them in a comment. */
#ifndef MBL_FIGURE_H
#define MBL_FIGURE_H

#include "model/board.h"

struct mbl_ink {
  uint32_t rgb;
  uint8_t alpha;
};

/* An arrow, or with one point a marked cell. */
struct mbl_figure {
  size_t count;
  struct mbl_point point[MBL_MAX_CELLS];
  struct mbl_ink ink;
};

/* Reads a colour's name, or CSS's hexadecimal form. Returns false for anything else. */
bool mbl_parse_ink(const char *word, struct mbl_ink *ink);

/* Goes through the figures of a comment. Both pointers start at its first byte. */
struct mbl_command_reader {
  const char *at;
  const char *list_end; /* of the command that `at` is in */
  bool has_arrows;
};

/* Takes the next figure of a `[%cal]` or `[%csl]`, and returns false after the last. A comment may
 * say anything, so an item that is no figure on this board is passed over. */
bool mbl_next_commanded_figure(struct mbl_command_reader *reader, const marbles_board *board,
                               struct mbl_figure *figure);

#endif
