/* Text that grows. It starts as all zeros, and is terminated once it has any room. */
#ifndef MBL_BUFFER_H
#define MBL_BUFFER_H

#include "base/memory.h"

#include <string.h>

struct mbl_buffer {
  char *text;
  size_t length;
};

/* Makes room for more bytes, so that appending them cannot fail. */
static inline bool buffer_reserve(struct mbl_buffer *buffer, struct mbl_allocator allocator,
                                  size_t more) {
  char *text = mbl_make_room(allocator, buffer->text, buffer->length + more + 1);
  if (!text) return false;
  text[buffer->length] = '\0';
  buffer->text = text;
  return true;
}

static inline void buffer_append(struct mbl_buffer *buffer, const char *bytes, size_t count) {
  memcpy(buffer->text + buffer->length, bytes, count);
  buffer->length += count;
  buffer->text[buffer->length] = '\0';
}

static inline void buffer_clear(struct mbl_buffer *buffer) {
  mbl_free(buffer->text);
  *buffer = (struct mbl_buffer){0};
}

/* The bytes may be the buffer's own. A failure leaves it as it was. */
static inline bool buffer_set(struct mbl_buffer *buffer, struct mbl_allocator allocator,
                              const char *bytes, size_t count) {
  struct mbl_buffer copy = {0};
  if (count && !buffer_reserve(&copy, allocator, count)) return false;
  if (count) buffer_append(&copy, bytes, count);
  buffer_clear(buffer);
  *buffer = copy;
  return true;
}

#endif
