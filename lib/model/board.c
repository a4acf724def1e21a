/* Making a board, and what it says about its players and colours. */
#include "model/board.h"

#include "model/setup.h"

/* It fails only if a game's homes disagree with its count of marbles. */
static marbles_status set_start(marbles_board *board, marbles_error *error) {
  int first_hue = mbl_common_setting(&board->settings, MBL_FIRST);
  struct mbl_setup setup = {.turn = mbl_colour_with_hue(&board->settings, first_hue),
                            .moves_made = board->moves_per_turn - 1};
  memcpy(setup.colour, board->home_of, sizeof setup.colour);
  board->start.board = board;
  return mbl_setup_store(&board->start, &setup, error);
}

/* A goal's tip is its cell that lies farthest from the centre. */
static void measure_goal(marbles_board *board, int colour) {
  const struct mbl_geometry *geometry = &board->geometry;
  int tip = MARBLES_NONE, farthest = -1;
  for (int cell = 0; cell < geometry->cell_count; cell++) {
    if (board->goal_of[cell] != colour) continue;
    int distance = mbl_point_distance(geometry->point[cell], (struct mbl_point){0, 0});
    if (distance <= farthest) continue;
    farthest = distance;
    tip = cell;
  }
  if (tip == MARBLES_NONE) return;
  board->has_goals = true;
  for (int cell = 0; cell < geometry->cell_count; cell++) {
    int steps = mbl_point_distance(geometry->point[cell], geometry->point[tip]);
    board->steps_to_tip[colour][cell] = (uint8_t)steps;
    if (board->home_of[cell] == colour) board->steps_at_start[owner_of(board, colour)] += steps;
    if (board->goal_of[cell] == colour) board->steps_at_end[owner_of(board, colour)] += steps;
  }
}

static struct mbl_kernel kernel_for(const struct mbl_ruleset *ruleset, enum mbl_cpu_path path) {
  while (!ruleset->kernels[path]) path--;
  struct mbl_kernel kernel = *ruleset->kernels[path];
  while (!kernel.playout) kernel.playout = ruleset->kernels[--path]->playout;
  return kernel;
}

static void order_turns(marbles_board *board) {
  unsigned players = (unsigned)board->settings.players;
  for (unsigned skipped = 0; skipped < all_players(board); skipped++) {
    for (unsigned player = 0; player < players; player++) {
      unsigned next = (player + 1) % players;
      while (has_bit(skipped, next)) next = (next + 1) % players;
      board->next_player[skipped][player] = (uint8_t)next;
    }
  }
}

void mbl_form_teams(marbles_board *board) {
  int players = board->settings.players;
  for (int player = 0; player < players; player++)
    board->team[player] |= (uint8_t)(1 << (player + players / 2) % players);
}

marbles_status mbl_board_from_settings(const struct mbl_settings *settings, enum mbl_cpu_path path,
                                       struct mbl_allocator allocator, marbles_board **result,
                                       marbles_error *error) {
  marbles_board *board = mbl_allocate_aligned(allocator, settings->ruleset->board_size);
  if (!board) return mbl_fail_memory(error);
  atomic_init(&board->own_references, 1);
  board->references = &board->own_references;
  board->allocator = allocator;
  board->settings = *settings;
  board->colours = settings->colours;
  board->cpu_path = path;
  board->kernel = kernel_for(settings->ruleset, path);
  board->colour_bits = settings->ruleset->colour_bits;
  if (!board->colour_bits) board->colour_bits = mbl_bits_of_found_marbles;
  memset(board->home_of, MARBLES_NONE, sizeof board->home_of);
  memset(board->goal_of, MARBLES_NONE, sizeof board->goal_of);
  for (int player = 0; player < settings->players; player++)
    board->team[player] = (uint8_t)(1 << player);
  order_turns(board);
  board->longest_column = board->moves_per_turn = 1;
  settings->ruleset->build_board(board);
  if (board->colours != 2) board->kernel.set = NULL;
  if (!board->most_marbles) board->most_marbles = board->marbles_per_colour;
  board->score_bits = board->winning_score < 8 ? 3 : 4;
  board->set_words = ((size_t)board->geometry.cell_count + 63) / 64;
  for (int colour = 0; colour < board->colours; colour++) measure_goal(board, colour);
  mbl_find_symmetries(board);
  marbles_status status = set_start(board, error);
  if (status)
    mbl_free_aligned(board);
  else
    *result = board;
  return status;
}

size_t marbles_board_max_moves(const marbles_board *board) {
  return board ? board->max_moves : 0;
}

const char *marbles_board_cpu_path(const marbles_board *board) {
  return board ? mbl_cpu_path_name(board->cpu_path) : NULL;
}

int32_t marbles_board_player_count(const marbles_board *board) {
  return board ? board->settings.players : 0;
}

int32_t marbles_board_player_team(const marbles_board *board, int32_t player) {
  return is_player(board, player) ? (int32_t)lowest_bit_index(board->team[player]) : MARBLES_NONE;
}

int32_t marbles_board_winning_score(const marbles_board *board) {
  return board ? board->winning_score : 0;
}

int32_t marbles_board_colour_count(const marbles_board *board) {
  return board ? board->colours : 0;
}

const char *marbles_board_colour_name(const marbles_board *board, int32_t colour) {
  return is_colour(board, colour) ? colour_name(board, colour) : NULL;
}

int32_t marbles_board_colour_owner(const marbles_board *board, int32_t colour) {
  return is_colour(board, colour) ? owner_of(board, colour) : MARBLES_NONE;
}
