//! Plays Abalone without any crate, and prints a refusal and the game's record.
use std::ffi::{c_void, CStr};
use std::ptr::null_mut;

type Handle = *mut c_void;

#[repr(C)]
struct Error {
    status: i32,
    line: u32,
    column: u32,
    message: [u8; 244],
}

#[link(name = "marbles")]
extern "C" {
    fn marbles_board_new(rules: *const u8, board: &mut Handle, error: &mut Error) -> i32;
    fn marbles_board_max_moves(board: Handle) -> usize;
    fn marbles_board_free(board: Handle);
    fn marbles_game_new(board: Handle, game: &mut Handle) -> i32;
    fn marbles_game_state(game: Handle) -> Handle;
    fn marbles_game_is_over(game: Handle) -> bool;
    fn marbles_game_play(game: Handle, mv: u32) -> i32;
    fn marbles_game_format(game: Handle, text: *mut u8, size: usize) -> usize;
    fn marbles_game_free(game: Handle);
    fn marbles_move_parse(state: Handle, text: *const u8, mv: &mut u32, error: &mut Error) -> i32;
    fn marbles_state_moves(state: Handle, moves: *mut u32, capacity: usize) -> usize;
}

fn main() {
    // SAFETY: text is terminated, buffers go with their sizes, and no handle is used once freed.
    unsafe {
        let text = |bytes: &[u8]| CStr::from_ptr(bytes.as_ptr().cast()).to_string_lossy();
        let (mut board, mut game, mut error) = (null_mut(), null_mut(), std::mem::zeroed());
        let rules = "abalone:layout=belgian-daisy\0";
        let status = marbles_board_new(rules.as_ptr(), &mut board, &mut error);
        assert_eq!(status, 0, "{}", text(&error.message));
        let mut moves = vec![0; marbles_board_max_moves(board)];
        assert_eq!(marbles_game_new(board, &mut game), 0);
        marbles_board_free(board); // The game holds its own reference.

        let state = marbles_game_state(game); // Borrowed: it follows the game.
        let attempt = "e5e6\0";
        if marbles_move_parse(state, attempt.as_ptr(), &mut moves[0], &mut error) != 0 {
            println!("e5e6 is refused: {}", text(&error.message));
        }

        let mut seed = 1_u64;
        while !marbles_game_is_over(game) {
            seed = seed * 16807 % 2147483647;
            let count = marbles_state_moves(state, moves.as_mut_ptr(), moves.len());
            assert_eq!(marbles_game_play(game, moves[seed as usize % count]), 0);
        }

        let mut record = vec![0; marbles_game_format(game, null_mut(), 0) + 1];
        marbles_game_format(game, record.as_mut_ptr(), record.len());
        marbles_game_free(game);
        print!("{}", text(&record));
    }
}
