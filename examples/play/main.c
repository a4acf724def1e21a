/* marbles-play: plays either game at a terminal or from a pipe. */
#include "cli.h"
#include "describe.h"
#include "display.h"
#include "human.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char help[] =
    "Usage: marbles-play [RULES] [--seats LIST] [--seed N] [--position TEXT] [--toss]\n"
    "Plays a game, reading one move a line, and ends with the position and winners.\n"
    "RULES is abalone (the default) or chinese-checkers, with any options, as in\n"
    "chinese-checkers:players=3,hops=long. In a game, 'help' lists the commands.\n"
    "\n"
    "  --seats LIST     human or random for each player, joined by commas; the last\n"
    "                   one fills the remaining seats (default: human)\n"
    "  --seed N         make the random moves and the toss repeatable\n"
    "  --position TEXT  play from this position instead of the start\n"
    "  --toss           choose who moves first by a coin toss\n";

/* A 64-bit linear congruential generator, unlike rand() the same on every platform. */
static size_t random_below(uint64_t *seed, size_t limit) {
  *seed = *seed * 6364136223846793005U + 1442695040888963407U;
  return (size_t)((*seed >> 32) * limit >> 32);
}

static marbles_move random_move(const marbles_state *state, uint64_t *seed) {
  size_t capacity = marbles_board_max_moves(marbles_state_board(state));
  marbles_move *moves = cli_allocate(capacity, sizeof *moves);
  marbles_move move = moves[random_below(seed, marbles_state_moves(state, moves, capacity))];
  free(moves);
  return move;
}

static enum seat parse_seat(const char *name, size_t length) {
  static const char *const names[] = {[HUMAN] = "human", [RANDOM] = "random"};
  for (size_t seat = 0; seat < sizeof names / sizeof *names; seat++) {
    if (strncmp(names[seat], name, length) == 0 && !names[seat][length]) return (enum seat)seat;
  }
  cli_refuse("--seats takes human or random, not '%.*s'", (int)length, name);
}

/* Returns how many seats the list names. The last of them fills the rest. */
static int32_t parse_seats(const char *list, enum seat seats[MAX_PLAYERS]) {
  int32_t named = 1;
  for (int32_t player = 0; player < MAX_PLAYERS; player++) {
    size_t length = strcspn(list, ",");
    seats[player] = parse_seat(list, length);
    if (list[length]) {
      list += length + 1;
      named++;
    }
  }
  return named;
}

/* Sets the state again from its own cells and scores, with a random player to move. */
static void toss_for_turn(marbles_state *state, uint64_t *seed) {
  if (marbles_state_leavers(state) || marbles_state_winners(state)) {
    marbles_state_free(state);
    cli_refuse("--toss needs a position in which everyone is still playing");
  }
  size_t cell_count = marbles_state_cells(state, NULL, 0);
  int32_t *cells = cli_allocate(cell_count, sizeof *cells);
  marbles_state_cells(state, cells, cell_count);
  int32_t scores[MAX_PLAYERS];
  size_t players = marbles_state_scores(state, scores, MAX_PLAYERS);
  int32_t first = (int32_t)random_below(seed, players);
  marbles_state_set(state, cells, cell_count, first, scores, players, NULL);
  printf("%s wins the toss\n", player_name(state, marbles_state_turn(state)));
  free(cells);
}

static void play(struct table *table, uint64_t *seed) {
  bool takes_commands = has_human(table) || human_has_piped_input();
  do {
    while (!marbles_game_is_over(table->game) && !is_humans_turn(table)) {
      if (!table_play(table, random_move(marbles_game_state(table->game), seed))) break;
    }
    print_board(table->game);
  } while (takes_commands && human_act(table));
}

int main(int argc, char **argv) {
  const char *rules = "abalone";
  const char *seat_list = "human";
  const char *seed_text = NULL;
  const char *position = NULL;
  bool toss = false;
  const struct cli_argument arguments[] = {
      {.name = "RULES", .value = &rules},      {.name = "--seats", .value = &seat_list},
      {.name = "--seed", .value = &seed_text}, {.name = "--position", .value = &position},
      {.name = "--toss", .flag = &toss},       {0},
  };
  cli_parse("marbles-play", help, arguments, argc, argv);
  uint64_t seed = seed_text ? cli_number("--seed", seed_text, UINT64_MAX) : (uint64_t)time(NULL);
  struct table table = {0};
  int32_t named_seats = parse_seats(seat_list, table.seats);

  marbles_state *state = cli_new_state(rules, position);
  int32_t players = marbles_board_player_count(marbles_state_board(state));
  if (named_seats > players) {
    marbles_state_free(state);
    cli_refuse("--seats names more seats than the game's %d players", (int)players);
  }

  if (toss) toss_for_turn(state, &seed);
  cli_require(marbles_game_from_state(state, &table.game));
  marbles_state_free(state);

  play(&table, &seed);
  display_result(table.game);
  marbles_game_free(table.game);
  cli_finish();
}
