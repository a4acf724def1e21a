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

/* Checks what a record has after its tags, with spaces for its line ends. */
void assert_moves(const marbles_game *game, const char *options, const char *expected);

/* Each pair is a record, and the moves that are written once it has been read. */
void assert_rewritten(const char *fallback, const char *const pairs[][2], size_t count);

#define ASSERT_REWRITTEN(fallback, ...)                                                            \
  static const char *const PAIRS[][2] = {__VA_ARGS__};                                             \
  assert_rewritten(fallback, PAIRS, COUNT(PAIRS))

/* An outline of an archive of Abalone has the plies of each sound game, and the line and the column
 * of each fault. */
void assert_outline(const char *bytes, size_t size, const char *expected);

#define ASSERT_OUTLINE(archive, expected) assert_outline(archive, sizeof(archive) - 1, expected)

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
