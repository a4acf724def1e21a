/* Every call with NULL, and with numbers out of range. */
#include "positions.h"
#include "records.h"

#include <string.h>

#define assert_invalid(call) assert_int_equal(call, MARBLES_INVALID_ARGUMENT)
#define assert_none(call) assert_int_equal(call, MARBLES_NONE)
#define assert_zero(call) assert_int_equal(call, 0)

/* Checks a call that was given `error`, and makes that stale again for the next. */
static void assert_reported(marbles_status status, marbles_error *error) {
  assert_refusal(&(struct refusal){"NULL", MARBLES_INVALID_ARGUMENT, 0, ""}, status, error);
  assert_zero(error->line);
  assert_zero(error->column);
  *error = stale_error();
}

/* Checks a call that was given `text`, and makes that stale again for the next. */
static void assert_empty(size_t length, char *text) {
  assert_zero(length);
  assert_zero(text[0]);
  text[0] = '?';
}

static void assert_no_such_colour(const marbles_board *board, int32_t colour) {
  int32_t cells[1];
  assert_null(marbles_board_colour_name(board, colour));
  assert_none(marbles_board_colour_owner(board, colour));
  assert_zero(marbles_board_colour_home(board, colour, cells, 1));
  assert_zero(marbles_board_colour_goal(board, colour, cells, 1));
  assert_none(marbles_board_player_team(board, colour));
}

static void assert_no_such_cell(const marbles_board *board, int32_t cell) {
  int32_t cells[1];
  marbles_coordinates coordinates;
  assert_null(marbles_board_cell_name(board, cell));
  assert_invalid(marbles_board_cell_coordinates(board, cell, &coordinates));
  assert_zero(marbles_board_cell_neighbours(board, cell, cells, 1));
}

TEST(a_null_board_answers_nothing) {
  char text[] = "?";
  marbles_board_free(NULL);
  assert_empty(marbles_board_format(NULL, text, sizeof text), text);
  assert_zero(marbles_board_max_moves(NULL));
  assert_null(marbles_board_cpu_path(NULL));
  assert_zero(marbles_board_player_count(NULL));
  assert_zero(marbles_board_winning_score(NULL));
  assert_zero(marbles_board_colour_count(NULL));
  assert_zero(marbles_board_cell_count(NULL));
  assert_none(marbles_board_find_cell(NULL, "e5"));
  assert_no_such_colour(NULL, 0);
  assert_no_such_cell(NULL, 0);
}

TEST(numbers_out_of_range_answer_nothing) {
  static const int32_t FAR_OUT[] = {MARBLES_NONE, 256, INT32_MAX, INT32_MIN};
  marbles_board *board = new_board(CHECKERS);
  assert_no_such_colour(board, 2);
  assert_no_such_cell(board, 121);
  for (size_t i = 0; i < COUNT(FAR_OUT); i++) {
    assert_no_such_colour(board, FAR_OUT[i]);
    assert_no_such_cell(board, FAR_OUT[i]);
  }
  marbles_board_free(board);

  board = new_board(CHECKERS ":sets=2");
  assert_none(marbles_board_player_team(board, 2)); /* A colour, but no player. */
  marbles_board_free(board);
}

TEST(a_null_state_answers_nothing) {
  char text[] = "?";
  int32_t cells[] = {0};
  marbles_move moves[1];
  marbles_motion motions[1];
  marbles_state_free(NULL);
  assert_null(marbles_state_board(NULL));
  assert_false(marbles_state_equal(NULL, NULL));
  assert_zero(marbles_state_hash(NULL));
  assert_empty(marbles_state_format(NULL, text, sizeof text), text);
  assert_empty(marbles_state_diagram(NULL, text, sizeof text), text);
  assert_empty(marbles_move_format(NULL, 1, text, sizeof text), text);
  assert_zero(marbles_state_cells(NULL, cells, 1));
  assert_zero(marbles_state_scores(NULL, cells, 1));
  assert_none(marbles_state_turn(NULL));
  assert_true(marbles_state_is_over(NULL));
  assert_zero(marbles_state_winners(NULL));
  assert_zero(marbles_state_moves(NULL, moves, 1));
  assert_zero(marbles_state_count_moves(NULL));
  assert_zero(marbles_state_selection_moves(NULL, cells, 1, moves, 1));
  assert_zero(marbles_move_kind(NULL, 1));
  assert_zero(marbles_move_motions(NULL, 1, motions, 1));
  assert_zero(marbles_move_path(NULL, 1, cells, 1));
}

TEST(a_null_state_is_an_invalid_argument) {
  int32_t cells[61] = {0};
  marbles_move move = 0;
  uint64_t seed = 1;
  marbles_error error = stale_error();
  assert_reported(marbles_state_parse(NULL, ABALONE_START_ROWS " b", &error), &error);
  assert_reported(marbles_state_set(NULL, cells, 61, 0, NULL, 0, &error), &error);
  assert_reported(marbles_state_set_bits(NULL, (uint64_t[2]){0}, 2, 0, NULL, 0, &error), &error);
  assert_reported(marbles_move_parse(NULL, "a1b2", &move, &error), &error);
  assert_invalid(marbles_move_from_cells(NULL, cells, 2, &move));
  assert_invalid(marbles_state_check(NULL, 1));
  assert_invalid(marbles_state_play(NULL, 1));
  assert_zero(marbles_state_playout(NULL, &seed, 1));
  assert_int_equal(seed, 1);
}

TEST(a_handle_that_cannot_be_made_is_null) {
  marbles_board *board = new_board(ABALONE);
  marbles_state *state = new_state(ABALONE, NULL);
  marbles_error error = stale_error();
  assert_reported(marbles_board_new(ABALONE, NULL, &error), &error);
  assert_invalid(marbles_state_new(board, NULL));
  assert_invalid(marbles_state_clone(state, NULL));

  marbles_board *made_board = board;
  marbles_state *made_state = state;
  marbles_state *made_clone = state;
  assert_reported(marbles_board_new(NULL, &made_board, &error), &error);
  assert_invalid(marbles_state_new(NULL, &made_state));
  assert_invalid(marbles_state_clone(NULL, &made_clone));
  assert_null(made_board);
  assert_null(made_state);
  assert_null(made_clone);
  marbles_state_free(state);
  marbles_board_free(board);
}

TEST(other_null_arguments_are_refused_and_change_nothing) {
  marbles_state *state = new_state(CHECKERS, LADDER);
  const marbles_board *board = marbles_state_board(state);
  int32_t colours[121];
  marbles_state_cells(state, colours, COUNT(colours));
  marbles_move move = 0;
  marbles_error error = stale_error();
  assert_none(marbles_board_find_cell(board, NULL));
  assert_invalid(marbles_board_cell_coordinates(board, 0, NULL));
  assert_invalid(marbles_state_copy(state, NULL));
  assert_invalid(marbles_state_copy(NULL, state));
  assert_false(marbles_state_equal(state, NULL));
  assert_false(marbles_state_equal(NULL, state));
  assert_reported(marbles_state_parse(state, NULL, &error), &error);
  assert_reported(marbles_state_set(state, NULL, 121, 0, NULL, 0, &error), &error);
  assert_reported(marbles_state_set(state, colours, 121, 1, NULL, 2, &error), &error);
  uint64_t words[4];
  marbles_state_colour_bits(state, 0, words, 2);
  marbles_state_colour_bits(state, 1, words + 2, 2);
  assert_reported(marbles_state_set_bits(state, NULL, 4, 0, NULL, 0, &error), &error);
  assert_reported(marbles_state_set_bits(state, words, 4, 1, NULL, 2, &error), &error);
  assert_reported(marbles_state_set_bits(state, words, 4, 1, (int32_t[]){0}, 1, &error), &error);
  assert_reported(marbles_move_parse(state, NULL, &move, &error), &error);
  assert_reported(marbles_move_parse(state, "6-15", NULL, &error), &error);
  assert_invalid(marbles_move_from_cells(state, NULL, 2, &move));
  assert_invalid(marbles_move_from_cells(state, (int32_t[]){6, 15}, 2, NULL));
  assert_zero(marbles_state_selection_moves(state, NULL, 1, &move, 1));
  assert_zero(marbles_state_playout(state, NULL, 1));
  assert_position(state, LADDER);
  marbles_state_free(state);
}

TEST(every_status_has_a_sentence_and_an_unknown_one_is_named_so) {
  static const marbles_status UNKNOWN[] = {-1, 99, 199, 299, INT32_MAX, INT32_MIN};
  for (size_t i = 0; i < COUNT(UNKNOWN); i++) {
    assert_string_equal(marbles_status_name(UNKNOWN[i]), "unknown");
    assert_int_not_equal(strlen(marbles_status_message(UNKNOWN[i])), 0);
  }
  for (marbles_status status = 0; status < 300; status++) {
    bool is_named = strcmp(marbles_status_name(status), "unknown") != 0;
    bool has_sentence = strcmp(marbles_status_message(status), marbles_status_message(299)) != 0;
    assert_int_equal(has_sentence, is_named);
  }
}

TEST(a_null_game_answers_nothing) {
  char text[] = "?";
  marbles_game_free(NULL);
  assert_null(marbles_game_state(NULL));
  assert_zero(marbles_game_ply(NULL));
  assert_zero(marbles_game_length(NULL));
  assert_zero(marbles_game_move(NULL, 0));
  assert_true(marbles_game_is_over(NULL));
  assert_zero(marbles_game_reason(NULL));
  assert_zero(marbles_game_winners(NULL));
  assert_zero(marbles_game_place(NULL, 0));
  assert_zero(marbles_state_place(NULL, 0));
  assert_zero(marbles_state_leavers(NULL));
  assert_null(marbles_game_tag(NULL, "Event"));
  assert_null(marbles_game_tag_name(NULL, 0));
  assert_empty(marbles_game_format(NULL, text, sizeof text), text);
  assert_empty(marbles_game_format_move(NULL, 0, text, sizeof text), text);
  assert_empty(marbles_game_format_result(NULL, text, sizeof text), text);
  assert_empty(marbles_game_svg(NULL, "caption", text, sizeof text), text);
  assert_empty(marbles_state_svg(NULL, "caption", text, sizeof text), text);
}

TEST(a_null_game_does_nothing) {
  marbles_error error = stale_error();
  assert_invalid(marbles_game_play(NULL, 1));
  assert_reported(marbles_game_play_text(NULL, "a1b2", &error), &error);
  assert_invalid(marbles_game_resign(NULL, 0));
  assert_invalid(marbles_game_time_out(NULL, 0));
  assert_invalid(marbles_game_agree_draw(NULL));
  assert_invalid(marbles_game_undo(NULL));
  assert_invalid(marbles_game_redo(NULL));
  assert_invalid(marbles_game_seek(NULL, 0));
  assert_reported(marbles_game_set_tag(NULL, "Event", "Cup", &error), &error);
}

TEST(a_game_refuses_what_is_missing_or_out_of_range) {
  static const int32_t NO_PLAYERS[] = {2, 32, MARBLES_NONE, INT32_MAX, INT32_MIN};
  marbles_game *game = new_game(CHECKERS ":sets=2", NULL), *before = clone_game(game);
  marbles_error error = stale_error();
  char text[] = "?";
  for (size_t i = 0; i < COUNT(NO_PLAYERS); i++) {
    assert_invalid(marbles_game_resign(game, NO_PLAYERS[i]));
    assert_invalid(marbles_game_time_out(game, NO_PLAYERS[i]));
    assert_zero(marbles_game_place(game, NO_PLAYERS[i]));
    assert_zero(marbles_state_place(marbles_game_state(game), NO_PLAYERS[i]));
  }
  assert_int_equal(marbles_game_seek(game, SIZE_MAX), MARBLES_NO_SUCH_PLY);
  assert_zero(marbles_game_move(game, SIZE_MAX));
  assert_empty(marbles_game_format_move(game, 0, text, sizeof text), text);
  assert_null(marbles_game_tag(game, NULL));
  assert_null(marbles_game_tag_name(game, SIZE_MAX));
  assert_reported(marbles_game_set_tag(game, NULL, "Cup", &error), &error);
  assert_same_game(game, before);
  marbles_game_free(before);
  marbles_game_free(game);
}

TEST(no_game_is_made_from_null_or_into_it) {
  enum { CALLS = 5 };
  marbles_game *game = new_game(ABALONE, NULL), *made[CALLS] = {game, game, game, game, game};
  const marbles_state *state = marbles_game_state(game);
  marbles_error error = stale_error();
  assert_invalid(marbles_game_new(NULL, &made[0]));
  assert_invalid(marbles_game_from_state(NULL, &made[1]));
  assert_invalid(marbles_game_clone(NULL, &made[2]));
  assert_reported(marbles_game_parse(NULL, NULL, 1, &made[3], &error), &error);
  assert_reported(marbles_reader_next(NULL, &made[4], &error), &error);
  for (size_t i = 0; i < CALLS; i++) assert_null(made[i]);
  assert_invalid(marbles_game_new(marbles_state_board(state), NULL));
  assert_invalid(marbles_game_from_state(state, NULL));
  assert_invalid(marbles_game_clone(game, NULL));
  assert_reported(marbles_game_parse(NULL, "*", 1, NULL, &error), &error);
  assert_int_equal(marbles_game_parse(NULL, NULL, 0, made, NULL), MARBLES_MALFORMED_RECORD);
  marbles_game_free(game);
}

TEST(a_misused_reader_loses_nothing) {
  marbles_error error = stale_error();
  marbles_reader_free(NULL);
  assert_invalid(marbles_reader_new(NULL, NULL));
  assert_invalid(marbles_reader_feed(NULL, "*", 1, true));
  marbles_reader *reader = new_reader(ABALONE);
  assert_invalid(marbles_reader_feed(reader, NULL, 1, true));
  assert_ok(marbles_reader_feed(reader, "a1b2", 4, false));
  assert_ok(marbles_reader_feed(reader, NULL, 0, true));
  assert_invalid(marbles_reader_feed(reader, " i9h8", 5, true));
  assert_reported(marbles_reader_next(reader, NULL, &error), &error);
  marbles_game *game = next_game(reader);
  finish_reading(reader);
  assert_int_equal(marbles_game_length(game), 1);
  marbles_game_free(game);
}

TEST(an_analysis_refuses_what_is_missing) {
  marbles_game *game = new_game(ABALONE, NULL);
  marbles_bot *bot = NULL;
  assert_ok(marbles_bot_new("nodes=100,memory=1", 1, &bot, NULL));
  marbles_line line;
  size_t count;
  marbles_error error = stale_error();
  assert_reported(
      marbles_bot_analyse(NULL, game, NULL, NULL, 0, &line, 1, &count, NULL, NULL, &error), &error);
  assert_reported(
      marbles_bot_analyse(bot, NULL, NULL, NULL, 0, &line, 1, &count, NULL, NULL, &error), &error);
  assert_reported(
      marbles_bot_analyse(bot, game, NULL, NULL, 0, NULL, 1, &count, NULL, NULL, &error), &error);
  assert_reported(
      marbles_bot_analyse(bot, game, NULL, NULL, 0, &line, 0, &count, NULL, NULL, &error), &error);
  assert_reported(marbles_bot_analyse(bot, game, NULL, NULL, 0, &line, 1, NULL, NULL, NULL, &error),
                  &error);
  assert_ok(marbles_bot_analyse(bot, game, NULL, NULL, 0, &line, 1, &count, NULL, NULL, NULL));
  assert_int_equal(count, 1);
  marbles_bot_free(bot);
  marbles_game_free(game);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_null_board_answers_nothing),
      cmocka_unit_test(numbers_out_of_range_answer_nothing),
      cmocka_unit_test(a_null_state_answers_nothing),
      cmocka_unit_test(a_null_state_is_an_invalid_argument),
      cmocka_unit_test(a_handle_that_cannot_be_made_is_null),
      cmocka_unit_test(other_null_arguments_are_refused_and_change_nothing),
      cmocka_unit_test(every_status_has_a_sentence_and_an_unknown_one_is_named_so),
      cmocka_unit_test(a_null_game_answers_nothing),
      cmocka_unit_test(a_null_game_does_nothing),
      cmocka_unit_test(a_game_refuses_what_is_missing_or_out_of_range),
      cmocka_unit_test(no_game_is_made_from_null_or_into_it),
      cmocka_unit_test(a_misused_reader_loses_nothing),
      cmocka_unit_test(an_analysis_refuses_what_is_missing),
  };
  return run_on_each_path(tests, COUNT(tests));
}
