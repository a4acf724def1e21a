#include "annotations.h"

#include "cli.h"
#include "escape.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void print_comment(const char *comment) {
  if (!comment) return;
  char *lines = strdup(comment);
  if (!lines) cli_require(MARBLES_OUT_OF_MEMORY);
  for (char *line = strtok(lines, "\n"); line; line = strtok(NULL, "\n")) {
    fputs("comment: ", stdout);
    print_escaped(stdout, line);
    putchar('\n');
  }
  free(lines);
}

static void print_variations(const marbles_game *game, marbles_node node, marbles_node parent) {
  size_t count = marbles_node_children(game, parent, NULL, 0);
  if (count < 2) return;
  marbles_node *children = cli_allocate(count, sizeof *children);
  marbles_node_children(game, parent, children, count);
  marbles_state *before = cli_clone_state(marbles_game_state(game));
  cli_require(marbles_node_state(game, parent, before));
  fputs("variations:", stdout);
  for (size_t i = 0; i < count; i++) {
    marbles_node_info child;
    char move[MARBLES_TEXT_LIMIT + 1];
    cli_require(marbles_node_describe(game, children[i], &child));
    marbles_move_format(before, child.move, move, sizeof move);
    if (children[i] != node) printf(" %s", move);
  }
  putchar('\n');
  marbles_state_free(before);
  free(children);
}

void print_annotations(const marbles_game *game) {
  marbles_node node = marbles_game_node(game, marbles_game_ply(game));
  char marks[MARBLES_TEXT_LIMIT];
  if (marbles_node_marks(game, node, marks, sizeof marks)) printf("marks: %s\n", marks);
  int64_t clock = marbles_node_clock(game, node), seconds = clock / 1000;
  if (clock != MARBLES_NONE)
    printf("clock: %" PRId64 ":%02d:%02d\n", seconds / 3600, (int)(seconds / 60 % 60),
           (int)(seconds % 60));
  print_comment(marbles_node_comment(game, node, MARBLES_COMMENT_BEFORE));
  print_comment(marbles_node_comment(game, node, MARBLES_COMMENT_AFTER));
  marbles_node_info info;
  cli_require(marbles_node_describe(game, node, &info));
  print_variations(game, node, info.parent);
}
