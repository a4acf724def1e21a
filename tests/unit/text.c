#include "text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *extend(struct text *text, size_t count) {
  if (!text->bytes || text->length + count >= text->capacity) {
    text->capacity = 2 * (text->length + count) + 1;
    char *grown = realloc(text->bytes, text->capacity);
    if (!grown) abort();
    text->bytes = grown;
  }
  text->length += count;
  text->bytes[text->length] = '\0';
  return text->bytes + text->length - count;
}

void append_bytes(struct text *text, const char *bytes, size_t count) {
  memcpy(extend(text, count), bytes, count);
}

void append(struct text *text, const char *format, ...) {
  if (!format) abort(); /* Without this, gcc warns about the check that UBSan adds. */
  va_list arguments;
  va_start(arguments, format);
  size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
  va_end(arguments);
  va_start(arguments, format);
  (void)vsnprintf(extend(text, length), length + 1, format, arguments);
  va_end(arguments);
}

void append_copies(struct text *text, const char *part, size_t copies) {
  for (size_t length = strlen(part); copies > 0; copies--) append_bytes(text, part, length);
}

void append_replacing(struct text *text, const char *source, const char *from, const char *to) {
  assert_contains(source, from);
  for (const char *at; (at = strstr(source, from)); source = at + strlen(from))
    append(text, "%.*s%s", (int)(at - source), source, to);
  append(text, "%s", source);
}

bool append_file(struct text *text, const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file) return false;
  char block[4096];
  for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;)
    append_bytes(text, block, size);
  (void)fclose(file);
  return true;
}

void discard(struct text *text) {
  free(text->bytes);
  *text = (struct text){0};
}

size_t count_parts(const char *text, const char *part) {
  size_t count = 0;
  for (; (text = strstr(text, part)); text += strlen(part)) count++;
  return count;
}

void assert_contains(const char *text, const char *part) {
  if (!strstr(text, part)) fail_msg("\"%s\" is not in \"%.800s\"", part, text);
}
