/* Where the marbles start. In a list of cells, `b123` stands for b1, b2 and b3. */
#include "base/scanner.h"
#include "rules/abalone/grand.h"

const char *const mbl_abalone_layout_names[LAYOUTS + 1] = {
    "standard",  "belgian-daisy", "german-daisy",  "dutch-daisy",   "swiss-daisy",
    "alien",     "domination",    "the-wall",      "snakes",        "accelium",
    "alliances", "atomouche",     "centrifugeuse", "corners",       "duel",
    "fujiyama",  "star",          "the-clearing",  "snakes-spiral", NULL,
};

/* Black's and white's cells, in the order of the names. */
static const char *const two_players[][2] = {
    {"a12345 b123456 c345", "g567 h456789 i56789"},
    {"a12 b123 c23 g78 h789 i89", "a45 b456 c56 g45 h456 i56"},
    {"b12 c123 d23 f78 g789 h89", "b56 c567 d67 f34 g345 h45"},
    {"a12 b135 c23 g78 h579 i89", "a45 b246 c56 g45 h468 i56"},
    {"b12 c136 d23 f78 g479 h89", "b56 c257 d67 f34 g358 h45"},
    {"b34 c35 f56 g468 h58 i579", "a135 b25 c246 d45 g57 h67"},
    {"b1 c12 d123 e46 f789 g89 h9", "b6 c67 d5678 f2345 g34 h4"},
    {"a3 c23456 d12345678", "f23456789 g45678 i7"},
    {"d23456 e2 f2 g3 h4 i56789", "a12345 b6 c7 d8 e8 f45678"},
    {"a12345 b2345 c345", "g567 h5678 i56789"},
    {"b45 c46 d47 e48 f58 g78 h78", "b23 c23 d25 e26 f36 g46 h56"},
    {"a4 b26 d16 e49 f2 g5 h79 i5", "a5 b13 c5 d8 e16 f49 h48 i6"},
    {"a234 c4 f2389 g3489 h49", "b16 c1267 d1278 g6 i678"},
    {"a12 b15 d8 e29 f59 h48 i56", "a45 b26 d15 e18 f2 h59 i89"},
    {"a4 b456 c5 d1 e12 f2 g7 h789 i8", "a2 b123 c3 d8 e89 f9 g5 h456 i6"},
    {"a12345 b25 c35 d45 g6 h67", "b34 c4 f56 g57 h58 i56789"},
    {"a1 b5 c37 d5 e2479 f6 g59 h8 i5", "a5 b2 c15 d4 e1368 f5 g37 h5 i9"},
    {"a24 b16 c3 d17 e9 f2 g49 i579", "a135 c16 d8 e1 f39 g7 h49 i68"},
    {"d23 e24 f256 g3 h4 i56789", "a12345 b6 c7 d458 e68 f78"},
};
_Static_assert(MBL_LENGTH(two_players) == LAYOUTS, "every layout has its cells");

/* APGN's name for each, in the same order, and any others that are read besides our own. */
#define VARIANT(layout, written, ...)                                                              \
  { "abalone:layout=" layout, written, MBL_WORDS(layout, __VA_ARGS__) }
const struct mbl_apgn_variant mbl_abalone_apgn_variants[LAYOUTS] = {
    VARIANT("standard", "standard", NULL),
    VARIANT("belgian-daisy", "belgian", "belgian"),
    VARIANT("german-daisy", "german_daisy", "german"),
    VARIANT("dutch-daisy", "dutch_daisy", "dutch"),
    VARIANT("swiss-daisy", "swiss_daisy", "swiss"),
    VARIANT("alien", "alien", NULL),
    VARIANT("domination", "domination", NULL),
    VARIANT("the-wall", "the_wall", NULL),
    /* PlayStrategy calls this one Snakes. In a Variant tag, that name means our spiral. */
    {"abalone:layout=snakes", "snakes_variant", MBL_WORDS("snakes-variant")},
    VARIANT("accelium", "accelium", NULL),
    VARIANT("alliances", "alliances", NULL),
    VARIANT("atomouche", "atomouche", NULL),
    VARIANT("centrifugeuse", "centrifugeuse", NULL),
    VARIANT("corners", "corners", NULL),
    VARIANT("duel", "duel", NULL),
    VARIANT("fujiyama", "fujiyama", NULL),
    VARIANT("star", "star", NULL),
    VARIANT("the-clearing", "the_clearing", NULL),
    VARIANT("snakes-spiral", NULL, "snakes"),
};

static const char *const four_players[] = {"a2345 b345 c45", "b1 c12 d123 e123", "g56 h567 i5678",
                                           "e789 f789 g89 h9"};

/* With three or six players, each has black's cells turned further round the board. */
static const char three_players[] = "a12345 b123456";
static const char six_players[] = "a234 b34 c4";

/* On 91 cells this daisy stands in every corner, black and white in turn. */
static const char grand_daisy[] = "a12 b123 c23";

static void start_on(marbles_board *board, int colour, const char *cells, int sixths) {
  const struct mbl_geometry *geometry = &board->geometry;
  for (char row = 0; *cells; cells++) {
    if (is_letter(*cells)) row = *cells;
    if (!is_digit(*cells)) continue;
    struct mbl_point point = geometry->point[mbl_cell_named(geometry, row, *cells - '0')];
    board->home_of[mbl_cell_at(geometry, mbl_point_turned(point, sixths))] = (int8_t)colour;
    board->marbles_per_colour += colour == 0;
  }
}

void mbl_abalone_set_up(marbles_board *board, int layout) {
  if (is_grand(board)) {
    for (int corner = 0; corner < DIRECTIONS; corner++)
      start_on(board, corner % 2, grand_daisy, corner);
    return;
  }
  for (int colour = 0; colour < board->colours; colour++) {
    switch (board->colours) {
      case 2: start_on(board, colour, two_players[layout][colour], 0); break;
      case 3: start_on(board, colour, three_players, 2 * colour); break;
      case 4: start_on(board, colour, four_players[colour], 0); break;
      default: start_on(board, colour, six_players, colour); break;
    }
  }
}
