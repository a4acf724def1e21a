/* The source of a reader's events: it sorts tokens into games, and skips what is no part of one. */
#ifndef MBL_SOURCE_H
#define MBL_SOURCE_H

#include "record/boundaries.h"
#include "record/lexer.h"

struct mbl_source {
  struct mbl_lexer lexer;
  bool has_token;
  struct mbl_place place;
  bool is_past_game; /* a comment has been, so those after it are too */
  marbles_error fault;
};

/* Finds the next event, whose kind is MBL_NO_EVENT when the bytes so far hold none. It lives until
 * the next call, and the builder must have taken it by then: what the builder made of the earlier
 * ones helps to find where its game ends. */
marbles_status mbl_next_event(struct mbl_source *source, const struct mbl_builder *builder,
                              struct mbl_record_event *event);

#endif
