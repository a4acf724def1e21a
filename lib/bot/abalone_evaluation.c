/* What the bot values in Abalone: ejections, the centre, and standing together. An opponent's value
 * counts against its own, so it gains as much by driving others outwards and apart. */
#include "bot/evaluator.h"
#include "rules/abalone/grand_movegen.h"
#include "rules/catalogue.h"

enum { EJECTION_VALUE = 550, PUSH_ORDERING_BONUS = 60, COLUMN_ORDERING_BONUS = 5 };

/* The value of two marbles side by side. */
enum { TUNED_NEIGHBOUR_VALUE = 18, CASUAL_NEIGHBOUR_VALUE = 5 };

/* A marble's value, by its distance from the centre. */
static const int32_t ring_value[ABALONE_RADIUS + 1] = {510, 504, 490, 470, 438};
static const int32_t grand_ring_value[GRAND_RADIUS + 1] = {520, 515, 505, 490, 468, 436};

/* On 91 cells these are for one half, and serve all six. */
struct abalone_tables {
  uint64_t ring[GRAND_RADIUS + 1]; /* the cells at each distance from the centre */
  int32_t value_at[NO_BIT + 1];    /* of a marble, by its bit */
  int32_t neighbour_value;
};
_Static_assert(sizeof(struct abalone_tables) <= sizeof(struct mbl_evaluator_tables), "they fit");

static void abalone_build_tables(const marbles_board *base, bool is_casual, void *memory) {
  struct abalone_tables *tables = memory;
  bool grand = is_grand(base);
  const uint8_t *cell_of_bit = grand ? ((const struct grand_board *)base)->cell_of_bit[0]
                                     : ((const struct abalone_board *)base)->cell_of_bit;
  /* A half's bits also end below CELLS, but have gaps. */
  for (unsigned bit = 0; bit < CELLS; bit++) {
    if (!is_cell(base, cell_of_bit[bit])) continue;
    int ring = mbl_point_distance(base->geometry.point[cell_of_bit[bit]], (struct mbl_point){0, 0});
    tables->ring[ring] |= single_bit(bit);
    tables->value_at[bit] = (grand ? grand_ring_value : ring_value)[ring];
  }
  tables->neighbour_value = is_casual ? CASUAL_NEIGHBOUR_VALUE : TUNED_NEIGHBOUR_VALUE;
  tables->value_at[NO_BIT] = -EJECTION_VALUE;
}

static void abalone_evaluate(const void *memory, const marbles_state *state, int32_t *values) {
  const struct abalone_board *board = abalone_board_of(state);
  const struct abalone_tables *tables = memory;
  for (int player = 0; player < board->base.colours; player++) {
    lanes marbles = state->vector[player];
    int32_t value = EJECTION_VALUE * state->standing.score[player] +
                    tables->neighbour_value * (int32_t)lanes_count(pairs_in(board, marbles));
    MBL_UNROLL
    for (int ring = 0; ring <= ABALONE_RADIUS; ring++)
      value += ring_value[ring] * (int32_t)count_bits(marbles[0] & tables->ring[ring]);
    values[player] = value;
  }
}

static void grand_evaluate(const void *memory, const marbles_state *state, int32_t *values) {
  const struct grand_board *board = grand_board_of(state);
  const struct abalone_tables *tables = memory;
  for (size_t player = 0; player < 2; player++) {
    /* Opposite halves share the middle row, which must count once. */
    lanes lower = state->vector[GRAND_VECTORS * player],
          upper = state->vector[GRAND_VECTORS * player + 1] & ~(uint64_t)MIDDLE_ROW;
    unsigned pairs =
        lanes_count(grand_pairs_in(board, lower)) + lanes_count(grand_pairs_in(board, upper));
    int32_t value =
        EJECTION_VALUE * state->standing.score[player] + tables->neighbour_value * (int32_t)pairs;
    MBL_UNROLL
    for (int ring = 0; ring <= GRAND_RADIUS; ring++)
      value += grand_ring_value[ring] * (int32_t)(count_bits(lower[0] & tables->ring[ring]) +
                                                  count_bits(upper[0] & tables->ring[ring]));
    values[player] = value;
  }
}

/* In effect the rear marble goes to the cell ahead of the column, and the first opposing marble to
 * the cell beyond the last. */
MBL_INLINE int32_t score_in_line(struct frame frame, const int32_t *value_at,
                                 struct flat_sides sides, struct move_parts parts) {
  const uint8_t *ray = ray_in(frame, parts.angle, parts.bit);
  unsigned column = 1 + run_length(sides.movable, ray + 1, frame.longest_column - 1);
  int32_t ahead = value_at[ray[column]];
  int32_t score = ahead - value_at[ray[0]] + COLUMN_ORDERING_BONUS * (int32_t)column;
  if (!MBL_UNLIKELY(has_bit(sides.opposing, ray[column]))) return score;
  unsigned opposing = run_length(sides.opposing, ray + column, frame.longest_column);
  return score + PUSH_ORDERING_BONUS + ahead - value_at[ray[column + opposing]];
}

MBL_INLINE int32_t score_side_step(struct frame frame, const int32_t *value_at,
                                   struct move_parts parts) {
  const uint8_t *from = ray_in(frame, parts.axis, parts.bit),
                *to = ray_in(frame, parts.axis,
                             ray_in(frame, parts.axis + parts.angle, parts.bit)[1]);
  int32_t score = 0;
  MBL_UNROLL
  for (unsigned i = 0; i < frame.longest_column; i++)
    score += (value_at[to[i]] - value_at[from[i]]) * (i < 2 || i < parts.length);
  return score;
}

static void abalone_score_moves(const void *memory, const marbles_state *state,
                                const marbles_move *moves, size_t count, int32_t *scores) {
  struct frame frame = whole_frame(abalone_board_of(state));
  const struct abalone_tables *tables = memory;
  struct flat_sides sides = flat_sides_of(state);
  for (size_t i = 0; i < count; i++) {
    struct move_parts parts = unpack_move(moves[i]);
    scores[i] = parts.length == 1 ? score_in_line(frame, tables->value_at, sides, parts)
                                  : score_side_step(frame, tables->value_at, parts);
  }
}

static void grand_score_moves(const void *memory, const marbles_state *state,
                              const marbles_move *moves, size_t count, int32_t *scores) {
  const struct abalone_tables *tables = memory;
  for (size_t i = 0; i < count; i++) {
    struct move_parts parts = parts_in_half(moves[i]);
    unsigned half = half_of(moves[i]);
    struct frame frame = half_frame(grand_board_of(state), half);
    scores[i] = parts.length == 1
                    ? score_in_line(frame, tables->value_at, sides_in_half(state, half), parts)
                    : score_side_step(frame, tables->value_at, parts);
  }
}

/* The network's features: a marble on each cell, and the ejections that a player still needs. */
enum { FIRST_CELL_FEATURE = 1, NEEDS_NONE_FEATURE = FIRST_CELL_FEATURE + CELLS, MOST_NEEDED = 15 };
_Static_assert(NEEDS_NONE_FEATURE + MOST_NEEDED < MBL_FEATURES, "the network has room for them");

static bool abalone_has_network(const marbles_board *board) {
  return board->settings.players == 2;
}

static uint8_t abalone_feature_of_marble(const marbles_board *board, int player, int cell) {
  (void)board;
  (void)player;
  return (uint8_t)(FIRST_CELL_FEATURE + cell);
}

MBL_INLINE size_t feature_of_need(const marbles_state *state, size_t player) {
  return (size_t)(NEEDS_NONE_FEATURE + state->board->winning_score - state->standing.score[player]);
}

static size_t abalone_other_features(const marbles_state *state, int player, uint8_t *features) {
  features[0] = (uint8_t)feature_of_need(state, (size_t)player);
  return 1;
}

/* Removes the lowest of a set of cells, and gives its feature. */
MBL_INLINE size_t take_cell_feature(const struct abalone_board *board, uint64_t *cells) {
  return *cells ? FIRST_CELL_FEATURE + (size_t)board->cell_of_bit[take_lowest_bit(cells)]
                : MBL_NO_FEATURE;
}

static int32_t abalone_evaluate_child(const void *tables, const struct mbl_network *network,
                                      struct mbl_position *child, const struct mbl_position *parent,
                                      marbles_move move) {
  (void)tables;
  const struct abalone_board *board = abalone_board_of(&child->state);
  struct mbl_accumulators *updated = &child->accumulators;
  const struct mbl_accumulators *latest = &parent->accumulators;
  size_t mover = parent->state.standing.turn;
  for (size_t i = 0; i < 2; i++) {
    size_t player = mover ^ i;
    uint64_t before = parent->state.vector[player][0], after = child->state.vector[player][0];
    for (uint64_t left = before & ~after, entered = after & ~before; left; latest = updated) {
      size_t old = take_cell_feature(board, &left), new = take_cell_feature(board, &entered);
      replace_feature(network, updated, latest, player, old, new);
    }
  }
  if (MBL_UNLIKELY(move == MBL_PASS)) *updated = *latest;
  size_t needed = feature_of_need(&parent->state, mover),
         needs = feature_of_need(&child->state, mover);
  if (MBL_UNLIKELY(needs != needed))
    replace_feature(network, updated, updated, mover, needed, needs);
  return propagate(network, updated, child->state.standing.turn);
}

static const struct mbl_learned_evaluator learned_abalone = {
    .network = &mbl_abalone_network,
    .style = {.quiescence_kinds = MARBLES_KIND_EJECTION,
              .history_weight = 90,
              .killer_bonus = 70,
              .aspiration_margin = 70,
              .futility_margin = 95,
              .late_move_base = 15,
              .late_move_growth = 3,
              .reduction_percent = 22,
              .shortfall_margin = 70},
    .serves = abalone_has_network,
    .feature_of_marble = abalone_feature_of_marble,
    .other_features = abalone_other_features,
    .evaluate = abalone_evaluate_child,
};

#define ABALONE_STYLE                                                                              \
  {                                                                                                \
    .quiescence_kinds = MARBLES_KIND_EJECTION, .history_weight = 60, .killer_bonus = 40,           \
    .aspiration_margin = 30, .futility_margin = 150, .late_move_base = 12, .late_move_growth = 6,  \
    .shortfall_margin = 90, .reduction_percent = 20, .doubling_score = 500                         \
  }

const struct mbl_evaluator MBL_ON_THIS_PATH(mbl_abalone_evaluator) = {
    .ruleset = &mbl_abalone,
    .style = ABALONE_STYLE,
    .crowd_style = {.quiescence_kinds = MARBLES_KIND_EJECTION,
                    .history_weight = 45,
                    .killer_bonus = 40,
                    .aspiration_margin = 30,
                    .futility_margin = 140,
                    .late_move_base = 12,
                    .late_move_growth = 6,
                    .others_pruning = 75,
                    .shortfall_margin = 110,
                    .reduction_percent = 20},
    .learned = &learned_abalone,
    .build_tables = abalone_build_tables,
    .evaluate = abalone_evaluate,
    .score_moves = abalone_score_moves,
};

const struct mbl_evaluator MBL_ON_THIS_PATH(mbl_grand_evaluator) = {
    .ruleset = &mbl_grand_abalone,
    .style = ABALONE_STYLE,
    .build_tables = abalone_build_tables,
    .evaluate = grand_evaluate,
    .score_moves = grand_score_moves,
};
