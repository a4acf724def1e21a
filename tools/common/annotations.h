/* What a record says about the move at a game's cursor, as lines for a terminal. */
#ifndef ANNOTATIONS_H
#define ANNOTATIONS_H

#include <marbles/marbles.h>

/* Prints its marks, clock and comments, and the other moves that the record gives in its place. */
void print_annotations(const marbles_game *game);

#endif
