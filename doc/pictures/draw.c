/* Draws the pictures of the manual into the current folder. */
#include <marbles/marbles.h>
#include <stdio.h>
#include <stdlib.h>

static const struct picture {
  const char *file, *rules;
  const char *position;          /* before the move; NULL for the start */
  const char *move;              /* or NULL */
  const char *caption, *options; /* or NULL */
} pictures[] = {
    {"abalone-board.svg", "abalone", NULL, NULL, "The standard layout. The bottom left cell is a1.",
     NULL},
    {"abalone-push.svg", "abalone", "5/6/2ww3/8/1bbbww3/8/2bb3/6/5 b 0,0", "e2e3",
     "e2e3: three marbles have pushed two.", NULL},
    {"abalone-side-step.svg", "abalone", NULL, "c3c5d3", "c3c5d3: three marbles have side-stepped.",
     NULL},
    {"abalone-grand.svg", "abalone:board=91", NULL, NULL,
     "Grand Abalone. The top right cell is k11.", NULL},
    {"star-small.svg", "chinese-checkers:players=3,board=73", NULL, NULL,
     "board=73, with three players", NULL},
    {"star-rhombus.svg", "chinese-checkers:board=49", NULL, NULL, "board=49", NULL},
    {"star-board.svg", "chinese-checkers", NULL, NULL,
     "Black starts on 0 to 9, and heads for 111 to 120.", NULL},
    {"star-hops.svg", "chinese-checkers",
     "b/bb/bbb/bb2/5b7/12/5b5/10/4w4/5w4/11/12/13/ww2/www/ww/w b", "6-71",
     "6-71: a chain of four hops, over marbles of both colours.", NULL},
    {"star-swap.svg", "chinese-checkers",
     "1/2/3/4/4wwwww4/3www6/11/10/9/10/11/7b4/4b8/wbbb/bbb/bb/w b", "102-111",
     "102-111: black has swapped a white blocker out of its goal.", NULL},
    {"options.svg", "abalone", NULL, "a1b2", NULL,
     "side=white,move=i9h8,arrows=c3-e5 c5-d5-e6:red,marked=e5 g7:yellow,size=360"},
};

static void must(marbles_status status, const marbles_error *error) {
  if (status == MARBLES_OK) return;
  fprintf(stderr, "%s\n", error ? error->message : marbles_status_message(status));
  exit(EXIT_FAILURE);
}

static marbles_game *set_up(const struct picture *picture) {
  marbles_board *board = NULL;
  marbles_state *state = NULL;
  marbles_game *game = NULL;
  marbles_error error;
  must(marbles_board_new(picture->rules, &board, &error), &error);
  must(marbles_state_new(board, &state), NULL);
  if (picture->position) must(marbles_state_parse(state, picture->position, &error), &error);
  must(marbles_game_from_state(state, &game), NULL);
  if (picture->move) {
    marbles_move move = 0;
    must(marbles_move_parse(state, picture->move, &move, &error), &error);
    must(marbles_game_play(game, move), NULL);
  }
  marbles_state_free(state);
  marbles_board_free(board);
  return game;
}

int main(void) {
  static char svg[1 << 16];
  for (size_t i = 0; i < sizeof pictures / sizeof *pictures; i++) {
    marbles_game *game = set_up(&pictures[i]);
    size_t length;
    marbles_error error;
    must(marbles_node_svg(game, marbles_game_node(game, marbles_game_ply(game)),
                          pictures[i].options, pictures[i].caption, svg, sizeof svg, &length,
                          &error),
         &error);
    marbles_game_free(game);
    must(length < sizeof svg ? MARBLES_OK : MARBLES_TEXT_TOO_LONG, NULL);
    FILE *file = fopen(pictures[i].file, "wb");
    if (!file || fputs(svg, file) == EOF || fclose(file) != 0) {
      perror(pictures[i].file);
      return EXIT_FAILURE;
    }
  }
  return EXIT_SUCCESS;
}
