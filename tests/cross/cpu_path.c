/* Prints the path that the library chooses on this CPU. */
#include <marbles/marbles.h>
#include <stdio.h>

int main(void) {
  marbles_board *board = NULL;
  if (marbles_board_new("abalone", &board, NULL) != MARBLES_OK) return 1;
  puts(marbles_board_cpu_path(board));
  marbles_board_free(board);
  return 0;
}
