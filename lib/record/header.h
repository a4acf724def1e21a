/* The tags before a game's moves, and the game that they describe. */
#ifndef MBL_HEADER_H
#define MBL_HEADER_H

#include "game/game.h"
#include "record/lexer.h"

struct mbl_header {
  struct mbl_tags kept;            /* these go into the game */
  char *derived[MBL_DERIVED_TAGS]; /* values, without the spaces around them; or NULL */
  struct mbl_location location[MBL_DERIVED_TAGS];
  unsigned unknown; /* the tags of the roster that were given as unknown, one bit each */
  struct mbl_location start;
  bool white_begins; /* the first move number has three dots */
};

/* Where a reader's games get their boards. */
struct mbl_boards {
  marbles_context *context; /* may be NULL, as may the next two */
  marbles_board *fallback;
  marbles_board *latest; /* kept, since the next game nearly always has the same rules */
};

/* That of the Rules tag, if there is a valid one so far; or else NULL. */
const struct mbl_ruleset *mbl_header_ruleset(const struct mbl_header *header);

bool mbl_header_has(const struct mbl_header *header, const char *name);
marbles_status mbl_header_add(struct mbl_header *header, struct mbl_allocator allocator,
                              const struct mbl_token *tag, marbles_error *error);

/* Makes the game, without its tags. If memory runs out, it can be called again. */
marbles_status mbl_header_make_game(struct mbl_header *header, struct mbl_boards *boards,
                                    marbles_game **game, marbles_error *error);

void mbl_header_clear(struct mbl_header *header);

#endif
