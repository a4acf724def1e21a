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

/* Whether the colour might swap, and can come near enough to its goal. */
MBL_NOINLINE bool might_reach_blocker(const marbles_state *state, const struct zones *zones) {
  lanes own = holes_in(state, zones);
  struct origins origins;
  find_origins(zones, state->vector[OCCUPIED], &origins);
  return lanes_overlap(within_reach(&origins, find_onward(zones, &origins), own), zones->near_goal);
}

/* The kinds for which list_special_moves might find a move. `in_chains` is where chains of two hops
 * or more come down. */
MBL_INLINE uint32_t special_kinds(const marbles_state *state, const struct zones *zones, lanes own,
                                  lanes in_chains) {
  if (lanes_overlap(own, zones->special))
    return MARBLES_KIND_HOP | (might_swap(state, zones, own) ? MARBLES_KIND_SWAP : 0);
  bool is_near = lanes_any((own & zones->approach) | (in_chains & zones->near_goal));
  return is_near && might_swap(state, zones, own) && might_reach_blocker(state, zones)
             ? MARBLES_KIND_SWAP
             : 0;
}

MBL_INLINE marbles_move *list_colour(const marbles_state *state, int colour, uint32_t kinds,
                                     marbles_move *cursor) {
  const struct star_board *board = star_board_of(state);
  const struct zones *zones = zones_of(state, colour);
  struct origins origins;
  struct near_rows rows;
  struct rounds rounds;
  find_origins(zones, state->vector[OCCUPIED], &origins);
  pick_near_rows(state, colour, zones, &origins, kinds, &rows);
  rounds.count = 0;
  struct onward onward = find_onward(zones, &origins);
  lanes own = holes_in(state, zones), in_chains = {0};
  for (lanes waiting = own & starts_of_chains(&origins, onward) & ~zones->special;
       lanes_any(waiting);) {
    lanes seeds = lanes_lowest_bits(waiting), ends = after_several_hops(&origins, onward, seeds);
    add_round(&rounds, seeds, ends & allowed_ends(zones, seeds));
    in_chains |= ends;
    waiting ^= seeds;
  }
  cursor = list_near_moves(board, &rows, cursor);
  if (kinds & MARBLES_KIND_HOP) cursor = list_hops(board, &rounds, cursor);
  kinds &= special_kinds(state, zones, own, in_chains);
  return MBL_UNLIKELY(kinds) ? list_special_moves(state, colour, kinds, cursor) : cursor;
}

MBL_NOINLINE size_t star_list_kinds(const marbles_state *state, uint32_t kinds,
                                    marbles_move *moves) {
  const marbles_board *board = state->board;
  marbles_move *cursor = moves;
  for (int colour = state->standing.turn; colour < board->colours;
       colour += board->settings.players)
    cursor = list_colour(state, colour, kinds, cursor);
  return (size_t)(cursor - moves);
}

MBL_INLINE bool has_more_sets(const marbles_board *board) {
  return MBL_UNLIKELY(board->colours > board->settings.players);
}

MBL_NOINLINE size_t list_for_more_sets(const marbles_state *state, marbles_move *moves) {
  return end_list(moves, star_list_kinds(state, MBL_ALL_KINDS, moves));
}

static size_t star_list(const marbles_state *state, marbles_move *moves) {
  if (has_more_sets(state->board)) return list_for_more_sets(state, moves);
  return end_list(moves, (size_t)(list_colour(state, state->standing.turn, MBL_ALL_KINDS, moves) - moves));
}

MBL_NOINLINE size_t count_special_moves(const marbles_state *state, int colour, uint32_t kinds) {
  marbles_move moves[MBL_MAX_MOVES];
  return (size_t)(list_special_moves(state, colour, kinds, moves) - moves);
}

MBL_INLINE size_t count_colour(const marbles_state *state, int colour) {
  const struct zones *zones = zones_of(state, colour);
  struct origins origins;
  find_origins(zones, state->vector[OCCUPIED], &origins);
  lanes own = holes_in(state, zones), in_chains = {0}, movers[DIRECTIONS];
  MBL_UNROLL
  for (int direction = 0; direction < DIRECTIONS; direction++)
    movers[direction] = own & (origins.step[direction] | single_hops(zones, &origins, direction));
  size_t total = lanes_count_all(movers, DIRECTIONS);
  struct onward onward = find_onward(zones, &origins);
  for (lanes waiting = own & starts_of_chains(&origins, onward) & ~zones->special;
       lanes_any(waiting);) {
    lanes seeds = lanes_lowest_bits(waiting), ends = after_several_hops(&origins, onward, seeds);
    in_chains |= ends;
    waiting ^= seeds;
    total += lanes_count(ends & allowed_ends(zones, seeds));
  }
  uint32_t kinds = special_kinds(state, zones, own, in_chains);
  return MBL_UNLIKELY(kinds) ? total + count_special_moves(state, colour, kinds) : total;
}

MBL_NOINLINE size_t count_for_more_sets(const marbles_state *state) {
  const marbles_board *board = state->board;
  size_t total = 0;
  for (int colour = state->standing.turn; colour < board->colours;
       colour += board->settings.players)
    total += count_colour(state, colour);
  return total;
}

static size_t star_count(const marbles_state *state) {
  size_t total = has_more_sets(state->board) ? count_for_more_sets(state)
                                             : count_colour(state, state->standing.turn);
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

/* Early in a game, a goal is often full of the marbles that started there. */
MBL_NOINLINE void note_full_goal(marbles_state *state, int colour) {
  if (lanes_overlap(star_board_of(state)->goal[colour], holes_of(state, colour)))
    mbl_update_standing(state);
}

/* A step or a hop. Two colours need fewer of the state's vectors than more do. */
MBL_INLINE void move_marble_of(marbles_state *child, const marbles_state *parent, size_t colour,
                               int vectors, size_t from, size_t to) {
  const struct star_board *board = star_board_of(parent);
  lanes change = board->single[from] | board->single[to],
        occupied = parent->vector[OCCUPIED] ^ change;
  advance_turn(child, parent);
  lanes_store(&child->vector[OCCUPIED], occupied);
  MBL_UNROLL
  for (int i = 0; i < vectors; i++) {
    lanes_store(&child->vector[FIRST_COLOUR_BIT + i], parent->vector[FIRST_COLOUR_BIT + i] ^ (change & board->zones[colour].colour_bit[i]));
    lanes_store(&child->vector[FIRST_LIST + i], lanes_load(&parent->vector[FIRST_LIST + i]));
  }
  replace_in_list(mutable_piece_list(child, (int)colour), piece_list(parent, (int)colour),
                  (unsigned)from, (unsigned)to);
  /* Without a swap, a colour can finish only when the last hole of its goal is filled. */
  if (MBL_UNLIKELY(lanes_within(board->goal[board->goal_at[to]], occupied)))
    note_full_goal(child, board->goal_at[to]);
}

MBL_NOINLINE void move_among_more_colours(marbles_state *child, const marbles_state *parent,
                                          marbles_move move) {
  move_marble_of(child, parent, (size_t)colour_of_marble(parent, start_of(move)), COLOUR_BITS,
                 start_of(move), end_of(move));
}

MBL_INLINE void make_star_move(marbles_state *child, const marbles_state *parent,
                               marbles_move move) {
  if (MBL_UNLIKELY(move == MBL_PASS || has_hole(&parent->vector[OCCUPIED], end_of(move))))
    pass_or_swap(child, parent, move);
  else if (parent->board->colours > 2)
    move_among_more_colours(child, parent, move);
  else
    move_marble_of(child, parent, parent->standing.turn, 1, start_of(move), end_of(move));
}

static void star_child(marbles_state *child, const marbles_state *parent, marbles_move move) {
  make_star_move(child, parent, move);
}

/* True for the legal steps and hops. Swaps, and the reasons against a move, need the full rules. */
MBL_INLINE bool is_legal_step_or_hop(const marbles_state *state, marbles_move move) {
  const struct star_board *board = star_board_of(state);
  const lanes *occupied = &state->vector[OCCUPIED];
  unsigned from = start_of(move), to = end_of(move);
  if (from >= HOLES || to == NO_HOLE || !has_hole(occupied, from) || has_hole(occupied, to))
    return false;
  int colour = colour_of_marble(state, from);
  const struct zones *zones = zones_of(state, colour);
  if (zones->owner != state->standing.turn || check_end(board, zones, from, to)) return false;
  if (has_byte(board->neighbour[from], to)) return true;
  struct origins origins;
  find_origins(zones, *occupied, &origins);
  if (from / 64 == to / 64 && short_hops_reach(origins.hop, from, to)) return true;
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
  const struct zones *zones = zones_of(state, colour);
  lanes own = holes_in(state, zones), occupied = state->vector[OCCUPIED];
  if (has_more_sets(&board->base) || lanes_overlap(own, zones->special)) return 0;
  if (might_swap(state, zones, own) && might_reach_blocker(state, zones)) return 0;
  struct origins origins;
  find_origins(zones, occupied, &origins);
  /* The origins of a step in each direction, and then of any hop. */
  lanes starts[DIRECTIONS + 1], hops[DIRECTIONS], ends;
  MBL_UNROLL
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    lanes_spill(&starts[direction], origins.step[direction]);
    lanes_spill(&hops[direction], origins.hop[direction]);
  }
  lanes_spill(&starts[DIRECTIONS], find_onward(zones, &origins).any);
  /* Every hole that some hop may land on. */
  lanes_spill(&ends, after_one_hop(&origins, own | ~occupied) | single_bit(STEP_TARGET));
  const uint8_t *list = piece_list(state, colour);
  uint32_t marbles = (uint32_t)board->base.marbles_per_colour, targets = zones->target_count;
  for (int try = 0; try < TRIES; try++) {
    struct random_pair draw = random_pair_below(rng, marbles, targets);
    unsigned from = list[draw.first];
    size_t lane = from / 64, index = draw.second, end = zones->target[index][lane];
    if (!(starts[index < DIRECTIONS ? index : DIRECTIONS][lane] >> from % 64 & ends[lane] >> end & 1)) continue;
    unsigned to = end == STEP_TARGET ? board->neighbour[from][index] : (unsigned)(lane * 64 + end);
    if (end == STEP_TARGET ||
        (short_hops_reach(hops, from, to) && !check_end(board, zones, from, to)))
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
