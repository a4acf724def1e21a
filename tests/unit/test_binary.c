/* The binary form of a state: round trips, the stored samples, and what is refused. */
#include "samples.h"
#include "support/tsv.h"

#include <stdio.h>
#include <string.h>

enum { ROOM = 64 };

static void round_trip(const struct sample *sample, void *context) {
  (void)context;
  uint8_t bytes[ROOM];
  marbles_state *read = new_state(sample->rules_text, NULL);
  size_t size = marbles_state_pack(sample->state, bytes, sizeof bytes);
  assert_int_equal(size, marbles_state_pack(read, NULL, 0));
  marbles_error error = stale_error();
  assert_int_equal(marbles_state_unpack(read, bytes, size, &error), MARBLES_OK);
  assert_cleared(&error);
  assert_at(sample->state, marbles_state_equal(read, sample->state));
  marbles_state_free(read);
}

TEST(every_state_round_trips) {
  for_each_sample((struct sampling){41, 120, 20, 6}, round_trip, NULL);
}

/* Whatever is accepted must be exactly what packing that state gives, and valid as text. */
static void assert_refused_or_canonical(const marbles_state *before, const uint8_t *bytes,
                                        size_t size) {
  marbles_state *state = clone_state(before), *parsed = clone_state(before);
  if (marbles_state_unpack(state, bytes, size, NULL) == MARBLES_OK) {
    uint8_t again[ROOM];
    char text[REF_POSITION_TEXT_SIZE];
    assert_int_equal(marbles_state_pack(state, again, sizeof again), size);
    assert_memory_equal(again, bytes, size);
    marbles_state_format(state, text, sizeof text);
    assert_int_equal(marbles_state_parse(parsed, text, NULL), MARBLES_OK);
  }
  assert_at(state, marbles_state_equal(state, parsed));
  marbles_state_free(state);
  marbles_state_free(parsed);
}

static bool check_stored_sample(char *const *field, const void *context) {
  (void)context;
  marbles_state *state = new_state(field[0], field[1]), *read = new_state(field[0], NULL);
  uint8_t bytes[ROOM];
  char hex[2 * ROOM + 1];
  size_t size = marbles_state_pack(state, bytes, sizeof bytes);
  for (size_t i = 0; i < size; i++) snprintf(hex + 2 * i, 3, "%02x", bytes[i]);
  assert_string_equal(hex, field[2]);
  assert_int_equal(marbles_state_unpack(read, bytes, size, NULL), MARBLES_OK);
  assert_position(read, field[1]);
  for (size_t i = 0; i < 256 * size; i++) {
    bytes[i / 256] ^= (uint8_t)i;
    assert_refused_or_canonical(state, bytes, size);
    bytes[i / 256] ^= (uint8_t)i;
  }
  marbles_state_free(state);
  marbles_state_free(read);
  return true;
}

TEST(the_stored_samples_open_and_no_changed_byte_gives_a_bad_state) {
  assert_int_equal(tsv_check_rows("tests/data/binary-1.tsv", check_stored_sample, NULL).passed, 6);
  assert_int_equal(tsv_check_rows("tests/data/binary-2.tsv", check_stored_sample, NULL).passed, 4);
}

TEST(version_2_is_only_for_rules_that_version_1_cannot_hold) {
  static const struct {
    const char *rules;
    uint8_t version;
  } CASES[] = {
      {ABALONE ":ejections=7,stuck=lose,tiebreak=score,layout=corners", 1},
      {CHECKERS ":board=37,players=6", 1},
      {ABALONE ":ejections=8", 2},
      {ABALONE ":handicap=on", 2},
      {ABALONE ":board=91,ejections=6", 2},
  };
  for (size_t i = 0; i < COUNT(CASES); i++) {
    marbles_state *state = new_state(CASES[i].rules, NULL);
    uint8_t version = 0;
    marbles_state_pack(state, &version, 1);
    assert_int_equal(version, CASES[i].version);
    marbles_state_free(state);
  }
}

static void assert_refused(marbles_state *state, const uint8_t *bytes, size_t size,
                           marbles_status status, const char *mention) {
  marbles_error error;
  assert_int_equal(marbles_state_unpack(state, bytes, size, &error), status);
  assert_non_null(strstr(error.message, mention));
}

TEST(a_refusal_names_its_cause) {
  marbles_state *state = new_state(ABALONE, NULL), *other = new_state(CHECKERS, NULL);
  uint8_t bytes[ROOM] = {0};
  size_t size = marbles_state_pack(state, bytes, 1);
  assert_true(size == 15 && bytes[0] == 1 && bytes[1] == 0);
  marbles_state_pack(state, bytes, size);
  assert_refused(other, bytes, size, MARBLES_MALFORMED_POSITION, "22 bytes");
  assert_refused(state, bytes, size + 1, MARBLES_MALFORMED_POSITION, "15 bytes");
  assert_refused(state, NULL, 0, MARBLES_MALFORMED_POSITION, "15 bytes");
  assert_refused(state, NULL, size, MARBLES_INVALID_ARGUMENT, "bytes");
  assert_refused(NULL, bytes, size, MARBLES_INVALID_ARGUMENT, "state");
  bytes[2] |= 1 << 3;
  assert_refused(state, bytes, size, MARBLES_IMPOSSIBLE_POSITION, "scored 1");
  bytes[0] = 2;
  assert_refused(state, bytes, size, MARBLES_MALFORMED_POSITION, "version 2");
  bytes[0] = 3;
  assert_refused(state, bytes, size, MARBLES_MALFORMED_POSITION, "reads only 1 to 2");
  assert_int_equal(marbles_state_pack(NULL, bytes, size), 0);
  marbles_state_free(state);
  marbles_state_free(other);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_state_round_trips),
      cmocka_unit_test(the_stored_samples_open_and_no_changed_byte_gives_a_bad_state),
      cmocka_unit_test(version_2_is_only_for_rules_that_version_1_cannot_hold),
      cmocka_unit_test(a_refusal_names_its_cause),
  };
  return run_on_each_path(tests, COUNT(tests));
}
