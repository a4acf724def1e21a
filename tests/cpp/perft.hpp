// The two ways to write a search, for the tests and the benchmark.
#ifndef TESTS_CPP_PERFT_HPP
#define TESTS_CPP_PERFT_HPP

#include <marbles/marbles.hpp>

// With a state for each ply, as doc/cpp.md has it.
inline uint64_t perft(marbles::State *ply, int depth) {
  if (depth == 1) return ply->count_moves();
  uint64_t total = 0;
  for (auto move : ply->legal_moves()) {
    ply[1].set_child_unchecked(*ply, move);
    total += perft(ply + 1, depth - 1);
  }
  return total;
}

inline uint64_t checked_perft(const marbles::State &state, int depth) {
  if (depth == 1) return state.count_moves();
  uint64_t total = 0;
  for (auto move : state.legal_moves()) {
    marbles::State child = state;
    child.play(move);
    total += checked_perft(child, depth - 1);
  }
  return total;
}

#endif
