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
    .learned = &MBL_ON_THIS_PATH(mbl_learned_abalone),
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
