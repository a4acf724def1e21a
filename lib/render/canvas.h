/* What the parts of an SVG image share. Coordinates are whole pixels, from the board's centre. */
#ifndef MBL_CANVAS_H
#define MBL_CANVAS_H

#include "model/board.h"

/* The distance between neighbouring cells. */
enum { PITCH = 48 };

struct pixel {
  int x, y;
};

/* A colour's marble: its fill, and a mark as an SVG path, drawn in `ink`. */
struct paint {
  const char *fill, *ink, *mark;
};

/* Every colour but black and white has a mark of its own, so that none depends on its hue. */
static inline struct paint paint_of(int colour) {
  static const struct paint paints[MBL_MAX_COLOURS] = {
      {"#16161a", "#fff", NULL},
      {"#f7f5ef", "#000", NULL},
      {"#d53e00", "#fff", "m0-8 8 14h-16z"},
      {"#009e73", "#fff", "m-6-6h12v12h-12z"},
      {"#f0d832", "#332b00", "m0-9 7 9-7 9-7-9z"},
      {"#8a4fbf", "#fff", "m-2-8h4v6h6v4h-6v6h-4v-6h-6v-4h6z"},
  };
  return paints[colour];
}

static inline struct pixel pixel_of(struct mbl_point point) {
  return (struct pixel){(2 * point.q + point.r) * PITCH / 2, point.r * PITCH * 866 / 1000};
}

struct mbl_canvas {
  struct mbl_writer *svg;
  const marbles_board *board;
  int turn; /* in sixths of a circle */
  bool has_coordinates;
};

/* Where a point of the board is drawn. */
static inline struct pixel place(const struct mbl_canvas *canvas, struct mbl_point point) {
  return pixel_of(mbl_point_turned(point, canvas->turn));
}

static inline struct pixel between(struct pixel from, struct pixel to, int percent) {
  return (struct pixel){from.x + (to.x - from.x) * percent / 100,
                        from.y + (to.y - from.y) * percent / 100};
}

static inline void draw_circle(struct mbl_writer *svg, struct pixel at, int radius,
                               const char *fill) {
  mbl_write(svg, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\"/>", at.x, at.y, radius, fill);
}

#endif
