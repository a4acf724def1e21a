/* A state as an SVG image. Coordinates are whole numbers, from the centre of the board. */
#include "base/utf8.h"
#include "game/game.h"
#include "notation/text.h"

#include <marbles/render.h>

enum { PITCH = 48, CAPTION_HEIGHT = 44 };

struct pixel {
  int x, y;
};

static struct pixel pixel_of(struct mbl_point point) {
  return (struct pixel){(2 * point.q + point.r) * PITCH / 2, point.r * PITCH * 866 / 1000};
}

static struct pixel between(struct pixel from, struct pixel to, int percent) {
  return (struct pixel){from.x + (to.x - from.x) * percent / 100,
                        from.y + (to.y - from.y) * percent / 100};
}

/* The hues are Okabe and Ito's, and every colour but black and white has a shape of its own. */
static const struct {
  const char *fill, *ink, *mark;
} paints[MBL_MAX_COLOURS] = {
    {"#16161a", "#fff", NULL},
    {"#f7f5ef", "#000", NULL},
    {"#d53e00", "#fff", "m0-8 8 14h-16z"},
    {"#009e73", "#fff", "m-6-6h12v12h-12z"},
    {"#f0d832", "#332b00", "m0-9 7 9-7 9-7-9z"},
    {"#8a4fbf", "#fff", "m-2-8h4v6h6v4h-6v6h-4v-6h-6v-4h6z"},
};

static void write_escaped(struct mbl_writer *svg, const char *text) {
  while (*text) {
    uint32_t c;
    size_t length = mbl_utf8_decode(text, MBL_LONGEST_CHARACTER, &c);
    text += length ? length : 1;
    if (length && c < 0x80 && strchr("<>&\"'\n\r\t", (int)c))
      mbl_write(svg, "&#%d;", (int)c);
    else if (!length || is_control(c) || c == 0xfffe || c == 0xffff) /* XML cannot hold these */
      mbl_write_character(svg, MBL_REPLACEMENT_CHARACTER);
    else
      mbl_write_character(svg, c);
  }
}

static void draw_circle(struct mbl_writer *svg, struct pixel at, int radius, const char *fill) {
  mbl_write(svg, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\"/>", at.x, at.y, radius, fill);
}

static void draw_label(struct mbl_writer *svg, struct pixel at, const char *text) {
  mbl_write(svg, "<text x=\"%d\" y=\"%d\" dy=\".35em\">%s</text>", at.x, at.y, text);
}

static void draw_hexagon(struct mbl_writer *svg, int radius, const char *fill) {
  mbl_write_text(svg, "<polygon points=\"");
  for (int corner = 0; corner < DIRECTIONS; corner++) {
    struct pixel at = pixel_of(mbl_point_turned((struct mbl_point){radius, 0}, corner));
    mbl_write(svg, "%d,%d ", at.x / 10, at.y / 10);
  }
  mbl_write(svg, "\" fill=\"%s\" stroke=\"%s\" stroke-width=\"16\" stroke-linejoin=\"round\"/>\n",
            fill, fill);
}

/* A hexagon with a gutter for ejected marbles, and the rows' and diagonals' names on its rim. */
static void draw_tray(struct mbl_writer *svg, const struct mbl_geometry *geometry) {
  draw_hexagon(svg, 10 * geometry->radius + 16, "#3c424b");
  draw_hexagon(svg, 10 * geometry->radius + 5, "#79818c");
  mbl_write_text(svg, "<g font-size=\"17\" fill=\"#e8eaed\">");
  for (int cell = 0; cell < geometry->cell_count; cell++) {
    struct mbl_point point = geometry->point[cell];
    struct pixel at = pixel_of(point);
    if (geometry->neighbour[cell][WEST] == MARBLES_NONE)
      draw_label(svg, between(at, pixel_of(mbl_point_moved(point, WEST, 1)), 120),
                 (char[]){geometry->name[cell][0], 0});
    if (geometry->neighbour[cell][SOUTH_EAST] == MARBLES_NONE)
      draw_label(svg, between(at, pixel_of(mbl_point_moved(point, SOUTH_EAST, 1)), 120),
                 geometry->name[cell] + 1);
  }
  mbl_write_text(svg, "</g>\n");
  for (int cell = 0; cell < geometry->cell_count; cell++)
    draw_circle(svg, pixel_of(geometry->point[cell]), 16, "#5b626c");
}

/* A round wooden board, with lines between its holes, each goal tinted, and each hole numbered. */
static void draw_disc(struct mbl_writer *svg, const marbles_board *board, int radius) {
  const struct mbl_geometry *geometry = &board->geometry;
  draw_circle(svg, (struct pixel){0, 0}, radius, "#8a5a2b");
  draw_circle(svg, (struct pixel){0, 0}, radius - 8, "#e3bf8a");
  mbl_write_text(svg, "\n<path stroke=\"#c79f66\" stroke-width=\"2\" d=\"");
  for (int cell = 0; cell < geometry->cell_count; cell++) {
    for (int axis = 0; axis < AXES; axis++) {
      if (geometry->neighbour[cell][axis] == MARBLES_NONE) continue;
      struct pixel from = pixel_of(geometry->point[cell]),
                   to = pixel_of(geometry->point[geometry->neighbour[cell][axis]]);
      mbl_write(svg, "M%d %dL%d %d", from.x, from.y, to.x, to.y);
    }
  }
  mbl_write_text(svg, "\"/>\n<g font-size=\"11\" fill=\"#4a2f12\">");
  for (int cell = 0; cell < geometry->cell_count; cell++) {
    struct pixel at = pixel_of(geometry->point[cell]);
    if (board->goal_of[cell] != MARBLES_NONE)
      draw_circle(svg, at, 11, paints[board->goal_of[cell]].fill);
    draw_circle(svg, at, 8, "#9b7440");
    draw_label(svg, (struct pixel){at.x, at.y + 23}, geometry->name[cell]);
  }
  mbl_write_text(svg, "</g>\n");
}

static void draw_marble(struct mbl_writer *svg, struct pixel at, int colour, int radius) {
  mbl_write(svg, "<g class=\"%s\">", colour_name(colour));
  draw_circle(svg, (struct pixel){at.x + 1, at.y + 1}, radius + 1, "#0005");
  draw_circle(svg, at, radius, paints[colour].fill);
  draw_circle(svg, at, radius, "url(#marbles-shine)");
  if (paints[colour].mark)
    mbl_write(svg, "<path d=\"M%d %d%s\" fill=\"%s\"/>", at.x, at.y, paints[colour].mark,
              paints[colour].ink);
  mbl_write_text(svg, "</g>\n");
}

/* A line through the points, with a head that stops short of the marble. It is drawn dark and then
 * light, so that it shows on any colour. */
static void draw_arrow(struct mbl_writer *svg, const struct mbl_point *points, size_t count) {
  struct mbl_point end = points[count - 1];
  int back = mbl_direction_between(end, points[count - 2]);
  struct pixel centre = pixel_of(end),
               tip = between(centre, pixel_of(mbl_point_moved(end, back, 1)), 15);
  for (int layer = 0; layer < 2; layer++) {
    mbl_write(svg, "<path stroke=\"%s\" stroke-width=\"%d\" d=\"", layer ? "#6fd3ff" : "#04283a",
              layer ? 3 : 6);
    for (size_t i = 0; i + 1 < count; i++)
      mbl_write(svg, "%c%d %d", i ? 'L' : 'M', pixel_of(points[i]).x, pixel_of(points[i]).y);
    mbl_write(svg, "L%d %d", tip.x, tip.y);
    for (int side = -1; side <= 1; side += 2) {
      struct pixel aside = between(pixel_of(mbl_point_moved(end, back, 1)),
                                   pixel_of(mbl_point_moved(end, back + side, 1)), 40);
      struct pixel barb = between(centre, aside, 42);
      mbl_write(svg, "M%d %dL%d %d", barb.x, barb.y, tip.x, tip.y);
    }
    mbl_write_text(svg, "\"/>");
  }
}

static void draw_move(struct mbl_writer *svg, const marbles_state *before, marbles_move move) {
  const struct mbl_point *point = before->board->geometry.point;
  marbles_motion motions[MBL_MAX_MOTIONS];
  int32_t path[MBL_MAX_CELLS];
  size_t count = marbles_move_motions(before, move, motions, MBL_MAX_MOTIONS);
  size_t length = marbles_move_path(before, move, path, MBL_MAX_CELLS);
  if (length < 2) return;
  mbl_write_text(
      svg,
      "<g class=\"last-move\" fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">");
  struct mbl_point points[MBL_MAX_CELLS];
  for (size_t i = 0; i < length; i++) points[i] = point[path[i]];
  draw_arrow(svg, points, length);
  /* The rest of a column goes the same way. A swapped marble needs no arrow of its own. */
  int direction = mbl_direction_between(points[0], points[1]);
  for (size_t i = 1; i < count && motions[i].to != motions[0].from; i++) {
    struct mbl_point from = point[motions[i].from];
    draw_arrow(svg, (struct mbl_point[]){from, mbl_point_moved(from, direction, 1)}, 2);
  }
  mbl_write_text(svg, "</g>\n");
}

static void draw_caption(struct mbl_writer *svg, const char *caption, int half_width, int top) {
  /* Glyphs are about 0.6 of the font's size wide. */
  size_t fitting = (size_t)half_width * 3 / (strlen(caption) + 1);
  int font_size = fitting > 18 ? 18 : fitting < 8 ? 8 : (int)fitting;
  mbl_write(svg, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"8\" fill=\"#f4f1ea\"/>",
            -half_width, top + 4, 2 * half_width, CAPTION_HEIGHT - 4);
  mbl_write(svg, "<text y=\"%d\" dy=\".35em\" font-size=\"%d\" fill=\"#222\">",
            top + 2 + CAPTION_HEIGHT / 2, font_size);
  write_escaped(svg, caption);
  mbl_write_text(svg, "</text>\n");
}

static void draw(struct mbl_writer *svg, const marbles_state *state, const marbles_state *before,
                 marbles_move move, const char *caption) {
  const struct mbl_geometry *geometry = &state->board->geometry;
  struct pixel half = pixel_of((struct mbl_point){geometry->radius + 1, 0});
  half = (struct pixel){half.x + (geometry->lettered ? PITCH - 8 : -PITCH), 0};
  half.y = geometry->lettered ? half.x * 875 / 1000 : half.x;
  int height = 2 * half.y + (caption ? CAPTION_HEIGHT : 0);
  mbl_write(svg,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"%d %d %d %d\" width=\"%d\" "
            "height=\"%d\" role=\"img\" font-family=\"sans-serif\" text-anchor=\"middle\">\n<desc>",
            -half.x, -half.y, 2 * half.x, height, 2 * half.x, height);
  mbl_write_position(svg, state);
  mbl_write_text(
      svg, "</desc>\n<defs><radialGradient id=\"marbles-shine\" cx=\".35\" cy=\".3\" r=\".75\">"
           "<stop stop-color=\"#fff\" stop-opacity=\".55\"/>"
           "<stop offset=\".4\" stop-color=\"#fff\" stop-opacity=\"0\"/>"
           "<stop offset=\".41\" stop-opacity=\"0\"/>"
           "<stop offset=\"1\" stop-opacity=\".3\"/></radialGradient></defs>\n");
  if (geometry->lettered)
    draw_tray(svg, geometry);
  else
    draw_disc(svg, state->board, half.x);
  int8_t colours[MBL_MAX_CELLS];
  mbl_read_cells(state, colours);
  for (int cell = 0; cell < geometry->cell_count; cell++)
    if (colours[cell] != MARBLES_NONE)
      draw_marble(svg, pixel_of(geometry->point[cell]), colours[cell],
                  geometry->lettered ? 21 : 15);
  if (before) draw_move(svg, before, move);
  if (caption) draw_caption(svg, caption, half.x, half.y);
  mbl_write_text(svg, "</svg>\n");
}

size_t marbles_state_svg(const marbles_state *state, const char *caption, char *text, size_t size) {
  struct mbl_writer svg = mbl_writer_on(text, size);
  if (state) draw(&svg, state, NULL, 0, caption);
  return svg.length;
}

size_t marbles_game_svg(const marbles_game *game, const char *caption, char *text, size_t size) {
  if (!marbles_game_ply(game))
    return marbles_state_svg(marbles_game_state(game), caption, text, size);
  struct mbl_writer svg = mbl_writer_on(text, size);
  size_t last = game->cursor.ply - 1;
  marbles_state before;
  mbl_history_state_at(game, mbl_history_after_ply(game, last), &before);
  draw(&svg, &game->state, &before, game->history.move[last], caption);
  return svg.length;
}
