/* What the kernels' shortcuts for marbles_state_set_bits() share. */
#ifndef MBL_PARTS_H
#define MBL_PARTS_H

#include "model/kernel.h"

/* The whole call, with every check. */
marbles_status mbl_set_any_bits(marbles_state *state, const uint64_t *words, size_t word_count,
                                int32_t turn, const int32_t *scores, size_t score_count,
                                marbles_error *error);

/* In a *usual* position, two colours' marbles lie apart on the board, and each lacks just those
 * that the other has scored, which are too few to win. That needs none of the checks in setup.c. If
 * the position is one, this stores its standing. */
MBL_INLINE bool start_usual_position(marbles_state *state, const uint64_t *words, size_t set_words,
                                     int32_t turn, const int32_t *scores, size_t score_count) {
  const marbles_board *board = state->board;
  if (!words || (uint32_t)turn > 1 || (score_count && (score_count != 2 || !scores))) return false;
  const uint32_t score[] = {score_count ? (uint32_t)scores[0] : 0,
                            score_count ? (uint32_t)scores[1] : 0};
  MBL_UNROLL
  for (size_t colour = 0; colour < 2; colour++) {
    const uint64_t *own = words + colour * set_words;
    uint32_t lacking = score[!colour],
             count = count_bits(own[0]) + (set_words > 1 ? count_bits(own[1]) : 0);
    if (lacking && (!count || lacking >= (uint32_t)board->winning_score)) return false;
    if (count + lacking != (uint32_t)board->marbles_per_colour) return false;
    if (own[set_words - 1] >> (unsigned)board->geometry.cell_count % 64) return false;
    if (colour < set_words && words[colour] & words[set_words + colour]) return false;
  }
  memset(&state->standing, 0, sizeof state->standing);
  state->standing.turn = (uint8_t)turn;
  state->standing.score[0] = (uint8_t)score[0];
  state->standing.score[1] = (uint8_t)score[1];
  return true;
}

/* For blocks, the cell that each bit of a set stands for, or NO_BIT_CELL. */
enum { NO_BIT_CELL = 2 * BLOCK_BYTES - 1 };
struct cells_of_bits {
  alignas(BLOCK_BYTES) uint8_t cell[LANES][BLOCK_BYTES];
};

/* One lane of the set that has these cells. */
MBL_INLINE uint64_t lane_of_cells(const struct cells_of_bits *table, int lane, uint64_t first_word,
                                  uint64_t second_word) {
  block flags = permute_two_blocks(blend_bytes(block_of(0), first_word, block_of(UINT8_MAX)),
                                   blend_bytes(block_of(0), second_word, block_of(UINT8_MAX)),
                                   load_block(table->cell[lane]));
  return overlapping_bytes(flags, flags);
}

#endif
