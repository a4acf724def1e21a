/* Results as a record writes them. */
#ifndef MBL_RESULT_H
#define MBL_RESULT_H

#include "base/scanner.h"
#include "game/game.h"

/* A result is its winners, one bit each, or one of these. */
enum { MBL_NOT_A_RESULT = -2, MBL_UNFINISHED = -1, MBL_DRAWN = 0 };

/* A lone 1 or 0 would read as a move number. So a solitaire is scored as if against a second
 * player, who wins when the first leaves. */
enum { MBL_SOLITAIRE_LOST = 1 << 1 };

/* With `players` 0 it takes a result for any number of them, even one without a winner. */
int mbl_result_parse(const char *text, int players);
void mbl_write_result(struct mbl_writer *writer, int result, int players);
int mbl_result_at(const struct mbl_node *node, const marbles_state *state);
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
