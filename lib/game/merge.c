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
    marbles_node_delete(game, number_of_node(game, change->index));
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

static bool has_whole_lines(const char *text, struct mbl_buffer lines) {
  for (; text; text = strchr(text, '\n'), text = text ? text + 1 : NULL)
    if (!strncmp(text, lines.text, lines.length) &&
        (!text[lines.length] || text[lines.length] == '\n'))
      return true;
  return false;
}

static bool add_comment(struct mbl_buffer *comment, struct mbl_allocator allocator,
                        struct mbl_buffer more) {
  if (!more.length || has_whole_lines(comment->text, more)) return true;
  if (!buffer_reserve(comment, allocator, 1 + more.length)) return false;
  if (comment->length) buffer_append(comment, "\n", 1);
  buffer_append(comment, more.text, more.length);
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

/* The event that directly follows a step, or else 0. */
static uint32_t next_event(const struct mbl_tree *tree, uint32_t index) {
  uint32_t child = first_child(tree, index);
  return is_event(tree->node[child].step) ? child : 0;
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

static marbles_status find_or_add_move(struct merge *merge, uint32_t parent, uint32_t from,
                                       uint32_t *index) {
  const struct mbl_tree *tree = &merge->game->tree, *source = &merge->source->tree;
  for (*index = first_child(tree, parent); *index; *index = next_sibling(tree, *index))
    if (is_same_move(merge, *index, from)) return MARBLES_OK;

  struct change *change = room_for_change(merge);
  if (!change) return MARBLES_OUT_OF_MEMORY;
  marbles_status status = copy_step(merge, parent, from, index);
  if (status) return status;
  *change = (struct change){.index = *index, .is_new = true};
  merge->change_count++;
  if (!mbl_first_move_among_children(source, from)) return MARBLES_OK;
  for (uint32_t last = *index; !status && (from = next_event(source, from));)
    status = copy_step(merge, last, from, &last);
  return status;
}

/* Walks through all that follows `top` in the source, with `parent` as the step in the game that
 * each move follows. `last` is set to where the source's `end` has gone. */
static marbles_status merge_below(struct merge *merge, uint32_t parent, uint32_t top, uint32_t end,
                                  uint32_t *last) {
  const struct mbl_tree *tree = &merge->game->tree, *source = &merge->source->tree;
  for (uint32_t from = mbl_first_move_among_children(source, top), next; from; from = next) {
    uint32_t index;
    marbles_status status = find_or_add_move(merge, parent, from, &index);
    if (!status) status = merge_notes(merge, index, notes_at(source, from));
    if (status) return status;
    if (from == end) *last = index;
    next = mbl_first_move_among_children(source, from);
    if (next) parent = after_events(tree, index);
    while (!next && !(next = mbl_next_move_among_children(source, from))) {
      from = before_events(source, source->node[from].parent);
      if (from == top) return MARBLES_OK;
      parent = tree->node[before_events(tree, parent)].parent;
    }
  }
  return MARBLES_OK;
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

/* Takes the last steps of the two nodes. */
static marbles_status merge_trees(marbles_game *game, uint32_t step, const marbles_game *source,
                                  uint32_t source_step, uint32_t *last) {
  struct merge merge = {.game = game, .source = source};
  const struct mbl_tree *tree = &source->tree;
  uint32_t top = before_events(tree, source_step);
  *last = before_events(&game->tree, step);
  marbles_status status = top == MBL_ROOT ? merge_notes(&merge, *last, notes_at(tree, top)) : 0;
  if (!status)
    status =
        merge_below(&merge, step, top, before_events(tree, end_of_line(tree, source_step)), last);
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
  if (!starts_from(source, source_step, &position))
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
