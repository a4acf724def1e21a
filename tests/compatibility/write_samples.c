/* Writes a release's samples into the current folder, and describes each object, as it was before
 * it was stored, on standard output. It is run once, at the release. Its tables hold only what
 * earlier releases could not write, as their samples are still read. */
#include "describe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

enum action { STOP, MOVES, RESIGN, TIME_OUT, ADJUDICATE, UNDO, TAKE_BACK, NOTE, BRANCH, MAIN_LINE };
enum { TO_THE_END = 2000 };

enum { PLAIN, AWKWARD, FULL, TIMED, LONG };
static const struct note {
  const char *before, *after, *marks;
  int64_t clock;
} NOTES[] = {
    [PLAIN] = {NULL, "[%eval 0.35] Caf\xc3\xa9 (1. a1b2);\ntwo  lines.", NULL, MARBLES_NONE},
    [AWKWARD] = {NULL, " } [%clk 0:01:00] [%continued]\r\n%\\x7d\t", "$0 $255", 0},
    [FULL] = {"Before.", "After.", "?? +-", 298001},
    [TIMED] = {NULL, NULL, "!", INT64_C(3599999999999)},
    [LONG] = {"This comment stands before its move, and is too long for one line of a record, so "
              "it is cut.",
              "So is this one, though never in a command such as [%cal G4-15-17,R0-3] or at two  "
              "spaces, and it keeps the line break\nthat it was given.",
              NULL, 1500},
};

static const struct script {
  const char *rules, *start; /* a position, or a record that starts with a tag */
  struct {
    enum action action;
    int argument; /* a count, a player, winners as bits, or the index of a note or a legal move */
  } steps[20];
} SCRIPTS[] = {
    /* Colours of the players' own, in positions, events and variations. */
    {"abalone:colours=ub",
     NULL,
     {{NOTE, PLAIN},
      {MOVES, 3},
      {NOTE, AWKWARD},
      {UNDO, 1},
      {BRANCH, 0},
      {NOTE, FULL},
      {RESIGN, 0},
      {MAIN_LINE, 0},
      {MOVES, 1},
      {NOTE, TIMED},
      {TIME_OUT, 1}}},
    {"abalone:board=91,first=o,colours=go", NULL, {{MOVES, 4}, {UNDO, 1}}},
    {"abalone:players=4,teams=off,colours=uory", NULL, {{MOVES, 5}, {RESIGN, 1}, {MOVES, 2}}},
    {"abalone:players=6,ejections=1,teams=off", NULL, {{MOVES, 2}, {ADJUDICATE, 1 << 4}}},
    /* Homes, teams and distances. */
    {"chinese-checkers:homes=41,tiebreak=distance,max-plies=9,colours=ur",
     NULL,
     {{MOVES, TO_THE_END}}},
    {"chinese-checkers:sets=2,board=37,homes=0312,colours=rgyu", NULL, {{MOVES, 4}}},
    {"chinese-checkers:players=4,board=37,teams=on",
     "1/2/1r3w1/1r2w1/r1g1w/1g4/2g4/bb/b b",
     {{MOVES, TO_THE_END}}},
    {"chinese-checkers:players=6,board=73,homes=345012,teams=on", NULL, {{MOVES, 7}, {RESIGN, 2}}},
    /* Solitaire: won, given up, lost on time and cut off. */
    {"chinese-checkers:players=1,board=25,homes=3", NULL, {{MOVES, TO_THE_END}}},
    {"chinese-checkers:players=1,colours=o", NULL, {{MOVES, 3}, {RESIGN, 0}}},
    {"chinese-checkers:players=1,marbles=15,board=81", NULL, {{TIME_OUT, 0}}},
    {"chinese-checkers:players=1,max-plies=2", NULL, {{MOVES, TO_THE_END}}},
    /* Hops in the main line, a variation and the redo tail, and other first numbers. */
    {"chinese-checkers",
     "[Position \"b/bb/bb1/bbbb/6b6/12/11/10/9/10/11/12/6w6/wwww/1ww/ww/w b\"]\n"
     "23. 4-15-17 (23. 0-5-18) 23... 120-115-102 *",
     {{UNDO, 1}, {NOTE, LONG}}},
    {"abalone:first=w",
     "[Event \"Adjourned\"]\n999999... i9h8 1000000. a1b2 i5h5 1000001. a2b3 *",
     {{STOP, 0}}},
    /* Annotated redo tails, which a move and an event make into variations. */
    {"abalone",
     "[Termination \"resignation\"]\n1. a1b2 g7f7?! 2. a2b3 1-0",
     {{UNDO, 3}, {MOVES, 1}}},
    {"abalone", NULL, {{MOVES, 3}, {NOTE, FULL}, {UNDO, 2}, {RESIGN, 1}}},
    /* A take-back, which moves a resignation to an earlier ply. */
    {"abalone:players=3", NULL, {{MOVES, 5}, {RESIGN, 1}, {TAKE_BACK, 0}}},
};

static const struct {
  const char *rules, *options;
} BATCHES[] = {
    {"abalone:players=4,teams=off,max-plies=30,colours=uory", "observation=cells-v2"},
    {"chinese-checkers:players=4,board=37,homes=5012,teams=on,tiebreak=distance,max-plies=40",
     "view=mover,history=on,seat=random,observation=grid-v2"},
    {"chinese-checkers:players=1,board=49,repetition=3,max-plies=40", "observation=grid-v1"},
    {"abalone:board=91,max-plies=30", "observation=grid-v2"},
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

static void annotate(marbles_game *game, const struct note *note) {
  marbles_node node = marbles_game_node(game, marbles_game_ply(game));
  must(marbles_node_set_comment(game, node, MARBLES_COMMENT_AFTER, note->after, NULL));
  if (!marbles_game_ply(game)) return; /* The root takes nothing else. */
  must(marbles_node_set_comment(game, node, MARBLES_COMMENT_BEFORE, note->before, NULL));
  must(marbles_node_set_marks(game, node, note->marks, NULL));
  must(marbles_node_set_clock(game, node, note->clock));
}

static void enter_new_variation(marbles_game *game, int index) {
  marbles_move moves[2];
  marbles_state_moves(marbles_game_state(game), moves, COUNT(moves));
  marbles_node node = marbles_game_node(game, marbles_game_ply(game));
  must(marbles_node_add_variation(game, node, moves[index], &node));
  must(marbles_game_enter(game, node));
}

static void enter_end_of_main_line(marbles_game *game) {
  must(marbles_game_enter(game, marbles_game_node(game, 0)));
  while (marbles_game_redo(game) == MARBLES_OK) continue;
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

/* Only a record can give a game another first number. */
static marbles_game *new_game(const char *rules, const char *start) {
  bool is_record = start && *start == '[';
  marbles_state *state = new_state(rules, is_record ? NULL : start);
  marbles_game *game = NULL;
  must(is_record ? marbles_game_parse(marbles_state_board(state), start, strlen(start), &game, NULL)
                 : marbles_game_from_state(state, &game));
  marbles_state_free(state);
  return game;
}

static marbles_game *play_script(const struct script *script) {
  marbles_game *game = new_game(script->rules, script->start);
  /* Only APGN refuses this name. */
  marbles_game_set_tag(game, "Variant", "House rules", NULL);
  for (size_t i = 0; script->steps[i].action != STOP; i++) {
    int argument = script->steps[i].argument;
    switch (script->steps[i].action) {
      case MOVES: play_moves(game, argument); break;
      case RESIGN: must(marbles_game_resign(game, argument)); break;
      case TIME_OUT: must(marbles_game_time_out(game, argument)); break;
      case ADJUDICATE: must(marbles_game_adjudicate(game, (uint32_t)argument, NULL)); break;
      case TAKE_BACK: must(marbles_game_take_back(game, argument)); break;
      case NOTE: annotate(game, &NOTES[argument]); break;
      case BRANCH: enter_new_variation(game, argument); break;
      case MAIN_LINE: enter_end_of_main_line(game); break;
      default:
        while (argument--) must(marbles_game_undo(game));
    }
  }
  return game;
}

/* Its games have different starts, and have all made some moves. */
static marbles_batch *play_batch(const char *rules, const char *options, uint64_t seed) {
  marbles_state *state = new_state(rules, NULL);
  marbles_batch *batch = NULL;
  must(marbles_batch_new(marbles_state_board(state), BATCH_GAMES, seed, options, &batch, NULL));
  for (size_t game = 1; game < BATCH_GAMES; game++) {
    marbles_state_playout(state, &seed, 7);
    must(marbles_batch_set_start(batch, game, state));
  }
  marbles_state_free(state);
  must(marbles_batch_reset(batch, NULL));
  marbles_bot *opponent = NULL;
  if (strstr(options, "seat=")) must(marbles_bot_new("level=1", 1, &opponent, NULL));
  must(marbles_batch_step_with(batch, NULL, NULL, opponent, NULL, NULL));
  for (int step = 0; step < 5; step++) {
    int32_t actions[BATCH_GAMES];
    for (size_t game = 0; game < BATCH_GAMES; game++)
      actions[game] = lowest_legal_action(batch, game);
    must(marbles_batch_step_with(batch, actions, NULL, opponent, NULL, NULL));
  }
  marbles_bot_free(opponent);
  return batch;
}

static FILE *create(const char *name) {
  FILE *file = fopen(name, "wbx");
  if (file) return file;
  perror(name);
  exit(EXIT_FAILURE);
}

static void write_packed(FILE *file, const char *rules, const char *options, const uint8_t *bytes,
                         size_t size) {
  must(size <= LARGEST_PACKED ? MARBLES_OK : MARBLES_LIMIT_REACHED);
  fprintf(file, "%s\t", rules);
  for (size_t i = 0; i < size; i++) fprintf(file, "%02x", bytes[i]);
  fprintf(file, "%s%s\n", *options ? "\t" : "", options);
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
    write_packed(states, SCRIPTS[i].rules, "", bytes,
                 marbles_state_pack(state, bytes, sizeof bytes));
    describe_state(state);
    marbles_game_free(game);
  }
  for (size_t i = 0; i < COUNT(BATCHES); i++) {
    const char *rules = BATCHES[i].rules, *options = BATCHES[i].options;
    marbles_batch *batch = play_batch(rules, options, i);
    write_packed(batches, rules, options, bytes, marbles_batch_pack(batch, bytes, sizeof bytes));
    describe_batch(batch, options);
    marbles_batch_free(batch);
  }
  return fclose(records) || fclose(states) || fclose(batches);
}
