/* What the bot values in Chinese Checkers: the cost of bringing each marble to its goal, and in the
 * endgame the way to the goal's last holes. */
#include "bot/evaluator.h"
#include "rules/catalogue.h"
#include "rules/chinese_checkers/star.h"

/* The terms of a hole's cost. A step costs about 100, and more the farther back it is, so that no
 * marble is left behind. The flanks cost a little, since chains of hops run down the middle.
 * Entering the goal gains more than the way to the last holes can cost. */
enum { STEP_COST = 70, SQUARED_STEP_COST = 2, FLANK_COST = 3, OUTSIDE_GOAL_COST = 130 };

/* The endgame starts when all of a colour's marbles are this near the goal's tip. Then each step to
 * the last holes has a cost, up to a limit. */
enum { ENDGAME_STEPS = 7, LAST_STEP_COST = 30, MOST_LAST_STEPS = 5 };

/* A forward swap also frees the blocker, so a shallow search undervalues it. It is tried first. */
enum { SWAP_ORDERING_BONUS = 1600 };

struct star_tables {
  lanes endgame[MBL_MAX_COLOURS];
  int16_t cost[MBL_MAX_COLOURS][HOLES];
};
_Static_assert(sizeof(struct star_tables) <= sizeof(struct mbl_evaluator_tables), "they fit");

/* Twice the distance from the line between the centre and a triangle's tip. */
static int off_centre(struct mbl_point point, int triangle) {
  struct mbl_point upright = mbl_point_turned(point, -triangle);
  return abs(2 * upright.q + upright.r);
}

static void star_build_tables(const marbles_board *base, void *memory) {
  const struct star_board *board = (const struct star_board *)base;
  struct star_tables *tables = memory;
  for (int colour = 0; colour < base->colours; colour++) {
    for (int cell = 0; cell < base->geometry.cell_count; cell++) {
      unsigned hole = board->hole_of[cell];
      int steps = base->steps_to_tip[colour][cell];
      int aside = off_centre(base->geometry.point[cell], board->zones[colour].goal_triangle);
      int cost = STEP_COST * steps + SQUARED_STEP_COST * steps * steps;
      if (base->goal_of[cell] != colour) cost += OUTSIDE_GOAL_COST + FLANK_COST * aside * aside / 2;
      tables->cost[colour][hole] = (int16_t)cost;
      if (steps <= ENDGAME_STEPS) tables->endgame[colour] |= board->single[hole];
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

static void star_evaluate(const void *memory, const marbles_state *state, int32_t *values) {
  const marbles_board *board = state->board;
  const struct star_tables *tables = memory;
  int players = board->settings.players;
  for (int player = 0; player < players; player++) {
    int32_t cost = 0;
    for (int colour = player; colour < board->colours; colour += players) {
      const uint8_t *list = piece_list(state, colour);
      for (int i = 0; i < board->marbles_per_colour; i++) cost += tables->cost[colour][list[i]];
      bool is_endgame = lanes_within(holes_of(state, colour), tables->endgame[colour]);
      cost += LAST_STEP_COST * (is_endgame ? steps_to_last_holes(state, colour) : MOST_LAST_STEPS);
    }
    values[player] = -cost;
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
    /* A swap helps the blocker more than the mover. Opponents count half, so that it still pays. */
    .style = {.beam_width = 20, .horizon_beam_width = 4, .opponent_percent = 50},
    .build_tables = star_build_tables,
    .evaluate = star_evaluate,
    .score_moves = star_score_moves,
};
