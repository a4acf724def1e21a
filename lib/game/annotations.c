#include "game/annotations.h"

#include "base/utf8.h"
#include "game/nodes.h"

struct mbl_notes *mbl_notes_of(marbles_game *game, uint32_t index) {
  if (mbl_game_plant_tree(game)) return NULL;
  struct mbl_node *node = &game->tree->node[index];
  if (!node->notes) node->notes = mbl_allocate_zeroed(allocator_of(game), sizeof *node->notes);
  return node->notes;
}

/* NULL unless the game has a tree with that node. */
static const struct mbl_node *annotated_node(const marbles_game *game, marbles_node node) {
  uint32_t index;
  return mbl_find_node(game, node, &index, NULL) || !game->tree ? NULL : &game->tree->node[index];
}

static const struct mbl_notes *existing_notes(const marbles_game *game, marbles_node node) {
  const struct mbl_node *found = annotated_node(game, node);
  return found ? found->notes : NULL;
}

static bool is_comment_place(int32_t place) {
  return place == MARBLES_COMMENT_AFTER || place == MARBLES_COMMENT_BEFORE;
}

const char *marbles_node_comment(const marbles_game *game, marbles_node node, int32_t place) {
  const struct mbl_notes *notes = existing_notes(game, node);
  return notes && is_comment_place(place) && notes->comment[place].length
             ? notes->comment[place].text
             : NULL;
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
  if (!*text && !existing_notes(game, node)) return mbl_succeed(error);

  /* The text may be the old comment's own, so it is copied before that goes. */
  struct mbl_notes *notes = mbl_notes_of(game, index);
  if (!notes) return mbl_fail_memory(error);
  struct mbl_buffer copy = {0};
  if (*text) copy = buffer_copy_of(allocator_of(game), text, strlen(text));
  if (*text && !copy.text) return mbl_fail_memory(error);
  buffer_clear(&notes->comment[place]);
  notes->comment[place] = copy;
  return mbl_succeed(error);
}

size_t marbles_node_marks(const marbles_game *game, marbles_node node, char *text, size_t size) {
  struct mbl_writer writer = mbl_writer_on(text, size);
  const struct mbl_notes *notes = existing_notes(game, node);
  for (int mark = 0; notes && (mark = mbl_next_mark(&notes->marks, mark)) < MBL_MARKS; mark++) {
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
  bool has_any = mbl_next_mark(&parsed, 0) < MBL_MARKS;
  if (has_any && index == MBL_ROOT)
    return mbl_fail(error, MARBLES_INVALID_ARGUMENT, 0, "the root has no move to mark");
  if (!has_any && !existing_notes(game, node)) return mbl_succeed(error);
  struct mbl_notes *notes = mbl_notes_of(game, index);
  if (!notes) return mbl_fail_memory(error);
  notes->marks = parsed;
  return mbl_succeed(error);
}

int64_t marbles_node_clock(const marbles_game *game, marbles_node node) {
  const struct mbl_node *found = annotated_node(game, node);
  return found ? found->clock : MARBLES_NONE;
}

marbles_status marbles_node_set_clock(marbles_game *game, marbles_node node, int64_t milliseconds) {
  uint32_t index;
  marbles_status status = mbl_find_node(game, node, &index, NULL);
  if (status) return status;
  if (milliseconds < MARBLES_NONE ||
      milliseconds / MBL_MILLISECONDS_AN_HOUR >= MBL_CLOCK_HOURS_LIMIT)
    return MARBLES_INVALID_ARGUMENT;
  if (milliseconds == MARBLES_NONE && !game->tree) return MARBLES_OK;
  if (mbl_game_plant_tree(game)) return MARBLES_OUT_OF_MEMORY;
  game->tree->node[index].clock = milliseconds;
  return MARBLES_OK;
}
