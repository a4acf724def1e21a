/* The input is a line of rules, a line of position, and then steps: each a letter of the table
 * below, followed by its arguments. The record target calls the reader. */
#include "calls.h"

enum { MOST_STEPS = 64 };

static marbles_status replace_state(struct world *world) {
  marbles_state_free(world->state);
  world->state = take_state(&world->input);
  return MARBLES_OK;
}

static marbles_status replace_game(struct world *world) {
  marbles_game *old = world->game;
  marbles_status status;
  switch (take_number(&world->input, 1) % 4) {
    case 0: status = marbles_game_from_state(world->state, &world->game); break;
    case 1: status = marbles_game_from_state(marbles_game_state(old), &world->game); break;
    case 2: status = marbles_game_new(marbles_state_board(world->state), &world->game); break;
    default: status = marbles_game_clone(world->spare_game, &world->game); break;
  }
  REQUIRE((status == MARBLES_OK) == (world->game != NULL));
  marbles_game_free(old);
  return status;
}

static marbles_status swap_with_spares(struct world *world) {
  *world = (struct world){world->input, world->spare_state, world->state, world->spare_game,
                          world->game};
  return MARBLES_OK;
}

static const struct step {
  marbles_status (*call)(struct world *);
  char letter;
  enum { NEITHER, STATE, GAME } changes;
} STEPS[] = {
    {play_in_state, 'm', STATE},
    {play_cells, 'c', STATE},
    {play_out, 'o', STATE},
    {edit_state, 'e', STATE},
    {parse_state, 'f', STATE},
    {copy_state, 'y', STATE},
    {place_state, 'i', STATE},
    {play_in_game, 'p', GAME},
    {play_path, 'h', GAME},
    {play_many, 'P', GAME},
    {resign, 'R', GAME},
    {time_out, 'T', GAME},
    {agree_draw, 'D', GAME},
    {take_back, 'B', GAME},
    {undo, 'u', GAME},
    {redo, 'r', GAME},
    {seek, 's', GAME},
    {set_tag, 't', GAME},
    {adjudicate, 'J', GAME},
    {edit_tree, 'E', GAME},
    {set_marks, 'M', GAME},
    {merge_games, 'X', GAME},
    {write_with_options, 'w', NEITHER},
    {analyse, 'a', NEITHER},
    {ask_board, 'b', NEITHER},
    {ask_names, 'n', NEITHER},
    {draw, 'd', NEITHER},
    {replace_state, 'S', NEITHER},
    {replace_game, 'G', NEITHER},
    {swap_with_spares, 'x', NEITHER},
};

/* Any other byte stands for some step too, so that mutations are not wasted. */
static const struct step *take_step(struct input *input) {
  size_t count = sizeof STEPS / sizeof *STEPS;
  uint32_t byte = take_number(input, 1);
  for (size_t i = 0; i < count; i++)
    if ((uint32_t)STEPS[i].letter == byte) return &STEPS[i];
  return &STEPS[byte % count];
}

static void run_step(struct world *world, const struct step *step) {
  marbles_state *state = step->changes == STATE && world->state ? clone_state(world->state) : NULL;
  marbles_game *game = step->changes == GAME && world->game ? clone_game(world->game) : NULL;
  if (step->call(world) != MARBLES_OK) {
    if (state) require_same_state(world->state, state);
    if (game) require_same_game(world->game, game);
  } else if (state) {
    require_sound_state(world->state);
  }
  marbles_state_free(state);
  marbles_game_free(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  struct world world = {.input = {data, size}};
  world.state = take_state(&world.input);
  REQUIRE(marbles_game_from_state(world.state, &world.game) == MARBLES_OK);
  for (int steps = 0; steps < MOST_STEPS && world.input.size; steps++)
    run_step(&world, take_step(&world.input));

  /* The costliest check comes once, and after the states have let go of their boards. */
  marbles_state_free(world.state);
  marbles_state_free(world.spare_state);
  if (world.game) require_sound_game(world.game);
  if (world.spare_game) require_sound_game(world.spare_game);
  marbles_game_free(world.game);
  marbles_game_free(world.spare_game);
  return 0;
}
