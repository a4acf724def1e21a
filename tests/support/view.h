/* A position as text, in the forms of the vectors, so that any two sources can be compared. */
#ifndef SUPPORT_VIEW_H
#define SUPPORT_VIEW_H

#include "reference/reference.h"

#include <marbles/marbles.h>

struct view {
  char position[REF_POSITION_TEXT_SIZE];
  char winners[REF_MAX_COLOURS + 1];              /* Their letters, or "-". */
  char moves[REF_MAX_MOVES * REF_MOVE_TEXT_SIZE]; /* Sorted and joined by spaces, or "-". */
};

void view_library(struct view *view, const marbles_state *state);
void view_reference(struct view *view, const struct ref_rules *rules,
                    const struct ref_position *position);

/* Whether two texts are equal. If not, it shows both on standard error. */
bool same_text(const char *what, const char *actual, const char *expected);

#endif
