/* The boards that an SVG image can show under the marbles. A game's ruleset chooses one. */
#ifndef MBL_ARTWORK_H
#define MBL_ARTWORK_H

#include "render/canvas.h"

struct mbl_board_art {
  struct pixel (*half_size)(const struct mbl_geometry *geometry);
  void (*draw_board)(const struct mbl_canvas *canvas);
  void (*draw_cell)(const struct mbl_canvas *canvas, int cell);
  int marble_radius;
};

const struct mbl_board_art *mbl_art_of(const marbles_board *board);

#endif
