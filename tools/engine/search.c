#include "search.h"

#include "cli.h"
#include "clock.h"
#include "describe.h"
#include "reply.h"
#include "score.h"
#include "words.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

struct search {
  const marbles_state *root;
  struct input *input;
  bool is_infinite, is_stopped, numbers_lines;
  int64_t start;       /* in microseconds */
  uint32_t nodes_told; /* by the last `info` */
};

/* Only three commands can't wait for the search. `stop` is also for any `go` that has waited. */
static void heed(struct search *search, struct command *command) {
  bool is_ready = is_word(command->text, "isready"), is_stop = is_word(command->text, "stop");
  if (is_ready) reply("readyok");
  if (is_stop || is_word(command->text, "quit")) {
    search->is_stopped = true;
    for (struct command *it = search->input->first_put_off; it; it = it->next)
      it->is_stopped = true;
  }
  if (is_ready || is_stop)
    free(command);
  else
    input_put_off(search->input, command);
}

static int32_t should_stop(void *user) {
  enum { MOST_AT_ONCE = 100 }; /* So that no flood of commands can keep it from its clock. */
  struct search *search = user;
  for (int i = 0; i < MOST_AT_ONCE && !search->is_stopped; i++) {
    struct command *command = input_read(search->input, false);
    if (!command) return search->is_infinite && search->input->has_ended;
    heed(search, command);
  }
  return search->is_stopped;
}

/* As in UCI: hundredths of an ejection, or the mover's turns to a proven end, counting this one
 * only if it wins. */
static void print_score(const marbles_state *root, const marbles_line *line) {
  if (line->score >= MARBLES_DECISIVE_SCORE)
    printf(" score mate %d", rounds_to_end(root, line) + 1);
  else if (line->score <= -MARBLES_DECISIVE_SCORE)
    printf(" score mate %d", -rounds_to_end(root, line));
  else
    printf(" score cp %" PRId32, (line->score + (line->score < 0 ? -5 : 5)) / 10);
}

static void print_moves(const marbles_state *root, const marbles_line *line) {
  marbles_state *state = cli_clone_state(root);
  for (uint32_t i = 0; i < line->length; i++) {
    char move[MOVE_TEXT_SIZE];
    marbles_move_format(state, line->moves[i], move, sizeof move);
    printf(" %s", move);
    cli_require(marbles_state_play(state, line->moves[i]));
  }
  marbles_state_free(state);
}

static int32_t tell_lines(void *user, const marbles_line *lines, size_t count) {
  struct search *search = user;
  int64_t microseconds = microseconds_now() - search->start + 1;
  for (size_t rank = 0; rank < count; rank++) {
    const marbles_line *line = &lines[rank];
    printf("info depth %" PRIu32, line->depth);
    if (search->numbers_lines) printf(" multipv %zu", rank + 1);
    print_score(search->root, line);
    printf(" nodes %" PRIu32 " time %" PRId64 " nps %" PRId64 " pv", line->nodes,
           microseconds / 1000, line->nodes * (int64_t)1000000 / microseconds);
    print_moves(search->root, line);
    reply("%s", "");
  }
  search->nodes_told = lines[0].nodes;
  return 0;
}

void search_and_answer(const struct engine *engine, const struct limits *limits,
                       struct input *input, bool is_stopped) {
  if (marbles_game_is_over(engine->game)) {
    refuse("go: the game is over");
    reply("bestmove none");
    return;
  }
  size_t wanted = (size_t)engine->spin[MULTI_PV], count = 0;
  struct search search = {.root = marbles_game_state(engine->game),
                          .input = input,
                          .is_infinite = limits->is_infinite,
                          .is_stopped = is_stopped,
                          .numbers_lines = wanted > 1,
                          .start = microseconds_now(),
                          .nodes_told = UINT32_MAX};
  marbles_line *lines = cli_allocate(wanted, sizeof *lines);
  marbles_bot_set_stop_function(engine->bot, should_stop, &search);
  cli_require(marbles_bot_analyse(engine->bot, engine->game, limits->text, NULL, 0, lines, wanted,
                                  &count, tell_lines, &search, NULL));
  marbles_bot_set_stop_function(engine->bot, NULL, NULL);
  if (lines[0].nodes != search.nodes_told) tell_lines(&search, lines, count);

  /* An infinite search may have nothing left to learn, but only `stop` asks for its move. */
  for (struct command *command;
       search.is_infinite && !search.is_stopped && (command = input_read(input, true));)
    heed(&search, command);
  char move[MOVE_TEXT_SIZE];
  marbles_move_format(search.root, lines[0].moves[0], move, sizeof move);
  reply("bestmove %s", move);
  free(lines);
}
