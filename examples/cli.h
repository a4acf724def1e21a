/* What the example programs share: reading the command line, and giving up with a reason. */
#ifndef CLI_H
#define CLI_H

#include <marbles/marbles.h>

enum { CLI_WRONG_CALL = 2 };

/* An option ("--seed") or an operand ("DEPTH"). Exactly one of `value` and `flag` is set. An
 * operand is required if its value starts out NULL. */
struct cli_argument {
  const char *name;
  const char **value;
  bool *flag;
};

/* Fills in `arguments`, which end with a NULL name, and answers --help and --version. */
void cli_parse(const char *program, const char *help, const struct cli_argument *arguments,
               int argc, char **argv);

/* Reports a wrong call and exits. */
__attribute__((format(printf, 1, 2))) _Noreturn void cli_refuse(const char *format, ...);

/* Exits with success, unless the output could not be written. */
_Noreturn void cli_finish(void);

/* The byte itself if it is safe to show on a terminal, or else '?'. */
char cli_printable(int byte);

/* These exit rather than fail. */
uint64_t cli_number(const char *name, const char *text, uint64_t most);
void *cli_allocate(size_t count, size_t size);
marbles_state *cli_new_state(const char *rules, const char *position_or_null);
marbles_state *cli_clone_state(const marbles_state *from);

#endif
