/**
 * @file
 * A game as a tree of moves, with comments, marks, clocks and variations.
 *
 * The *root* is the start, and every other *node* is a move. A node's first child continues its
 * line, and the others begin *variations*. First children from the root make the *main line*.
 *
 * The calls of game.h work on the *current line*, which is the main line until
 * marbles_game_enter() chooses another. The calls here need no cursor. When they change the tree,
 * a cursor at the end of the main line stays at the end of the main line. Any other stays on its
 * node, or goes to the last one before it that is left.
 */
#ifndef MARBLES_NODE_H
#define MARBLES_NODE_H

#include <marbles/game.h>

/**
 * A node of some game, and of the clones that are made of it later. 0 is no node.
 *
 * The number lasts while the move is in the game, and is not for storing. Afterwards, calls return
 * #MARBLES_NO_SUCH_PLY or nothing for it, and no later move gets it.
 * @since 1.1
 */
typedef uint64_t marbles_node;

/** The most variations that lie one within another. @since 1.1 */
#define MARBLES_NESTING_LIMIT 1000

/**
 * Returns the node of the current line after `ply` moves, or 0 beyond marbles_game_length(). Ply 0
 * gives the root, and marbles_game_ply() the cursor's node.
 * @since 1.1
 */
MARBLES_API marbles_node marbles_game_node(const marbles_game *game, size_t ply);

/**
 * Puts the cursor after a node's move and any events that directly follow it. The current line
 * becomes the one that leads to the node, and goes on by first children.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_game_enter(marbles_game *game, marbles_node node);

/**
 * Enters the node from which the cursor's variation branches. If the cursor has gone back before
 * the variation already, it stays there. Returns #MARBLES_NO_SUCH_PLY on the main line.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_game_leave_variation(marbles_game *game);

/**
 * Where a node stands in its tree. The struct never grows.
 * @since 1.1
 */
typedef struct marbles_node_info {
  marbles_node parent; /**< The node before it, or 0 for the root. */
  marbles_move move;   /**< Its move, in its parent's state, or 0 for the root. */
  int32_t player;      /**< Who made the move, or #MARBLES_NONE for the root. */
  uint32_t ply;        /**< The number of moves that lead to it. */
  uint32_t depth;      /**< The number of variations that it lies in: 0 on the main line. */
} marbles_node_info;

/**
 * Tells where a node stands.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_node_describe(const marbles_game *game, marbles_node node,
                                                 marbles_node_info *info);

/**
 * Lists the moves that follow a node: first that of its own line, and then those of variations.
 * Only the root can have variations and no move of its own line, if an event ends the game there.
 * @since 1.1
 */
MARBLES_API size_t marbles_node_children(const marbles_game *game, marbles_node node,
                                         marbles_node *children, size_t capacity);

/**
 * Sets a state with the game's rules to the position that marbles_game_enter() would give.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_node_state(const marbles_game *game, marbles_node node,
                                              marbles_state *state);

/**
 * Adds a legal move as a node's last child, and otherwise returns the reason against it. A first
 * child continues the node's line. It adds one even if another child has that move. `child`
 * receives the new node, and may be NULL.
 *
 * Returns #MARBLES_LIMIT_REACHED past #MARBLES_PLY_LIMIT or #MARBLES_NESTING_LIMIT.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_node_add_variation(marbles_game *game, marbles_node node,
                                                      marbles_move move, marbles_node *child);

/**
 * Adds all that follows a node of another game, or of the same, after a node with the same rules
 * and position. Moves that are there already are not repeated, and new ones are added as by
 * marbles_node_add_variation(). `last`, which may be NULL, receives the node at the end of the line
 * that continues `source_node`.
 *
 * A move that both have gains the other's marks, the lines of its comments that it lacks, and its
 * clock and hops if it has none. Of `source_node` itself, only a root's annotations are merged.
 * Tags are left out, and so are the events after a line's last move.
 *
 * Returns #MARBLES_BOARD_MISMATCH for other rules, #MARBLES_INVALID_ARGUMENT for another position,
 * and #MARBLES_GAME_OVER if the game has ended where the source goes on. Then nothing is changed.
 * @since 1.2
 */
MARBLES_API marbles_status marbles_node_merge(marbles_game *game, marbles_node node,
                                              const marbles_game *source, marbles_node source_node,
                                              marbles_node *last, marbles_error *error);

/**
 * Promotes or demotes a variation: moves a node to an index among its parent's children. Index 0
 * makes it continue its parent's line.
 *
 * Returns #MARBLES_INVALID_ARGUMENT for the root or an index past the last child, and
 * #MARBLES_LIMIT_REACHED if the line that gives way would pass #MARBLES_NESTING_LIMIT.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_node_reorder(marbles_game *game, marbles_node node,
                                                size_t index);

/**
 * Deletes a move and all that follows it. The next of its parent's children takes its place.
 * Returns #MARBLES_INVALID_ARGUMENT for the root.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_node_delete(marbles_game *game, marbles_node node);

/**
 * The two places for a comment.
 * @since 1.1
 */
enum marbles_comment_place {
  MARBLES_COMMENT_AFTER = 0,  /**< After the move; for the root, before the game's first move. */
  MARBLES_COMMENT_BEFORE = 1, /**< Before the move, as at a variation's start. Not for the root. */
};

/**
 * Returns a node's comment in a #marbles_comment_place, or NULL if there is none.
 *
 * The text is UTF-8, and lives until that comment is set again or the node goes. It may hold
 * control characters, so escape it for wherever it is shown.
 * @since 1.1
 */
MARBLES_API const char *marbles_node_comment(const marbles_game *game, marbles_node node,
                                             int32_t place);

/**
 * Sets a comment to any UTF-8 text, which a record gives back exactly. NULL or the empty text
 * removes it.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_node_set_comment(marbles_game *game, marbles_node node,
                                                    int32_t place, const char *text,
                                                    marbles_error *error);

/**
 * Writes a move's marks with spaces between them, as in `!? $14`. They are PGN's numbered glyphs in
 * rising order, with `$1` to `$6` as `!`, `?`, `!!`, `??`, `!?` and `?!`.
 * @since 1.1
 */
MARBLES_API size_t marbles_node_marks(const marbles_game *game, marbles_node node, char *text,
                                      size_t size);

/**
 * Replaces a move's marks by those of a text: `$0` to `$255`, or symbols such as `!?` and `+-`,
 * with spaces between them. NULL or the empty text removes them all. The root can have none.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_node_set_marks(marbles_game *game, marbles_node node,
                                                  const char *marks, marbles_error *error);

/**
 * Returns the milliseconds that the mover had left after a node's move, or #MARBLES_NONE. The
 * root's clock is one that stands before the first move.
 * @since 1.1
 */
MARBLES_API int64_t marbles_node_clock(const marbles_game *game, marbles_node node);

/**
 * Sets that time, to less than a million hours, or removes it with #MARBLES_NONE.
 * @since 1.1
 */
MARBLES_API marbles_status marbles_node_set_clock(marbles_game *game, marbles_node node,
                                                  int64_t milliseconds);

/**
 * Lists the holes that a move's marble was said to stop on, with both its ends. There are none for
 * a move that was entered by its ends alone: marbles_move_path() then finds a way.
 * @since 1.2
 */
MARBLES_API size_t marbles_node_hops(const marbles_game *game, marbles_node node, int32_t *cells,
                                     size_t capacity);

/**
 * Says which way a move's marble went, so that records and pictures show it. The cells are those
 * that marbles_move_from_cells() took, or that marbles_move_parse_hops() gives. With none or just
 * the two ends, or in a game without hops, no way is kept. A move that marbles_game_play_text() has
 * played needs no such call.
 *
 * Returns the reason against cells that are no move, #MARBLES_INVALID_ARGUMENT for those of another
 * move, and #MARBLES_TEXT_TOO_LONG if their text would pass #MARBLES_TEXT_LIMIT.
 * @since 1.2
 */
MARBLES_API marbles_status marbles_node_set_hops(marbles_game *game, marbles_node node,
                                                 const int32_t *cells, size_t count);

#endif
