/* The input is a rules string. */
#include "input.h"
#include "invariants/invariants.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  char *text = take_rest(&(struct input){data, size});
  marbles_error error = stale_error();
  marbles_board *board = (marbles_board *)&error;
  if (parsed(marbles_board_new(text, &board, &error), &error, text))
    require_sound_board(board);
  else
    REQUIRE(!board);
  marbles_board_free(board);
  free(text);
  return 0;
}
