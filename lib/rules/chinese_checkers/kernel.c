/* Chinese Checkers' kernel: lists, counts, checks and plays moves. */
#include "base/random.h"
#include "rules/chinese_checkers/special_moves.h"

/* Rules out swaps cheaply in nearly all positions. A colour is not blocked while a vacant hole of
 * its goal lies next to a vacant hole outside it. */
MBL_INLINE bool might_swap(const marbles_state *state, const struct zones *zones, lanes own) {
  lanes occupied = state->vector[OCCUPIED];
  if (!lanes_overlap(zones->goal, occupied ^ own)) return false;
  int rule = option_of(star_board_of(state), SWAP);
  if (rule != SWAP_BLOCKED) return rule == SWAP_ALWAYS;
  lanes faces_vacancy = {0};
  MBL_UNROLL
  for (int axis = 0; axis < AXES; axis++)
    faces_vacancy |= zones->goal_border[axis] & ~has_neighbour_in(occupied, axis);
  return lanes_within(faces_vacancy, occupied);
}

/* The kinds for which list_special_moves might find a move. `touched` is where the colour stands,
 * or where the fast flood fill has taken it. */
MBL_INLINE uint32_t special_kinds(const marbles_state *state, const struct zones *zones, lanes own,
                                  lanes touched) {
  uint32_t kinds = lanes_overlap(own, zones->special) ? MARBLES_KIND_HOP : 0;
  if ((kinds || lanes_overlap(touched, zones->near_goal)) && might_swap(state, zones, own))
    kinds |= MARBLES_KIND_SWAP;
  return kinds;
}

MBL_INLINE marbles_move *list_colour(const marbles_state *state, int colour, uint32_t kinds,
                                     marbles_move *cursor) {
  const struct star_board *board = star_board_of(state);
  const struct zones *zones = &board->zones[colour];
  struct origins origins;
  find_origins(zones, state->vector[OCCUPIED], &origins);
  if (kinds & MARBLES_KIND_STEP)
    cursor = list_steps(board, &origins, piece_list(state, colour), cursor);
  if (!(kinds & (MARBLES_KIND_HOP | MARBLES_KIND_SWAP))) return cursor;
  struct rounds rounds;
  rounds.count = 0;
  lanes own = holes_of(state, colour), touched = own;
  for (lanes waiting = own & origins.start[ANY_HOP] & ~zones->special; lanes_any(waiting);) {
    lanes seeds = lanes_lowest_bits(waiting), reached = after_any_hops(&origins, seeds);
    add_round(&rounds, seeds, reached & allowed_ends(zones, seeds));
    touched |= reached;
    waiting ^= seeds;
  }
  if (kinds & MARBLES_KIND_HOP) cursor = list_hops(board, &rounds, cursor);
  kinds &= special_kinds(state, zones, own, touched);
  return MBL_UNLIKELY(kinds) ? list_special_moves(state, colour, kinds, cursor) : cursor;
}

MBL_INLINE marbles_move *list_star_moves(const marbles_state *state, uint32_t kinds,
                                         marbles_move *cursor) {
  const marbles_board *board = state->board;
  for (int colour = state->standing.turn; colour < board->colours;
       colour += board->settings.players)
    cursor = list_colour(state, colour, kinds, cursor);
  return cursor;
}

static size_t star_list(const marbles_state *state, marbles_move *moves) {
  return end_list(moves, list_star_moves(state, MBL_ALL_KINDS, moves));
}

static size_t star_list_kinds(const marbles_state *state, uint32_t kinds, marbles_move *moves) {
  return (size_t)(list_star_moves(state, kinds, moves) - moves);
}

MBL_NOINLINE size_t count_special_moves(const marbles_state *state, int colour, uint32_t kinds) {
  marbles_move moves[MBL_MAX_MOVES];
  return (size_t)(list_special_moves(state, colour, kinds, moves) - moves);
}

MBL_INLINE size_t count_colour(const marbles_state *state, int colour) {
  const struct zones *zones = &star_board_of(state)->zones[colour];
  struct origins origins;
  find_origins(zones, state->vector[OCCUPIED], &origins);
  lanes own = holes_of(state, colour), touched = own;
  size_t total = 0;
  MBL_UNROLL
  for (int direction = 0; direction < DIRECTIONS; direction++)
    total += lanes_count(own & origins.start[direction]);
  for (lanes waiting = own & origins.start[ANY_HOP] & ~zones->special; lanes_any(waiting);) {
    lanes seeds = lanes_lowest_bits(waiting), reached = after_any_hops(&origins, seeds);
    total += lanes_count(reached & allowed_ends(zones, seeds));
    touched |= reached;
    waiting ^= seeds;
  }
  uint32_t kinds = special_kinds(state, zones, own, touched);
  return MBL_UNLIKELY(kinds) ? total + count_special_moves(state, colour, kinds) : total;
}

static size_t star_count(const marbles_state *state) {
  const marbles_board *board = state->board;
  size_t total = 0;
  for (int colour = state->standing.turn; colour < board->colours;
       colour += board->settings.players)
    total += count_colour(state, colour);
  return total ? total : 1;
}

MBL_NOINLINE void swap_marbles(marbles_state *state, unsigned from, unsigned to) {
  int mover = colour_of_marble(state, from), blocker = colour_of_marble(state, to);
  lanes both = star_board_of(state)->single[from] | star_board_of(state)->single[to];
  toggle_marbles(state, mover, both);
  toggle_marbles(state, blocker, both);
  replace_in_list(mutable_piece_list(state, mover), piece_list(state, mover), from, to);
  replace_in_list(mutable_piece_list(state, blocker), piece_list(state, blocker), to, from);
  mbl_update_standing(state);
}

MBL_NOINLINE void pass_or_swap(marbles_state *child, const marbles_state *parent,
                               marbles_move move) {
  advance_turn(child, parent);
  memmove(child->vector, parent->vector, sizeof child->vector);
  if (move != MBL_PASS) swap_marbles(child, start_of(move), end_of(move));
}

MBL_INLINE void make_star_move(marbles_state *child, const marbles_state *parent,
                               marbles_move move) {
  const struct star_board *board = star_board_of(parent);
  unsigned from = start_of(move), to = end_of(move);
  if (MBL_UNLIKELY(move == MBL_PASS || has_hole(&parent->vector[OCCUPIED], to))) {
    pass_or_swap(child, parent, move);
    return;
  }
  int colour = parent->standing.turn;
  lanes change = board->single[from] | board->single[to],
        occupied = parent->vector[OCCUPIED] ^ change;
  if (board->base.colours > 2) {
    colour = colour_of_marble(parent, from);
    for (int i = 1; i < COLOUR_BITS; i++) {
      child->vector[FIRST_COLOUR_BIT + i] =
          parent->vector[FIRST_COLOUR_BIT + i] ^ (change & colour_bit_mask(parent, colour, i));
      child->vector[FIRST_LIST + i] = parent->vector[FIRST_LIST + i];
    }
  }
  child->vector[OCCUPIED] = occupied;
  child->vector[FIRST_COLOUR_BIT] =
      parent->vector[FIRST_COLOUR_BIT] ^ (change & colour_bit_mask(parent, colour, 0));
  child->vector[FIRST_LIST] = parent->vector[FIRST_LIST];
  replace_in_list(mutable_piece_list(child, colour), piece_list(parent, colour), from, to);
  advance_turn(child, parent);
  /* Without a swap, a colour can finish only when the last hole of its goal is filled. */
  if (MBL_UNLIKELY(lanes_within(board->goal[board->goal_at[to]], occupied)))
    mbl_update_standing(child);
}

static void star_child(marbles_state *child, const marbles_state *parent, marbles_move move) {
  make_star_move(child, parent, move);
}

/* True for the legal steps and hops. Swaps, and the reasons against a move, need the full rules. */
MBL_INLINE bool is_legal_step_or_hop(const marbles_state *state, marbles_move move) {
  const struct star_board *board = star_board_of(state);
  const lanes *occupied = &state->vector[OCCUPIED];
  unsigned from = start_of(move), to = end_of(move);
  if (to >= NO_HOLE || !has_hole(occupied, from) || has_hole(occupied, to)) return false;
  int colour = colour_of_marble(state, from);
  const struct zones *zones = &board->zones[colour];
  if (zones->owner != state->standing.turn || check_end(board, zones, from, to)) return false;
  if (has_byte(board->neighbour[from], to)) return true;
  struct origins origins;
  find_origins(zones, *occupied, &origins);
  if (from / 64 == to / 64 && short_hops_reach(&origins, from, to)) return true;
  return option_of(board, HOPS) == HOPS_LONG && long_hops_reach(state, zones, from, to);
}

static marbles_status star_check(const marbles_state *state, marbles_move move) {
  return is_legal_step_or_hop(state, move) ? MARBLES_OK : mbl_star_check(state, move);
}

static marbles_status star_play(marbles_state *state, marbles_move move) {
  marbles_status status = star_check(state, move);
  if (!status) make_star_move(state, state, move);
  return status;
}

/* Rejection sampling: draws a marble and one of its class's targets, until they make a legal move.
 * Each move has exactly one such pair, so all are equally likely, and most other pairs fail on one
 * test of two bits. Returns 0 where there may be special moves, or after many failures; the caller
 * then draws from a list, which is just as uniform. */
MBL_INLINE marbles_move draw_move(const marbles_state *state, struct rng *rng) {
  enum { TRIES = 100 };
  const struct star_board *board = star_board_of(state);
  int colour = state->standing.turn;
  const struct zones *zones = &board->zones[colour];
  lanes own = holes_of(state, colour), occupied = state->vector[OCCUPIED];
  if (board->base.colours > board->base.settings.players || lanes_overlap(own, zones->special))
    return 0;
  struct origins origins;
  find_origins(zones, occupied, &origins);
  if (might_swap(state, zones, own) &&
      lanes_overlap(own | after_any_hops(&origins, own), zones->near_goal))
    return 0;
  /* Every hole that some hop may land on. */
  lanes ends = after_one_hop(&origins, own | ~occupied) | single_bit(STEP_TARGET);
  MBL_KEEP_IN_MEMORY(origins);
  MBL_KEEP_IN_MEMORY(ends);
  const uint8_t *list = piece_list(state, colour);
  uint32_t marbles = (uint32_t)board->base.marbles_per_colour, targets = zones->target_count;
  for (int try = 0; try < TRIES; try++) {
    struct random_pair draw = random_pair_below(rng, marbles, targets);
    unsigned from = list[draw.first];
    size_t lane = from / 64, index = draw.second, end = zones->target[index][lane];
    uint64_t starts = origins.start[index < ANY_HOP ? index : ANY_HOP][lane];
    if (!(starts >> from % 64 & ends[lane] >> end & 1)) continue;
    unsigned to = end == STEP_TARGET ? board->neighbour[from][index] : (unsigned)(lane * 64 + end);
    if (end == STEP_TARGET ||
        (short_hops_reach(&origins, from, to) && !check_end(board, zones, from, to)))
      return pack_star_move(from, to);
  }
  return 0;
}

static uint32_t star_playout(marbles_state *state, uint64_t *seed, uint32_t max_plies) {
  uint64_t stream = *seed;
  uint32_t plies = 0;
  for (; plies < max_plies && !state->standing.over; plies++) {
    struct rng rng = next_rng(&stream);
    marbles_move moves[MBL_MAX_MOVES], move = draw_move(state, &rng);
    if (MBL_UNLIKELY(!move))
      move = moves[random_number_below(&rng, (uint32_t)star_list(state, moves))];
    make_star_move(state, state, move);
  }
  *seed = stream;
  return plies;
}

const struct mbl_kernel MBL_ON_THIS_PATH(mbl_star_kernel) = {
    .list = star_list,
    .list_kinds = star_list_kinds,
    .count = star_count,
    .child = star_child,
    .check = star_check,
    .play = star_play,
    .playout = star_playout,
};
