/* SVG images: their marbles, the last move, and captions that stay text. */
#include "games.h"
#include "positions.h"
#include "text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LAST_MOVE "<g class=\"last-move\""

static struct text draw(const marbles_game *game, const char *caption) {
  struct text svg = {0};
  size_t length = marbles_game_svg(game, caption, NULL, 0);
  assert_int_equal(marbles_game_svg(game, caption, extend(&svg, length), length + 1), length);
  return svg;
}

/* Every element is closed, in order, and the first one encloses the rest. */
static void assert_well_formed(const char *svg) {
  const char *open[8];
  size_t depth = 0;
  assert_memory_equal(svg, "<svg xmlns=\"http://www.w3.org/2000/svg\"", 39);
  do {
    const char *name = svg + strcspn(svg, "<");
    assert_int_equal(*name++, '<');
    svg = name + strcspn(name, "<>");
    assert_int_equal(*svg, '>');
    if (*name == '/' && depth > 0) {
      const char *opened = open[--depth];
      assert_int_equal(strcspn(opened, " >"), svg - name - 1);
      assert_memory_equal(opened, name + 1, strcspn(opened, " >"));
    } else if (svg[-1] != '/') {
      assert_true(depth < COUNT(open));
      open[depth++] = name;
    }
  } while (depth > 0);
  assert_string_equal(svg, ">\n");
}

static void assert_marbles_drawn(const char *svg, const marbles_state *state) {
  const marbles_board *board = marbles_state_board(state);
  int32_t colours[REF_MAX_CELLS];
  size_t cells = marbles_state_cells(state, colours, COUNT(colours));
  for (int32_t colour = 0; colour < marbles_board_colour_count(board); colour++) {
    size_t marbles = 0;
    for (size_t cell = 0; cell < cells; cell++) marbles += colours[cell] == colour;
    char group[32];
    (void)snprintf(group, sizeof group, "<g class=\"%s\">",
                   marbles_board_colour_name(board, colour));
    assert_int_equal(count_parts(svg, group), marbles);
  }
}

TEST(any_position_is_drawn_with_its_marbles_and_its_last_move) {
  uint64_t seed = 31;
  for (int i = 0; i < 120; i++) {
    marbles_game *game = random_game(&seed);
    struct text svg = draw(game, i % 2 ? "A caption" : NULL);
    assert_well_formed(svg.bytes);
    assert_marbles_drawn(svg.bytes, marbles_game_state(game));
    char last[REF_MOVE_TEXT_SIZE];
    marbles_game_format_move(game, marbles_game_ply(game) - 1, last, sizeof last);
    assert_int_equal(count_parts(svg.bytes, LAST_MOVE), *last != '\0' && strcmp(last, "pass") != 0);
    discard(&svg);
    marbles_game_free(game);
  }
}

static long attribute_after(const char *svg, const char *part, const char *attribute) {
  assert_contains(svg, part);
  return strtol(strstr(strstr(svg, part), attribute) + strlen(attribute), NULL, 10);
}

TEST(marbles_stand_where_their_cells_are) {
  marbles_game *game = new_game(ABALONE, "4w/6/7/8/9/8/7/6/b4 b 0,0");
  struct text svg = draw(game, NULL);
  assert_true(attribute_after(svg.bytes, "\"black\"", "cx=\"") < -50);
  assert_true(attribute_after(svg.bytes, "\"black\"", "cy=\"") > 50);
  assert_true(attribute_after(svg.bytes, "\"white\"", "cx=\"") > 50);
  assert_true(attribute_after(svg.bytes, "\"white\"", "cy=\"") < -50);
  for (const char *c = "abcdefghi123456789"; *c != '\0'; c++)
    assert_int_equal(count_parts(svg.bytes, (char[]){'>', *c, '<', '\0'}), 1);
  discard(&svg);
  marbles_game_free(game);
}

TEST(holes_are_numbered_and_four_colours_have_shapes_of_their_own) {
  static const char *const GROUPS[] = {"\"red\"", "\"green\"", "\"yellow\"", "\"purple\""};
  marbles_game *game = new_game(CHECKERS ":players=6", NULL);
  struct text svg = draw(game, NULL), shapes = {0};
  assert_int_equal(count_parts(svg.bytes, "</text>"), 121);
  assert_contains(svg.bytes, ">120</text>");
  extend(&shapes, 0);
  for (size_t i = 0; i < COUNT(GROUPS); i++) {
    const char *group = strstr(svg.bytes, GROUPS[i]), *path = strstr(group, "<path");
    assert_true(path && path < strstr(group, "</g>"));
    char shape[64];
    assert_int_equal(sscanf(path, "<path d=\"M%*[-0-9 ]%63[^\"]", shape), 1);
    assert_int_equal(count_parts(shapes.bytes, shape), 0);
    append(&shapes, "%s;", shape);
  }
  discard(&shapes);
  discard(&svg);
  marbles_game_free(game);
}

/* The image must be the state's own, but for that many arrows, each of two strokes. */
static void assert_arrows(const char *rules, const char *position, const char *move,
                          size_t arrows) {
  marbles_game *game = new_game(rules, position);
  play(game, move);
  struct text svg = draw(game, NULL), plain = {0};
  size_t length = marbles_state_svg(marbles_game_state(game), NULL, NULL, 0);
  marbles_state_svg(marbles_game_state(game), NULL, extend(&plain, length), length + 1);
  assert_int_equal(count_parts(plain.bytes, LAST_MOVE), 0);
  assert_memory_equal(svg.bytes, plain.bytes, length - strlen("</svg>\n"));
  assert_int_equal(count_parts(svg.bytes, "<path") - count_parts(plain.bytes, "<path"), 2 * arrows);
  discard(&plain);
  discard(&svg);
  marbles_game_free(game);
}

TEST(each_marble_that_moved_has_an_arrow) {
  assert_arrows(ABALONE, NULL, "", 0);
  assert_arrows(ABALONE, NULL, "c3d3", 1);
  assert_arrows(ABALONE, NULL, "c3c5d3", 3);
  assert_arrows(ABALONE, ONLY_ROW_E("4bbbww") " b 0,0", "e5e6", 5);
  assert_arrows(CHECKERS, LADDER, "4-40", 1);
  assert_arrows(PASSING_RULES, PASSING, "pass", 0);
}

TEST(a_caption_stays_text) {
  static const char *const CASES[][2] = {
      {"Zoë \U0001f3b2", ">Zoë \U0001f3b2</text>"},
      {"</text><script>&lt;\"'", ">&#60;/text&#62;&#60;script&#62;&#38;lt;&#34;&#39;</text>"},
      {"]]>\r\n\t", ">]]&#62;&#13;&#10;&#9;</text>"},
      {"a\033b\xe9z\xef\xbf\xbf", ">a\ufffdb\ufffdz\ufffd</text>"}};
  marbles_game *game = new_game(ABALONE, NULL);
  for (size_t i = 0; i < COUNT(CASES); i++) {
    struct text svg = draw(game, CASES[i][0]);
    assert_contains(svg.bytes, CASES[i][1]);
    assert_well_formed(svg.bytes);
    discard(&svg);
  }
  marbles_game_free(game);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(any_position_is_drawn_with_its_marbles_and_its_last_move),
      cmocka_unit_test(marbles_stand_where_their_cells_are),
      cmocka_unit_test(holes_are_numbered_and_four_colours_have_shapes_of_their_own),
      cmocka_unit_test(each_marble_that_moved_has_an_arrow),
      cmocka_unit_test(a_caption_stays_text),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
