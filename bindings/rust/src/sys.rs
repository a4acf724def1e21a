//! The C declarations. The script bindings/rust/declare writes this file.
#![allow(dead_code, non_camel_case_types)]

pub const MARBLES_NONE: i32 = -1;
pub const MARBLES_DECISIVE_SCORE: i32 = 1000000;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct marbles_board {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct marbles_state {
    _unused: [u8; 0],
}
pub type marbles_move = u32;
pub type marbles_status = i32;
pub const MARBLES_OK: marbles_status_code = 0;
pub const MARBLES_INVALID_ARGUMENT: marbles_status_code = 1;
pub const MARBLES_OUT_OF_MEMORY: marbles_status_code = 2;
pub const MARBLES_BOARD_MISMATCH: marbles_status_code = 3;
pub const MARBLES_LIMIT_REACHED: marbles_status_code = 4;
pub const MARBLES_NO_SUCH_PLY: marbles_status_code = 5;
pub const MARBLES_TEXT_TOO_LONG: marbles_status_code = 100;
pub const MARBLES_INVALID_RULES: marbles_status_code = 101;
pub const MARBLES_MALFORMED_POSITION: marbles_status_code = 102;
pub const MARBLES_IMPOSSIBLE_POSITION: marbles_status_code = 103;
pub const MARBLES_MALFORMED_MOVE: marbles_status_code = 104;
pub const MARBLES_MALFORMED_RECORD: marbles_status_code = 105;
pub const MARBLES_AMBIGUOUS_RECORD: marbles_status_code = 106;
pub const MARBLES_INVALID_TAG: marbles_status_code = 107;
pub const MARBLES_INVALID_OPTIONS: marbles_status_code = 108;
pub const MARBLES_INVALID_ANNOTATION: marbles_status_code = 109;
pub const MARBLES_GAME_OVER: marbles_status_code = 200;
pub const MARBLES_NO_SUCH_CELL: marbles_status_code = 201;
pub const MARBLES_NO_MARBLE: marbles_status_code = 202;
pub const MARBLES_NOT_YOUR_MARBLE: marbles_status_code = 203;
pub const MARBLES_PASS_NOT_ALLOWED: marbles_status_code = 204;
pub const MARBLES_NOT_A_MOVE: marbles_status_code = 205;
pub const MARBLES_NOT_IN_LINE: marbles_status_code = 206;
pub const MARBLES_TOO_MANY_MARBLES: marbles_status_code = 207;
pub const MARBLES_OFF_BOARD: marbles_status_code = 208;
pub const MARBLES_PUSH_OUTNUMBERED: marbles_status_code = 209;
pub const MARBLES_PUSH_BLOCKED: marbles_status_code = 210;
pub const MARBLES_SIDE_STEP_BLOCKED: marbles_status_code = 211;
pub const MARBLES_WRONG_TARGET: marbles_status_code = 212;
pub const MARBLES_HOLE_OCCUPIED: marbles_status_code = 213;
pub const MARBLES_NO_PATH: marbles_status_code = 214;
pub const MARBLES_FOREIGN_TRIANGLE: marbles_status_code = 215;
pub const MARBLES_LEAVES_GOAL: marbles_status_code = 216;
pub const MARBLES_SWAP_NOT_ALLOWED: marbles_status_code = 217;
pub const MARBLES_NOT_IN_PLAY: marbles_status_code = 218;
pub const MARBLES_MUST_PASS: marbles_status_code = 219;
pub type marbles_status_code = ::std::os::raw::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct marbles_error {
    pub status: marbles_status,
    pub line: u32,
    pub column: u32,
    pub message: [::std::os::raw::c_char; 244usize],
}
impl Default for marbles_error {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn marbles_status_name(status: marbles_status) -> *const ::std::os::raw::c_char;
}
extern "C" {
    pub fn marbles_status_message(status: marbles_status) -> *const ::std::os::raw::c_char;
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct marbles_game {
    _unused: [u8; 0],
}
extern "C" {
    pub fn marbles_game_from_state(
        start: *const marbles_state,
        game: *mut *mut marbles_game,
    ) -> marbles_status;
}
extern "C" {
    pub fn marbles_game_clone(
        from: *const marbles_game,
        game: *mut *mut marbles_game,
    ) -> marbles_status;
}
extern "C" {
    pub fn marbles_game_free(game: *mut marbles_game);
}
extern "C" {
    pub fn marbles_game_state(game: *const marbles_game) -> *const marbles_state;
}
extern "C" {
    pub fn marbles_game_play(game: *mut marbles_game, move_: marbles_move) -> marbles_status;
}
extern "C" {
    pub fn marbles_game_play_text(
        game: *mut marbles_game,
        text: *const ::std::os::raw::c_char,
        error: *mut marbles_error,
    ) -> marbles_status;
}
extern "C" {
    pub fn marbles_game_resign(game: *mut marbles_game, player: i32) -> marbles_status;
}
extern "C" {
    pub fn marbles_game_time_out(game: *mut marbles_game, player: i32) -> marbles_status;
}
extern "C" {
    pub fn marbles_game_agree_draw(game: *mut marbles_game) -> marbles_status;
}
extern "C" {
    pub fn marbles_game_adjudicate(
        game: *mut marbles_game,
        winners: u32,
        error: *mut marbles_error,
    ) -> marbles_status;
}
extern "C" {
    pub fn marbles_game_take_back(game: *mut marbles_game, player: i32) -> marbles_status;
}
extern "C" {
    pub fn marbles_game_truncate(game: *mut marbles_game) -> marbles_status;
}
extern "C" {
    pub fn marbles_game_undo(game: *mut marbles_game) -> marbles_status;
}
extern "C" {
    pub fn marbles_game_redo(game: *mut marbles_game) -> marbles_status;
}
extern "C" {
    pub fn marbles_game_seek(game: *mut marbles_game, ply: usize) -> marbles_status;
}
extern "C" {
    pub fn marbles_game_ply(game: *const marbles_game) -> usize;
}
extern "C" {
    pub fn marbles_game_length(game: *const marbles_game) -> usize;
}
extern "C" {
    pub fn marbles_game_move(game: *const marbles_game, index: usize) -> marbles_move;
}
extern "C" {
    pub fn marbles_game_format_move(
        game: *const marbles_game,
        index: usize,
        text: *mut ::std::os::raw::c_char,
        size: usize,
    ) -> usize;
}
pub const MARBLES_REASON_NONE: marbles_reason = 0;
pub const MARBLES_REASON_EJECTIONS: marbles_reason = 1;
pub const MARBLES_REASON_GOAL: marbles_reason = 2;
pub const MARBLES_REASON_RESIGNATION: marbles_reason = 3;
pub const MARBLES_REASON_TIME: marbles_reason = 4;
pub const MARBLES_REASON_AGREEMENT: marbles_reason = 5;
pub const MARBLES_REASON_REPETITION: marbles_reason = 6;
pub const MARBLES_REASON_MOVE_LIMIT: marbles_reason = 7;
pub const MARBLES_REASON_UNSTATED: marbles_reason = 8;
pub const MARBLES_REASON_STUCK: marbles_reason = 9;
pub const MARBLES_REASON_ADJUDICATION: marbles_reason = 10;
pub type marbles_reason = ::std::os::raw::c_uint;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct marbles_event {
    pub ply: u32,
    pub reason: i32,
    pub player: i32,
}
extern "C" {
    pub fn marbles_game_events(
        game: *const marbles_game,
        events: *mut marbles_event,
        capacity: usize,
    ) -> usize;
}
extern "C" {
    pub fn marbles_game_is_over(game: *const marbles_game) -> bool;
}
extern "C" {
    pub fn marbles_game_reason(game: *const marbles_game) -> i32;
}
extern "C" {
    pub fn marbles_game_winners(game: *const marbles_game) -> u32;
}
extern "C" {
    pub fn marbles_game_place(game: *const marbles_game, player: i32) -> i32;
}
extern "C" {
    pub fn marbles_game_tag(
        game: *const marbles_game,
        name: *const ::std::os::raw::c_char,
    ) -> *const ::std::os::raw::c_char;
}
extern "C" {
    pub fn marbles_game_tag_name(
        game: *const marbles_game,
        index: usize,
    ) -> *const ::std::os::raw::c_char;
}
extern "C" {
    pub fn marbles_game_set_tag(
        game: *mut marbles_game,
        name: *const ::std::os::raw::c_char,
        value: *const ::std::os::raw::c_char,
        error: *mut marbles_error,
    ) -> marbles_status;
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct marbles_bot {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct marbles_suggestion {
    pub move_: marbles_move,
    pub score: i32,
    pub depth: u32,
    pub nodes: u32,
}
extern "C" {
    pub fn marbles_bot_new(
        options: *const ::std::os::raw::c_char,
        seed: u64,
        bot: *mut *mut marbles_bot,
        error: *mut marbles_error,
    ) -> marbles_status;
}
extern "C" {
    pub fn marbles_bot_free(bot: *mut marbles_bot);
}
extern "C" {
    pub fn marbles_bot_suggest_in_game(
        bot: *mut marbles_bot,
        game: *const marbles_game,
        suggestion: *mut marbles_suggestion,
    ) -> marbles_status;
}
extern "C" {
    pub fn marbles_bot_line(
        bot: *const marbles_bot,
        moves: *mut marbles_move,
        capacity: usize,
    ) -> usize;
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct marbles_line {
    pub score: i32,
    pub chance: i32,
    pub depth: u32,
    pub nodes: u32,
    pub length: u32,
    pub moves: [marbles_move; 32usize],
}
pub type marbles_progress_function = ::std::option::Option<
    unsafe extern "C" fn(
        user: *mut ::std::os::raw::c_void,
        lines: *const marbles_line,
        count: usize,
    ) -> i32,
>;
extern "C" {
    pub fn marbles_bot_analyse(
        bot: *mut marbles_bot,
        game: *const marbles_game,
        limits: *const ::std::os::raw::c_char,
        moves: *const marbles_move,
        move_count: usize,
        lines: *mut marbles_line,
        capacity: usize,
        count: *mut usize,
        progress: marbles_progress_function,
        user: *mut ::std::os::raw::c_void,
        error: *mut marbles_error,
    ) -> marbles_status;
}
extern "C" {
    pub fn marbles_bot_cancel(bot: *mut marbles_bot, cancelled: bool);
}
extern "C" {
    pub fn marbles_board_free(board: *mut marbles_board);
}
extern "C" {
    pub fn marbles_board_retain(board: *const marbles_board) -> *mut marbles_board;
}
extern "C" {
    pub fn marbles_board_format(
        board: *const marbles_board,
        text: *mut ::std::os::raw::c_char,
        size: usize,
    ) -> usize;
}
extern "C" {
    pub fn marbles_board_max_moves(board: *const marbles_board) -> usize;
}
extern "C" {
    pub fn marbles_board_player_count(board: *const marbles_board) -> i32;
}
extern "C" {
    pub fn marbles_board_player_team(board: *const marbles_board, player: i32) -> i32;
}
extern "C" {
    pub fn marbles_board_winning_score(board: *const marbles_board) -> i32;
}
extern "C" {
    pub fn marbles_board_colour_count(board: *const marbles_board) -> i32;
}
extern "C" {
    pub fn marbles_board_colour_name(
        board: *const marbles_board,
        colour: i32,
    ) -> *const ::std::os::raw::c_char;
}
extern "C" {
    pub fn marbles_board_colour_owner(board: *const marbles_board, colour: i32) -> i32;
}
extern "C" {
    pub fn marbles_board_colour_home(
        board: *const marbles_board,
        colour: i32,
        cells: *mut i32,
        capacity: usize,
    ) -> usize;
}
extern "C" {
    pub fn marbles_board_colour_goal(
        board: *const marbles_board,
        colour: i32,
        cells: *mut i32,
        capacity: usize,
    ) -> usize;
}
extern "C" {
    pub fn marbles_board_cell_count(board: *const marbles_board) -> i32;
}
extern "C" {
    pub fn marbles_board_cell_name(
        board: *const marbles_board,
        cell: i32,
    ) -> *const ::std::os::raw::c_char;
}
extern "C" {
    pub fn marbles_board_find_cell(
        board: *const marbles_board,
        name: *const ::std::os::raw::c_char,
    ) -> i32;
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct marbles_coordinates {
    pub q: i32,
    pub r: i32,
    pub x: f32,
    pub y: f32,
}
extern "C" {
    pub fn marbles_board_cell_coordinates(
        board: *const marbles_board,
        cell: i32,
        coordinates: *mut marbles_coordinates,
    ) -> marbles_status;
}
extern "C" {
    pub fn marbles_board_cell_neighbours(
        board: *const marbles_board,
        cell: i32,
        cells: *mut i32,
        capacity: usize,
    ) -> usize;
}
extern "C" {
    pub fn marbles_game_format(
        game: *const marbles_game,
        text: *mut ::std::os::raw::c_char,
        size: usize,
    ) -> usize;
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct marbles_reader {
    _unused: [u8; 0],
}
extern "C" {
    pub fn marbles_reader_free(reader: *mut marbles_reader);
}
extern "C" {
    pub fn marbles_reader_feed(
        reader: *mut marbles_reader,
        bytes: *const ::std::os::raw::c_void,
        size: usize,
        last: bool,
    ) -> marbles_status;
}
extern "C" {
    pub fn marbles_reader_next(
        reader: *mut marbles_reader,
        game: *mut *mut marbles_game,
        error: *mut marbles_error,
    ) -> marbles_status;
}
extern "C" {
    pub fn marbles_reader_warnings(
        reader: *const marbles_reader,
        warnings: *mut marbles_error,
        capacity: usize,
    ) -> usize;
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct marbles_context {
    _unused: [u8; 0],
}
pub type marbles_allocate_function = ::std::option::Option<
    unsafe extern "C" fn(
        user: *mut ::std::os::raw::c_void,
        size: usize,
    ) -> *mut ::std::os::raw::c_void,
>;
pub type marbles_deallocate_function = ::std::option::Option<
    unsafe extern "C" fn(
        user: *mut ::std::os::raw::c_void,
        block: *mut ::std::os::raw::c_void,
        size: usize,
    ),
>;
extern "C" {
    pub fn marbles_context_new(
        allocate: marbles_allocate_function,
        deallocate: marbles_deallocate_function,
        user: *mut ::std::os::raw::c_void,
        context: *mut *mut marbles_context,
    ) -> marbles_status;
}
extern "C" {
    pub fn marbles_context_free(context: *mut marbles_context);
}
extern "C" {
    pub fn marbles_board_new_in(
        context: *mut marbles_context,
        rules: *const ::std::os::raw::c_char,
        board: *mut *mut marbles_board,
        error: *mut marbles_error,
    ) -> marbles_status;
}
extern "C" {
    pub fn marbles_game_parse_in(
        context: *mut marbles_context,
        fallback: *const marbles_board,
        bytes: *const ::std::os::raw::c_void,
        size: usize,
        game: *mut *mut marbles_game,
        error: *mut marbles_error,
    ) -> marbles_status;
}
extern "C" {
    pub fn marbles_reader_new_in(
        context: *mut marbles_context,
        fallback: *const marbles_board,
        reader: *mut *mut marbles_reader,
    ) -> marbles_status;
}
extern "C" {
    pub fn marbles_move_parse(
        state: *const marbles_state,
        text: *const ::std::os::raw::c_char,
        move_: *mut marbles_move,
        error: *mut marbles_error,
    ) -> marbles_status;
}
extern "C" {
    pub fn marbles_move_parse_hops(
        state: *const marbles_state,
        text: *const ::std::os::raw::c_char,
        cells: *mut i32,
        capacity: usize,
    ) -> usize;
}
extern "C" {
    pub fn marbles_move_from_cells(
        state: *const marbles_state,
        cells: *const i32,
        count: usize,
        move_: *mut marbles_move,
    ) -> marbles_status;
}
extern "C" {
    pub fn marbles_move_format(
        state: *const marbles_state,
        move_: marbles_move,
        text: *mut ::std::os::raw::c_char,
        size: usize,
    ) -> usize;
}
pub const MARBLES_KIND_PASS: marbles_kind = 1;
pub const MARBLES_KIND_STEP: marbles_kind = 2;
pub const MARBLES_KIND_SIDE_STEP: marbles_kind = 4;
pub const MARBLES_KIND_PUSH: marbles_kind = 8;
pub const MARBLES_KIND_EJECTION: marbles_kind = 16;
pub const MARBLES_KIND_HOP: marbles_kind = 32;
pub const MARBLES_KIND_SWAP: marbles_kind = 64;
pub type marbles_kind = ::std::os::raw::c_uint;
extern "C" {
    pub fn marbles_move_kind(state: *const marbles_state, move_: marbles_move) -> u32;
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct marbles_motion {
    pub colour: i32,
    pub from: i32,
    pub to: i32,
    pub displaced: bool,
}
extern "C" {
    pub fn marbles_move_motions(
        state: *const marbles_state,
        move_: marbles_move,
        motions: *mut marbles_motion,
        capacity: usize,
    ) -> usize;
}
extern "C" {
    pub fn marbles_move_path(
        state: *const marbles_state,
        move_: marbles_move,
        cells: *mut i32,
        capacity: usize,
    ) -> usize;
}
pub type marbles_node = u64;
extern "C" {
    pub fn marbles_game_node(game: *const marbles_game, ply: usize) -> marbles_node;
}
extern "C" {
    pub fn marbles_game_enter(game: *mut marbles_game, node: marbles_node) -> marbles_status;
}
extern "C" {
    pub fn marbles_node_children(
        game: *const marbles_game,
        node: marbles_node,
        children: *mut marbles_node,
        capacity: usize,
    ) -> usize;
}
extern "C" {
    pub fn marbles_node_add_variation(
        game: *mut marbles_game,
        node: marbles_node,
        move_: marbles_move,
        child: *mut marbles_node,
    ) -> marbles_status;
}
extern "C" {
    pub fn marbles_node_delete(game: *mut marbles_game, node: marbles_node) -> marbles_status;
}
pub const MARBLES_COMMENT_AFTER: marbles_comment_place = 0;
pub const MARBLES_COMMENT_BEFORE: marbles_comment_place = 1;
pub type marbles_comment_place = ::std::os::raw::c_uint;
extern "C" {
    pub fn marbles_node_comment(
        game: *const marbles_game,
        node: marbles_node,
        place: i32,
    ) -> *const ::std::os::raw::c_char;
}
extern "C" {
    pub fn marbles_node_set_comment(
        game: *mut marbles_game,
        node: marbles_node,
        place: i32,
        text: *const ::std::os::raw::c_char,
        error: *mut marbles_error,
    ) -> marbles_status;
}
extern "C" {
    pub fn marbles_node_set_hops(
        game: *mut marbles_game,
        node: marbles_node,
        cells: *const i32,
        count: usize,
    ) -> marbles_status;
}
extern "C" {
    pub fn marbles_board_explain(
        board: *const marbles_board,
        text: *mut ::std::os::raw::c_char,
        size: usize,
    ) -> usize;
}
extern "C" {
    pub fn marbles_state_diagram(
        state: *const marbles_state,
        text: *mut ::std::os::raw::c_char,
        size: usize,
    ) -> usize;
}
extern "C" {
    pub fn marbles_state_svg(
        state: *const marbles_state,
        caption: *const ::std::os::raw::c_char,
        text: *mut ::std::os::raw::c_char,
        size: usize,
    ) -> usize;
}
extern "C" {
    pub fn marbles_state_null_move(state: *mut marbles_state) -> marbles_status;
}
extern "C" {
    pub fn marbles_state_colour_bits(
        state: *const marbles_state,
        colour: i32,
        words: *mut u64,
        capacity: usize,
    ) -> usize;
}
extern "C" {
    pub fn marbles_board_state_size(board: *const marbles_board) -> usize;
}
extern "C" {
    pub fn marbles_state_init(
        board: *const marbles_board,
        memory: *mut ::std::os::raw::c_void,
        size: usize,
        state: *mut *mut marbles_state,
        error: *mut marbles_error,
    ) -> marbles_status;
}
extern "C" {
    pub fn marbles_state_board(state: *const marbles_state) -> *const marbles_board;
}
extern "C" {
    pub fn marbles_state_equal(a: *const marbles_state, b: *const marbles_state) -> bool;
}
extern "C" {
    pub fn marbles_state_hash(state: *const marbles_state) -> u64;
}
extern "C" {
    pub fn marbles_state_parse(
        state: *mut marbles_state,
        text: *const ::std::os::raw::c_char,
        error: *mut marbles_error,
    ) -> marbles_status;
}
extern "C" {
    pub fn marbles_state_format(
        state: *const marbles_state,
        text: *mut ::std::os::raw::c_char,
        size: usize,
    ) -> usize;
}
extern "C" {
    pub fn marbles_state_cells(
        state: *const marbles_state,
        colours: *mut i32,
        capacity: usize,
    ) -> usize;
}
extern "C" {
    pub fn marbles_state_scores(
        state: *const marbles_state,
        scores: *mut i32,
        capacity: usize,
    ) -> usize;
}
extern "C" {
    pub fn marbles_state_turn(state: *const marbles_state) -> i32;
}
extern "C" {
    pub fn marbles_state_moves_left(state: *const marbles_state) -> i32;
}
extern "C" {
    pub fn marbles_state_is_over(state: *const marbles_state) -> bool;
}
extern "C" {
    pub fn marbles_state_winners(state: *const marbles_state) -> u32;
}
extern "C" {
    pub fn marbles_state_moves(
        state: *const marbles_state,
        moves: *mut marbles_move,
        capacity: usize,
    ) -> usize;
}
extern "C" {
    pub fn marbles_state_count_moves(state: *const marbles_state) -> usize;
}
extern "C" {
    pub fn marbles_state_selection_moves(
        state: *const marbles_state,
        cells: *const i32,
        count: usize,
        moves: *mut marbles_move,
        capacity: usize,
    ) -> usize;
}
extern "C" {
    pub fn marbles_state_play(state: *mut marbles_state, move_: marbles_move) -> marbles_status;
}
extern "C" {
    pub fn marbles_state_child_unchecked(
        child: *mut marbles_state,
        parent: *const marbles_state,
        move_: marbles_move,
    );
}
extern "C" {
    pub fn marbles_state_playout(state: *mut marbles_state, seed: *mut u64, max_plies: u32) -> u32;
}
