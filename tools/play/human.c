#include "human.h"

#include "commands.h"
#include "describe.h"
#include "turn.h"

#include <ctype.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

/* One byte past the limit is kept, to show that a line is too long. */
enum { LINE_SIZE = MARBLES_TEXT_LIMIT + 2 };

/* Reads a line without the spaces at its ends, and returns its length, or EOF. */
static int read_line(char line[LINE_SIZE]) {
  int length = 0;
  int byte = getchar();
  if (byte == EOF) return EOF;
  for (; byte != EOF && byte != '\n'; byte = getchar()) {
    if (isspace(byte)) byte = ' ';
    if (length < LINE_SIZE - 1 && (length > 0 || byte != ' '))
      line[length++] = (char)(byte ? byte : '?');
  }
  while (length > 0 && length <= MARBLES_TEXT_LIMIT && line[length - 1] == ' ') length--;
  line[length] = '\0';
  return length;
}

static void prompt(const struct table *table) {
  static bool greeted;
  const marbles_state *state = marbles_game_state(table->game);
  if (!greeted) puts("Type a move, 'moves' to list them, 'hint', 'rules', 'help' or 'quit'.");
  greeted = true;
  if (is_humans_turn(table)) {
    fputs(player_name(state, marbles_state_turn(state)), stdout);
    print_move_of_turn(table->game);
  } else {
    fputs("undo, save FILE or quit", stdout);
  }
  fputs("> ", stdout);
}

bool human_act(struct table *table) {
  bool at_terminal = isatty(STDIN_FILENO);
  enum effect effect = UNCHANGED;
  while (effect == UNCHANGED) {
    if (at_terminal) prompt(table);
    fflush(stdout); /* A program at the other end of a pipe waits for the board, too. */
    char line[LINE_SIZE];
    int length = read_line(line);
    if (length == EOF) {
      if (at_terminal) putchar('\n');
      return false;
    }
    if (length > MARBLES_TEXT_LIMIT)
      printf("not understood: the line is longer than %d bytes\n", MARBLES_TEXT_LIMIT);
    else if (length > 0)
      effect = carry_out(table, line);
  }
  return effect == CHANGED;
}

bool human_has_piped_input(void) {
  enum { PATIENCE_MS = 1000 };
  struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
  return !isatty(STDIN_FILENO) && poll(&input, 1, PATIENCE_MS) > 0;
}
