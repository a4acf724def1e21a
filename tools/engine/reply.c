#include "reply.h"

#include "cli.h"
#include "escape.h"

#include <stdarg.h>
#include <stdio.h>

static void end_line(void) {
  putchar('\n');
  if (fflush(stdout) != 0) cli_exit(CLI_TROUBLE);
}

void reply(const char *format, ...) {
  va_list values;
  va_start(values, format);
  vprintf(format, values);
  va_end(values);
  end_line();
}

bool refuse(const char *format, ...) {
  char cause[512];
  va_list values;
  va_start(values, format);
  vsnprintf(cause, sizeof cause, format, values);
  va_end(values);
  fputs("info string error: ", stdout);
  print_escaped(stdout, cause);
  end_line();
  return false;
}
