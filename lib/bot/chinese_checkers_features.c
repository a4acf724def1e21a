/* How the network sees Chinese Checkers. Its sites are the holes of the rhombus between a player's
 * home and goal on the full star, as seen from that player's side. */
#include "bot/evaluator.h"
#include "rules/chinese_checkers/flood_fill.h"

enum { RHOMBUS_SIDE = STAR_RADIUS + 1, SITES = RHOMBUS_SIDE * RHOMBUS_SIDE, USUAL_MARBLES = 10 };

/* Besides its marbles, a player has a feature for each rule that differs from the default. */
enum {
  RHOMBUS_FEATURE = MBL_FIRST_SITE_FEATURE + SITES,
  SMALL_BOARD_FEATURE,
  NEIGHBOURING_HOMES_FEATURE,
  SLANTING_HOMES_FEATURE,
  FIRST_OPTION_FEATURE,
};

static const struct {
  int option, value;
} option_features[] = {{LOCK, LOCK_OFF},     {SWAP, SWAP_ALWAYS},   {SWAP, SWAP_OFF},
                       {FINISH, FINISH_ALL}, {FINISH, FINISH_FULL}, {FOREIGN, FOREIGN_REST}};
_Static_assert(FIRST_OPTION_FEATURE + MBL_LENGTH(option_features) <= MBL_FIRST_TIEBREAK_FEATURE,
               "they fit");

/* A move's kind, and the roles of its holes. */
enum {
  STEP_FEATURE = 1,
  HOP_FEATURE,
  SWAP_FEATURE,
  LEAVES_FOREIGN_TRIANGLE,
  ENTERS_FOREIGN_TRIANGLE,
  LEAVES_SITE = MBL_FIRST_ROLE_FEATURE,
  ENTERS_SITE = LEAVES_SITE + SITES,
};
_Static_assert(ENTERS_SITE + SITES <= MBL_WEIGHTED_MOVE_FEATURES, "they are all weighed");

/* By player and hole. */
struct star_features {
  uint8_t marble[2][HOLES], leaving[2][HOLES], entering[2][HOLES];
};
_Static_assert(sizeof(struct star_features) <= sizeof(struct mbl_evaluator_tables), "they fit");

static bool star_has_network(const marbles_state *state) {
  const marbles_board *board = state->board;
  return board->colours == 2 && board->marbles_per_colour == USUAL_MARBLES &&
         board->settings.value[HOPS] == HOPS_SHORT;
}

/* A hole's two coordinates in a player's rhombus, from its middle. */
static struct mbl_point rhombus_coordinates(const marbles_board *board, int player, int cell) {
  struct mbl_point point =
      mbl_point_turned(board->geometry.point[cell], -home_triangle(&board->settings, player));
  return (struct mbl_point){point.q, point.q + point.r};
}

static int clamped(int number, int most) {
  return number < -most ? -most : number > most ? most : number;
}

/* A hole outside the rhombus counts as on its edge. A smaller rhombus lies at the goal's end of the
 * full one, so that a race to the goal looks the same. */
static int star_site_of(const marbles_board *board, int player, int cell) {
  struct mbl_point point = rhombus_coordinates(board, player, cell);
  int reach = board->geometry.radius / 2;
  return RHOMBUS_SIDE * (reach + clamped(point.q, reach)) + RHOMBUS_SIDE - 1 - reach +
         clamped(point.r, reach);
}

static void build_star_features(const marbles_board *board, void *memory) {
  struct star_features *features = memory;
  for (int player = 0; player < 2 && player < board->colours; player++) {
    for (int cell = 0; cell < board->geometry.cell_count; cell++) {
      unsigned hole = ((const struct star_board *)board)->hole_of[cell];
      struct mbl_point point = rhombus_coordinates(board, player, cell);
      int site = star_site_of(board, player, cell), reach = board->geometry.radius / 2;
      bool is_foreign = abs(point.q) > reach || abs(point.r) > reach;
      features->marble[player][hole] = (uint8_t)(MBL_FIRST_SITE_FEATURE + site);
      features->leaving[player][hole] =
          (uint8_t)(is_foreign ? LEAVES_FOREIGN_TRIANGLE : LEAVES_SITE + site);
      features->entering[player][hole] =
          (uint8_t)(is_foreign ? ENTERS_FOREIGN_TRIANGLE : ENTERS_SITE + site);
    }
  }
}

static size_t star_other_features(const marbles_state *state, int player, uint8_t *features) {
  (void)player;
  const struct star_board *board = star_board_of(state);
  const struct mbl_settings *settings = &board->base.settings;
  int apart = abs(home_triangle(settings, 0) - home_triangle(settings, 1));
  bool is_rhombus = !lanes_any(board->all & board->triangle[1]);
  size_t count = 0;
  if (is_rhombus) features[count++] = RHOMBUS_FEATURE;
  if (board->base.geometry.radius < STAR_RADIUS) features[count++] = SMALL_BOARD_FEATURE;
  if (apart != TRIANGLES / 2)
    features[count++] = apart % 2 ? NEIGHBOURING_HOMES_FEATURE : SLANTING_HOMES_FEATURE;
  /* A rhombus has no foreign triangles. */
  for (size_t i = 0; i < MBL_LENGTH(option_features); i++)
    if (option_of(board, option_features[i].option) == option_features[i].value &&
        !(is_rhombus && option_features[i].option == FOREIGN))
      features[count++] = (uint8_t)(FIRST_OPTION_FEATURE + i);
  return count;
}

MBL_INLINE void update_star_accumulators(const struct star_features *features,
                                         const struct mbl_network *network,
                                         struct mbl_position *child,
                                         const struct mbl_position *parent, marbles_move move) {
  struct mbl_accumulators *updated = &child->accumulators;
  size_t mover = parent->state.standing.turn, other = mover ^ 1;
  unsigned from = start_of(move), to = end_of(move);
  if (MBL_UNLIKELY(move == MBL_PASS)) {
    *updated = parent->accumulators;
    return;
  }
  replace_feature(network, updated, &parent->accumulators, mover, features->marble[mover][from],
                  features->marble[mover][to]);
  if (MBL_UNLIKELY(has_hole(&parent->state.vector[OCCUPIED], to))) /* a swap */
    replace_feature(network, updated, updated, other, features->marble[other][to],
                    features->marble[other][from]);
}

MBL_INLINE lanes after_hop(const struct origins *origins, lanes from, int direction) {
  return hopped(from & origins->hop[direction], direction);
}

/* How far a colour's marbles can get in one move: the holes that they reach by one hop forward, by
 * two, and so on, with a hop aside before each and after. `goal` must be a constant. */
MBL_INLINE void count_shapes_towards(const marbles_state *state, int colour, int goal,
                                     int8_t *shapes) {
  enum { MOST_HOPS = 5 };
  const struct zones *zones = zones_of(state, colour);
  int left = (NORTH_WEST + goal) % DIRECTIONS, right = (NORTH_EAST + goal) % DIRECTIONS;
  int aside = goal % AXES;
  struct origins origins;
  find_origins(zones, state->vector[OCCUPIED], &origins);
  lanes own = holes_in(state, zones, 1), reached = own & ~zones->goal, ends = {0};
  size_t most_hops = 0;
  MBL_UNROLL
  for (int hops = 0; hops <= MOST_HOPS; hops++) {
    if (hops) reached = after_hop(&origins, reached, left) | after_hop(&origins, reached, right);
    reached |= after_hop(&origins, reached, aside) | after_hop(&origins, reached, opposite(aside));
    size_t count = lanes_count(reached & zones->may_rest & ~own);
    *shapes++ = shape_input(count, hops < 2 ? 12 : hops < 4 ? 5 : 3);
    most_hops += hops && count;
    ends |= reached;
  }
  lanes may_step = own & (origins.step[left] | origins.step[right]);
  *shapes++ = shape_input(most_hops, MOST_HOPS);
  *shapes++ = shape_input(lanes_count(ends & zones->goal), 3);
  *shapes = shape_input(lanes_count(may_step), USUAL_MARBLES);
}

MBL_NOINLINE void count_star_shapes(const marbles_state *state, int colour, int8_t *shapes) {
  switch (zones_of(state, colour)->goal_triangle) {
    case 0: count_shapes_towards(state, colour, 0, shapes); break;
    case 1: count_shapes_towards(state, colour, 1, shapes); break;
    case 2: count_shapes_towards(state, colour, 2, shapes); break;
    case 3: count_shapes_towards(state, colour, 3, shapes); break;
    case 4: count_shapes_towards(state, colour, 4, shapes); break;
    default: count_shapes_towards(state, colour, 5, shapes);
  }
}

static int32_t evaluate_star_by_network(const void *tables, const struct mbl_network *network,
                                        struct mbl_position *position,
                                        const struct mbl_position *parent, marbles_move move) {
  const marbles_state *state = &position->state;
  memset(position->inputs.shapes, 0, sizeof position->inputs.shapes);
  count_star_shapes(state, state->standing.turn, position->inputs.shapes[0]);
  count_star_shapes(state, state->standing.turn ^ 1, position->inputs.shapes[1]);
  if (parent) update_star_accumulators(tables, network, position, parent, move);
  return propagate(network, position);
}

MBL_INLINE struct mbl_move_features star_move_features(const struct star_features *features,
                                                       const marbles_state *state,
                                                       marbles_move move) {
  unsigned from = start_of(move), to = end_of(move), mover = state->standing.turn;
  bool stays_in_class = from / 64 == to / 64;
  int kind = has_hole(&state->vector[OCCUPIED], to) ? SWAP_FEATURE : STEP_FEATURE + stays_in_class;
  return (struct mbl_move_features){
      {(uint8_t)kind, features->leaving[mover][from], features->entering[mover][to]}};
}

static struct mbl_move_features
features_of_star_move(const void *tables, const marbles_state *state, marbles_move move) {
  return star_move_features(tables, state, move);
}

static void score_star_moves_by_policy(const void *tables, const struct mbl_network *network,
                                       const struct mbl_position *position,
                                       const marbles_move *moves, size_t count, int32_t *scores) {
  const struct star_features *features = tables;
  const marbles_state *state = &position->state;
  unsigned mover = state->standing.turn;
  union {
    uint8_t by_feature[MBL_WEIGHTED_MOVE_FEATURES];
    lanes by_word[MBL_WEIGHTED_MOVE_FEATURES / 64][2];
  } is_used = {{0}};
  for (size_t i = 0; i < count; i++) {
    is_used.by_feature[byte_offset(features->leaving[mover][start_of(moves[i])])] = true;
    is_used.by_feature[byte_offset(features->entering[mover][end_of(moves[i])])] = true;
  }
  for (size_t kind = 0; kind < MBL_FIRST_ROLE_FEATURE; kind++)
    is_used.by_feature[byte_offset(kind)] = false;
  struct policy policy;
  start_policy(&policy, network, position);
  for (size_t word = 0; word < MBL_LENGTH(is_used.by_word); word++)
    weigh_move_features(&policy, 64 * word, used_bytes(is_used.by_word[word]));
  for (size_t i = 0; i < count; i++)
    scores[i] = score_by_policy(&policy, star_move_features(features, state, moves[i]));
}

const struct mbl_learned_evaluator MBL_ON_THIS_PATH(mbl_learned_chinese_checkers) = {
    .network = &mbl_chinese_checkers_network,
    .style = {.history_weight = 130,
              .killer_bonus = 55,
              .aspiration_margin = 40,
              .futility_margin = 35,
              .late_move_base = 5,
              .late_move_growth = 2,
              .shortfall_margin = 65,
              .reduction_percent = 42},
    .sites = SITES,
    .serves = star_has_network,
    .build_tables = build_star_features,
    .site_of = star_site_of,
    .other_features = star_other_features,
    .features_of_move = features_of_star_move,
    .evaluate = evaluate_star_by_network,
    .score_moves = score_star_moves_by_policy,
};
