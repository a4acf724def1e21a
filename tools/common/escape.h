/* Shows a stranger's text without letting it command the terminal. */
#ifndef ESCAPE_H
#define ESCAPE_H

#include <stdio.h>

/* Prints UTF-8 as it is, and the bytes of control characters and of anything else as \x1b. It
 * needs the UTF-8 locale that cli_parse() sets. */
void print_escaped(FILE *stream, const char *text);

#endif
