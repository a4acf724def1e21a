#include "base/scanner.h"

#include "base/utf8.h"

marbles_status mbl_scan_start(struct mbl_scanner *scanner, const char *text, marbles_error *error) {
  *scanner = (struct mbl_scanner){"", ""};
  if (!text) return mbl_fail_null(error, "text");
  for (size_t length = 0; text[length]; length++)
    if (length == MARBLES_TEXT_LIMIT)
      return mbl_fail(error, MARBLES_TEXT_TOO_LONG, MARBLES_TEXT_LIMIT + 1,
                      "the text is longer than %d bytes", MARBLES_TEXT_LIMIT);
  *scanner = (struct mbl_scanner){text, text};
  scan_spaces(scanner);
  return MARBLES_OK;
}

marbles_status mbl_scan_expected(const struct mbl_scanner *scanner, marbles_status status,
                                 const char *expected, marbles_error *error) {
  uint32_t character;
  size_t length = mbl_utf8_decode(scanner->at, MBL_LONGEST_CHARACTER, &character);
  struct mbl_quotation found = mbl_quote(scanner->at, length ? length : 1);
  return mbl_fail(error, status, scan_column(scanner), "expected %s, found %s", expected,
                  *scanner->at ? found.text : "the end of the text");
}
