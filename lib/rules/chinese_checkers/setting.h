/* The kernel's shortcut for setting two colours from sets of cells; see model/parts.h. */
#ifndef MBL_STAR_SETTING_H
#define MBL_STAR_SETTING_H

#include "rules/chinese_checkers/star.h"

/* These two write a colour's piece list, and return its holes. */

MBL_INLINE lanes put_marble_by_marble(const struct star_board *board, const uint64_t *words,
                                      size_t set_words, uint8_t *pieces) {
  uint64_t holes[LANES] = {0};
  uint8_t list[BIT_LIST_LENGTH];
  memset(list, NO_HOLE, sizeof list);
  MBL_UNROLL
  for (size_t i = 0; i < set_words; i++) {
    for (uint64_t rest = words[i]; rest;) {
      unsigned hole = board->hole_of[64 * i + take_lowest_bit(&rest)];
      add_to_words(holes, &board->single[hole]);
      insert_in_list(list, hole);
    }
  }
  memcpy(pieces, list, sizeof list);
  return set_of_words(holes);
}

/* From the last class down, each makes room for its holes at the start of the list. */
MBL_INLINE lanes put_class_by_class(const struct star_board *board, const uint64_t *words,
                                    uint8_t *pieces) {
  uint64_t word[LANES];
  block list = block_of(NO_HOLE);
  MBL_UNROLL
  for (int lane = LANES - 1; lane >= 0; lane--) {
    word[lane] = lane_of_cells(&board->cells_of_bits, lane, words[0], words[1]);
    if (lane < LANES - 1)
      list = permute_bytes(list, byte_numbers() - (uint8_t)count_bits(word[lane]));
    list = compress_bytes(list, word[lane], byte_numbers() + (uint8_t)(64 * lane));
  }
  memcpy(pieces, &list, BIT_LIST_LENGTH);
  return set_of_words(word);
}

MBL_INLINE bool set_usual_position(marbles_state *state, const uint64_t *words, size_t set_words,
                                   int32_t turn, const int32_t *scores, size_t score_count) {
  const struct star_board *board = star_board_of(state);
  if (!start_usual_position(state, words, set_words, turn, scores, score_count)) return false;
  lanes holes[2];
  MBL_UNROLL
  for (int colour = 0; colour < 2; colour++, words += set_words) {
    uint8_t *pieces = mutable_piece_list(state, colour);
    holes[colour] = MBL_HAS_BLOCKS && set_words > 1
                        ? put_class_by_class(board, words, pieces)
                        : put_marble_by_marble(board, words, set_words, pieces);
  }
  lanes occupied = holes[0] | holes[1];
  lanes_store(&state->vector[OCCUPIED], occupied);
  lanes_store(&state->vector[FIRST_COLOUR_BIT], holes[1]);
  if (MBL_UNLIKELY(lanes_within(board->goal[0], occupied) ||
                   lanes_within(board->goal[1], occupied)))
    mbl_update_standing(state);
  return true;
}

static marbles_status star_set(marbles_state *state, const uint64_t *words, size_t word_count,
                               int32_t turn, const int32_t *scores, size_t score_count,
                               marbles_error *error) {
  bool is_set = word_count == 2 * state->board->set_words &&
                (word_count == 2 ? set_usual_position(state, words, 1, turn, scores, score_count)
                                 : set_usual_position(state, words, 2, turn, scores, score_count));
  if (MBL_UNLIKELY(!is_set))
    return mbl_set_any_bits(state, words, word_count, turn, scores, score_count, error);
  return error ? mbl_succeed(error) : MARBLES_OK;
}

#endif
