/* Grand Abalone's kernel: lists, counts, checks and plays moves. */
#include "base/random.h"
#include "rules/abalone/grand_listing.h"

/* The listing is long, and constant kinds would save little of it, so there is one copy. */
MBL_NOINLINE size_t grand_list_kinds(const marbles_state *state, uint32_t kinds,
                                     marbles_move *moves) {
  return list_grand_moves(state, kinds, moves);
}

static size_t grand_list(const marbles_state *state, marbles_move *moves) {
  return end_list(moves, grand_list_kinds(state, MBL_ALL_KINDS, moves));
}

static size_t grand_count(const marbles_state *state) {
  size_t total = 0;
  for (size_t vector = 0; vector < GRAND_VECTORS; vector++) {
    struct grand_move_sets moves;
    find_grand_moves(state, vector, MBL_ALL_KINDS, &moves);
    moves.in_line[1] &= ~(uint64_t)MIDDLE_ROW; /* the opposite half counts these */
    total += count_in_sets(moves.in_line, IN_LINE_SETS);
    for (int i = 0; i < GRAND_LONGEST_COLUMN - 1; i++)
      total += count_in_sets(moves.side_steps[i], SIDEWAYS);
  }
  return total ? total : 1;
}

/* Takes a marble from one bit of a frame to another, which may be the same one, or NO_BIT. */
MBL_INLINE void move_marble(marbles_state *state, size_t colour, struct frame frame, size_t from,
                            size_t to) {
  const struct grand_set *single = grand_board_of(state)->single;
  MBL_UNROLL
  for (size_t vector = 0; vector < GRAND_VECTORS; vector++)
    state->vector[GRAND_VECTORS * colour + vector] ^=
        single[frame.cell_of_bit[from]].vector[vector] ^
        single[frame.cell_of_bit[to]].vector[vector];
}

/* Moves the marbles in the child, and returns whether one was ejected. In effect an in-line move
 * takes its rear marble to the cell ahead of the column, and the first opposing marble to the cell
 * beyond the last. */
MBL_INLINE bool move_column(marbles_state *child, struct flat_sides sides, size_t mover,
                            marbles_move move) {
  struct frame frame = half_frame(grand_board_of(child), half_of(move));
  struct move_parts parts = parts_in_half(move);
  const uint8_t *ray = ray_in(frame, parts.angle, parts.bit);
  if (parts.length > 1) {
    for (size_t i = 0; i < parts.length; i++)
      move_marble(child, mover, frame, parts.bit + i, ray[1] + i);
    return false;
  }
  struct line line = line_along(frame, sides, ray);
  size_t ahead = ray[line.column], beyond = ray[line.column + line.opposing];
  move_marble(child, mover, frame, parts.bit, ahead);
  move_marble(child, mover ^ 1, frame, ahead, beyond);
  return beyond == NO_BIT;
}

static void grand_child(marbles_state *child, const marbles_state *parent, marbles_move move) {
  size_t mover = parent->standing.turn;
  uint8_t moves_made = parent->moves_made;
  struct flat_sides sides = sides_in_half(parent, half_of(move & ~MBL_PASS));
  MBL_UNROLL
  for (int vector = 0; vector < 2 * GRAND_VECTORS; vector++)
    child->vector[vector] = parent->vector[vector];
  child->standing = parent->standing;
  child->standing.turn = (uint8_t)(mover ^ moves_made);
  child->moves_made = moves_made ^ 1;
  bool ejects = move != MBL_PASS && move_column(child, sides, mover, move);
  if (MBL_UNLIKELY(ejects)) child->standing.score[mover]++;
  if (MBL_UNLIKELY(ejects || !can_step(child))) mbl_update_standing(child);
}

static marbles_status grand_check(const marbles_state *state, marbles_move move) {
  return MBL_UNLIKELY(move == MBL_PASS) ? mbl_check_pass(state)
                                        : check_grand_move(state, move).status;
}

static marbles_status grand_play(marbles_state *state, marbles_move move) {
  marbles_status status = grand_check(state, move);
  if (!status) grand_child(state, state, move);
  return status;
}

static uint32_t grand_playout(marbles_state *state, uint64_t *seed, uint32_t max_plies) {
  uint32_t plies = 0;
  for (; plies < max_plies && !state->standing.over; plies++) {
    struct rng rng = next_rng(seed);
    marbles_move moves[MBL_MAX_MOVES];
    grand_child(state, state, moves[random_number_below(&rng, (uint32_t)grand_list(state, moves))]);
  }
  return plies;
}

const struct mbl_kernel MBL_ON_THIS_PATH(mbl_grand_kernel) = {
    .list = grand_list,
    .list_kinds = grand_list_kinds,
    .count = grand_count,
    .child = grand_child,
    .check = grand_check,
    .play = grand_play,
    .playout = grand_playout,
};
