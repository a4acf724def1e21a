/* A batch against a bot plays as separate games against it would. */
#include "games.h"
#include "support/random.h"

#include <string.h>

enum { GAMES = 3, MOST_ACTIONS = 4225, MOST_VALUES = 20 * 17 * 17, MOST_BYTES = 64 };

static struct {
  uint8_t observation[GAMES * MOST_VALUES], final_observation[GAMES * MOST_VALUES];
  uint8_t final_state[GAMES * MOST_BYTES];
  bool mask[GAMES * MOST_ACTIONS], terminated[GAMES], truncated[GAMES];
  int32_t player[GAMES], final_player[GAMES];
  float reward[GAMES * REF_MAX_COLOURS];
  marbles_status status[GAMES];
} out;

static const marbles_batch_buffers buffers = {
    out.observation, out.mask,      out.player, out.reward,
    out.terminated,  out.truncated, out.status, out.final_observation,
    out.final_player};

struct match {
  marbles_batch *batch;
  marbles_bot *bot;
  const marbles_encoder *encoder;
};

static struct match new_match(const char *rules, const char *position, const char *options) {
  struct match match = {0};
  marbles_state *start = new_state(rules, position);
  assert_ok(marbles_batch_new(marbles_state_board(start), GAMES, 5, options, &match.batch, NULL));
  assert_ok(marbles_bot_new("level=1", 6, &match.bot, NULL));
  for (size_t row = 0; row < GAMES; row++)
    assert_ok(marbles_batch_set_start(match.batch, row, start));
  assert_ok(marbles_batch_reset(match.batch, NULL));
  match.encoder = marbles_batch_encoder(match.batch);
  marbles_state_free(start);
  return match;
}

static void free_match(struct match match) {
  marbles_batch_free(match.batch);
  marbles_bot_free(match.bot);
}

static void step(struct match match, const int32_t *actions, const bool *selected) {
  assert_ok(marbles_batch_step_with(match.batch, actions, selected, match.bot, &buffers,
                                    &(marbles_compact_buffers){.final_state = out.final_state}));
}

static marbles_move suggestion_in(marbles_bot *bot, const marbles_game *game) {
  marbles_suggestion suggestion = {0};
  assert_ok(marbles_bot_suggest_in_game(bot, game, &suggestion));
  return suggestion.move;
}

static bool is_over_for(const marbles_game *game, int32_t seat) {
  return marbles_game_is_over(game) || marbles_game_place(game, seat);
}

static void let_bot_move(marbles_bot *bot, marbles_game *game, int32_t seat) {
  while (!is_over_for(game, seat) && marbles_state_turn(marbles_game_state(game)) != seat)
    assert_ok(marbles_game_play(game, suggestion_in(bot, game)));
}

static void assert_seen(struct match match, const uint8_t *observations, size_t row,
                        const marbles_game *game, int32_t seat) {
  uint8_t values[MOST_VALUES];
  size_t size =
      marbles_encoder_observe(match.encoder, marbles_game_state(game), seat, values, sizeof values);
  assert_memory_equal(observations + row * size, values, size);
}

static void assert_end(struct match match, size_t row, const marbles_game *game, int32_t seat) {
  uint8_t packed[MOST_BYTES];
  const marbles_state *state = marbles_game_state(game);
  size_t size = marbles_state_pack(state, packed, sizeof packed);
  float reward = out.reward[row * (size_t)players_in(state) + (size_t)seat];
  assert_int_equal(out.final_player[row], seat);
  assert_memory_equal(out.final_state + row * size, packed, size);
  assert_seen(match, out.final_observation, row, game, seat);
  assert_int_equal(reward == 1, marbles_game_place(game, seat) == 1);
  assert_int_equal(out.truncated[row], marbles_game_reason(game) == MARBLES_REASON_MOVE_LIMIT &&
                                           !marbles_game_place(game, seat) &&
                                           !marbles_state_is_over(state) && reward == 0);
}

struct tally {
  int ends, ends_before_the_others;
  unsigned seats;
};

static void follow_row(struct match match, size_t row, marbles_game *game, int32_t seat,
                       struct tally *tally) {
  let_bot_move(match.bot, game, seat);
  assert_int_equal(out.terminated[row] || out.truncated[row], is_over_for(game, seat));
  if (is_over_for(game, seat)) {
    assert_end(match, row, game, seat);
    tally->ends++;
    tally->ends_before_the_others += !marbles_game_is_over(game);
    assert_ok(marbles_game_seek(game, 0));
    let_bot_move(match.bot, game, out.player[row]);
  }
  tally->seats |= 1U << out.player[row];
  assert_true(marbles_state_equal(marbles_batch_state(match.batch, row), marbles_game_state(game)));
  assert_seen(match, out.observation, row, game, out.player[row]);
}

/* The agent plays at random in row 0, and elsewhere as the bot would. Row 2 sits out some steps. */
static struct tally follow(const char *rules) {
  struct match match = new_match(rules, NULL, "history=on,seat=random,view=mover");
  struct tally tally = {0};
  marbles_game *game[GAMES];
  uint64_t seed = 7;
  step(match, NULL, NULL);
  for (size_t row = 0; row < GAMES; row++) {
    game[row] = new_game(rules, NULL);
    follow_row(match, row, game[row], out.player[row], &tally);
  }
  for (int round = 0; round < 120; round++) {
    int32_t actions[GAMES], seats[GAMES];
    const bool selected[GAMES] = {true, true, round % 3 != 0};
    memcpy(seats, out.player, sizeof seats);
    assert_ok(marbles_batch_suggest(match.batch, match.bot, selected, actions));
    for (size_t row = 0; row < GAMES; row++) {
      const marbles_state *state = marbles_game_state(game[row]);
      marbles_move move = row ? suggestion_in(match.bot, game[row]) : random_move(&seed, state);
      int32_t action = marbles_encoder_action(match.encoder, state, move);
      if (row) assert_int_equal(actions[row], selected[row] ? action : MARBLES_NONE);
      actions[row] = action;
      if (selected[row]) assert_ok(marbles_game_play(game[row], move));
    }
    step(match, actions, selected);
    for (size_t row = 0; row < GAMES; row++) follow_row(match, row, game[row], seats[row], &tally);
  }
  for (size_t row = 0; row < GAMES; row++) marbles_game_free(game[row]);
  free_match(match);
  return tally;
}

TEST(the_opponent_plays_as_it_would_in_each_game) {
  assert_int_equal(follow(ABALONE ":ejections=2,max-plies=31,tiebreak=score").seats, 3);
  assert_true(follow(ABALONE ":board=91,ejections=1,max-plies=40").ends > 0);
  assert_true(follow(ABALONE ":players=4,ejections=1,repetition=2").ends > 0);
  assert_int_equal(follow(CHECKERS ":board=25,max-plies=25").seats, 3);
  struct tally for_places = follow(CHECKERS ":board=37,players=3,until=last");
  assert_int_equal(for_places.seats, 7);
  assert_true(for_places.ends_before_the_others > 0);
}

TEST(each_game_may_seed_the_opponent_which_keeps_its_own_seed) {
  struct match match = new_match(ABALONE, NULL, "history=on,seat=1,opponent-seed=game");
  uint64_t hash[2][GAMES];
  for (uint64_t run = 0; run < 2; run++) {
    marbles_bot_reseed(match.bot, run);
    assert_ok(marbles_batch_reset(match.batch, &(uint64_t){8}));
    step(match, NULL, NULL);
    for (size_t row = 0; row < GAMES; row++)
      hash[run][row] = marbles_state_hash(marbles_batch_state(match.batch, row));
    assert_int_equal(marbles_bot_reseed(match.bot, 0), run);
  }
  assert_memory_equal(hash[0], hash[1], sizeof hash[0]);
  assert_true(hash[0][0] != hash[0][1] && hash[0][1] != hash[0][2]);
  assert_int_equal(marbles_bot_reseed(NULL, 1), 0);
  free_match(match);
}

TEST(a_game_that_ends_before_the_agent_s_turn_takes_one_step) {
  enum { ACTIONS = 1735 };
  struct match match = new_match(ABALONE, "wbb2/6/7/8/9/8/7/6/4w b 5,0", "history=on,seat=1");
  for (int round = 0; round < 3; round++) {
    step(match, round ? (int32_t[GAMES]){0} : NULL, NULL);
    assert_int_equal(out.terminated[0], round > 0);
    assert_int_equal(out.status[0], MARBLES_OK);
    assert_true(out.reward[1] == (round ? -1.0F : 0.0F));
    assert_ptr_equal(memchr(out.mask, true, ACTIONS), out.mask + ACTIONS - 1);
  }
  free_match(match);
}

TEST(an_illegal_action_gives_the_opponent_no_move) {
  struct match match = new_match(ABALONE, NULL, "history=on,seat=1");
  step(match, NULL, NULL);
  marbles_state *before = clone_state(marbles_batch_state(match.batch, 0));
  step(match, (int32_t[GAMES]){-1}, NULL);
  assert_int_equal(out.status[0], MARBLES_NOT_A_MOVE);
  assert_true(marbles_state_equal(marbles_batch_state(match.batch, 0), before));
  marbles_state_free(before);
  free_match(match);
}

TEST(a_packed_batch_keeps_its_seats_and_histories) {
  static const char RULES[] = CHECKERS ":board=25", OPTIONS[] = "history=on,seat=random,view=mover";
  struct match first = new_match(RULES, NULL, OPTIONS), second = new_match(RULES, NULL, OPTIONS);
  uint8_t bytes[2][1024] = {0};
  step(first, NULL, NULL);
  for (int round = 0; round < 60; round++) {
    int32_t actions[GAMES];
    size_t size = marbles_batch_pack(first.batch, bytes[0], sizeof bytes[0]);
    assert_ok(marbles_batch_reset(second.batch, &(uint64_t){99}));
    assert_ok(marbles_batch_unpack(second.batch, bytes[0], size, NULL));
    assert_ok(marbles_batch_suggest(first.batch, first.bot, NULL, actions));
    step(first, actions, NULL);
    step(second, actions, NULL);
    size = marbles_batch_pack(first.batch, bytes[0], sizeof bytes[0]);
    assert_int_equal(marbles_batch_pack(second.batch, bytes[1], sizeof bytes[1]), size);
    assert_memory_equal(bytes[0], bytes[1], size);
  }
  free_match(first);
  free_match(second);
}

TEST(an_opponent_s_kept_table_sways_no_game) {
  static const char *const BOTS[] = {"level=5,nodes=3000", "level=5,nodes=3000,table=keep"};
  uint64_t hashes[2];
  for (size_t i = 0; i < COUNT(BOTS); i++) {
    struct match match = new_match(ABALONE, NULL, "history=on,opening-plies=6");
    marbles_bot *agent = match.bot;
    assert_ok(marbles_bot_new(BOTS[i], 1, &match.bot, NULL));
    for (int round = 0; round < 10; round++) {
      int32_t actions[GAMES];
      assert_ok(marbles_batch_suggest(match.batch, match.bot, NULL, actions));
      assert_ok(marbles_batch_suggest(match.batch, agent, NULL, actions));
      step(match, actions, NULL);
    }
    hashes[i] = marbles_state_hash(marbles_batch_state(match.batch, GAMES - 1));
    marbles_bot_free(agent);
    free_match(match);
  }
  assert_int_equal(hashes[0], hashes[1]);
}

TEST(without_histories_a_bot_suggests_but_is_no_opponent) {
  struct match match = new_match(ABALONE, NULL, "opening-plies=9");
  int32_t actions[GAMES];
  assert_ok(marbles_batch_suggest(match.batch, match.bot, NULL, actions));
  for (size_t row = 0; row < GAMES; row++) {
    const marbles_state *state = marbles_batch_state(match.batch, row);
    marbles_suggestion suggestion = {0};
    assert_ok(marbles_bot_suggest(match.bot, state, &suggestion));
    assert_int_equal(actions[row], marbles_encoder_action(match.encoder, state, suggestion.move));
  }
  const marbles_status refusals[] = {
      marbles_batch_step_with(match.batch, actions, NULL, match.bot, NULL, NULL),
      marbles_batch_step_with(NULL, actions, NULL, NULL, NULL, NULL),
      marbles_batch_suggest(NULL, match.bot, NULL, actions),
      marbles_batch_suggest(match.batch, NULL, NULL, actions),
      marbles_batch_suggest(match.batch, match.bot, NULL, NULL)};
  for (size_t i = 0; i < COUNT(refusals); i++)
    assert_int_equal(refusals[i], MARBLES_INVALID_ARGUMENT);
  free_match(match);
}

TEST(a_seat_must_be_one_of_the_game_s) {
  marbles_board *board = new_board(ABALONE);
  marbles_batch *batch = NULL;
  marbles_error error = stale_error();
  marbles_status status = marbles_batch_new(board, 1, 0, "seat=2", &batch, &error);
  assert_refusal(&(struct refusal){"seat=2", MARBLES_INVALID_OPTIONS, 0, "seat=2 random"}, status,
                 &error);
  marbles_board_free(board);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_opponent_plays_as_it_would_in_each_game),
      cmocka_unit_test(each_game_may_seed_the_opponent_which_keeps_its_own_seed),
      cmocka_unit_test(a_game_that_ends_before_the_agent_s_turn_takes_one_step),
      cmocka_unit_test(an_illegal_action_gives_the_opponent_no_move),
      cmocka_unit_test(a_packed_batch_keeps_its_seats_and_histories),
      cmocka_unit_test(without_histories_a_bot_suggests_but_is_no_opponent),
      cmocka_unit_test(a_seat_must_be_one_of_the_game_s),
      cmocka_unit_test(an_opponent_s_kept_table_sways_no_game),
  };
  return run_on_each_path(tests, COUNT(tests));
}
