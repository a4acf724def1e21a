/* The tags before a game's moves. */
#ifndef MBL_HEADER_H
#define MBL_HEADER_H

#include "game/game.h"
#include "record/token.h"

struct mbl_header {
  struct mbl_tags kept; /* these go into the game, and hold their escapes until it is made */
  bool has_backslashes;
  char *derived[MBL_DERIVED_TAGS];    /* values, with plain spaces and dashes; or NULL */
  char *as_written[MBL_DERIVED_TAGS]; /* of those that the game may keep after all */
  struct mbl_location location[MBL_DERIVED_TAGS];
  unsigned unknown; /* the tags of the roster that were given as unknown, one bit each */
  struct mbl_location start;

  const struct mbl_apgn_variant *title_layout; /* or NULL */
  bool white_begins;                           /* the first move number has three dots */
  bool is_playstrategy;                        /* known once the game is made */
};

/* That of the tags so far, or NULL. */
const struct mbl_ruleset *mbl_header_ruleset(const struct mbl_header *header);

bool mbl_header_has(const struct mbl_header *header, const char *name);

/* Takes a tag, or brackets. One that can be no tag of the game, and that the game does not depend
 * on, is left over. */
marbles_status mbl_header_add(struct mbl_header *header, struct mbl_allocator allocator,
                              const struct mbl_token *tag, bool *is_left_over,
                              marbles_error *error);

/* Keeps a derived tag like any other. */
marbles_status mbl_header_keep(struct mbl_header *header, struct mbl_allocator allocator,
                               enum mbl_derived_tag tag, marbles_error *error);

/* Undoes the escapes in the kept tags, now that it is known whether there is a Rules tag. */
marbles_status mbl_header_unescape(struct mbl_header *header, marbles_error *error);

void mbl_header_clear(struct mbl_header *header);

#endif
