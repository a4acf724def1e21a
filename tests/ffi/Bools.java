// Every bool of the API, under JNA's default declarations. It exits with 1 if one is misread.
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.Structure;
import com.sun.jna.ptr.PointerByReference;

public class Bools {
  @Structure.FieldOrder({"colour", "from", "to", "displaced"})
  public static class Motion extends Structure {
    public int colour, from, to;
    public boolean displaced;
  }

  public interface Marbles extends Library {
    int marbles_reader_new(Pointer fallback, PointerByReference reader);
    int marbles_reader_feed(Pointer reader, String bytes, long size, boolean last);
    int marbles_reader_next(Pointer reader, PointerByReference game, Pointer error);
    Pointer marbles_game_state(Pointer game);
    int marbles_game_undo(Pointer game);
    int marbles_game_move(Pointer game, long index);
    int marbles_state_clone(Pointer from, PointerByReference state);
    long marbles_move_motions(Pointer state, int move, Motion motion, long capacity);
    boolean marbles_game_is_over(Pointer game);
    boolean marbles_state_is_over(Pointer state);
    boolean marbles_state_equal(Pointer a, Pointer b);
  }

  static void expect(boolean holds) {
    if (!holds) throw new AssertionError();
  }

  public static void main(String[] arguments) {
    Marbles c = Native.load("marbles", Marbles.class);
    String record = "[Rules \"abalone\"]\n1. a1b2";
    var made = new PointerByReference();
    expect(c.marbles_reader_new(null, made) == 0);
    Pointer reader = made.getValue();
    expect(c.marbles_reader_feed(reader, record, record.length(), true) == 0);
    expect(c.marbles_reader_next(reader, made, null) == 0 && made.getValue() != null);

    Pointer game = made.getValue(), state = c.marbles_game_state(game);
    expect(c.marbles_state_clone(state, made) == 0 && c.marbles_state_equal(state, made.getValue()));
    expect(c.marbles_game_undo(game) == 0 && !c.marbles_state_equal(state, made.getValue()));
    expect(!c.marbles_game_is_over(game) && c.marbles_game_is_over(null));
    expect(!c.marbles_state_is_over(state) && c.marbles_state_is_over(null));
    var motion = new Motion();
    expect(c.marbles_move_motions(state, c.marbles_game_move(game, 0), motion, 1) == 3);
    expect(!motion.displaced);
  }
}
