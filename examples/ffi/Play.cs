// Plays Abalone through P/Invoke, as a script of Unity or Godot would, and prints a refusal and the
// game's record.
using System;
using System.Runtime.InteropServices;
using System.Text;

static class Play {
  const string Marbles = "marbles"; // In Unity on iOS it is "__Internal".

  [StructLayout(LayoutKind.Sequential)]
  struct Error {
    public int Status, Line, Column;
    [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 244)] public string Message;
  }

  [DllImport(Marbles)] static extern int marbles_board_new(string rules, out IntPtr board, out Error error);
  [DllImport(Marbles)] static extern UIntPtr marbles_board_max_moves(IntPtr board);
  [DllImport(Marbles)] static extern void marbles_board_free(IntPtr board);
  [DllImport(Marbles)] static extern int marbles_game_new(IntPtr board, out IntPtr game);
  [DllImport(Marbles)] static extern IntPtr marbles_game_state(IntPtr game);
  [DllImport(Marbles)] static extern bool marbles_game_is_over(IntPtr game);
  [DllImport(Marbles)] static extern int marbles_game_play(IntPtr game, uint move);
  [DllImport(Marbles)] static extern UIntPtr marbles_game_format(IntPtr game, [Out] byte[] text, UIntPtr size);
  [DllImport(Marbles)] static extern void marbles_game_free(IntPtr game);
  [DllImport(Marbles)] static extern int marbles_move_parse(IntPtr state, string text, out uint move, out Error error);
  [DllImport(Marbles)] static extern UIntPtr marbles_state_moves(IntPtr state, [Out] uint[] moves, UIntPtr capacity);

  static void Main() {
    if (marbles_board_new("abalone:layout=belgian-daisy", out IntPtr board, out Error error) != 0)
      throw new ArgumentException(error.Message);
    var moves = new uint[(int)marbles_board_max_moves(board)];
    int status = marbles_game_new(board, out IntPtr game);
    marbles_board_free(board); // The game holds its own reference.
    if (status != 0) throw new InvalidOperationException($"no game: status {status}");

    IntPtr state = marbles_game_state(game); // Borrowed: it follows the game.
    if (marbles_move_parse(state, "e5e6", out moves[0], out error) != 0)
      Console.WriteLine($"e5e6 is refused: {error.Message}");

    for (long seed = 1; !marbles_game_is_over(game);) {
      seed = seed * 16807 % 2147483647;
      int count = (int)marbles_state_moves(state, moves, (UIntPtr)moves.Length);
      status = marbles_game_play(game, moves[seed % count]);
      if (status != 0) throw new InvalidOperationException($"no move: status {status}");
    }

    var record = new byte[(int)marbles_game_format(game, null, UIntPtr.Zero) + 1];
    marbles_game_format(game, record, (UIntPtr)record.Length);
    marbles_game_free(game);
    Console.Write(Encoding.UTF8.GetString(record, 0, record.Length - 1));
  }
}
