/* Steps that change the game's tree. */
#include "calls.h"

#include "reference/reference.h"
#include "support/trees.h"

marbles_status edit_tree(struct world *world) {
  uint64_t seed = take_number(&world->input, 2);
  char *comment = take_line(&world->input);
  marbles_status status =
      world->game ? edit_at_random(&seed, world->game, comment) : marbles_game_truncate(NULL);
  free(comment);
  return status;
}

marbles_status set_marks(struct world *world) {
  marbles_node node = marbles_game_node(world->game, marbles_game_ply(world->game));
  char *marks = take_line(&world->input);
  marbles_error error = stale_error();
  marbles_status status = marbles_node_set_marks(world->game, node, marks, &error);
  if (succeeded(status, &error)) {
    TEXT_OF(written, marbles_node_marks, world->game, node);
    REQUIRE(marbles_node_set_marks(world->game, node, written, NULL) == MARBLES_OK);
    TEXT_OF(again, marbles_node_marks, world->game, node);
    REQUIRE(strcmp(again, written) == 0);
    free(written);
    free(again);
  }
  free(marks);
  return status;
}

marbles_status merge_games(struct world *world) {
  uint64_t seed = take_number(&world->input, 1);
  marbles_game *game = world->game, *source = seed & 1 ? game : world->spare_game;
  bool takes_roots = seed & 2 || !game || !source;
  marbles_node node = takes_roots ? marbles_game_node(game, 0) : random_node(&seed, game),
               from = takes_roots ? marbles_game_node(source, 0) : random_node(&seed, source), last;
  marbles_error error = stale_error();
  marbles_status status = marbles_node_merge(game, node, source, from, &last, &error);
  marbles_node_info info;
  REQUIRE(succeeded(status, &error) == !marbles_node_describe(game, last, &info));
  return status;
}

marbles_status adjudicate(struct world *world) {
  uint32_t winners = take_number(&world->input, 1);
  marbles_error error = stale_error();
  marbles_status status = marbles_game_adjudicate(world->game, winners, &error);
  if (succeeded(status, &error))
    REQUIRE(marbles_game_reason(world->game) == MARBLES_REASON_ADJUDICATION &&
            (!winners || marbles_game_winners(world->game) == winners));
  return status;
}

/* Any text may be a tag's name, or the options of a record or a picture. */
marbles_status write_with_options(struct world *world) {
  const marbles_game *game = world->game;
  char *options = take_line(&world->input), text[64];
  TEXT_OF(value, marbles_game_format_tag, game, options);
  size_t length = 1;
  marbles_error error = stale_error();
  marbles_status status =
      marbles_game_format_with(game, options, text, sizeof text, &length, &error);
  REQUIRE(succeeded(status, &error) == (length > 0) && (*text == '[') == (length > 0));

  marbles_node node = marbles_game_node(game, marbles_game_ply(game));
  status = marbles_node_svg(game, node, options, NULL, text, sizeof text, &length, &error);
  REQUIRE(succeeded(status, &error) == (length > 0) && (*text == '<') == (length > 0));

  int32_t colours[REF_MAX_CELLS];
  size_t count = marbles_state_cells(world->state, colours, REF_MAX_CELLS);
  colours[0] = take_index(&world->input, REF_MAX_COLOURS);
  status = marbles_board_svg(marbles_state_board(world->state), colours, count, options, NULL, text,
                             sizeof text, &length, &error);
  REQUIRE(succeeded(status, &error) == (length > 0));
  free(value);
  free(options);
  return MARBLES_OK;
}
