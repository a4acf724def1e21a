/* Chinese Checkers' fast calls. Hops are found in rounds, each for one marble of every class. */
#include "core/random.h"
#include "rules/chinese_checkers/thorough.h"

/* Rules out swaps cheaply in nearly all positions: an open door shows that nothing is blocked. */
MBL_INLINE bool might_swap(const marbles_state *state, const struct territory *territory,
                           lanes own) {
  lanes occupied = state->word[OCCUPIED];
  if (!lanes_meet(territory->goal, occupied ^ own)) return false;
  int rule = option_of(board_of(state), SWAP);
  for (int i = 0; rule == SWAP_BLOCKED && i < territory->door_count; i++)
    if (!lanes_meet(territory->door[i], occupied)) return false;
  return rule != SWAP_OFF;
}

/* The kinds for which list_thoroughly might find a move. `touched` is where the colour stands, or
 * where its regular marbles can hop to. */
MBL_INLINE uint32_t rare_kinds(const marbles_state *state, const struct territory *territory,
                               lanes own, lanes touched) {
  uint32_t kinds = lanes_meet(own, territory->irregular) ? MARBLES_KIND_HOP : 0;
  if ((kinds || lanes_meet(touched, territory->near_goal)) && might_swap(state, territory, own))
    kinds |= MARBLES_KIND_SWAP;
  return kinds;
}

MBL_INLINE marbles_move *list_colour(const marbles_state *state, int colour, uint32_t kinds,
                                     marbles_move *cursor) {
  const struct star_board *board = board_of(state);
  const struct territory *territory = &board->territory[colour];
  struct ways ways;
  find_ways(territory, state->word[OCCUPIED], &ways);
  if (kinds & MARBLES_KIND_STEP) cursor = list_steps(board, &ways, list_of(state, colour), cursor);
  if (!(kinds & (MARBLES_KIND_HOP | MARBLES_KIND_SWAP))) return cursor;
  lanes own = holes_of(state, colour), touched = own;
  for (lanes waiting = own & can_hop(&ways) & ~territory->irregular; lanes_any(waiting);) {
    lanes seeds = lanes_lowest_bits(waiting), reached = after_any_hops(&ways, seeds);
    if (kinds & MARBLES_KIND_HOP)
      cursor = list_hops(board, seeds, reached & allowed_ends(territory, seeds), cursor);
    touched |= reached;
    waiting ^= seeds;
  }
  kinds &= rare_kinds(state, territory, own, touched);
  return MBL_RARELY(kinds) ? list_thoroughly(state, colour, kinds, cursor) : cursor;
}

MBL_INLINE marbles_move *list_moves(const marbles_state *state, uint32_t kinds,
                                    marbles_move *cursor) {
  const marbles_board *board = state->board;
  for (int colour = state->standing.turn; colour < board->colours; colour += board->rules.players)
    cursor = list_colour(state, colour, kinds, cursor);
  return cursor;
}

static size_t list(const marbles_state *state, marbles_move *moves) {
  return end_list(moves, list_moves(state, MBL_ALL_KINDS, moves));
}

static size_t list_kinds(const marbles_state *state, uint32_t kinds, marbles_move *moves) {
  return (size_t)(list_moves(state, kinds, moves) - moves);
}

__attribute__((noinline)) static size_t count_thoroughly(const marbles_state *state, int colour,
                                                         uint32_t kinds) {
  marbles_move moves[MBL_MAX_MOVES];
  return (size_t)(list_thoroughly(state, colour, kinds, moves) - moves);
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
  uint32_t kinds = rare_kinds(state, territory, own, touched);
  return MBL_RARELY(kinds) ? total + count_thoroughly(state, colour, kinds) : total;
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
  return from / 64 == to / 64 && has_bit(reach_of(&ways, from), to % 64);
}

static marbles_status check(const marbles_state *state, marbles_move move) {
  return is_plainly_legal(state, move) ? MARBLES_OK : mbl_star_check(state, move);
}

static marbles_status play(marbles_state *state, marbles_move move) {
  marbles_status status = check(state, move);
  if (!status) make_move(state, state, move);
  return status;
}

/* Draws a marble and one of the holes that it could ever reach, until that makes a legal move. Each
 * move has exactly one such pair, so all are equally likely, and most draws fail at a glance.
 * Returns 0 if it gives up, which is as fair to every move. */
MBL_INLINE marbles_move draw_move(const marbles_state *state, uint64_t *seed) {
  enum { TRIES = 64 };
  const struct star_board *board = board_of(state);
  int colour = state->standing.turn;
  const struct territory *territory = &board->territory[colour];
  const uint8_t *list = list_of(state, colour);
  lanes own = holes_of(state, colour), occupied = state->word[OCCUPIED];
  if (board->base.colours > board->base.rules.players || lanes_meet(own, territory->irregular))
    return 0;

  struct ways ways;
  find_ways(territory, occupied, &ways);
  lanes ends = territory->may_rest & ~occupied;
  if (might_swap(state, territory, own)) ends |= territory->goal & (occupied ^ own);
  lanes hop_starts = own & (can_hop(&ways) | territory->near_goal);
  lanes may_start[2] = {own, hop_starts};
  lanes may_end[2] = {ends, ends & (occupied | after_one_hop(&ways, own | ~occupied))};
  unsigned marbles = (unsigned)board->base.marbles_each,
           slots = DIRECTIONS + territory->most_resting;

  for (int try = 0; try < TRIES; try++) {
    struct random_pair draw = random_pair_below(seed, marbles, slots);
    unsigned from = list[draw.first], is_hop = draw.second >= DIRECTIONS;
    const uint8_t *row =
        is_hop ? territory->resting[from / 64] - DIRECTIONS : board->neighbour[from];
    unsigned to = row[draw.second];
    if (!((unsigned)has_hole(&may_start[is_hop], from) & (unsigned)has_hole(&may_end[is_hop], to)))
      continue;
    marbles_move move = pack_move(from, to);
    if (MBL_RARELY(has_hole(&state->word[OCCUPIED], to))) {
      uint64_t touched = reach_of(&ways, from) | bit(from % 64);
      if (touched & territory->near_goal[from / 64] && !mbl_star_check(state, move)) return move;
    } else if (!end_status(board, territory, from, to) &&
               (!is_hop || has_bit(reach_of(&ways, from), to % 64))) {
      return move;
    }
  }
  return 0;
}

__attribute__((noinline)) static marbles_move pick_from_list(const marbles_state *state,
                                                             uint64_t *seed) {
  marbles_move moves[MBL_MAX_MOVES];
  return moves[random_below(seed, (uint32_t)list(state, moves))];
}

static uint32_t playout(marbles_state *state, uint64_t *seed, uint32_t max_plies) {
  uint32_t plies = 0;
  for (; plies < max_plies && !state->standing.over; plies++) {
    marbles_move move = draw_move(state, seed);
    make_move(state, state, move ? move : pick_from_list(state, seed));
  }
  return plies;
}

const struct mbl_kernel MBL_FOR_THIS_PATH(mbl_star_kernel) = {.list = list,
                                                              .list_kinds = list_kinds,
                                                              .count = count,
                                                              .child = child,
                                                              .check = check,
                                                              .play = play,
                                                              .playout = playout};
