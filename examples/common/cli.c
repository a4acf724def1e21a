#include "cli.h"

#include "escape.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *program_name;

static _Noreturn void fail(const char *cause) {
  fprintf(stderr, "%s: %s\n", program_name, cause);
  exit(CLI_TROUBLE);
}

void cli_refuse(const char *format, ...) {
  char message[512];
  va_list values;
  va_start(values, format);
  vsnprintf(message, sizeof message, format, values);
  va_end(values);
  fprintf(stderr, "%s: ", program_name);
  print_escaped(stderr, message);
  fprintf(stderr, "\nTry '%s --help'.\n", program_name);
  exit(CLI_TROUBLE);
}

void cli_exit(int status) {
  if (fflush(stdout) != 0 || ferror(stdout)) fail("cannot write to standard output");
  exit(status);
}

void cli_finish(void) {
  cli_exit(EXIT_SUCCESS);
}

/* A negative number is an operand, so that its message says which numbers are allowed. */
static bool is_option(const char *word) {
  return word[0] == '-' && word[1] != '\0' && !isdigit((unsigned char)word[1]);
}

static const struct cli_argument *next_operand(const struct cli_argument *argument) {
  while (argument->name && is_option(argument->name)) argument++;
  return argument;
}

/* Returns the argument that takes the next operand. */
static const struct cli_argument *parse_operand(const struct cli_argument *operand,
                                                const char *word) {
  if (!operand->name) cli_refuse("unexpected argument '%s'", word);
  operand->value[operand->count ? (*operand->count)++ : 0] = word;
  return operand->count ? operand : next_operand(operand + 1);
}

/* Takes `--name`, `--name=value` or `--name value`, and returns the last word that it used. */
static char **parse_option(const struct cli_argument *option, char **word) {
  size_t length = strcspn(*word, "=");
  while (option->name && (strncmp(option->name, *word, length) != 0 || option->name[length]))
    option++;
  if (!option->name) cli_refuse("unknown option '%s'", *word);

  const char *attached = (*word)[length] ? *word + length + 1 : NULL;
  if (option->flag) {
    if (attached) cli_refuse("%s takes no value", option->name);
    *option->flag = true;
  } else {
    *option->value = attached ? attached : *++word;
    if (!*option->value) cli_refuse("%s needs a value", option->name);
  }
  return word;
}

void cli_parse(const char *program, const char *help, const struct cli_argument *arguments,
               int argc, char **argv) {
  program_name = program;
  const struct cli_argument *operand = next_operand(arguments);
  bool options_ended = false;
  for (char **word = argv + 1; word < argv + argc; word++) {
    if (options_ended || !is_option(*word)) {
      operand = parse_operand(operand, *word);
    } else if (strcmp(*word, "--") == 0) {
      options_ended = true;
    } else if (strcmp(*word, "--help") == 0) {
      printf("%s  --help           show this help\n  --version        show the version\n", help);
      cli_finish();
    } else if (strcmp(*word, "--version") == 0) {
      printf("%s %s\n", program, marbles_version_string());
      cli_finish();
    } else {
      word = parse_option(arguments, word);
    }
  }
  if (operand->name && !*operand->value) cli_refuse("%s is missing", operand->name);
}

uint64_t cli_number(const char *name, const char *text, uint64_t most) {
  char *end = NULL;
  errno = 0;
  uint64_t number = strtoull(text, &end, 10);
  if (!isdigit((unsigned char)*text) || *end || errno || number > most)
    cli_refuse("%s must be a whole number from 0 to %" PRIu64 ", not '%s'", name, most, text);
  return number;
}

void cli_require(marbles_status status) {
  if (status != MARBLES_OK) fail(marbles_status_message(status));
}

void *cli_allocate(size_t count, size_t size) {
  void *memory = calloc(count, size);
  if (!memory) fail(marbles_status_message(MARBLES_OUT_OF_MEMORY));
  return memory;
}

static _Noreturn void refuse_text(const char *what, const marbles_error *error) {
  if (error->status == MARBLES_OUT_OF_MEMORY) cli_require(error->status);
  if (error->column) cli_refuse("%s, column %" PRIu32 ": %s", what, error->column, error->message);
  cli_refuse("%s: %s", what, error->message);
}

marbles_state *cli_new_state(const char *rules, const char *position_or_null) {
  marbles_board *board = NULL;
  marbles_state *state = NULL;
  marbles_error error;
  if (marbles_board_new(rules, &board, &error) != MARBLES_OK) refuse_text("rules", &error);
  cli_require(marbles_state_new(board, &state));
  marbles_board_free(board);
  if (position_or_null && marbles_state_parse(state, position_or_null, &error) != MARBLES_OK) {
    marbles_state_free(state);
    refuse_text("position", &error);
  }
  return state;
}

marbles_state *cli_clone_state(const marbles_state *from) {
  marbles_state *state = NULL;
  cli_require(marbles_state_clone(from, &state));
  return state;
}
