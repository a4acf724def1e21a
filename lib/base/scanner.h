/* Reads one short line of a user's text, without the locale. */
#ifndef MBL_SCANNER_H
#define MBL_SCANNER_H

#include "base/error.h"

struct mbl_scanner {
  const char *start, *at;
};

static inline bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

static inline bool is_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline char to_lower(char c) {
  return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline char to_upper(char c) {
  return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

static inline bool is_letter(char c) {
  return (unsigned char)((c | ('a' - 'A')) - 'a') <= 'z' - 'a';
}

static inline uint32_t scan_column(const struct mbl_scanner *scanner) {
  return (uint32_t)(scanner->at - scanner->start) + 1;
}

/* Returns whether there were any. */
static inline bool scan_spaces(struct mbl_scanner *scanner) {
  const char *before = scanner->at;
  while (is_space(*scanner->at)) scanner->at++;
  return scanner->at != before;
}

/* Takes a lower-case word if it comes next, in either case. */
static inline bool scan_word(struct mbl_scanner *scanner, const char *word) {
  const char *at = scanner->at;
  for (; *word; word++, at++)
    if (to_lower(*at) != *word) return false;
  scanner->at = at;
  return true;
}

static inline bool same_ignoring_case(const char *a, const char *b) {
  for (; to_lower(*a) == to_lower(*b); a++, b++)
    if (!*a) return true;
  return false;
}

/* Starts past any spaces. Refuses NULL, and text over MARBLES_TEXT_LIMIT. */
marbles_status mbl_scan_start(struct mbl_scanner *scanner, const char *text, marbles_error *error);

/* Takes decimal digits. Returns -1 if none come next, and MBL_HUGE_NUMBER for that or more. */
enum { MBL_HUGE_NUMBER = 100000000 };
static inline int scan_number(struct mbl_scanner *scanner) {
  const char *at = scanner->at;
  if (!is_digit(*at)) return -1;
  int number = 0;
  for (; is_digit(*at); at++) {
    number = number * 10 + (*at - '0');
    if (number > MBL_HUGE_NUMBER) number = MBL_HUGE_NUMBER;
  }
  scanner->at = at;
  return number;
}

/* Fails with "expected ..., found ..." at the scanner's column. */
marbles_status mbl_scan_expected(const struct mbl_scanner *scanner, marbles_status status,
                                 const char *expected, marbles_error *error);

#endif
