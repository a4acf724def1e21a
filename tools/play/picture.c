#include "picture.h"

#include "annotations.h"
#include "cli.h"
#include "describe.h"
#include "display.h"
#include "screen.h"
#include "turn.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

/* A cell's columns: an even number, since each row is shifted by half a cell. */
enum { COMPACT_WIDTH = 6, ROOMY_WIDTH = 8 };

/* The margins, the last move, the score, the turn, the greeting and the prompt. */
enum { LINES_BESIDE_BOARD = 7 };

struct picture {
  const marbles_board *board;
  int32_t *colours;
  bool *is_marked;
  int reach;     /* From the centre to the furthest cell, in half cells. */
  bool is_roomy; /* With wider cells, and a blank line between rows. */
  bool in_colour;
};

/* A marble sets both ink and background, so that it shows on light and dark screens alike. */
static const char *style(const struct picture *picture, int32_t cell) {
  switch (letter_of_colour(picture->board, picture->colours[cell])) {
    case 'b': return "97;100";
    case 'w': return "30;107";
    case 'r': return "97;41";
    case 'g': return "30;42";
    case 'y': return "30;103";
    case 'p': return "97;45";
    case 'u': return "97;44";
    case 'o': return "30;48;5;208"; /* The sixteen basic colours have no orange. */
    default: return picture->is_marked[cell] ? "36" : "2";
  }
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
                  toupper(letter_of_colour(picture->board, colour)), picture->is_roomy ? " " : "",
                  name);
}

/* Takes the column that the line has reached, and returns the one that it reaches. */
static int draw_cell(const struct picture *picture, int32_t cell, int column) {
  char label[16];
  int length = write_label(picture, cell, label, sizeof label);
  int half_cells = picture->reach + across(place_of(picture->board, cell)) + 1;
  int start = half_cells * (picture->is_roomy ? ROOMY_WIDTH : COMPACT_WIDTH) / 2 - (length + 1) / 2;
  printf("%*s", start - column, "");
  if (picture->in_colour)
    printf("\033[%s%sm%s\033[m", picture->is_marked[cell] ? "1;4;" : "", style(picture, cell),
           label);
  else
    fputs(label, stdout);
  return start + length;
}

static void draw(const struct picture *picture) {
  int column = 0;
  putchar('\n');
  for (int32_t cell = 0; cell < marbles_board_cell_count(picture->board); cell++) {
    if (cell && place_of(picture->board, cell).r != place_of(picture->board, cell - 1).r) {
      fputs(picture->is_roomy ? "\n\n" : "\n", stdout);
      column = 0;
    }
    column = draw_cell(picture, cell, column);
  }
  puts("\n");
}

static void fit_to_screen(struct picture *picture) {
  int32_t cells = marbles_board_cell_count(picture->board);
  for (int32_t cell = 0; cell < cells; cell++) {
    int distance = abs(across(place_of(picture->board, cell)));
    if (distance > picture->reach) picture->reach = distance;
  }
  int rows = place_of(picture->board, cells - 1).r - place_of(picture->board, 0).r + 1;
  struct screen screen = current_screen();
  picture->is_roomy = (picture->reach + 1) * ROOMY_WIDTH <= screen.columns &&
                      2 * rows - 1 + LINES_BESIDE_BOARD <= screen.rows;
  picture->in_colour = screen.has_colour;
}

/* A move is described by the state before it, which a copy of the game can go back to. */
static void mark_move(const marbles_game *game, size_t index, bool *is_marked) {
  marbles_game *before = NULL;
  cli_require(marbles_game_clone(game, &before));
  cli_require(marbles_game_seek(before, index));
  const marbles_state *state = marbles_game_state(before);
  size_t capacity = marbles_state_cells(state, NULL, 0);
  marbles_motion *motions = cli_allocate(capacity, sizeof *motions);
  size_t count = marbles_move_motions(state, marbles_game_move(game, index), motions, capacity);
  for (size_t i = 0; i < count; i++) {
    is_marked[motions[i].from] = true;
    if (motions[i].to != MARBLES_NONE) is_marked[motions[i].to] = true;
  }
  free(motions);
  marbles_game_free(before);
}

static void name_marked_moves(const marbles_game *game, size_t first, size_t end) {
  fputs(end - first == 1 ? "last move:" : "last moves:", stdout);
  for (size_t index = first; index < end; index++) {
    char move[MOVE_TEXT_SIZE];
    marbles_game_format_move(game, index, move, sizeof move);
    printf(" %s", move);
  }
  puts(", marked *from* and [to]");
}

void show_picture(const marbles_game *game) {
  const marbles_state *state = marbles_game_state(game);
  size_t cells = marbles_state_cells(state, NULL, 0), ply = marbles_game_ply(game);
  size_t first_marked = ply ? turn_start(game, ply - 1) : 0;
  struct picture picture = {.board = marbles_state_board(state),
                            .colours = cli_allocate(cells, sizeof *picture.colours),
                            .is_marked = cli_allocate(cells, sizeof *picture.is_marked)};
  marbles_state_cells(state, picture.colours, cells);
  for (size_t index = first_marked; index < ply; index++) mark_move(game, index, picture.is_marked);
  fit_to_screen(&picture);
  draw(&picture);
  free(picture.colours);
  free(picture.is_marked);

  if (ply) name_marked_moves(game, first_marked, ply);
  print_annotations(game);
  print_standing(game);
}
