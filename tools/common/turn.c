#include "turn.h"

#include "cli.h"

#include <stdio.h>

size_t turn_start(const marbles_game *game, size_t ply) {
  marbles_game *earlier = NULL;
  cli_require(marbles_game_clone(game, &earlier));
  for (; ply > 0; ply--) {
    cli_require(marbles_game_seek(earlier, ply - 1));
    if (marbles_state_moves_left(marbles_game_state(earlier)) == 1) break;
  }
  marbles_game_free(earlier);
  return ply;
}

void print_move_of_turn(const marbles_game *game) {
  size_t ply = marbles_game_ply(game), made = ply - turn_start(game, ply);
  size_t total = made + (size_t)marbles_state_moves_left(marbles_game_state(game));
  if (total > 1) printf(" (move %zu of %zu)", made + 1, total);
}
