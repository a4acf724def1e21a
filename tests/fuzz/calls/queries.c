/* Steps that only look, with arguments that may be out of range. */
#include "calls.h"

#include "reference/reference.h"

static void ask_about_cell(const marbles_board *board, int32_t cell) {
  bool exists = cell >= 0 && cell < marbles_board_cell_count(board);
  marbles_coordinates coordinates;
  REQUIRE((marbles_board_cell_name(board, cell) != NULL) == exists);
  REQUIRE((marbles_board_cell_coordinates(board, cell, &coordinates) == MARBLES_OK) == exists);
  REQUIRE((marbles_board_cell_neighbours(board, cell, NULL, 0) != 0) == exists);
}

static void ask_about_colour(const marbles_board *board, int32_t colour) {
  bool exists = colour >= 0 && colour < marbles_board_colour_count(board);
  bool is_player = exists && colour < marbles_board_player_count(board);
  REQUIRE((marbles_board_colour_name(board, colour) != NULL) == exists);
  size_t letters = marbles_board_option(board, "colours", MARBLES_OPTION_VALUE, NULL, 0);
  REQUIRE(((size_t)colour < letters) == exists);
  REQUIRE((marbles_board_colour_owner(board, colour) != MARBLES_NONE) == exists);
  REQUIRE((marbles_board_colour_home(board, colour, NULL, 0) != 0) == exists);
  REQUIRE(exists || marbles_board_colour_goal(board, colour, NULL, 0) == 0);
  REQUIRE((marbles_board_player_team(board, colour) != MARBLES_NONE) == is_player);
}

static void ask_about_option(const marbles_board *board, const char *key, const char *value,
                             int32_t part) {
  TEXT_OF(game, marbles_board_format, board);
  game[strcspn(game, ":")] = '\0';
  TEXT_OF(choices, marbles_rules_choices, game, key);
  TEXT_OF(option, marbles_board_option, board, key, part);
  TEXT_OF(description, marbles_rules_describe, game, key, value, part);
  TEXT_OF(explanation, marbles_board_explain, board);
  bool is_known = *choices && part >= 0 && part <= MARBLES_OPTION_ITEMS;
  REQUIRE(*option ? is_known : !is_known || part == MARBLES_OPTION_ITEMS);
  REQUIRE((*explanation != 0) == (board != NULL) && (is_known || !*description));
  const char *sentence = marbles_board_explain_part(board, (size_t)part, NULL);
  REQUIRE(!sentence || strchr(sentence, '%') || strstr(explanation, sentence));
  free(game);
  free(choices);
  free(option);
  free(description);
  free(explanation);
}

static void ask_about_hops(struct world *world) {
  int32_t cells[4], next[12];
  size_t count = take_number(&world->input, 1) % 5;
  for (size_t i = 0; i < count; i++) cells[i] = take_index(&world->input, REF_MAX_CELLS);
  marbles_move stop, named = 0;
  size_t offered = marbles_state_next_hops(world->state, cells, count, next, 12, &stop);
  if (count) marbles_move_from_cells(world->state, cells, count, &named);
  int32_t at_fault = marbles_move_refused_cell(world->state, NULL, cells, count);
  REQUIRE(at_fault == MARBLES_NONE ||
          (!named && marbles_board_cell_name(marbles_state_board(world->state), at_fault)));
  REQUIRE(offered <= 12 && stop == named);
  for (size_t i = 1; i < offered; i++) REQUIRE(next[i - 1] < next[i]);
}

marbles_status ask_board(struct world *world) {
  const marbles_board *board = marbles_state_board(world->state);
  ask_about_cell(board, take_index(&world->input, REF_MAX_CELLS));
  ask_about_colour(board, take_index(&world->input, REF_MAX_COLOURS));
  char *name = take_line(&world->input);
  int32_t cell = marbles_board_find_cell(board, name);
  REQUIRE(cell == MARBLES_NONE || marbles_board_cell_name(board, cell));
  char *value = take_line(&world->input);
  ask_about_option(board, name, value, take_index(&world->input, MARBLES_OPTION_ITEMS + 1));
  ask_about_hops(world);
  free(value);
  free(name);
  return MARBLES_OK;
}

marbles_status ask_names(struct world *world) {
  int32_t number = (int32_t)take_number(&world->input, 4);
  REQUIRE(*marbles_status_name(number) && *marbles_status_message(number));
  REQUIRE(*marbles_reason_name(number));
  REQUIRE(*marbles_version_string() && marbles_version_number() == MARBLES_VERSION_NUMBER);
  return MARBLES_OK;
}

static size_t count_of(const char *text, char wanted) {
  size_t count = 0;
  for (text = strchr(text, wanted); text; text = strchr(text + 1, wanted)) count++;
  return count;
}

/* Takes over both. A caption stays text if it adds no markup to the image with a harmless one. */
static void require_escaped(char *image, char *harmless) {
  REQUIRE(count_of(image, '<') == count_of(harmless, '<'));
  for (const char *c = strchr(image, '&'); c; c = strchr(c + 1, '&'))
    REQUIRE(c[1 + strspn(c + 1, "#0123456789abcdefglmopqstux")] == ';');
  free(image);
  free(harmless);
}

static void require_narrow(const char *diagram) {
  for (const char *line = diagram; *line; line += strcspn(line, "\n") + 1)
    REQUIRE(strcspn(line, "\n") < 80 && strchr(line, '\n'));
}

marbles_status draw(struct world *world) {
  char *caption = take_line(&world->input);
  const char *harmless = caption[0] ? "x" : "";
  TEXT_OF(diagram, marbles_state_diagram, world->state);
  require_narrow(diagram);
  free(diagram);
  if (take_number(&world->input, 1) % 2) {
    TEXT_OF(image, marbles_state_svg, world->state, caption);
    TEXT_OF(control, marbles_state_svg, world->state, harmless);
    require_escaped(image, control);
  } else {
    TEXT_OF(image, marbles_game_svg, world->game, caption);
    TEXT_OF(control, marbles_game_svg, world->game, harmless);
    require_escaped(image, control);
  }
  free(caption);
  return MARBLES_OK;
}
