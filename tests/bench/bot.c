/* Usage: bench_bot [WORD]
 * Matches between the bot's levels, and how surely it finishes. WORD picks the rows that hold it.
 */
#include "bench/measure.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum { RANDOM_PLAY = 0, TOP_LEVEL = 5, OPENING_ROUNDS = 2 };

struct tally {
  int won, drawn, lost;
  size_t plies, moves_timed;
  clock_t spent;
};

/* Adds the game to the tally of the player in `seat`, who has `level`. The others have `rival`. */
static void play_game(const char *rules, uint64_t seed, int32_t seat, int level, int rival,
                      struct tally *tally) {
  marbles_state *start = state_for(rules, NULL, mbl_fastest_cpu_path());
  int32_t players = marbles_board_player_count(marbles_state_board(start));
  marbles_state_playout(start, &seed, (uint32_t)(OPENING_ROUNDS * players));
  marbles_bot *bots[2] = {NULL, NULL};
  for (int i = 0; i < 2 && (i == 0 || rival != RANDOM_PLAY); i++) {
    char options[32];
    snprintf(options, sizeof options, "level=%d", i ? rival : level);
    must(marbles_bot_new(options, seed, &bots[i], NULL));
  }
  marbles_game *game;
  must(marbles_game_from_state(start, &game));
  while (!marbles_game_is_over(game)) {
    const marbles_state *state = marbles_game_state(game);
    bool is_rival = marbles_state_turn(state) != seat;
    marbles_suggestion suggestion = {.move = random_move(state, &seed)};
    clock_t begun = clock();
    if (bots[is_rival]) must(marbles_bot_suggest_in_game(bots[is_rival], game, &suggestion));
    if (!is_rival) tally->spent += clock() - begun;
    tally->moves_timed += !is_rival;
    must(marbles_game_play(game, suggestion.move));
  }
  uint32_t winners = marbles_game_winners(game);
  ++*(!winners ? &tally->drawn : winners >> seat & 1 ? &tally->won : &tally->lost);
  tally->plies += marbles_game_ply(game);
  marbles_game_free(game);
  marbles_bot_free(bots[0]);
  marbles_bot_free(bots[1]);
  marbles_state_free(start);
}

/* Each opening is played twice, with the seats swapped. */
static void match(const char *wanted, const char *rules, int level, int rival) {
  char name[96];
  snprintf(name, sizeof name, "%s %dv%d", rules, level, rival);
  if (!strstr(name, wanted)) return;
  int games = level == TOP_LEVEL ? 20 : 100;
  struct tally tally = {0};
  for (int game = 0; game < games; game++)
    play_game(rules, (uint64_t)(level == rival ? game : game / 2), game % 2, level, rival, &tally);
  printf("%-64s %4d %5d %4d %5.0f%% %6zu %9.1f\n", name, tally.won, tally.drawn, tally.lost,
         (100.0 * tally.won + 50.0 * tally.drawn) / games, tally.plies / (size_t)games,
         1000.0 * (double)tally.spent / CLOCKS_PER_SEC / (double)tally.moves_timed);
  fflush(stdout);
}

/* Here a draw is a game that was not finished within 200 moves for each colour. */
static void race(const char *wanted, int holes, int players, int sets) {
  char rules[80];
  snprintf(rules, sizeof rules, "chinese-checkers:players=%d,sets=%d,board=%d,max-plies=%d",
           players, sets, holes, 200 * players * sets);
  match(wanted, rules, 2, 2);
}

int main(int argc, char **argv) {
  static const char *const duels[] = {"abalone:max-plies=600", "abalone:board=91,max-plies=1200",
                                      "chinese-checkers:max-plies=600"};
  static const int tables[][2] = {{2, 1}, {3, 1}, {4, 1}, {5, 1}, {6, 1}, {2, 2}, {2, 3}, {3, 2}};
  static const int stars[] = {121, 73, 37}, rhombi[] = {81, 49, 25};
  const char *wanted = argc > 1 ? argv[1] : "";
  printf("%-64s %4s %5s %4s %6s %6s %9s\n", "level v level, where 0 is random play", "won", "drawn",
         "lost", "score", "plies", "ms a move");
  for (size_t i = 0; i < COUNT(duels); i++) {
    match(wanted, duels[i], 3, RANDOM_PLAY);
    for (int level = 1; level <= TOP_LEVEL; level++) match(wanted, duels[i], level, level - 1);
  }
  for (size_t size = 0; size < COUNT(stars); size++) {
    for (size_t i = 0; i < COUNT(tables); i++)
      race(wanted, stars[size], tables[i][0], tables[i][1]);
    race(wanted, rhombi[size], 2, 1);
  }
  return 0;
}
