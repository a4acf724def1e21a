/* A state as an SVG image: the board, the marbles, the last move and a caption. */
#include "base/utf8.h"
#include "game/game.h"
#include "notation/position.h"
#include "render/artwork.h"

#include <marbles/render.h>

enum { CAPTION_HEIGHT = 44 };

static void write_escaped(struct mbl_writer *svg, const char *text) {
  while (*text) {
    uint32_t c;
    size_t length = mbl_utf8_decode(text, MBL_LONGEST_CHARACTER, &c);
    text += length ? length : 1;
    if (length && c < 0x80 && strchr("<>&\"'\n\r\t", (int)c))
      mbl_write(svg, "&#%d;", (int)c);
    else if (!length || is_control(c) || c == 0xfffe || c == 0xffff) /* XML cannot hold these */
      mbl_write_utf8(svg, MBL_REPLACEMENT_CHARACTER);
    else
      mbl_write_utf8(svg, c);
  }
}

static void draw_marble(struct mbl_writer *svg, struct pixel at, int colour, int radius) {
  mbl_write(svg, "<g class=\"%s\">", colour_name(colour));
  draw_circle(svg, (struct pixel){at.x + 1, at.y + 1}, radius + 1, "#0005");
  draw_circle(svg, at, radius, paint_of(colour).fill);
  draw_circle(svg, at, radius, "url(#marbles-shine)");
  if (paint_of(colour).mark)
    mbl_write(svg, "<path d=\"M%d %d%s\" fill=\"%s\"/>", at.x, at.y, paint_of(colour).mark,
              paint_of(colour).ink);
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

static void draw_last_move(struct mbl_writer *svg, const marbles_state *before, marbles_move move) {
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
  const struct mbl_board_art *art = mbl_art_of(state->board);
  struct pixel half = art->half_size(geometry);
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
  art->draw(svg, state->board);
  int8_t colours[MBL_MAX_CELLS];
  mbl_read_cells(state, colours);
  for (int cell = 0; cell < geometry->cell_count; cell++)
    if (colours[cell] != MARBLES_NONE)
      draw_marble(svg, pixel_of(geometry->point[cell]), colours[cell], art->marble_radius);
  if (before) draw_last_move(svg, before, move);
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
