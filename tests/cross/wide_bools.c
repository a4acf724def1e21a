/* Uses each bool of the API as JNA and .NET do by default: as a whole integer, with -1 for true. */
#include <marbles/marbles.h>
#include <stdio.h>
#include <string.h>

typedef void (*any_function)(void);

static int faults;

#define EXPECT(condition)                                                                          \
  ((condition) ? (void)0 : (void)(faults++, fprintf(stderr, "not so: %s\n", #condition)))

/* The compiler must not see which function is called under another type. */
static any_function hidden(any_function function) {
  volatile any_function copy = function;
  return copy;
}

#define AS(type, function) ((type)hidden((any_function)(function)))

typedef uintptr_t (*question)(const void *);
typedef uintptr_t (*comparison)(const void *, const void *);
typedef marbles_status (*feeding)(marbles_reader *, const void *, size_t, int);
typedef void (*cancelling)(marbles_bot *, int);

static void check_results(const marbles_game *game, const marbles_state *earlier) {
  const marbles_state *states[] = {marbles_game_state(game), earlier, NULL};
  EXPECT(AS(question, marbles_game_is_over)(game) == marbles_game_is_over(game));
  for (int i = 0; i < 3; i++) {
    EXPECT(AS(question, marbles_state_is_over)(states[i]) == marbles_state_is_over(states[i]));
    for (int k = 0; k < 3; k++)
      EXPECT(AS(comparison, marbles_state_equal)(states[i], states[k]) == (i == k && i < 2));
  }
}

static void check_motions(const marbles_state *state, marbles_move move) {
  marbles_motion motions[8];
  memset(motions, 0xff, sizeof motions);
  size_t count = marbles_move_motions(state, move, motions, 8);
  for (size_t i = 0; i < count; i++) {
    uint32_t wide;
    memcpy(&wide, (const char *)&motions[i] + offsetof(marbles_motion, displaced), sizeof wide);
    EXPECT((wide != 0) == motions[i].displaced);
  }
}

static void check_game(const char *rules) {
  marbles_board *board = NULL;
  marbles_game *game = NULL;
  marbles_state *earlier = NULL;
  EXPECT(!marbles_board_new(rules, &board, NULL) && !marbles_game_new(board, &game) &&
         !marbles_state_new(board, &earlier));
  for (uint64_t seed = 1; !marbles_game_is_over(game) && !faults;) {
    marbles_move moves[2048];
    marbles_state_copy(earlier, marbles_game_state(game));
    seed = seed * 16807 % 2147483647;
    marbles_move move = moves[seed % marbles_state_moves(earlier, moves, 2048)];
    check_motions(earlier, move);
    EXPECT(!marbles_game_play(game, move));
    check_results(game, earlier);
  }
  marbles_state_free(earlier);
  marbles_game_free(game);
  marbles_board_free(board);
}

static void check_arguments(void) {
  static const char record[] = "[Rules \"abalone\"]\n1. a1b2";
  marbles_reader *reader = NULL;
  marbles_game *game = NULL;
  EXPECT(!marbles_reader_new(NULL, &reader));
  EXPECT(!AS(feeding, marbles_reader_feed)(reader, record, strlen(record), -1));
  EXPECT(!marbles_reader_next(reader, &game, NULL) && marbles_game_length(game) == 1);

  marbles_bot *bot = NULL;
  marbles_suggestion cancelled = {0}, whole = {0};
  EXPECT(!marbles_bot_new("level=5,nodes=5000,memory=1", 0, &bot, NULL));
  EXPECT(!marbles_bot_suggest_in_game(bot, game, &whole));
  AS(cancelling, marbles_bot_cancel)(bot, -1);
  EXPECT(!marbles_bot_suggest_in_game(bot, game, &cancelled) && cancelled.nodes < whole.nodes);
  marbles_bot_free(bot);
  marbles_game_free(game);
  marbles_reader_free(reader);
}

int main(void) {
  check_game("abalone:layout=belgian-daisy,ejections=2");
  check_game("chinese-checkers:swap=always,max-plies=50");
  EXPECT(AS(question, marbles_game_is_over)(NULL) == 1);
  check_arguments();
  return faults != 0;
}
