/* Usage: self-play SEED NODES WIN-BONUS RULES... <NETWORK >SAMPLES
 *
 * Plays one game under each of the rules, which must all be of one game, and writes its positions
 * with what the network should learn to say of them. The input is a struct mbl_network, or nothing
 * for the hand-made evaluation. training/samples.py reads the output. */
#include "base/random.h"
#include "bot/bot.h"

#include <marbles/marbles.h>
#include <stdio.h>
#include <stdlib.h>

/* A game is cut short at the first, and at the second unless a tiebreak is to come. */
enum { MOST_PLIES = 240, MOST_QUIET_PLIES = 80, LONGEST_OPENING = 12 };

/* Random moves make positions that good play would never reach, but a search or a person does. One
 * game in so many has a careless player, who blocks goals and loses marbles. */
enum { PLIES_PER_RANDOM_MOVE = 40, GAMES_PER_CARELESS_PLAYER = 10, PLIES_PER_CARELESS_MOVE = 2 };

/* The targets are lambda-returns. A won game is worth its lead in material and a bonus. What is not
 * yet material fades a little with each ply, so that the network prefers gains that come soon. */
static const float lambda = 0.8F, discount = 0.99F;

struct header {
  uint8_t symmetry_count;
  /* The image of each feature under each symmetry. */
  uint8_t image[MBL_MAX_SYMMETRIES][MBL_FEATURES];
  uint8_t move_image[MBL_MAX_SYMMETRIES][MBL_MOVE_FEATURES];
};

enum { SAMPLED_FEATURES = 20, SAMPLED_MOVES = 16 };

/* All is seen by the player to move. */
struct sample {
  uint8_t features[2][SAMPLED_FEATURES]; /* its own and its opponent's, padded */
  int8_t shapes[2][MBL_SHAPES];
  struct mbl_move_features moves[SAMPLED_MOVES]; /* the search's choice, and others at random */
  int16_t target;
  int16_t evaluation, policy; /* by the network that played, without a search; for the choice */
  int16_t result;             /* 1 for a win, -1 for a loss, and 0 for a game without a winner */
};

struct ply {
  struct sample sample;
  int32_t score, material;
  bool was_random;
};

static struct mbl_network network;
static enum mbl_evaluation evaluation;

static void fail(const char *message) {
  fprintf(stderr, "self-play: %s\n", message);
  exit(EXIT_FAILURE);
}

static uint32_t below(uint64_t *seed, uint32_t bound) {
  struct rng rng = next_rng(seed);
  return random_number_below(&rng, bound);
}

static marbles_board *board_for(const char *rules) {
  marbles_board *board;
  marbles_error error;
  if (marbles_board_new(rules, &board, &error)) fail(error.message);
  return board;
}

/* The game's default board has all the sites and symmetries. */
static void write_header(const char *game) {
  marbles_board *board = board_for(game);
  const struct mbl_learned_evaluator *learned = mbl_evaluator_for(board)->learned;
  struct header header = {.symmetry_count = (uint8_t)board->symmetry_count};
  for (int number = 0; number < board->symmetry_count; number++) {
    const struct mbl_symmetry *symmetry = &board->symmetry[number];
    uint8_t *image = header.image[number], *move_image = header.move_image[number];
    for (int i = 0; i < MBL_FEATURES; i++) image[i] = (uint8_t)i;
    for (int i = 0; i < MBL_MOVE_FEATURES; i++) move_image[i] = (uint8_t)i;
    for (int cell = 0; cell < board->geometry.cell_count; cell++) {
      int from = learned->site_of(board, 0, cell),
          to = learned->site_of(board, symmetry->colour[0], symmetry->cell[cell]);
      image[MBL_FIRST_SITE_FEATURE + from] = (uint8_t)(MBL_FIRST_SITE_FEATURE + to);
      for (int role = MBL_FIRST_ROLE_FEATURE; role + learned->sites <= MBL_MOVE_FEATURES;
           role += learned->sites)
        move_image[role + from] = (uint8_t)(role + to);
    }
  }
  fwrite(&header, sizeof header, 1, stdout);
  marbles_board_free(board);
}

static int32_t lead_in_material(const marbles_state *state) {
  return mbl_material(state, state->standing.turn) - mbl_material(state, state->standing.turn ^ 1);
}

static void sample_moves(struct sample *sample, const struct mbl_search *search,
                         const struct mbl_position *root, marbles_move choice, uint64_t *seed) {
  const struct mbl_learned_evaluator *learned = search->evaluator->learned;
  marbles_move moves[MBL_MAX_MOVES];
  uint32_t count = (uint32_t)marbles_state_moves(&root->state, moves, MBL_MAX_MOVES);
  if (count == 1) return;
  int32_t policy;
  learned->score_moves(&search->network_tables, &network, root, &choice, 1, &policy);
  sample->policy = (int16_t)policy;
  for (size_t i = 0; i < SAMPLED_MOVES; i++) {
    marbles_move move = choice;
    while (i && move == choice) move = moves[below(seed, count)];
    sample->moves[i] = learned->features_of_move(&search->network_tables, &root->state, move);
  }
}

/* Describes the root of the last search. */
static struct sample sample_root(const struct mbl_search *search, marbles_move choice,
                                 uint64_t *seed) {
  const struct mbl_learned_evaluator *learned = search->evaluator->learned;
  struct mbl_position root = {.state = *state_in(search->frame)};
  mbl_refresh_accumulators(learned, &network, search->tiebreak_feature, &root);
  struct sample sample = {
      .evaluation = (int16_t)learned->evaluate(&search->network_tables, &network, &root, NULL, 0)};
  memcpy(sample.shapes, root.inputs.shapes, sizeof sample.shapes);
  for (int side = 0; side < 2; side++) {
    uint8_t features[MBL_MOST_FEATURES];
    size_t count = mbl_list_features(learned, &root.state, root.state.standing.turn ^ side,
                                     search->tiebreak_feature, features);
    if (count > SAMPLED_FEATURES) fail("a position has too many features");
    memcpy(sample.features[side], features, count);
  }
  sample_moves(&sample, search, &root, choice, seed);
  return sample;
}

/* Works back from the game's end. Where the game was cut short or took a random turn, the search's
 * score stands for all that follows. A decisive score has no size, so there the sequel stands. */
static void set_targets(struct ply *plies, size_t count, const marbles_game *game, int win_bonus) {
  const marbles_state *end = marbles_game_state(game);
  int result = (marbles_game_place(game, end->standing.turn) == 1) -
               (marbles_game_place(game, end->standing.turn ^ 1) == 1);
  float sequel = (float)(lead_in_material(end) + result * win_bonus);
  for (size_t i = count; i--;) {
    struct ply *ply = &plies[i];
    bool is_cut = ply->was_random || (!result && i == count - 1);
    float weight = is_decisive(ply->score) ? 1 : is_cut ? 0 : lambda;
    float expected = weight * -sequel + (1 - weight) * (float)ply->score,
          material = (float)ply->material;
    sequel = material + discount * (expected - material);
    result = -result;
    ply->sample.target = (int16_t)sequel;
    ply->sample.result = (int16_t)result;
  }
}

static void play_game(marbles_bot *bot, marbles_game *game, uint64_t *seed, int win_bonus) {
  static struct ply plies[MOST_PLIES];
  const marbles_state *state = marbles_game_state(game);
  uint32_t opening = 1 + below(seed, LONGEST_OPENING),
           careless = below(seed, 2 * GAMES_PER_CARELESS_PLAYER);
  size_t count = 0, quiet_plies = 0;
  for (; count < MOST_PLIES && quiet_plies < MOST_QUIET_PLIES && !marbles_game_is_over(game);
       count++) {
    mbl_search_choose_evaluation(&bot->search, state, evaluation);
    if (!mbl_has_network(state)) break;
    if (bot->search.network) bot->search.network = &network;
    marbles_suggestion best = mbl_bot_choose_move(bot, state, game);
    uint32_t odds =
        state->standing.turn == careless ? PLIES_PER_CARELESS_MOVE : PLIES_PER_RANDOM_MOVE;
    bool is_random = !is_decisive(best.score) && (count < opening || !below(seed, odds));
    plies[count] = (struct ply){sample_root(&bot->search, best.move, seed), best.score,
                                lead_in_material(state), is_random};
    marbles_move moves[MBL_MAX_MOVES];
    if (is_random)
      best.move = moves[below(seed, (uint32_t)marbles_state_moves(state, moves, MBL_MAX_MOVES))];
    if (marbles_game_play(game, best.move)) fail("a move could not be played");
    bool is_quiet = lead_in_material(state) == -plies[count].material;
    quiet_plies = is_quiet && !bot->search.tiebreak_feature ? quiet_plies + 1 : 0;
  }
  set_targets(plies, count, game, win_bonus);
  for (size_t i = 0; i < count; i++) fwrite(&plies[i].sample, sizeof plies[i].sample, 1, stdout);
}

int main(int argc, char **argv) {
  enum { SEED = 1, NODES, WIN_BONUS, FIRST_RULES };
  if (argc <= FIRST_RULES) fail("usage: self-play SEED NODES WIN-BONUS RULES... <NETWORK >SAMPLES");
  size_t size = fread(&network, 1, sizeof network, stdin);
  if ((size && size != sizeof network) || getchar() != EOF) fail("the network has the wrong size");
  evaluation = size ? MBL_LEARNED : MBL_TUNED;
  uint64_t seed = strtoull(argv[SEED], NULL, 10);
  char options[64];
  snprintf(options, sizeof options, "level=5,memory=1,table=keep,nodes=%s", argv[NODES]);
  marbles_bot *bot;
  marbles_error error;
  if (marbles_bot_new(options, seed, &bot, &error)) fail(error.message);
  for (int i = FIRST_RULES; i < argc; i++) {
    marbles_board *board = board_for(argv[i]);
    marbles_game *game;
    if (marbles_game_new(board, &game)) fail("out of memory");
    if (!mbl_has_network(&board->start)) fail("no network serves those rules");
    if (i == FIRST_RULES) write_header(board->settings.ruleset->name);
    play_game(bot, game, &seed, (int)strtol(argv[WIN_BONUS], NULL, 10));
    marbles_game_free(game);
    marbles_board_free(board);
  }
  marbles_bot_free(bot);
  if (fflush(stdout) || ferror(stdout)) fail("the samples could not be written");
  return 0;
}
