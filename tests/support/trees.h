/* Games as trees, for the unit tests and the fuzzers alike. */
#ifndef SUPPORT_TREES_H
#define SUPPORT_TREES_H

#include <marbles/marbles.h>

/* Whether two games have the same moves, comments, marks, clocks and hops in the same places. */
bool same_trees(const marbles_game *a, const marbles_game *b);

/* Whether every node agrees with its place in the tree, and with a plain game of its moves. */
bool is_sound_tree(const marbles_game *game);

marbles_node random_node(uint64_t *seed, const marbles_game *game);

/* Makes one random call that changes the tree, the current line or the cursor. `comment` is the
 * text for any comment that it sets. Returns the call's status. */
marbles_status edit_at_random(uint64_t *seed, marbles_game *game, const char *comment);

#endif
