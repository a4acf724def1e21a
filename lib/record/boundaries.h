/* All of a reader's guessing: what is prose, and where one game ends and the next begins. */
#ifndef MBL_BOUNDARIES_H
#define MBL_BOUNDARIES_H

#include "record/builder.h"
#include "record/prose.h"

/* What parts a token from the last one that was no annotation. */
enum mbl_gap { MBL_SAME_LINE, MBL_NEW_LINE, MBL_BLANK_LINE };

/* Lines of prose that have been skipped, and are not yet known to be harmless. */
struct mbl_skipped_prose {
  bool is_pending;
  struct mbl_location location;
  struct mbl_quotation first_word;
  bool may_hold_moves;   /* any of the lines */
  bool is_numbered_game; /* a line has both a move number and moves */
  size_t diagram_rows;
  const struct mbl_apgn_variant *layout; /* that a line names */
};

static inline bool is_diagram(const struct mbl_skipped_prose *prose) {
  return prose->diagram_rows >= 4;
}

/* The shape of the game being read, which is followed even after a fault. */
struct mbl_game_shape {
  enum { MBL_BETWEEN_GAMES, MBL_IN_TAGS, MBL_IN_MOVES } part;
  bool has_tags, has_diagram;
  bool has_stray_text; /* anything since the last tag */
  bool has_steps;      /* any word or command on the main line */
  bool has_words, has_numbered_word, ends_like_result;
  int last_number;
  size_t depth; /* of variations */
  bool variation_has_words;
};

/* Where in an archive a reader is. */
struct mbl_place {
  enum mbl_gap gap;
  bool has_met_game, has_met_tags;
  struct mbl_skipped_prose prose;
  struct mbl_game_shape game;
};

/* A token, with all that is known around it. */
struct mbl_sighting {
  const struct mbl_place *place;
  const struct mbl_builder *builder;
  const struct mbl_token *token;
  const struct mbl_text_line *line; /* NULL unless mbl_needs_a_look() */
  bool has_result; /* the game is sound so far, and has a result that can be no move */
};

static inline bool is_dotted_number(const struct mbl_token *token) {
  return token->kind == MBL_TOKEN_NUMBER && token->number && token->dots;
}

/* Whether a tag could still be this game's. */
static inline bool awaits_moves(const struct mbl_game_shape *game) {
  return game->has_tags && !game->has_steps;
}

/* Looking at a line takes time, so the usual tokens of a game are spared it. */
bool mbl_needs_a_look(const struct mbl_sighting *seen);

bool mbl_is_movetext(const struct mbl_sighting *seen, const char *word);
bool mbl_is_tag(const struct mbl_sighting *seen);

/* Whether the token starts a line of prose, and if so, what that adds to any before it. */
bool mbl_is_prose(const struct mbl_sighting *seen);
void mbl_note_prose(const struct mbl_sighting *seen, struct mbl_skipped_prose *prose);

/* Whether skipped prose may be forgotten, at the first move of a game without tags or at the end.
 */
bool mbl_is_harmless(const struct mbl_sighting *seen);

/* Whether a token lies beyond the game being read. A comment that does is the next game's. */
bool mbl_follows_game(const struct mbl_sighting *seen);

#endif
