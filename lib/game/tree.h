/* The tree of a game that has annotations. It knows no position, and trusts its arguments.
 *
 * Nodes stand in one array, and refer to each other by index. Nothing here recurses, because a
 * line may be a million moves long. */
#ifndef MBL_TREE_H
#define MBL_TREE_H

#include "base/buffer.h"
#include "game/event.h"
#include "notation/marks.h"

#include <marbles/node.h>

/* The root is nobody's child or sibling, so its index also stands for none of those. */
enum { MBL_ROOT = 0 };

/* Any position is at most this many moves from a stored one. */
enum { MBL_CHECKPOINT_PLIES = 64 };

struct mbl_notes {
  struct mbl_buffer comment[2]; /* by marbles_comment_place */
  struct mbl_marks marks;
};

/* A move's number in a record, and who made it. The root's is all zeros. */
struct mbl_numbering {
  uint32_t round;
  uint8_t mover;
};

/* That of the move to be made in a state. A round starts whenever the turn has gone round. */
static inline struct mbl_numbering next_numbering(struct mbl_numbering last,
                                                  const marbles_state *state) {
  uint8_t mover = state->standing.turn;
  bool starts_round = !last.round || (mover <= last.mover && !state->moves_made);
  return (struct mbl_numbering){last.round + starts_round, mover};
}

struct mbl_node {
  uint32_t parent, first_child;
  uint32_t next, previous; /* siblings; the first one's `previous` is the last */
  marbles_move move;       /* 0 for the root, and in a vacant slot */
  uint32_t serial;         /* tells it from the nodes that its slot has held before */
  uint32_t hash;           /* of the position before the move */
  uint32_t ply;
  struct mbl_numbering numbering;
  uint16_t depth;
  uint8_t event_count; /* of those after the move, which all the children follow */
  struct mbl_event event[MBL_MAX_EVENTS];
  int64_t clock;
  struct mbl_notes *notes; /* or NULL */
  void *checkpoint;        /* every so often, the bytes of the position before the move */
};

struct mbl_tree {
  struct mbl_node *node;
  uint32_t slots;
  uint32_t vacant;        /* the first vacant slot, with the others chained by `next`; or 0 */
  uint32_t serial;        /* the last that was given out */
  void *spare_checkpoint; /* so that adding a node cannot fail */
  uint32_t *line;         /* the current line's node at each ply */
};

static inline bool starts_variation(const struct mbl_tree *tree, uint32_t index) {
  return tree->node[index].depth > tree->node[tree->node[index].parent].depth;
}

/* Makes a tree of just the root, with room for that many nodes, and for a line of `plies`. */
struct mbl_tree *mbl_tree_new(struct mbl_allocator allocator, size_t nodes, size_t plies);
struct mbl_tree *mbl_tree_copy(const struct mbl_tree *from, struct mbl_allocator allocator,
                               size_t plies);
void mbl_tree_free(struct mbl_tree *tree);
void mbl_notes_free(struct mbl_notes *notes);

/* Makes room for one more node, and for a line of `plies`. */
bool mbl_tree_reserve(struct mbl_tree *tree, struct mbl_allocator allocator, size_t plies);

/* Adds a last child, for the move to be made in `state`. Returns its index. */
uint32_t mbl_tree_add(struct mbl_tree *tree, uint32_t parent, const marbles_state *state,
                      marbles_move move);

/* Likewise, but in the place of a child, which goes with all that follows it. */
void mbl_tree_replace(struct mbl_tree *tree, uint32_t index, const marbles_state *state,
                      marbles_move move);

void mbl_tree_remove(struct mbl_tree *tree, uint32_t index);
void mbl_tree_remove_children(struct mbl_tree *tree, uint32_t parent);
marbles_status mbl_tree_reorder(struct mbl_tree *tree, uint32_t moved, size_t rank);

/* The node that first children lead to from this one. */
uint32_t mbl_tree_end_of_line(const struct mbl_tree *tree, uint32_t index);

#endif
