/* Chinese Checkers' fast calls. Hops are found in rounds, each for one marble of every class. */
#include "base/random.h"
#include "bot/chinese_checkers_evaluation.h"
#include "rules/chinese_checkers/special_moves.h"

/* Rules out swaps cheaply in nearly all positions: an open door shows that nothing is blocked. */
MBL_INLINE bool might_swap(const marbles_state *state, const struct territory *territory,
                           lanes own) {
  lanes occupied = state->word[OCCUPIED];
  if (!lanes_meet(territory->goal, occupied ^ own)) return false;
  int rule = option_of(board_of(state), SWAP);
  if (rule != SWAP_BLOCKED) return rule == SWAP_ALWAYS;
  lanes ajar = {0};
  MBL_UNROLL
  for (int axis = 0; axis < AXES; axis++) ajar |= territory->door[axis] & ~beside(occupied, axis);
  return lanes_within(ajar, occupied);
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
  struct rounds rounds;
  rounds.count = 0;
  lanes own = holes_of(state, colour), touched = own;
  for (lanes waiting = own & ways.start[ANY_HOP] & ~territory->irregular; lanes_any(waiting);) {
    lanes seeds = lanes_lowest_bits(waiting), reached = after_any_hops(&ways, seeds);
    add_round(&rounds, seeds, reached & allowed_ends(territory, seeds));
    touched |= reached;
    waiting ^= seeds;
  }
  if (kinds & MARBLES_KIND_HOP) cursor = list_hops(board, &rounds, cursor);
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

MBL_APART size_t count_thoroughly(const marbles_state *state, int colour, uint32_t kinds) {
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
    total += lanes_count(own & ways.start[direction]);
  for (lanes waiting = own & ways.start[ANY_HOP] & ~territory->irregular; lanes_any(waiting);) {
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

MBL_APART void swap_marbles(marbles_state *state, unsigned from, unsigned to) {
  int mover = colour_of_marble(state, from), blocker = colour_of_marble(state, to);
  lanes both = board_of(state)->single[from] | board_of(state)->single[to];
  toggle(state, mover, both);
  toggle(state, blocker, both);
  relocate(list_to_change(state, mover), list_of(state, mover), from, to);
  relocate(list_to_change(state, blocker), list_of(state, blocker), to, from);
  mbl_judge(state);
}

MBL_APART void pass_or_swap(marbles_state *child, const marbles_state *parent, marbles_move move) {
  pass_turn(child, parent);
  memmove(child->word, parent->word, sizeof child->word);
  if (move != MBL_PASS) swap_marbles(child, start_of(move), end_of(move));
}

MBL_INLINE void make_move(marbles_state *child, const marbles_state *parent, marbles_move move) {
  const struct star_board *board = board_of(parent);
  unsigned from = start_of(move), to = end_of(move);
  if (MBL_RARELY(move == MBL_PASS || has_hole(&parent->word[OCCUPIED], to))) {
    pass_or_swap(child, parent, move);
    return;
  }
  int colour = parent->standing.turn;
  lanes change = board->single[from] | board->single[to],
        occupied = parent->word[OCCUPIED] ^ change;
  if (board->base.colours > 2) {
    colour = colour_of_marble(parent, from);
    for (int i = 1; i < DIGITS; i++) {
      child->word[FIRST_DIGIT + i] =
          parent->word[FIRST_DIGIT + i] ^ (change & digit_of(parent, colour, i));
      child->word[FIRST_LIST + i] = parent->word[FIRST_LIST + i];
    }
  }
  child->word[OCCUPIED] = occupied;
  child->word[FIRST_DIGIT] = parent->word[FIRST_DIGIT] ^ (change & digit_of(parent, colour, 0));
  child->word[FIRST_LIST] = parent->word[FIRST_LIST];
  relocate(list_to_change(child, colour), list_of(parent, colour), from, to);
  pass_turn(child, parent);
  /* Without a swap, a colour can finish only when the last hole of its goal is filled. */
  if (MBL_RARELY(lanes_within(board->goal[board->goal_at[to]], occupied))) mbl_judge(child);
}

static void child(marbles_state *child, const marbles_state *parent, marbles_move move) {
  make_move(child, parent, move);
}

/* True for the legal steps and hops. Swaps, and the reasons against a move, need the full rules. */
MBL_INLINE bool is_plainly_legal(const marbles_state *state, marbles_move move) {
  const struct star_board *board = board_of(state);
  const lanes *occupied = &state->word[OCCUPIED];
  unsigned from = start_of(move), to = end_of(move);
  if (to >= NO_HOLE || !has_hole(occupied, from) || has_hole(occupied, to)) return false;
  int colour = colour_of_marble(state, from);
  const struct territory *territory = &board->territory[colour];
  if (territory->owner != state->standing.turn || end_status(board, territory, from, to))
    return false;
  if (has_byte(board->neighbour[from], to)) return true;
  struct ways ways;
  find_ways(territory, *occupied, &ways);
  if (from / 64 == to / 64 && hops_to(&ways, from, to)) return true;
  return option_of(board, HOPS) == HOPS_LONG && leaps_to(state, territory, from, to);
}

static marbles_status check(const marbles_state *state, marbles_move move) {
  return is_plainly_legal(state, move) ? MARBLES_OK : mbl_star_check(state, move);
}

static marbles_status play(marbles_state *state, marbles_move move) {
  marbles_status status = check(state, move);
  if (!status) make_move(state, state, move);
  return status;
}

/* Draws a marble and one of its slots, until that makes a legal move. Each move has exactly one
 * such pair, so all are equally likely, and most other pairs fail at a glance. Returns 0 where only
 * a list will do, or after many failures, which is as fair to every move. */
MBL_INLINE marbles_move draw_move(const marbles_state *state, struct dice *dice) {
  enum { TRIES = 100 };
  const struct star_board *board = board_of(state);
  int colour = state->standing.turn;
  const struct territory *territory = &board->territory[colour];
  lanes own = holes_of(state, colour), occupied = state->word[OCCUPIED];
  if (board->base.colours > board->base.rules.players || lanes_meet(own, territory->irregular))
    return 0;
  struct ways ways;
  find_ways(territory, occupied, &ways);
  if (might_swap(state, territory, own) &&
      lanes_meet(own | after_any_hops(&ways, own), territory->near_goal))
    return 0;
  lanes ends = after_one_hop(&ways, own | ~occupied) | bit(STEP_SLOT);
  MBL_KEEP_IN_MEMORY(ways);
  MBL_KEEP_IN_MEMORY(ends);
  const uint8_t *list = list_of(state, colour);
  uint32_t marbles = (uint32_t)board->base.marbles_each, slots = territory->slots;
  for (int try = 0; try < TRIES; try++) {
    struct random_pair draw = roll_pair(dice, marbles, slots);
    unsigned from = list[draw.first];
    size_t lane = from / 64, slot = draw.second, end = territory->slot[slot][lane];
    if (!(ways.start[slot < ANY_HOP ? slot : ANY_HOP][lane] >> from % 64 & ends[lane] >> end & 1))
      continue;
    unsigned to = end == STEP_SLOT ? board->neighbour[from][slot] : (unsigned)(lane * 64 + end);
    if (end == STEP_SLOT || (hops_to(&ways, from, to) && !end_status(board, territory, from, to)))
      return pack_move(from, to);
  }
  return 0;
}

static uint32_t playout(marbles_state *state, uint64_t *seed, uint32_t max_plies) {
  uint64_t stream = *seed;
  uint32_t plies = 0;
  for (; plies < max_plies && !state->standing.over; plies++) {
    struct dice dice = next_dice(&stream);
    marbles_move moves[MBL_MAX_MOVES], move = draw_move(state, &dice);
    if (MBL_RARELY(!move)) move = moves[roll(&dice, (uint32_t)list(state, moves))];
    make_move(state, state, move);
  }
  *seed = stream;
  return plies;
}

static uint32_t key_of(const marbles_state *state, marbles_move move) {
  (void)state;
  return move;
}

static size_t mark_moves(const marbles_state *state, const uint16_t *index_of, bool *mask) {
  marbles_move moves[MBL_MAX_MOVES];
  size_t count = list_kinds(state, MBL_ALL_KINDS, moves);
  for (size_t i = 0; i < count; i++) mask[index_of[moves[i]]] = true;
  return count;
}

static void mark_marbles(const marbles_state *state, int colour, const uint16_t *index_of,
                         uint8_t *plane) {
  const int16_t *cell_of = board_of(state)->cell_of;
  for (const uint8_t *hole = list_of(state, colour); *hole != NO_HOLE; hole++)
    plane[index_of[cell_of[*hole]]] = 1;
}

const struct mbl_kernel MBL_FOR_THIS_PATH(mbl_star_kernel) = {.list = list,
                                                              .list_kinds = list_kinds,
                                                              .count = count,
                                                              .child = child,
                                                              .check = check,
                                                              .play = play,
                                                              .playout = playout,
                                                              .key_of = key_of,
                                                              .mark_moves = mark_moves,
                                                              .mark_marbles = mark_marbles,
                                                              .evaluate = evaluate,
                                                              .rate_moves = rate_moves};
