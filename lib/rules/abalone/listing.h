/* Turns planes into a list, sixteen marbles at a time: first each marble's in-line moves, then the
 * side-steps of each axis. All the moves of one marble and axis take one store from a table. */
#ifndef MBL_ABALONE_LISTING_H
#define MBL_ABALONE_LISTING_H

#include "rules/abalone/planes.h"

/* Which moves each marble of a batch anchors. A choice is a set of planes, times the size of a
 * burst: it is then the offset of those moves in a table, and still has one bit for each. */
struct choices {
  _Alignas(move_burst)
      marbles_move anchor[AXES * BATCH]; /* by axis and then marble, those two fields of a move */
  uint16_t in_line[BATCH];               /* a bit for each axis and in-line plane */
  uint16_t side_step[AXES * BATCH]; /* by axis and then marble, a bit for each side-step plane */
};

enum { CHOICE_SHIFT = 5 };
_Static_assert(sizeof(move_burst) == 1 << CHOICE_SHIFT, "a choice is an offset in bytes");

/* Padding has no moves, and listing a little of it costs less than testing for the end each time.
 */
MBL_INLINE bool is_listed(size_t i, size_t count) {
  enum { ALWAYS_LISTED = 10 };
  return i < ALWAYS_LISTED || i % 2 || i < count;
}

#ifdef MBL_KERNEL_X86_64_V3

#include "core/gather.h"

/* Looks sixteen spots up in `bit_changes`, a quarter of the table at a time. A byte shuffle reads a
 * negative index as 0, so each spot adds up the quarters as far as its own. */
MBL_INLINE __m128i look_up(const uint8_t *changes, __m128i spots) {
  __m128i found = _mm_setzero_si128();
  MBL_UNROLL
  for (int first = 0; first <= NO_SPOT; first += 16) {
    found ^= _mm_shuffle_epi8(_mm_loadu_si128((const __m128i *)(changes + first)), spots);
    spots = _mm_sub_epi8(spots, low_half((__m256i)gather_constants()->sixteen));
  }
  return found;
}

/* Lists a batch's spots, padded with NO_SPOT. Each byte of the set has its spots in a table, and a
 * shuffle slides them behind those before. Going through memory instead would stall the CPU. */
MBL_INLINE __m128i list_spots(const struct abalone_board *board, uint64_t batch) {
  const uint8_t *slide = board->slide + BATCH;
  __m128i spots = _mm_setzero_si128();
  MBL_UNROLL
  for (unsigned first = 0; first < SPOTS; first += 8) {
    size_t byte = batch >> first & 255;
    __m128i eight = _mm_loadl_epi64((const __m128i *)board->spot_list[first / 8][byte]);
    spots |= _mm_shuffle_epi8(eight, _mm_loadu_si128((const __m128i *)slide));
    slide -= count_bits(byte);
  }
  return spots ^ low_half((__m256i)gather_constants()->low_six_bits);
}

MBL_INLINE void store_choices(uint16_t *choices, __m128i sets) {
  _mm256_storeu_si256((__m256i *)choices,
                      _mm256_slli_epi16(_mm256_cvtepu8_epi16(sets), CHOICE_SHIFT));
}

/* Returns a bit for each `side_step` that is not 0. */
MBL_INLINE uint64_t read_choices(const struct abalone_board *board, const struct planes *moves,
                                 uint64_t batch, struct choices *choices) {
  __m128i spots = list_spots(board, batch);
  struct gather even = gather_at(_mm256_set_m128i(look_up(board->bit_changes[2], spots), spots));
  struct gather odd = gather_at(_mm256_zextsi128_si256(look_up(board->bit_changes[1], spots)));

  __m256i even_in_line = {0}, even_side_step = {0};
  __m128i odd_in_line = {0}, odd_side_step = {0};
  MBL_UNROLL
  for (int i = 0; i < IN_LINE_PLANES; i++) {
    even_in_line = gather_next(even_in_line, even, moves->plane[i]);
    odd_in_line = gather_next_low(odd_in_line, odd, moves->plane[i]);
  }
  MBL_UNROLL
  for (int i = IN_LINE_PLANES; i < PLANES; i++) {
    even_side_step = gather_next(even_side_step, even, moves->plane[i]);
    odd_side_step = gather_next_low(odd_side_step, odd, moves->plane[i]);
  }
  __m128i all_axes = _mm_srli_epi16(low_half(even_in_line), 6) | _mm_srli_epi16(odd_in_line, 4) |
                     _mm_srli_epi16(high_half(even_in_line), 2);
  __m128i side_step[AXES] = {low_half(even_side_step), odd_side_step, high_half(even_side_step)};

  move_burst first = (move_burst)_mm256_cvtepu8_epi32(spots);
  move_burst second = (move_burst)_mm256_cvtepu8_epi32(_mm_srli_si128(spots, 8));
  store_choices(choices->in_line, all_axes);
  uint64_t unused = 0;
  MBL_UNROLL
  for (int axis = 0; axis < AXES; axis++) {
    move_burst *anchor = (move_burst *)choices->anchor + 2 * axis;
    anchor[0] = axis ? first + board->axis_field[axis] : first;
    anchor[1] = axis ? second + board->axis_field[axis] : second;
    store_choices(choices->side_step + axis * BATCH, side_step[axis]);
    unused |= (uint64_t)_mm_movemask_epi8(_mm_cmpeq_epi8(side_step[axis], _mm_setzero_si128()))
              << axis * BATCH;
  }
  return unused ^ (bit(AXES * BATCH) - 1);
}

#else

MBL_INLINE unsigned read_planes(const lanes *plane, int count, unsigned axis, unsigned place) {
  unsigned bits = 0;
  MBL_UNROLL
  for (int i = 0; i < count; i++) bits |= (unsigned)has_bit(plane[i][axis], place) << i;
  return bits;
}

MBL_INLINE uint64_t read_choices(const struct abalone_board *board, const struct planes *moves,
                                 uint64_t batch, struct choices *choices) {
  const lanes *side_steps = moves->plane + IN_LINE_PLANES;
  lanes anchors = side_steps[0] | side_steps[1] | side_steps[2] | side_steps[3];
  if (board->joined) anchors |= side_steps[4] | side_steps[5] | side_steps[6] | side_steps[7];
  uint64_t used = 0;
  for (unsigned i = 0, count = count_bits(batch); is_listed(i, count); i++, batch &= batch - 1) {
    unsigned spot = lowest_bit(batch | bit(NO_SPOT)), in_line = 0;
    MBL_UNROLL
    for (unsigned axis = 0; axis < AXES; axis++) {
      unsigned place = board->bit_of[axis][spot];
      in_line |= read_planes(moves->plane, IN_LINE_PLANES, axis, place) << axis * IN_LINE_PLANES;
      used |= (uint64_t)has_bit(anchors[axis], place) << (axis * BATCH + i);
    }
    choices->anchor[i] = spot;
    choices->in_line[i] = (uint16_t)(in_line << CHOICE_SHIFT);
  }
  for (uint64_t rest = used; rest; rest &= rest - 1) {
    unsigned index = lowest_bit(rest), axis = index / BATCH;
    unsigned spot = choices->anchor[index % BATCH];
    unsigned set = read_planes(side_steps, SIDE_STEP_PLANES, axis, board->bit_of[axis][spot]);
    choices->anchor[index] = pack_move(spot, axis, 0, 0);
    choices->side_step[index] = (uint16_t)(set << CHOICE_SHIFT);
  }
  return used;
}

#endif

MBL_INLINE marbles_move *emit_choice(marbles_move *cursor, const move_burst *table, size_t choice,
                                     marbles_move anchor) {
  const move_burst *moves = (const move_burst *)((const char *)table + choice);
  return emit_burst(cursor, moves, anchor, count_bits(choice));
}

/* A batch is a set of at most BATCH spots. */
MBL_INLINE marbles_move *list_batch(const struct abalone_board *board, const struct planes *moves,
                                    uint64_t batch, marbles_move *cursor) {
  size_t count = count_bits(batch);
  struct choices choices;
  uint64_t side_steps = read_choices(board, moves, batch, &choices);
  MBL_KEEP_IN_MEMORY(choices);
  MBL_UNROLL
  for (size_t i = 0; i < BATCH; i++) {
    if (!is_listed(i, count)) break;
    cursor = emit_choice(cursor, board->in_line_moves, choices.in_line[i], choices.anchor[i]);
  }
  for (; side_steps; side_steps &= side_steps - 1) {
    size_t i = lowest_bit(side_steps);
    cursor = emit_choice(cursor, board->side_step_moves, choices.side_step[i], choices.anchor[i]);
  }
  return cursor;
}

#endif
