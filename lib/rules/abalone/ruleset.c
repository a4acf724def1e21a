/* Abalone's rulesets, one for each board, and its positions on 61 cells. */
#include "base/random.h"
#include "rules/abalone/grand.h"

static void abalone_build_board(marbles_board *base) {
  struct abalone_board *board = (struct abalone_board *)base;
  mbl_geometry_build(&base->geometry, ABALONE_RADIUS, mbl_in_hexagon, MBL_BY_ROW_AND_DIAGONAL);
  mbl_abalone_apply_options(base);
  base->longest_column = LONGEST_COLUMN;
  board->joined = mbl_abalone_joins_partners(&base->settings);
  for (int player = 0; player < base->colours; player++) {
    unsigned partners = base->team[player] & ~(1U << player);
    board->partner[player] = (uint8_t)(partners ? lowest_bit_index(partners) : (unsigned)player);
  }
  mbl_abalone_build_tables(board);
  if (base->loses_when_stuck) mbl_abalone_lose_when_stuck(board);
  /* A program that reads APGN would end a longer game at six, and knows only black and white. */
  base->takes_titled_layout = base->colours == 2 && base->winning_score <= USUAL_EJECTIONS;
  if (base->takes_titled_layout && mbl_has_usual_colours(&base->settings))
    base->apgn_variant = &mbl_abalone_apgn_variants[base->settings.value[LAYOUT]];
  /* Each marble that may move is the origin of at most one move of each set on each axis. That
   * overstates the moves enough for the last store of any listing; see copy_draft. */
  base->max_moves =
      (size_t)base->most_marbles * (board->joined ? 2 : 1) * MOVE_SETS * AXES + MOVE_VECTOR_LENGTH;
}

static void abalone_put_marbles(marbles_state *state, int colour, const uint8_t *cells,
                                size_t count) {
  const struct abalone_board *board = abalone_board_of(state);
  state->vector[colour] = set_of_cells(board->single, board->bit_of_cell, cells, count);
}

static size_t abalone_find_marbles(const marbles_state *state, int colour, uint8_t *cells) {
  const uint8_t *cell_of_bit = abalone_board_of(state)->cell_of_bit;
  size_t count = 0;
  for (uint64_t rest = state->vector[colour][0]; rest; rest &= rest - 1)
    cells[count++] = cell_of_bit[lowest_bit_index(rest)];
  return count;
}

/* Each row is a run of bits, and of cells. The compiler works out where they start. */
static size_t abalone_colour_bits(const marbles_state *state, int colour, uint64_t *words) {
  uint64_t bits = state->vector[colour][0], cells = 0;
  unsigned first_cell = 0;
  MBL_UNROLL
  for (int r = -ABALONE_RADIUS; r <= ABALONE_RADIUS; r++) {
    unsigned length = (unsigned)(2 * ABALONE_RADIUS + 1 - abs(r));
    unsigned first_bit = bit_of_point((struct mbl_point){-ABALONE_RADIUS - (r < 0 ? r : 0), r});
    cells |= (bits >> first_bit & (single_bit(length) - 1)) << first_cell;
    first_cell += length;
  }
  *words = cells;
  return 1;
}

static unsigned winning_players(const marbles_state *state) {
  unsigned players = 0;
  for (int player = 0; player < state->board->settings.players; player++)
    if (mbl_score_of_side(state, player) >= state->board->winning_score) players |= 1U << player;
  return players;
}

static uint64_t abalone_hash_marbles(const marbles_state *state) {
  uint64_t hash = 0;
  for (unsigned colour = 0; colour < (unsigned)state->board->colours; colour++)
    hash += hash_term(colour, state->vector[colour][0]);
  return hash;
}

/* The server also draws by repetition, but by a count of its own, so that is left to the result. */
static const struct mbl_playstrategy_game abalone_on_playstrategy[] = {
    {"abalone", "abalone:layout=belgian-daisy,stuck=lose", 0},
    {"grand abalone", "abalone:board=91", 2 * GRAND_RADIUS + 1},
    {0},
};

/* clang-format off */
#define ON_EITHER_BOARD                                        \
    .name = "abalone",                                         \
    .options = mbl_abalone_options,                            \
    .option_count = ABALONE_OPTIONS,                           \
    .start_and_draw_options = 1 << LAYOUT | 1 << TIEBREAK,     \
    .complete_settings = mbl_abalone_complete_settings,        \
    .explanations = mbl_abalone_explanations,                  \
    .winning_players = winning_players,                        \
    .win_reason = MARBLES_REASON_EJECTIONS,                    \
    .resolve = mbl_abalone_resolve,                            \
    .move_between = mbl_abalone_move_between,                  \
    .cells_of = mbl_abalone_cells_of,                          \
    .describe = mbl_abalone_describe,                          \
    .notation = {.cell_naming = MBL_BY_ROW_AND_DIAGONAL,       \
                 .separator = "",                              \
                 .separators_read = MBL_WORDS("-", "x"),       \
                 .most_cells = 3,                              \
                 .example = "a1b2 or c3c5d3",                  \
                 .apgn_variants = mbl_abalone_apgn_variants,   \
                 .apgn_variant_count = LAYOUTS,                \
                 .playstrategy_games =                         \
                     abalone_on_playstrategy,                  \
                 .head_start_option = HANDICAP},               \
    .artwork = MBL_HEXAGONAL_TRAY
/* clang-format on */

const struct mbl_ruleset mbl_abalone = {
    ON_EITHER_BOARD,
    .board_size = sizeof(struct abalone_board),
    .build_board = abalone_build_board,
    .kernels = {MBL_ON_EACH_PATH(mbl_abalone_kernel)},
    .put_marbles = abalone_put_marbles,
    .find_marbles = abalone_find_marbles,
    .colour_bits = abalone_colour_bits,
    .hash_marbles = abalone_hash_marbles,
    .learning = {MBL_LEARNING(MBL_ON_EACH_PATH(mbl_abalone_learning))},
};

const struct mbl_ruleset mbl_grand_abalone = {
    ON_EITHER_BOARD,
    .board_size = sizeof(struct grand_board),
    .build_board = mbl_grand_build_board,
    .kernels = {MBL_ON_EACH_PATH(mbl_grand_kernel)},
    .put_marbles = mbl_grand_put_marbles,
    .find_marbles = mbl_grand_find_marbles,
    .hash_marbles = mbl_grand_hash_marbles,
    .learning = {MBL_LEARNING(&mbl_grand_learning)},
};
