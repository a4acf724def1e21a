/* What every target needs: libFuzzer's entry point, and a way to stop it. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <marbles/marbles.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Unlike assert, it survives NDEBUG. */
#define REQUIRE(condition) ((condition) ? (void)0 : broken(__FILE__, __LINE__, #condition))
_Noreturn void broken(const char *file, int line, const char *condition);

/* Exactly this many bytes of rubbish, so that any overrun or missing terminator shows. */
void *allocate(size_t size);

#endif
