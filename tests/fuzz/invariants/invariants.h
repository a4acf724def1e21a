/* What the headers promise of any handle, however it came about. None of these takes NULL. */
#ifndef FUZZ_INVARIANTS_H
#define FUZZ_INVARIANTS_H

#include "outputs.h"

/* Its geometry and zones hold together, and its rules string is canonical. */
void require_sound_board(const marbles_board *board);

/* Its text and its cells lead back to it, and its moves are legal. */
void require_sound_state(const marbles_state *state);
void require_same_state(const marbles_state *a, const marbles_state *b);
marbles_state *clone_state(const marbles_state *state);

/* Every call agrees on whether a number is a legal move, and on what it does if so. */
void require_sound_move(const marbles_state *state, marbles_move move);

/* Its outcome and its tree hold together, and its record leads back to it. */
void require_sound_game(const marbles_game *game);

/* In tags, moves, events, annotations, cursor and redo tail. */
void require_same_game(const marbles_game *a, const marbles_game *b);
marbles_game *clone_game(const marbles_game *game);

#endif
