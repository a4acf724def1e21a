/* Setting a position from a caller's arrays. */
#include "model/parts.h"

#include "model/setup.h"

#include <marbles/search.h>

static marbles_status take_scores(const marbles_board *board, const int32_t *scores, size_t count,
                                  struct mbl_setup *setup, marbles_error *error) {
  if (!scores && count) return mbl_fail_null(error, "scores");
  if (count && count != (size_t)board->settings.players)
    return mbl_fail(error, MARBLES_INVALID_ARGUMENT, 0, "expected a score for each of %d players",
                    board->settings.players);
  setup->has_scores = count != 0;
  for (size_t player = 0; player < count; player++) setup->score[player] = scores[player];
  return MARBLES_OK;
}

marbles_status marbles_state_set(marbles_state *state, const int32_t *colours, size_t cell_count,
                                 int32_t turn, const int32_t *scores, size_t score_count,
                                 marbles_error *error) {
  if (!state) return mbl_fail_null(error, "state");
  if (!colours) return mbl_fail_null(error, "colours");
  const marbles_board *board = state->board;
  if (cell_count != (size_t)board->geometry.cell_count)
    return mbl_fail(error, MARBLES_INVALID_ARGUMENT, 0, "expected a colour for each of %d cells",
                    board->geometry.cell_count);
  struct mbl_setup setup = {.turn = turn};
  marbles_status status = take_scores(board, scores, score_count, &setup, error);
  if (status) return status;
  for (size_t cell = 0; cell < cell_count; cell++) {
    if (colours[cell] != MARBLES_NONE && !is_colour(board, colours[cell]))
      return mbl_fail(error, MARBLES_IMPOSSIBLE_POSITION, 0,
                      "colour %d, on %s, is not in this game", (int)colours[cell],
                      board->geometry.name[cell]);
    setup.colour[cell] = (int8_t)colours[cell];
  }
  return mbl_setup_store(state, &setup, error);
}

static marbles_status take_bits(const marbles_board *board, const uint64_t *words,
                                struct mbl_piece_lists *pieces, marbles_error *error) {
  struct mbl_cell_set taken = {{0}};
  for (int colour = 0; colour < board->colours; colour++) {
    size_t count = 0;
    for (size_t i = 0; i < board->set_words; taken.word[i++] |= *words++) {
      for (uint64_t rest = *words; rest;) {
        int cell = (int)(64 * i + take_lowest_bit(&rest));
        if (!is_cell(board, cell))
          return mbl_fail(error, MARBLES_IMPOSSIBLE_POSITION, 0,
                          "%s has bit %d, but the board has only %d cells",
                          colour_name(board, colour), cell, board->geometry.cell_count);
        if (has_bit(taken.word[i], (unsigned)cell % 64))
          return mbl_fail(error, MARBLES_IMPOSSIBLE_POSITION, 0, "two marbles are on %s",
                          board->geometry.name[cell]);
        pieces->cell[colour][count++] = (uint8_t)cell;
      }
    }
    pieces->count[colour] = count;
  }
  return MARBLES_OK;
}

marbles_status mbl_set_any_bits(marbles_state *state, const uint64_t *words, size_t word_count,
                                int32_t turn, const int32_t *scores, size_t score_count,
                                marbles_error *error) {
  if (!state) return mbl_fail_null(error, "state");
  if (!words) return mbl_fail_null(error, "words");
  const marbles_board *board = state->board;
  if (word_count != (size_t)board->colours * board->set_words)
    return mbl_fail(error, MARBLES_INVALID_ARGUMENT, 0, "expected %d words: %d for each colour",
                    board->colours * (int)board->set_words, (int)board->set_words);
  struct mbl_setup setup = {.turn = turn};
  struct mbl_piece_lists pieces;
  marbles_status status = take_scores(board, scores, score_count, &setup, error);
  if (!status) status = take_bits(board, words, &pieces, error);
  return status ? status : mbl_setup_store_pieces(state, &setup, &pieces, error);
}

marbles_status marbles_state_set_bits(marbles_state *state, const uint64_t *words,
                                      size_t word_count, int32_t turn, const int32_t *scores,
                                      size_t score_count, marbles_error *error) {
  if (MBL_UNLIKELY(!state || !state->board->kernel.set))
    return mbl_set_any_bits(state, words, word_count, turn, scores, score_count, error);
  return state->board->kernel.set(state, words, word_count, turn, scores, score_count, error);
}
