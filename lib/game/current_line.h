/* Keeps a game's history, which is its current line, in step with its tree.
 *
 * A game has no tree until it gets an annotation. Till then, a node's index is its ply. */
#ifndef MBL_CURRENT_LINE_H
#define MBL_CURRENT_LINE_H

#include "game/game.h"

/* The index of the current line's node at a ply. */
static inline uint32_t index_at_ply(const marbles_game *game, size_t ply) {
  return game->tree ? game->tree->line[ply] : (uint32_t)ply;
}

static inline uint32_t index_at_cursor(const marbles_game *game) {
  return index_at_ply(game, game->cursor.ply);
}

static inline bool is_in_variation(const marbles_game *game) {
  return game->tree && game->tree->node[index_at_cursor(game)].depth;
}

static inline bool is_on_current_line(const marbles_game *game, uint32_t index) {
  if (!game->tree) return true;
  uint32_t ply = game->tree->node[index].ply;
  return ply <= game->end.ply && game->tree->line[ply] == index;
}

static inline size_t ply_of_node(const marbles_game *game, uint32_t index) {
  return game->tree ? game->tree->node[index].ply : index;
}

/* Without a tree, a node's move serves as its serial. It keeps that one when the tree is made. */
static inline uint32_t serial_of_node(const marbles_game *game, uint32_t index) {
  if (game->tree) return game->tree->node[index].serial;
  return index == MBL_ROOT ? 0 : game->history.move[index - 1];
}

/* Gives the game a tree, unless it has one. Every node keeps its index. */
marbles_status mbl_game_plant_tree(marbles_game *game);

/* Makes room for a node at a ply. The history then has room for every line of the tree, so that
 * changing lines cannot fail. */
marbles_status mbl_game_reserve_node(marbles_game *game, size_t ply);

/* These take a game with a tree. The first two come before the history's own change. */
void mbl_line_replace_tail(marbles_game *game, marbles_move move);
void mbl_line_cut_tail(marbles_game *game);
void mbl_line_enter(marbles_game *game, uint32_t index);

/* Adds a legal move as the last child of the cursor's node, and enters it. */
marbles_status mbl_line_branch(marbles_game *game, marbles_move move);

/* These take any game, and look at a node after its events. */
void mbl_node_state(const marbles_game *game, uint32_t index, marbles_state *state);
struct mbl_situation mbl_node_situation(const marbles_game *game, uint32_t index,
                                        marbles_state *state);

#endif
