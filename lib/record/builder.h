/* Builds games from a reader's events. */
#ifndef MBL_BUILDER_H
#define MBL_BUILDER_H

#include "record/commentary.h"
#include "record/ending.h"
#include "record/start.h"
#include "record/variations.h"

#define MBL_NOT_OURS "this is not a record of ours"

enum mbl_record_event_kind {
  MBL_NO_EVENT,
  MBL_GAME_BEGINS,   /* with the `layout` that a title names, or NULL */
  MBL_TAG_PAIR,      /* a tag, or brackets among the tags */
  MBL_MOVETEXT,      /* any other token of the game */
  MBL_LOOSE_COMMENT, /* outside any game: it goes to the next, or if there is none, to the last */
  MBL_FAULT,         /* the game is refused, and `fault` says why */
  MBL_GAME_ENDS,     /* before `token` */
};

struct mbl_record_event {
  enum mbl_record_event_kind kind;
  const struct mbl_token *token;
  const marbles_error *fault;
  const struct mbl_apgn_variant *layout;
};

/* The game being built. It starts as all zeros. */
struct mbl_draft {
  bool is_refused; /* and reported, so the rest of it is ignored */
  struct mbl_header header;
  marbles_game *game; /* from the first move on */
  struct mbl_ending ending;
  struct mbl_commentary commentary;
  struct mbl_variations variations;

  int last_number;
  bool is_after_number;
  struct mbl_location bare_number; /* of one without a dot that nothing has followed yet */
};

struct mbl_builder {
  struct mbl_boards boards;
  struct mbl_draft current;
  struct mbl_notes loose; /* comments that wait for a game */
};

/* Stores the game that an event completes. If memory runs out, the event can be given again. */
marbles_status mbl_builder_take(struct mbl_builder *builder, const struct mbl_record_event *event,
                                marbles_game **game, marbles_error *error);

void mbl_builder_finish(struct mbl_builder *builder);

/* What helps to find where a game ends. */

/* The ruleset of the game, as far as it is known yet; or NULL. */
const struct mbl_ruleset *mbl_builder_ruleset(const struct mbl_builder *builder);
/* Given that no move number above 1 has been met. */
bool mbl_builder_is_in_first_round(const struct mbl_builder *builder);

/* Whether a word has the form of a move in this game, and whether it is also legal now. */
bool mbl_builder_reads_as_move(const struct mbl_builder *builder, const char *word);
bool mbl_builder_could_play(const struct mbl_builder *builder, const char *move);

static inline bool mbl_builder_has_result(const struct mbl_builder *builder) {
  return builder->current.ending.last_word == MBL_IS_RESULT && !builder->current.is_refused;
}

#endif
