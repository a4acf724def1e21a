#include "human.h"

#include "../cli.h"
#include "display.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* One byte past the limit is kept, so that the library sees when a line is too long. */
enum { LINE_SIZE = MARBLES_TEXT_LIMIT + 2 };

/* Reads a line as printable ASCII, without its leading spaces. Returns false at the end. */
static bool read_line(char line[LINE_SIZE]) {
  size_t length = 0;
  int byte = getchar();
  if (byte == EOF) return false;
  for (; byte != EOF && byte != '\n'; byte = getchar()) {
    if (isspace(byte)) byte = ' ';
    if (length < LINE_SIZE - 1 && (length > 0 || byte != ' ')) line[length++] = cli_printable(byte);
  }
  line[length] = '\0';
  return true;
}

static bool ask(const marbles_state *state, char line[LINE_SIZE]) {
  static bool greeted;
  bool at_terminal = isatty(STDIN_FILENO);
  if (at_terminal && !greeted) puts("Type a move, 'moves' to list them, 'help' or 'quit'.");
  greeted = true;
  if (at_terminal) printf("%s> ", player_name(state, marbles_state_turn(state)));
  fflush(stdout); /* A program at the other end of a pipe waits for the board, too. */
  if (read_line(line)) return true;
  if (at_terminal) putchar('\n');
  return false;
}

/* Returns what follows the command, or NULL if the line holds something else. */
static char *match_command(char *line, const char *command) {
  while (*command && tolower((unsigned char)*line) == *command) {
    line++;
    command++;
  }
  return !*command && (*line == ' ' || !*line) ? line : NULL;
}

static void list_moves(const marbles_state *state, char *cell_names) {
  const marbles_board *board = marbles_state_board(state);
  int32_t cells[LINE_SIZE / 2];
  size_t selected = 0;
  for (char *name = strtok(cell_names, " ,"); name; name = strtok(NULL, " ,")) {
    int32_t cell = marbles_board_find_cell(board, name);
    if (cell == MARBLES_NONE) {
      printf("there is no cell '%s'\n", name);
      return;
    }
    cells[selected++] = cell;
  }

  size_t capacity = marbles_board_max_moves(board);
  marbles_move *moves = cli_allocate(capacity, sizeof *moves);
  size_t count = selected ? marbles_state_selection_moves(state, cells, selected, moves, capacity)
                          : marbles_state_moves(state, moves, capacity);
  display_move_list(state, moves, count);
  free(moves);
}

static void show_help(void) {
  puts("Type a move:\n"
       "  a1b2           Abalone, in line: the rear marble, and where it goes\n"
       "  c3c5d3         Abalone, sideways: both ends, and where the first of them goes\n"
       "  6-15           Chinese Checkers: from one hole to another\n"
       "  pass           when you have no other move\n"
       "or a command:\n"
       "  moves          list the legal moves\n"
       "  moves CELL...  list the moves of just these marbles\n"
       "  board          show the board again\n"
       "  help           show this help\n"
       "  quit           stop playing");
}

static void explain(const marbles_error *error) {
  bool is_illegal = error->status / 100 == 2; /* Statuses 200-299. */
  printf("%s: %s\n", is_illegal ? "illegal move" : "not understood", error->message);
}

marbles_move human_move(const marbles_state *state) {
  char line[LINE_SIZE] = "";
  display_board(state);
  while (ask(state, line) && !match_command(line, "quit")) {
    marbles_move move = 0;
    marbles_error error;
    char *selection = match_command(line, "moves");
    if (selection)
      list_moves(state, selection);
    else if (match_command(line, "board"))
      display_board(state);
    else if (match_command(line, "help"))
      show_help();
    else if (marbles_move_parse(state, line, &move, &error) == MARBLES_OK)
      return move;
    else if (*line)
      explain(&error);
  }
  return 0;
}
