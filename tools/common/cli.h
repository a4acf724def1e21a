/* What the programs share: reading the command line, and giving up with a reason. */
#ifndef CLI_H
#define CLI_H

#include <marbles/marbles.h>

/* The exit status for a wrong call, and for whatever else keeps a program from doing its job. */
enum { CLI_TROUBLE = 2 };

/* An option ("--seed") or an operand ("DEPTH"). Exactly one of `value` and `flag` is set. An
 * operand is required if its value starts out NULL. One with a `count` takes all further operands,
 * and its `value` is an array with room for them. */
struct cli_argument {
  const char *name;
  const char **value;
  bool *flag;
  size_t *count;
};

/* Fills in `arguments`, which end with a NULL name, and answers --help and --version. */
void cli_parse(const char *program, const char *help, const struct cli_argument *arguments,
               int argc, char **argv);

/* Reports a wrong call and exits. */
__attribute__((format(printf, 1, 2))) _Noreturn void cli_refuse(const char *format, ...);

/* Exits with `status`, unless the output could not be written. */
_Noreturn void cli_exit(int status);
_Noreturn void cli_finish(void);

/* These exit rather than fail. */
void cli_require(marbles_status status);
uint64_t cli_number(const char *name, const char *text, uint64_t most);
void *cli_allocate(size_t count, size_t size);
marbles_state *cli_new_state(const char *rules, const char *position_or_null);
marbles_state *cli_clone_state(const marbles_state *from);

#endif
