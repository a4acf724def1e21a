/* Writes a record's moves, with their events and annotations. */
#ifndef MBL_MOVE_LIST_H
#define MBL_MOVE_LIST_H

#include "game/game.h"

/* What a record shows of a game. */
struct mbl_record_view {
  const marbles_game *game;
  uint32_t last; /* a node of the main line; what follows it is the redo tail */
  int result;    /* there */
  bool has_annotations;
};

void mbl_write_move_list(struct mbl_writer *writer, const struct mbl_record_view *view);

#endif
