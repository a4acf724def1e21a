//! What bindgen makes of the header compiles, with its constants.
#![allow(
    non_camel_case_types,
    non_upper_case_globals,
    non_snake_case,
    dead_code
)]
include!(env!("BINDINGS"));

fn main() {
    let mut board = std::ptr::null_mut();
    // SAFETY: the text is terminated, and the board is not used once freed.
    unsafe {
        let status = marbles_board_new(
            "abalone\0".as_ptr().cast(),
            &mut board,
            std::ptr::null_mut(),
        );
        assert_eq!(status, MARBLES_OK as marbles_status);
        assert_eq!(marbles_board_colour_owner(board, 9), MARBLES_NONE);
        marbles_board_free(board);
    }
}
