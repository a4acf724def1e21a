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
    assert_int_equal(sscanf(path, "<path transform=\"%*[^\"]\" d=\"%63[^\"]", shape), 1);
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

static struct text draw_with(const char *rules, const char *options) {
  marbles_state *state = new_state(rules, NULL);
  struct text svg = {0};
  size_t length;
  assert_ok(marbles_state_svg_with(state, options, NULL, NULL, 0, &length, NULL));
  assert_ok(
      marbles_state_svg_with(state, options, NULL, extend(&svg, length), length + 1, NULL, NULL));
  assert_well_formed(svg.bytes);
  marbles_state_free(state);
  return svg;
}

TEST(options_add_a_move_arrows_and_marks) {
  struct text svg = draw_with(ABALONE, "arrows= A1-e5  i9-g7-e8:red , marked=e5 e6:#12Ab e7:blue, "
                                       "move=c3c5d3, size=276, coordinates=off");
  assert_int_equal(count_parts(svg.bytes, "class=\"arrow\""), 2);
  assert_int_equal(count_parts(svg.bytes, "class=\"marked\""), 3);
  assert_int_equal(count_parts(svg.bytes, "#6fd3ff"), 3);
  assert_contains(
      svg.bytes,
      "cx=\"48\" cy=\"0\" r=\"21\" stroke=\"#1122aa\" stroke-width=\"5\" stroke-opacity=\"0.73\"");
  assert_int_equal(attribute_after(svg.bytes, "<svg", " width=\""), 276);
  assert_int_equal(attribute_after(svg.bytes, "<svg", " height=\""), 242);
  assert_int_equal(count_parts(svg.bytes, "<text"), 0);
  assert_int_equal(count_parts(svg.bytes, "<g id=\"cell-"), 61);
  discard(&svg);
}

static void assert_commands_draw(const char *rules, const char *comment, const char *options) {
  marbles_game *game = new_game(rules, NULL);
  assert_ok(
      marbles_node_set_comment(game, node_at(game, ""), MARBLES_COMMENT_AFTER, comment, NULL));
  struct text svg = draw(game, NULL), expected = draw_with(rules, options);
  assert_string_equal(svg.bytes, expected.bytes);
  discard(&expected);
  discard(&svg);
  marbles_game_free(game);
}

TEST(a_comment_s_figures_are_drawn_as_options_would_draw_them) {
  assert_commands_draw(ABALONE, "See [%csl Ye5,BA1] and [%cal Gc3e5, Ri9-g7e8\n] [%cal Ba1a2]",
                       "marked=e5:yellow a1:blue,arrows=c3-e5 i9-g7-e8:red a1-a2:blue");
  assert_commands_draw(ABALONE ":board=91", "[%cal Gk10k11]", "arrows=k10-k11");
  assert_commands_draw(CHECKERS, "[%csl R120][%cal G3-14-27]", "marked=120:red,arrows=3-14-27");
  assert_commands_draw(ABALONE, "[%cal Ga1,Ga1a1,Xa1a2,Ga1z9,Ga1a2-,G-a1a2,G,Ga1000000000a2,Ge5e6]",
                       "arrows=e5-e6");
  assert_commands_draw(ABALONE, "[%csl Ga1a2] [%call Ga1a2] [%cal] [%cal Ga1a2 [%csl Ga1 [%", "");
}

TEST(the_board_turns_to_any_players_side) {
  static const char *const CASES[][3] = {
      {ABALONE, "side=black", "\"cell-a3\""},
      {ABALONE, "side=white", "\"cell-i7\""},
      {ABALONE ":layout=belgian-daisy", "side=white", "\"cell-i7\""},
      {CHECKERS, "side=black", "\"cell-0\""},
      {CHECKERS, "side=white", "\"cell-120\""},
      {CHECKERS ":players=3", "side=white", "\"cell-110\""}};
  for (size_t i = 0; i < COUNT(CASES); i++) {
    struct text svg = draw_with(CASES[i][0], CASES[i][1]);
    assert_int_equal(attribute_after(svg.bytes, CASES[i][2], "cx=\""), 0);
    assert_true(attribute_after(svg.bytes, CASES[i][2], "cy=\"") > 150);
    discard(&svg);
  }
}

TEST(bad_options_draw_nothing_and_name_the_cause) {
  static const struct refusal REFUSALS[] = {
      {"arrows=a1-z9", MARBLES_INVALID_OPTIONS, 11, "no cell 'z9'"},
      {"arrows=a1", MARBLES_INVALID_OPTIONS, 8, "two cells"},
      {"arrows=a1-a1", MARBLES_INVALID_OPTIONS, 11, "a1 itself"},
      {"marked=a1-a2", MARBLES_INVALID_OPTIONS, 8, "one cell"},
      {"marked=a1:\"/><script>", MARBLES_INVALID_OPTIONS, 11, "colour green"},
      {"marked", MARBLES_INVALID_OPTIONS, 7, "needs value"},
      {"side=red", MARBLES_INVALID_OPTIONS, 6, "black white"},
      {"size=0", MARBLES_INVALID_OPTIONS, 6, "16 16384"},
      {"size=99,move=e5e6", MARBLES_NO_MARBLE, 14, "e5"}};
  marbles_state *state = new_state(ABALONE, NULL);
  for (size_t i = 0; i < COUNT(REFUSALS); i++) {
    char text[8] = "stale";
    size_t length = 1;
    marbles_error error = stale_error();
    assert_refusal(
        &REFUSALS[i],
        marbles_state_svg_with(state, REFUSALS[i].text, NULL, text, sizeof text, &length, &error),
        &error);
    assert_int_equal(length + strlen(text), 0);
  }
  marbles_state_free(state);
}

TEST(cells_are_drawn_although_they_make_no_position) {
  marbles_board *board = new_board(ABALONE);
  int32_t colours[61] = {MARBLES_NONE};
  static char svg[32768];
  marbles_error error = stale_error();
  assert_ok(marbles_board_svg(board, colours, 61, "marked=e5", "All black", svg, sizeof svg, NULL,
                              &error));
  assert_well_formed(svg);
  assert_int_equal(count_parts(svg, "<g class=\"black\">"), 60);
  assert_refusal(&(struct refusal){"", MARBLES_INVALID_OPTIONS, 6, "no moves"},
                 marbles_board_svg(board, colours, 61, "move=a1b2", NULL, NULL, 0, NULL, &error),
                 &error);
  assert_refusal(&(struct refusal){"", MARBLES_INVALID_ARGUMENT, 0, "61 cells"},
                 marbles_board_svg(board, colours, 60, NULL, NULL, NULL, 0, NULL, &error), &error);
  colours[0] = RED;
  assert_refusal(&(struct refusal){"", MARBLES_INVALID_ARGUMENT, 0, "colour 2 i5"},
                 marbles_board_svg(board, colours, 61, NULL, NULL, NULL, 0, NULL, &error), &error);
  marbles_board_free(board);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(any_position_is_drawn_with_its_marbles_and_its_last_move),
      cmocka_unit_test(marbles_stand_where_their_cells_are),
      cmocka_unit_test(holes_are_numbered_and_four_colours_have_shapes_of_their_own),
      cmocka_unit_test(each_marble_that_moved_has_an_arrow),
      cmocka_unit_test(a_caption_stays_text),
      cmocka_unit_test(options_add_a_move_arrows_and_marks),
      cmocka_unit_test(the_board_turns_to_any_players_side),
      cmocka_unit_test(bad_options_draw_nothing_and_name_the_cause),
      cmocka_unit_test(cells_are_drawn_although_they_make_no_position),
      cmocka_unit_test(a_comment_s_figures_are_drawn_as_options_would_draw_them),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
