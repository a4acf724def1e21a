#include "archive.h"

#include "cli.h"

#include <errno.h>

enum { CHUNK_SIZE = 1 << 16 };

struct archive archive_open(FILE *file, const marbles_board *fallback) {
  struct archive archive = {.file = file, .failure = file ? 0 : errno};
  cli_require(marbles_reader_new(fallback, &archive.reader));
  return archive;
}

static void feed(struct archive *archive) {
  char chunk[CHUNK_SIZE];
  size_t size = fread(chunk, 1, sizeof chunk, archive->file);
  if (ferror(archive->file))
    archive->failure = errno;
  else
    cli_require(marbles_reader_feed(archive->reader, chunk, size, feof(archive->file)));
}

bool archive_next(struct archive *archive, marbles_game **game, marbles_error *fault) {
  for (;;) {
    marbles_status status = marbles_reader_next(archive->reader, game, fault);
    if (status == MARBLES_OUT_OF_MEMORY) cli_require(status);
    if (status != MARBLES_OK || *game) return true;
    if (archive->failure || feof(archive->file)) return false;
    feed(archive);
  }
}

void archive_close(struct archive *archive) {
  marbles_reader_free(archive->reader);
  if (archive->file == stdin)
    clearerr(stdin); /* It may be named again. */
  else if (archive->file)
    fclose(archive->file);
}
