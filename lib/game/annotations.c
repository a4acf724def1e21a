/* A node's comments, marks, clock and hops. */
#include "base/utf8.h"
#include "game/game.h"

/* A node that is not in the game has empty notes. */
static const struct mbl_notes *notes_of_node(const marbles_game *game, marbles_node node) {
  static const struct mbl_tree no_tree;
  uint32_t index;
  const struct mbl_tree *tree = mbl_find_node(game, node, &index, NULL) ? &no_tree : &game->tree;
  return notes_at(tree, index);
}

static marbles_status set_bytes(marbles_game *game, uint32_t index, int kind, const char *bytes,
                                size_t count) {
  if (!count && !notes_at(&game->tree, index)->bytes[kind].length) return MARBLES_OK;
  struct mbl_notes *notes = edit_notes(game, index);
  bool is_set = notes && buffer_set(&notes->bytes[kind], allocator_of(game), bytes, count);
  return is_set ? MARBLES_OK : MARBLES_OUT_OF_MEMORY;
}

static bool is_comment_place(int32_t place) {
  return place == MARBLES_COMMENT_AFTER || place == MARBLES_COMMENT_BEFORE;
}

const char *marbles_node_comment(const marbles_game *game, marbles_node node, int32_t place) {
  const struct mbl_notes *notes = notes_of_node(game, node);
  return is_comment_place(place) && notes->bytes[place].length ? notes->bytes[place].text : NULL;
}

marbles_status marbles_node_set_comment(marbles_game *game, marbles_node node, int32_t place,
                                        const char *text, marbles_error *error) {
  uint32_t index;
  marbles_status status = mbl_find_node(game, node, &index, error);
  if (status) return status;
  if (!is_comment_place(place))
    return mbl_fail(error, MARBLES_INVALID_ARGUMENT, 0, "%d is no place for a comment", (int)place);
  if (!text) text = "";
  if (*text && index == MBL_ROOT && place == MARBLES_COMMENT_BEFORE)
    return mbl_fail(error, MARBLES_INVALID_ARGUMENT, 0, "the root has no move to comment before");
  status = mbl_check_utf8(text, SIZE_MAX, "the comment", MARBLES_INVALID_ANNOTATION, error);
  if (status) return status;
  return set_bytes(game, index, place, text, strlen(text)) ? mbl_fail_memory(error)
                                                           : mbl_succeed(error);
}

size_t marbles_node_marks(const marbles_game *game, marbles_node node, char *text, size_t size) {
  struct mbl_writer writer = mbl_writer_on(text, size);
  const struct mbl_notes *notes = notes_of_node(game, node);
  for (int mark = 0; (mark = mbl_next_mark(&notes->marks, mark)) < MBL_MARKS; mark++) {
    if (writer.length) mbl_write_char(&writer, ' ');
    mbl_write_mark(&writer, mark);
  }
  return writer.length;
}

marbles_status marbles_node_set_marks(marbles_game *game, marbles_node node, const char *marks,
                                      marbles_error *error) {
  uint32_t index;
  struct mbl_marks parsed;
  marbles_status status = mbl_find_node(game, node, &index, error);
  if (!status) status = mbl_parse_marks(&parsed, marks ? marks : "", error);
  if (status) return status;
  if (has_marks(&parsed) && index == MBL_ROOT)
    return mbl_fail(error, MARBLES_INVALID_ARGUMENT, 0, "the root has no move to mark");
  if (!has_marks(&parsed) && !has_marks(&notes_at(&game->tree, index)->marks))
    return mbl_succeed(error);
  struct mbl_notes *notes = edit_notes(game, index);
  if (!notes) return mbl_fail_memory(error);
  notes->marks = parsed;
  return mbl_succeed(error);
}

int64_t marbles_node_clock(const marbles_game *game, marbles_node node) {
  const struct mbl_notes *notes = notes_of_node(game, node);
  return notes->has_clock ? notes->clock : MARBLES_NONE;
}

marbles_status marbles_node_set_clock(marbles_game *game, marbles_node node, int64_t milliseconds) {
  uint32_t index;
  marbles_status status = mbl_find_node(game, node, &index, NULL);
  if (status) return status;
  if (milliseconds < MARBLES_NONE ||
      milliseconds / MBL_MILLISECONDS_AN_HOUR >= MBL_CLOCK_HOURS_LIMIT)
    return MARBLES_INVALID_ARGUMENT;
  if (milliseconds == marbles_node_clock(game, node)) return MARBLES_OK;
  struct mbl_notes *notes = edit_notes(game, index);
  if (!notes) return MARBLES_OUT_OF_MEMORY;
  notes->clock = milliseconds;
  notes->has_clock = milliseconds != MARBLES_NONE;
  return MARBLES_OK;
}

size_t mbl_hops_at(const marbles_game *game, uint32_t index, int32_t *cells) {
  struct mbl_buffer hops = notes_at(&game->tree, index)->bytes[MBL_HOPS];
  for (size_t i = 0; i < hops.length; i++) cells[i] = (uint8_t)hops.text[i];
  return hops.length;
}

size_t marbles_node_hops(const marbles_game *game, marbles_node node, int32_t *cells,
                         size_t capacity) {
  uint32_t index;
  int32_t all[MBL_MOST_NAMED_CELLS];
  if (mbl_find_node(game, node, &index, NULL)) return 0;
  return MBL_COPY_OUT(cells, capacity, all, mbl_hops_at(game, index, all));
}

static const char *as_bytes(const int32_t *cells, size_t count, char *bytes) {
  for (size_t i = 0; i < count; i++) bytes[i] = (char)cells[i];
  return bytes;
}

marbles_status mbl_set_hops(marbles_game *game, uint32_t index, const int32_t *cells,
                            size_t count) {
  char bytes[MBL_MOST_NAMED_CELLS];
  if (!mbl_names_hops(game->state.board, count)) count = 0;
  return set_bytes(game, index, MBL_HOPS, as_bytes(cells, count, bytes), count);
}

struct mbl_notes *mbl_prepare_hops(marbles_game *game, const int32_t *cells, size_t count) {
  /* Setting the redo tail aside first copies the last move and its events. */
  enum { MOST_NEW_NODES = 1 + MBL_MAX_EVENTS + 1 };
  char bytes[MBL_MOST_NAMED_CELLS];
  struct mbl_allocator allocator = allocator_of(game);
  struct mbl_notes *notes = mbl_allocate_zeroed(allocator, sizeof *notes);
  if (notes &&
      buffer_set(&notes->bytes[MBL_HOPS], allocator, as_bytes(cells, count, bytes), count) &&
      mbl_tree_reserve_notes(&game->tree, allocator, (size_t)game->tree.slots + MOST_NEW_NODES))
    return notes;
  mbl_notes_free(notes);
  return NULL;
}

void mbl_commit_hops(marbles_game *game, uint32_t index, struct mbl_notes *prepared) {
  struct mbl_notes *own = game->tree.notes[index];
  if (!own) {
    game->tree.notes[index] = prepared;
    return;
  }
  buffer_clear(&own->bytes[MBL_HOPS]);
  own->bytes[MBL_HOPS] = prepared->bytes[MBL_HOPS];
  mbl_free(prepared);
}

marbles_status marbles_node_set_hops(marbles_game *game, marbles_node node, const int32_t *cells,
                                     size_t count) {
  uint32_t index;
  marbles_status status = mbl_find_node(game, node, &index, NULL);
  if (status) return status;
  if (!count) return mbl_set_hops(game, index, NULL, 0);
  marbles_state before;
  marbles_move move;
  mbl_state_at(game, game->tree.node[index].parent, &before);
  status = marbles_move_from_cells(&before, cells, count, &move);
  if (status) return status;
  if (move != game->tree.node[index].step) return MARBLES_INVALID_ARGUMENT;
  struct mbl_writer text = mbl_writer_on(NULL, 0);
  mbl_write_cells(&text, before.board, cells, count);
  return text.length > MARBLES_TEXT_LIMIT ? MARBLES_TEXT_TOO_LONG
                                          : mbl_set_hops(game, index, cells, count);
}
