/* The vectors without cmocka, which cross compilers lack. Run it from the source root. */
#include "support/vectors.h"

static bool all_passed(struct tsv_tally tally) {
  return tally.passed > 0 && tally.failed == 0;
}

int main(void) {
  struct engine engine = library_engine(mbl_fastest_cpu_path());
  engine.largest_perft = 200000; /* Emulation is slow. */
  bool passed = all_passed(check_move_vectors(&engine)) &&
                all_passed(check_play_vectors(&engine)) && all_passed(check_perft_vectors(&engine));
  return passed ? 0 : 1;
}
