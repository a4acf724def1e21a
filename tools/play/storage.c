#include "storage.h"

#include "archive.h"
#include "cli.h"
#include "describe.h"
#include "escape.h"
#include "replace.h"

#include <inttypes.h>
#include <stdlib.h>

static void report(const char *verb, const char *path, const char *detail_or_null) {
  printf("%s ", verb);
  print_escaped(stdout, path);
  if (detail_or_null) printf(": %s", detail_or_null);
  putchar('\n');
}

static void remember_file(struct storage *storage, const char *path, bool needs_no_decoding) {
  struct own_file file = {.needs_no_decoding = needs_no_decoding};
  if (stat(path, &file.status) != 0) return;
  struct own_file *files = realloc(storage->files, (storage->file_count + 1) * sizeof *files);
  if (!files) return;
  files[storage->file_count++] = file;
  storage->files = files;
}

static const struct own_file *find_own_file(const struct storage *storage, const struct stat *now) {
  for (size_t i = storage->file_count; i--;) {
    const struct stat *then = &storage->files[i].status;
    if (then->st_dev == now->st_dev && then->st_ino == now->st_ino &&
        then->st_size == now->st_size && then->st_mtime == now->st_mtime)
      return &storage->files[i];
  }
  return NULL;
}

void save_game(struct storage *storage, const marbles_game *game, const char *path,
               bool is_forced) {
  struct stat old;
  if (!is_forced && stat(path, &old) == 0 && S_ISREG(old.st_mode) && old.st_size &&
      !find_own_file(storage, &old)) {
    report("cannot save", path,
           "it holds something else; choose another name, or replace it with 'save!'");
    return;
  }
  char *record = record_of(game, NULL);
  const char *failure = replace_file(path, record);
  report(failure ? "cannot save" : "saved", path, failure);
  if (!failure) remember_file(storage, path, true);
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
  report("cannot load", path, archive->failure ? archive->failure : why);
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

/* What has been saved is UTF-8, whatever --encoding says. */
static const char *encoding_of(const struct storage *storage, const char *path) {
  struct stat status;
  const struct own_file *file = stat(path, &status) == 0 ? find_own_file(storage, &status) : NULL;
  return file && file->needs_no_decoding ? NULL : storage->encoding;
}

bool load_game(struct storage *storage, marbles_game **game, const char *path) {
  const marbles_board *fallback = marbles_state_board(marbles_game_state(*game));
  const char *encoding = encoding_of(storage, path);
  struct archive archive = archive_open(fopen(path, "rb"), fallback, encoding);
  marbles_game *loaded = read_only_game(&archive, path);
  archive_close(&archive);
  if (!loaded) return false;

  char rules[MARBLES_TEXT_LIMIT + 1];
  marbles_board_format(marbles_state_board(marbles_game_state(loaded)), rules, sizeof rules);
  report("loaded", path, rules);
  name_players(loaded);
  marbles_game_free(*game);
  *game = loaded;
  storage->file_count = 0;
  remember_file(storage, path, !encoding);
  return true;
}
