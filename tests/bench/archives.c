#include "bench/archives.h"

#include "support/random.h"

#include <stdlib.h>

marbles_game *random_game(const char *rules, size_t plies, uint64_t *seed) {
  marbles_state *start = state_for(rules, NULL, mbl_fastest_cpu_path());
  marbles_game *game;
  must(marbles_game_from_state(start, &game));
  must(marbles_game_set_tag(game, "Event", "Benchmark", NULL));
  while (marbles_game_ply(game) < plies) {
    marbles_move moves[REF_MAX_MOVES];
    size_t count = marbles_state_moves_of_kinds(
        marbles_game_state(game), ~(uint32_t)MARBLES_KIND_EJECTION, moves, COUNT(moves));
    must(marbles_game_play(game, moves[random_below(seed, (int)count)]));
  }
  marbles_state_free(start);
  return game;
}

void add_game(struct archive *archive, marbles_game *game) {
  size_t length = marbles_game_format(game, NULL, 0);
  archive->text = realloc(archive->text, archive->size + length + 1);
  if (!archive->text) exit(EXIT_FAILURE);
  archive->size += marbles_game_format(game, archive->text + archive->size, length + 1);
  marbles_game_free(game);
}

struct archive new_archive(const char *rules, int games, size_t plies) {
  struct archive archive = {0};
  uint64_t seed = 1;
  for (int i = 0; i < games; i++) add_game(&archive, random_game(rules, plies, &seed));
  return archive;
}
