/* Chinese Checkers' positions, and its ruleset. */
#include "base/random.h"
#include "model/learning.h"
#include "rules/chinese_checkers/star.h"

static void star_build_board(marbles_board *base) {
  int sets = mbl_setting_number(&base->settings, SETS);

  base->marbles_per_colour = mbl_setting_number(&base->settings, MARBLES);
  base->plays_for_places = base->settings.value[UNTIL] == UNTIL_LAST;
  base->breaks_ties = base->settings.value[STAR_TIEBREAK] != 0;
  if (base->settings.value[STAR_TEAMS]) mbl_form_teams(base);
  /* A marble ends on a neighbour, or on another hole of its own class. That also leaves room for
   * a block's last store, since a marble that hops lacks a step, and a class is shared or smaller.
   */
  base->max_moves = (size_t)(sets * base->marbles_per_colour) * (DIRECTIONS + LARGEST_CLASS - 1) +
                    MOVE_VECTOR_LENGTH;
  mbl_star_apply_shape(base);
  mbl_star_build_tables((struct star_board *)base);
}

static void star_put_marbles(marbles_state *state, int colour, const uint8_t *cells, size_t count) {
  const struct star_board *board = star_board_of(state);
  lanes holes = set_of_cells(board->single, board->hole_of, cells, count);
  toggle_marbles(state, colour, holes);
  uint8_t *list = memset(mutable_piece_list(state, colour), NO_HOLE, BIT_LIST_LENGTH);
  MBL_UNROLL
  for (size_t lane = 0; lane < LANES; lane++)
    for (uint64_t rest = holes[lane]; rest;)
      *list++ = (uint8_t)(64 * lane + take_lowest_bit(&rest));
}

static size_t star_find_marbles(const marbles_state *state, int colour, uint8_t *cells) {
  const int16_t *cell_of = star_board_of(state)->cell_of;
  const uint8_t *list = piece_list(state, colour);
  size_t count = (size_t)state->board->marbles_per_colour;
  for (size_t i = 0; i < count; i++) cells[i] = (uint8_t)cell_of[list[i]];
  return count;
}

MBL_INLINE half_lanes cells_of_entries(const struct star_board *board, const uint8_t *list,
                                       int first, int end) {
  half_lanes cells = {0};
  MBL_UNROLL
  for (int i = first; i < end; i++) cells |= board->cell_bit[list[i]];
  return cells;
}

/* The list's padding adds no cell, so it is read in two long parts. */
static size_t star_colour_bits(const marbles_state *state, int colour, uint64_t *words) {
  const struct star_board *board = star_board_of(state);
  const uint8_t *list = piece_list(state, colour);
  MBL_KEEP_IN_REGISTER(list);
  half_lanes cells = cells_of_entries(board, list, 0, 10);
  if (MBL_UNLIKELY(board->base.marbles_per_colour > 10))
    cells |= cells_of_entries(board, list, 10, BIT_LIST_LENGTH - 1);
  if (board->base.set_words == 1) {
    *words = cells[0];
    return 1;
  }
  memcpy(words, &cells, sizeof cells);
  return 2;
}

static uint64_t star_hash_marbles(const marbles_state *state) {
  const uint8_t *lists = piece_list(state, 0);
  uint64_t hash = 0;
  for (unsigned i = 0; i < (unsigned)state->board->colours * BIT_LIST_LENGTH / 8; i++)
    hash += hash_term(i, little_endian_word(lists + (size_t)8 * i));
  return hash;
}

static size_t cells_of(const marbles_board *base, marbles_move move, int32_t *cells) {
  const struct star_board *board = (const struct star_board *)base;
  /* One store, or a caller's compiler that reads both at once would make the CPU wait. */
  int32_t both __attribute__((vector_size(8))) = {board->cell_of[start_of(move)],
                                                  board->cell_of[end_of(move)]};
  memcpy(cells, &both, sizeof both);
  return 2;
}

static marbles_move star_move_between(const marbles_board *base, int first, int last, int target) {
  const struct star_board *board = (const struct star_board *)base;
  unsigned from = board->hole_of[first], to = board->hole_of[target];
  bool is_in_reach = from / 64 == to / 64 || has_byte(board->neighbour[from], to);
  return first == last && from != to && is_in_reach ? pack_star_move(from, to) : 0;
}

static void star_describe(const marbles_state *state, marbles_move move,
                          struct mbl_description *into) {
  const struct star_board *board = star_board_of(state);
  unsigned from = start_of(move), to = end_of(move);
  int start = board->cell_of[from], end = board->cell_of[to];
  into->kind = has_byte(board->neighbour[from], to) ? MARBLES_KIND_STEP : MARBLES_KIND_HOP;
  into->motion[0] = (marbles_motion){colour_of_marble(state, from), start, end, false};
  into->count = 1;
  if (!has_hole(&state->vector[OCCUPIED], to)) return;
  into->kind = MARBLES_KIND_SWAP;
  into->motion[into->count++] = (marbles_motion){colour_of_marble(state, to), end, start, true};
}

/* All places are loaded before any is marked, or each load would wait for the store before it. */
static void star_mark_marbles(const marbles_state *state, int colour, const uint16_t *index_of,
                              uint8_t *plane) {
  const int16_t *cell_of = star_board_of(state)->cell_of;
  const uint8_t *list = piece_list(state, colour);
  int marbles = state->board->marbles_per_colour;
  size_t place[BIT_LIST_LENGTH - 1] = {0};
  MBL_UNROLL
  for (int i = 0; i < BIT_LIST_LENGTH - 1; i++) {
    if (may_end_list(i) && i == marbles) break;
    place[i] = index_of[cell_of[list[i]]];
  }
  MBL_UNROLL
  for (int i = 0; i < BIT_LIST_LENGTH - 1; i++) {
    if (may_end_list(i) && i == marbles) break;
    plane[place[i]] = 1;
  }
}

MBL_MAY_BE_UNUSED static const struct mbl_learning star_learning = {
    MBL_NUMBERS_AS_KEYS, .mark_marbles = star_mark_marbles};

const struct mbl_ruleset mbl_chinese_checkers = {
    .name = "chinese-checkers",
    .options = mbl_star_options,
    .option_count = STAR_OPTIONS,
    .start_and_draw_options = 1 << STAR_TIEBREAK,
    .complete_settings = mbl_star_complete_settings,
    .explanations = mbl_star_explanations,
    .board_size = sizeof(struct star_board),
    .build_board = star_build_board,
    .kernels = {MBL_ON_EACH_PATH(mbl_star_kernel)},
    .put_marbles = star_put_marbles,
    .find_marbles = star_find_marbles,
    .colour_bits = star_colour_bits,
    .hash_marbles = star_hash_marbles,
    .winning_players = mbl_star_winning_players,
    .win_reason = MARBLES_REASON_GOAL,
    .resolve = mbl_star_resolve,
    .move_between = star_move_between,
    .cells_of = cells_of,
    .describe = star_describe,
    .path = mbl_star_path,
    .next_hops = mbl_star_next_hops,
    .notation = {.cell_naming = MBL_BY_NUMBER,
                 .separator = "-",
                 .separators_read = MBL_WORDS("->", "=>", "-", ":"),
                 .most_cells = MARBLES_TEXT_LIMIT / 2,
                 .example = "6-15"},
    .artwork = MBL_ROUND_BOARD,
    .learning = {MBL_LEARNING(&star_learning)},
};
