/* Action ids, masks, observations and progress, against the reference and the stored samples. */
#include "games.h"
#include "samples.h"
#include "support/tsv.h"
#include "text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ACTIONS = 4225, MOST_VALUES = 21 * 17 * 17, UNTOUCHED = 99 };

static const struct sampling sampling = {51, 64, 6, 3};

/* An action's cells as one number, which sorts as they do. */
static int32_t triple_of(const marbles_encoder *encoder, int32_t action) {
  int32_t cells[3];
  assert_int_equal(marbles_encoder_action_cells(encoder, action, cells, 3), 3);
  return cells[0] << 16 | cells[1] << 8 | cells[2];
}

TEST(ids_ascend_by_their_cells_whatever_the_options) {
  static const struct {
    const char *rules, *variant;
    int32_t pass;
  } games[] = {{ABALONE, ABALONE ":players=6,partners=join", 1734},
               {CHECKERS, CHECKERS ":players=3,marbles=15,hops=long", 4224},
               {ABALONE ":board=91", ABALONE ":board=91,stuck=pass", 3684},
               {CHECKERS ":board=81", CHECKERS ":marbles=3,board=81", 2016},
               {CHECKERS ":board=73", CHECKERS ":players=6,board=73", 1656},
               {CHECKERS ":board=49", CHECKERS ":hops=long,board=49", 816},
               {CHECKERS ":board=37", CHECKERS ":sets=3,board=37", 492},
               {CHECKERS ":board=25", CHECKERS ":marbles=6,board=25", 256}};
  for (size_t i = 0; i < COUNT(games); i++) {
    marbles_state *state = new_state(games[i].rules, NULL),
                  *variant = new_state(games[i].variant, NULL);
    marbles_encoder *encoder = new_encoder(state, NULL), *other = new_encoder(variant, "");
    assert_int_equal(marbles_encoder_action_count(encoder), games[i].pass + 1);
    assert_int_equal(marbles_encoder_action_count(other), games[i].pass + 1);
    assert_int_equal(marbles_encoder_action_cells(encoder, games[i].pass, NULL, 0), 0);
    for (int32_t action = 0; action < games[i].pass; action++) {
      assert_int_equal(triple_of(encoder, action), triple_of(other, action));
      assert_true(action == 0 || triple_of(encoder, action - 1) < triple_of(encoder, action));
    }
    marbles_encoder_free(other);
    marbles_encoder_free(encoder);
    marbles_state_free(variant);
    marbles_state_free(state);
  }
}

static int32_t triple_of_move(const marbles_state *state, marbles_move move) {
  marbles_motion motions[7];
  size_t last = marbles_move_motions(state, move, motions, COUNT(motions)) - 1, first = 0;
  while (motions[last].displaced) last--;
  if (marbles_move_kind(state, move) == MARBLES_KIND_SIDE_STEP &&
      motions[last].from < motions[0].from) {
    first = last;
    last = 0;
  }
  return motions[first].from << 16 | motions[last].from << 8 | motions[first].to;
}

static void compare_actions(const struct sample *sample, void *kinds_seen) {
  const marbles_state *state = sample->state;
  marbles_encoder *encoder = new_encoder(state, NULL);
  int32_t pass = marbles_encoder_action_count(encoder) - 1, legal = 0;
  bool mask[MOST_ACTIONS];
  assert_int_equal(marbles_encoder_mask(encoder, state, mask, COUNT(mask)), pass + 1);
  for (int32_t action = 0; action <= pass; action++) {
    marbles_move move = UNTOUCHED;
    marbles_status status = marbles_encoder_move(encoder, state, action, &move);
    assert_at(state, mask[action] == (status == MARBLES_OK));
    if (status) {
      assert_at(state, status >= MARBLES_GAME_OVER && move == UNTOUCHED);
      continue;
    }
    legal++;
    *(uint32_t *)kinds_seen |= marbles_move_kind(state, move);
    assert_at(state, find_number(sample, move) >= 0);
    assert_at(state, marbles_encoder_action(encoder, state, move) == action);
    assert_at(state, action == pass ? marbles_move_kind(state, move) == MARBLES_KIND_PASS
                                    : triple_of(encoder, action) == triple_of_move(state, move));
  }
  assert_at(state, legal == sample->move_count);
  marbles_encoder_free(encoder);
}

TEST(the_masked_ids_are_the_legal_moves) {
  uint32_t kinds_seen = MARBLES_KIND_PASS; /* That has a stored sample. */
  for_each_sample(sampling, compare_actions, &kinds_seen);
  assert_int_equal(kinds_seen, 2 * MARBLES_KIND_SWAP - 1);
}

static void compare_images(const struct sample *sample, void *context) {
  (void)context;
  const marbles_state *state = sample->state;
  const marbles_board *board = marbles_state_board(state);
  marbles_encoder *encoder = new_encoder(state, NULL);
  for (int32_t turn = 0; turn < marbles_board_symmetry_count(board); turn++) {
    marbles_state *image = clone_state(state);
    assert_ok(marbles_state_transform(image, turn));
    for (int i = 0; i < sample->move_count; i++) {
      marbles_move move = sample->numbers[i], mapped = marbles_move_transform(state, turn, move);
      assert_at(state, marbles_encoder_action(encoder, image, mapped) ==
                           marbles_encoder_transform_action(
                               encoder, turn, marbles_encoder_action(encoder, state, move)));
    }
    int32_t back = marbles_board_inverse_symmetry(board, turn);
    for (int32_t id = 0; sample->ply == 0 && id < marbles_encoder_action_count(encoder); id++)
      assert_int_equal(marbles_encoder_transform_action(
                           encoder, back, marbles_encoder_transform_action(encoder, turn, id)),
                       id);
    marbles_state_free(image);
  }
  marbles_encoder_free(encoder);
}

TEST(ids_permute_with_the_symmetries) {
  for_each_sample(sampling, compare_images, NULL);
}

/* An observation, built from the reference's position as doc/learning.md describes it. */
struct drawing {
  const struct ref_rules *rules;
  int side; /* Of the grid, or 0 for one value a cell. */
  bool is_v2;
  size_t planes, plane_size;
  uint8_t values[MOST_VALUES];
};

static void fill(struct drawing *drawing, int value) {
  memset(drawing->values + drawing->planes++ * drawing->plane_size, value, drawing->plane_size);
}

/* In the plane that was last filled. */
static void mark(struct drawing *drawing, int cell, bool value) {
  struct ref_point point = drawing->rules->point[cell];
  int side = drawing->side, place = side ? (point.r + side / 2) * side + point.q + side / 2 : cell;
  drawing->values[(drawing->planes - 1) * drawing->plane_size + (size_t)place] = value;
}

static void draw(struct drawing *drawing, const struct ref_position *position, int viewer) {
  const struct ref_rules *rules = drawing->rules;
  drawing->planes = 0;
  for (int i = 0; i < rules->colours; i++) {
    fill(drawing, 0);
    for (int cell = 0; cell < rules->cell_count; cell++)
      mark(drawing, cell, position->colour_at[cell] == (viewer + i) % rules->colours);
  }
  for (int i = 0; !rules->keeps_score && i < rules->colours; i++) {
    fill(drawing, 0);
    for (int cell = 0; cell < rules->cell_count; cell++)
      mark(drawing, cell, rules->in_goal[(viewer + i) % rules->colours][cell]);
  }
  fill(drawing, 0);
  for (int cell = 0; cell < rules->cell_count; cell++) mark(drawing, cell, true);
  for (int i = 0; rules->keeps_score && i < rules->players; i++)
    fill(drawing, position->scores[(viewer + i) % rules->players]);
  fill(drawing, (position->turn + rules->players - viewer) % rules->players);
  for (int i = 0; rules->players > 2 && i < rules->players; i++) fill(drawing, 1);
  if (drawing->is_v2) fill(drawing, position->moves_left == 2);
}

static void compare_views(const struct sample *sample, const char *options, int side, bool is_v2) {
  const marbles_state *state = sample->state;
  marbles_encoder *encoder = new_encoder(state, options);
  struct drawing drawing = {.rules = &sample->rules,
                            .side = side,
                            .is_v2 = is_v2,
                            .plane_size = (size_t)(side ? side * side : sample->rules.cell_count)};
  for (int viewer = 0; viewer < sample->rules.players; viewer++) {
    uint8_t values[MOST_VALUES];
    draw(&drawing, &sample->position, viewer);
    size_t size = marbles_encoder_observe(encoder, state, viewer, values, sizeof values);
    assert_int_equal(size, drawing.planes * drawing.plane_size);
    assert_at(state, memcmp(values, drawing.values, size) == 0);
  }
  size_t shape[3] = {0};
  const size_t expected[] = {drawing.planes, side ? (size_t)side : drawing.plane_size,
                             (size_t)side};
  assert_int_equal(marbles_encoder_observation_shape(encoder, shape, 3), side ? 3 : 2);
  assert_memory_equal(shape, expected, sizeof shape);
  marbles_encoder_free(encoder);
}

static void compare_observations(const struct sample *sample, void *context) {
  (void)context;
  int side = (sample->rules.keeps_score ? 2 : 4) * sample->rules.radius + 1;
  compare_views(sample, NULL, side, sample->rules.cell_count == 91);
  compare_views(sample, "observation=grid-v1", side, false);
  compare_views(sample, "observation=cells-v1", 0, false);
  compare_views(sample, "observation=grid-v2", side, true);
  compare_views(sample, "observation=cells-v2", 0, true);
}

TEST(every_viewer_sees_the_documented_planes) {
  for_each_sample(sampling, compare_observations, NULL);
}

TEST(the_last_planes_tell_who_has_left) {
  marbles_game *game = new_game(ABALONE ":players=3", NULL);
  assert_ok(marbles_game_resign(game, WHITE));
  const marbles_state *state = marbles_game_state(game);
  marbles_encoder *encoder = new_encoder(state, "observation=cells-v1");
  for (int viewer = 0; viewer < 3; viewer++) {
    uint8_t values[11][61];
    marbles_encoder_observe(encoder, state, viewer, (uint8_t *)values, sizeof values);
    for (int seat = 0; seat < 3; seat++)
      assert_int_equal(values[8 + seat][60], (viewer + seat) % 3 != WHITE);
  }
  marbles_encoder_free(encoder);
  marbles_game_free(game);
}

/* The 32-bit FNV-1a, a number at a time. */
#define FNV_START 2166136261U
static uint32_t fnv(uint32_t digest, uint32_t number) {
  return (digest ^ number) * 16777619U;
}

static bool check_stored_actions(char *const *field, const void *context) {
  (void)context;
  marbles_state *state = new_state(field[0], field[2]);
  marbles_encoder *encoder = new_encoder(state, "actions=geometric-v1");
  uint32_t digest = FNV_START;
  for (int32_t action = 0; action < marbles_encoder_action_count(encoder) - 1; action++)
    digest = fnv(digest, (uint32_t)triple_of(encoder, action));
  assert_int_equal(digest, strtoul(field[1], NULL, 16));

  bool mask[MOST_ACTIONS];
  struct text moves = {0};
  size_t count = marbles_encoder_mask(encoder, state, mask, COUNT(mask));
  for (int32_t action = 0; action < (int32_t)count; action++) {
    if (!mask[action]) continue;
    marbles_move move = 0;
    char text[REF_MOVE_TEXT_SIZE];
    assert_ok(marbles_encoder_move(encoder, state, action, &move));
    assert_int_equal(marbles_encoder_action(encoder, state, move), action);
    marbles_move_format(state, move, text, sizeof text);
    append(&moves, "%s%d=%s", moves.length ? " " : "", action, text);
  }
  assert_string_equal(moves.bytes, field[3]);
  discard(&moves);
  marbles_encoder_free(encoder);
  marbles_state_free(state);
  return true;
}

static bool check_stored_observation(char *const *field, const void *context) {
  (void)context;
  marbles_state *state = new_state(field[0], field[2]);
  marbles_encoder *encoder = new_encoder(state, field[1]);
  char *digests = field[3];
  for (int32_t viewer = 0; viewer < players_in(state); viewer++) {
    uint8_t values[MOST_VALUES];
    uint32_t digest = FNV_START;
    size_t size = marbles_encoder_observe(encoder, state, viewer, values, sizeof values);
    for (size_t i = 0; i < size; i++) digest = fnv(digest, values[i]);
    assert_int_equal(digest, strtoul(digests, &digests, 16));
  }
  marbles_encoder_free(encoder);
  marbles_state_free(state);
  return true;
}

TEST(the_encodings_are_frozen) {
  assert_int_equal(tsv_check_rows("tests/data/actions-1.tsv", check_stored_actions, NULL).passed,
                   10);
  assert_int_equal(
      tsv_check_rows("tests/data/observations-1.tsv", check_stored_observation, NULL).passed, 24);
  assert_int_equal(
      tsv_check_rows("tests/data/observations-2.tsv", check_stored_observation, NULL).passed, 8);
}

static void assert_progress(const char *rules, const char *position, float black, float white) {
  marbles_state *state = new_state(rules, position);
  float progress[REF_MAX_COLOURS];
  assert_int_equal(marbles_state_progress(state, progress, COUNT(progress)), players_in(state));
  assert_at(state, fabsf(progress[BLACK] - black) + fabsf(progress[WHITE] - white) < 1e-6F);
  marbles_state_free(state);
}

TEST(progress_runs_from_0_at_the_start_to_1_at_a_win) {
  assert_progress(ABALONE, NULL, 0, 0);
  assert_progress(ABALONE, "5/6/7/8/bw7/8/7/6/5 w 6,3", 1, 0.5F);
  assert_progress(ABALONE ":players=4", "5/6/7/8/bwrg5/8/7/6/5 w 1,0,2,2", 0.5F, 1.0F / 3);
  assert_progress(ABALONE ":ejections=4", "5/6/7/8/bw7/8/7/6/5 w 4,1", 1, 0.25F);
  assert_progress(CHECKERS ":board=25", "w/ww/3/4/5/4/1b1/b1/b b", 19.0F / 20, 1);
  assert_progress(CHECKERS ":players=5", NULL, 0, 0);
  assert_progress(CHECKERS ":sets=3", NULL, 0, 0);
  /* Ten marbles have 120 rows to go between them, and fifteen have 160. */
  assert_progress(CHECKERS, "b/bb/1bb/bbbb/4b8/12/11/10/9/10/11/12/13/wwww/www/ww/w w", 2.0F / 120,
                  0);
  assert_progress(CHECKERS, "w/ww/www/1www/4w8/12/11/10/9/10/11/12/13/bbbb/bbb/bb/b w", 1,
                  119.0F / 120);
  assert_progress(CHECKERS ":marbles=15",
                  "w/ww/www/wwww/5wwww4/4w7/11/10/9/10/11/12/4bbbbb4/bbbb/bbb/bb/b w", 1,
                  159.0F / 160);
}

TEST(a_refused_option_lists_what_is_allowed) {
  static const struct refusal refusals[] = {
      {"observation=grid-v3", MARBLES_INVALID_OPTIONS, 13, "grid-v1 cells-v2"},
      {"reward=progress", MARBLES_INVALID_OPTIONS, 1, "actions observation"},
      {"actions=geometric-v1,actions=geometric-v1", MARBLES_INVALID_OPTIONS, 22, "actions"},
      {"actions", MARBLES_INVALID_OPTIONS, 0, ""},
  };
  marbles_board *board = new_board(ABALONE);
  for (size_t i = 0; i < COUNT(refusals); i++) {
    marbles_error error = stale_error();
    marbles_encoder *encoder = (marbles_encoder *)board;
    assert_refusal(&refusals[i], marbles_encoder_new(board, refusals[i].text, &encoder, &error),
                   &error);
    assert_null(encoder);
  }
  marbles_board_free(board);
}

TEST(short_buffers_get_only_the_start) {
  marbles_state *state = new_state(ABALONE, NULL);
  marbles_encoder *encoder = new_encoder(state, "observation=cells-v1");
  int32_t cells[] = {UNTOUCHED, UNTOUCHED};
  size_t shape[] = {UNTOUCHED, UNTOUCHED};
  uint8_t values[] = {UNTOUCHED, UNTOUCHED};
  float progress[] = {UNTOUCHED, UNTOUCHED};
  bool mask[] = {true, true};
  for (size_t room = 0; room < 2; room++) {
    assert_int_equal(marbles_encoder_action_cells(encoder, 0, room ? cells : NULL, room), 3);
    assert_int_equal(marbles_encoder_observation_shape(encoder, room ? shape : NULL, room), 2);
    assert_int_equal(marbles_encoder_observe(encoder, state, WHITE, room ? values : NULL, room),
                     6 * 61);
    assert_int_equal(marbles_state_progress(state, room ? progress : NULL, room), 2);
    assert_int_equal(marbles_encoder_mask(encoder, state, room ? mask : NULL, room), 1735);
  }
  assert_true(cells[0] == 0 && shape[0] == 6 && values[0] == 1 && progress[0] < 1 && !mask[0]);
  assert_true(cells[1] == UNTOUCHED && shape[1] == UNTOUCHED && values[1] == UNTOUCHED &&
              progress[1] > 1 && mask[1]);
  marbles_encoder_free(encoder);
  marbles_state_free(state);
}

static void assert_unusable(const marbles_encoder *encoder, const marbles_state *state,
                            marbles_move move) {
  assert_int_equal(marbles_encoder_action(encoder, state, move), MARBLES_NONE);
  assert_int_equal(marbles_encoder_move(encoder, state, 0, &move), MARBLES_INVALID_ARGUMENT);
  assert_int_equal(marbles_encoder_mask(encoder, state, NULL, 0), 0);
  assert_int_equal(marbles_encoder_observe(encoder, state, 0, NULL, 0), 0);
}

TEST(other_rules_missing_handles_and_numbers_out_of_range_are_refused) {
  marbles_state *state = new_state(ABALONE, NULL), *other = new_state(ABALONE ":players=3", NULL);
  marbles_encoder *encoder = new_encoder(state, NULL), *none = NULL;
  marbles_move move = legal_move(state, "c3d3");
  assert_unusable(NULL, state, move);
  assert_unusable(encoder, NULL, move);
  assert_unusable(encoder, other, legal_move(other, "b1c1"));
  for (int32_t beyond = 0; beyond < 2; beyond++) {
    int32_t action = beyond ? 1735 : -1;
    assert_int_equal(marbles_encoder_move(encoder, state, action, &move), MARBLES_NOT_A_MOVE);
    assert_int_equal(marbles_encoder_action_cells(encoder, action, NULL, 0), 0);
    assert_int_equal(marbles_encoder_transform_action(encoder, 0, action), MARBLES_NONE);
    assert_int_equal(marbles_encoder_transform_action(encoder, beyond ? 12 : -1, 0), MARBLES_NONE);
    assert_int_equal(marbles_encoder_observe(encoder, state, beyond ? 2 : -1, NULL, 0), 0);
    assert_int_equal(marbles_encoder_action(encoder, state, beyond ? UINT32_MAX : 0), MARBLES_NONE);
  }
  assert_int_equal(marbles_encoder_move(encoder, state, 1734, &move), MARBLES_PASS_NOT_ALLOWED);
  assert_int_equal(marbles_encoder_move(encoder, state, 0, NULL), MARBLES_INVALID_ARGUMENT);
  assert_int_equal(marbles_encoder_new(NULL, NULL, &none, NULL), MARBLES_INVALID_ARGUMENT);
  assert_int_equal(marbles_encoder_new(marbles_state_board(state), NULL, NULL, NULL),
                   MARBLES_INVALID_ARGUMENT);
  assert_int_equal(marbles_encoder_action_count(NULL), 0);
  assert_int_equal(marbles_encoder_action_cells(NULL, 0, NULL, 0), 0);
  assert_int_equal(marbles_encoder_transform_action(NULL, 0, 0), MARBLES_NONE);
  assert_int_equal(marbles_encoder_observation_shape(NULL, NULL, 0), 0);
  assert_int_equal(marbles_state_progress(NULL, NULL, 0), 0);
  marbles_state_free(other);
  marbles_state_free(state);
  marbles_encoder_free(encoder);
  marbles_encoder_free(NULL);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(ids_ascend_by_their_cells_whatever_the_options),
      cmocka_unit_test(the_masked_ids_are_the_legal_moves),
      cmocka_unit_test(ids_permute_with_the_symmetries),
      cmocka_unit_test(every_viewer_sees_the_documented_planes),
      cmocka_unit_test(the_last_planes_tell_who_has_left),
      cmocka_unit_test(the_encodings_are_frozen),
      cmocka_unit_test(progress_runs_from_0_at_the_start_to_1_at_a_win),
      cmocka_unit_test(a_refused_option_lists_what_is_allowed),
      cmocka_unit_test(short_buffers_get_only_the_start),
      cmocka_unit_test(other_rules_missing_handles_and_numbers_out_of_range_are_refused),
  };
  return run_on_each_path(tests, COUNT(tests));
}
