/* Abalone's kernel: lists, counts, checks and plays moves. */
#include "rules/abalone/legality.h"
#include "rules/abalone/listing.h"
#include "rules/abalone/random_move.h"

MBL_NOINLINE size_t abalone_list_kinds(const marbles_state *state, uint32_t kinds,
                                       marbles_move *moves) {
  return list_abalone_moves(state, kinds, moves);
}

MBL_NOINLINE size_t list_for_more_players(const marbles_state *state, marbles_move *moves) {
  return end_list(moves, abalone_list_kinds(state, MBL_ALL_KINDS, moves));
}

static size_t abalone_list(const marbles_state *state, marbles_move *moves) {
  if (has_more_players(abalone_board_of(state))) return list_for_more_players(state, moves);
  return end_list(moves, list_abalone_moves(state, MBL_ALL_KINDS, moves));
}

/* With no move, there is the pass. */
MBL_INLINE size_t count_moves_in(lanes *set, int sets) {
  size_t total = count_in_sets(set, sets);
  return total ? total : 1;
}

MBL_NOINLINE size_t count_for_more_players(const marbles_state *state) {
  struct move_sets moves;
  find_moves(abalone_board_of(state), sides_of(state), MBL_ALL_KINDS, &moves);
  return count_moves_in(moves.set, MOVE_SETS);
}

static size_t abalone_count(const marbles_state *state) {
  if (has_more_players(abalone_board_of(state))) return count_for_more_players(state);
  lanes sets[COUNTING_SETS];
  find_moves_to_count(abalone_board_of(state), sides_of(state), sets);
  return count_moves_in(sets, COUNTING_SETS);
}

MBL_INLINE void copy_for_next_turn(marbles_state *child, const marbles_state *parent) {
  bool has_more_colours = parent->board->colours > 2;
  if (has_more_colours)
    advance_turn(child, parent);
  else
    alternate_turn(child, parent);
  lanes first = lanes_load(&parent->vector[0]), second = lanes_load(&parent->vector[1]);
  lanes_store(&child->vector[0], first);
  lanes_store(&child->vector[1], second);
  if (!MBL_UNLIKELY(has_more_colours)) return;
  MBL_UNROLL
  for (int colour = 2; colour < MBL_MAX_COLOURS; colour++)
    child->vector[colour] = parent->vector[colour];
}

/* Moves marbles of any colours one step. One that stands on the edge drops off. */
static void shift_marbles(marbles_state *state, const lanes *moving, unsigned heading) {
  const struct abalone_board *board = abalone_board_of(state);
  lanes rotation = board->step[heading].rotation;
  lanes surviving = *moving & board->step[heading].stays_on_board;
  for (int colour = 0; colour < board->base.colours; colour++) {
    lanes part = state->vector[colour] & surviving;
    lanes moved = (part << rotation | part >> (CELLS - rotation)) & board->all;
    state->vector[colour] = (state->vector[colour] & ~*moving) | moved;
  }
}

/* The pass, a push, or a column that may hold a partner's marbles. */
MBL_NOINLINE void make_rare_move(marbles_state *child, const marbles_state *parent,
                                 marbles_move move) {
  const struct abalone_board *board = abalone_board_of(parent);
  struct move_parts parts = unpack_move(move);
  unsigned mover = parent->standing.turn;
  uint64_t occupied = occupied_bits(parent);
  copy_for_next_turn(child, parent);
  if (move == MBL_PASS) return;
  if (parts.length > 1) {
    shift_marbles(child, &board->column[parts.length - 2][parts.axis][parts.bit],
                  parts.axis + parts.angle);
    return;
  }
  const uint8_t *ray = board->ray[parts.angle][parts.bit];
  lanes moving = {0};
  for (; has_bit(occupied, *ray); ray++) moving |= board->single[*ray];
  shift_marbles(child, &moving, parts.angle);
  if (*ray != NO_BIT) return;
  /* The line reached the edge, so its last marble was ejected. */
  child->standing.score[mover]++;
  mbl_update_standing(child);
}

/* The usual move changes only the mover's own vector: an in-line one takes the rear marble to the
 * cell ahead of the column, and a side-step takes the column to its new cells. */
MBL_INLINE void make_usual_move(marbles_state *child, const marbles_state *parent,
                                marbles_move move) {
  const struct abalone_board *board = abalone_board_of(parent);
  struct move_parts parts = unpack_move(move);
  size_t mover = parent->standing.turn;
  const lanes *own_set = &parent->vector[mover], *left, *entered;
  if (parts.length == 1) {
    const uint8_t *ray = in_line_ray(board, move);
    const lanes *single = board->single;
    MBL_KEEP_IN_REGISTER(single);
    uint64_t own = (*own_set)[0];
    size_t second = has_bit(own, ray[1]), third = second & has_bit(own, ray[2]);
    unsigned ahead = ray[1 + second + third];
    if (MBL_UNLIKELY(has_bit(occupied_bits(parent), ahead))) {
      make_rare_move(child, parent, move);
      return;
    }
    left = &single[parts.bit];
    entered = &single[ahead];
  } else {
    if (MBL_UNLIKELY(joins_partners(board) || move == MBL_PASS)) {
      make_rare_move(child, parent, move);
      return;
    }
    /* As in in_line_ray, a move's fields together already are the index into both tables. */
    size_t fields = (size_t)move - pack_abalone_move(0, 0, 0, 2);
    const lanes *column = (const lanes *)board->column + (fields >> AXIS_SHIFT) * (NO_BIT + 1);
    left = &column[parts.bit];
    entered = &column[((const uint8_t *)board->side_step_end)[fields]];
  }
  lanes moved = *own_set ^ *left ^ *entered;
  copy_for_next_turn(child, parent);
  lanes_store(&child->vector[mover], moved);
}

MBL_NOINLINE void make_move_for_more_players(marbles_state *child, const marbles_state *parent,
                                             marbles_move move) {
  make_usual_move(child, parent, move);
}

MBL_INLINE void make_abalone_move(marbles_state *child, const marbles_state *parent,
                                  marbles_move move) {
  if (has_more_players(abalone_board_of(parent)))
    make_move_for_more_players(child, parent, move);
  else
    make_usual_move(child, parent, move);
}

static void abalone_child(marbles_state *child, const marbles_state *parent, marbles_move move) {
  make_abalone_move(child, parent, move);
}

MBL_INLINE marbles_status check_move(const marbles_state *state, marbles_move move) {
  return MBL_UNLIKELY(move == MBL_PASS) ? mbl_check_pass(state)
                                        : check_encoded_move(state, move).status;
}

static marbles_status abalone_check(const marbles_state *state, marbles_move move) {
  return check_move(state, move);
}

static marbles_status abalone_play(marbles_state *state, marbles_move move) {
  marbles_status status = check_move(state, move);
  if (!status) make_abalone_move(state, state, move);
  return status;
}

MBL_INLINE uint32_t play_out_abalone(marbles_state *state, bool more_players, uint64_t *seed,
                                     uint32_t max_plies) {
  uint64_t stream = *seed;
  uint32_t plies = 0;
  for (; plies < max_plies && !state->standing.over; plies++) {
    MBL_ASSUME(has_more_players(abalone_board_of(state)) == more_players);
    struct rng rng = next_rng(&stream);
    make_usual_move(state, state,
                    more_players ? random_move_for_more_players(state, rng)
                                 : random_move_for_two(state, rng));
  }
  *seed = stream;
  return plies;
}

MBL_NOINLINE uint32_t play_out_for_more_players(marbles_state *state, uint64_t *seed,
                                                uint32_t max_plies) {
  return play_out_abalone(state, true, seed, max_plies);
}

static uint32_t abalone_playout(marbles_state *state, uint64_t *seed, uint32_t max_plies) {
  return has_more_players(abalone_board_of(state))
             ? play_out_for_more_players(state, seed, max_plies)
             : play_out_abalone(state, false, seed, max_plies);
}

MBL_INLINE lanes set_of_cell_bits(const struct abalone_board *board, uint64_t cells) {
  uint64_t word[LANES] = {0};
  if (MBL_HAS_BLOCKS) {
    MBL_UNROLL
    for (int lane = 0; lane < AXES; lane++)
      word[lane] = lane_of_cells(&board->cells_of_bits, lane, cells, 0);
  } else {
    while (cells) add_to_words(word, &board->single_cell[take_lowest_bit(&cells)]);
  }
  return set_of_words(word);
}

static marbles_status abalone_set(marbles_state *state, const uint64_t *words, size_t word_count,
                                  int32_t turn, const int32_t *scores, size_t score_count,
                                  marbles_error *error) {
  if (MBL_UNLIKELY(word_count != 2 ||
                   !start_usual_position(state, words, 1, turn, scores, score_count)))
    return mbl_set_any_bits(state, words, word_count, turn, scores, score_count, error);
  MBL_UNROLL
  for (int colour = 0; colour < 2; colour++)
    lanes_store(&state->vector[colour], set_of_cell_bits(abalone_board_of(state), words[colour]));
  return error ? mbl_succeed(error) : MARBLES_OK;
}

const struct mbl_kernel MBL_ON_THIS_PATH(mbl_abalone_kernel) = {
    .list = abalone_list,
    .list_kinds = abalone_list_kinds,
    .count = abalone_count,
    .child = abalone_child,
    .check = abalone_check,
    .play = abalone_play,
    .playout = abalone_playout,
    .set = abalone_set,
};
