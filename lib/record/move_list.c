#include "record/move_list.h"

#include "notation/move_text.h"
#include "record/commands.h"
#include "record/escapes.h"
#include "record/result.h"

enum { LINE_WIDTH = 79, PHRASE_SIZE = 64 };

struct move_list {
  struct mbl_writer *writer;
  const struct mbl_record_view *view;
  const marbles_board *board;
  size_t width;         /* of the line so far */
  bool opens_variation; /* the next phrase needs its `(` */
  bool is_interrupted;  /* by an annotation, after which a move repeats its number */
  struct mbl_cursor at; /* on the main line */
  bool is_undone;       /* that has passed the view's cursor */
};

/* Starts a phrase: text that is not broken across lines. */
static void begin_phrase(struct move_list *out, size_t length) {
  length += out->opens_variation;
  bool fits = out->width + 1 + length <= LINE_WIDTH;
  if (out->width) mbl_write_char(out->writer, fits ? ' ' : '\n');
  out->width = (fits && out->width ? out->width + 1 : 0) + length;
  if (out->opens_variation) mbl_write_char(out->writer, '(');
  out->opens_variation = false;
}

static void write_phrase(struct move_list *out, const char *phrase) {
  size_t length = strlen(phrase);
  begin_phrase(out, length);
  mbl_write_bytes(out->writer, phrase, length);
}

/* Writes one pair of braces, and returns what is left of the comment. */
static const char *write_braces(struct mbl_writer *writer, int64_t clock, const char *comment) {
  mbl_write_char(writer, '{');
  if (clock != MARBLES_NONE) mbl_write_clock(writer, clock);
  if (clock != MARBLES_NONE && *comment) mbl_write_char(writer, ' ');
  comment = mbl_write_escaped_comment(writer, comment);
  mbl_write(writer, "%s}", *comment ? MBL_CONTINUED : "");
  return comment;
}

static void write_comment(struct move_list *out, int64_t clock, const char *comment) {
  for (; clock != MARBLES_NONE || *comment; clock = MARBLES_NONE) {
    struct mbl_writer measure = mbl_writer_on(NULL, 0);
    write_braces(&measure, clock, comment);
    begin_phrase(out, measure.length);
    comment = write_braces(out->writer, clock, comment);
    out->is_interrupted = true;
  }
}

static const char *comment_of(const struct mbl_notes *notes, enum marbles_comment_place place) {
  return notes && notes->comment[place].length ? notes->comment[place].text : "";
}

/* The redo tail stands in comments, so that other readers see the game as it is at the cursor. */
static bool steps_into_tail(struct move_list *out, bool is_event) {
  out->is_undone |= same_cursor(out->at, out->view->cursor);
  ++*(is_event ? &out->at.events : &out->at.ply);
  return out->is_undone;
}

static void write_event_phrase(struct move_list *out, struct mbl_event event, bool is_undone) {
  char text[PHRASE_SIZE];
  struct mbl_writer phrase = mbl_writer_on(text, sizeof text);
  mbl_write_text(&phrase, is_undone ? "{[%redo " : "{[%");
  mbl_write_event(&phrase, event, out->board->settings.players);
  mbl_write_text(&phrase, "]}");
  write_phrase(out, text);
}

struct written_move {
  marbles_move move;
  struct mbl_numbering numbering, before;
  bool is_undone;
  const struct mbl_notes *notes; /* or NULL */
};

static void write_move_number(struct mbl_writer *phrase, const struct written_move *move) {
  bool leads =
      move->before.round ? move->numbering.round > move->before.round : move->numbering.mover == 0;
  mbl_write(phrase, "%d%s", (int)move->numbering.round, leads ? "." : "...");
}

/* A comment before a move follows its number, or it would be taken for the last move's. */
static void write_move_phrase(struct move_list *out, const struct written_move *move) {
  char text[PHRASE_SIZE];
  struct mbl_writer phrase = mbl_writer_on(text, sizeof text);
  const char *comment = comment_of(move->notes, MARBLES_COMMENT_BEFORE);
  if (*comment && !out->opens_variation) {
    write_move_number(&phrase, move);
    write_phrase(out, text);
    write_comment(out, MARBLES_NONE, comment);
    phrase = mbl_writer_on(text, sizeof text);
  } else if (!move->is_undone &&
             (out->is_interrupted || move->numbering.round > move->before.round)) {
    write_comment(out, MARBLES_NONE, comment);
    write_move_number(&phrase, move);
    mbl_write_char(&phrase, ' ');
  }
  if (move->is_undone) mbl_write_text(&phrase, "{[%redo ");
  mbl_write_move(&phrase, out->board, move->move);
  if (move->is_undone) mbl_write_text(&phrase, "]}");

  int mark = move->notes ? mbl_next_mark(&move->notes->marks, 0) : MBL_MARKS;
  if (mark >= 1 && mark <= MBL_LAST_SUFFIX_MARK && !move->is_undone) {
    mbl_write_mark(&phrase, mark);
    mark = mbl_next_mark(&move->notes->marks, mark + 1);
  }
  write_phrase(out, text);
  for (; mark < MBL_MARKS; mark = mbl_next_mark(&move->notes->marks, mark + 1)) {
    phrase = mbl_writer_on(text, sizeof text);
    mbl_write(&phrase, "$%d", mark);
    write_phrase(out, text);
  }
  out->is_interrupted = false;
}

/* A game without a tree */

static void write_history(struct move_list *out, const marbles_game *game) {
  marbles_state state = *start_of_game(game);
  struct written_move move = {0};
  for (struct mbl_cursor at = {0, 0}; !same_cursor(at, game->end);
       mbl_history_step(game, &at, &state)) {
    if (event_follows(game, at)) {
      write_event_phrase(out, game->event[at.events].what, steps_into_tail(out, true));
      continue;
    }
    move = (struct written_move){game->history.move[at.ply], next_numbering(move.numbering, &state),
                                 move.numbering, steps_into_tail(out, false), NULL};
    write_move_phrase(out, &move);
  }
}

/* A game with one */

static void write_node(struct move_list *out, const struct mbl_tree *tree, uint32_t index) {
  const struct mbl_node *node = &tree->node[index];
  bool has_annotations = out->view->has_annotations;
  if (index != MBL_ROOT)
    write_move_phrase(out, &(struct written_move){node->move, node->numbering,
                                                  tree->node[node->parent].numbering,
                                                  !node->depth && steps_into_tail(out, false),
                                                  has_annotations ? node->notes : NULL});
  if (has_annotations)
    write_comment(out, node->clock, comment_of(node->notes, MARBLES_COMMENT_AFTER));
}

/* Writes the first move of the variation after a child, and returns its node. If there is none, it
 * returns the first child, whose line goes on. */
static uint32_t begin_next_variation(struct move_list *out, const struct mbl_tree *tree,
                                     uint32_t child) {
  uint32_t next = out->view->has_annotations ? tree->node[child].next : 0;
  if (!next) return tree->node[tree->node[child].parent].first_child;
  out->opens_variation = out->is_interrupted = true;
  write_node(out, tree, next);
  return next;
}

static void close_parenthesis(struct move_list *out) {
  if (++out->width > LINE_WIDTH) {
    mbl_write_char(out->writer, '\n');
    out->width = 1;
  }
  mbl_write_char(out->writer, ')');
  out->is_interrupted = true;
}

/* A move is followed by its annotations, the variations that replace it, and its events. */
static void write_tree(struct move_list *out, const struct mbl_tree *tree) {
  write_node(out, tree, MBL_ROOT);
  for (uint32_t at = MBL_ROOT;; at = begin_next_variation(out, tree, at)) {
    const struct mbl_node *node = &tree->node[at];
    for (size_t i = 0; i < node->event_count; i++)
      write_event_phrase(out, node->event[i], !node->depth && steps_into_tail(out, true));
    if (node->first_child) {
      at = node->first_child;
      write_node(out, tree, at);
    } else if (node->depth) {
      while (!starts_variation(tree, at)) at = tree->node[at].parent;
      close_parenthesis(out);
    } else {
      return;
    }
  }
}

void mbl_write_move_list(struct mbl_writer *writer, const struct mbl_record_view *view) {
  const marbles_game *game = view->game;
  struct move_list out = {.writer = writer, .view = view, .board = game->state.board};
  if (game->tree)
    write_tree(&out, game->tree);
  else
    write_history(&out, game);
  write_phrase(&out, mbl_result_text(view->result, out.board->settings.players).text);
}
