//! What the crate allocates. The C library takes the memory of boards, games and readers from
//! Rust's global allocator, so this one sees both languages.

// Old releases of clippy find this within `thread_local!` itself.
#![allow(clippy::declare_interior_mutable_const)]

use libmarbles::{Board, ErrorKind, Game, State};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    static BLOCKS: Cell<usize> = const { Cell::new(0) };
    static LARGEST_ALLOWED: Cell<usize> = const { Cell::new(usize::MAX) };
}

struct Watcher;

unsafe impl GlobalAlloc for Watcher {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() > LARGEST_ALLOWED.with(Cell::get) {
            return std::ptr::null_mut();
        }
        BLOCKS.with(|blocks| blocks.set(blocks.get() + 1));
        System.alloc(layout)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        System.dealloc(block, layout);
    }
}

#[global_allocator]
static WATCHER: Watcher = Watcher;

fn count_blocks<T>(work: impl FnOnce() -> T) -> usize {
    let before = BLOCKS.with(Cell::get);
    drop(work());
    BLOCKS.with(Cell::get) - before
}

fn with_blocks_up_to<T>(size: usize, work: impl FnOnce() -> T) -> T {
    LARGEST_ALLOWED.with(|largest| largest.set(size));
    let result = work();
    LARGEST_ALLOWED.with(|largest| largest.set(usize::MAX));
    result
}

/// Uses all that an engine would at each node, and returns the number of leaves.
fn search(state: &State, depth: u32) -> usize {
    assert!(!state.is_over() && state.winners().next().is_none() && state.moves_left() > 0);
    assert!(state.scores().nth(state.turn().index()).is_some());
    let marbles = state
        .board()
        .colours()
        .flat_map(|colour| state.marbles(colour));
    assert_eq!(marbles.count(), state.cells().flatten().count());
    let mut other = state.clone();
    other.play_null_move().unwrap();
    assert_ne!(other.key(), state.key());
    assert!(state
        .legal_moves()
        .into_iter()
        .take(1)
        .all(|stale| other.play(stale).is_err()));
    other.playout(&mut 0, 2);
    if depth == 1 {
        return state.count_moves();
    }

    let (mut children, mut leaves) = (state.children(), 0);
    children.sort_by_key(|each| state.move_kind(each).map(|kind| kind as u8));
    while let Some((played, child)) = children.next_child() {
        other = state.clone();
        other.play(played).unwrap();
        assert_eq!(other, *child);
        leaves += search(child, depth - 1);
    }
    leaves
}

#[test]
fn a_search_allocates_nothing() {
    for (rules, leaves) in [("abalone", 98912), ("chinese-checkers", 4648)] {
        let board = Board::new(rules).unwrap();
        let searching = || assert_eq!(search(&State::new(&board), 3), leaves);
        assert_eq!(count_blocks(searching), 0);
        // Only C allocates here, which shows that its blocks are counted.
        assert_ne!(count_blocks(|| Game::from_state(&State::new(&board))), 0);
    }
}

/// The context can reach every board, so a leak checker would not see one that is never freed.
#[test]
fn a_board_goes_with_its_last_user() {
    let rules = "abalone:max-plies=55";
    // With only small blocks, a board can be found but not made.
    let is_alive = || with_blocks_up_to(1000, || Board::new(rules)).is_ok();
    let mut game = Game::new(rules).unwrap();
    game.play("a1b2").unwrap();
    let state = game.clone().state();
    assert_eq!(search(&state, 2), 2244);
    #[cfg(feature = "full")]
    {
        let record = game.to_string();
        let archive = libmarbles::Archive::new(record.as_bytes(), Some(game.board()));
        assert_eq!(archive.unwrap().flatten().count(), 1);
        assert_eq!(record.parse::<Game>().unwrap().ply(), 1);
    }
    drop(game);
    assert!(is_alive());
    drop(state);
    assert!(!is_alive());
}

#[test]
fn a_lack_of_memory_is_an_error() {
    let state = State::new(&Board::new("abalone").unwrap());
    let game = with_blocks_up_to(0, || Game::from_state(&state));
    assert_eq!(game.unwrap_err().kind(), ErrorKind::OutOfMemory);
    let board = with_blocks_up_to(100, || Board::new("abalone:max-plies=56"));
    assert_eq!(board.unwrap_err().kind(), ErrorKind::OutOfMemory);
}

#[cfg(feature = "full")]
#[test]
fn a_move_is_played_with_its_hops_or_not_at_all() {
    type Call = fn(&mut Game) -> Result<(), libmarbles::Error>;
    let calls: [Call; 2] = [
        |game| game.play("3-14-3-14"),
        |game| game.play_variation("3-14-3-14"),
    ];
    for call in calls {
        let mut game = Game::new("chinese-checkers").unwrap();
        game.play("6-15").unwrap();
        game.undo().unwrap();
        let before = game.to_string();
        // That is enough for the text and its cells, but not for a node's notes.
        let refusal = with_blocks_up_to(32, || call(&mut game)).unwrap_err();
        assert_eq!(refusal.kind(), ErrorKind::OutOfMemory);
        assert_eq!(game.to_string(), before);
        call(&mut game).unwrap();
        assert!(game.to_string().contains("3-14-3-14"));
    }
}

#[cfg(feature = "full")]
#[test]
fn a_lack_of_memory_ends_an_archive() {
    let mut archive = libmarbles::Archive::new(&b"[Rules \"abalone\"] *"[..], None).unwrap();
    let game = with_blocks_up_to(0, || archive.next()).unwrap();
    assert_eq!(game.unwrap_err().kind(), ErrorKind::OutOfMemory);
    assert!(archive.next().is_none());
}
