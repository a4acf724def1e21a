#include "storage.h"

#include "archive.h"
#include "describe.h"
#include "escape.h"
#include "replace.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void report(const char *verb, const char *path, const char *detail_or_null) {
  printf("%s ", verb);
  print_escaped(stdout, path);
  if (detail_or_null) printf(": %s", detail_or_null);
  putchar('\n');
}

void save_game(const marbles_game *game, const char *path) {
  char *record = record_of(game, NULL);
  const char *failure = replace_file(path, record);
  report(failure ? "cannot save" : "saved", path, failure);
  free(record);
}

/* Returns NULL, and says why, unless the file holds one sound game and nothing more. */
static marbles_game *read_only_game(struct archive *archive, const char *path) {
  marbles_game *game = NULL, *another = NULL;
  marbles_error fault;
  bool has_first = archive_next(archive, &game, &fault);
  bool has_more = game && archive_next(archive, &another, &fault);
  if (game && !has_more && !archive->failure) return game;

  char place[sizeof fault.message + 64];
  snprintf(place, sizeof place, "line %" PRIu32 ", column %" PRIu32 ": %s", fault.line,
           fault.column, fault.message);
  const char *why = has_first ? place : "it holds no game";
  if (another) why = "it holds several games; take one out with marbles-replay --clean --game N";
  report("cannot load", path, archive->failure ? strerror(archive->failure) : why);
  marbles_game_free(game);
  marbles_game_free(another);
  return NULL;
}

/* A player's tag is named after the colour. */
static void name_players(const marbles_game *game) {
  const marbles_state *state = marbles_game_state(game);
  for (int32_t player = 0; player < marbles_board_player_count(marbles_state_board(state));
       player++) {
    const char *name = marbles_game_tag(game, player_name(state, player));
    if (!name) continue;
    printf("%s is ", player_name(state, player));
    print_escaped(stdout, name);
    putchar('\n');
  }
}

bool load_game(marbles_game **game, const char *path) {
  const marbles_board *fallback = marbles_state_board(marbles_game_state(*game));
  struct archive archive = archive_open(fopen(path, "rb"), fallback);
  marbles_game *loaded = read_only_game(&archive, path);
  archive_close(&archive);
  if (!loaded) return false;

  char rules[MARBLES_TEXT_LIMIT + 1];
  marbles_board_format(marbles_state_board(marbles_game_state(loaded)), rules, sizeof rules);
  report("loaded", path, rules);
  name_players(loaded);
  marbles_game_free(*game);
  *game = loaded;
  return true;
}
