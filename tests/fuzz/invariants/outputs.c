#include "outputs.h"

marbles_error stale_error(void) {
  marbles_error error;
  memset(&error, 0xa5, sizeof error);
  return error;
}

bool succeeded(marbles_status status, const marbles_error *error) {
  REQUIRE(error->status == status);
  REQUIRE(strcmp(marbles_status_name(status), "unknown") != 0);
  REQUIRE(memchr(error->message, '\0', sizeof error->message));
  for (const char *c = error->message; *c; c++) REQUIRE(*c >= ' ' && *c <= '~');
  REQUIRE((error->message[0] == '\0') == (status == MARBLES_OK));
  REQUIRE(status != MARBLES_OK || (error->line == 0 && error->column == 0));
  return status == MARBLES_OK;
}

bool parsed(marbles_status status, const marbles_error *error, const char *text) {
  size_t length = strlen(text);
  REQUIRE((status == MARBLES_TEXT_TOO_LONG) == (length > MARBLES_TEXT_LIMIT));
  if (succeeded(status, error)) return true;
  REQUIRE(status >= 100 && error->line >= 1);
  REQUIRE(error->column >= 1 && error->column <= length + 1);
  return false;
}

struct buffers buffers_for(size_t count, size_t item_size) {
  return (struct buffers){count, item_size, allocate(count * item_size),
                          allocate(count / 2 * item_size)};
}

char *checked_text(struct buffers buffers, size_t whole_length, size_t half_length) {
  REQUIRE(whole_length == buffers.count - 1 && half_length == whole_length);
  REQUIRE(strlen(buffers.whole) == whole_length);
  if (buffers.half) {
    size_t kept = buffers.count / 2 - 1;
    REQUIRE(strlen(buffers.half) == kept && memcmp(buffers.half, buffers.whole, kept) == 0);
  }
  free(buffers.half);
  return buffers.whole;
}

void *checked_list(struct buffers buffers, size_t whole_count, size_t half_count) {
  REQUIRE(whole_count == buffers.count && half_count == whole_count);
  /* Whatever a motion has in its padding may differ. */
  bool is_padded = buffers.item_size == sizeof(marbles_motion);
  if (buffers.half && !is_padded)
    REQUIRE(memcmp(buffers.half, buffers.whole, buffers.count / 2 * buffers.item_size) == 0);
  free(buffers.half);
  return buffers.whole;
}
