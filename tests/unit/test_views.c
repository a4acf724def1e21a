/* `view=mover` shows every seat the same game, and its ids and planes still match the position. */
#include "games.h"
#include "support/random.h"

#include <stdio.h>
#include <string.h>

enum { MOST_ACTIONS = 4225, MOST_VALUES = 20 * 17 * 17 };

struct sight {
  uint8_t values[MOST_VALUES];
  bool mask[MOST_ACTIONS];
};

static void look(const marbles_encoder *encoder, const marbles_state *state, struct sight *sight) {
  memset(sight, 0, sizeof *sight);
  marbles_encoder_observe(encoder, state, marbles_state_turn(state), sight->values, MOST_VALUES);
  marbles_encoder_mask(encoder, state, sight->mask, MOST_ACTIONS);
}

static int32_t random_action(uint64_t *seed, const struct sight *sight) {
  int32_t action = random_below(seed, MOST_ACTIONS);
  while (!sight->mask[action]) action = (action + 1) % MOST_ACTIONS;
  return action;
}

static void play_action(const marbles_encoder *encoder, marbles_state *state, int32_t action) {
  marbles_move move = 0;
  assert_ok(marbles_encoder_move(encoder, state, action, &move));
  assert_int_equal(marbles_encoder_action(encoder, state, move), action);
  assert_ok(marbles_state_play(state, move));
}

/* The same ids, played in a game that black opens and in one that another player does. */
static void assert_seat_sees_black_s_game(const char *rules, int32_t seat, uint64_t *seed) {
  static struct sight black_sees, other_sees;
  char other_rules[RULES_TEXT_SIZE];
  (void)snprintf(other_rules, sizeof other_rules, "%s,first=%c", rules, "bwrgyp"[seat]);
  marbles_state *black = new_state(rules, NULL), *other = new_state(other_rules, NULL);
  marbles_encoder *for_black = new_encoder(black, "view=mover"),
                  *for_other = new_encoder(other, "view=mover");
  for (int ply = 0; ply < 30 && !marbles_state_is_over(black); ply++) {
    look(for_black, black, &black_sees);
    look(for_other, other, &other_sees);
    assert_at(other, memcmp(black_sees.values, other_sees.values, MOST_VALUES) == 0);
    assert_at(other, memcmp(black_sees.mask, other_sees.mask, MOST_ACTIONS) == 0);
    int32_t action = random_action(seed, &black_sees);
    play_action(for_black, black, action);
    play_action(for_other, other, action);
  }
  marbles_encoder_free(for_black);
  marbles_encoder_free(for_other);
  marbles_state_free(black);
  marbles_state_free(other);
}

TEST(every_seat_of_a_symmetric_start_plays_the_same_game) {
  static const char *const RULES[] = {ABALONE ":players=2",         ABALONE ":layout=belgian-daisy",
                                      ABALONE ":players=3",         ABALONE ":players=6",
                                      ABALONE ":board=91",          CHECKERS ":players=2",
                                      CHECKERS ":board=25",         CHECKERS ":board=37,players=3",
                                      CHECKERS ":sets=2",           CHECKERS ":board=37,sets=3",
                                      CHECKERS ":players=3,sets=2", CHECKERS ":board=37,players=6"};
  uint64_t seed = 1;
  for (size_t i = 0; i < COUNT(RULES); i++) {
    marbles_state *start = new_state(RULES[i], NULL);
    for (int32_t seat = 1; seat < players_in(start); seat++)
      assert_seat_sees_black_s_game(RULES[i], seat, &seed);
    marbles_state_free(start);
  }
}

TEST(without_symmetry_a_seat_still_starts_where_black_does) {
  static const char *const RULES[] = {ABALONE ":players=4", CHECKERS ":players=4",
                                      CHECKERS ":players=5"};
  static struct sight first, later;
  for (size_t i = 0; i < COUNT(RULES); i++) {
    marbles_state *state = new_state(RULES[i], NULL);
    marbles_encoder *encoder = new_encoder(state, "view=mover,observation=cells-v1");
    look(encoder, state, &first);
    for (int32_t seat = 1; seat < players_in(state); seat++) {
      assert_ok(marbles_state_null_move(state));
      look(encoder, state, &later);
      assert_memory_equal(later.values, first.values,
                          (size_t)marbles_board_cell_count(marbles_state_board(state)));
      assert_memory_equal(later.mask, first.mask, MOST_ACTIONS);
    }
    marbles_encoder_free(encoder);
    marbles_state_free(state);
  }
}

/* A movable marble stands on each legal action's first cell, in the planes as they are seen. */
static void assert_ids_line_up_with_planes(const marbles_encoder *encoder,
                                           const marbles_state *state) {
  static struct sight sight;
  const marbles_board *board = marbles_state_board(state);
  size_t legal = 0;
  look(encoder, state, &sight);
  for (int32_t action = 0; action < marbles_encoder_action_count(encoder); action++) {
    marbles_move move = 0;
    int32_t cells[3];
    assert_at(state, sight.mask[action] == !marbles_encoder_move(encoder, state, action, &move));
    legal += sight.mask[action];
    if (!sight.mask[action] || !marbles_encoder_action_cells(encoder, action, cells, 3)) continue;
    int own = 0;
    for (int32_t plane = 0; plane < marbles_board_colour_count(board); plane++)
      if (marbles_board_player_team(board, marbles_board_colour_owner(board, plane)) == 0)
        own += sight.values[plane * marbles_board_cell_count(board) + cells[0]];
    assert_at(state, own == 1);
  }
  assert_int_equal(legal, marbles_state_count_moves(state));
}

TEST(ids_line_up_with_planes_under_any_rules) {
  uint64_t seed = 2;
  for (int trial = 0; trial < 40; trial++) {
    marbles_game *game = random_start(&seed);
    marbles_state *state = clone_state(marbles_game_state(game));
    marbles_encoder *encoder = new_encoder(state, "view=mover,observation=cells-v1");
    for (int ply = 0; ply < 4; ply++) {
      assert_ids_line_up_with_planes(encoder, state);
      marbles_state_playout(state, &seed, 1);
    }
    marbles_encoder_free(encoder);
    marbles_state_free(state);
    marbles_game_free(game);
  }
}

/* The encoding is frozen, so each kind of view is pinned by where it shows one move. */
TEST(the_views_never_change) {
  static const struct {
    const char *rules, *move, *seen_from, *seen_to;
  } PINS[] = {
      {ABALONE ":first=w", "i5h4", "a5", "b6"},
      {ABALONE ":layout=belgian-daisy,first=w", "c5d5", "c3", "d4"},
      {ABALONE ":board=91,first=w", "c6d6", "i6", "h6"},
      {CHECKERS ":first=w", "111-102", "9", "18"},
  };
  for (size_t i = 0; i < COUNT(PINS); i++) {
    marbles_state *state = new_state(PINS[i].rules, NULL);
    const marbles_board *board = marbles_state_board(state);
    marbles_encoder *encoder = new_encoder(state, "view=mover");
    int32_t cells[3];
    int32_t action = marbles_encoder_action(encoder, state, legal_move(state, PINS[i].move));
    assert_int_equal(marbles_encoder_action_cells(encoder, action, cells, 3), 3);
    assert_string_equal(marbles_board_cell_name(board, cells[0]), PINS[i].seen_from);
    assert_string_equal(marbles_board_cell_name(board, cells[2]), PINS[i].seen_to);
    marbles_encoder_free(encoder);
    marbles_state_free(state);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_seat_of_a_symmetric_start_plays_the_same_game),
      cmocka_unit_test(without_symmetry_a_seat_still_starts_where_black_does),
      cmocka_unit_test(ids_line_up_with_planes_under_any_rules),
      cmocka_unit_test(the_views_never_change),
  };
  return run_on_each_path(tests, COUNT(tests));
}
