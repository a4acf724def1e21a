/* A reader of tab-separated files, in which a line that begins with # is a comment. */
#ifndef SUPPORT_TSV_H
#define SUPPORT_TSV_H

#include <stdbool.h>

enum { TSV_MAX_FIELDS = 8 };

/* Checks one row, and says on standard error what is wrong with it. Missing fields are empty. */
typedef bool tsv_check(char *const *fields, const void *context);

struct tsv_tally {
  bool found; /* Whether the file could be opened. */
  int passed, failed;
};

/* Checks every row of a file, whose path is relative to the source root. */
struct tsv_tally tsv_check_rows(const char *path, tsv_check *check, const void *context);

/* Cuts the next space-separated word off a field, or returns NULL at its end. */
char *tsv_next_word(char **field);

#endif
