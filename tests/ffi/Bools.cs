// The calls that return a bool, under .NET's default declarations. It fails if one is misread.
using System;
using System.Runtime.InteropServices;

static class Bools {
  [DllImport("marbles")] static extern int marbles_board_new(string rules, out IntPtr board, IntPtr error);
  [DllImport("marbles")] static extern int marbles_game_new(IntPtr board, out IntPtr game);
  [DllImport("marbles")] static extern int marbles_state_new(IntPtr board, out IntPtr state);
  [DllImport("marbles")] static extern uint marbles_state_playout(IntPtr state, ref ulong seed, uint plies);
  [DllImport("marbles")] static extern IntPtr marbles_game_state(IntPtr game);
  [DllImport("marbles")] static extern bool marbles_game_is_over(IntPtr game);
  [DllImport("marbles")] static extern bool marbles_state_is_over(IntPtr state);
  // The extra arguments fill idle registers, as a program's earlier work might.
  [DllImport("marbles")] static extern bool marbles_state_equal(IntPtr a, IntPtr b, long c = -1, long d = -1);

  static void Expect(bool holds) {
    if (!holds) throw new InvalidOperationException();
  }

  static void Main() {
    Expect(marbles_board_new("abalone", out IntPtr board, IntPtr.Zero) == 0);
    Expect(marbles_game_new(board, out IntPtr game) == 0);
    Expect(marbles_state_new(board, out IntPtr state) == 0);
    IntPtr start = marbles_game_state(game);
    Expect(marbles_state_equal(state, start));
    Expect(!marbles_game_is_over(game) && marbles_game_is_over(IntPtr.Zero));
    for (ulong seed = 1; marbles_state_playout(state, ref seed, 1) == 1;)
      Expect(!marbles_state_equal(state, start) && !marbles_state_is_over(start));
    Expect(marbles_state_is_over(state) && !marbles_state_equal(state, IntPtr.Zero));

    Expect(marbles_board_new("chinese-checkers", out board, IntPtr.Zero) == 0);
    Expect(marbles_state_new(board, out state) == 0 && !marbles_state_equal(state, start));
  }
}
