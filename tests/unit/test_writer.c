/* The library's own small printf, which writes every message, record and image. */
#include "base/writer.h"
#include "fixture.h"

#include <limits.h>
#include <string.h>

#define ASSERT_WRITES(expected, ...)                                                               \
  do {                                                                                             \
    char text[64];                                                                                 \
    struct mbl_writer writer = mbl_writer_on(text, sizeof text);                                   \
    mbl_write(&writer, __VA_ARGS__);                                                               \
    assert_string_equal(text, expected);                                                           \
    assert_int_equal(writer.length, strlen(expected));                                             \
  } while (0)

TEST(it_knows_four_conversions) {
  ASSERT_WRITES("a1 is 100% full", "%c%d is 100%% %s", 'a', 1, "full");
  ASSERT_WRITES("-2147483648 0 2147483647", "%d %d %d", INT_MIN, 0, INT_MAX);
}

TEST(any_other_conversion_shows_as_a_fault_and_takes_no_argument) {
  ASSERT_WRITES("7 <unsupported format: %u %s>", "%d %u %s", 7, UINT_MAX, "more");
  ASSERT_WRITES("<unsupported format: %zu>", "%zu", sizeof(int));
  ASSERT_WRITES("<unsupported format: %02d>", "%02d", 5);
  ASSERT_WRITES("<unsupported format: %f and %s>", "%f and %s", 0.5, "more");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(it_knows_four_conversions),
      cmocka_unit_test(any_other_conversion_shows_as_a_fault_and_takes_no_argument),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
