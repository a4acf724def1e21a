/* Abalone's fast calls. */
#include "base/random.h"
#include "bot/abalone_evaluation.h"
#include "rules/abalone/legality.h"
#include "rules/abalone/listing.h"

static size_t list(const marbles_state *state, marbles_move *moves) {
  return end_list(moves, list_moves(state, MBL_ALL_KINDS, moves));
}

static size_t list_kinds(const marbles_state *state, uint32_t kinds, marbles_move *moves) {
  return (size_t)(list_moves(state, kinds, moves) - moves);
}

MBL_INLINE size_t count_planes(const lanes *plane, int planes) {
  size_t total = 0;
  MBL_UNROLL
  for (int i = 0; i < planes; i++)
    total += count_bits(plane[i][0]) + count_bits(plane[i][1]) + count_bits(plane[i][2]);
  return total ? total : 1;
}

MBL_APART size_t count_joined(const marbles_state *state) {
  struct planes planes;
  find_moves(board_of(state), sides_of(state), MBL_ALL_KINDS, &planes);
  MBL_KEEP_IN_MEMORY(planes);
  return count_planes(planes.plane, PLANES);
}

static size_t count(const marbles_state *state) {
  if (MBL_RARELY(board_of(state)->joined)) return count_joined(state);
  lanes planes[COUNTING_PLANES];
  find_moves_to_count(board_of(state), sides_of(state), planes);
  MBL_KEEP_IN_MEMORY(planes);
  return count_planes(planes, COUNTING_PLANES);
}

MBL_INLINE void copy_for_next_turn(marbles_state *child, const marbles_state *parent) {
  bool has_more_colours = parent->board->colours > 2;
  pass_turn(child, parent);
  child->word[0] = parent->word[0];
  child->word[1] = parent->word[1];
  if (!MBL_RARELY(has_more_colours)) return;
  MBL_UNROLL
  for (int colour = 2; colour < MBL_MAX_COLOURS; colour++)
    child->word[colour] = parent->word[colour];
}

/* Moves marbles of any colours one step. One that stands on the edge drops off. */
static void shift_marbles(marbles_state *state, const lanes *moving, unsigned heading) {
  const struct abalone_board *board = board_of(state);
  lanes rotation = board->step[heading].rotation;
  lanes surviving = *moving & board->step[heading].stays_on_board;
  for (int colour = 0; colour < board->base.colours; colour++) {
    lanes part = state->word[colour] & surviving;
    lanes moved = (part << rotation | part >> (SPOTS - rotation)) & board->all;
    state->word[colour] = (state->word[colour] & ~*moving) | moved;
  }
}

/* The pass, a push, or a column that may hold a partner's marbles. */
MBL_APART void make_other_move(marbles_state *child, const marbles_state *parent,
                               marbles_move move) {
  const struct abalone_board *board = board_of(parent);
  struct move_parts parts = unpack_move(move);
  unsigned mover = parent->standing.turn;
  uint64_t occupied = occupied_spots(parent);
  copy_for_next_turn(child, parent);
  if (move == MBL_PASS) return;
  if (parts.width > 1) {
    shift_marbles(child, &board->column[parts.width - 2][parts.axis][parts.spot],
                  parts.axis + parts.turns);
    return;
  }
  const uint8_t *ray = board->ray[parts.turns][parts.spot];
  lanes moving = {0};
  for (; has_bit(occupied, *ray); ray++) moving |= board->single[*ray];
  shift_marbles(child, &moving, parts.turns);
  if (*ray != NO_SPOT) return;
  child->standing.score[mover]++;
  mbl_judge(child);
}

MBL_INLINE void make_move(marbles_state *child, const marbles_state *parent, marbles_move move) {
  const struct abalone_board *board = board_of(parent);
  struct move_parts parts = unpack_move(move);
  size_t mover = parent->standing.turn;
  lanes change;
  if (parts.width == 1) {
    const uint8_t *ray = board->ray[parts.turns][parts.spot];
    uint64_t own = parent->word[mover][0];
    size_t second = has_bit(own, ray[1]), third = second & has_bit(own, ray[2]);
    unsigned ahead = ray[1 + second + third];
    if (MBL_RARELY(has_bit(occupied_spots(parent), ahead))) {
      make_other_move(child, parent, move);
      return;
    }
    change = board->single[parts.spot] | board->single[ahead];
  } else {
    if (MBL_RARELY(board->joined || move == MBL_PASS)) {
      make_other_move(child, parent, move);
      return;
    }
    const lanes *column = board->column[parts.width - 2][parts.axis];
    change = column[parts.spot] | column[board->ray[parts.axis + parts.turns][parts.spot][1]];
  }
  lanes moved = parent->word[mover] ^ change;
  copy_for_next_turn(child, parent);
  child->word[mover] = moved;
}

static void child(marbles_state *child, const marbles_state *parent, marbles_move move) {
  make_move(child, parent, move);
}

MBL_INLINE marbles_status check_move(const marbles_state *state, marbles_move move) {
  return MBL_RARELY(move == MBL_PASS) ? mbl_check_pass(state) : judge_move(state, move).status;
}

static marbles_status check(const marbles_state *state, marbles_move move) {
  return check_move(state, move);
}

static marbles_status play(marbles_state *state, marbles_move move) {
  marbles_status status = check_move(state, move);
  if (!status) make_move(state, state, move);
  return status;
}

/* Needs no list: it counts through the planes to a random move's word, and then to its bit. */
MBL_INLINE marbles_move random_move(const marbles_state *state, struct dice dice) {
  const struct abalone_board *board = board_of(state);
  struct planes planes;
  find_moves(board, sides_of(state), MBL_ALL_KINDS, &planes);
  MBL_KEEP_IN_MEMORY(planes);
  unsigned before[PLANES][LANES], total = 0;
  MBL_UNROLL
  for (int i = 0; i < PLANES; i++) {
    MBL_UNROLL
    for (int axis = 0; axis < AXES; axis++) {
      before[i][axis] = total;
      total += count_bits(planes.plane[i][axis]);
    }
  }
  if (MBL_RARELY(!total)) return MBL_PASS;
  unsigned pick = roll(&dice, total), plane = 0;
  MBL_UNROLL
  for (int i = 1; i < PLANES; i++) plane += before[i][0] <= pick;
  unsigned axis = (unsigned)(before[plane][1] <= pick) + (before[plane][2] <= pick);
  unsigned place = nth_bit(planes.plane[plane][axis], pick - before[plane][axis]);
  return board->plane_move[plane][axis] + unpack_move(board->anchor_at[axis][place]).spot;
}

static uint32_t playout(marbles_state *state, uint64_t *seed, uint32_t max_plies) {
  uint64_t stream = *seed;
  uint32_t plies = 0;
  for (; plies < max_plies && !state->standing.over; plies++)
    make_move(state, state, random_move(state, next_dice(&stream)));
  *seed = stream;
  return plies;
}

MBL_INLINE bool is_in_line(marbles_move move) {
  return move < pack_move(0, 0, 0, 2);
}

MBL_INLINE size_t in_line_key(const struct abalone_board *board, uint64_t movable,
                              marbles_move move) {
  /* Such a move's spot and turns, as they stand, count through the rays. */
  const uint8_t *ray = (const uint8_t *)board->ray + ((size_t)move - pack_move(0, 0, 0, 1)) * RAY;
  size_t second = has_bit(movable, ray[1]);
  return shape_key(move, second + (size_t)(second & movable >> ray[2]));
}

static uint32_t key_of(const marbles_state *state, marbles_move move) {
  return (uint32_t)(is_in_line(move) ? in_line_key(board_of(state), view_of(state).movable, move)
                                     : shape_key(move, 0));
}

static size_t mark_moves(const marbles_state *state, const uint16_t *index_of, bool *mask) {
  const struct abalone_board *board = board_of(state);
  uint64_t movable = view_of(state).movable;
  marbles_move moves[MBL_MAX_MOVES], *end = list_moves(state, MBL_ALL_KINDS, moves);
  /* In-line moves come first, so the list is walked in two loops without a test inside. */
  const marbles_move *move = moves;
  *end = MBL_PASS;
  for (; is_in_line(*move); move++) mask[index_of[in_line_key(board, movable, *move)]] = true;
  for (; move < end; move++) mask[index_of[shape_key(*move, 0)]] = true;
  return (size_t)(end - moves);
}

static void mark_marbles(const marbles_state *state, int colour, const uint16_t *index_of,
                         uint8_t *plane) {
  const uint8_t *cell_of = board_of(state)->cell_of;
  for (uint64_t rest = state->word[colour][0]; rest; rest &= rest - 1)
    plane[index_of[cell_of[lowest_bit(rest)]]] = 1;
}

const struct mbl_kernel MBL_FOR_THIS_PATH(mbl_abalone_kernel) = {.list = list,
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
