/* The tree of a game's steps. It knows no rules, and trusts its arguments.
 *
 * Nodes stand in one array, and refer to each other by index. Nothing here recurses, because a
 * line may be a million moves long. */
#ifndef MBL_TREE_H
#define MBL_TREE_H

#include "base/buffer.h"
#include "game/step.h"
#include "notation/marks.h"

#include <marbles/node.h>

/* The root is nobody's child or sibling, so its index also stands for none of those. */
enum { MBL_ROOT = 0, MBL_INDEX_MASK = (1 << 29) - 1, MBL_PLY_MASK = (1 << 20) - 1 };
enum { MBL_DEPTH_MASK = (1 << 10) - 1 };

struct mbl_node {
  mbl_step step;       /* 0 for the root */
  uint32_t generation; /* how many nodes its slot has held before */
  /* Siblings form a ring, so that both ends are found at once: the last one's next is the first. */
  uint32_t last_child, next;
  unsigned parent : 29;
  unsigned mover : 3; /* of the last move up to here */
  unsigned ply : 20;
  unsigned depth : 10; /* the number of variations that it lies in */
  unsigned starts_round : 1;
  unsigned draws_by_repetition : 1;
};

_Static_assert(MARBLES_PLY_LIMIT <= MBL_PLY_MASK, "a ply fits in a node");
_Static_assert(MARBLES_NESTING_LIMIT < MBL_DEPTH_MASK, "a depth fits in a node");

/* The first two are the values of marbles_comment_place. */
enum { MBL_HOPS = 2, MBL_STORED_STATE, MBL_NOTE_KINDS };

/* What few nodes have. */
struct mbl_notes {
  struct mbl_buffer bytes[MBL_NOTE_KINDS];
  struct mbl_marks marks;
  int64_t clock;
  bool has_clock;
};

struct mbl_tree {
  struct mbl_node *node;    /* the game allocates these */
  uint32_t slots;           /* that have ever been used */
  uint32_t taken;           /* those that are not vacant */
  uint32_t vacant;          /* the first vacant slot, with the others chained by `next`; or 0 */
  uint32_t notes_count;     /* 0 in most games */
  struct mbl_notes **notes; /* by index; each may be NULL */
};

static inline uint32_t first_child(const struct mbl_tree *tree, uint32_t index) {
  uint32_t last = tree->node[index].last_child;
  return last ? tree->node[last].next : 0;
}

static inline uint32_t next_sibling(const struct mbl_tree *tree, uint32_t index) {
  return tree->node[tree->node[index].parent].last_child == index ? 0 : tree->node[index].next;
}

static inline uint32_t child_with(const struct mbl_tree *tree, uint32_t parent, mbl_step step) {
  uint32_t child = first_child(tree, parent);
  while (child && tree->node[child].step != step) child = next_sibling(tree, child);
  return child;
}

static inline bool has_siblings(const struct mbl_tree *tree, uint32_t index) {
  return tree->node[index].next != index;
}

static inline bool starts_variation(const struct mbl_tree *tree, uint32_t index) {
  return tree->node[index].depth > tree->node[tree->node[index].parent].depth;
}

/* The move, or the root, to which a step belongs. */
static inline uint32_t before_events(const struct mbl_tree *tree, uint32_t index) {
  while (is_event(tree->node[index].step)) index = tree->node[index].parent;
  return index;
}

/* The event that directly follows a step, or else 0. */
static inline uint32_t next_event(const struct mbl_tree *tree, uint32_t index) {
  uint32_t child = first_child(tree, index);
  return is_event(tree->node[child].step) ? child : 0;
}

static inline uint32_t after_events(const struct mbl_tree *tree, uint32_t index) {
  while (next_event(tree, index)) index = next_event(tree, index);
  return index;
}

/* The node that first children lead to from this one. */
static inline uint32_t end_of_line(const struct mbl_tree *tree, uint32_t index) {
  while (tree->node[index].last_child) index = first_child(tree, index);
  return index;
}

/* A node without notes has empty ones. */
static inline const struct mbl_notes *notes_at(const struct mbl_tree *tree, uint32_t index) {
  static const struct mbl_notes no_notes;
  return index < tree->notes_count && tree->notes[index] ? tree->notes[index] : &no_notes;
}

/* A clock does not count. */
static inline bool has_annotation(const struct mbl_notes *notes) {
  return notes->bytes[MARBLES_COMMENT_AFTER].length ||
         notes->bytes[MARBLES_COMMENT_BEFORE].length || has_marks(&notes->marks);
}

void mbl_notes_clear(struct mbl_notes *notes);
void mbl_notes_free(struct mbl_notes *notes);

/* These three fail only if memory runs out. */
bool mbl_tree_reserve_notes(struct mbl_tree *tree, struct mbl_allocator allocator, size_t count);
struct mbl_notes *mbl_tree_edit_notes(struct mbl_tree *tree, struct mbl_allocator allocator,
                                      uint32_t index);
bool mbl_tree_copy_notes(struct mbl_tree *to, struct mbl_allocator allocator,
                         const struct mbl_tree *from);
void mbl_tree_free_notes(struct mbl_tree *tree);

/* Adds a last child, for which there is room, and returns its index. */
uint32_t mbl_tree_add(struct mbl_tree *tree, uint32_t parent, mbl_step step);

/* Puts a node directly after a sibling, or first if that is 0. */
void mbl_tree_reorder(struct mbl_tree *tree, uint32_t index, uint32_t sibling);

/* Gives all of a node's children to one that has none. */
void mbl_tree_move_children(struct mbl_tree *tree, uint32_t from, uint32_t to);

/* Whether a node and all that follow it could lie in one more variation. */
bool mbl_tree_can_deepen(const struct mbl_tree *tree, uint32_t index);

void mbl_tree_remove(struct mbl_tree *tree, uint32_t index);
void mbl_tree_remove_children(struct mbl_tree *tree, uint32_t parent);
void mbl_tree_remove_later_siblings(struct mbl_tree *tree, uint32_t sibling);

#endif
