#include "tsv.h"

#include <stdio.h>
#include <string.h>

enum { LINE_SIZE = 16384 };

static char *cut(char **text, const char *separators) {
  char *start = *text;
  *text += strcspn(start, separators);
  if (**text != '\0') *(*text)++ = '\0';
  return start;
}

char *tsv_next_word(char **field) {
  return **field == '\0' ? NULL : cut(field, " ");
}

static bool check_line(char *line, tsv_check *check, const void *context) {
  if (!strchr(line, '\n')) return false; /* It did not fit, or the file is cut short. */
  char *fields[TSV_MAX_FIELDS];
  for (int i = 0; i < TSV_MAX_FIELDS; i++) fields[i] = cut(&line, "\t\r\n");
  return check(fields, context);
}

struct tsv_tally tsv_check_rows(const char *path, tsv_check *check, const void *context) {
  FILE *file = fopen(path, "r");
  if (!file) return (struct tsv_tally){.found = false};
  struct tsv_tally tally = {.found = true};
  char line[LINE_SIZE];
  for (int number = 1; fgets(line, sizeof line, file); number++) {
    if (line[0] == '#') continue;
    if (check_line(line, check, context)) {
      tally.passed++;
    } else {
      tally.failed++;
      (void)fprintf(stderr, "%s:%d: this row failed\n", path, number);
    }
  }
  (void)fclose(file);
  return tally;
}
