/* How the network sees Abalone on 61 cells. A cell's site is its bit. */
#include "bot/evaluator.h"
#include "rules/abalone/legality.h"
#include "rules/abalone/movegen.h"

/* Besides its marbles, a player has a feature for the ejections that it still needs. */
enum { NEEDS_NONE_FEATURE = MBL_FIRST_SITE_FEATURE + CELLS, MOST_NEEDED = 15 };
_Static_assert(NEEDS_NONE_FEATURE + MOST_NEEDED < MBL_FIRST_TIEBREAK_FEATURE, "they fit");

/* A move's kind, by the marbles that move, and the roles of its cells. */
enum {
  IN_LINE_OF_ONE = 1,
  SIDE_STEP_OF_TWO = IN_LINE_OF_ONE + LONGEST_COLUMN,
  PUSH_OF_THREE = SIDE_STEP_OF_TWO + 2, /* two against one; then three against one, and two */
  LEAVES_CELL = MBL_FIRST_ROLE_FEATURE,
  ENTERS_CELL = LEAVES_CELL + CELLS,
  PUSHES_FROM_CELL = ENTERS_CELL + CELLS,
  PUSHES_TO_CELL = PUSHES_FROM_CELL + CELLS, /* which is NO_BIT in an ejection */
};
_Static_assert((int)PUSHES_TO_CELL == MBL_WEIGHTED_MOVE_FEATURES, "the others are weighed");
_Static_assert(PUSHES_TO_CELL + NO_BIT < MBL_MOVE_FEATURES, "they fit");

/* Its games hardly ever had fewer on a side, so it doesn't know how to hunt the last few down. */
enum { FEWEST_FAMILIAR_MARBLES = 6 };

static bool abalone_has_network(const marbles_state *state) {
  return state->board->settings.players == 2 &&
         count_bits(state->vector[0][0]) >= FEWEST_FAMILIAR_MARBLES &&
         count_bits(state->vector[1][0]) >= FEWEST_FAMILIAR_MARBLES;
}

static int abalone_site_of(const marbles_board *board, int player, int cell) {
  (void)player;
  return ((const struct abalone_board *)board)->bit_of_cell[cell];
}

MBL_INLINE size_t feature_of_need(const marbles_state *state, size_t player) {
  return (size_t)(NEEDS_NONE_FEATURE + state->board->winning_score - state->standing.score[player]);
}

static size_t abalone_other_features(const marbles_state *state, int player, uint8_t *features) {
  features[0] = (uint8_t)feature_of_need(state, (size_t)player);
  return 1;
}

/* Removes the lowest of a set of cells, and gives its feature. */
MBL_INLINE size_t take_cell_feature(uint64_t *cells) {
  return *cells ? MBL_FIRST_SITE_FEATURE + (size_t)take_lowest_bit(cells) : MBL_NO_FEATURE;
}

MBL_INLINE void update_abalone_accumulators(const struct mbl_network *network,
                                            struct mbl_position *child,
                                            const struct mbl_position *parent, marbles_move move) {
  struct mbl_accumulators *updated = &child->accumulators;
  const struct mbl_accumulators *latest = &parent->accumulators;
  size_t mover = parent->state.standing.turn;
  for (size_t i = 0; i < 2; i++) {
    size_t player = mover ^ i;
    uint64_t before = parent->state.vector[player][0], after = child->state.vector[player][0];
    for (uint64_t left = before & ~after, entered = after & ~before; left; latest = updated) {
      size_t old = take_cell_feature(&left), new = take_cell_feature(&entered);
      replace_feature(network, updated, latest, player, old, new);
    }
  }
  if (MBL_UNLIKELY(move == MBL_PASS)) *updated = *latest;
  size_t needed = feature_of_need(&parent->state, mover),
         needs = feature_of_need(&child->state, mover);
  if (MBL_UNLIKELY(needs != needed))
    replace_feature(network, updated, updated, mover, needed, needs);
}

/* The cells whose neighbour to the east, or the west, is in a set. */
MBL_INLINE lanes followed_by(const struct abalone_board *board, lanes set, int direction) {
  return next_in_row(set & board->has_neighbour[opposite(direction)], direction);
}

MBL_INLINE int8_t count_in_rows(lanes set, size_t most) {
  return shape_input(count_in_sets(&set, 1), most);
}

MBL_INLINE void count_abalone_shapes(const struct abalone_board *board, lanes own, lanes foes,
                                     int8_t *shapes) {
  lanes vacant = ~(own | foes), pushes = {0}, ejections = {0}, standoffs = {0};
  MBL_UNROLL
  for (int ahead = EAST; ahead <= WEST; ahead += AXES) {
    /* Columns are marked at their front marble, and what they could push at its first. */
    lanes two = own & followed_by(board, own, opposite(ahead));
    lanes three = own & followed_by(board, two, opposite(ahead));
    lanes with_room = foes & followed_by(board, vacant, ahead);
    lanes at_edge = foes & ~board->has_neighbour[ahead];
    pushes |= (two & followed_by(board, with_room, ahead)) |
              (three & followed_by(board, foes & followed_by(board, with_room, ahead), ahead));
    ejections |= (two & followed_by(board, at_edge, ahead)) |
                 (three & followed_by(board, foes & followed_by(board, at_edge, ahead), ahead));
    standoffs |= two & followed_by(board, foes, ahead);
  }
  lanes pairs = pairs_in(board, own), triples = pairs & pairs >> 1;
  lanes between = followed_by(board, own, EAST) & followed_by(board, own, WEST);
  *shapes++ = count_in_rows(pairs, 31);
  *shapes++ = count_in_rows(triples, 15);
  *shapes++ = count_in_rows(triples & triples >> 1, 7);
  *shapes++ = count_in_rows(between & foes, 5);
  *shapes++ = count_in_rows(between & vacant, 10);
  *shapes++ = count_in_rows(standoffs, 12);
  *shapes++ = count_in_rows(pushes, 7);
  *shapes++ = count_in_rows(ejections, 2);
}

static int32_t evaluate_abalone_by_network(const void *tables, const struct mbl_network *network,
                                           struct mbl_position *position,
                                           const struct mbl_position *parent, marbles_move move) {
  (void)tables;
  const marbles_state *state = &position->state;
  lanes mover = state->vector[state->standing.turn],
        other = state->vector[state->standing.turn ^ 1];
  memset(position->inputs.shapes, 0, sizeof position->inputs.shapes);
  count_abalone_shapes(abalone_board_of(state), mover, other, position->inputs.shapes[0]);
  count_abalone_shapes(abalone_board_of(state), other, mover, position->inputs.shapes[1]);
  if (parent) update_abalone_accumulators(network, position, parent, move);
  return propagate(network, position);
}

/* In effect the rear marble goes to the cell ahead of the column, and the first opposing marble to
 * the cell beyond the last. */
MBL_INLINE struct mbl_move_features features_in_line(const struct abalone_board *board,
                                                     uint64_t own, uint64_t foes,
                                                     marbles_move move) {
  const uint8_t *ray = in_line_ray(board, move);
  unsigned column = 1 + run_length(own, ray + 1, LONGEST_COLUMN - 1);
  if (!MBL_UNLIKELY(has_bit(foes, ray[column])))
    return (struct mbl_move_features){{(uint8_t)(IN_LINE_OF_ONE - 1 + column),
                                       (uint8_t)(LEAVES_CELL + ray[0]),
                                       (uint8_t)(ENTERS_CELL + ray[column])}};
  unsigned marbles = column + run_length(foes, ray + column, LONGEST_COLUMN);
  return (struct mbl_move_features){
      {(uint8_t)(PUSH_OF_THREE - 3 + marbles), (uint8_t)(LEAVES_CELL + ray[0]),
       (uint8_t)(PUSHES_FROM_CELL + ray[column]), (uint8_t)(PUSHES_TO_CELL + ray[marbles])}};
}

MBL_INLINE struct mbl_move_features features_of_side_step(const struct abalone_board *board,
                                                          struct move_parts parts) {
  const uint8_t *from = board->ray[parts.axis][parts.bit],
                *to = board->ray[parts.axis][board->ray[parts.axis + parts.angle][parts.bit][1]];
  bool has_third = parts.length == LONGEST_COLUMN;
  return (struct mbl_move_features){
      {(uint8_t)(SIDE_STEP_OF_TWO + has_third), (uint8_t)(LEAVES_CELL + from[0]),
       (uint8_t)(LEAVES_CELL + from[1]), (uint8_t)((LEAVES_CELL + from[2]) * has_third),
       (uint8_t)(ENTERS_CELL + to[0]), (uint8_t)(ENTERS_CELL + to[1]),
       (uint8_t)((ENTERS_CELL + to[2]) * has_third)}};
}

static struct mbl_move_features
features_of_abalone_move(const void *tables, const marbles_state *state, marbles_move move) {
  (void)tables;
  const struct abalone_board *board = abalone_board_of(state);
  size_t mover = state->standing.turn;
  return unpack_move(move).length == 1
             ? features_in_line(board, state->vector[mover][0], state->vector[mover ^ 1][0], move)
             : features_of_side_step(board, unpack_move(move));
}

/* The cells next to those of a bitboard, and some across the edge. */
MBL_INLINE uint64_t around(uint64_t cells) {
  enum { STRIDE = ABALONE_ROW_STRIDE };
  uint64_t all = single_bit(CELLS) - 1, beside = 0;
  const int rotations[] = {1, STRIDE - 1, STRIDE, CELLS - STRIDE, CELLS - STRIDE + 1, CELLS - 1};
  MBL_UNROLL
  for (int i = 0; i < DIRECTIONS; i++)
    beside |= cells << rotations[i] | cells >> (CELLS - rotations[i]);
  return beside & all;
}

static void score_abalone_moves_by_policy(const void *tables, const struct mbl_network *network,
                                          const struct mbl_position *position,
                                          const marbles_move *moves, size_t count,
                                          int32_t *scores) {
  (void)tables;
  const marbles_state *state = &position->state;
  const struct abalone_board *board = abalone_board_of(state);
  uint64_t own = state->vector[state->standing.turn][0],
           foes = state->vector[state->standing.turn ^ 1][0], near = around(own) & ~own;
  struct policy policy;
  start_policy(&policy, network, position);
  weigh_move_features(&policy, LEAVES_CELL, own);
  weigh_move_features(&policy, ENTERS_CELL, near & ~foes);
  weigh_move_features(&policy, PUSHES_FROM_CELL, near & foes);
  for (size_t i = 0; i < count; i++) {
    struct move_parts parts = unpack_move(moves[i]);
    scores[i] = parts.length == 1
                    ? score_by_policy(&policy, features_in_line(board, own, foes, moves[i]))
                    : score_by_policy(&policy, features_of_side_step(board, parts));
  }
}

const struct mbl_learned_evaluator MBL_ON_THIS_PATH(mbl_learned_abalone) = {
    .network = &mbl_abalone_network,
    .style = {.quiescence_kinds = MARBLES_KIND_EJECTION,
              .horizon_tempo = 55,
              .history_weight = 100,
              .killer_bonus = 20,
              .aspiration_margin = 70,
              .futility_margin = 85,
              .late_move_base = 6,
              .late_move_growth = 2,
              .reduction_percent = 22,
              .shortfall_margin = 100},
    .sites = CELLS,
    .serves = abalone_has_network,
    .site_of = abalone_site_of,
    .other_features = abalone_other_features,
    .features_of_move = features_of_abalone_move,
    .evaluate = evaluate_abalone_by_network,
    .score_moves = score_abalone_moves_by_policy,
};
