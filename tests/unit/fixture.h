/* What the cmocka suites share: the CPU path under test, ready-made states, and assertions. */
#ifndef UNIT_FIXTURE_H
#define UNIT_FIXTURE_H

#include "support/engine.h"

/* cmocka.h needs these first. */
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Defines a test, without cmocka's parameter, which no test here uses. */
#define TEST(name) static void name(void **unused __attribute__((unused)))

#define assert_ok(call) assert_int_equal(call, MARBLES_OK)

/* Ends the declaration of a function that the linker's --wrap puts in place of another, or of the
 * one that it hides. The linker's own names for them are reserved in C. */
#define WRAPPER(symbol) __asm__("__wrap_" #symbol)
#define REAL(symbol) __asm__("__real_" #symbol)

#define ABALONE "abalone"
#define CHECKERS "chinese-checkers"

/* Runs the tests once on each path that this CPU has, and returns the exit status. */
int run_on_each_path(const struct CMUnitTest *tests, size_t count);
enum mbl_cpu_path current_path(void);

/* These fail the test rather than return NULL or no move. A NULL position is the start. */
marbles_board *new_board(const char *rules);
marbles_state *new_state(const char *rules, const char *position);
marbles_state *clone_state(const marbles_state *state);
marbles_encoder *new_encoder(const marbles_state *state, const char *options);
marbles_move legal_move(const marbles_state *state, const char *text);

marbles_status move_from_spelling(const marbles_state *state, const struct ref_spelling *spelling,
                                  marbles_move *move);

/* A state that is not the start, so that a refusal shows a reset as well as a half-write. */
marbles_state *new_state_in_play(const char *rules);

/* A stale error, which any call that takes one must overwrite. */
marbles_error stale_error(void);

/* Like assert_true, but a failure also shows the rules and the position. */
#define assert_at(state, condition) assert_true((condition) || show_state(state))

/* Prints the rules and the position, and returns false. */
bool show_state(const marbles_state *state);

void assert_position(const marbles_state *state, const char *expected);
void assert_cleared(const marbles_error *error);

/* Text that a call should refuse, and how. */
struct refusal {
  const char *text;
  marbles_status status;
  uint32_t column;      /* Or 0, where no one column is at fault. */
  const char *mentions; /* Space-separated words that the message must contain. */
};

void assert_refusal(const struct refusal *expected, marbles_status status,
                    const marbles_error *error);

/* Also checks that the state is left alone. */
void assert_position_refused(const char *rules, const struct refusal *expected);

/* Also checks that the move is left alone. */
void assert_move_refused(const char *rules, const char *position, const struct refusal *expected);

#endif
