//! Positions.

use crate::error::{check, check_details};
use crate::ffi::{c_string, collect_text};
use crate::{indices::ones, sys, AsMove, Board, Cell, Colour, Error, MoveList, Player};
use std::hash::{Hash, Hasher};
use std::mem::MaybeUninit;
use std::{fmt, ptr};

/// The most bytes of a C state.
pub(crate) const SIZE: usize = 256;
pub(crate) const MOST_CELLS: usize = 128;

/// The headers allow a state to be copied as bytes to any memory that is aligned like this.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Memory(MaybeUninit<[u8; SIZE]>);

/// One position on a board, without history. It is a value, so making or cloning one allocates
/// nothing.
///
/// It displays as its position text, and equals the same position under the same rules.
#[derive(Clone)]
pub struct State {
    memory: Memory,
    /// Keeps alive the board that `memory` points to.
    board: Board,
}

impl State {
    /// Returns a board's starting position.
    pub fn new(board: &Board) -> Self {
        let mut state = Self::blank(board.clone());
        let (memory, mut raw) = (state.raw_mut().cast(), ptr::null_mut());
        check(unsafe {
            sys::marbles_state_init(board.raw(), memory, SIZE, &mut raw, ptr::null_mut())
        })
        .expect("a state fits its memory");
        state
    }

    /// Reads position text.
    pub fn parse(board: &Board, position: &str) -> Result<Self, Error> {
        let (mut state, position) = (Self::new(board), c_string(position)?);
        check_details(|error| unsafe {
            sys::marbles_state_parse(state.raw_mut(), position.as_ptr(), error)
        })?;
        Ok(state)
    }

    /// # Safety
    ///
    /// `raw` must be a live state.
    pub(crate) unsafe fn copy_of(raw: *const sys::marbles_state) -> Self {
        unsafe {
            let mut state = Self::blank(Board::of_state(raw));
            let size = sys::marbles_board_state_size(state.board.raw());
            ptr::copy_nonoverlapping(raw.cast::<u8>(), state.raw_mut().cast(), size);
            state
        }
    }

    fn blank(board: Board) -> Self {
        let memory = Memory(MaybeUninit::uninit());
        Self { memory, board }
    }

    #[inline]
    pub(crate) fn raw(&self) -> *const sys::marbles_state {
        self.memory.0.as_ptr().cast()
    }

    #[inline]
    pub(crate) fn raw_mut(&mut self) -> *mut sys::marbles_state {
        self.memory.0.as_mut_ptr().cast()
    }

    /// Returns the board.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Returns the player to move. Ask after every move: turns need not simply go round.
    #[inline]
    pub fn turn(&self) -> Player {
        Player(unsafe { sys::marbles_state_turn(self.raw()) } as u8)
    }

    /// Returns the moves that are left in this turn: 1, or in Grand Abalone 1 or 2.
    #[inline]
    pub fn moves_left(&self) -> u32 {
        unsafe { sys::marbles_state_moves_left(self.raw()) as u32 }
    }

    /// Lists the colour on each of the board's cells, with `None` where it is vacant.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Option<Colour>> {
        let mut cells = [0; MOST_CELLS];
        let count = unsafe { sys::marbles_state_cells(self.raw(), cells.as_mut_ptr(), MOST_CELLS) };
        cells.into_iter().take(count).map(Colour::from_raw)
    }

    /// Lists the cells of a colour's marbles in ascending order, faster than [`State::cells`].
    #[inline]
    pub fn marbles(&self, colour: Colour) -> impl Iterator<Item = Cell> {
        let mut words = [0; MOST_CELLS / 64];
        unsafe {
            sys::marbles_state_colour_bits(
                self.raw(),
                colour.raw(),
                words.as_mut_ptr(),
                words.len(),
            )
        };
        let [low, high] = words.map(u128::from);
        ones(high << 64 | low).map(|cell| Cell(cell.into()))
    }

    /// Lists each player's score: the marbles ejected in Abalone, and 0 in a game that keeps none.
    #[inline]
    pub fn scores(&self) -> impl ExactSizeIterator<Item = u32> {
        // A set of players has one bit for each.
        let mut scores = [0; u32::BITS as usize];
        let count =
            unsafe { sys::marbles_state_scores(self.raw(), scores.as_mut_ptr(), scores.len()) };
        scores.into_iter().take(count).map(|score| score as u32)
    }

    /// Returns whether the position ends the game.
    #[inline]
    pub fn is_over(&self) -> bool {
        unsafe { sys::marbles_state_is_over(self.raw()) }
    }

    /// Lists the winners so far.
    #[inline]
    pub fn winners(&self) -> impl Iterator<Item = Player> {
        ones(unsafe { sys::marbles_state_winners(self.raw()) }.into()).map(Player)
    }

    /// Returns a well-mixed hash of the position, for a search's table. It may change between
    /// releases.
    #[inline]
    pub fn key(&self) -> u64 {
        unsafe { sys::marbles_state_hash(self.raw()) }
    }

    /// Lists the legal moves: none once the game is over, and a pass for a player with no other.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        moves.set_to_moves_of(self);
        moves
    }

    /// Counts the legal moves, faster than listing them.
    #[inline]
    pub fn count_moves(&self) -> usize {
        unsafe { sys::marbles_state_count_moves(self.raw()) }
    }

    /// Plays a move or its text if it is legal, and otherwise returns the reason against it.
    #[inline]
    pub fn play(&mut self, candidate: impl AsMove) -> Result<(), Error> {
        let candidate = candidate.given().resolve(self)?;
        check(unsafe { sys::marbles_state_play(self.raw_mut(), candidate.0) })
    }

    /// Gives the turn to the next player without moving, whether or not a pass is legal. It fails
    /// once the game is over.
    #[inline]
    pub fn play_null_move(&mut self) -> Result<(), Error> {
        check(unsafe { sys::marbles_state_null_move(self.raw_mut()) })
    }

    /// Plays uniformly random moves until the game ends or `max_plies` are played, and returns how
    /// many it played. It advances `seed`, which may start at any value.
    pub fn playout(&mut self, seed: &mut u64, max_plies: u32) -> u32 {
        unsafe { sys::marbles_state_playout(self.raw_mut(), seed, max_plies) }
    }

    /// Draws the position in ASCII, with coordinates.
    pub fn diagram(&self) -> String {
        collect_text(|text, size| unsafe { sys::marbles_state_diagram(self.raw(), text, size) })
    }

    /// Draws the position as a complete SVG image.
    pub fn svg(&self) -> String {
        collect_text(|text, size| unsafe {
            sys::marbles_state_svg(self.raw(), ptr::null(), text, size)
        })
    }
}

impl PartialEq for State {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        unsafe { sys::marbles_state_equal(self.raw(), other.raw()) }
    }
}

impl Eq for State {}

impl Hash for State {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.key());
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&collect_text(|text, size| unsafe {
            sys::marbles_state_format(self.raw(), text, size)
        }))
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tuple = f.debug_tuple("State");
        tuple.field(&self.board).field(&self.to_string()).finish()
    }
}
