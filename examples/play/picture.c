#include "picture.h"

#include "cli.h"
#include "describe.h"
#include "display.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SCREEN_WIDTH = 80, ROOMY_WIDTH = 8, MAX_MOTIONS = 8 };

struct picture {
  const marbles_board *board;
  int32_t *colours;
  bool *is_marked;
  int reach;      /* From the centre to the furthest cell, in half cells. */
  int cell_width; /* In columns. It is even, since each row is shifted by half a cell. */
  bool in_colour;
};

static bool wants_colour(void) {
  const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
  return isatty(STDOUT_FILENO) && !(refusal && *refusal) && terminal &&
         strcmp(terminal, "dumb") != 0;
}

/* A marble sets both ink and background, so that it shows on light and dark screens alike. */
static const char *style(int32_t colour, bool is_marked) {
  static const char *const marbles[] = {"97;100", "30;107", "97;41", "30;42", "30;43", "97;45"};
  if (colour == MARBLES_NONE) return is_marked ? "36" : "2";
  return marbles[(size_t)colour % (sizeof marbles / sizeof *marbles)];
}

static marbles_coordinates place_of(const marbles_board *board, int32_t cell) {
  marbles_coordinates place;
  cli_require(marbles_board_cell_coordinates(board, cell, &place));
  return place;
}

/* In half cells from the centre. */
static int across(marbles_coordinates place) {
  return 2 * place.q + place.r;
}

static int write_label(const struct picture *picture, int32_t cell, char *label, size_t size) {
  const char *name = marbles_board_cell_name(picture->board, cell);
  int32_t colour = picture->colours[cell];
  bool is_marked = picture->is_marked[cell];
  if (colour == MARBLES_NONE) return snprintf(label, size, is_marked ? "*%s*" : "%s", name);
  return snprintf(label, size, is_marked ? "[%c%s%s]" : "(%c%s%s)",
                  toupper(*marbles_board_colour_name(picture->board, colour)),
                  picture->cell_width >= ROOMY_WIDTH ? " " : "", name);
}

/* Takes the column that the line has reached, and returns the one that it reaches. */
static int draw_cell(const struct picture *picture, int32_t cell, int column) {
  char label[16];
  int length = write_label(picture, cell, label, sizeof label);
  int half_cells = picture->reach + across(place_of(picture->board, cell)) + 1;
  int start = half_cells * picture->cell_width / 2 - (length + 1) / 2;
  printf("%*s", start - column, "");
  if (picture->in_colour)
    printf("\033[%s%sm%s\033[m", picture->is_marked[cell] ? "1;4;" : "",
           style(picture->colours[cell], picture->is_marked[cell]), label);
  else
    fputs(label, stdout);
  return start + length;
}

static void draw(const struct picture *picture) {
  int column = 0;
  putchar('\n');
  for (int32_t cell = 0; cell < marbles_board_cell_count(picture->board); cell++) {
    if (cell && place_of(picture->board, cell).r != place_of(picture->board, cell - 1).r) {
      fputs(picture->cell_width >= ROOMY_WIDTH ? "\n\n" : "\n", stdout);
      column = 0;
    }
    column = draw_cell(picture, cell, column);
  }
  puts("\n");
}

/* A move is described by the state before it, which a copy of the game can go back to. */
static void mark_last_move(const marbles_game *game, bool *is_marked) {
  size_t index = marbles_game_ply(game) - 1;
  marbles_game *before = NULL;
  cli_require(marbles_game_clone(game, &before));
  cli_require(marbles_game_seek(before, index));
  marbles_motion motions[MAX_MOTIONS];
  size_t count = marbles_move_motions(marbles_game_state(before), marbles_game_move(game, index),
                                      motions, MAX_MOTIONS);
  for (size_t i = 0; i < count && i < MAX_MOTIONS; i++) {
    is_marked[motions[i].from] = true;
    if (motions[i].to != MARBLES_NONE) is_marked[motions[i].to] = true;
  }
  marbles_game_free(before);
}

void show_picture(const marbles_game *game) {
  const marbles_state *state = marbles_game_state(game);
  size_t cells = marbles_state_cells(state, NULL, 0), ply = marbles_game_ply(game);
  struct picture picture = {.board = marbles_state_board(state),
                            .colours = cli_allocate(cells, sizeof *picture.colours),
                            .is_marked = cli_allocate(cells, sizeof *picture.is_marked),
                            .in_colour = wants_colour()};
  marbles_state_cells(state, picture.colours, cells);
  for (int32_t cell = 0; cell < (int32_t)cells; cell++) {
    int distance = abs(across(place_of(picture.board, cell)));
    if (distance > picture.reach) picture.reach = distance;
  }
  picture.cell_width = SCREEN_WIDTH / (picture.reach + 1) / 2 * 2;
  if (ply) mark_last_move(game, picture.is_marked);
  draw(&picture);
  free(picture.colours);
  free(picture.is_marked);

  char move[MOVE_TEXT_SIZE];
  if (ply && marbles_game_format_move(game, ply - 1, move, sizeof move))
    printf("last move: %s, marked *from* and [to]\n", move);
  print_standing(game);
}
