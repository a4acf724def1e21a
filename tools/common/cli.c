#include "cli.h"

#include "escape.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <locale.h>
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

static bool is_option(const char *name) {
  return name[0] == '-';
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

/* What getopt_long() returns. For an option of the program's, it adds the argument's index. */
enum { OPERAND = 1, NO_VALUE = ':', REFUSED = '?', HELP = 256, VERSION, FIRST_ARGUMENT };
enum { MAX_OPTIONS = 32 };

/* "-" keeps the operands in their places among the options, and ":" leaves the messages to us. The
 * digits are for a negative number, which is an operand, so that its message names the range. */
static const char short_options[] = "-:0::1::2::3::4::5::6::7::8::9::";

static void list_options(const struct cli_argument *arguments, struct option *options) {
  *options++ = (struct option){"help", no_argument, NULL, HELP};
  *options++ = (struct option){"version", no_argument, NULL, VERSION};
  for (int i = 0; arguments[i].name; i++)
    if (is_option(arguments[i].name))
      *options++ = (struct option){arguments[i].name + strlen("--"),
                                   arguments[i].flag ? no_argument : required_argument, NULL,
                                   FIRST_ARGUMENT + i};
}

/* getopt_long() accepts abbreviations. We refuse them, because a new option could make one
 * ambiguous and so break a script. */
static void check_option(const struct option *options, int found, const char *word) {
  int meant = found == NO_VALUE || found == REFUSED ? optopt : found;
  while (options->name && options->val != meant) options++;
  if (!options->name || strcspn(word, "=") != strlen("--") + strlen(options->name))
    cli_refuse("unknown option '%s'", word);
  if (found == NO_VALUE) cli_refuse("--%s needs a value", options->name);
  if (found == REFUSED) cli_refuse("--%s takes no value", options->name);
}

static void take_option(const struct cli_argument *arguments, int found, const char *help) {
  if (found == HELP) {
    printf("%s  --help           show this help\n  --version        show the version\n", help);
    cli_finish();
  }
  if (found == VERSION) {
    printf("%s %s\n", program_name, marbles_version_string());
    cli_finish();
  }
  const struct cli_argument *option = &arguments[found - FIRST_ARGUMENT];
  if (option->flag)
    *option->flag = true;
  else
    *option->value = optarg;
}

void cli_parse(const char *program, const char *help, const struct cli_argument *arguments,
               int argc, char **argv) {
  program_name = program;
  setlocale(LC_CTYPE, "C.UTF-8"); /* The library's text is UTF-8 in any locale. */
  struct option options[MAX_OPTIONS] = {{0}};
  list_options(arguments, options);
  const struct cli_argument *operand = next_operand(arguments);
  for (int found, word = optind;
       (found = getopt_long(argc, argv, short_options, options, NULL)) != -1; word = optind) {
    if (found == OPERAND || (found >= '0' && found <= '9')) {
      operand = parse_operand(operand, argv[word]);
    } else {
      check_option(options, found, argv[word]);
      take_option(arguments, found, help);
    }
  }
  while (optind < argc) operand = parse_operand(operand, argv[optind++]); /* Those after "--". */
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
