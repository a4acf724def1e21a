/* Usage: bench_rivals OLD-LIBRARY NEW-LIBRARY [WORD]
 *        bench_rivals OLD-LIBRARY NEW-LIBRARY RULES NEW-OPTIONS OLD-OPTIONS GAMES [FIRST-SEED]
 * One bot of the new build plays bots of the old, from every seat of each random opening. WORD
 * picks the rows that hold it, and the second form plays a row of your own.
 *
 * In the score, a draw counts as the fair share of a win. The error is its standard error. */
#include <marbles/marbles.h>

#include <dlfcn.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { OLD, NEW, SIDES };
enum { MOST_PLAYERS = 6, OPENING_ROUNDS = 2, PLIES_A_COLOUR = 150, TEXT_SIZE = 512 };

/* The calls of one build. */
struct calls {
  const char *(*status_message)(marbles_status);
  marbles_status (*board_new)(const char *, marbles_board **, marbles_error *);
  void (*board_free)(marbles_board *);
  int32_t (*board_player_count)(const marbles_board *);
  int32_t (*board_player_team)(const marbles_board *, int32_t);
  int32_t (*board_colour_count)(const marbles_board *);
  marbles_status (*state_new)(const marbles_board *, marbles_state **);
  void (*state_free)(marbles_state *);
  int32_t (*state_turn)(const marbles_state *);
  uint32_t (*state_playout)(marbles_state *, uint64_t *, uint32_t);
  size_t (*state_format)(const marbles_state *, char *, size_t);
  marbles_status (*state_parse)(marbles_state *, const char *, marbles_error *);
  size_t (*move_format)(const marbles_state *, marbles_move, char *, size_t);
  marbles_status (*move_parse)(const marbles_state *, const char *, marbles_move *,
                               marbles_error *);
  marbles_status (*game_from_state)(const marbles_state *, marbles_game **);
  void (*game_free)(marbles_game *);
  const marbles_state *(*game_state)(const marbles_game *);
  marbles_status (*game_play)(marbles_game *, marbles_move);
  bool (*game_is_over)(const marbles_game *);
  uint32_t (*game_winners)(const marbles_game *);
  marbles_status (*bot_new)(const char *, uint64_t, marbles_bot **, marbles_error *);
  void (*bot_free)(marbles_bot *);
  marbles_status (*bot_suggest_in_game)(marbles_bot *, const marbles_game *, marbles_suggestion *);
};

struct row {
  const char *rules, *new_options, *old_options;
  long games;
};

/* Builds cannot share handles, so each keeps its own copy of a game, and they exchange text. */
struct side {
  const struct calls *call;
  const char *options;
  marbles_board *board;
  marbles_game *game;
  double seconds, moves;
};

struct match {
  struct side sides[SIDES];
  int32_t players;
  int won, drawn, lost;
};

static _Noreturn void fail(const char *message) {
  fprintf(stderr, "%s\n", message);
  exit(EXIT_FAILURE);
}

/* `function` points to a pointer to a function. */
static void find_call(void *build, const char *name, void *function) {
  void *symbol = dlsym(build, name);
  if (!symbol) fail(dlerror());
  memcpy(function, &symbol, sizeof symbol);
}

#define FIND_CALL(build, calls, name) find_call(build, "marbles_" #name, &(calls).name)

static struct calls load(const char *path) {
  struct calls calls = {0};
  void *build = dlopen(path, RTLD_NOW | RTLD_LOCAL);
  if (!build) fail(dlerror());
  FIND_CALL(build, calls, status_message);
  FIND_CALL(build, calls, board_new);
  FIND_CALL(build, calls, board_free);
  FIND_CALL(build, calls, board_player_count);
  FIND_CALL(build, calls, board_player_team);
  FIND_CALL(build, calls, board_colour_count);
  FIND_CALL(build, calls, state_new);
  FIND_CALL(build, calls, state_free);
  FIND_CALL(build, calls, state_turn);
  FIND_CALL(build, calls, state_playout);
  FIND_CALL(build, calls, state_format);
  FIND_CALL(build, calls, state_parse);
  FIND_CALL(build, calls, move_format);
  FIND_CALL(build, calls, move_parse);
  FIND_CALL(build, calls, game_from_state);
  FIND_CALL(build, calls, game_free);
  FIND_CALL(build, calls, game_state);
  FIND_CALL(build, calls, game_play);
  FIND_CALL(build, calls, game_is_over);
  FIND_CALL(build, calls, game_winners);
  FIND_CALL(build, calls, bot_new);
  FIND_CALL(build, calls, bot_free);
  FIND_CALL(build, calls, bot_suggest_in_game);
  return calls;
}

static void require(const struct side *side, marbles_status status) {
  if (status) fail(side->call->status_message(status));
}

static marbles_board *new_board(const struct calls *call, const char *rules) {
  marbles_board *board;
  marbles_error error;
  if (call->board_new(rules, &board, &error)) fail(error.message);
  return board;
}

static bool knows_rules(const struct calls *call, const char *rules) {
  marbles_board *board;
  if (call->board_new(rules, &board, NULL)) return false;
  call->board_free(board);
  return true;
}

/* Bots may shuffle for ever, so rules without a limit get one. */
static marbles_board *new_limited_board(const struct calls *call, const char *rules) {
  marbles_board *board = new_board(call, rules);
  if (strstr(rules, "max-plies")) return board;
  char limited[TEXT_SIZE];
  snprintf(limited, sizeof limited, "%s%cmax-plies=%d", rules, strchr(rules, ':') ? ',' : ':',
           PLIES_A_COLOUR * call->board_colour_count(board));
  call->board_free(board);
  return new_board(call, limited);
}

static marbles_bot *new_bot(const struct side *side, uint64_t seed) {
  marbles_bot *bot;
  marbles_error error;
  if (side->call->bot_new(side->options, seed, &bot, &error)) fail(error.message);
  return bot;
}

/* The old build draws the opening, so that every new one meets the same. */
static void start_game(struct match *match, uint64_t seed) {
  char opening[TEXT_SIZE];
  for (int i = OLD; i < SIDES; i++) {
    struct side *side = &match->sides[i];
    marbles_state *state;
    require(side, side->call->state_new(side->board, &state));
    if (i == OLD) {
      side->call->state_playout(state, &seed, (uint32_t)(OPENING_ROUNDS * match->players));
      side->call->state_format(state, opening, sizeof opening);
    }
    require(side, side->call->state_parse(state, opening, NULL));
    require(side, side->call->game_from_state(state, &side->game));
    side->call->state_free(state);
  }
}

static void choose_move(struct side *side, marbles_bot *bot, char text[TEXT_SIZE]) {
  marbles_suggestion suggestion;
  clock_t begun = clock();
  require(side, side->call->bot_suggest_in_game(bot, side->game, &suggestion));
  side->seconds += (double)(clock() - begun) / CLOCKS_PER_SEC;
  side->moves++;
  side->call->move_format(side->call->game_state(side->game), suggestion.move, text, TEXT_SIZE);
}

static void play_move(const struct side *side, const char *text) {
  marbles_move move;
  require(side, side->call->move_parse(side->call->game_state(side->game), text, &move, NULL));
  require(side, side->call->game_play(side->game, move));
}

/* Returns the winners. The new bot has `seat`, and every other seat has an old bot of its own. */
static uint32_t play_game(struct match *match, uint64_t seed, int32_t seat) {
  struct side *old = &match->sides[OLD], *new = &match->sides[NEW];
  marbles_bot *bots[MOST_PLAYERS] = {0};
  for (int32_t i = 0; i < match->players; i++) bots[i] = new_bot(i == seat ? new : old, seed);
  start_game(match, seed);
  while (!new->call->game_is_over(new->game)) {
    int32_t turn = new->call->state_turn(new->call->game_state(new->game));
    char move[TEXT_SIZE];
    choose_move(turn == seat ? new : old, bots[turn], move);
    play_move(old, move);
    play_move(new, move);
  }
  uint32_t winners = new->call->game_winners(new->game);
  if (!old->call->game_is_over(old->game) || old->call->game_winners(old->game) != winners)
    fail("The builds disagree on a game's result.");
  old->call->game_free(old->game);
  new->call->game_free(new->game);
  for (int32_t i = 0; i < match->players; i++) (i == seat ? new : old)->call->bot_free(bots[i]);
  return winners;
}

/* Partners win together, so this is one over the number of teams. */
static double fair_share(const struct match *match) {
  const struct side *side = &match->sides[NEW];
  int teams = 0;
  for (int32_t player = 0; player < match->players; player++)
    teams += side->call->board_player_team(side->board, player) == player;
  return 1.0 / teams;
}

/* Returns the new bot's mean score over all seats. */
static double play_opening(struct match *match, uint64_t seed) {
  double points = 0;
  for (int32_t seat = 0; seat < match->players; seat++) {
    uint32_t winners = play_game(match, seed, seat), has_won = winners >> seat & 1;
    ++*(!winners ? &match->drawn : has_won ? &match->won : &match->lost);
    points += winners ? has_won : fair_share(match);
  }
  return points / match->players;
}

static void play_row(const struct calls *builds, struct row row, const char *wanted,
                     uint64_t seed) {
  char name[TEXT_SIZE];
  snprintf(name, sizeof name, "%s %s", row.rules, row.new_options);
  if (!strstr(name, wanted)) return;
  if (knows_rules(&builds[NEW], row.rules) && !knows_rules(&builds[OLD], row.rules)) {
    printf("%-60s not played: the old build lacks these rules\n", name);
    return;
  }
  struct match match = {.sides = {[OLD] = {.call = &builds[OLD], .options = row.old_options},
                                  [NEW] = {.call = &builds[NEW], .options = row.new_options}}};
  struct side *old = &match.sides[OLD], *new = &match.sides[NEW];
  old->board = new_limited_board(old->call, row.rules);
  new->board = new_limited_board(new->call, row.rules);
  match.players = new->call->board_player_count(new->board);

  /* Games from one opening are not independent, so the error is taken over openings. */
  double sum = 0, squares = 0, openings = 0;
  for (long played = 0; played < row.games; played += match.players) {
    double score = play_opening(&match, seed++);
    sum += score;
    squares += score * score;
    openings++;
  }
  double games = openings * match.players, mean = sum / openings;
  double error =
      openings > 1 ? sqrt(fmax(0, squares / openings - mean * mean) / (openings - 1)) : (double)NAN;
  printf("%-60s %4d %5d %4d %4.0f%% %4.0f%% %5.1f%% %5.1f %5.0f %7.2f %7.2f\n", name, match.won,
         match.drawn, match.lost, 100 * match.won / games, 100 * fair_share(&match), 100 * mean,
         100 * error, (old->moves + new->moves) / games, 1000 * new->seconds / new->moves,
         1000 * old->seconds / old->moves);
  fflush(stdout);
  old->call->board_free(old->board);
  new->call->board_free(new->board);
}

static void play_table(const struct calls *builds, const char *wanted) {
  static const char daisy[] = "abalone:layout=belgian-daisy", checkers[] = "chinese-checkers",
                    fast[] = "level=5,milliseconds=20", slow[] = "level=5,milliseconds=100";
  static const struct {
    const char *rules, *options;
    long games;
  } rows[] = {
      {daisy, fast, 200},
      {daisy, slow, 40},
      {checkers, fast, 200},
      {checkers, slow, 40},
      {"abalone:players=3", fast, 200},
      {"abalone:players=6", fast, 200},
      {"abalone:board=91,max-plies=1200", fast, 60},
      {"chinese-checkers:players=3", fast, 200},
      {"chinese-checkers:players=6", fast, 200},
      {"chinese-checkers:players=2,sets=2", fast, 200},
      {"chinese-checkers:players=2,sets=3", fast, 60},
      {"chinese-checkers:players=3,sets=2", fast, 60},
      {daisy, "level=1", 200},
      {daisy, "level=2", 200},
      {daisy, "level=3", 200},
      {checkers, "level=1", 200},
      {checkers, "level=2", 200},
      {checkers, "level=3", 200},
  };
  for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
    struct row row = {rows[i].rules, rows[i].options, rows[i].options, rows[i].games};
    play_row(builds, row, wanted, 0);
  }
}

static long number_from(const char *text, long least) {
  char *end;
  long number = strtol(text, &end, 10);
  if (end == text || *end || number < least) fail("GAMES counts from 1, and FIRST-SEED from 0.");
  return number;
}

int main(int argc, char **argv) {
  bool has_own_row = argc == 7 || argc == 8;
  if (argc != 3 && argc != 4 && !has_own_row)
    fail("Usage: bench_rivals OLD-LIBRARY NEW-LIBRARY "
         "[WORD | RULES NEW-OPTIONS OLD-OPTIONS GAMES [FIRST-SEED]]");
  const struct calls builds[SIDES] = {[OLD] = load(argv[1]), [NEW] = load(argv[2])};
  printf("%-60s %4s %5s %4s %5s %5s %6s %5s %5s %7s %7s\n", "the new bot", "won", "drawn", "lost",
         "wins", "fair", "score", "error", "plies", "new ms", "old ms");
  if (has_own_row) {
    struct row row = {argv[3], argv[4], argv[5], number_from(argv[6], 1)};
    play_row(builds, row, "", argc == 8 ? (uint64_t)number_from(argv[7], 0) : 0);
  } else {
    play_table(builds, argc == 4 ? argv[3] : "");
  }
  return 0;
}
