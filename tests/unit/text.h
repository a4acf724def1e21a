/* Text of any length, for records and images. */
#ifndef UNIT_TEXT_H
#define UNIT_TEXT_H

#include "fixture.h"

/* It starts as all zeros. Once anything is appended, even nothing, `bytes` is terminated. */
struct text {
  char *bytes;
  size_t length, capacity;
};

/* Adds room for `count` bytes and returns it, for the caller to fill. */
char *extend(struct text *text, size_t count);

void append_bytes(struct text *text, const char *bytes, size_t count);
void append(struct text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));
void append_copies(struct text *text, const char *part, size_t copies);
void append_replacing(struct text *text, const char *source, const char *from, const char *to);

/* Returns false if the file cannot be opened. */
bool append_file(struct text *text, const char *path);

/* Frees the bytes, and leaves the text ready for use again. */
void discard(struct text *text);

size_t count_parts(const char *text, const char *part);
void assert_contains(const char *text, const char *part);

#endif
