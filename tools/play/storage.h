/* Saving and loading a game. Both say how it went. */
#ifndef PLAY_STORAGE_H
#define PLAY_STORAGE_H

#include <marbles/marbles.h>
#include <sys/stat.h>

struct storage {
  const char *encoding; /* of the files to load, or NULL */
  /* The files that the game came from or went to, as they were then. */
  struct own_file {
    struct stat status;
    bool needs_no_decoding;
  } * files;
  size_t file_count;
};

/* Unless it is forced to, it replaces no file but those, and none that has changed since. */
void save_game(struct storage *storage, const marbles_game *game, const char *path, bool is_forced);

/* Replaces `*game`, whose rules serve for a record that gives none, unless it returns false. */
bool load_game(struct storage *storage, marbles_game **game, const char *path);

#endif
