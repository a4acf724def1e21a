/* Abalone's options and positions, and its ruleset. */
#include "base/random.h"
#include "rules/abalone/abalone.h"

enum { ABALONE_PLAYERS, LAYOUT, PARTNERS, ABALONE_OPTIONS };
enum { BLOCK, JOIN };

static const struct mbl_option abalone_options[ABALONE_OPTIONS] = {
    [ABALONE_PLAYERS] = {"players", MBL_WORDS("2", "3", "4", "6"), 0, 0},
    [LAYOUT] = {"layout", mbl_abalone_layout_names, 0, 0},
    [PARTNERS] = {"partners", MBL_WORDS("block", "join"), 0, 0},
};

static bool has_teams(const struct mbl_settings *settings) {
  return settings->players >= 4;
}

static marbles_status abalone_complete_settings(struct mbl_settings *settings,
                                                marbles_error *error) {
  settings->players = mbl_setting_number(settings, ABALONE_PLAYERS);
  if (settings->players == 4) settings->default_value[PARTNERS] = JOIN;
  if (!settings->column[PARTNERS]) settings->value[PARTNERS] = settings->default_value[PARTNERS];
  if (settings->value[LAYOUT] && settings->players != 2)
    return mbl_refuse_setting(settings, LAYOUT, "players=2; with more, only standard is allowed",
                              error);
  if (settings->value[PARTNERS] == JOIN && !has_teams(settings))
    return mbl_refuse_setting(settings, PARTNERS, "players=4 or players=6", error);
  return MARBLES_OK;
}

static bool in_hexagon(struct mbl_point point) {
  return mbl_point_distance(point, (struct mbl_point){0, 0}) <= ABALONE_RADIUS;
}

static void abalone_build_board(marbles_board *base) {
  struct abalone_board *board = (struct abalone_board *)base;
  int players = base->settings.players;

  base->colours = players;
  base->winning_score = WINNING_SCORE;
  board->joined = base->settings.value[PARTNERS] == JOIN;
  for (int player = 0; player < players; player++) {
    int partner = has_teams(&base->settings) ? (player + players / 2) % players : player;
    board->partner[player] = (uint8_t)partner;
    base->team[player] = (uint8_t)(1 << player | 1 << partner);
  }
  mbl_geometry_build(&base->geometry, ABALONE_RADIUS, in_hexagon,
                     base->settings.ruleset->notation.cell_naming);
  mbl_abalone_set_up(base, base->settings.value[LAYOUT]);
  mbl_abalone_build_tables(board);
  if (players == 2) {
    base->apgn_variant = &mbl_abalone_apgn_variants[base->settings.value[LAYOUT]];
    base->reads_playstrategy_fen = true;
  }
  /* Each marble that may move is the origin of at most one move of each set on each axis. */
  base->max_moves = (size_t)base->marbles_per_colour * (board->joined ? 2 : 1) * MOVE_SETS * AXES +
                    MOVE_VECTOR_LENGTH;
}

static void abalone_put_marbles(marbles_state *state, int colour, const uint8_t *cells,
                                size_t count) {
  const struct abalone_board *board = abalone_board_of(state);
  lanes marbles = {0};
  for (size_t i = 0; i < count; i++) marbles |= board->single[board->bit_of_cell[cells[i]]];
  state->vector[colour] = marbles;
}

static size_t abalone_find_marbles(const marbles_state *state, int colour, uint8_t *cells) {
  const uint8_t *cell_of_bit = abalone_board_of(state)->cell_of_bit;
  size_t count = 0;
  for (uint64_t rest = state->vector[colour][0]; rest; rest &= rest - 1)
    cells[count++] = cell_of_bit[lowest_bit_index(rest)];
  return count;
}

static unsigned winning_players(const marbles_state *state) {
  const uint8_t *score = state->standing.score;
  unsigned players = 0;
  for (int player = 0; player < state->board->settings.players; player++) {
    int partner = abalone_board_of(state)->partner[player];
    if (score[player] + (partner == player ? 0 : score[partner]) >= WINNING_SCORE)
      players |= 1U << player;
  }
  return players;
}

static uint64_t abalone_hash_marbles(const marbles_state *state) {
  uint64_t hash = 0;
  for (unsigned colour = 0; colour < (unsigned)state->board->colours; colour++)
    hash += hash_term(colour, state->vector[colour][0]);
  return hash;
}

const struct mbl_ruleset mbl_abalone = {
    .name = "abalone",
    .options = abalone_options,
    .option_count = ABALONE_OPTIONS,
    .complete_settings = abalone_complete_settings,
    .board_size = sizeof(struct abalone_board),
    .build_board = abalone_build_board,
    .kernels = {MBL_ON_EACH_PATH(mbl_abalone_kernel)},
    .put_marbles = abalone_put_marbles,
    .find_marbles = abalone_find_marbles,
    .hash_marbles = abalone_hash_marbles,
    .winning_players = winning_players,
    .win_reason = MARBLES_REASON_EJECTIONS,
    .resolve = mbl_abalone_resolve,
    .move_between = mbl_abalone_move_between,
    .cells_of = mbl_abalone_cells_of,
    .describe = mbl_abalone_describe,
    .notation = {.cell_naming = MBL_BY_ROW_AND_DIAGONAL,
                 .most_digits = 1,
                 .separator = "",
                 .separators_read = MBL_WORDS("-", "x"),
                 .most_cells = 3,
                 .example = "a1b2 or c3c5d3",
                 .apgn_variants = mbl_abalone_apgn_variants,
                 .apgn_variant_count = LAYOUTS},
    .artwork = MBL_HEXAGONAL_TRAY,
    .learning = {MBL_ON_EACH_PATH(mbl_abalone_learning)},
};
