#include "game/tree.h"

void mbl_notes_free(struct mbl_notes *notes) {
  if (!notes) return;
  for (size_t place = 0; place < MBL_LENGTH(notes->comment); place++)
    buffer_clear(&notes->comment[place]);
  mbl_free(notes);
}

void mbl_tree_free(struct mbl_tree *tree) {
  if (!tree) return;
  for (uint32_t index = 0; index < tree->slots; index++) {
    mbl_notes_free(tree->node[index].notes);
    mbl_free(tree->node[index].checkpoint);
  }
  mbl_free(tree->spare_checkpoint);
  mbl_free(tree->node);
  mbl_free(tree->line);
  mbl_free(tree);
}

static bool make_room_in_tree(struct mbl_tree *tree, struct mbl_allocator allocator, size_t nodes,
                              size_t plies) {
  if (nodes >= UINT32_MAX) return false;
  struct mbl_node *node = mbl_make_room(allocator, tree->node, nodes * sizeof *node);
  if (!node) return false;
  tree->node = node;
  uint32_t *line = mbl_make_room(allocator, tree->line, plies * sizeof *line);
  if (line) tree->line = line;
  return line != NULL;
}

bool mbl_tree_reserve(struct mbl_tree *tree, struct mbl_allocator allocator, size_t plies) {
  if (!tree->spare_checkpoint)
    tree->spare_checkpoint = mbl_allocate(allocator, sizeof(marbles_state));
  return tree->spare_checkpoint &&
         make_room_in_tree(tree, allocator, (size_t)tree->slots + !tree->vacant, plies);
}

struct mbl_tree *mbl_tree_new(struct mbl_allocator allocator, size_t nodes, size_t plies) {
  struct mbl_tree *tree = mbl_allocate_zeroed(allocator, sizeof *tree);
  if (!tree || !make_room_in_tree(tree, allocator, nodes, plies)) {
    mbl_tree_free(tree);
    return NULL;
  }
  tree->node[tree->slots++] = (struct mbl_node){.clock = MARBLES_NONE};
  memset(tree->line, 0, plies * sizeof *tree->line);
  return tree;
}

/* Gives a node that is a copy of another its own checkpoint and notes. */
static bool unshare(struct mbl_node *node, struct mbl_allocator allocator) {
  const struct mbl_notes *from = node->notes;
  const void *checkpoint = node->checkpoint;
  node->notes = NULL;
  if (checkpoint) {
    node->checkpoint = mbl_allocate(allocator, sizeof(marbles_state));
    if (!node->checkpoint) return false;
    memcpy(node->checkpoint, checkpoint, sizeof(marbles_state));
  }
  if (!from) return true;
  node->notes = mbl_allocate_zeroed(allocator, sizeof *from);
  if (!node->notes) return false;
  node->notes->marks = from->marks;
  for (size_t place = 0; place < MBL_LENGTH(from->comment); place++) {
    struct mbl_buffer comment = from->comment[place], *copy = &node->notes->comment[place];
    if (!comment.length) continue;
    *copy = buffer_copy_of(allocator, comment.text, comment.length);
    if (!copy->text) return false;
  }
  return true;
}

struct mbl_tree *mbl_tree_copy(const struct mbl_tree *from, struct mbl_allocator allocator,
                               size_t plies) {
  struct mbl_tree *tree = mbl_tree_new(allocator, from->slots, plies);
  if (!tree) return NULL;
  tree->vacant = from->vacant;
  tree->serial = from->serial;
  for (tree->slots = 0; tree->slots < from->slots;) {
    struct mbl_node *node = &tree->node[tree->slots];
    *node = from->node[tree->slots++];
    if (!unshare(node, allocator)) {
      mbl_tree_free(tree);
      return NULL;
    }
  }
  return tree;
}

/* Siblings are linked both ways. Forwards the list ends in 0, and backwards it is a ring, so that
 * the last is found at once:
 *
 *     next:      parent -> a -> b -> c -> 0
 *     previous:       c <- a <- b <- c
 *
 * This links a node in before a sibling, or last if that is 0. */
static void link_child(struct mbl_tree *tree, uint32_t index, uint32_t sibling) {
  struct mbl_node *node = tree->node;
  uint32_t *first = &node[node[index].parent].first_child;
  node[index].next = sibling;
  node[index].previous = index;
  if (*first) {
    uint32_t *back_link = &node[sibling ? sibling : *first].previous;
    node[index].previous = *back_link;
    if (sibling != *first) node[*back_link].next = index;
    *back_link = index;
  }
  if (sibling == *first) *first = index;
}

static void unlink_child(struct mbl_tree *tree, uint32_t index) {
  struct mbl_node *node = tree->node;
  uint32_t *first = &node[node[index].parent].first_child;
  uint32_t next = node[index].next, previous = node[index].previous;
  node[next ? next : *first].previous = previous;
  if (index == *first)
    *first = next;
  else
    node[previous].next = next;
}

static void set_move(struct mbl_tree *tree, uint32_t index, const marbles_state *state,
                     marbles_move move) {
  struct mbl_node *node = &tree->node[index];
  node->move = move;
  node->numbering = next_numbering(tree->node[node->parent].numbering, state);
  node->clock = MARBLES_NONE;
  /* No move's number has the top bit, so this is unlike the serials from before the tree. */
  node->serial = ++tree->serial | UINT32_C(1) << 31;
  node->hash = (uint32_t)marbles_state_hash(state);
  if (node->ply % MBL_CHECKPOINT_PLIES) return;
  node->checkpoint = memcpy(tree->spare_checkpoint, state, sizeof *state);
  tree->spare_checkpoint = NULL;
}

uint32_t mbl_tree_add(struct mbl_tree *tree, uint32_t parent, const marbles_state *state,
                      marbles_move move) {
  struct mbl_node *node = tree->node;
  uint32_t index = tree->vacant ? tree->vacant : tree->slots++;
  if (tree->vacant) tree->vacant = node[index].next;
  node[index] =
      (struct mbl_node){.parent = parent,
                        .ply = node[parent].ply + 1,
                        .depth = (uint16_t)(node[parent].depth + (node[parent].first_child != 0))};
  set_move(tree, index, state, move);
  link_child(tree, index, 0);
  return index;
}

static void forget_move(struct mbl_node *node) {
  mbl_notes_free(node->notes);
  mbl_free(node->checkpoint);
  node->notes = node->checkpoint = NULL;
  node->move = 0;
  node->event_count = 0;
}

static void vacate(struct mbl_tree *tree, uint32_t index) {
  unlink_child(tree, index);
  forget_move(&tree->node[index]);
  tree->node[index].next = tree->vacant;
  tree->vacant = index;
}

uint32_t mbl_tree_end_of_line(const struct mbl_tree *tree, uint32_t index) {
  while (tree->node[index].first_child) index = tree->node[index].first_child;
  return index;
}

void mbl_tree_remove_children(struct mbl_tree *tree, uint32_t parent) {
  for (uint32_t at = parent; (at = mbl_tree_end_of_line(tree, at)) != parent;
       at = tree->node[at].parent)
    vacate(tree, at);
}

void mbl_tree_replace(struct mbl_tree *tree, uint32_t index, const marbles_state *state,
                      marbles_move move) {
  mbl_tree_remove_children(tree, index);
  forget_move(&tree->node[index]);
  set_move(tree, index, state, move);
}

/* Changes the depth of a node and of all that follow it. Returns the greatest that results. */
static int deepen(struct mbl_tree *tree, uint32_t top, int change) {
  struct mbl_node *node = tree->node;
  int deepest = 0;
  for (uint32_t at = top;;) {
    node[at].depth = (uint16_t)(node[at].depth + change);
    if (node[at].depth > deepest) deepest = node[at].depth;
    if (node[at].first_child) {
      at = node[at].first_child;
      continue;
    }
    while (at != top && !node[at].next) at = node[at].parent;
    if (at == top) return deepest;
    at = node[at].next;
  }
}

void mbl_tree_remove(struct mbl_tree *tree, uint32_t index) {
  uint32_t heir = starts_variation(tree, index) ? 0 : tree->node[index].next;
  mbl_tree_remove_children(tree, index);
  vacate(tree, index);
  if (heir) deepen(tree, heir, -1);
}

marbles_status mbl_tree_reorder(struct mbl_tree *tree, uint32_t moved, size_t rank) {
  const struct mbl_node *node = tree->node;
  uint32_t old_first = node[node[moved].parent].first_child;
  /* Counts through the other children, to the one that will follow this. */
  uint32_t first_other = old_first == moved ? node[moved].next : old_first, follower = first_other;
  for (size_t passed = 0; passed < rank; passed++) {
    if (!follower) return MARBLES_INVALID_ARGUMENT;
    follower = node[follower].next == moved ? node[moved].next : node[follower].next;
  }
  uint32_t new_first = rank ? first_other : moved;
  if (new_first != old_first) {
    if (deepen(tree, old_first, 1) > MARBLES_NESTING_LIMIT) {
      deepen(tree, old_first, -1);
      return MARBLES_LIMIT_REACHED;
    }
    deepen(tree, new_first, -1);
  }
  unlink_child(tree, moved);
  link_child(tree, moved, follower);
  return MARBLES_OK;
}
