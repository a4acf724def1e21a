#include "display.h"

#include "cli.h"
#include "describe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_WIDTH = 79 };

static const char *effect(uint32_t kind) {
  switch (kind) {
    case MARBLES_KIND_PUSH: return " and pushes";
    case MARBLES_KIND_EJECTION: return " and ejects a marble";
    case MARBLES_KIND_SWAP: return " and swaps a blocker out";
    default: return "";
  }
}

void display_move(const marbles_state *state, marbles_move move) {
  char text[MOVE_TEXT_SIZE];
  marbles_move_format(state, move, text, sizeof text);
  printf("%s plays %s%s\n", player_name(state, marbles_state_turn(state)), text,
         effect(marbles_move_kind(state, move)));
}

/* Shorter texts come first, which puts 9-17 before 10-23 and in-line moves before side-steps. */
static int compare_move_texts(const void *a, const void *b) {
  int by_length = (int)strlen(a) - (int)strlen(b);
  return by_length ? by_length : strcmp(a, b);
}

void display_move_list(const marbles_state *state, const marbles_move *moves, size_t count) {
  if (count == 0) {
    puts("no moves");
    return;
  }
  char(*texts)[MOVE_TEXT_SIZE] = cli_allocate(count, sizeof *texts);
  for (size_t i = 0; i < count; i++) marbles_move_format(state, moves[i], texts[i], sizeof *texts);
  qsort(texts, count, sizeof *texts, compare_move_texts);

  size_t width = strlen(texts[count - 1]) + 2;
  size_t columns = LINE_WIDTH / width;
  for (size_t i = 0; i < count; i++) {
    if ((i + 1) % columns == 0 || i + 1 == count)
      puts(texts[i]);
    else
      printf("%-*s", (int)width, texts[i]);
  }
  free(texts);
}

void display_winners(const marbles_game *game) {
  puts(print_players(marbles_game_state(game), marbles_game_winners(game), "", INITIALS) ? ""
                                                                                         : "-");
}

void display_result(const marbles_game *game) {
  fputs("position: ", stdout);
  print_state(marbles_state_format, marbles_game_state(game));
  fputs("\nwinners: ", stdout);
  display_winners(game);
}
