/* The list of listing.h, made in blocks of candidates (simd/blocks.h). One block has the near moves
 * of ten marbles, and one pair of sets follows two rounds of chains. */
#ifndef MBL_STAR_BLOCK_LISTING_H
#define MBL_STAR_BLOCK_LISTING_H

#include "rules/chinese_checkers/flood_fill.h"

/* Near moves. A marble has a candidate for each direction: its step if the next hole is vacant, and
 * otherwise its hop. */

enum { MARBLES_IN_BLOCK = BLOCK_BYTES / DIRECTIONS };

/* For each candidate, the byte that has its marble's hole in the set for its direction. */
MBL_INLINE block bytes_by_direction(const lanes *sets, block from) {
  const uint64_t in_last_two = 0xc30c30c30c30c30; /* the last two of every six */
  block index = byte_numbers() % DIRECTIONS * (uint8_t)sizeof(lanes) | from >> 3;
  return blend_bytes(permute_two_blocks(load_block(sets), load_block(sets + 2), index), in_last_two,
                     permute_bytes(load_block(sets + 4), index));
}

/* For `count` entries of a piece list, from entry `first`. */
MBL_INLINE marbles_move *list_near_block(const marbles_state *state, int colour,
                                         const struct zones *zones, uint32_t kinds, uint8_t first,
                                         uint8_t count, marbles_move *cursor) {
  const struct star_board *board = star_board_of(state);
  const block direction = byte_numbers() % DIRECTIONS, marble = byte_numbers() / DIRECTIONS;
  set_pair occupied = load_twice(&state->vector[OCCUPIED]);
  /* The spare candidates read the list's last entry, which is always padding. */
  block from = permute_bytes(load_repeated(piece_list(state, colour)),
                             (first + marble) | (block)(marble >= count));
  block next = from + permute_bytes(load_block(board->step_offset), (from >> 3 & 24) | direction);
  block beyond = from + load_block(board->hop_offset);
  block may_step = bytes_by_direction(zones->may_step, from);
  block may_hop = blend_bytes(block_of(0), missing_bits(occupied, beyond),
                              bytes_by_direction(zones->may_hop_once, from));
  uint64_t is_step = missing_bits(occupied, next);
  block to = blend_bytes(beyond, is_step, next);
  uint64_t legal = overlapping_bytes(blend_bytes(may_hop, is_step, may_step), masks_in_byte(from));
  if (!(kinds & MARBLES_KIND_STEP)) legal &= ~is_step;
  if (!(kinds & MARBLES_KIND_HOP)) legal &= is_step;
  return append_candidates(cursor, legal, to, from, 2 * MOVES_IN_BLOCK);
}

MBL_INLINE marbles_move *list_near_blocks(const marbles_state *state, int colour,
                                          const struct zones *zones, uint32_t kinds,
                                          marbles_move *cursor) {
  bool has_more = state->board->marbles_per_colour > MARBLES_IN_BLOCK;
  cursor = list_near_block(state, colour, zones, kinds, 0, MARBLES_IN_BLOCK, cursor);
  if (!MBL_UNLIKELY(has_more)) return cursor;
  return list_near_block(state, colour, zones, kinds, MARBLES_IN_BLOCK,
                         BIT_LIST_LENGTH - MARBLES_IN_BLOCK, cursor);
}

/* Chains. The two sets of a pair always hop in opposite directions: *apart*, with the first going
 * along an axis and the second back, or *together*, which is the reverse. */

enum { APART, TOGETHER };

MBL_INLINE set_pair pair_hopped(set_pair sets, int axis, int way) {
  lanes up = lanes_of((uint64_t)(way == APART ? hop_shift(axis) : -hop_shift(axis)));
  return pair_rotated(sets, constant_pair(up, -up));
}

/* The holes that have a marble behind them, for a hop apart. See has_neighbour_in. */
MBL_INLINE set_pair behind_marbles(set_pair occupied, int axis) {
  return pair_rotated(
      pair_lanes_exchanged(occupied, step_pairing(axis)),
      constant_pair((uint64_t)hop_shift(axis) - step_carry(axis), -step_carry(axis)));
}

struct hop_pairs {
  set_pair landings[AXES][2]; /* where a hop can come down, apart and together */
  set_pair starts, junction;  /* as in flood_fill.h, and each twice */
};

MBL_INLINE void find_hop_pairs(const marbles_state *state, int colour, const struct zones *zones,
                               struct hop_pairs *hops) {
  set_pair occupied = load_twice(&state->vector[OCCUPIED]), from[AXES], starts = {0};
  MBL_UNROLL
  for (int axis = 0; axis < AXES; axis++) {
    set_pair *landings = hops->landings[axis];
    landings[APART] =
        pair_both_not(behind_marbles(occupied, axis),
                      (set_pair)load_block(star_board_of(state)->may_land[colour][axis]), occupied);
    landings[TOGETHER] = pair_reversed(landings[APART]);
    from[axis] = pair_hopped(landings[APART], axis, TOGETHER);
  }
  set_pair one_way = from[0] | from[1] | from[2], other_way = pair_reversed(one_way);
  MBL_UNROLL
  for (int axis = 0; axis < AXES; axis++)
    starts |= pair_hopped(hops->landings[axis][APART] & (one_way | other_way), axis, TOGETHER);
  hops->starts = starts | pair_reversed(starts);
  set_pair forks = pair_majority(from[0], from[1], from[2]);
  hops->junction =
      pair_merge(load_twice(&zones->one_way), one_way, other_way) | forks | pair_reversed(forks);
}

/* Adds one hop in every direction at once. Going axis by axis like with_more_hops would get
 * further, but each axis would wait for the last. */
MBL_INLINE set_pair with_one_hop(const struct hop_pairs *hops, set_pair from, set_pair reached) {
  set_pair together = pair_hopped(from, 0, TOGETHER) & hops->landings[0][TOGETHER];
  MBL_UNROLL
  for (int axis = 0; axis < AXES; axis++) {
    const set_pair *landings = hops->landings[axis];
    reached = pair_merge(reached, pair_hopped(from, axis, APART), landings[APART]);
    if (axis > 0)
      together = pair_merge(together, pair_hopped(from, axis, TOGETHER), landings[TOGETHER]);
  }
  return reached | together;
}

/* Each byte of ends that is not 0 gives eight candidates. No class has all the bits of a byte. */
MBL_INLINE marbles_move *list_chain_ends(set_pair seeds, block ends, marbles_move *cursor) {
  const block bit = byte_numbers() % 8;
  block byte = byte_numbers() / 8, seed_holes = leading_zeros(seeds) ^ (64 * byte + 63);
  uint64_t used = overlapping_bytes(ends, ends);
  block bytes = compress_bytes(block_of(0), used, ends);
  block from = compress_bytes(seed_holes, used, seed_holes);
  block first_holes = compress_bytes(block_of(0), used, byte_numbers() * 8);
  for (unsigned left = count_bits(used);; left -= 8, byte += 8) {
    uint64_t legal = overlapping_bytes(permute_bytes(bytes, byte), block_of(1) << bit);
    cursor = append_candidates(cursor, legal, permute_bytes(first_holes, byte) | bit,
                               permute_bytes(from, byte), MOVES_IN_BLOCK);
    if (left <= 8) return cursor;
    MBL_KEEP_IN_REGISTER(left); /* or GCC unrolls the loop */
  }
}

/* `in_chains` gains where chains come down after a second hop, legal ends or not. */
MBL_INLINE marbles_move *list_chain_blocks(const marbles_state *state, int colour,
                                           const struct zones *zones, lanes own, uint32_t kinds,
                                           lanes *in_chains, marbles_move *cursor) {
  struct hop_pairs hops;
  find_hop_pairs(state, colour, zones, &hops);
  set_pair movers = pair_of(own & ~zones->special, own & ~zones->special);
  if (!pair_overlap(movers, hops.starts)) return cursor;
  /* The second round leaves out each lane's first marble. */
  set_pair waiting = movers & hops.starts;
  for (waiting &= waiting - constant_pair(lanes_of(0), lanes_of(1));; waiting &= waiting - 1) {
    set_pair seeds = waiting & -waiting, first = with_one_hop(&hops, seeds, (set_pair){0});
    set_pair reached = first, before;
    do {
      before = reached;
      reached = with_one_hop(&hops, before, before);
    } while (pair_overlap(reached, hops.junction & ~before));
    set_pair allowed = where_disjoint(load_twice(&zones->goal), seeds, load_twice(&zones->locked),
                                      load_twice(&zones->may_rest));
    if (kinds & MARBLES_KIND_HOP)
      cursor = list_chain_ends(seeds, (block)pair_both_not(allowed, reached, first), cursor);
    *in_chains |= union_of_pair(reached ^ first);
    waiting ^= seeds;
    if (!MBL_UNLIKELY(pair_overlap(waiting, waiting - 1))) return cursor;
  }
}

#endif
