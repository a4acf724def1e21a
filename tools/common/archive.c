#include "archive.h"

#include "cli.h"

#include <errno.h>
#include <string.h>

enum { CHUNK_SIZE = 1 << 16 };

static iconv_t open_decoder(const char *encoding) {
  iconv_t decoder = iconv_open("UTF-8", encoding);
  if ((intptr_t)decoder == -1)
    cli_refuse("--encoding: '%s' is unknown; 'iconv -l' lists the names", encoding);
  return decoder;
}

void archive_check_encoding(const char *encoding) {
  if (encoding) iconv_close(open_decoder(encoding));
}

struct archive archive_open(FILE *file, const marbles_board *fallback, const char *encoding) {
  struct archive archive = {.file = file, .failure = file ? NULL : strerror(errno)};
  cli_require(marbles_reader_new(fallback, &archive.reader));
  if (encoding) archive.decoder = open_decoder(encoding);
  return archive;
}

/* Without bytes, it takes the letter that some decoders hold back for an accent. A byte that does
 * not fit is passed on as one that is not UTF-8, so that the reader refuses just its game. */
static void feed_decoded(struct archive *archive, char *bytes, size_t size) {
  for (int failure = E2BIG; failure;) {
    char text[CHUNK_SIZE], *end = text;
    size_t room = sizeof text - 1;
    failure = iconv(archive->decoder, bytes ? &bytes : NULL, &size, &end, &room) == (size_t)-1
                  ? errno
                  : 0;
    if (failure == EINVAL && !feof(archive->file) && size <= sizeof archive->held) failure = 0;
    if (failure && failure != E2BIG && size) *end++ = '\xff', bytes++, size--;
    cli_require(marbles_reader_feed(archive->reader, text, (size_t)(end - text), false));
  }
  if (bytes) memcpy(archive->held, bytes, size);
  archive->held_size = size;
}

static void feed(struct archive *archive) {
  char chunk[CHUNK_SIZE];
  size_t size = archive->held_size;
  memcpy(chunk, archive->held, size);
  size += fread(chunk + size, 1, sizeof chunk - size, archive->file);
  if (ferror(archive->file)) {
    archive->failure = strerror(errno);
  } else if (archive->decoder) {
    feed_decoded(archive, chunk, size);
    if (feof(archive->file)) feed_decoded(archive, NULL, 0);
    size = 0;
  }
  if (!archive->failure)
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
  if (archive->decoder) iconv_close(archive->decoder);
  if (archive->file == stdin)
    clearerr(stdin); /* It may be named again. */
  else if (archive->file)
    fclose(archive->file);
}
