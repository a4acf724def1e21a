/**
 * @file
 * What a search needs beyond listing and playing moves. Nothing here allocates.
 */
#ifndef MARBLES_SEARCH_H
#define MARBLES_SEARCH_H

#include <marbles/move.h>

/**
 * Like marbles_state_moves(), for only the moves of some kinds, and in the same order.
 *
 * `kinds` is a bitwise OR of #marbles_kind values. Bits that stand for no kind are ignored, so
 * `~MARBLES_KIND_PUSH` means every other kind. A pass is listed only where it is legal.
 * @since 1.0
 */
MARBLES_API size_t marbles_state_moves_of_kinds(const marbles_state *state, uint32_t kinds,
                                                marbles_move *moves, size_t capacity);

/**
 * Returns what marbles_state_hash() would after a move, with no checks: the move must be legal.
 * @since 1.0
 */
MARBLES_API uint64_t marbles_state_hash_after_unchecked(const marbles_state *state,
                                                        marbles_move move);

/**
 * Gives the turn to the next player without moving, whether or not a pass is legal. Where a turn is
 * two moves, it gives up all that are left.
 *
 * Returns #MARBLES_GAME_OVER once the game has ended.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_state_null_move(marbles_state *state);

/**
 * Lists a colour's marbles as a bit set: cell `c` is bit `c % 64` of word `c / 64`.
 *
 * Returns the number of words that the board needs.
 * @since 1.0
 */
MARBLES_API size_t marbles_state_colour_bits(const marbles_state *state, int32_t colour,
                                             uint64_t *words, size_t capacity);

/**
 * Like marbles_state_set(), with each colour's marbles as marbles_state_colour_bits() lists them.
 *
 * It is fastest with two colours, where each score is the number of marbles that the other lacks.
 *
 * @param state        The state to set.
 * @param words        Colour 0's words, then colour 1's, and so on.
 * @param word_count   The length of `words`: what the board needs, times its number of colours.
 * @param turn         The player to move.
 * @param scores       Each player's score. It may be NULL while no marble is missing.
 * @param score_count  The length of `scores`: marbles_board_player_count(), or 0.
 * @param error        Receives the cause of a failure.
 * @return #MARBLES_INVALID_ARGUMENT for a wrong length, and #MARBLES_IMPOSSIBLE_POSITION for a bit
 *         that is no cell, two marbles on one cell, or a position that the rules do not allow.
 * @since 1.2
 */
MARBLES_API marbles_status marbles_state_set_bits(marbles_state *state, const uint64_t *words,
                                                  size_t word_count, int32_t turn,
                                                  const int32_t *scores, size_t score_count,
                                                  marbles_error *error);

/**
 * Lists the cells that a move's text names, with no checks: the move must be legal.
 *
 * They are where the first marble stands and where it goes. A side-step has a third between those:
 * where its last marble stands. A pass has none. This is the inverse of marbles_move_from_cells().
 * @since 1.2
 */
MARBLES_API size_t marbles_move_cells_unchecked(const marbles_state *state, marbles_move move,
                                                int32_t *cells, size_t capacity);

/**
 * Writes a state's compact binary form, which is the same on every platform and which every later
 * release reads. It does not hold the rules, so store those beside it.
 *
 * Returns its size, which is the same for every state of a board. If that is more than `size`,
 * only the start is written.
 * @since 1.0
 */
MARBLES_API size_t marbles_state_pack(const marbles_state *state, void *bytes, size_t size);

/**
 * Sets a state from exactly the bytes that marbles_state_pack() wrote, validated like text.
 *
 * Returns #MARBLES_MALFORMED_POSITION or #MARBLES_IMPOSSIBLE_POSITION if they are refused.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_state_unpack(marbles_state *state, const void *bytes,
                                                size_t size, marbles_error *error);

#endif
