/* The steps of a call sequence. Each takes its arguments from the input. */
#ifndef FUZZ_CALLS_H
#define FUZZ_CALLS_H

#include "fuzz/input.h"
#include "fuzz/invariants/invariants.h"

/* Any handle may be NULL, and they need not share a board. */
struct world {
  struct input input;
  marbles_state *state, *spare_state;
  marbles_game *game, *spare_game;
};

/* Mostly a legal move; sometimes one with a bit flipped, or any number at all. */
marbles_move take_move(struct input *input, const marbles_state *state);

/* These return the status of a call that may change the state, */
marbles_status play_in_state(struct world *world);
marbles_status play_cells(struct world *world);
marbles_status play_out(struct world *world);
marbles_status edit_state(struct world *world);
marbles_status parse_state(struct world *world);
marbles_status copy_state(struct world *world);
marbles_status place_state(struct world *world);

/* these of one that may change the game, */
marbles_status play_in_game(struct world *world);
marbles_status play_path(struct world *world);
marbles_status play_many(struct world *world);
marbles_status resign(struct world *world);
marbles_status time_out(struct world *world);
marbles_status agree_draw(struct world *world);
marbles_status take_back(struct world *world);
marbles_status undo(struct world *world);
marbles_status redo(struct world *world);
marbles_status seek(struct world *world);
marbles_status set_tag(struct world *world);
marbles_status adjudicate(struct world *world);
marbles_status edit_tree(struct world *world);
marbles_status set_marks(struct world *world);
marbles_status merge_games(struct world *world);

/* and these only look. */
marbles_status analyse(struct world *world);
marbles_status ask_board(struct world *world);
marbles_status ask_names(struct world *world);
marbles_status draw(struct world *world);
marbles_status write_with_options(struct world *world);

#endif
