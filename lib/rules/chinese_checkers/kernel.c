/* Chinese Checkers' fast calls. Hops are found in rounds, each for one marble of every class. */
#include "core/random.h"
#include "rules/chinese_checkers/listing.h"

/* Rules out swaps cheaply in nearly all positions. `touched` is where the colour stands or can
 * hop to, and an open door shows that it is not blocked. */
MBL_INLINE bool might_swap(const marbles_state *state, const struct territory *territory, lanes own,
                           lanes touched) {
  lanes occupied = state->word[OCCUPIED];
  if (!lanes_meet(touched, territory->near_goal) || !lanes_meet(territory->goal, occupied ^ own))
    return false;
  int rule = option_of(board_of(state), SWAP);
  for (int i = 0; rule == SWAP_BLOCKED && i < territory->door_count; i++)
    if (!lanes_meet(territory->door[i], occupied)) return false;
  return rule != SWAP_OFF;
}

MBL_INLINE marbles_move *list_rare_moves(const marbles_state *state, int colour, lanes own,
                                         lanes touched, marbles_move *cursor) {
  const struct territory *territory = &board_of(state)->territory[colour];
  if (MBL_RARELY(lanes_meet(own, territory->irregular))) {
    cursor = mbl_star_list_irregular_hops(state, colour, cursor);
    touched = territory->near_goal;
  }
  if (MBL_RARELY(might_swap(state, territory, own, touched)))
    cursor = mbl_star_list_swaps(state, colour, cursor);
  return cursor;
}

MBL_INLINE marbles_move *list_colour(const marbles_state *state, int colour, marbles_move *cursor) {
  const struct star_board *board = board_of(state);
  const struct territory *territory = &board->territory[colour];
  struct ways ways;
  find_ways(territory, state->word[OCCUPIED], &ways);
  cursor = list_steps(board, &ways, list_of(state, colour), cursor);
  lanes own = holes_of(state, colour), touched = own;
  for (lanes waiting = own & can_hop(&ways) & ~territory->irregular; lanes_any(waiting);) {
    lanes seeds = lanes_lowest_bits(waiting), reached = after_any_hops(&ways, seeds);
    cursor = list_hops(board, seeds, reached & allowed_ends(territory, seeds), cursor);
    touched |= reached;
    waiting ^= seeds;
  }
  return list_rare_moves(state, colour, own, touched, cursor);
}

static size_t list(const marbles_state *state, marbles_move *moves) {
  const marbles_board *board = state->board;
  marbles_move *cursor = moves;
  for (int colour = state->standing.turn; colour < board->colours; colour += board->rules.players)
    cursor = list_colour(state, colour, cursor);
  return end_list(moves, cursor);
}

MBL_INLINE size_t count_colour(const marbles_state *state, int colour) {
  const struct territory *territory = &board_of(state)->territory[colour];
  struct ways ways;
  find_ways(territory, state->word[OCCUPIED], &ways);
  lanes own = holes_of(state, colour), touched = own;
  size_t total = 0;
  MBL_UNROLL
  for (int direction = 0; direction < DIRECTIONS; direction++)
    total += lanes_count(own & ways.step[direction]);
  for (lanes waiting = own & can_hop(&ways) & ~territory->irregular; lanes_any(waiting);) {
    lanes seeds = lanes_lowest_bits(waiting), reached = after_any_hops(&ways, seeds);
    total += lanes_count(reached & allowed_ends(territory, seeds));
    touched |= reached;
    waiting ^= seeds;
  }
  marbles_move rare[MBL_MAX_MOVES];
  return total + (size_t)(list_rare_moves(state, colour, own, touched, rare) - rare);
}

static size_t count(const marbles_state *state) {
  const marbles_board *board = state->board;
  size_t total = 0;
  for (int colour = state->standing.turn; colour < board->colours; colour += board->rules.players)
    total += count_colour(state, colour);
  return total ? total : 1;
}

/* The colour of the mover's marble on a hole, if there is one there. */
MBL_INLINE int moving_colour(const marbles_state *state, unsigned from) {
  const marbles_board *board = state->board;
  int colour = state->standing.turn, players = board->rules.players;
  while (colour + players < board->colours && !stands_on(state, colour, from)) colour += players;
  return colour;
}

MBL_COLD static void swap_marbles(marbles_state *state, unsigned from, unsigned to) {
  uint8_t *mover = list_to_change(state, colour_on(state, from));
  uint8_t *blocker = list_to_change(state, colour_on(state, to));
  relocate(mover, mover, from, to);
  relocate(blocker, blocker, to, from);
  mbl_judge(state);
}

MBL_INLINE void make_move(marbles_state *child, const marbles_state *parent, marbles_move move) {
  const struct star_board *board = board_of(parent);
  unsigned from = start_of(move), to = end_of(move) % HOLES;
  int colour = moving_colour(parent, from);
  lanes occupied = parent->word[OCCUPIED];
  pass_turn(child, parent);
  child->word[FIRST_LIST] = parent->word[FIRST_LIST];
  if (board->base.colours > 2) {
    child->word[FIRST_LIST + 1] = parent->word[FIRST_LIST + 1];
    child->word[FIRST_LIST + 2] = parent->word[FIRST_LIST + 2];
  }
  if (MBL_RARELY(move == MBL_PASS || has_hole(&parent->word[OCCUPIED], to))) {
    child->word[OCCUPIED] = occupied;
    if (move != MBL_PASS) swap_marbles(child, from, to);
    return;
  }
  occupied ^= board->single[from] ^ board->single[to];
  child->word[OCCUPIED] = occupied;
  relocate(list_to_change(child, colour), list_of(parent, colour), from, to);
  /* Without a swap, a colour can finish only when the last hole of its goal is filled. */
  if (MBL_RARELY(lanes_within(board->goal[board->goal_at[to]], occupied))) mbl_judge(child);
}

static void child(marbles_state *child, const marbles_state *parent, marbles_move move) {
  make_move(child, parent, move);
}

/* True for the steps and short hops that are legal. Anything else needs the full rules. */
MBL_INLINE bool is_plainly_legal(const marbles_state *state, marbles_move move) {
  const struct star_board *board = board_of(state);
  unsigned from = start_of(move), to = end_of(move);
  if (to >= NO_HOLE || from == NO_HOLE) return false;
  int colour = moving_colour(state, from);
  const struct territory *territory = &board->territory[colour];
  if (!stands_on(state, colour, from) || has_hole(&state->word[OCCUPIED], to) ||
      end_status(board, territory, from, to))
    return false;
  if (has_byte(board->neighbour[from], to)) return true;
  struct ways ways;
  find_ways(territory, state->word[OCCUPIED], &ways);
  return lanes_meet(after_any_hops(&ways, board->single[from]), board->single[to]);
}

static marbles_status check(const marbles_state *state, marbles_move move) {
  return is_plainly_legal(state, move) ? MARBLES_OK : mbl_star_check(state, move);
}

static marbles_status play(marbles_state *state, marbles_move move) {
  marbles_status status = check(state, move);
  if (!status) make_move(state, state, move);
  return status;
}

static uint32_t playout(marbles_state *state, uint64_t *seed, uint32_t max_plies) {
  marbles_move moves[MBL_MAX_MOVES];
  uint32_t plies = 0;
  for (; plies < max_plies && !state->standing.over; plies++)
    make_move(state, state, moves[random_below(seed, (uint32_t)list(state, moves))]);
  return plies;
}

const struct mbl_kernel MBL_FOR_THIS_PATH(mbl_star_kernel) = {
    .list = list, .count = count, .child = child, .check = check, .play = play, .playout = playout};
