/* What the bot values in Chinese Checkers: each marble's cost of getting home, which tables.c makes
 * steeper at the back so that none is left behind, and at the end the way to the last holes. */
#ifndef MBL_STAR_EVALUATION_H
#define MBL_STAR_EVALUATION_H

#include "rules/chinese_checkers/star.h"

enum { FARTHEST_SEARCH = 5, SEARCH_COST = 30 };

/* A forward swap frees the blocker, so a short search sees more harm than good in it. */
enum { SWAP_PROMISE = 1600 };

/* Steps from the nearest marble outside the goal to a hole that it could take. Without this, a last
 * marble in front of a full row would see nothing to gain by walking along it. */
MBL_APART int steps_to_last_holes(const marbles_state *state, int colour) {
  const struct star_board *board = board_of(state);
  const struct mbl_point *point = board->base.geometry.point;
  lanes own = holes_of(state, colour), goal = board->goal[colour];
  lanes wanted = goal & ~state->word[OCCUPIED];
  if (lanes_meet(goal, state->word[OCCUPIED] ^ own) && mbl_star_may_swap(state, colour))
    wanted = goal & ~own;
  int nearest = lanes_within(own, goal) ? 0 : FARTHEST_SEARCH;
  for (unsigned to; (to = take_hole(&wanted)) != NO_HOLE;) {
    lanes outside = own & ~goal;
    for (unsigned from; (from = take_hole(&outside)) != NO_HOLE;) {
      int steps = mbl_point_distance(point[board->cell_of[from]], point[board->cell_of[to]]);
      if (steps < nearest) nearest = steps;
    }
  }
  return nearest;
}

static void evaluate(const marbles_state *state, int32_t *worth) {
  const struct star_board *board = board_of(state);
  int players = board->base.rules.players;
  for (int player = 0; player < players; player++) {
    int32_t cost = 0;
    for (int colour = player; colour < board->base.colours; colour += players) {
      const struct territory *territory = &board->territory[colour];
      const uint8_t *list = list_of(state, colour);
      for (int i = 0; i < board->base.marbles_each; i++) cost += territory->cost[list[i]];
      bool is_endgame = lanes_within(holes_of(state, colour), territory->endgame);
      cost += SEARCH_COST * (is_endgame ? steps_to_last_holes(state, colour) : FARTHEST_SEARCH);
    }
    worth[player] = -cost;
  }
}

static void rate_moves(const marbles_state *state, const marbles_move *moves, size_t count,
                       int32_t *promise) {
  const struct star_board *board = board_of(state);
  bool has_one_set = board->base.colours == board->base.rules.players;
  for (size_t i = 0; i < count; i++) {
    unsigned from = start_of(moves[i]);
    const int16_t *cost =
        board->territory[has_one_set ? state->standing.turn : colour_of_marble(state, from)].cost;
    promise[i] = cost[from] - cost[end_of(moves[i])];
    if (MBL_RARELY(has_hole(&state->word[OCCUPIED], end_of(moves[i]))) && promise[i] > 0)
      promise[i] += SWAP_PROMISE;
  }
}

#endif
