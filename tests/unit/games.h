/* Ready-made games, and assertions about them. Any refusal fails the test. */
#ifndef UNIT_GAMES_H
#define UNIT_GAMES_H

#include "text.h"

enum { BLACK, WHITE, RED, GREEN, YELLOW, PURPLE };

/* Four plies that lead back to the start. */
#define ABALONE_CYCLE "c3d3 g5f5 d3c3 f5g5"

/* A NULL position is the start. */
marbles_game *new_game(const char *rules, const char *position);
marbles_game *clone_game(const marbles_game *game);

/* Plays moves that are separated by spaces. */
void play(marbles_game *game, const char *moves);
void set_tag(marbles_game *game, const char *name, const char *value);

int32_t players_in(const marbles_state *state);

/* `places` has a digit for each player, as in "102". The winners are those in first place. */
void assert_outcome(const marbles_game *game, int32_t reason, const char *places);

/* Compares all that a caller can see but the order of tags, at every point of the history. */
void assert_same_game(const marbles_game *actual, const marbles_game *expected);

/* A game without moves, under random rules with `until` among them, and mostly near its end. */
marbles_game *random_start(uint64_t *seed);

/* A legal move. It takes any chance to finish, as aimless games seldom do. */
marbles_move random_move(uint64_t *seed, const marbles_state *state);

/* Pieces of everything that means something in a record, and of what a terminal would obey. */
struct text hostile_text(uint64_t *seed);

/* The node that a path leads to from the root, where each digit picks a child. */
marbles_node node_at(const marbles_game *game, const char *path);

/* A game with tags, events and often a redo tail. */
marbles_game *random_game(uint64_t *seed);

#endif
