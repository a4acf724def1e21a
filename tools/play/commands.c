#include "commands.h"

#include "analysis.h"
#include "annotations.h"
#include "cli.h"
#include "describe.h"
#include "display.h"
#include "escape.h"
#include "picture.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static enum effect list_moves(struct table *table, char *cell_names) {
  const marbles_state *state = marbles_game_state(table->game);
  const marbles_board *board = marbles_state_board(state);
  int32_t cells[MARBLES_TEXT_LIMIT / 2];
  size_t selected = 0;
  for (char *name = strtok(cell_names, " ,"); name; name = strtok(NULL, " ,")) {
    int32_t cell = marbles_board_find_cell(board, name);
    if (cell == MARBLES_NONE) {
      fputs("there is no cell '", stdout);
      print_escaped(stdout, name);
      puts("'");
      return UNCHANGED;
    }
    cells[selected++] = cell;
  }

  size_t capacity = marbles_board_max_moves(board);
  marbles_move *moves = cli_allocate(capacity, sizeof *moves);
  size_t count = selected ? marbles_state_selection_moves(state, cells, selected, moves, capacity)
                          : marbles_state_moves(state, moves, capacity);
  display_move_list(state, moves, marbles_game_is_over(table->game) ? 0 : count);
  free(moves);
  return UNCHANGED;
}

static enum effect refuse(const char *why) {
  puts(why);
  return UNCHANGED;
}

static enum effect show_board(struct table *table) {
  show_picture(table->game);
  return UNCHANGED;
}

static enum effect show_rules(struct table *table) {
  display_rules(marbles_state_board(marbles_game_state(table->game)));
  return UNCHANGED;
}

static enum effect hint(struct table *table) {
  enum { HINT_LEVEL = 4 };
  if (marbles_game_is_over(table->game)) return refuse("cannot hint: the game has ended");
  char text[MOVE_TEXT_SIZE];
  marbles_move move = computer_move(&table->computer, HINT_LEVEL, table->game);
  marbles_move_format(marbles_game_state(table->game), move, text, sizeof text);
  printf("hint: %s\n", text);
  return UNCHANGED;
}

static enum effect analyse(struct table *table) {
  if (marbles_game_is_over(table->game)) return refuse("cannot analyse: the game has ended");
  print_analysis(table->game);
  return UNCHANGED;
}

static enum effect undo(struct table *table) {
  return table_undo(table) ? CHANGED : refuse("there is nothing to undo");
}

static enum effect redo(struct table *table) {
  return table_redo(table) ? CHANGED : refuse("there is nothing to redo");
}

static enum effect resign(struct table *table) {
  const marbles_state *state = marbles_game_state(table->game);
  int32_t player = marbles_state_turn(state);
  if (!is_humans_turn(table)) return refuse("cannot resign: the game has ended");
  marbles_status status = marbles_game_resign(table->game, player);
  if (status == MARBLES_LIMIT_REACHED) return refuse("cannot resign: the variations are too deep");
  cli_require(status);
  printf("%s resigns\n", player_name(state, player));
  return CHANGED;
}

/* It adds to any comment that is there, which may be somebody else's. */
static enum effect comment(struct table *table, char *text) {
  if (!*text) return refuse("cannot comment: give some text, as in 'comment a fine move'");
  marbles_node node = marbles_game_node(table->game, marbles_game_ply(table->game));
  const char *old = marbles_node_comment(table->game, node, MARBLES_COMMENT_AFTER);
  size_t size = (old ? strlen(old) + 1 : 0) + strlen(text) + 1;
  char *joined = cli_allocate(size, 1);
  snprintf(joined, size, "%s%s%s", old ? old : "", old ? " " : "", text);
  marbles_error error;
  if (marbles_node_set_comment(table->game, node, MARBLES_COMMENT_AFTER, joined, &error))
    printf("cannot comment: %s\n", error.message);
  else
    print_annotations(table->game);
  free(joined);
  return UNCHANGED;
}

static enum effect save_to(struct table *table, const char *path, bool is_forced) {
  if (!*path) return refuse("cannot save: name a file, as in 'save game.pgn'");
  save_game(&table->storage, table->game, path, is_forced);
  return UNCHANGED;
}

static enum effect save(struct table *table, char *path) {
  return save_to(table, path, false);
}

static enum effect save_over(struct table *table, char *path) {
  return save_to(table, path, true);
}

static enum effect load(struct table *table, char *path) {
  if (!*path) return refuse("cannot load: name a file, as in 'load game.pgn'");
  return load_game(&table->storage, &table->game, path) ? CHANGED : UNCHANGED;
}

static enum effect show_help(struct table *table) {
  (void)table;
  puts("Type a move:\n"
       "  a1b2           Abalone, in line: the rear marble, and where it goes\n"
       "  c3c5d3         Abalone, sideways: both ends, and where the first of them goes\n"
       "  6-15           Chinese Checkers: from one hole to another\n"
       "  pass           when you have no other move\n"
       "or a command:\n"
       "  moves          list the legal moves\n"
       "  moves CELL...  list the moves of just these marbles\n"
       "  hint           ask the bot for a move\n"
       "  analyse        show the three best moves, with scores and lines\n"
       "  board          show the board again\n"
       "  rules          explain the game that is being played\n"
       "  undo, redo     go back, or forward again, to a human's move\n"
       "  resign         give up, as the player to move\n"
       "  comment TEXT   add a comment on the last move, which a save keeps\n"
       "  save FILE      write the game to a file\n"
       "  save! FILE     the same, even if the file holds something else\n"
       "  load FILE      go on with the game in a file\n"
       "  help           show this help\n"
       "  quit           stop playing");
  return UNCHANGED;
}

static enum effect quit(struct table *table) {
  (void)table;
  return STOPPED;
}

static enum effect play_move(struct table *table, const char *text) {
  if (!is_humans_turn(table))
    return refuse("illegal move: the game has ended; type 'undo', 'save FILE' or 'quit'");
  marbles_move move = 0;
  marbles_error error;
  marbles_status status = marbles_move_parse(marbles_game_state(table->game), text, &move, &error);
  if (status == MARBLES_OK) return table_play(table, move, text) ? CHANGED : UNCHANGED;
  bool is_illegal = status / 100 == 2; /* Statuses 200-299. */
  printf("%s: %s\n", is_illegal ? "illegal move" : "not understood", error.message);
  return UNCHANGED;
}

static const struct command {
  const char *name;
  enum effect (*run)(struct table *table);
  enum effect (*run_on)(struct table *table, char *argument);
} commands[] = {
    {"moves", .run_on = list_moves}, {"board", .run = show_board},   {"rules", .run = show_rules},
    {"undo", .run = undo},           {"redo", .run = redo},          {"resign", .run = resign},
    {"save", .run_on = save},        {"load", .run_on = load},       {"help", .run = show_help},
    {"hint", .run = hint},           {"analyse", .run = analyse},    {"quit", .run = quit},
    {"comment", .run_on = comment},  {"save!", .run_on = save_over}, {0},
};

enum effect carry_out(struct table *table, char *line) {
  size_t length = strcspn(line, " ");
  char *argument = line + length + strspn(line + length, " ");
  for (const struct command *command = commands; command->name; command++) {
    if (strncasecmp(command->name, line, length) != 0 || command->name[length]) continue;
    if (command->run_on) return command->run_on(table, argument);
    if (!*argument) return command->run(table);
    printf("not understood: '%s' takes nothing after it\n", command->name);
    return UNCHANGED;
  }
  return play_move(table, line);
}
