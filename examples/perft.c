/* marbles-perft: counts move sequences, with the copy-make loop that a search would use. */
#include "cli.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_DEPTH = 64 };

static const char help[] =
    "Usage: marbles-perft RULES DEPTH [--position TEXT] [--divide]\n"
    "Counts the sequences of exactly DEPTH moves. The count is the last word printed.\n"
    "RULES is abalone or chinese-checkers, with any options, as in abalone:players=3.\n"
    "\n"
    "  --position TEXT  count from this position instead of the start\n"
    "  --divide         also print the count under each first move\n";

/* One level of the search. All levels are made up front, so that counting never allocates. */
struct ply {
  marbles_state *state;
  marbles_move *moves;
  size_t capacity;
};

static uint64_t perft(const struct ply *ply, size_t depth) {
  if (depth == 0) return 1;
  if (depth == 1) return marbles_state_count_moves(ply->state);
  uint64_t total = 0;
  size_t count = marbles_state_moves(ply->state, ply->moves, ply->capacity);
  for (size_t i = 0; i < count; i++) {
    marbles_state_child_unchecked(ply[1].state, ply->state, ply->moves[i]);
    total += perft(ply + 1, depth - 1);
  }
  return total;
}

static uint64_t perft_divided(const struct ply *ply, size_t depth) {
  uint64_t total = 0;
  size_t count = marbles_state_moves(ply->state, ply->moves, ply->capacity);
  for (size_t i = 0; i < count; i++) {
    char text[MARBLES_TEXT_LIMIT + 1];
    marbles_move_format(ply->state, ply->moves[i], text, sizeof text);
    marbles_state_child_unchecked(ply[1].state, ply->state, ply->moves[i]);
    uint64_t share = perft(ply + 1, depth - 1);
    printf("%s %" PRIu64 "\n", text, share);
    total += share;
  }
  return total;
}

int main(int argc, char **argv) {
  const char *rules = NULL;
  const char *depth_text = NULL;
  const char *position = NULL;
  bool divide = false;
  const struct cli_argument arguments[] = {
      {.name = "RULES", .value = &rules},
      {.name = "DEPTH", .value = &depth_text},
      {.name = "--position", .value = &position},
      {.name = "--divide", .flag = &divide},
      {0},
  };
  cli_parse("marbles-perft", help, arguments, argc, argv);
  size_t depth = (size_t)cli_number("DEPTH", depth_text, MAX_DEPTH);

  marbles_state *root = cli_new_state(rules, position);
  size_t capacity = marbles_board_max_moves(marbles_state_board(root));
  struct ply *plies = cli_allocate(depth + 1, sizeof *plies);
  for (size_t i = 0; i <= depth; i++) {
    marbles_move *moves = cli_allocate(capacity, sizeof *moves);
    plies[i] = (struct ply){cli_clone_state(root), moves, capacity};
  }

  if (divide && depth > 0)
    printf("total %" PRIu64 "\n", perft_divided(plies, depth));
  else
    printf("%" PRIu64 "\n", perft(plies, depth));

  for (size_t i = 0; i <= depth; i++) {
    marbles_state_free(plies[i].state);
    free(plies[i].moves);
  }
  free(plies);
  marbles_state_free(root);
  cli_finish();
}
