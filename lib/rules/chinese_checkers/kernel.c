/* Chinese Checkers' kernel: lists, counts, checks and plays moves. */
#include "rules/chinese_checkers/block_listing.h"
#include "rules/chinese_checkers/random_move.h"
#include "rules/chinese_checkers/setting.h"

/* Two colours have code of their own: each player has one, and a colour's number has one bit. The
 * code for any number serves solitaire too. */
MBL_INLINE bool has_two_colours(const marbles_state *state) {
  return !MBL_UNLIKELY(state->board->colours != 2);
}

MBL_INLINE marbles_move *list_colour(const marbles_state *state, int colour, int colour_bits,
                                     uint32_t kinds, marbles_move *cursor) {
  const struct zones *zones = zones_of(state, colour);
  lanes own = holes_in(state, zones, colour_bits), in_chains = {0};
  if (MBL_HAS_BLOCKS) {
    cursor = list_near_blocks(state, colour, zones, kinds, cursor);
    cursor = list_chain_blocks(state, colour, zones, own, kinds, &in_chains, cursor);
  } else {
    cursor = list_steps_and_hops(state, colour, zones, own, kinds, &in_chains, cursor);
  }
  kinds &= special_kinds(state, zones, own, in_chains);
  return MBL_UNLIKELY(kinds) ? list_special_moves(state, colour, kinds, cursor) : cursor;
}

MBL_NOINLINE size_t star_list_kinds(const marbles_state *state, uint32_t kinds,
                                    marbles_move *moves) {
  const marbles_board *board = state->board;
  marbles_move *cursor = moves;
  if (waits_for_partner(state)) return 0;
  for (int colour = state->standing.turn; colour < board->colours;
       colour += board->settings.players)
    cursor = list_colour(state, colour, COLOUR_BITS, kinds, cursor);
  return (size_t)(cursor - moves);
}

MBL_NOINLINE size_t list_for_any_colours(const marbles_state *state, marbles_move *moves) {
  return end_list(moves, star_list_kinds(state, MBL_ALL_KINDS, moves));
}

static size_t star_list(const marbles_state *state, marbles_move *moves) {
  if (!has_two_colours(state)) return list_for_any_colours(state, moves);
  return end_list(
      moves, (size_t)(list_colour(state, state->standing.turn, 1, MBL_ALL_KINDS, moves) - moves));
}

MBL_NOINLINE size_t count_special_moves(const marbles_state *state, int colour, uint32_t kinds) {
  marbles_move moves[MBL_MAX_MOVES];
  return (size_t)(list_special_moves(state, colour, kinds, moves) - moves);
}

MBL_INLINE size_t count_colour(const marbles_state *state, int colour, int colour_bits) {
  const struct zones *zones = zones_of(state, colour);
  struct origins origins;
  find_origins(zones, state->vector[OCCUPIED], &origins);
  lanes own = holes_in(state, zones, colour_bits), in_chains = {0}, movers[DIRECTIONS];
  MBL_UNROLL
  for (int direction = 0; direction < DIRECTIONS; direction++)
    movers[direction] = own & (origins.step[direction] | single_hops(zones, &origins, direction));
  size_t total = lanes_count_all(movers, DIRECTIONS, LANES);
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

MBL_NOINLINE size_t count_for_any_colours(const marbles_state *state) {
  const marbles_board *board = state->board;
  size_t total = 0;
  if (waits_for_partner(state)) return 0;
  for (int colour = state->standing.turn; colour < board->colours;
       colour += board->settings.players)
    total += count_colour(state, colour, COLOUR_BITS);
  return total;
}

static size_t star_count(const marbles_state *state) {
  size_t total = has_two_colours(state) ? count_colour(state, state->standing.turn, 1)
                                        : count_for_any_colours(state);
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

/* A step or a hop. Each bit of a colour's number takes one vector of sets, and one of lists. */
MBL_INLINE void move_marble_of(marbles_state *child, const marbles_state *parent, size_t colour,
                               int colour_bits, size_t from, size_t to) {
  const struct star_board *board = star_board_of(parent);
  lanes change = board->single[from] | board->single[to],
        occupied = parent->vector[OCCUPIED] ^ change;
  if (colour_bits > 1)
    advance_turn(child, parent);
  else
    alternate_turn(child, parent);
  lanes_store(&child->vector[OCCUPIED], occupied);
  MBL_UNROLL
  for (int i = 0; i < colour_bits; i++) {
    lanes_store(&child->vector[FIRST_COLOUR_BIT + i],
                parent->vector[FIRST_COLOUR_BIT + i] ^
                    (change & board->zones[colour].colour_bit[i]));
    lanes_store(&child->vector[FIRST_LIST + i], lanes_load(&parent->vector[FIRST_LIST + i]));
  }
  replace_in_list(mutable_piece_list(child, (int)colour), piece_list(parent, (int)colour),
                  (unsigned)from, (unsigned)to);
  /* Without a swap, a colour can finish only when the last hole of its goal is filled. */
  if (MBL_UNLIKELY(lanes_within(board->goal[board->goal_at[to]], occupied)))
    note_full_goal(child, board->goal_at[to]);
}

MBL_NOINLINE void move_for_any_colours(marbles_state *child, const marbles_state *parent,
                                       marbles_move move) {
  move_marble_of(child, parent, (size_t)colour_of_marble(parent, start_of(move)), COLOUR_BITS,
                 start_of(move), end_of(move));
}

MBL_INLINE void make_star_move(marbles_state *child, const marbles_state *parent,
                               marbles_move move) {
  if (MBL_UNLIKELY(move == MBL_PASS || has_hole(&parent->vector[OCCUPIED], end_of(move))))
    pass_or_swap(child, parent, move);
  else if (!has_two_colours(parent))
    move_for_any_colours(child, parent, move);
  else
    move_marble_of(child, parent, parent->standing.turn, 1, start_of(move), end_of(move));
}

MBL_NOINLINE void star_child(marbles_state *child, const marbles_state *parent, marbles_move move) {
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
  if (zones->owner != state->standing.turn || check_end(board, zones, from, to) ||
      waits_for_partner(state))
    return false;
  if (has_byte(board->neighbour[from], to)) return true;
  struct origins origins;
  find_origins(zones, *occupied, &origins);
  if (from / 64 == to / 64 &&
      has_bit(word_within_reach(origins.hop, from / 64, single_bit(from % 64)), to % 64))
    return true;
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

MBL_INLINE uint32_t play_out(marbles_state *state, int colour_bits, uint64_t *seed,
                             uint32_t max_plies) {
  uint64_t stream = *seed;
  uint32_t plies = 0;
  for (; plies < max_plies && !state->standing.over; plies++) {
    struct rng rng = next_rng(&stream);
    marbles_move moves[MBL_MAX_MOVES], move = draw_move(state, colour_bits, &rng);
    if (MBL_UNLIKELY(!move))
      star_child(state, state, moves[random_number_below(&rng, (uint32_t)star_list(state, moves))]);
    else
      move_marble_of(state, state, state->standing.turn, colour_bits, start_of(move), end_of(move));
  }
  *seed = stream;
  return plies;
}

MBL_NOINLINE uint32_t play_out_for_any_colours(marbles_state *state, uint64_t *seed,
                                               uint32_t max_plies) {
  return play_out(state, COLOUR_BITS, seed, max_plies);
}

static uint32_t star_playout(marbles_state *state, uint64_t *seed, uint32_t max_plies) {
  return has_two_colours(state) ? play_out(state, 1, seed, max_plies)
                                : play_out_for_any_colours(state, seed, max_plies);
}

const struct mbl_kernel MBL_ON_THIS_PATH(mbl_star_kernel) = {
    .list = star_list,
    .list_kinds = star_list_kinds,
    .count = star_count,
    .child = star_child,
    .check = star_check,
    .play = star_play,
    .playout = MBL_HAS_BLOCKS ? NULL : star_playout, /* which AVX-512 only slows */
    .set = star_set,
};
