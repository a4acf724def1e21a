/* What the bot values in Abalone: ejections, the centre, and standing together. An opponent's value
 * counts against its own, so it gains as much by driving others outwards and apart. */
#include "bot/evaluator.h"
#include "rules/abalone/legality.h"
#include "rules/abalone/movegen.h"
#include "rules/catalogue.h"

enum { EJECTION_VALUE = 550, NEIGHBOUR_VALUE = 5, PUSH_ORDERING_BONUS = 60 };

/* A marble's value, by its distance from the centre. */
static const int32_t ring_value[ABALONE_RADIUS + 1] = {510, 504, 490, 470, 438};

struct abalone_tables {
  uint64_t ring[ABALONE_RADIUS + 1]; /* the cells at each distance from the centre */
  int32_t value_at[NO_BIT + 1];      /* of a marble, by its bit */
};
_Static_assert(sizeof(struct abalone_tables) <= sizeof(struct mbl_evaluator_tables), "they fit");

static void abalone_build_tables(const marbles_board *base, void *memory) {
  const struct abalone_board *board = (const struct abalone_board *)base;
  struct abalone_tables *tables = memory;
  for (int cell = 0; cell < CELLS; cell++) {
    int ring = mbl_point_distance(base->geometry.point[cell], (struct mbl_point){0, 0});
    tables->ring[ring] |= single_bit(board->bit_of_cell[cell]);
    tables->value_at[board->bit_of_cell[cell]] = ring_value[ring];
  }
  tables->value_at[NO_BIT] = -EJECTION_VALUE;
}

static void abalone_evaluate(const void *memory, const marbles_state *state, int32_t *values) {
  const struct abalone_board *board = abalone_board_of(state);
  const struct abalone_tables *tables = memory;
  for (int player = 0; player < board->base.colours; player++) {
    lanes marbles = state->vector[player];
    int32_t value = EJECTION_VALUE * state->standing.score[player] +
                    NEIGHBOUR_VALUE * (int32_t)lanes_count(pairs_in(board, marbles));
    MBL_UNROLL
    for (int ring = 0; ring <= ABALONE_RADIUS; ring++)
      value += ring_value[ring] * (int32_t)count_bits(marbles[0] & tables->ring[ring]);
    values[player] = value;
  }
}

/* In effect the rear marble goes to the cell ahead of the column, and the first opposing marble to
 * the cell beyond the last. */
MBL_INLINE int32_t score_in_line(const struct abalone_board *board, const int32_t *value_at,
                                 struct flat_sides sides, struct move_parts parts) {
  const uint8_t *ray = board->ray[parts.angle][parts.bit];
  struct line line = line_along(sides, ray);
  int32_t ahead = value_at[ray[line.column]];
  int32_t score = ahead - value_at[parts.bit] + NEIGHBOUR_VALUE * (int32_t)line.column;
  if (line.opposing)
    score += PUSH_ORDERING_BONUS + ahead - value_at[ray[line.column + line.opposing]];
  return score;
}

MBL_INLINE int32_t score_side_step(const struct abalone_board *board, const int32_t *value_at,
                                   struct move_parts parts) {
  int32_t score = 0;
  for (unsigned i = 0; i < parts.length; i++) {
    unsigned from = board->ray[parts.axis][parts.bit][i];
    score += value_at[board->ray[parts.axis + parts.angle][from][1]] - value_at[from];
  }
  return score;
}

static void abalone_score_moves(const void *memory, const marbles_state *state,
                                const marbles_move *moves, size_t count, int32_t *scores) {
  const struct abalone_board *board = abalone_board_of(state);
  const struct abalone_tables *tables = memory;
  struct flat_sides sides = flat_sides_of(state);
  for (size_t i = 0; i < count; i++) {
    struct move_parts parts = unpack_move(moves[i]);
    scores[i] = parts.length == 1 ? score_in_line(board, tables->value_at, sides, parts)
                                  : score_side_step(board, tables->value_at, parts);
  }
}

const struct mbl_evaluator MBL_ON_THIS_PATH(mbl_abalone_evaluator) = {
    .ruleset = &mbl_abalone,
    .style = {.quiescence_kinds = MARBLES_KIND_EJECTION,
              .beam_width = 32,
              .horizon_beam_width = 12,
              .opponent_percent = 100,
              .history_weight = 1},
    .build_tables = abalone_build_tables,
    .evaluate = abalone_evaluate,
    .score_moves = abalone_score_moves,
};
