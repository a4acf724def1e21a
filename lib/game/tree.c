#include "game/tree.h"

void mbl_notes_clear(struct mbl_notes *notes) {
  for (int kind = 0; kind < MBL_NOTE_KINDS; kind++) mbl_free(notes->bytes[kind].text);
  *notes = (struct mbl_notes){0};
}

void mbl_notes_free(struct mbl_notes *notes) {
  if (notes) mbl_notes_clear(notes);
  mbl_free(notes);
}

bool mbl_tree_reserve_notes(struct mbl_tree *tree, struct mbl_allocator allocator, size_t count) {
  struct mbl_notes **notes = mbl_make_room(allocator, tree->notes, count * sizeof(void *));
  if (!notes) return false;
  tree->notes = notes;
  while (tree->notes_count < count) notes[tree->notes_count++] = NULL;
  return true;
}

struct mbl_notes *mbl_tree_edit_notes(struct mbl_tree *tree, struct mbl_allocator allocator,
                                      uint32_t index) {
  if (!mbl_tree_reserve_notes(tree, allocator, (size_t)index + 1)) return NULL;
  if (!tree->notes[index])
    tree->notes[index] = mbl_allocate_zeroed(allocator, sizeof **tree->notes);
  return tree->notes[index];
}

bool mbl_tree_copy_notes(struct mbl_tree *to, struct mbl_allocator allocator,
                         const struct mbl_tree *from) {
  for (uint32_t index = from->notes_count; index--;) {
    const struct mbl_notes *notes = from->notes[index];
    if (!notes) continue;
    struct mbl_notes *copy = mbl_tree_edit_notes(to, allocator, index);
    if (!copy) return false;
    *copy = (struct mbl_notes){
        .marks = notes->marks, .clock = notes->clock, .has_clock = notes->has_clock};
    for (int kind = 0; kind < MBL_NOTE_KINDS; kind++)
      if (!buffer_set(&copy->bytes[kind], allocator, notes->bytes[kind].text,
                      notes->bytes[kind].length))
        return false;
  }
  return true;
}

void mbl_tree_free_notes(struct mbl_tree *tree) {
  for (uint32_t index = 0; index < tree->notes_count; index++) mbl_notes_free(tree->notes[index]);
  mbl_free(tree->notes);
}

/* Links a node in after a sibling, or first if that is 0. */
static void link_child(struct mbl_tree *tree, uint32_t index, uint32_t sibling) {
  struct mbl_node *node = tree->node;
  uint32_t *last = &node[node[index].parent].last_child, previous = sibling ? sibling : *last;
  node[index].next = previous ? node[previous].next : index;
  if (previous) node[previous].next = index;
  if (sibling == *last) *last = index;
}

/* The search for the node before it in the ring starts from a sibling. */
static void unlink_child(struct mbl_tree *tree, uint32_t index, uint32_t previous) {
  struct mbl_node *node = tree->node;
  uint32_t *last = &node[node[index].parent].last_child;
  while (node[previous].next != index) previous = node[previous].next;
  node[previous].next = node[index].next;
  if (*last == index) *last = previous == index ? 0 : previous;
}

static uint32_t last_sibling(const struct mbl_tree *tree, uint32_t index) {
  return tree->node[tree->node[index].parent].last_child;
}

uint32_t mbl_tree_add(struct mbl_tree *tree, uint32_t parent, mbl_step step) {
  struct mbl_node *node = tree->node;
  uint32_t index = tree->vacant ? tree->vacant : tree->slots++;
  uint32_t generation = tree->vacant ? node[index].generation : 0, last = node[parent].last_child;
  if (tree->vacant) tree->vacant = node[index].next;
  tree->taken++;
  node[index] =
      (struct mbl_node){.step = step,
                        .generation = generation,
                        .parent = parent & MBL_INDEX_MASK,
                        .mover = node[parent].mover,
                        .ply = (node[parent].ply + (unsigned)!is_event(step)) & MBL_PLY_MASK,
                        .depth = (node[parent].depth + (unsigned)(last != 0)) & MBL_DEPTH_MASK};
  link_child(tree, index, last);
  return index;
}

/* Walks through all that follows `top`, and ends with 0. */
static uint32_t next_below(const struct mbl_tree *tree, uint32_t top, uint32_t at) {
  if (tree->node[at].last_child) return first_child(tree, at);
  while (at != top && !next_sibling(tree, at)) at = tree->node[at].parent;
  return at == top ? 0 : next_sibling(tree, at);
}

static void deepen(struct mbl_tree *tree, uint32_t top, int change) {
  for (uint32_t at = top; at; at = next_below(tree, top, at))
    tree->node[at].depth = (unsigned)(tree->node[at].depth + change) & MBL_DEPTH_MASK;
}

bool mbl_tree_can_deepen(const struct mbl_tree *tree, uint32_t index) {
  for (uint32_t at = index; at; at = next_below(tree, index, at))
    if (tree->node[at].depth == MARBLES_NESTING_LIMIT) return false;
  return true;
}

void mbl_tree_reorder(struct mbl_tree *tree, uint32_t index, uint32_t sibling) {
  uint32_t parent = tree->node[index].parent, old_first = first_child(tree, parent);
  unlink_child(tree, index, last_sibling(tree, index));
  link_child(tree, index, sibling);
  if (first_child(tree, parent) == old_first) return;
  deepen(tree, old_first, 1);
  deepen(tree, first_child(tree, parent), -1);
}

void mbl_tree_move_children(struct mbl_tree *tree, uint32_t from, uint32_t to) {
  struct mbl_node *node = tree->node;
  node[to].last_child = node[from].last_child;
  node[from].last_child = 0;
  for (uint32_t child = first_child(tree, to); child; child = next_sibling(tree, child)) {
    node[child].parent = to & MBL_INDEX_MASK;
    deepen(tree, child, node[to].depth - node[from].depth);
  }
}

/* Takes a node without children. */
static void vacate(struct mbl_tree *tree, uint32_t index, uint32_t sibling) {
  struct mbl_node *node = &tree->node[index];
  unlink_child(tree, index, sibling);
  if (index < tree->notes_count) {
    mbl_notes_free(tree->notes[index]);
    tree->notes[index] = NULL;
  }
  node->step = 0;
  /* A slot that has run out of numbers is never used again. */
  if (!++node->generation) return;
  node->next = tree->vacant;
  tree->vacant = index;
  tree->taken--;
}

void mbl_tree_remove_children(struct mbl_tree *tree, uint32_t parent) {
  for (uint32_t at = parent; (at = end_of_line(tree, at)) != parent; at = tree->node[at].parent)
    vacate(tree, at, last_sibling(tree, at));
}

void mbl_tree_remove(struct mbl_tree *tree, uint32_t index) {
  uint32_t heir = starts_variation(tree, index) ? 0 : next_sibling(tree, index);
  mbl_tree_remove_children(tree, index);
  vacate(tree, index, last_sibling(tree, index));
  deepen(tree, heir, -1);
}

void mbl_tree_remove_later_siblings(struct mbl_tree *tree, uint32_t sibling) {
  for (uint32_t index; (index = next_sibling(tree, sibling));) {
    mbl_tree_remove_children(tree, index);
    vacate(tree, index, sibling);
  }
}
