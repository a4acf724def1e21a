// Plays Abalone through JNA, and prints a refusal and the game's record.
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.Structure;
import com.sun.jna.ptr.PointerByReference;

public class Play {
  @Structure.FieldOrder({"status", "line", "column", "message"})
  public static class MarblesError extends Structure {
    public int status, line, column;
    public byte[] message = new byte[244];
  }

  // A size_t is a long on any 64-bit system.
  static native int marbles_board_new(String rules, PointerByReference board, MarblesError error);
  static native long marbles_board_max_moves(Pointer board);
  static native void marbles_board_free(Pointer board);
  static native int marbles_game_new(Pointer board, PointerByReference game);
  static native Pointer marbles_game_state(Pointer game);
  static native boolean marbles_game_is_over(Pointer game);
  static native int marbles_game_play(Pointer game, int move);
  static native long marbles_game_format(Pointer game, byte[] text, long size);
  static native void marbles_game_free(Pointer game);
  static native int marbles_move_parse(Pointer state, String text, int[] move, MarblesError error);
  static native long marbles_state_moves(Pointer state, int[] moves, long capacity);

  public static void main(String[] arguments) {
    Native.register("marbles");
    var made = new PointerByReference();
    var error = new MarblesError();
    if (marbles_board_new("abalone:layout=belgian-daisy", made, error) != 0)
      throw new IllegalArgumentException(Native.toString(error.message));
    Pointer board = made.getValue();
    var moves = new int[(int) marbles_board_max_moves(board)];
    int status = marbles_game_new(board, made);
    marbles_board_free(board); // The game holds its own reference.
    if (status != 0) throw new IllegalStateException("no game: status " + status);

    Pointer game = made.getValue();
    Pointer state = marbles_game_state(game); // Borrowed: it follows the game.
    if (marbles_move_parse(state, "e5e6", moves, error) != 0)
      System.out.println("e5e6 is refused: " + Native.toString(error.message));

    for (long seed = 1; !marbles_game_is_over(game); ) {
      seed = seed * 16807 % 2147483647;
      long count = marbles_state_moves(state, moves, moves.length);
      status = marbles_game_play(game, moves[(int) (seed % count)]);
      if (status != 0) throw new IllegalStateException("no move: status " + status);
    }

    var record = new byte[(int) marbles_game_format(game, null, 0) + 1];
    marbles_game_format(game, record, record.length);
    marbles_game_free(game);
    System.out.print(Native.toString(record, "UTF-8"));
  }
}
