/* What an SVG image shows over the marbles: a move, arrows and marked cells. */
#ifndef MBL_OVERLAY_H
#define MBL_OVERLAY_H

#include "render/canvas.h"
#include "render/picture_options.h"

/* Takes the state before the move. `kind` is the class of its group. */
void mbl_draw_move(const struct mbl_canvas *canvas, const marbles_state *state,
                   const struct mbl_drawn_move *drawn, const char *kind);

void mbl_draw_figures(const struct mbl_canvas *canvas, const struct mbl_picture_options *options,
                      int marble_radius);

/* The figures of a comment's `[%cal]` and `[%csl]`. */
void mbl_draw_commands(const struct mbl_canvas *canvas, const char *comment, int marble_radius);

#endif
