#include "display.h"

#include "../cli.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_WIDTH = 79, MOVE_TEXT_SIZE = 32 };

static int32_t player_count(const marbles_state *state) {
  return marbles_board_player_count(marbles_state_board(state));
}

const char *player_name(const marbles_state *state, int32_t player) {
  return marbles_board_colour_name(marbles_state_board(state), player);
}

/* Calls `format` once for the length and once for the text. */
static void print_state(size_t (*format)(const marbles_state *, char *, size_t),
                        const marbles_state *state) {
  size_t size = format(state, NULL, 0) + 1;
  char *text = cli_allocate(size, 1);
  format(state, text, size);
  fputs(text, stdout);
  free(text);
}

static void print_scores(const marbles_state *state) {
  int32_t winning_score = marbles_board_winning_score(marbles_state_board(state));
  if (winning_score == 0) return;
  int32_t players = player_count(state);
  int32_t *scores = cli_allocate((size_t)players, sizeof *scores);
  marbles_state_scores(state, scores, (size_t)players);
  for (int32_t player = 0; player < players; player++)
    printf("%s%s %" PRId32, player ? ", " : "score: ", player_name(state, player), scores[player]);
  printf(" (%" PRId32 " wins)\n", winning_score);
  free(scores);
}

static void print_turn(const marbles_state *state) {
  const marbles_board *board = marbles_state_board(state);
  int32_t player = marbles_state_turn(state);
  const char *separator = "; it also plays ";
  printf("%s to move", player_name(state, player));
  for (int32_t colour = 0; colour < marbles_board_colour_count(board); colour++) {
    if (colour == player || marbles_board_colour_owner(board, colour) != player) continue;
    printf("%s%s", separator, marbles_board_colour_name(board, colour));
    separator = " and ";
  }
  putchar('\n');
}

void display_board(const marbles_state *state) {
  putchar('\n');
  print_state(marbles_state_diagram, state);
  putchar('\n');
  print_scores(state);
  if (!marbles_state_is_over(state)) print_turn(state);
}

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

/* Returns how many there are. */
static int print_winners(const marbles_state *state, const char *separator, int letters) {
  int count = 0;
  for (int32_t player = 0; player < player_count(state); player++) {
    if (marbles_state_winners(state) >> player & 1)
      printf("%s%.*s", count++ ? separator : "", letters, player_name(state, player));
  }
  return count;
}

void display_result(const marbles_state *state) {
  enum { INITIAL = 1, WHOLE_NAME = -1 };
  if (marbles_state_is_over(state)) {
    int winners = print_winners(state, " and ", WHOLE_NAME);
    puts(winners == 0 ? "the game is drawn" : winners == 1 ? " wins!" : " win!");
  }
  fputs("position: ", stdout);
  print_state(marbles_state_format, state);
  fputs("\nwinners: ", stdout);
  puts(print_winners(state, "", INITIAL) ? "" : "-");
}
