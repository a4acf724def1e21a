#include <marbles/version.h>

uint32_t marbles_version_number(void) {
  return MARBLES_VERSION_NUMBER;
}

const char *marbles_version_string(void) {
  return MARBLES_VERSION_STRING;
}
