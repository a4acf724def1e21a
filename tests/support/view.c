#include "view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef char move_text[REF_MOVE_TEXT_SIZE];

static int compare_texts(const void *a, const void *b) {
  return strcmp(a, b);
}

static void set_moves(struct view *view, move_text *texts, size_t count) {
  qsort(texts, count, sizeof *texts, compare_texts);
  char *end = view->moves;
  for (size_t i = 0; i < count; i++) {
    if (i > 0) *end++ = ' ';
    for (const char *c = texts[i]; *c != '\0'; c++) *end++ = *c;
  }
  if (count == 0) *end++ = '-';
  *end = '\0';
}

static void set_winners(struct view *view, uint32_t winners, const char *letters) {
  char *end = view->winners;
  for (int player = 0; player < REF_MAX_COLOURS; player++)
    if (winners >> player & 1U) *end++ = letters[player];
  if (winners == 0) *end++ = '-';
  *end = '\0';
}

void view_library(struct view *view, const marbles_state *state) {
  marbles_move moves[REF_MAX_MOVES];
  move_text texts[REF_MAX_MOVES];
  size_t count = marbles_state_moves(state, moves, REF_MAX_MOVES);
  for (size_t i = 0; i < count; i++)
    marbles_move_format(state, moves[i], texts[i], sizeof texts[i]);
  set_moves(view, texts, count);
  char letters[REF_MAX_COLOURS + 1] = "";
  marbles_board_option(marbles_state_board(state), "colours", MARBLES_OPTION_VALUE, letters,
                       sizeof letters);
  set_winners(view, marbles_state_winners(state), letters);
  marbles_state_format(state, view->position, sizeof view->position);
}

void view_reference(struct view *view, const struct ref_rules *rules,
                    const struct ref_position *position) {
  struct ref_move moves[REF_MAX_MOVES];
  move_text texts[REF_MAX_MOVES];
  int count = ref_moves(rules, position, moves);
  for (int i = 0; i < count; i++) ref_move_format(rules, &moves[i], texts[i]);
  set_moves(view, texts, (size_t)count);
  set_winners(view, ref_winners(rules, position), rules->letter);
  ref_position_format(rules, position, view->position);
}

bool same_text(const char *what, const char *actual, const char *expected) {
  if (strcmp(actual, expected) == 0) return true;
  (void)fprintf(stderr, "%s\n  actual:   %s\n  expected: %s\n", what, actual, expected);
  return false;
}
