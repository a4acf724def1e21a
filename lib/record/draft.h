/* A game that is being read. It takes one token at a time, and understands it, keeps it as a
 * comment, or is refused. If memory runs out, it is thrown away and read again from its start. */
#ifndef MBL_DRAFT_H
#define MBL_DRAFT_H

#include "game/game.h"
#include "model/context.h"
#include "record/input.h"
#include "record/shapes.h"

#include <marbles/record.h>

#define MBL_NOT_OURS "this is not a record of ours"
#define MBL_NO_SPACE "; in a record, a move may hold no space"

/* What a reader keeps from one game to the next. */
struct mbl_archive {
  struct mbl_input input;
  marbles_context *context; /* may be NULL, as may the boards */
  marbles_board *fallback;
  marbles_board *latest; /* kept, since the next game nearly always has the same rules */
  bool has_had_game;
  marbles_error *warnings; /* of the game that is being read, or that was just returned */
  size_t warning_count, warning_offsets[MARBLES_WARNING_LIMIT];
};

struct mbl_header {
  struct mbl_tags kept; /* these go into the game, and hold their escapes until it is made */
  struct mbl_buffer derived[MBL_DERIVED_TAGS];    /* values, with plain spaces and dashes */
  struct mbl_buffer as_written[MBL_DERIVED_TAGS]; /* of those that the game may keep after all */
  size_t offsets[MBL_DERIVED_TAGS];
  unsigned unknown; /* the tags of the roster that were given as unknown, one bit each */
  bool has_tags;
  size_t offset; /* of the first tag, or else of the first move */

  const struct mbl_apgn_variant *title_layout; /* or NULL */
  bool white_begins;                           /* the first move number has three dots */
  bool is_playstrategy;                        /* known once the game is made */
};

/* The lines of prose since the last tag or move. */
struct mbl_remarks {
  bool has_any, is_last_token;
  size_t offset;
  unsigned doubts; /* the shapes of the moves that they may hold */
  int diagram_rows;
};

struct mbl_numbering {
  bool is_pending; /* a number, or dots, that no step has followed yet */
  int number;      /* that one, or MARBLES_NONE */
  bool lacks_dot;
  size_t offset;

  bool has_begun;
  int last;          /* the last that a move of the main line had */
  int rounds, plies; /* since then */
  bool missed_rounds, missed_plies, is_strict;
};

struct mbl_ending {
  /* In Chinese Checkers, `1-0` may be a legal move. It is then played, and only the game's end can
   * show that it was the result after all. */
  enum { MBL_IS_STEP, MBL_IS_RESULT, MBL_IS_EITHER } last_word;
  int result;
  size_t offset;
  bool is_numbered;

  bool is_in_redo_tail;
  uint32_t cursor; /* where that began */
};

struct mbl_open_variation;

struct mbl_variations {
  size_t depth;                    /* of the parentheses that are open */
  struct mbl_open_variation *open; /* by depth, but none lies within an unsound one */
  size_t open_count;
  bool is_unsound; /* the last of those is no variation, and will be kept as a comment */
  bool lacks_step, lacks_move; /* so far */
  bool is_after_comma;         /* the last move, as the second of a turn is in `f1f4,f2f5` */
};

/* It starts as all zeros but for its archive. */
struct mbl_draft {
  struct mbl_archive *archive;
  bool is_refused;     /* and reported, so the rest of it is passed over */
  marbles_error error; /* with any column counted from the offset */
  size_t error_offset;
  struct mbl_header header;
  marbles_game *game; /* from the first step on */
  struct mbl_remarks remarks;
  struct mbl_numbering numbering;
  struct mbl_ending ending;
  struct mbl_variations variations;

  struct mbl_notes opening, coming; /* the root's until there is a game, and the next move's */
  bool is_continued;                /* the last comment goes on in the next */
  bool is_after_inner_brace;        /* the last comment held a `{` */
};

static inline size_t offset_of(const struct mbl_draft *draft, const char *text) {
  return (size_t)(text - text_at(&draft->archive->input, 0));
}

static inline struct mbl_allocator allocator_for(const struct mbl_draft *draft) {
  return mbl_context_allocator(draft->archive->context);
}

static inline const char *derived_value(const struct mbl_draft *draft, enum mbl_derived_tag tag) {
  return draft->header.derived[tag].text;
}

static inline bool has_diagram(const struct mbl_draft *draft) {
  return draft->remarks.diagram_rows >= 4;
}

/* Gives the draft its error, and returns the status. Within parentheses a fault is only a warning,
 * so the line and the column are not worked out yet. */
#define MBL_REFUSE(draft, status, offset, ...)                                                     \
  ((draft)->error_offset = (offset), mbl_fail(&(draft)->error, status, 0, __VA_ARGS__))

/* draft.c */
marbles_status mbl_draft_take(struct mbl_draft *draft, const struct mbl_token *token,
                              const struct mbl_line_shape *line);
marbles_status mbl_draft_finish(struct mbl_draft *draft, marbles_game **game);
void mbl_draft_clear(struct mbl_draft *draft);

/* header.c */

/* A tag that is not well-formed: `[Site Here]`, `[Site 'Here']`, `[Site "Here]`, `Site "Here"]`. */
struct mbl_odd_tag {
  char name[MBL_TAG_NAME_LIMIT + 1]; /* its first word, or empty */
  struct mbl_span value;             /* all NULL where it is not clear */
  bool has_quote;
  bool is_cut_short; /* it has neither its closing quote nor its bracket */
};
struct mbl_odd_tag mbl_read_odd_tag(struct mbl_span text);

/* Where a derived tag starts, such as `[Variant "`, or else the text's end. */
const char *mbl_find_derived_tag(struct mbl_span text);
bool mbl_repeats_tag(const struct mbl_draft *draft, const struct mbl_token *tag);
marbles_status mbl_take_tag(struct mbl_draft *draft, const struct mbl_token *tag);
marbles_status mbl_keep_derived_tag(struct mbl_draft *draft, enum mbl_derived_tag tag);
marbles_status mbl_unescape_tags(struct mbl_draft *draft);

/* start.c */
marbles_status mbl_make_game(struct mbl_draft *draft);

/* numbering.c */
marbles_status mbl_take_number(struct mbl_draft *draft, const struct mbl_token *number);
marbles_status mbl_number_move(struct mbl_draft *draft);   /* before it is played */
marbles_status mbl_drop_number(struct mbl_draft *draft);   /* which no move follows */
marbles_status mbl_refuse_number(struct mbl_draft *draft); /* that should have had its move */

/* replay.c */

/* These take a word or a command, whose text is terminated. */
marbles_status mbl_take_word(struct mbl_draft *draft, const char *word, size_t offset);
marbles_status mbl_take_command(struct mbl_draft *draft, const char *command, size_t offset);
marbles_status mbl_play_word(struct mbl_draft *draft, const char *word, size_t offset);
bool mbl_could_play(const struct mbl_draft *draft, const char *word);

/* ending.c */

/* Whether the game is sound so far, and has a result that can be no move. */
bool mbl_has_result(const struct mbl_draft *draft);
marbles_status mbl_take_result(struct mbl_draft *draft, const char *word, int result,
                               size_t offset);
marbles_status mbl_refuse_after_result(struct mbl_draft *draft, const char *text, size_t offset);
marbles_status mbl_apply_result(struct mbl_draft *draft);

/* Whether a game that is not over could end so for no stated reason: with a draw, a win for one
 * side, or the winner that it has already. */
bool mbl_could_end_with(const marbles_game *game, int result);

/* variations.c */
marbles_status mbl_open_variation(struct mbl_draft *draft, const struct mbl_token *parenthesis);
marbles_status mbl_close_variation(struct mbl_draft *draft, const struct mbl_token *parenthesis);
marbles_status mbl_give_up_variation(struct mbl_draft *draft); /* for the draft's error */
marbles_status mbl_refuse_open_variation(struct mbl_draft *draft);

/* commentary.c */
marbles_status mbl_take_comment(struct mbl_draft *draft, const struct mbl_token *comment);
marbles_status mbl_take_mark(struct mbl_draft *draft, const struct mbl_token *token);
marbles_status mbl_keep_as_comment(struct mbl_draft *draft, struct mbl_span text);
marbles_status mbl_keep_prose(struct mbl_draft *draft, struct mbl_span text);
marbles_status mbl_keep_parentheses(struct mbl_draft *draft, struct mbl_span text);

/* Moves notes to a node. Unless they are for its own move, all comments go after that. */
marbles_status mbl_move_notes(marbles_game *game, uint32_t index, struct mbl_notes *notes,
                              bool are_its_own);

/* No move is coming after all, so the last one gets what has waited for it. */
marbles_status mbl_settle_notes(struct mbl_draft *draft);

#endif
