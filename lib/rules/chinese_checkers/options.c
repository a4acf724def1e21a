/* Chinese Checkers' options, and the boards that they choose among. */
#include "rules/chinese_checkers/star.h"

const struct mbl_option mbl_star_options[STAR_OPTIONS] = {
    [STAR_PLAYERS] = {"players", MBL_WORDS("2", "3", "4", "5", "6"), 0, 0},
    [SETS] = {"sets", MBL_WORDS("1", "2", "3"), 0, 0},
    [MARBLES] = {"marbles", MBL_WORDS("3", "6", "10", "15"), 0, 0},
    [HOPS] = {"hops", MBL_WORDS("short", "long"), 0, 0},
    [FOREIGN] = {"foreign", MBL_WORDS("pass", "rest"), 0, 0},
    [LOCK] = {"lock", MBL_WORDS("end", "hop", "off"), 0, 0},
    [SWAP] = {"swap", MBL_WORDS("blocked", "always", "off"), 0, 0},
    [FINISH] = {"finish", MBL_WORDS("all-but-one", "all", "full"), 0, 0},
    [UNTIL] = {"until", MBL_WORDS("first", "last"), 0, 0},
    [STAR_BOARD] = {"board", MBL_WORDS("121", "81", "73", "49", "37", "25"), 0, 0},
};

/* In the order of the words of `board`. */
static const struct star_shape {
  int triangle_rows;
  bool is_rhombus;
} star_shapes[] = {{4, false}, {4, true}, {3, false}, {3, true}, {2, false}, {2, true}};

/* The words of `marbles` are triangles of two rows, three rows, and so on. */
enum { FEWEST_HOME_ROWS = 2 };

static marbles_status refuse_too_many_marbles(const struct mbl_settings *settings, int most,
                                              marbles_error *error) {
  char needs[64];
  struct mbl_writer writer = mbl_writer_on(needs, sizeof needs);
  mbl_write(&writer, "a larger board; allowed here, on %d holes: ",
            mbl_setting_number(settings, STAR_BOARD));
  for (int value = 0; value <= most; value++)
    mbl_write(&writer, "%s%s", value ? ", " : "", mbl_star_options[MARBLES].words[value]);
  return mbl_refuse_setting(settings, MARBLES, needs, error);
}

marbles_status mbl_star_complete_settings(struct mbl_settings *settings, marbles_error *error) {
  struct star_shape shape = star_shapes[settings->value[STAR_BOARD]];
  int sets = mbl_setting_number(settings, SETS);
  settings->players = mbl_setting_number(settings, STAR_PLAYERS);
  mbl_set_default(settings, MARBLES, shape.triangle_rows - FEWEST_HOME_ROWS);
  int extra_rows = settings->value[MARBLES] - settings->default_value[MARBLES];
  if (shape.is_rhombus && settings->players * sets > 2)
    return mbl_refuse_setting(settings, STAR_BOARD,
                              "players=2 and sets=1; with more, allowed: 121, 73, 37", error);
  if (settings->players * sets > MBL_MAX_COLOURS)
    return mbl_refuse_setting(settings, SETS, sets == 2 ? "players=2 or players=3" : "players=2",
                              error);
  bool has_room_for_a_row = settings->players <= 3 && sets == 1;
  if (extra_rows > 1)
    return refuse_too_many_marbles(settings, settings->default_value[MARBLES] + has_room_for_a_row,
                                   error);
  if (extra_rows == 1 && !has_room_for_a_row)
    return mbl_refuse_setting(settings, MARBLES, "players=2 or players=3, and sets=1", error);
  return MARBLES_OK;
}

/* A star is two large triangles laid over each other. */
static bool in_star(struct mbl_point point, int radius) {
  int q = point.q, r = point.r, s = -q - r, edge = radius / 2;
  return (q <= edge && r <= edge && s <= edge) || (q >= -edge && r >= -edge && s >= -edge);
}

/* A star with only its top and bottom triangles. */
static bool in_rhombus(struct mbl_point point, int radius) {
  return abs(point.q) <= radius / 2 && abs(point.q + point.r) <= radius / 2;
}

void mbl_star_apply_shape(marbles_board *board) {
  static const int on_star[] = {STAR_BOARD, MARBLES, HOPS,   FOREIGN,
                                LOCK,       SWAP,    FINISH, MARBLES_NONE},
                   on_rhombus[] = {STAR_BOARD, MARBLES, HOPS, LOCK, SWAP, FINISH, MARBLES_NONE};
  struct star_shape shape = star_shapes[board->settings.value[STAR_BOARD]];
  board->essential_options = shape.is_rhombus ? on_rhombus : on_star;
  mbl_geometry_build(&board->geometry, 2 * shape.triangle_rows,
                     shape.is_rhombus ? in_rhombus : in_star,
                     board->settings.ruleset->notation.cell_naming);
}
