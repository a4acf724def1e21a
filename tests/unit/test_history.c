/* A game's history against a model that simply keeps every position, over seeded random calls. */
#include "games.h"
#include "reference/game.h"
#include "support/random.h"
#include "text.h"

#include <string.h>

enum { MOST_STEPS = 1024, REASONS = MARBLES_REASON_STUCK + 1 };

/* How things stand at the start, or after a move or an event. */
struct moment {
  marbles_state *state;
  size_t ply;
  marbles_move move; /* 0 unless a move led here. */
  int32_t reason;
  uint32_t winners;
};

struct model {
  struct moment moment[MOST_STEPS];
  size_t cursor, last;
  int repetition;
  bool breaks_ties;
  size_t max_plies;
};

/* What the run has met: agreement on something that never came up would prove nothing. */
struct coverage {
  int reasons[REASONS], departures;
  size_t longest;
};

static void drop_tail(struct model *model) {
  for (; model->last > model->cursor; model->last--)
    marbles_state_free(model->moment[model->last].state);
}

static struct moment *add_moment(struct model *model) {
  drop_tail(model);
  struct moment *now = &model->moment[model->cursor];
  now[1] = (struct moment){clone_state(now->state), now->ply, 0, 0, now->winners};
  model->last = ++model->cursor;
  return now + 1;
}

static bool is_playing(const marbles_state *state, int32_t player) {
  return !(marbles_state_leavers(state) >> player & 1U) && !marbles_state_place(state, player);
}

static int32_t score_of_team(const marbles_state *state, int32_t player) {
  const marbles_board *board = marbles_state_board(state);
  int32_t scores[REF_MAX_COLOURS], sum = 0;
  for (size_t other = marbles_state_scores(state, scores, COUNT(scores)); other--;)
    if (marbles_board_player_team(board, (int32_t)other) ==
        marbles_board_player_team(board, player))
      sum += scores[other];
  return sum;
}

/* More is better. Each side has equally far to go, so progress ranks them as distance does. */
static float lead_of_team(const marbles_state *state, int32_t player) {
  float progress[REF_MAX_COLOURS];
  marbles_state_progress(state, progress, COUNT(progress));
  return progress[player];
}

/* Those who are still playing, and whose team is ahead of every other that is. */
static uint32_t leaders_of(const marbles_state *state) {
  const marbles_board *board = marbles_state_board(state);
  uint32_t leaders = 0;
  for (int32_t player = 0; player < players_in(state); player++) {
    bool leads = is_playing(state, player);
    for (int32_t rival = 0; rival < players_in(state); rival++)
      if (is_playing(state, rival) &&
          marbles_board_player_team(board, rival) != marbles_board_player_team(board, player))
        leads &= lead_of_team(state, player) > lead_of_team(state, rival);
    leaders |= (uint32_t)leads << player;
  }
  return leaders;
}

static int32_t reason_on_board(const marbles_state *state) {
  int32_t winning_score = marbles_board_winning_score(marbles_state_board(state));
  if (!winning_score) return MARBLES_REASON_GOAL;
  for (int32_t player = 0; player < players_in(state); player++)
    if (score_of_team(state, player) == winning_score) return MARBLES_REASON_EJECTIONS;
  return MARBLES_REASON_STUCK;
}

static bool is_within_turn(const marbles_state *state) {
  char text[REF_POSITION_TEXT_SIZE];
  marbles_state_format(state, text, sizeof text);
  return strstr(text, "left=1") != NULL;
}

static int32_t reason_by_rules(const struct model *model) {
  const struct moment *now = &model->moment[model->cursor];
  if (marbles_state_is_over(now->state)) return reason_on_board(now->state);
  int occurrences = 0;
  for (const struct moment *then = model->moment; then <= now; then++)
    occurrences += marbles_state_equal(then->state, now->state);
  if (occurrences == model->repetition && !is_within_turn(now->state))
    return MARBLES_REASON_REPETITION;
  return now->ply == model->max_plies ? MARBLES_REASON_MOVE_LIMIT : MARBLES_REASON_NONE;
}

static marbles_status model_play(struct model *model, marbles_move move) {
  const struct moment *before = &model->moment[model->cursor];
  marbles_status status =
      before->reason ? MARBLES_GAME_OVER : marbles_state_check(before->state, move);
  if (status) return status;
  struct moment *now = add_moment(model);
  assert_ok(marbles_state_play(now->state, move));
  now->ply++;
  now->move = move;
  now->winners = marbles_state_winners(now->state);
  now->reason = reason_by_rules(model);
  if (now->reason == MARBLES_REASON_MOVE_LIMIT && model->breaks_ties && !now->winners)
    now->winners = leaders_of(now->state);
  return MARBLES_OK;
}

/* Edits the position's text, so as not to lean on the game's own way of doing it. */
static void take_out(marbles_state *state, int32_t leaver) {
  const marbles_board *board = marbles_state_board(state);
  char before[REF_POSITION_TEXT_SIZE], letters[REF_MAX_COLOURS + 1];
  marbles_state_format(state, before, sizeof before);
  marbles_board_option(board, "colours", MARBLES_OPTION_VALUE, letters, sizeof letters);
  int32_t turn = marbles_state_turn(state);
  while (turn == leaver || !is_playing(state, turn)) turn = (turn + 1) % players_in(state);
  before[strcspn(before, " ") + 1] = letters[turn];
  struct text after = {0};
  const char *others = strstr(before, "out=");
  if (others)
    append(&after, "%.*sout=%c,%s", (int)(others - before), before, letters[leaver],
           others + strlen("out="));
  else
    append(&after, "%s out=%c", before, letters[leaver]);
  assert_ok(marbles_state_parse(state, after.bytes, NULL));
  discard(&after);
}

static marbles_status model_event(struct model *model, int32_t reason, int32_t player) {
  const struct moment *before = &model->moment[model->cursor];
  bool is_departure = reason != MARBLES_REASON_AGREEMENT;
  if (before->reason) return MARBLES_GAME_OVER;
  if (is_departure && !is_playing(before->state, player)) return MARBLES_NOT_IN_PLAY;
  struct moment *now = add_moment(model);
  bool leaves_others = is_departure && players_in(now->state) > 1;
  if (leaves_others) take_out(now->state, player);
  now->winners = marbles_state_winners(now->state);
  if (leaves_others && !marbles_state_is_over(now->state)) return MARBLES_OK;
  now->reason = reason;
  return marbles_state_copy(now->state, before->state);
}

static marbles_status model_take_back(struct model *model, int32_t player) {
  const struct moment *last = &model->moment[model->last], *first = &model->moment[model->cursor];
  uint32_t leavers = marbles_state_leavers(last->state);
  if (model->last && !last->move && last->reason) return MARBLES_GAME_OVER;
  if (leavers >> player & 1U) return MARBLES_NOT_IN_PLAY;
  while (first > model->moment && !(first->move && marbles_state_turn(first[-1].state) == player))
    first--;
  if (first == model->moment) return MARBLES_NO_SUCH_PLY;
  if (is_within_turn(first[-1].state) && first[-1].move) first--;
  model->cursor = (size_t)(first - 1 - model->moment);
  int32_t gone[REF_MAX_COLOURS], count = 0;
  for (; first <= last; first++) {
    uint32_t leaver = marbles_state_leavers(first->state) ^ marbles_state_leavers(first[-1].state);
    if (leaver) gone[count++] = __builtin_ctz(leaver);
  }
  drop_tail(model);
  for (int32_t i = 0; i < count; i++) assert_ok(model_event(model, MARBLES_REASON_TIME, gone[i]));
  assert_int_equal(marbles_state_turn(model->moment[model->cursor].state), player);
  return MARBLES_OK;
}

static marbles_status model_go_to(struct model *model, size_t cursor) {
  if (cursor > model->last) return MARBLES_NO_SUCH_PLY;
  model->cursor = cursor;
  return MARBLES_OK;
}

static marbles_status model_seek(struct model *model, size_t ply) {
  size_t found = SIZE_MAX;
  for (size_t i = 0; i <= model->last; i++)
    if (model->moment[i].ply == ply) found = i;
  return model_go_to(model, found);
}

static void assert_agrees(const marbles_game *game, const struct model *model) {
  const struct moment *now = &model->moment[model->cursor];
  assert_at(now->state, marbles_state_equal(marbles_game_state(game), now->state));
  assert_at(now->state, marbles_game_reason(game) == now->reason);
  assert_int_equal(marbles_game_is_over(game), now->reason != MARBLES_REASON_NONE);
  assert_int_equal(marbles_game_winners(game), now->winners);
  assert_int_equal(marbles_game_ply(game), now->ply);
  assert_int_equal(marbles_game_length(game), model->moment[model->last].ply);
}

static void assert_moves_agree(const marbles_game *game, const struct model *model) {
  for (const struct moment *at = model->moment + 1; at <= model->moment + model->last; at++) {
    if (!at->move) continue;
    char actual[REF_MOVE_TEXT_SIZE], expected[REF_MOVE_TEXT_SIZE];
    marbles_move_format(at[-1].state, at->move, expected, sizeof expected);
    marbles_game_format_move(game, at->ply - 1, actual, sizeof actual);
    assert_string_equal(actual, expected);
    assert_int_equal(marbles_game_move(game, at->ply - 1), at->move);
  }
  assert_int_equal(marbles_game_move(game, marbles_game_length(game)), 0);
}

/* Players who keep to their first move soon go round in circles. */
static marbles_move choose_move(uint64_t *seed, const marbles_state *state, bool circles) {
  marbles_move first = 0;
  if (!marbles_state_moves(state, &first, 1) || random_below(seed, 50) == 0)
    return (marbles_move)random_bits(seed);
  return circles ? first : random_move(seed, state);
}

static void make_event(uint64_t *seed, marbles_game *game, struct model *model) {
  int32_t player = random_below(seed, players_in(marbles_game_state(game)));
  int32_t reason = MARBLES_REASON_RESIGNATION + random_below(seed, 3);
  marbles_status expected = model_event(model, reason, player);
  if (reason == MARBLES_REASON_AGREEMENT)
    assert_int_equal(marbles_game_agree_draw(game), expected);
  else if (reason == MARBLES_REASON_TIME)
    assert_int_equal(marbles_game_time_out(game, player), expected);
  else
    assert_int_equal(marbles_game_resign(game, player), expected);
}

static void make_call(uint64_t *seed, marbles_game **game, struct model *model, bool circles) {
  /* A game that is over would refuse nearly everything, so it is soon taken back. */
  int call = random_below(seed, marbles_game_is_over(*game) ? 13 : 100);
  size_t length = marbles_game_length(*game);
  if (call < 4) {
    assert_int_equal(marbles_game_undo(*game), model_go_to(model, model->cursor - 1));
  } else if (call < 7) {
    assert_int_equal(marbles_game_redo(*game), model_go_to(model, model->cursor + 1));
  } else if (call == 7) {
    size_t ply = length + 1 - (size_t)random_below(seed, 2 << random_below(seed, 7));
    assert_int_equal(marbles_game_seek(*game, ply), model_seek(model, ply));
  } else if (call == 8) {
    marbles_game *clone = clone_game(*game);
    marbles_game_free(*game);
    *game = clone;
  } else if (call < 11) {
    make_event(seed, *game, model);
  } else if (call == 11) {
    int32_t player = random_below(seed, players_in(marbles_game_state(*game)));
    assert_int_equal(marbles_game_take_back(*game, player), model_take_back(model, player));
  } else {
    marbles_move move = choose_move(seed, marbles_game_state(*game), circles);
    assert_int_equal(marbles_game_play(*game, move), model_play(model, move));
  }
}

static int rule_number(const marbles_state *state, const char *key) {
  char rules[MARBLES_TEXT_LIMIT];
  marbles_board_format(marbles_state_board(state), rules, sizeof rules);
  return ref_option_number(rules, key, -1);
}

static void compare_one_game(uint64_t *seed, struct coverage *met) {
  static struct model model;
  marbles_game *game = random_start(seed);
  marbles_state *start = clone_state(marbles_game_state(game));
  model = (struct model){.moment = {{.state = start, .winners = marbles_state_winners(start)}},
                         .repetition = rule_number(start, "repetition"),
                         .max_plies = (size_t)rule_number(start, "max-plies")};
  char tiebreak[16];
  marbles_board_option(marbles_state_board(start), "tiebreak", MARBLES_OPTION_VALUE, tiebreak,
                       sizeof tiebreak);
  model.breaks_ties = strcmp(tiebreak, "none") != 0;
  model.moment[0].reason = reason_by_rules(&model);
  bool circles = random_below(seed, 2) == 0;
  for (int calls = random_below(seed, MOST_STEPS); calls > 0; calls--) {
    make_call(seed, &game, &model, circles);
    assert_agrees(game, &model);
    met->reasons[marbles_game_reason(game)]++;
    met->departures += marbles_state_leavers(marbles_game_state(game)) != 0;
    if (marbles_game_length(game) > met->longest) met->longest = marbles_game_length(game);
  }
  assert_moves_agree(game, &model);
  for (size_t ply = 0; ply <= marbles_game_length(game); ply++) {
    assert_int_equal(marbles_game_seek(game, ply), model_seek(&model, ply));
    assert_agrees(game, &model);
  }
  model.cursor = 0;
  drop_tail(&model);
  marbles_state_free(start);
  marbles_game_free(game);
}

TEST(random_calls_agree_with_the_model) {
  uint64_t seed = 1;
  struct coverage met = {0};
  for (int game = 0; game < 400; game++) compare_one_game(&seed, &met);
  for (int32_t reason = 0; reason < REASONS; reason++)
    if (met.reasons[reason] < 20 && reason != MARBLES_REASON_UNSTATED)
      fail_msg("%s hardly came up", marbles_reason_name(reason));
  assert_true(met.departures > 1000);
  assert_true(met.longest > 512); /* Storage has grown three times by then. */
}

TEST(a_clone_goes_its_own_way) {
  marbles_game *game = new_game(ABALONE, NULL);
  play(game, "a1b2 i9h8");
  set_tag(game, "Event", "Before");
  assert_ok(marbles_game_undo(game));
  marbles_game *clone = clone_game(game), *witness = clone_game(game);
  play(clone, "i5h5");
  set_tag(clone, "Event", "After");
  assert_int_not_equal(marbles_game_move(clone, 1), marbles_game_move(game, 1));
  assert_string_equal(marbles_game_tag(game, "Event"), "Before");
  assert_same_game(game, witness);
  marbles_game_free(witness);
  marbles_game_free(clone);
  marbles_game_free(game);
}

TEST(occurrences_are_counted_up_to_the_cursor_without_the_repetition_rule) {
  marbles_game *game = new_game(ABALONE, NULL);
  play(game, ABALONE_CYCLE " " ABALONE_CYCLE);
  assert_ok(marbles_game_agree_draw(game));
  for (size_t ply = 0; ply <= 8; ply++) {
    assert_ok(marbles_game_seek(game, ply));
    assert_int_equal(marbles_game_occurrences(game), ply / 4 + 1);
  }
  marbles_game_free(game);

  /* A departure makes a new position. */
  game = new_game(ABALONE ":players=3", NULL);
  assert_ok(marbles_game_resign(game, RED));
  assert_int_equal(marbles_game_occurrences(game), 1);
  play(game, "b3c3 f3f4 c3b3 f4f3");
  assert_int_equal(marbles_game_occurrences(game), 2);
  marbles_game_free(game);
  assert_int_equal(marbles_game_occurrences(NULL), 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(occurrences_are_counted_up_to_the_cursor_without_the_repetition_rule),
      cmocka_unit_test(random_calls_agree_with_the_model),
      cmocka_unit_test(a_clone_goes_its_own_way),
  };
  return run_on_each_path(tests, COUNT(tests));
}
