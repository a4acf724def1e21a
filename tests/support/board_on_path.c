#include "engine.h"

#include "model/board.h"
#include "notation/rules_string.h"

marbles_status board_on_path(const char *rules, enum mbl_cpu_path path, marbles_board **board,
                             marbles_error *error) {
  struct mbl_settings settings;
  *board = NULL;
  marbles_status status = mbl_parse_rules(&settings, rules, error);
  if (status) return status;
  return mbl_board_from_settings(&settings, path, (struct mbl_allocator){0}, board, error);
}
