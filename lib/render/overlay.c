#include "render/overlay.h"

/* The overlay lets clicks through to the cells. */
static void open_overlay(const struct mbl_canvas *canvas, const char *kind) {
  mbl_write(canvas->svg,
            "<g class=\"%s\" fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\" "
            "pointer-events=\"none\">",
            kind);
}

static void write_stroke(struct mbl_writer *svg, struct mbl_ink ink, int width) {
  write_rgb(svg, "stroke", ink.rgb);
  mbl_write(svg, " stroke-width=\"%d\"", width);
  int percent = ink.alpha * 100 / UINT8_MAX;
  if (percent < 100) mbl_write(svg, " stroke-opacity=\"0.%d%d\"", percent / 10, percent % 10);
}

/* The point that lies `along` the way from `from` to `to`, and `aside` from it, in pixels. */
static struct pixel offset_towards(struct pixel from, struct pixel to, int along, int aside) {
  int x = to.x - from.x, y = to.y - from.y, length = 1;
  while (length * length < x * x + y * y) length++;
  return (struct pixel){from.x + (along * x - aside * y) / length,
                        from.y + (along * y + aside * x) / length};
}

/* A line through the points, with a head that stops short of the last one's centre. It is drawn
 * dark and then in colour, so that it shows on any marble. */
static void draw_arrow(const struct mbl_canvas *canvas, const struct mbl_point *points,
                       size_t count, struct mbl_ink ink, int width) {
  const struct mbl_ink dark = {0x04283a, ink.alpha};
  struct mbl_writer *svg = canvas->svg;
  struct pixel end = place(canvas, points[count - 1]), back = place(canvas, points[count - 2]),
               tip = offset_towards(end, back, 7, 0);
  for (int layer = 0; layer < 2; layer++) {
    mbl_write_text(svg, "<path ");
    write_stroke(svg, layer ? ink : dark, layer ? width : width + 3);
    mbl_write_text(svg, " d=\"");
    for (size_t i = 0; i + 1 < count; i++) {
      struct pixel at = place(canvas, points[i]);
      mbl_write(svg, "%c%d %d", i ? 'L' : 'M', at.x, at.y);
    }
    mbl_write(svg, "L%d %d", tip.x, tip.y);
    for (int side = -1; side <= 1; side += 2) {
      struct pixel barb = offset_towards(end, back, 13 + width, side * (4 + width));
      mbl_write(svg, "M%d %dL%d %d", barb.x, barb.y, tip.x, tip.y);
    }
    mbl_write_text(svg, "\"/>");
  }
}

void mbl_draw_move(const struct mbl_canvas *canvas, const marbles_state *state,
                   const struct mbl_drawn_move *drawn, const char *kind) {
  const struct mbl_ink ink = {0x6fd3ff, UINT8_MAX};
  const struct mbl_point *point = state->board->geometry.point;
  marbles_motion motions[MBL_MAX_MOTIONS];
  int32_t shortest[MBL_MAX_CELLS];
  const int32_t *path = drawn->hop_count ? drawn->hops : shortest;
  size_t count = marbles_move_motions(state, drawn->move, motions, MBL_MAX_MOTIONS);
  size_t length = drawn->hop_count ? drawn->hop_count
                                   : marbles_move_path(state, drawn->move, shortest, MBL_MAX_CELLS);
  if (length < 2) return;
  open_overlay(canvas, kind);
  struct mbl_point points[MBL_MOST_NAMED_CELLS];
  for (size_t i = 0; i < length; i++) points[i] = point[path[i]];
  draw_arrow(canvas, points, length, ink, 3);
  /* The rest of a column goes the same way. A swapped marble needs no arrow of its own. */
  int direction = mbl_direction_between(points[0], points[1]);
  for (size_t i = 1; i < count && motions[i].to != motions[0].from; i++) {
    struct mbl_point from = point[motions[i].from];
    draw_arrow(canvas, (struct mbl_point[]){from, mbl_point_moved(from, direction, 1)}, 2, ink, 3);
  }
  mbl_write_text(canvas->svg, "</g>\n");
}

static void draw_figure(const struct mbl_canvas *canvas, const struct mbl_figure *figure,
                        int marble_radius) {
  enum { WIDTH = 5 };
  open_overlay(canvas, figure->count > 1 ? "arrow" : "marked");
  if (figure->count > 1) {
    draw_arrow(canvas, figure->point, figure->count, figure->ink, WIDTH);
  } else {
    struct pixel at = place(canvas, figure->point[0]);
    mbl_write(canvas->svg, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" ", at.x, at.y, marble_radius);
    write_stroke(canvas->svg, figure->ink, WIDTH);
    mbl_write_text(canvas->svg, "/>");
  }
  mbl_write_text(canvas->svg, "</g>\n");
}

void mbl_draw_commands(const struct mbl_canvas *canvas, const char *comment, int marble_radius) {
  struct mbl_figure figure;
  for (struct mbl_command_reader reader = {comment, comment, false};
       mbl_next_commanded_figure(&reader, canvas->board, &figure);)
    draw_figure(canvas, &figure, marble_radius);
}

void mbl_draw_figures(const struct mbl_canvas *canvas, const struct mbl_picture_options *options,
                      int marble_radius) {
  struct mbl_figure figure;
  for (struct mbl_scanner list = options->marked; mbl_next_figure(&list, canvas->board, &figure);)
    draw_figure(canvas, &figure, marble_radius);
  for (struct mbl_scanner list = options->arrows; mbl_next_figure(&list, canvas->board, &figure);)
    draw_figure(canvas, &figure, marble_radius);
}
