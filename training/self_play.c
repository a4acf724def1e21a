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

/* A game is cut short at either of the first two. */
enum { MOST_PLIES = 240, MOST_QUIET_PLIES = 80, LONGEST_OPENING = 12 };

/* Random moves make positions that good play would never reach, but a search or a person does. One
 * game in so many has a careless player, who blocks goals and loses marbles. */
enum { PLIES_PER_RANDOM_MOVE = 40, GAMES_PER_CARELESS_PLAYER = 10, PLIES_PER_CARELESS_MOVE = 2 };

/* The targets are lambda-returns. A won game is worth its lead in material and a bonus. What is not
 * yet material fades a little with each ply, so that the network prefers gains that come soon. */
static const float lambda = 0.8F, discount = 0.99F;

struct header {
  uint8_t symmetry_count;
  uint8_t image[MBL_MAX_SYMMETRIES][MBL_FEATURES]; /* of each feature under each symmetry */
};

/* All is seen by the player to move. */
struct sample {
  uint8_t features[2][MBL_FEATURES / 8]; /* its own and its opponent's, one bit each */
  int16_t target;
  int16_t evaluation; /* by the network that played, without a search */
  int16_t result;     /* 1 for a win, -1 for a loss, and 0 for a game that was cut short */
};

struct ply {
  struct sample sample;
  int32_t score, material;
  bool was_random;
};

static void fail(const char *message) {
  fprintf(stderr, "self-play: %s\n", message);
  exit(EXIT_FAILURE);
}

static uint32_t below(uint64_t *seed, uint32_t bound) {
  struct rng rng = next_rng(seed);
  return random_number_below(&rng, bound);
}

static void write_header(const marbles_board *board, const struct mbl_learned_evaluator *learned) {
  struct header header = {.symmetry_count = (uint8_t)board->symmetry_count};
  for (int symmetry = 0; symmetry < board->symmetry_count; symmetry++) {
    uint8_t *image = header.image[symmetry];
    for (int feature = 0; feature < MBL_FEATURES; feature++) image[feature] = (uint8_t)feature;
    for (int cell = 0; cell < board->geometry.cell_count; cell++)
      image[learned->feature_of_marble(board, 0, cell)] =
          learned->feature_of_marble(board, 0, board->symmetry[symmetry].cell[cell]);
  }
  fwrite(&header, sizeof header, 1, stdout);
}

static int32_t lead_in_material(const marbles_state *state) {
  return mbl_material(state, state->standing.turn) - mbl_material(state, state->standing.turn ^ 1);
}

/* Describes the root of the last search. */
static struct sample sample_root(const struct mbl_search *search) {
  const struct mbl_position *root = &search->frame[0].position;
  int mover = root->state.standing.turn;
  struct sample sample = {0};
  for (int side = 0; side < 2; side++) {
    uint8_t features[MBL_MOST_FEATURES];
    size_t count =
        mbl_list_features(search->evaluator->learned, &root->state, mover ^ side, features);
    for (size_t i = 0; i < count; i++)
      sample.features[side][features[i] / 8] |= (uint8_t)(1 << features[i] % 8);
  }
  if (search->network)
    sample.evaluation = (int16_t)propagate(search->network, &root->accumulators, (size_t)mover);
  return sample;
}

/* Works back from the game's end. Where the game was cut short or took a random turn, the search's
 * score stands for all that follows. A decisive score has no size, so there the sequel stands. */
static void set_targets(struct ply *plies, size_t count, const marbles_state *end, int win_bonus) {
  int result = !end->standing.winners                               ? 0
               : has_bit(end->standing.winners, end->standing.turn) ? 1
                                                                    : -1;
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
    marbles_suggestion best = mbl_bot_choose_move(bot, state, game);
    uint32_t odds =
        state->standing.turn == careless ? PLIES_PER_CARELESS_MOVE : PLIES_PER_RANDOM_MOVE;
    bool is_random = !is_decisive(best.score) && (count < opening || !below(seed, odds));
    plies[count] =
        (struct ply){sample_root(&bot->search), best.score, lead_in_material(state), is_random};
    marbles_move moves[MBL_MAX_MOVES];
    if (is_random)
      best.move = moves[below(seed, (uint32_t)marbles_state_moves(state, moves, MBL_MAX_MOVES))];
    if (marbles_game_play(game, best.move)) fail("a move could not be played");
    quiet_plies = lead_in_material(state) == -plies[count].material ? quiet_plies + 1 : 0;
  }
  set_targets(plies, count, state, win_bonus);
  for (size_t i = 0; i < count; i++) fwrite(&plies[i].sample, sizeof plies[i].sample, 1, stdout);
}

int main(int argc, char **argv) {
  enum { SEED = 1, NODES, WIN_BONUS, FIRST_RULES };
  static struct mbl_network network;
  if (argc <= FIRST_RULES) fail("usage: self-play SEED NODES WIN-BONUS RULES... <NETWORK >SAMPLES");
  size_t size = fread(&network, 1, sizeof network, stdin);
  if ((size && size != sizeof network) || getchar() != EOF) fail("the network has the wrong size");
  uint64_t seed = strtoull(argv[SEED], NULL, 10);
  char options[64];
  snprintf(options, sizeof options, "level=5,memory=1,table=keep,nodes=%s", argv[NODES]);
  marbles_bot *bot;
  marbles_error error;
  if (marbles_bot_new(options, seed, &bot, &error)) fail(error.message);
  for (int i = FIRST_RULES; i < argc; i++) {
    marbles_board *board;
    marbles_game *game;
    if (marbles_board_new(argv[i], &board, &error)) fail(error.message);
    if (marbles_game_new(board, &game)) fail("out of memory");
    mbl_search_choose_evaluation(&bot->search, board, size ? MBL_LEARNED : MBL_CASUAL);
    const struct mbl_learned_evaluator *learned = bot->search.evaluator->learned;
    if (!learned || !learned->serves(board)) fail("no network serves those rules");
    if (size) bot->search.network = &network;
    if (i == FIRST_RULES) write_header(board, learned);
    play_game(bot, game, &seed, (int)strtol(argv[WIN_BONUS], NULL, 10));
    marbles_game_free(game);
    marbles_board_free(board);
  }
  marbles_bot_free(bot);
  if (fflush(stdout) || ferror(stdout)) fail("the samples could not be written");
  return 0;
}
