/* Writing and reading records in tests. `fallback` is a rules string, or NULL. */
#ifndef UNIT_RECORDS_H
#define UNIT_RECORDS_H

#include "games.h"
#include "text.h"

#define STANDARD_TAG "[Variant \"standard\"]\n"
#define RULES_TAG(rules) "[Rules \"" rules "\"]\n"
#define RESULT_TAG(result) "[Result \"" result "\"]\n"

void append_record(struct text *text, const marbles_game *game);

/* These fail the test rather than return NULL. */
marbles_game *parse_game(const char *fallback, const char *record);
marbles_reader *new_reader(const char *fallback);
marbles_game *next_game(marbles_reader *reader);

/* A reader that has been fed a whole archive. */
marbles_reader *reader_of(const char *fallback, const struct text *archive);

/* Checks that a reader has nothing more to say, and frees it. */
void finish_reading(marbles_reader *reader);

/* Checks that the game survives being saved and loaded. */
void assert_round_trip(const marbles_game *game);

/* What a reader has returned: the game's record, or without a game a line about the fault. */
void append_reading(struct text *text, const marbles_game *game, const marbles_error *error);

/* All that a reader makes of an archive, which must be the same however the bytes are split. */
struct text transcribe(const char *fallback, const struct text *archive);

struct fault {
  const char *record;
  marbles_status status;
  uint32_t line, column;
  const char *message; /* Or a part of it. */
};

/* Checks a faulty game alone, and then that it is reported once and spares the game after it. */
void assert_fault(const char *fallback, const struct fault *expected);

#define ASSERT_FAULTS(fallback, ...)                                                               \
  static const struct fault FAULTS[] = {__VA_ARGS__};                                              \
  for (size_t i = 0; i < COUNT(FAULTS); i++) assert_fault(fallback, &FAULTS[i])

#endif
