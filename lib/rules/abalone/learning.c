/* Abalone's actions and marbles, as model/learning.h asks for them. */
#include "rules/abalone/legality.h"
#include "rules/abalone/movegen.h"

/* An in-line move's number lacks its column's length. Its key has the marbles that stand in front
 * of the rear one where the number has its axis, which is always 0. A side-step is its own key. */
static uint32_t action_key(marbles_move move, size_t in_front) {
  return move + ((uint32_t)in_front << AXIS_SHIFT);
}

static bool is_in_line(marbles_move move) {
  return move < pack_abalone_move(0, 0, 0, 2);
}

static uint32_t in_line_key(const struct abalone_board *board, uint64_t movable,
                            marbles_move move) {
  const uint8_t *ray = in_line_ray(board, move);
  size_t second = has_bit(movable, ray[1]);
  return action_key(move, second + (size_t)(second & movable >> ray[2]));
}

static uint32_t key_of_action(marbles_move move, int length) {
  return action_key(move, is_in_line(move) ? (size_t)length - 1 : 0);
}

static uint32_t key_of_move(const marbles_state *state, marbles_move move) {
  if (!is_in_line(move)) return move;
  return in_line_key(abalone_board_of(state), flat_sides_of(state).movable, move);
}

/* In-line moves come first, so a loop over them ends at a side-step, or at a pass after the list.
 */
static size_t list_before_pass(const marbles_state *state, marbles_move *moves) {
  size_t count = state->board->kernel.list(state, moves);
  moves[count] = MBL_PASS;
  return count;
}

static size_t abalone_list_keys(const marbles_state *state, uint32_t *keys) {
  const struct abalone_board *board = abalone_board_of(state);
  uint64_t movable = flat_sides_of(state).movable;
  size_t count = list_before_pass(state, keys);
  for (uint32_t *key = keys; is_in_line(*key); key++) *key = in_line_key(board, movable, *key);
  return count;
}

static bool abalone_mark_moves(const marbles_state *state, const uint16_t *id_of, bool *mask) {
  const struct abalone_board *board = abalone_board_of(state);
  uint64_t movable = flat_sides_of(state).movable;
  marbles_move moves[MBL_MAX_MOVES], *move = moves;
  list_before_pass(state, moves);
  for (; is_in_line(*move); move++) mask[id_of[in_line_key(board, movable, *move)]] = true;
  for (; *move != MBL_PASS; move++) mask[id_of[*move]] = true;
  return move != moves;
}

/* With blocks, a mask needs no list. Once the generator's in-line sets are split by the length of
 * the column, each action is one bit of one set, and a block fetches 64 of those bits at a time. */
enum { FIRST_SIDE_STEP_SET = IN_LINE_SETS * LONGEST_COLUMN };
enum { ACTION_SETS = FIRST_SIDE_STEP_SET + SIDE_STEP_SETS };

/* Returns whether there is any move. */
MBL_INLINE bool find_action_sets(const marbles_state *state, lanes *set) {
  const struct abalone_board *board = abalone_board_of(state);
  struct sides sides = sides_of(state);
  struct move_sets moves;
  find_moves(board, sides, MBL_ALL_KINDS, &moves);
  lanes pair = pairs_in(board, sides.movable), triple = pair & pair >> 1, any = {0};
  const lanes has_second[] = {pair, pair << 1}, has_third[] = {triple, triple << 2};
  MBL_UNROLL
  for (int way = 0; way < IN_LINE_SETS; way++) {
    *set++ = moves.set[way] & ~has_second[way];
    *set++ = moves.set[way] & has_second[way] & ~has_third[way];
    *set++ = moves.set[way] & has_third[way];
  }
  MBL_UNROLL
  for (int way = IN_LINE_SETS; way < MOVE_SETS; way++) *set++ = moves.set[way];
  MBL_UNROLL
  for (int way = 0; way < MOVE_SETS; way++) any |= moves.set[way];
  return lanes_any(any);
}

/* A permutation reaches into two blocks, which hold a *group* of four sets. The last has two. */
enum { SETS_IN_GROUP = 4, LAST_GROUP = ACTION_SETS / SETS_IN_GROUP };

/* Where the bits of 64 consecutive ids are. */
struct id_block {
  block byte;                /* within the group */
  block bit[LAST_GROUP + 1]; /* within that byte; and 0 for the other groups */
};

/* No cell starts more actions than the sets have lanes. */
enum { MOST_ID_BLOCKS = CELLS * ACTION_SETS * AXES / BLOCK_BYTES + 1 };

struct mask_table {
  size_t pass;
  struct id_block whole[MOST_ID_BLOCKS];
  struct id_block last; /* ends before the pass, and so overlaps the whole ones */
};

static void locate_action(const struct abalone_board *board, uint32_t key, struct id_block *ids,
                          size_t index) {
  struct move_parts parts = unpack_move(key);
  unsigned set, lane;
  if (is_in_line(key)) {
    unsigned in_front = parts.axis;
    set = parts.angle / AXES * LONGEST_COLUMN + in_front;
    lane = parts.angle % AXES;
  } else {
    unsigned way = 0;
    lane = parts.axis;
    while (board->move_of_set[IN_LINE_SETS + way][lane] + parts.bit != key) way++;
    set = FIRST_SIDE_STEP_SET + way;
  }
  unsigned bit = lowest_bit_index(board->single[parts.bit][lane]);
  ids->byte[index] = (uint8_t)((set % SETS_IN_GROUP * LANES + lane) * 8 + bit / 8);
  ids->bit[set / SETS_IN_GROUP][index] = (uint8_t)single_bit(bit % 8);
}

static void abalone_fill_mask_table(void *memory, const marbles_board *base,
                                    const struct mbl_action *actions, size_t pass) {
  const struct abalone_board *board = (const struct abalone_board *)base;
  struct mask_table *table = memory;
  table->pass = pass;
  for (size_t id = 0; id < pass; id++)
    locate_action(board, actions[id].key, &table->whole[id / BLOCK_BYTES], id % BLOCK_BYTES);
  for (size_t i = 0; i < BLOCK_BYTES; i++)
    locate_action(board, actions[pass - BLOCK_BYTES + i].key, &table->last, i);
}

MBL_INLINE void write_id_block(const block *sets, const struct id_block *ids, bool *flags) {
  block found = ids->bit[LAST_GROUP] & permute_bytes(sets[(size_t)2 * LAST_GROUP], ids->byte);
  MBL_UNROLL
  for (size_t group = 0; group < LAST_GROUP; group++)
    found |= ids->bit[group] & permute_two_blocks(sets[2 * group], sets[2 * group + 1], ids->byte);
  block legal = blend_bytes((block){0}, overlapping_bytes(found, found), block_of(true));
  memcpy(flags, &legal, sizeof legal);
}

static void abalone_write_mask(const marbles_state *state, const void *memory, bool *mask) {
  const struct mask_table *table = memory;
  size_t pass = table->pass;
  lanes set[ACTION_SETS];
  mask[pass] = !find_action_sets(state, set);
  block sets[ACTION_SETS / 2];
  MBL_UNROLL
  for (size_t i = 0; i < ACTION_SETS / 2; i++) sets[i] = (block)pair_of(set[2 * i], set[2 * i + 1]);
  for (size_t i = 0; i < pass / BLOCK_BYTES; i++)
    write_id_block(sets, &table->whole[i], mask + i * BLOCK_BYTES);
  write_id_block(sets, &table->last, mask + pass - BLOCK_BYTES);
}

static const struct mbl_mask_writer abalone_mask_writer = {
    sizeof(struct mask_table), abalone_fill_mask_table, abalone_write_mask};

static void abalone_mark_marbles(const marbles_state *state, int colour, const uint16_t *index_of,
                                 uint8_t *plane) {
  const uint8_t *cell_of_bit = abalone_board_of(state)->cell_of_bit;
  for (uint64_t rest = state->vector[colour][0]; rest; rest &= rest - 1)
    plane[index_of[cell_of_bit[lowest_bit_index(rest)]]] = 1;
}

/* A grid is a little longer than a block, so two that overlap fill it. */
static void abalone_write_grid(const marbles_state *state, int colour, const uint8_t *cell_at,
                               uint8_t *plane) {
  enum { SIDE = 2 * ABALONE_RADIUS + 1, SECOND_BLOCK = SIDE * SIDE - BLOCK_BYTES };
  block by_bit = blend_bytes((block){0}, state->vector[colour][0], block_of(1));
  block by_cell = permute_bytes(by_bit, load_block(abalone_board_of(state)->bit_of_cell));
  MBL_UNROLL
  for (size_t at = 0; at <= SECOND_BLOCK; at += SECOND_BLOCK) {
    block values = permute_bytes(by_cell, load_block(cell_at + at));
    memcpy(plane + at, &values, sizeof values);
  }
}
_Static_assert(MBL_NO_GRID_CELL % BLOCK_BYTES >= CELLS, "it must pick a byte that is no cell's");

const struct mbl_learning MBL_ON_THIS_PATH(mbl_abalone_learning) = {
    .key_of_action = key_of_action,
    .key_of_move = key_of_move,
    .list_keys = abalone_list_keys,
    .mark_moves = abalone_mark_moves,
    .mask_writer = MBL_HAS_BLOCKS ? &abalone_mask_writer : NULL,
    .mark_marbles = abalone_mark_marbles,
    .write_grid = MBL_HAS_BLOCKS ? abalone_write_grid : NULL,
};
