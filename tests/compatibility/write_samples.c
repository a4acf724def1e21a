/* Writes a release's samples into the current folder, and describes each object, as it was before
 * it was stored, on standard output. It is run once, at the release. */
#include "describe.h"

#include <stdio.h>
#include <stdlib.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

enum action { STOP, MOVES, RESIGN, TIME_OUT, AGREE_DRAW, UNDO };
enum { BLACK, WHITE, RED, GREEN, YELLOW };
enum { TO_THE_END = 2000 };

static const struct script {
  const char *rules, *position;
  struct {
    enum action action;
    int argument; /* a count or a player */
  } steps[8];
} SCRIPTS[] = {
    {"abalone", NULL, {{MOVES, 70}, {RESIGN, WHITE}}},
    {"abalone:layout=belgian-daisy,repetition=3", NULL, {{MOVES, TO_THE_END}, {UNDO, 5}}},
    {"abalone:layout=snakes,first=w", NULL, {{MOVES, 9}, {AGREE_DRAW, 0}, {UNDO, 3}}},
    {"abalone:max-plies=12",
     "5/1www2/2www2/2wbwbw1/2wbbw3/2bbbb2/5w1/1b2w1/1b2b w 1,3",
     {{MOVES, TO_THE_END}}},
    {"abalone:players=3", NULL, {{MOVES, 40}, {TIME_OUT, BLACK}, {MOVES, 6}, {UNDO, 2}}},
    {"abalone:players=4,partners=block",
     NULL,
     {{RESIGN, RED}, {MOVES, 30}, {TIME_OUT, BLACK}, {UNDO, 31}}},
    {"abalone:players=6,partners=join",
     NULL,
     {{MOVES, 50}, {RESIGN, WHITE}, {TIME_OUT, YELLOW}, {MOVES, 9}, {AGREE_DRAW, 0}}},
    {"chinese-checkers", NULL, {{MOVES, TO_THE_END}}},
    {"chinese-checkers:sets=3,swap=always,finish=full", NULL, {{MOVES, 20}, {UNDO, 20}}},
    {"chinese-checkers:players=3,marbles=15,lock=hop,until=last",
     NULL,
     {{MOVES, TO_THE_END}, {UNDO, 2}}},
    {"chinese-checkers:players=5,hops=long,foreign=rest,first=r",
     NULL,
     {{MOVES, 12}, {RESIGN, GREEN}, {MOVES, 12}, {TIME_OUT, BLACK}, {MOVES, 4}, {UNDO, 6}}},
    {"chinese-checkers:lock=off,swap=off,finish=all", NULL, {{MOVES, 15}, {TIME_OUT, WHITE}}},
};

static const char *const BATCH_RULES[] = {
    "abalone:layout=german-daisy,max-plies=40",
    "abalone:repetition=3,max-plies=150",
    "abalone:players=4,repetition=2,max-plies=150",
    "chinese-checkers:repetition=3,max-plies=150",
    "chinese-checkers:players=3,sets=2,max-plies=25",
    "chinese-checkers:players=6,hops=long,until=last,max-plies=60",
};

static void play_moves(marbles_game *game, int count) {
  marbles_bot *bot = NULL;
  must(marbles_bot_new("level=2", 1, &bot, NULL));
  for (; count > 0 && !marbles_game_is_over(game); count--) {
    marbles_suggestion suggestion;
    must(marbles_bot_suggest_in_game(bot, game, &suggestion));
    must(marbles_game_play(game, suggestion.move));
  }
  marbles_bot_free(bot);
}

static marbles_state *new_state(const char *rules, const char *position) {
  marbles_board *board = NULL;
  marbles_state *state = NULL;
  must(marbles_board_new(rules, &board, NULL));
  must(marbles_state_new(board, &state));
  marbles_board_free(board);
  if (position) must(marbles_state_parse(state, position, NULL));
  return state;
}

static marbles_game *play_script(const struct script *script) {
  marbles_state *start = new_state(script->rules, script->position);
  marbles_game *game = NULL;
  must(marbles_game_from_state(start, &game));
  marbles_state_free(start);
  must(marbles_game_set_tag(game, "Event", "Caf\xc3\xa9 \"\xe7\x8e\x89\" {cup}", NULL));
  must(marbles_game_set_tag(game, "Note", "C:\\new\n\x1b [%resign b]", NULL));
  for (size_t i = 0; script->steps[i].action != STOP; i++) {
    int argument = script->steps[i].argument;
    switch (script->steps[i].action) {
      case MOVES: play_moves(game, argument); break;
      case RESIGN: must(marbles_game_resign(game, argument)); break;
      case TIME_OUT: must(marbles_game_time_out(game, argument)); break;
      case AGREE_DRAW: must(marbles_game_agree_draw(game)); break;
      default:
        while (argument--) must(marbles_game_undo(game));
    }
  }
  return game;
}

/* Its games have different starts, and have all made some moves. */
static marbles_batch *play_batch(const char *rules, uint64_t seed) {
  marbles_state *state = new_state(rules, NULL);
  marbles_batch *batch = NULL;
  must(marbles_batch_new(marbles_state_board(state), BATCH_GAMES, seed, NULL, &batch, NULL));
  for (size_t game = 1; game < BATCH_GAMES; game++) {
    marbles_state_playout(state, &seed, 7);
    must(marbles_batch_set_start(batch, game, state));
  }
  marbles_state_free(state);
  must(marbles_batch_reset(batch, NULL));
  for (int step = 0; step < 9; step++) {
    int32_t actions[BATCH_GAMES];
    for (size_t game = 0; game < BATCH_GAMES; game++)
      actions[game] = lowest_legal_action(batch, game);
    must(marbles_batch_step(batch, actions, &(marbles_batch_buffers){0}));
  }
  return batch;
}

static FILE *create(const char *name) {
  FILE *file = fopen(name, "wbx");
  if (file) return file;
  perror(name);
  exit(EXIT_FAILURE);
}

static void write_packed(FILE *file, const char *rules, const uint8_t *bytes, size_t size) {
  must(size <= LARGEST_PACKED ? MARBLES_OK : MARBLES_LIMIT_REACHED);
  fprintf(file, "%s\t", rules);
  for (size_t i = 0; i < size; i++) fprintf(file, "%02x", bytes[i]);
  fputc('\n', file);
}

int main(void) {
  static char record[1 << 16];
  uint8_t bytes[LARGEST_PACKED];
  FILE *records = create("records.pgn"), *states = create("states.tsv");
  FILE *batches = create("batches.tsv");
  for (size_t i = 0; i < COUNT(SCRIPTS); i++) {
    marbles_game *game = play_script(&SCRIPTS[i]);
    marbles_game_format(game, record, sizeof record);
    fputs(record, records);
    describe_game(game);
    marbles_game_free(game);
  }
  for (size_t i = 0; i < COUNT(SCRIPTS); i++) {
    marbles_game *game = play_script(&SCRIPTS[i]);
    const marbles_state *state = marbles_game_state(game);
    write_packed(states, SCRIPTS[i].rules, bytes, marbles_state_pack(state, bytes, sizeof bytes));
    describe_state(state);
    marbles_game_free(game);
  }
  for (size_t i = 0; i < COUNT(BATCH_RULES); i++) {
    marbles_batch *batch = play_batch(BATCH_RULES[i], i);
    write_packed(batches, BATCH_RULES[i], bytes, marbles_batch_pack(batch, bytes, sizeof bytes));
    describe_batch(batch);
    marbles_batch_free(batch);
  }
  return fclose(records) || fclose(states) || fclose(batches);
}
