/* Where the marbles start. In a list of cells, `b123` stands for b1, b2 and b3. */
#include "base/scanner.h"
#include "rules/abalone/abalone.h"

const char *const mbl_abalone_layout_names[LAYOUTS + 1] = {
    "standard", "belgian-daisy", "german-daisy", "dutch-daisy", "swiss-daisy",
    "alien",    "domination",    "the-wall",     "snakes",      NULL,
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
    VARIANT("snakes", NULL, NULL),
};

static const char *const four_players[] = {"a2345 b345 c45", "b1 c12 d123 e123", "g56 h567 i5678",
                                           "e789 f789 g89 h9"};

/* With three or six players, each has black's cells turned further round the board. */
static const char three_players[] = "a12345 b123456";
static const char six_players[] = "a234 b34 c4";

static void start_on(marbles_board *board, int colour, const char *cells, int sixths) {
  const struct mbl_geometry *geometry = &board->geometry;
  board->marbles_per_colour = 0;
  for (char row = 0; *cells; cells++) {
    if (is_letter(*cells)) row = *cells;
    if (!is_digit(*cells)) continue;
    struct mbl_point point = geometry->point[mbl_cell_named(geometry, row, *cells - '0')];
    board->home_of[mbl_cell_at(geometry, mbl_point_turned(point, sixths))] = (int8_t)colour;
    board->marbles_per_colour++;
  }
}

void mbl_abalone_set_up(marbles_board *board, int layout) {
  for (int colour = 0; colour < board->colours; colour++) {
    switch (board->colours) {
      case 2: start_on(board, colour, two_players[layout][colour], 0); break;
      case 3: start_on(board, colour, three_players, 2 * colour); break;
      case 4: start_on(board, colour, four_players[colour], 0); break;
      default: start_on(board, colour, six_players, colour); break;
    }
  }
}
