/* Abalone's options and positions, and its entry in the list of games. */
#include "base/random.h"
#include "rules/abalone/abalone.h"

enum { PLAYERS, LAYOUT, PARTNERS, OPTIONS };
enum { BLOCK, JOIN };

static const struct mbl_option options[OPTIONS] = {
    [PLAYERS] = {"players", MBL_WORDS("2", "3", "4", "6"), 0, 0},
    [LAYOUT] = {"layout", mbl_abalone_layout_names, 0, 0},
    [PARTNERS] = {"partners", MBL_WORDS("block", "join"), 0, 0},
};

static bool has_teams(const struct mbl_rules *rules) {
  return rules->players >= 4;
}

static marbles_status complete_rules(struct mbl_rules *rules, marbles_error *error) {
  rules->players = mbl_rules_number(rules, PLAYERS);
  if (rules->players == 4) rules->default_value[PARTNERS] = JOIN;
  if (!rules->column[PARTNERS]) rules->value[PARTNERS] = rules->default_value[PARTNERS];
  if (rules->value[LAYOUT] && rules->players != 2)
    return mbl_rules_refuse(rules, LAYOUT, "players=2; with more, only standard is allowed", error);
  if (rules->value[PARTNERS] == JOIN && !has_teams(rules))
    return mbl_rules_refuse(rules, PARTNERS, "players=4 or players=6", error);
  return MARBLES_OK;
}

static bool in_hexagon(struct mbl_point point) {
  return mbl_point_distance(point, (struct mbl_point){0, 0}) <= RADIUS;
}

static void build_board(marbles_board *base) {
  struct abalone_board *board = (struct abalone_board *)base;
  int players = base->rules.players;
  base->kernel = MBL_FOR_PATH(mbl_abalone_kernel, base->cpu_path);
  base->colours = players;
  base->winning_score = WINNING_SCORE;
  board->joined = base->rules.value[PARTNERS] == JOIN;
  for (int player = 0; player < players; player++) {
    int partner = has_teams(&base->rules) ? (player + players / 2) % players : player;
    board->partner[player] = (uint8_t)partner;
    base->team[player] = (uint8_t)(1 << player | 1 << partner);
  }
  mbl_geometry_build(&base->geometry, RADIUS, in_hexagon, true);
  mbl_abalone_set_up(base, base->rules.value[LAYOUT]);
  mbl_abalone_build_tables(board);
  /* Each marble that may move anchors at most one move of each plane on each axis. */
  base->max_moves = (size_t)base->marbles_each * (board->joined ? 2 : 1) * PLANES * AXES + BURST;
}

static void place(marbles_state *state, int colour, const uint8_t *cells, size_t count) {
  const struct abalone_board *board = board_of(state);
  lanes marbles = {0};
  for (size_t i = 0; i < count; i++) marbles |= board->single[board->spot_of[cells[i]]];
  state->word[colour] = marbles;
}

static size_t find_marbles(const marbles_state *state, int colour, uint8_t *cells) {
  const uint8_t *cell_of = board_of(state)->cell_of;
  size_t count = 0;
  for (uint64_t rest = state->word[colour][0]; rest; rest &= rest - 1)
    cells[count++] = cell_of[lowest_bit(rest)];
  return count;
}

static unsigned achievers(const marbles_state *state) {
  const uint8_t *score = state->standing.score;
  unsigned players = 0;
  for (int player = 0; player < state->board->rules.players; player++) {
    int partner = board_of(state)->partner[player];
    if (score[player] + (partner == player ? 0 : score[partner]) >= WINNING_SCORE)
      players |= 1U << player;
  }
  return players;
}

static uint64_t hash_marbles(const marbles_state *state) {
  uint64_t hash = 0;
  for (unsigned colour = 0; colour < (unsigned)state->board->colours; colour++)
    hash += hash_term(colour, state->word[colour][0]);
  return hash;
}

const struct mbl_ruleset mbl_abalone = {
    .name = "abalone",
    .options = options,
    .option_count = OPTIONS,
    .notation = {.written = "",
                 .also_read = MBL_WORDS("-", "x"),
                 .most_cells = 3,
                 .example = "a1b2 or c3c5d3"},
    .way_to_win = MARBLES_REASON_EJECTIONS,
    .style = {.urgent_kinds = MARBLES_KIND_EJECTION,
              .width = 32,
              .last_width = 12,
              .rival_quarters = 4,
              .history_weight = 1},
    .board_size = sizeof(struct abalone_board),
    .complete_rules = complete_rules,
    .build_board = build_board,
    .place = place,
    .find_marbles = find_marbles,
    .achievers = achievers,
    .hash_marbles = hash_marbles,
    .resolve = mbl_abalone_resolve,
    .shape_of = mbl_abalone_shape_of,
    .longest_column = LONGEST_COLUMN,
    .key_count = 4 << MOVE_BITS,
    .spell = mbl_abalone_spell,
    .describe = mbl_abalone_describe,
};
