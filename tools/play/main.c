/* marbles-play: plays either game at a terminal or from a pipe. */
#include "archive.h"
#include "cli.h"
#include "describe.h"
#include "display.h"
#include "human.h"
#include "picture.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static const char help[] =
    "Usage: marbles-play [RULES] [--seats LIST] [--seed N] [--position TEXT] [--toss]\n"
    "                    [--games N] [--encoding NAME]\n"
    "Plays a game, reading one move a line, and ends with the position and winners.\n"
    "RULES is abalone (the default) or chinese-checkers, with any options, as in\n"
    "abalone:board=91 or chinese-checkers:players=3,hops=long. In a game, 'rules'\n"
    "explains it and 'help' lists the commands.\n"
    "\n"
    "  --seats LIST     human, random, bot, or bot:1 (weakest) to bot:5 for each\n"
    "                   player, joined by commas; the last one fills the remaining\n"
    "                   seats (default: human; bot is bot:3). For finer steps,\n"
    "                   take bot:strength=1 (a beginner) to bot:strength=20\n"
    "  --seed N         make the bots, the random moves and the toss repeatable\n"
    "  --position TEXT  play from this position instead of the start\n"
    "  --toss           choose who moves first by a coin toss\n"
    "  --games N        play a match without humans or a board, and print each\n"
    "                   game's number, plies and winners\n"
    "  --encoding NAME  that of the files to load, if it is not UTF-8, such as gbk\n";

/* What every game begins from. */
struct setup {
  marbles_state *start;
  uint64_t seed;
  bool toss;
};

static void begin_game(struct table *table, struct setup *setup) {
  table->computer = computer_start(&setup->seed);
  if (setup->toss) computer_toss(&table->computer, setup->start);
  cli_require(marbles_game_from_state(setup->start, &table->game));
}

static void end_game(struct table *table) {
  computer_stop(&table->computer);
  marbles_game_free(table->game);
}

static void play_game(struct table *table, struct setup *setup) {
  begin_game(table, setup);
  if (setup->toss)
    printf("%s wins the toss\n", player_name(setup->start, marbles_state_turn(setup->start)));
  bool takes_commands = has_human(table, setup->start) || human_has_piped_input();
  do {
    table_play_on(table);
    show_picture(table->game);
  } while (takes_commands && human_act(table));
  display_result(table->game);
  free(table->storage.files);
  end_game(table);
}

static void play_match(struct table *table, struct setup *setup, uint64_t games) {
  for (uint64_t number = 1; number <= games; number++) {
    begin_game(table, setup);
    table_play_on(table);
    printf("%" PRIu64 "\t%zu\t", number, marbles_game_ply(table->game));
    display_winners(table->game);
    end_game(table);
    if (fflush(stdout) != 0) return;
  }
}

/* Returns why the arguments do not go together, or NULL. */
static const char *conflict(const struct table *table, int32_t named_seats,
                            const struct setup *setup) {
  const marbles_state *start = setup->start;
  if (named_seats > marbles_board_player_count(marbles_state_board(start)))
    return "--seats names more seats than the game has players";
  if (setup->toss && (marbles_state_leavers(start) || marbles_state_winners(start)))
    return "--toss needs a position in which everyone is still playing";
  if (table->is_quiet && has_human(table, start))
    return "--games has no seat for a human; name others, as in --seats bot,random";
  return NULL;
}

int main(int argc, char **argv) {
  const char *rules = "abalone", *seat_list = "human";
  const char *seed = NULL, *position = NULL, *games_text = NULL, *encoding = NULL;
  struct setup setup = {0};
  const struct cli_argument arguments[] = {
      {.name = "RULES", .value = &rules},         {.name = "--seats", .value = &seat_list},
      {.name = "--seed", .value = &seed},         {.name = "--position", .value = &position},
      {.name = "--toss", .flag = &setup.toss},    {.name = "--games", .value = &games_text},
      {.name = "--encoding", .value = &encoding}, {0},
  };
  cli_parse("marbles-play", help, arguments, argc, argv);
  setup.seed = seed ? cli_number("--seed", seed, UINT64_MAX) : (uint64_t)time(NULL);
  uint64_t games = games_text ? cli_number("--games", games_text, UINT32_MAX) : 0;
  archive_check_encoding(encoding);
  struct table table = {.storage.encoding = encoding, .is_quiet = games_text != NULL};
  int32_t named_seats = parse_seats(seat_list, table.seats);

  setup.start = cli_new_state(rules, position);
  const char *fault = conflict(&table, named_seats, &setup);
  if (fault) {
    marbles_state_free(setup.start);
    cli_refuse("%s", fault);
  }
  if (games_text)
    play_match(&table, &setup, games);
  else
    play_game(&table, &setup);
  marbles_state_free(setup.start);
  cli_finish();
}
