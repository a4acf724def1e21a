#include "record/move_list.h"

#include "game/result.h"
#include "record/commands.h"
#include "record/escapes.h"

enum { LINE_WIDTH = 79, PHRASE_SIZE = MARBLES_TEXT_LIMIT + 64 };

struct move_list {
  struct mbl_writer *writer;
  const struct mbl_record_view *view;
  const struct mbl_tree *tree;
  size_t width; /* of the line so far */
  int number;   /* of the round that the last step is in */
  bool has_number;
  bool opens_variation; /* the next phrase needs its `(` */
  bool is_interrupted;  /* by an annotation, after which a move repeats its number */
  bool is_in_redo_tail; /* the main line is */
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
static const char *write_braces(struct mbl_writer *writer, size_t width, int64_t clock,
                                const char *comment) {
  size_t start = writer->length;
  mbl_write_char(writer, '{');
  if (clock != MARBLES_NONE) mbl_write_clock(writer, clock);
  if (clock != MARBLES_NONE && *comment) mbl_write_char(writer, ' ');
  const char *end = comment + mbl_wrap_comment(comment, width - (writer->length - start) - 1);
  comment = mbl_write_escaped_comment(writer, comment, end);
  mbl_write(writer, "%s}", comment < end ? MBL_CONTINUED : "");
  return comment + (comment == end && *end);
}

static void write_comment(struct move_list *out, int64_t clock, const char *comment) {
  for (; clock != MARBLES_NONE || *comment; clock = MARBLES_NONE) {
    struct mbl_writer measure = mbl_writer_on(NULL, 0);
    size_t width = (size_t)LINE_WIDTH - out->opens_variation;
    write_braces(&measure, width, clock, comment);
    begin_phrase(out, measure.length);
    comment = write_braces(out->writer, width, clock, comment);
    out->is_interrupted = true;
  }
}

static const struct mbl_notes *written_notes(const struct move_list *out, uint32_t index) {
  return notes_at(out->tree, out->view->has_annotations ? index : UINT32_MAX);
}

static const char *comment_of(const struct mbl_notes *notes, enum marbles_comment_place place) {
  return notes->bytes[place].length ? notes->bytes[place].text : "";
}

static void write_event_phrase(struct move_list *out, mbl_step event, bool is_undone) {
  char text[PHRASE_SIZE];
  struct mbl_writer phrase = mbl_writer_on(text, sizeof text);
  mbl_write_text(&phrase, is_undone ? "{[%redo " : "{[%");
  mbl_write_event(&phrase, event, out->view->game->state.board);
  mbl_write_text(&phrase, "]}");
  write_phrase(out, text);
}

/* Begins a move's phrase. A comment before a move follows its number, or it would be taken for the
 * last move's. */
static void write_move_number(struct move_list *out, struct mbl_writer *phrase, uint32_t index,
                              bool is_undone) {
  const struct mbl_node *node = &out->tree->node[index];
  const char *comment = comment_of(written_notes(out, index), MARBLES_COMMENT_BEFORE);
  bool is_needed =
      is_undone ? node->ply == 1 && out->number != 1 : out->is_interrupted || node->starts_round;
  if (!is_needed && !*comment) return;
  out->has_number = true;
  bool leads = node->ply == 1 ? node->mover == 0 : node->starts_round;
  mbl_write(phrase, "%d%s", out->number, leads ? "." : "...");
  if (*comment && !out->opens_variation) {
    write_phrase(out, phrase->text);
    *phrase = mbl_writer_on(phrase->text, phrase->size);
  } else {
    mbl_write_char(phrase, ' ');
  }
  write_comment(out, MARBLES_NONE, comment);
}

static void write_move_phrase(struct move_list *out, uint32_t index, bool is_undone) {
  const marbles_game *game = out->view->game;
  char text[PHRASE_SIZE];
  struct mbl_writer phrase = mbl_writer_on(text, sizeof text);
  write_move_number(out, &phrase, index, is_undone);
  if (is_undone) mbl_write_text(&phrase, "{[%redo ");
  int32_t hops[MBL_MOST_NAMED_CELLS];
  size_t hop_count = mbl_hops_at(game, index, hops);
  if (hop_count)
    mbl_write_cells(&phrase, game->state.board, hops, hop_count);
  else
    mbl_write_move(&phrase, game->state.board, out->tree->node[index].step);
  if (is_undone) mbl_write_text(&phrase, "]}");

  const struct mbl_marks *marks = &written_notes(out, index)->marks;
  int mark = mbl_next_mark(marks, 0);
  if (mark >= 1 && mark <= MBL_LAST_SUFFIX_MARK && !is_undone) {
    mbl_write_mark(&phrase, mark);
    mark = mbl_next_mark(marks, mark + 1);
  }
  write_phrase(out, text);
  for (; mark < MBL_MARKS; mark = mbl_next_mark(marks, mark + 1)) {
    phrase = mbl_writer_on(text, sizeof text);
    mbl_write(&phrase, "$%d", mark);
    write_phrase(out, text);
  }
  out->is_interrupted = false;
}

/* The redo tail stands in comments, so that other readers see the game as it is at the cursor. */
static void write_node(struct move_list *out, uint32_t index) {
  const struct mbl_node *node = &out->tree->node[index];
  bool is_undone = out->is_in_redo_tail && !node->depth;
  out->is_in_redo_tail |= index == out->view->last;
  out->number += node->starts_round;
  if (is_event(node->step))
    write_event_phrase(out, node->step, is_undone);
  else if (index != MBL_ROOT)
    write_move_phrase(out, index, is_undone);
  const struct mbl_notes *notes = written_notes(out, index);
  write_comment(out, notes->has_clock ? notes->clock : MARBLES_NONE,
                comment_of(notes, MARBLES_COMMENT_AFTER));
}

/* Writes the first step of the variation after a child, and returns its node. If there is none, it
 * returns the first child, whose line goes on. */
static uint32_t begin_next_variation(struct move_list *out, uint32_t child) {
  const struct mbl_tree *tree = out->tree;
  uint32_t next = out->view->has_annotations ? next_sibling(tree, child) : 0;
  out->number -= tree->node[child].starts_round;
  if (next) {
    out->opens_variation = out->is_interrupted = true;
    write_node(out, next);
    return next;
  }
  next = first_child(tree, tree->node[child].parent);
  out->number += tree->node[next].starts_round;
  return next;
}

/* Takes a variation's last node, and returns its first. */
static uint32_t end_variation(struct move_list *out, uint32_t at) {
  for (; !starts_variation(out->tree, at); at = out->tree->node[at].parent)
    out->number -= out->tree->node[at].starts_round;
  if (++out->width > LINE_WIDTH) {
    mbl_write_char(out->writer, '\n');
    out->width = 1;
  }
  mbl_write_char(out->writer, ')');
  out->is_interrupted = true;
  return at;
}

/* A step is followed by its annotations, and by the variations that replace it. */
void mbl_write_move_list(struct mbl_writer *writer, const struct mbl_record_view *view) {
  const marbles_game *game = view->game;
  const struct mbl_node *node = game->tree.node;
  struct move_list out = {writer, view, &game->tree, .number = game->first_number - 1};
  write_node(&out, MBL_ROOT);
  for (uint32_t at = MBL_ROOT; node[at].last_child || node[at].depth;
       at = begin_next_variation(&out, at)) {
    if (node[at].last_child)
      write_node(&out, at = first_child(&game->tree, at));
    else
      at = end_variation(&out, at);
  }
  /* A game without moves keeps its first number all the same. */
  char text[PHRASE_SIZE];
  struct mbl_writer phrase = mbl_writer_on(text, sizeof text);
  if (!out.has_number && game->first_number != 1) mbl_write(&phrase, "%d. ", game->first_number);
  mbl_write_result(&phrase, view->result, game->state.board->settings.players);
  write_phrase(&out, text);
}
