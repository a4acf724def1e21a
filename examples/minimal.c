#include <marbles/marbles.h>
#include <stdio.h>

int main(void) {
  marbles_board *board = NULL;
  marbles_state *state = NULL;
  marbles_error error;
  if (marbles_board_new("abalone:layout=belgian-daisy", &board, &error) != MARBLES_OK) {
    fprintf(stderr, "%s\n", error.message);
    return 1;
  }
  marbles_status status = marbles_state_new(board, &state);
  marbles_board_free(board); /* The state holds its own reference. */
  if (status != MARBLES_OK) return 1;

  const char *attempts[] = {"a1b2", "e5e6", "a5b5"};
  for (int i = 0; i < 3; i++) {
    marbles_move move = 0;
    if (marbles_move_parse(state, attempts[i], &move, &error) == MARBLES_OK)
      marbles_state_play(state, move);
    else
      printf("%s is refused: %s\n", attempts[i], error.message);
  }

  char diagram[2048];
  marbles_state_diagram(state, diagram, sizeof diagram);
  printf("%s%zu legal moves\n", diagram, marbles_state_count_moves(state));
  marbles_state_free(state);
  return 0;
}
