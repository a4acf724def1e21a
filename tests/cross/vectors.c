/* The vectors without cmocka, which cross compilers lack. Run it from the source root. */
#include "support/vectors.h"

/* Unlike support/board_on_path.c, this makes only a public call, and so can test a DLL. */
marbles_status board_on_path(const char *rules, enum mbl_cpu_path path, marbles_board **board,
                             marbles_error *error) {
  (void)path;
  return marbles_board_new(rules, board, error);
}

static bool all_passed(struct tsv_tally tally) {
  return tally.found && tally.passed > 0 && tally.failed == 0;
}

int main(void) {
  struct engine engine = library_engine(MBL_CPU_PATHS); /* The library chooses the path. */
  engine.largest_perft = 200000;                        /* Emulation is slow. */
  bool passed = all_passed(check_move_vectors(&engine)) &&
                all_passed(check_play_vectors(&engine)) && all_passed(check_perft_vectors(&engine));
  return passed ? 0 : 1;
}
