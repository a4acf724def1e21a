/* The `go` command. */
#ifndef SEARCH_H
#define SEARCH_H

#include "engine.h"
#include "input.h"

/* Searches, and listens to the input meanwhile. If it `is_stopped`, it takes a first look only. */
void search_and_answer(const struct engine *engine, const struct limits *limits,
                       struct input *input, bool is_stopped);

#endif
