/* A board's life, and its answers about the rules and the players. */
#include "model/board.h"

static void place_start(marbles_board *board) {
  struct mbl_setup setup = {.turn = mbl_rules_common(&board->rules, MBL_FIRST)};
  memcpy(setup.colour, board->home_of, sizeof setup.colour);
  board->start.board = board;
  mbl_setup_store(&board->start, &setup, NULL);
}

static void measure_goals(marbles_board *board) {
  const struct mbl_geometry *geometry = &board->geometry;
  for (int tip = 0; tip < geometry->cell_count; tip++) {
    bool is_tip =
        mbl_point_distance(geometry->point[tip], (struct mbl_point){0, 0}) == geometry->radius;
    for (int cell = 0; is_tip && board->goal_of[tip] != MARBLES_NONE && cell < geometry->cell_count;
         cell++)
      board->to_goal[board->goal_of[tip]][cell] =
          (uint8_t)mbl_point_distance(geometry->point[cell], geometry->point[tip]);
  }
}

static void order_turns(marbles_board *board) {
  unsigned players = (unsigned)board->rules.players;
  for (unsigned skipped = 0; skipped < all_players(board); skipped++) {
    for (unsigned player = 0; player < players; player++) {
      unsigned next = (player + 1) % players;
      while (has_bit(skipped, next)) next = (next + 1) % players;
      board->next_player[skipped][player] = (uint8_t)next;
    }
  }
}

marbles_status mbl_board_from_rules(const struct mbl_rules *rules, enum mbl_cpu_path path,
                                    marbles_board **result) {
  marbles_board *board = *result = mbl_allocate_aligned(rules->ruleset->board_size);
  if (!board) return MARBLES_OUT_OF_MEMORY;
  atomic_init(&board->references, 1);
  board->rules = *rules;
  board->cpu_path = path;
  memset(board->home_of, MARBLES_NONE, sizeof board->home_of);
  memset(board->goal_of, MARBLES_NONE, sizeof board->goal_of);
  for (int player = 0; player < rules->players; player++)
    board->team[player] = (uint8_t)(1 << player);
  order_turns(board);
  rules->ruleset->build_board(board);
  measure_goals(board);
  mbl_find_symmetries(board);
  place_start(board);
  return MARBLES_OK;
}

marbles_status mbl_board_new_on_path(const char *text, enum mbl_cpu_path path,
                                     marbles_board **result, marbles_error *error) {
  if (!result) return mbl_fail_null(error, "board");
  *result = NULL;
  if (!text) return mbl_fail_null(error, "rules");
  struct mbl_rules rules;
  marbles_status status = mbl_rules_parse(&rules, text, error);
  if (status) return status;
  return mbl_board_from_rules(&rules, path, result) ? mbl_fail_memory(error) : mbl_succeed(error);
}

marbles_status marbles_board_new(const char *rules, marbles_board **board, marbles_error *error) {
  return mbl_board_new_on_path(rules, mbl_fastest_cpu_path(), board, error);
}

/* The count is the one part of a board that changes, which is why these cast away const. */
const marbles_board *mbl_board_hold(const marbles_board *board) {
  atomic_fetch_add_explicit(&((marbles_board *)board)->references, 1, memory_order_relaxed);
  return board;
}

void mbl_board_release(const marbles_board *board) {
  marbles_board_free((marbles_board *)board);
}

void marbles_board_free(marbles_board *board) {
  if (board && atomic_fetch_sub_explicit(&board->references, 1, memory_order_acq_rel) == 1)
    mbl_free_aligned(board);
}

size_t marbles_board_format(const marbles_board *board, char *text, size_t size) {
  struct mbl_writer writer = mbl_writer_on(text, size);
  if (board) mbl_rules_write(&board->rules, &writer);
  return writer.length;
}

size_t marbles_board_max_moves(const marbles_board *board) {
  return board ? board->max_moves : 0;
}

const char *marbles_board_cpu_path(const marbles_board *board) {
  if (!board) return NULL;
  return board->cpu_path == MBL_X86_64_V3 ? "x86-64-v3" : "portable";
}

int32_t marbles_board_player_count(const marbles_board *board) {
  return board ? board->rules.players : 0;
}

int32_t marbles_board_player_team(const marbles_board *board, int32_t player) {
  return is_player(board, player) ? (int32_t)lowest_bit(board->team[player]) : MARBLES_NONE;
}

int32_t marbles_board_winning_score(const marbles_board *board) {
  return board ? board->winning_score : 0;
}

int32_t marbles_board_colour_count(const marbles_board *board) {
  return board ? board->colours : 0;
}

const char *marbles_board_colour_name(const marbles_board *board, int32_t colour) {
  return is_colour(board, colour) ? colour_name(colour) : NULL;
}

int32_t marbles_board_colour_owner(const marbles_board *board, int32_t colour) {
  return is_colour(board, colour) ? owner_of(board, colour) : MARBLES_NONE;
}
