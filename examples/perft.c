/* Counts the sequences of moves of a given length, with the loop that a search would use.
 *
 * Usage: perft RULES DEPTH */
#include <marbles/marbles.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { DEEPEST = 16 };

/* One level of the search. All levels are made first, so that counting never allocates. */
struct ply {
  marbles_state *state;
  marbles_move *moves;
  size_t capacity;
};

static uint64_t perft(const struct ply *ply, long depth) {
  if (depth == 1) return marbles_state_count_moves(ply->state);
  uint64_t total = 0;
  size_t count = marbles_state_moves(ply->state, ply->moves, ply->capacity);
  for (size_t i = 0; i < count; i++) {
    marbles_state_child_unchecked(ply[1].state, ply->state, ply->moves[i]);
    total += perft(ply + 1, depth - 1);
  }
  return total;
}

int main(int argc, char **argv) {
  marbles_board *board;
  marbles_error error = {.message = "DEPTH must be from 1 to 16"};
  long depth = argc == 3 ? strtol(argv[2], NULL, 10) : 0;
  if (depth < 1 || depth > DEEPEST || marbles_board_new(argv[1], &board, &error)) {
    fprintf(stderr, "%s\nUsage: perft RULES DEPTH\n", error.message);
    return 2;
  }

  struct ply plies[DEEPEST];
  for (struct ply *ply = plies; ply < plies + depth; ply++) {
    ply->capacity = marbles_board_max_moves(board);
    ply->moves = malloc(ply->capacity * sizeof *ply->moves);
    if (!ply->moves || marbles_state_new(board, &ply->state)) exit(EXIT_FAILURE);
  }

  printf("%" PRIu64 "\n", perft(plies, depth));

  for (struct ply *ply = plies; ply < plies + depth; ply++) {
    free(ply->moves);
    marbles_state_free(ply->state);
  }
  marbles_board_free(board);
  return 0;
}
