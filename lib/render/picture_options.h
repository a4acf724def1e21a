/* The options of an SVG image. */
#ifndef MBL_PICTURE_OPTIONS_H
#define MBL_PICTURE_OPTIONS_H

#include "base/scanner.h"
#include "notation/move_text.h"
#include "render/figure.h"

/* A move to draw, with the hops that were named for it, if any. */
struct mbl_drawn_move {
  marbles_move move; /* or 0 */
  size_t hop_count;
  int32_t hops[MBL_MOST_NAMED_CELLS];
};

struct mbl_picture_options {
  int turn;  /* in sixths of a circle */
  int width; /* or 0 */
  bool has_coordinates;
  struct mbl_drawn_move move;
  /* Sound lists within the options' text, or else empty. Each ends at a comma, or with the text. */
  struct mbl_scanner arrows, marked;
};

/* `state` is NULL for a picture that has only cells. */
marbles_status mbl_parse_picture_options(const char *text, const marbles_board *board,
                                         const marbles_state *state,
                                         struct mbl_picture_options *options, marbles_error *error);

/* Takes the next of a sound list. Returns false at its end. */
bool mbl_next_figure(struct mbl_scanner *list, const marbles_board *board,
                     struct mbl_figure *figure);

#endif
