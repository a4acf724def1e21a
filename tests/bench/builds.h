/* Calls from a build of the shared library, so that one program can compare several builds. */
#ifndef BENCH_BUILDS_H
#define BENCH_BUILDS_H

/* These exit rather than fail. `function` points to a pointer to a function. */
void *open_build(const char *path);
void find_call(void *build, const char *name, void *function);

/* Fills the member of `calls` that is named after a call, less its prefix. */
#define FIND_CALL(build, calls, name) find_call(build, "marbles_" #name, &(calls).name)

#endif
