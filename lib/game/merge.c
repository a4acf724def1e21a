/* Merging one tree of moves into another. */
#include "game/game.h"

/* What a merge has done to one node, so that a failure can take it back. Notes only ever grow. */
struct change {
  uint32_t index;
  bool is_new;
  struct mbl_notes before; /* its pointers may be stale */
};

struct merge {
  marbles_game *game;
  const marbles_game *source;
  struct change *changes;
  size_t change_count;
  uint32_t source_end, end; /* the last move of the source's line, and where that has gone */
};

/* Returns the next change, for the caller to fill in and count; or NULL. */
static struct change *room_for_change(struct merge *merge) {
  struct change *changes = mbl_make_room(allocator_of(merge->game), merge->changes,
                                         (merge->change_count + 1) * sizeof *changes);
  if (!changes) return NULL;
  merge->changes = changes;
  return &changes[merge->change_count];
}

static void take_back_change(marbles_game *game, const struct change *change) {
  if (change->is_new) {
    mbl_delete_step(game, change->index);
    return;
  }
  struct mbl_notes *notes = game->tree.notes[change->index];
  for (int kind = 0; kind <= MBL_HOPS; kind++) {
    struct mbl_buffer *bytes = &notes->bytes[kind];
    bytes->length = change->before.bytes[kind].length;
    if (bytes->text) bytes->text[bytes->length] = '\0';
  }
  notes->marks = change->before.marks;
  notes->has_clock = change->before.has_clock;
}

/* Commands such as a score may have been put in front of it. */
static bool has_line(const char *text, const char *end, const char *line, size_t length) {
  for (size_t own; text < end; text += own + 1) {
    own = strcspn(text, "\n");
    if (own < length || memcmp(text + own - length, line, length) != 0) continue;
    if (own == length || (own > length + 1 && !memcmp(text + own - length - 2, "] ", 2)))
      return true;
  }
  return false;
}

/* Line by line, so that two games that are merged back and forth stop growing. */
static bool add_comment(struct mbl_buffer *comment, struct mbl_allocator allocator,
                        struct mbl_buffer more) {
  size_t old_length = comment->length;
  if (!old_length) return buffer_set(comment, allocator, more.text, more.length);
  if (!more.length || !strcmp(comment->text, more.text)) return true;
  if (!buffer_reserve(comment, allocator, 1 + more.length)) return false;
  bool is_new = false;
  for (size_t at = 0, length; at < more.length; at += length + 1) {
    const char *line = more.text + at;
    length = strcspn(line, "\n");
    /* A blank line goes with the one before it. */
    if (length) is_new = !has_line(comment->text, comment->text + old_length, line, length);
    if (!is_new) continue;
    buffer_append(comment, "\n", 1);
    buffer_append(comment, line, length);
  }
  return true;
}

static marbles_status merge_notes(struct merge *merge, uint32_t index,
                                  const struct mbl_notes *more) {
  struct mbl_buffer hops = more->bytes[MBL_HOPS];
  if (!has_annotation(more) && !more->has_clock && !hops.length) return MARBLES_OK;
  struct mbl_allocator allocator = allocator_of(merge->game);
  struct change *change = room_for_change(merge);
  struct mbl_notes *notes = change ? edit_notes(merge->game, index) : NULL;
  if (!notes) return MARBLES_OUT_OF_MEMORY;
  *change = (struct change){index, false, *notes};
  merge->change_count++;

  for (size_t i = 0; i < MBL_LENGTH(notes->marks.word); i++)
    notes->marks.word[i] |= more->marks.word[i];
  if (!notes->has_clock) notes->clock = more->clock;
  notes->has_clock |= more->has_clock;
  for (int place = MARBLES_COMMENT_AFTER; place <= MARBLES_COMMENT_BEFORE; place++)
    if (!add_comment(&notes->bytes[place], allocator, more->bytes[place]))
      return MARBLES_OUT_OF_MEMORY;
  struct mbl_buffer *own_hops = &notes->bytes[MBL_HOPS];
  bool has_hops = own_hops->length || buffer_set(own_hops, allocator, hops.text, hops.length);
  return has_hops ? MARBLES_OK : MARBLES_OUT_OF_MEMORY;
}

/* Where the source goes on after a move, the events between must agree too. */
static bool is_same_move(const struct merge *merge, uint32_t index, uint32_t from) {
  const struct mbl_tree *tree = &merge->game->tree, *source = &merge->source->tree;
  bool goes_on = mbl_first_move_among_children(source, from) != 0;
  while (tree->node[index].step == source->node[from].step) {
    index = next_event(tree, index);
    from = next_event(source, from);
    if (!goes_on || (!index && !from)) return true;
  }
  return false;
}

static marbles_status copy_step(const struct merge *merge, uint32_t parent, uint32_t from,
                                uint32_t *index) {
  marbles_game *game = merge->game;
  marbles_state state;
  mbl_state_at(game, parent, &state);
  if (mbl_reason_at(&game->tree.node[parent], &state)) return MARBLES_GAME_OVER;
  return mbl_add_child(game, parent, &state, merge->source->tree.node[from].step, index);
}

/* Like copy_step(), for the start of a new branch, which a failure must delete. */
static marbles_status start_branch(struct merge *merge, uint32_t parent, uint32_t from,
                                   uint32_t *index) {
  struct change *change = room_for_change(merge);
  marbles_status status = change ? copy_step(merge, parent, from, index) : MARBLES_OUT_OF_MEMORY;
  if (status) return status;
  *change = (struct change){.index = *index, .is_new = true};
  merge->change_count++;
  return MARBLES_OK;
}

static marbles_status find_or_add_move(struct merge *merge, uint32_t parent, uint32_t from,
                                       uint32_t *index) {
  const struct mbl_tree *tree = &merge->game->tree, *source = &merge->source->tree;
  for (*index = first_child(tree, parent); *index; *index = next_sibling(tree, *index))
    if (is_same_move(merge, *index, from)) return MARBLES_OK;
  marbles_status status = start_branch(merge, parent, from, index);
  if (!mbl_first_move_among_children(source, from)) return status;
  for (uint32_t last = *index; !status && (from = next_event(source, from));)
    status = copy_step(merge, last, from, &last);
  return status;
}

/* Takes a step of the source before its first move, where lines may differ in who has left. */
static marbles_status find_or_add_events(struct merge *merge, uint32_t from, uint32_t *index) {
  const struct mbl_tree *tree = &merge->game->tree, *source = &merge->source->tree;
  *index = MBL_ROOT;
  if (from == MBL_ROOT) return MARBLES_OK;
  uint32_t parent;
  marbles_status status = find_or_add_events(merge, source->node[from].parent, &parent);
  if (status) return status;
  *index = child_with(tree, parent, source->node[from].step);
  return *index ? MARBLES_OK : start_branch(merge, parent, from, index);
}

/* Walks through a move of the source and all that follows it. `parent` is always the step in the
 * game that the next move follows. */
static marbles_status merge_branch(struct merge *merge, uint32_t parent, uint32_t first) {
  const struct mbl_tree *tree = &merge->game->tree, *source = &merge->source->tree;
  for (uint32_t from = first, next;; from = next) {
    uint32_t index;
    marbles_status status = find_or_add_move(merge, parent, from, &index);
    if (!status) status = merge_notes(merge, index, notes_at(source, from));
    if (status) return status;
    if (from == merge->source_end) merge->end = index;
    next = mbl_first_move_among_children(source, from);
    if (next) parent = after_events(tree, index);
    while (!next) {
      if (from == first) return MARBLES_OK;
      next = mbl_next_move_among_children(source, from);
      if (next) break;
      from = before_events(source, source->node[from].parent);
      parent = tree->node[before_events(tree, parent)].parent;
    }
  }
}

static bool has_position(const marbles_game *game, uint32_t index, const marbles_state *position) {
  marbles_state state;
  mbl_state_at(game, index, &state);
  return marbles_state_equal(&state, position);
}

/* The root's children may follow different events, so each is checked. */
static bool starts_from(const marbles_game *source, uint32_t step, const marbles_state *position) {
  const struct mbl_tree *tree = &source->tree;
  for (uint32_t child = mbl_first_move_among_children(tree, before_events(tree, step)); child;
       child = mbl_next_move_among_children(tree, child))
    if (!has_position(source, tree->node[child].parent, position)) return false;
  return has_position(source, step, position);
}

/* Takes the last steps of two nodes. */
static bool are_same_start(const marbles_game *game, uint32_t step, const marbles_game *source,
                           uint32_t source_step) {
  return !game->tree.node[step].ply && !source->tree.node[source_step].ply &&
         marbles_state_equal(game->start, source->start);
}

static marbles_status merge_trees(marbles_game *game, uint32_t step, const marbles_game *source,
                                  uint32_t source_step, uint32_t *last) {
  const struct mbl_tree *tree = &source->tree;
  struct merge merge = {.game = game,
                        .source = source,
                        .source_end = before_events(tree, end_of_line(tree, source_step)),
                        .end = before_events(&game->tree, step)};
  uint32_t top = before_events(tree, source_step);
  bool is_from_start = are_same_start(game, step, source, source_step);
  marbles_status status = top == MBL_ROOT ? merge_notes(&merge, merge.end, notes_at(tree, top)) : 0;
  for (uint32_t child = mbl_first_move_among_children(tree, top); child && !status;
       child = mbl_next_move_among_children(tree, child)) {
    if (is_from_start) status = find_or_add_events(&merge, tree->node[child].parent, &step);
    if (!status) status = merge_branch(&merge, step, child);
  }
  *last = merge.end;
  while (status && merge.change_count) take_back_change(game, &merge.changes[--merge.change_count]);
  mbl_free(merge.changes);
  return status;
}

marbles_status marbles_node_merge(marbles_game *game, marbles_node node, const marbles_game *source,
                                  marbles_node source_node, marbles_node *last,
                                  marbles_error *error) {
  if (last) *last = 0;
  if (!source) return mbl_fail_null(error, "source");
  uint32_t index;
  marbles_status status = mbl_find_node(game, node, &index, error);
  if (!status) status = mbl_find_node(source, source_node, &index, error);
  if (status) return status;
  if (!same_rules(game->state.board, source->state.board))
    return mbl_fail(error, MARBLES_BOARD_MISMATCH, 0,
                    "only games with the same rules can be merged");
  uint32_t step = mbl_last_step_of(game, node), source_step = mbl_last_step_of(source, source_node);
  marbles_state position;
  mbl_state_at(game, step, &position);
  if (!are_same_start(game, step, source, source_step) &&
      !starts_from(source, source_step, &position))
    return mbl_fail(error, MARBLES_INVALID_ARGUMENT, 0,
                    "the moves to merge start from another position");

  /* A tree cannot be walked while it grows. */
  marbles_game *copy = NULL;
  if (source == game) status = marbles_game_clone(source, &copy);
  if (!status) status = merge_trees(game, step, copy ? copy : source, source_step, &index);
  marbles_game_free(copy);
  if (status == MARBLES_GAME_OVER)
    return mbl_fail(error, status, 0, "the game has ended where the moves to merge go on");
  if (status) return mbl_fail(error, status, 0, "%s", marbles_status_message(status));
  if (last) *last = number_of_node(game, index);
  return mbl_succeed(error);
}
