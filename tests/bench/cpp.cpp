// Perft through marbles.hpp, beside the loop of examples/perft.c.
#include "cpp/perft.hpp"

#include <cstdio>

extern "C" {
#include "bench/measure.h"
}

struct Ply {
  marbles_state *state;
  std::vector<marbles_move> moves;
};

struct Search {
  int depth;
  std::vector<marbles::State> states;
  std::vector<Ply> plies;
};

static uint64_t perft_in_c(Ply *ply, int depth) {
  if (depth == 1) return marbles_state_count_moves(ply->state);
  uint64_t total = 0;
  size_t count = marbles_state_moves(ply->state, ply->moves.data(), ply->moves.size());
  for (size_t i = 0; i < count; i++) {
    marbles_state_child_unchecked(ply[1].state, ply->state, ply->moves[i]);
    total += perft_in_c(ply + 1, depth - 1);
  }
  return total;
}

static uint64_t run_c(void *context) {
  auto *search = static_cast<Search *>(context);
  return perft_in_c(search->plies.data(), search->depth);
}

static uint64_t run_unchecked(void *context) {
  auto *search = static_cast<Search *>(context);
  return perft(search->states.data(), search->depth);
}

static uint64_t run_checked(void *context) {
  auto *search = static_cast<Search *>(context);
  return checked_perft(search->states[0], search->depth);
}

// Returns whether all three have the same count.
static bool compare(const char *rules, int depth) {
  marbles::Board board(rules);
  Search search{depth, {static_cast<size_t>(depth), marbles::State(board)}, {}};
  for (auto &state : search.states)
    search.plies.push_back(
        {state.get(), std::vector<marbles_move>(marbles_board_max_moves(board.get()))});
  trial trials[] = {{run_c, &search, 0}, {run_unchecked, &search, 0}, {run_checked, &search, 0}};
  double times[COUNT(trials)];
  measure_closely(trials, COUNT(trials), times);
  std::printf("%-30s %9.2f %9.2f\n", rules, 1 / times[1], 1 / times[2]);
  return run_c(&search) == run_unchecked(&search) && run_c(&search) == run_checked(&search);
}

int main() try {
  std::printf("%-30s %9s %9s\n", "Rate, as a share of C's", "unchecked", "checked");
  bool agree = compare("abalone", 4) && compare("abalone:layout=belgian-daisy", 4) &&
               compare("chinese-checkers", 5) && compare("chinese-checkers:players=3", 5);
  return agree ? 0 : 1;
} catch (const std::exception &error) {
  std::puts(error.what());
  return 1;
}
