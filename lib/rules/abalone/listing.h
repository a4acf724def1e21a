/* Turns planes into a list: first each marble's in-line moves, then the side-steps of each axis.
 *
 * A *choice* has a bit for each plane that holds a spot. With it, all the moves that the spot
 * anchors take one store from a table. */
#ifndef MBL_ABALONE_LISTING_H
#define MBL_ABALONE_LISTING_H

#include "rules/abalone/movegen.h"

/* An in-line choice has a bit for each axis and plane, at the top of its byte. */
enum { IN_LINE_SHIFT = 8 - AXES * IN_LINE_PLANES };

#ifdef MBL_KERNEL_X86_64_V3

#include "simd/x86_64_v3.h"

struct choices {
  _Alignas(lanes) uint8_t in_line[NO_SPOT + 1];
  uint64_t side_step[AXES][8]; /* word j holds byte j of each plane */
};

MBL_INLINE lanes spread_lane(lanes set, int axis) {
  return axis == 0   ? LANES_SHUFFLE(set, 0, 0, 0, 0)
         : axis == 1 ? LANES_SHUFFLE(set, 1, 1, 1, 1)
                     : LANES_SHUFFLE(set, 2, 2, 2, 2);
}

/* It reads vacant spots too, which is quicker than finding out where the marbles are. */
MBL_INLINE void gather_in_line(const struct abalone_board *board, const lanes *plane,
                               __m256i *choices) {
  MBL_UNROLL
  for (int half = 0; half < 2; half++) {
    __m256i bits = _mm256_setzero_si256();
    MBL_UNROLL
    for (int axis = 0; axis < AXES; axis++) {
      struct gather gather = {((const __m256i *)board->byte_of[axis])[half],
                              ((const __m256i *)board->mask_of[axis])[half]};
      bits = gather_next(bits, gather, spread_lane(plane[0], axis));
      bits = gather_next(bits, gather, spread_lane(plane[1], axis));
    }
    choices[half] = bits;
  }
}

/* Interleaves the bytes of eight planes, in lanes 0 and 2 or in lanes 1 and 3. Result i has words
 * 2 i and 2 i + 1 of one lane in its low half, and of the other in its high half. */
MBL_INLINE void interleave(const __m256i *plane, bool odd, __m256i *words) {
  __m256i pairs[4];
  MBL_UNROLL
  for (size_t i = 0; i < 4; i++)
    pairs[i] = odd ? _mm256_unpackhi_epi8(plane[2 * i], plane[2 * i + 1])
                   : _mm256_unpacklo_epi8(plane[2 * i], plane[2 * i + 1]);
  __m256i first[] = {_mm256_unpacklo_epi16(pairs[0], pairs[1]),
                     _mm256_unpackhi_epi16(pairs[0], pairs[1])};
  __m256i second[] = {_mm256_unpacklo_epi16(pairs[2], pairs[3]),
                      _mm256_unpackhi_epi16(pairs[2], pairs[3])};
  MBL_UNROLL
  for (size_t i = 0; i < 2; i++) {
    words[2 * i] = _mm256_unpacklo_epi32(first[i], second[i]);
    words[2 * i + 1] = _mm256_unpackhi_epi32(first[i], second[i]);
  }
}

MBL_INLINE void prepare_choices(const struct abalone_board *board, const struct planes *moves,
                                struct choices *choices) {
  gather_in_line(board, moves->plane, (__m256i *)choices->in_line);
  __m256i even[4], odd[4];
  interleave((const __m256i *)moves->plane + IN_LINE_PLANES, false, even);
  interleave((const __m256i *)moves->plane + IN_LINE_PLANES, true, odd);
  MBL_UNROLL
  for (size_t i = 0; i < 2; i++) {
    ((__m256i *)choices->side_step[0])[i] = low_halves(even[2 * i], even[2 * i + 1]);
    ((__m256i *)choices->side_step[1])[i] = low_halves(odd[2 * i], odd[2 * i + 1]);
    ((__m256i *)choices->side_step[2])[i] = high_halves(even[2 * i], even[2 * i + 1]);
  }
  MBL_KEEP_IN_MEMORY(*choices);
}

MBL_INLINE size_t in_line_choice(const struct choices *choices, size_t spot) {
  return choices->in_line[spot];
}

/* The product lines up one bit from each byte in the top byte. */
MBL_INLINE size_t side_step_choice(const struct choices *choices, size_t axis, size_t place) {
  uint64_t bits = choices->side_step[axis][place / 8] >> place % 8 & MBL_EACH_BYTE;
  return bits * UINT64_C(0x0102040810204080) >> 56;
}

#else

struct choices {
  const struct abalone_board *board;
  const lanes *plane;
};

MBL_INLINE void prepare_choices(const struct abalone_board *board, const struct planes *moves,
                                struct choices *choices) {
  *choices = (struct choices){board, moves->plane};
}

MBL_INLINE size_t read_planes(const lanes *plane, int count, size_t axis, size_t place) {
  size_t bits = 0;
  MBL_UNROLL
  for (int i = 0; i < count; i++) bits |= (size_t)has_bit(plane[i][axis], (unsigned)place) << i;
  return bits;
}

MBL_INLINE size_t in_line_choice(const struct choices *choices, size_t spot) {
  size_t bits = 0;
  MBL_UNROLL
  for (size_t axis = 0; axis < AXES; axis++)
    bits |= read_planes(choices->plane, IN_LINE_PLANES, axis, choices->board->bit_of[axis][spot])
            << axis * IN_LINE_PLANES;
  return bits << IN_LINE_SHIFT;
}

MBL_INLINE size_t side_step_choice(const struct choices *choices, size_t axis, size_t place) {
  return read_planes(choices->plane + IN_LINE_PLANES, SIDE_STEP_PLANES, axis, place);
}

#endif

MBL_INLINE marbles_move *list_in_line(const struct abalone_board *board,
                                      const struct choices *choices, uint64_t marbles,
                                      marbles_move *cursor) {
  MBL_UNROLL
  for (; marbles; marbles &= marbles - 1) {
    size_t spot = lowest_bit(marbles), choice = in_line_choice(choices, spot);
    /* Counting in bytes saves shifting the choice down and up again. */
    const char *moves =
        (const char *)board->in_line_moves + choice * (sizeof(move_burst) >> IN_LINE_SHIFT);
    cursor = emit_burst(cursor, (const move_burst *)moves, board->anchor_at[0][spot],
                        count_bits(choice));
  }
  return cursor;
}

MBL_INLINE marbles_move *list_side_steps(const struct abalone_board *board,
                                         const struct choices *choices, const lanes *anchors,
                                         marbles_move *cursor) {
  MBL_UNROLL
  for (size_t axis = 0; axis < AXES; axis++) {
    for (uint64_t rest = (*anchors)[axis]; rest; rest &= rest - 1) {
      size_t place = lowest_bit(rest), choice = side_step_choice(choices, axis, place);
      cursor = emit_burst(cursor, &board->side_step_moves[choice], board->anchor_at[axis][place],
                          count_bits(choice));
    }
  }
  return cursor;
}

MBL_INLINE marbles_move *list_moves(const marbles_state *state, uint32_t kinds,
                                    marbles_move *cursor) {
  const struct abalone_board *board = board_of(state);
  struct sides sides = sides_of(state);
  struct planes moves;
  find_moves(board, sides, kinds, &moves);
  /* Three marbles step only where their first two can, unless both of those are a partner's. */
  const lanes *two = moves.plane + IN_LINE_PLANES, *three = two + SIDE_STEP_PLANES / 2;
  lanes anchors = two[0] | two[1] | two[2] | two[3];
  if (MBL_RARELY(board->joined)) anchors |= three[0] | three[1] | three[2] | three[3];
  MBL_KEEP_IN_MEMORY(anchors);
  struct choices choices;
  prepare_choices(board, &moves, &choices);
  cursor = list_in_line(board, &choices, sides.mine[0], cursor);
  return list_side_steps(board, &choices, &anchors, cursor);
}

#endif
