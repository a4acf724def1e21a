/* Under the default rules nobody can stop a win by leaving marbles in the other's goal.
 *
 * White parks marbles in black's goal and never moves; a best-first search finds black's win. */
#include "fixture.h"

enum { BLACK, WHITE };
enum { HOLES = 121, MARBLES = 10, FIRST_GOAL_HOLE = 111, MOST_NODES = 100000 };

struct node {
  int8_t colours[HOLES];
  int cost;
  uint64_t hash;
};

struct search {
  marbles_state *state, *child;
  int cost[2][HOLES]; /* How far from black's win a marble of each colour is on each hole. */
  struct node frontier[MOST_NODES];
  uint64_t expanded[MOST_NODES];
  size_t frontier_count, expanded_count;
};

static void find_costs(struct search *search) {
  for (int hole = 0; hole < HOLES; hole++) {
    marbles_coordinates at;
    marbles_board_cell_coordinates(marbles_state_board(search->state), hole, &at);
    int off_centre = 2 * at.q + at.r;
    int rows_to_tip = 8 - at.r;
    bool in_goal = hole >= FIRST_GOAL_HOLE;
    search->cost[BLACK][hole] = 8 * rows_to_tip + (in_goal ? 0 : 8 + off_centre * off_centre / 4);
    search->cost[WHITE][hole] = in_goal ? 16 * (4 - rows_to_tip) : 0;
  }
}

static void add_to_frontier(struct search *search, const marbles_state *state) {
  assert_at(state, search->frontier_count < MOST_NODES);
  int32_t colours[HOLES];
  marbles_state_cells(state, colours, HOLES);
  struct node *node = &search->frontier[search->frontier_count++];
  node->hash = marbles_state_hash(state);
  node->cost = 0;
  for (int hole = 0; hole < HOLES; hole++) {
    node->colours[hole] = (int8_t)colours[hole];
    if (colours[hole] != MARBLES_NONE) node->cost += search->cost[colours[hole]][hole];
  }
}

static struct node take_cheapest(struct search *search) {
  struct node *cheapest = search->frontier;
  for (size_t i = 1; i < search->frontier_count; i++)
    if (search->frontier[i].cost <= cheapest->cost) cheapest = &search->frontier[i];
  struct node node = *cheapest;
  *cheapest = search->frontier[--search->frontier_count];
  return node;
}

static bool is_new(struct search *search, uint64_t hash) {
  for (size_t i = 0; i < search->expanded_count; i++)
    if (search->expanded[i] == hash) return false;
  assert_true(search->expanded_count < MOST_NODES);
  search->expanded[search->expanded_count++] = hash;
  return true;
}

static void set_black_to_move(marbles_state *state, const int8_t *packed) {
  int32_t colours[HOLES];
  for (int hole = 0; hole < HOLES; hole++) colours[hole] = (int32_t)packed[hole];
  assert_int_equal(marbles_state_set(state, colours, HOLES, BLACK, NULL, 0, NULL), MARBLES_OK);
}

static bool black_can_win(struct search *search) {
  search->frontier_count = search->expanded_count = 0;
  add_to_frontier(search, search->state);
  while (search->frontier_count > 0) {
    struct node node = take_cheapest(search);
    if (!is_new(search, node.hash)) continue;
    set_black_to_move(search->state, node.colours);
    marbles_move moves[REF_MAX_MOVES];
    size_t count = marbles_state_moves(search->state, moves, COUNT(moves));
    for (size_t i = 0; i < count; i++) {
      marbles_state_child_unchecked(search->child, search->state, moves[i]);
      if (marbles_state_winners(search->child) == 1U << BLACK) return true;
      add_to_frontier(search, search->child);
    }
  }
  return false;
}

/* Black waits before its goal. White has the goal holes in `parked`, and the rest far away. */
static void park(marbles_state *state, unsigned parked) {
  static const int WAITING[MARBLES] = {79, 80, 81, 90, 91, 92, 93, 103, 104, 105};
  enum { FAR_AWAY = 35 };
  int8_t colours[HOLES];
  for (int hole = 0; hole < HOLES; hole++) colours[hole] = MARBLES_NONE;
  for (int i = 0; i < MARBLES; i++) {
    colours[WAITING[i]] = BLACK;
    colours[(parked >> i & 1U ? FIRST_GOAL_HOLE : FAR_AWAY) + i] = WHITE;
  }
  set_black_to_move(state, colours);
}

TEST(black_can_finish_whichever_goal_holes_white_parks_in) {
  static struct search search;
  search.state = new_state(CHECKERS, NULL);
  search.child = clone_state(search.state);
  find_costs(&search);
  for (unsigned parked = 0; parked < 1U << MARBLES; parked++) {
    park(search.state, parked);
    if (!black_can_win(&search)) fail_msg("no win with the holes %#x taken", parked);
  }
  marbles_state_free(search.child);
  marbles_state_free(search.state);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(black_can_finish_whichever_goal_holes_white_parks_in),
  };
  return run_on_each_path(tests, COUNT(tests));
}
