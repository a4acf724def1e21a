//! Games: their moves and their cursor.

use crate::error::{check, check_details};
use crate::ffi::{c_string, collect_text};
use crate::{moves::Given, sys, AsMove, Board, Error, Move, MoveList, Player, State};
use std::{fmt, ptr};

/// A position with its history, its tags and its outcome.
///
/// The history holds moves and [events](crate::Event). A *cursor* stands somewhere in it, and what
/// lies beyond is the *redo tail*. Unlike a bare [`State`], a game applies the rules' `repetition`
/// and `max-plies`.
///
/// With the feature `full`, it displays as its record and parses from one.
pub struct Game {
    raw: *mut sys::marbles_game,
    board: Board,
}

// SAFETY: A game is tied to no thread, and calls that take a const one write nothing to it.
unsafe impl Send for Game {}
unsafe impl Sync for Game {}

impl Game {
    /// Starts a game under a rules string, such as `"abalone"` or `"chinese-checkers:players=3"`.
    pub fn new(rules: &str) -> Result<Self, Error> {
        Self::from_state(&State::new(&Board::new(rules)?))
    }

    /// Starts a game from a position. It fails only for lack of memory.
    pub fn from_state(start: &State) -> Result<Self, Error> {
        let mut raw = ptr::null_mut();
        check(unsafe { sys::marbles_game_from_state(start.raw(), &mut raw) })?;
        Ok(unsafe { Self::from_raw(raw) })
    }

    /// # Safety
    ///
    /// `raw` must be a live game that nothing else uses or frees.
    pub(crate) unsafe fn from_raw(raw: *mut sys::marbles_game) -> Self {
        let board = unsafe { Board::of_state(sys::marbles_game_state(raw)) };
        Self { raw, board }
    }

    pub(crate) fn raw(&self) -> *const sys::marbles_game {
        self.raw
    }

    pub(crate) fn raw_mut(&mut self) -> *mut sys::marbles_game {
        self.raw
    }

    /// Returns the board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Returns a copy of the position at the cursor. A game can be over while its position is not.
    pub fn state(&self) -> State {
        unsafe { State::copy_of(sys::marbles_game_state(self.raw)) }
    }

    /// Lists the legal moves at the cursor: none once the game is over, for whatever reason.
    pub fn legal_moves(&self) -> MoveList {
        if self.is_over() {
            return MoveList::new();
        }
        self.state().legal_moves()
    }

    /// Plays a move or its text if it is legal, and otherwise returns the reason against it. Text
    /// that names its hops, as `4-15-17` does, keeps them for the record.
    ///
    /// It drops a redo tail that has no annotations. One that has stays, as a variation if need be.
    pub fn play(&mut self, candidate: impl AsMove) -> Result<(), Error> {
        match candidate.given() {
            Given::Move(played) => check(unsafe { sys::marbles_game_play(self.raw, played.0) }),
            Given::Text(text) => {
                let text = c_string(text)?;
                check_details(|error| unsafe {
                    sys::marbles_game_play_text(self.raw, text.as_ptr(), error)
                })
            }
        }
    }

    /// Moves the cursor back over a move or an event.
    pub fn undo(&mut self) -> Result<(), Error> {
        check(unsafe { sys::marbles_game_undo(self.raw) })
    }

    /// Moves the cursor on over a move or an event of the redo tail.
    pub fn redo(&mut self) -> Result<(), Error> {
        check(unsafe { sys::marbles_game_redo(self.raw) })
    }

    /// Puts the cursor after `ply` moves and any events that directly follow them.
    pub fn seek(&mut self, ply: usize) -> Result<(), Error> {
        check(unsafe { sys::marbles_game_seek(self.raw, ply) })
    }

    /// Drops all that follows the cursor. If that is a variation, the main line stays.
    pub fn truncate(&mut self) -> Result<(), Error> {
        check(unsafe { sys::marbles_game_truncate(self.raw) })
    }

    /// Goes back to the start of a player's last turn, and drops all that followed. Whoever has
    /// left since then stays out.
    pub fn take_back(&mut self, player: Player) -> Result<(), Error> {
        check(unsafe { sys::marbles_game_take_back(self.raw, player.raw()) })
    }

    /// Returns the number of moves before the cursor.
    pub fn ply(&self) -> usize {
        unsafe { sys::marbles_game_ply(self.raw) }
    }

    /// Lists the moves of the cursor's line, including those of the redo tail.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + '_ {
        let plies = 0..unsafe { sys::marbles_game_length(self.raw) };
        plies.map(|ply| Move(unsafe { sys::marbles_game_move(self.raw, ply) }))
    }

    /// Lists the text of each of [`Game::moves`].
    pub fn move_texts(&self) -> impl ExactSizeIterator<Item = String> + '_ {
        (0..self.moves().len()).map(|ply| {
            collect_text(|text, size| unsafe {
                sys::marbles_game_format_move(self.raw, ply, text, size)
            })
        })
    }
}

impl Clone for Game {
    /// Copies the game with its tags, annotations, cursor and redo tail.
    ///
    /// # Panics
    ///
    /// If memory runs out.
    fn clone(&self) -> Self {
        let mut raw = ptr::null_mut();
        check(unsafe { sys::marbles_game_clone(self.raw, &mut raw) }).expect("cloning a game");
        unsafe { Self::from_raw(raw) }
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        unsafe { sys::marbles_game_free(self.raw) }
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("state", &self.state())
            .field("ply", &self.ply())
            .field("outcome", &self.outcome())
            .finish_non_exhaustive()
    }
}
