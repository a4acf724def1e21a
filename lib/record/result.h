/* Results as a record writes them. */
#ifndef MBL_RESULT_H
#define MBL_RESULT_H

#include "base/scanner.h"
#include "game/game.h"

/* A result is its winners, one bit each, or one of these. */
enum { MBL_NOT_A_RESULT = -2, MBL_UNFINISHED = -1, MBL_DRAWN = 0 };

/* With `players` 0 it takes a result for any number of them, even one without a winner. */
int mbl_result_parse(const char *text, int players);
void mbl_write_result(struct mbl_writer *writer, int result, int players);
int mbl_result_of(const marbles_game *game);

static inline bool looks_like_result(const char *word) {
  return !is_letter(*word) && *word && !is_digit(word[1]) &&
         mbl_result_parse(word, 0) != MBL_NOT_A_RESULT;
}

struct mbl_result_text {
  char text[2 * MBL_MAX_PLAYERS];
};
struct mbl_result_text mbl_result_text(int result, int players);

#endif
