/* Gives a record's comments, marks and clocks to the moves that they belong to. Whatever can run
 * out of memory here can be called again. */
#ifndef MBL_COMMENTARY_H
#define MBL_COMMENTARY_H

#include "game/annotations.h"
#include "record/token.h"

/* What an annotation belongs to. */
struct mbl_comment_target {
  struct mbl_allocator allocator;
  marbles_game *game; /* whose cursor's node it is; or NULL before the game is made, and then: */
  struct mbl_buffer *before_game;
  bool awaits_move; /* a move number or a `(` has gone before, so it is the coming move's */
  bool has_our_escapes;
};

struct mbl_commentary {
  struct mbl_notes *coming; /* those of the coming move, or NULL */
  bool is_continued;        /* the last comment goes on in the next */
  bool has_opening_clock;
  int64_t opening_clock;
  bool has_opened; /* the root has had its annotations */
};

/* Adds to a comment, with a space between the two. */
marbles_status mbl_append_comment(struct mbl_buffer *comment, struct mbl_allocator allocator,
                                  const char *text, size_t length);
marbles_status mbl_append_tag(struct mbl_buffer *comment, struct mbl_allocator allocator,
                              const char *name, const char *value);

/* Adds a token's text to text that has room for it. */
void mbl_append_unescaped(struct mbl_buffer *text, const struct mbl_token *token,
                          bool has_our_escapes);

/* Moves comments to after a node's move, and adds the marks. */
marbles_status mbl_merge_notes(marbles_game *game, uint32_t index, struct mbl_notes *notes);

/* Takes a comment, a clock or a mark. Any other token is kept as a comment. */
marbles_status mbl_commentary_take(struct mbl_commentary *commentary,
                                   struct mbl_comment_target target, const struct mbl_token *token);

/* Gives a new game's root what came before it. */
marbles_status mbl_commentary_open(struct mbl_commentary *commentary, marbles_game *game,
                                   struct mbl_notes *before_game);

/* Call these before and after a move is played. */
static inline marbles_status mbl_commentary_prepare(const struct mbl_commentary *commentary,
                                                    marbles_game *game) {
  return commentary->coming ? mbl_game_plant_tree(game) : MARBLES_OK;
}

static inline void mbl_commentary_attach(struct mbl_commentary *commentary, marbles_game *game) {
  if (commentary->coming) game->tree->node[index_at_cursor(game)].notes = commentary->coming;
  commentary->coming = NULL;
}

/* No move is coming after all, so the last one gets what has waited for it. */
marbles_status mbl_commentary_settle(struct mbl_commentary *commentary, marbles_game *game);

void mbl_commentary_clear(struct mbl_commentary *commentary);

#endif
