//! A game's rules, players and cells.

use crate::error::{check, check_details};
use crate::ffi::{borrow_text, c_string, collect, collect_text};
use crate::{context::context, move_list, state, sys, Cell, Colour, Error, Player};
use std::hash::{Hash, Hasher};
use std::{fmt, ptr, str::FromStr};

/// One game with its options and geometry. It never changes, and a clone shares it.
///
/// It displays as its canonical rules string, and equals any board with the same rules.
pub struct Board(*mut sys::marbles_board);

// SAFETY: A board never changes, and its count of references is atomic.
unsafe impl Send for Board {}
unsafe impl Sync for Board {}

/// Where a cell lies, from the centre of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Coordinates {
    /// The axial column: it rises by one to the east, and stays to the south-east.
    pub q: i32,
    /// The row: it rises downwards.
    pub r: i32,
    /// For drawing: rightwards, with neighbouring cells 1 apart.
    pub x: f32,
    /// For drawing: downwards, on the same scale.
    pub y: f32,
}

impl Board {
    /// Makes a board from a rules string, such as `"abalone"` or `"chinese-checkers:players=3"`.
    /// The error lists what is allowed.
    pub fn new(rules: &str) -> Result<Self, Error> {
        let (context, rules) = (context()?, c_string(rules)?);
        let mut raw = ptr::null_mut();
        check_details(|error| unsafe {
            sys::marbles_board_new_in(context, rules.as_ptr(), &mut raw, error)
        })?;
        Ok(Self(raw).checked())
    }

    /// # Safety
    ///
    /// `state` must be a live state.
    pub(crate) unsafe fn of_state(state: *const sys::marbles_state) -> Self {
        Self(unsafe { sys::marbles_board_retain(sys::marbles_state_board(state)) }).checked()
    }

    /// The crate keeps states and moves in memory of fixed sizes, which the headers don't promise
    /// to be enough. Every board passes here, so the rest of the crate can rely on them.
    fn checked(self) -> Self {
        unsafe {
            assert!(sys::marbles_board_state_size(self.0) <= state::SIZE);
            assert!(sys::marbles_board_max_moves(self.0) <= move_list::CAPACITY);
            assert!(sys::marbles_board_cell_count(self.0) as usize <= state::MOST_CELLS);
        }
        self
    }

    pub(crate) fn raw(&self) -> *const sys::marbles_board {
        self.0
    }

    /// Returns a paragraph that tells a player the rules.
    pub fn explain(&self) -> String {
        collect_text(|text, size| unsafe { sys::marbles_board_explain(self.0, text, size) })
    }

    /// Returns the score that wins for a team, if the game keeps a score.
    pub fn winning_score(&self) -> Option<u32> {
        Some(unsafe { sys::marbles_board_winning_score(self.0) } as u32).filter(|&score| score > 0)
    }

    /// Lists the players.
    pub fn players(&self) -> impl ExactSizeIterator<Item = Player> {
        (0..unsafe { sys::marbles_board_player_count(self.0) } as u8).map(Player)
    }

    /// Returns the first player of a player's team, or `None` if there is no such player.
    pub fn team(&self, player: Player) -> Option<Player> {
        Player::from_raw(unsafe { sys::marbles_board_player_team(self.0, player.raw()) })
    }

    /// Lists the colours.
    pub fn colours(&self) -> impl ExactSizeIterator<Item = Colour> {
        (0..unsafe { sys::marbles_board_colour_count(self.0) } as u8).map(Colour)
    }

    /// Returns a colour's name, such as `"black"`, or `None` if there is no such colour.
    pub fn colour_name(&self, colour: Colour) -> Option<&'static str> {
        unsafe { borrow_text(sys::marbles_board_colour_name(self.0, colour.raw())) }
    }

    /// Returns the player who moves a colour, or `None` if there is no such colour.
    pub fn owner(&self, colour: Colour) -> Option<Player> {
        Player::from_raw(unsafe { sys::marbles_board_colour_owner(self.0, colour.raw()) })
    }

    /// Lists the cells that a colour starts on, in ascending order.
    pub fn home(&self, colour: Colour) -> Vec<Cell> {
        collect_cells(|cells, capacity| unsafe {
            sys::marbles_board_colour_home(self.0, colour.raw(), cells, capacity)
        })
    }

    /// Lists the cells that a colour must reach, in ascending order. Abalone has none.
    pub fn goal(&self, colour: Colour) -> Vec<Cell> {
        collect_cells(|cells, capacity| unsafe {
            sys::marbles_board_colour_goal(self.0, colour.raw(), cells, capacity)
        })
    }

    /// Lists the cells.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        (0..unsafe { sys::marbles_board_cell_count(self.0) } as u16).map(Cell)
    }

    /// Returns a cell's name, such as `"e5"` or `"60"`, or `None` if there is no such cell.
    pub fn cell_name(&self, cell: Cell) -> Option<&str> {
        unsafe { borrow_text(sys::marbles_board_cell_name(self.0, cell.raw())) }
    }

    /// Returns the cell with a name, in either letter case.
    pub fn find_cell(&self, name: &str) -> Option<Cell> {
        let name = c_string(name).ok()?;
        Cell::from_raw(unsafe { sys::marbles_board_find_cell(self.0, name.as_ptr()) })
    }

    /// Returns where a cell lies, or `None` if there is no such cell.
    pub fn coordinates(&self, cell: Cell) -> Option<Coordinates> {
        let mut raw = sys::marbles_coordinates::default();
        check(unsafe { sys::marbles_board_cell_coordinates(self.0, cell.raw(), &mut raw) }).ok()?;
        let sys::marbles_coordinates { q, r, x, y } = raw;
        Some(Coordinates { q, r, x, y })
    }

    /// Returns a cell's neighbours, clockwise from the east, with `None` where the board ends.
    pub fn neighbours(&self, cell: Cell) -> [Option<Cell>; 6] {
        let mut cells = [sys::MARBLES_NONE; 6];
        unsafe {
            sys::marbles_board_cell_neighbours(self.0, cell.raw(), cells.as_mut_ptr(), cells.len())
        };
        cells.map(Cell::from_raw)
    }
}

pub(crate) fn collect_cells(fill: impl Fn(*mut i32, usize) -> usize) -> Vec<Cell> {
    collect(fill).filter_map(Cell::from_raw).collect()
}

impl Clone for Board {
    #[inline]
    fn clone(&self) -> Self {
        Self(unsafe { sys::marbles_board_retain(self.0) })
    }
}

impl Drop for Board {
    #[inline]
    fn drop(&mut self) {
        unsafe { sys::marbles_board_free(self.0) }
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        // Two threads that first ask for some rules at the same moment may get a board each.
        self.0 == other.0 || self.to_string().eq(&other.to_string())
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.to_string().hash(hasher);
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(rules: &str) -> Result<Self, Error> {
        Self::new(rules)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&collect_text(|text, size| unsafe {
            sys::marbles_board_format(self.0, text, size)
        }))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Board").field(&self.to_string()).finish()
    }
}
