/* marbles-engine: the bot, behind the Universal Game Interface. */
#include "cli.h"
#include "reply.h"
#include "search.h"
#include "words.h"

#include <stdlib.h>
#include <string.h>

static const char help[] =
    "Usage: marbles-engine [RULES]\n"
    "Plays and analyses for another program, by the Universal Game Interface (UGI)\n"
    "on standard input and output. RULES is abalone (the default) or\n"
    "chinese-checkers, with any options, as in abalone:layout=belgian-daisy.\n"
    "To try it, type 'ugi', 'position startpos moves a1b2' and 'go movetime 500'.\n"
    "\n";

static void introduce(const struct engine *engine) {
  reply("id name marbles-engine %s", marbles_version_string());
  reply("id author the libmarbles project");
  list_options(engine);
  reply("ugiok");
}

/* Returns false for `quit`. */
static bool obey(struct engine *engine, struct input *input, struct command *command) {
  char *rest = command->text;
  const char *name = take_word(&rest);
  struct limits limits;
  if (command->fault) {
    refuse("%s", command->fault);
  } else if (!strcmp(name, "ugi")) {
    if (expect_end(name, rest)) introduce(engine);
  } else if (!strcmp(name, "isready")) {
    if (expect_end(name, rest)) reply("readyok");
  } else if (!strcmp(name, "setoption")) {
    set_option(engine, rest);
  } else if (!strcmp(name, "uginewgame")) {
    if (expect_end(name, rest)) start_new_game(engine);
  } else if (!strcmp(name, "position")) {
    set_position(engine, rest);
  } else if (!strcmp(name, "query")) {
    answer_query(engine, rest);
  } else if (!strcmp(name, "go")) {
    if (parse_limits(engine, rest, &limits))
      search_and_answer(engine, &limits, input, command->is_stopped);
  } else if (!strcmp(name, "stop")) {
    expect_end(name, rest); /* The search has just ended by itself. */
  } else if (!strcmp(name, "quit")) {
    return !expect_end(name, rest);
  } else if (*name) {
    refuse("unknown command '%.40s'; there are ugi, isready, setoption, uginewgame, position, "
           "query, go, stop and quit",
           name);
  }
  return true;
}

int main(int argc, char **argv) {
  const char *rules = "abalone";
  const struct cli_argument arguments[] = {{.name = "RULES", .value = &rules}, {0}};
  cli_parse("marbles-engine", help, arguments, argc, argv);
  marbles_state *start = cli_new_state(rules, NULL);
  struct engine engine;
  bool has_started = engine_start(&engine, marbles_state_board(start));
  marbles_state_free(start);
  if (!has_started) cli_exit(CLI_TROUBLE);

  struct input input = input_open();
  for (bool goes_on = true; goes_on;) {
    struct command *command = input_next(&input);
    goes_on = command && obey(&engine, &input, command);
    free(command);
  }
  input_close(&input);
  engine_stop(&engine);
  cli_finish();
}
