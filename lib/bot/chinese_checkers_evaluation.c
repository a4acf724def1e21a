/* What the bot values in Chinese Checkers: the cost of bringing each marble to its goal, and in the
 * endgame the way to the goal's last holes. */
#include "bot/evaluator.h"
#include "rules/catalogue.h"
#include "rules/chinese_checkers/star.h"

/* The terms of a hole's cost. A step costs about 100, and more the farther back it is. The flanks
 * cost too, since chains of hops run down the middle. A colour's costliest marble counts some
 * percent more, so that none is left behind. */
static const struct hole_costs {
  int step, squared_step, flank, outside_goal, straggler_percent;
} tuned_costs = {34, 4, 10, 20, 50}, casual_costs = {70, 2, 3, 130, 0};

/* Once few marbles are outside the goal, each step to the last holes has a cost, up to a limit.
 * Each of those marbles gains more by entering than the next one's way can cost. */
enum { LAST_MARBLES = 2, LAST_MARBLE_COST = 130, LAST_STEP_COST = 30, MOST_LAST_STEPS = 5 };

/* A *tempo* is what a move usually gains. Those who must wait for theirs are that much behind, or
 * scores would swing with each ply. Near the end, moves gain a share of what is left. */
enum { TEMPO_PER_MARBLE = 40, ENDGAME_MOVES = 6 };

/* A forward swap also frees the blocker, so a shallow search undervalues it. It is tried first. */
enum { SWAP_ORDERING_BONUS = 1600 };

struct star_tables {
  int16_t cost[MBL_MAX_COLOURS][HOLES];
  int32_t cost_at_end[MBL_MAX_PLAYERS], tempo, straggler_percent;
};
_Static_assert(sizeof(struct star_tables) <= sizeof(struct mbl_evaluator_tables), "they fit");

/* Twice the distance from the line between the centre and a triangle's tip. */
static int off_centre(struct mbl_point point, int triangle) {
  struct mbl_point upright = mbl_point_turned(point, -triangle);
  return abs(2 * upright.q + upright.r);
}

static void star_build_tables(const marbles_board *base, bool is_casual, void *memory) {
  const struct star_board *board = (const struct star_board *)base;
  struct star_tables *tables = memory;
  struct hole_costs terms = is_casual ? casual_costs : tuned_costs;
  tables->straggler_percent = terms.straggler_percent;
  tables->tempo = TEMPO_PER_MARBLE * base->marbles_per_colour;
  for (int colour = 0; colour < base->colours; colour++) {
    for (int cell = 0; cell < base->geometry.cell_count; cell++) {
      unsigned hole = board->hole_of[cell];
      int steps = base->steps_to_tip[colour][cell];
      int aside = off_centre(base->geometry.point[cell], board->zones[colour].goal_triangle);
      int cost = terms.step * steps + terms.squared_step * steps * steps;
      if (base->goal_of[cell] != colour)
        cost += terms.outside_goal + terms.flank * aside * aside / 2;
      tables->cost[colour][hole] = (int16_t)cost;
      if (base->goal_of[cell] == colour) tables->cost_at_end[owner_of(base, colour)] += cost;
    }
  }
}

/* Steps from the nearest marble outside the goal to a hole that it could take. Without this, a last
 * marble in front of a full row would see nothing to gain by walking along it. */
MBL_NOINLINE int steps_to_last_holes(const marbles_state *state, int colour) {
  const struct star_board *board = star_board_of(state);
  const struct mbl_point *point = board->base.geometry.point;
  lanes own = holes_of(state, colour), goal = board->goal[colour];
  lanes wanted = goal & ~state->vector[OCCUPIED];
  if (lanes_overlap(goal, state->vector[OCCUPIED] ^ own) && mbl_star_may_swap(state, colour))
    wanted = goal & ~own;
  int nearest = lanes_within(own, goal) ? 0 : MOST_LAST_STEPS;
  for (unsigned to; (to = take_hole(&wanted)) != NO_HOLE;) {
    lanes outside = own & ~goal;
    for (unsigned from; (from = take_hole(&outside)) != NO_HOLE;) {
      int steps = mbl_point_distance(point[board->cell_of[from]], point[board->cell_of[to]]);
      if (steps < nearest) nearest = steps;
    }
  }
  return nearest;
}

MBL_INLINE int32_t cost_of_colour(const struct star_tables *tables, const marbles_state *state,
                                  int colour) {
  const uint8_t *list = piece_list(state, colour);
  int32_t cost = 0, worst = 0;
  for (int i = 0; i < state->board->marbles_per_colour; i++) {
    int32_t one = tables->cost[colour][list[i]];
    cost += one;
    if (one > worst) worst = one;
  }
  cost += worst * tables->straggler_percent / 100;
  int outside = (int)lanes_count(holes_of(state, colour) & ~star_board_of(state)->goal[colour]);
  if (!MBL_UNLIKELY(outside <= LAST_MARBLES))
    return cost + LAST_MARBLE_COST * (LAST_MARBLES + 1) + LAST_STEP_COST * MOST_LAST_STEPS;
  return cost + LAST_MARBLE_COST * outside + LAST_STEP_COST * steps_to_last_holes(state, colour);
}

static void star_evaluate(const void *memory, const marbles_state *state, int32_t *values) {
  const marbles_board *board = state->board;
  const struct star_tables *tables = memory;
  int players = board->settings.players;
  for (int player = 0; player < players; player++) {
    int32_t cost = 0;
    for (int colour = player; colour < board->colours; colour += players)
      cost += cost_of_colour(tables, state, colour);
    int32_t to_go = cost - tables->cost_at_end[player];
    int32_t tempo = to_go / ENDGAME_MOVES < tables->tempo ? to_go / ENDGAME_MOVES : tables->tempo;
    values[player] = -cost - tempo * turns_to_wait(state, player) / players;
  }
}

static void star_score_moves(const void *memory, const marbles_state *state,
                             const marbles_move *moves, size_t count, int32_t *scores) {
  const struct star_tables *tables = memory;
  bool has_one_set = state->board->colours == state->board->settings.players;
  for (size_t i = 0; i < count; i++) {
    unsigned from = start_of(moves[i]), to = end_of(moves[i]);
    const int16_t *cost =
        tables->cost[has_one_set ? state->standing.turn : colour_of_marble(state, from)];
    scores[i] = cost[from] - cost[to];
    if (MBL_UNLIKELY(has_hole(&state->vector[OCCUPIED], to)) && scores[i] > 0)
      scores[i] += SWAP_ORDERING_BONUS;
  }
}

const struct mbl_evaluator MBL_ON_THIS_PATH(mbl_chinese_checkers_evaluator) = {
    .ruleset = &mbl_chinese_checkers,
    .style = {.history_weight = 130,
              .killer_bonus = 50,
              .aspiration_margin = 100,
              .futility_margin = 200,
              .late_move_base = 6,
              .late_move_growth = 4,
              .shortfall_margin = 300,
              .reduction_percent = 10,
              .doubling_score = 300},
    .crowd_style = {.history_weight = 20,
                    .killer_bonus = 50,
                    .aspiration_margin = 100,
                    .futility_margin = 160,
                    .late_move_base = 2,
                    .late_move_growth = 3,
                    .others_pruning = 80,
                    .shortfall_margin = 130,
                    .reduction_percent = 28},
    /* With no replies to fear, it pays to look far along few lines. */
    .solitaire_style = {.history_weight = 130,
                        .killer_bonus = 50,
                        .aspiration_margin = 100,
                        .futility_margin = 200,
                        .late_move_base = 6,
                        .late_move_growth = 1,
                        .shortfall_margin = 300,
                        .reduction_percent = 10},
    .learned = &MBL_ON_THIS_PATH(mbl_learned_chinese_checkers),
    .build_tables = star_build_tables,
    .evaluate = star_evaluate,
    .score_moves = star_score_moves,
};
