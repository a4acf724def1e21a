//! Moves, and what a state can tell about them.

use crate::error::{check, check_details};
use crate::ffi::{c_string, collect, collect_text};
use crate::{board::collect_cells, sys, Cell, Colour, Error, MoveList, State};

/// A move in some state. Equal moves are equal values.
///
/// It means something only on its own board, and only a state can say what. To show, store or send
/// one, use [`State::move_text`].
///
/// A chain of hops is only its two ends. For a game to keep the way that it went, play its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Move(pub(crate) sys::marbles_move);

/// What a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveKind {
    /// Nothing moves.
    Pass,
    /// A marble, or a column along its line, enters a vacant cell.
    Step,
    /// A column moves across its line.
    SideStep,
    /// A column pushes marbles, and all stay on the board.
    Push,
    /// A column pushes a marble off the board.
    Ejection,
    /// A marble hops once or more, into a vacant hole.
    Hop,
    /// A marble steps or hops onto a blocker, and they change places.
    Swap,
}

/// What a move does to one marble.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Motion {
    /// The marble's colour.
    pub colour: Colour,
    /// The cell that it leaves.
    pub from: Cell,
    /// The cell that it ends on, or `None` if it is ejected.
    pub to: Option<Cell>,
    /// Whether it is pushed, ejected or swapped, and not one that was selected.
    pub displaced: bool,
}

/// A [`Move`], or its text as a `str` or a `String`, or a reference to any of those.
pub trait AsMove: sealed::Sealed {}

impl<T: sealed::Sealed + ?Sized> AsMove for T {}

pub(crate) use sealed::Given;

mod sealed {
    use super::{Error, Move, State};

    #[derive(Clone, Copy, Debug)]
    pub enum Given<'a> {
        Move(Move),
        Text(&'a str),
    }

    impl Given<'_> {
        /// Only text is checked, so the move need not be legal.
        #[inline]
        pub(crate) fn resolve(self, state: &State) -> Result<Move, Error> {
            match self {
                Self::Move(given) => Ok(given),
                Self::Text(text) => state.parse_move(text),
            }
        }
    }

    pub trait Sealed {
        fn given(&self) -> Given<'_>;
    }

    impl Sealed for Move {
        #[inline]
        fn given(&self) -> Given<'_> {
            Given::Move(*self)
        }
    }

    impl Sealed for str {
        fn given(&self) -> Given<'_> {
            Given::Text(self)
        }
    }

    impl Sealed for String {
        fn given(&self) -> Given<'_> {
            Given::Text(self)
        }
    }

    impl<T: Sealed + ?Sized> Sealed for &T {
        fn given(&self) -> Given<'_> {
            (**self).given()
        }
    }
}

/// Each of these takes the state before the move.
impl State {
    /// Reads move text, such as `"a1b2"`, `"6-15"` or `"pass"`, and succeeds if the move is legal.
    pub fn parse_move(&self, text: &str) -> Result<Move, Error> {
        let (text, mut parsed) = (c_string(text)?, Move(0));
        check_details(|error| unsafe {
            sys::marbles_move_parse(self.raw(), text.as_ptr(), &mut parsed.0, error)
        })?;
        Ok(parsed)
    }

    /// Like [`State::parse_move`], given the cells that the text would name. No cells mean a pass.
    pub fn move_from_cells(&self, cells: &[Cell]) -> Result<Move, Error> {
        let (cells, mut found) = (raw_cells(cells), Move(0));
        check(unsafe {
            sys::marbles_move_from_cells(self.raw(), cells.as_ptr(), cells.len(), &mut found.0)
        })?;
        Ok(found)
    }

    /// Lists the legal moves of the marbles on exactly these cells, which may be in any order.
    pub fn selection_moves(&self, cells: &[Cell]) -> MoveList {
        let (cells, mut list) = (raw_cells(cells), MoveList::new());
        let (cells, count) = (cells.as_ptr(), cells.len());
        unsafe {
            list.fill(|moves, room| {
                sys::marbles_state_selection_moves(self.raw(), cells, count, moves, room)
            });
        }
        list
    }

    /// Returns a move's text, or `None` if it is not legal.
    pub fn move_text(&self, candidate: Move) -> Option<String> {
        let text = collect_text(|text, size| unsafe {
            sys::marbles_move_format(self.raw(), candidate.0, text, size)
        });
        Some(text).filter(|text| !text.is_empty())
    }

    /// Returns a move's kind, or `None` if it is not legal.
    #[inline]
    pub fn move_kind(&self, candidate: Move) -> Option<MoveKind> {
        match unsafe { sys::marbles_move_kind(self.raw(), candidate.0) } {
            sys::MARBLES_KIND_PASS => Some(MoveKind::Pass),
            sys::MARBLES_KIND_STEP => Some(MoveKind::Step),
            sys::MARBLES_KIND_SIDE_STEP => Some(MoveKind::SideStep),
            sys::MARBLES_KIND_PUSH => Some(MoveKind::Push),
            sys::MARBLES_KIND_EJECTION => Some(MoveKind::Ejection),
            sys::MARBLES_KIND_HOP => Some(MoveKind::Hop),
            sys::MARBLES_KIND_SWAP => Some(MoveKind::Swap),
            _ => None,
        }
    }

    /// Lists the marbles that a move shifts: the selected ones, from the rear of a column, and then
    /// the displaced ones. A pass, and a move that is not legal, have none.
    pub fn motions(&self, candidate: Move) -> Vec<Motion> {
        let motions = collect(|motions, room| unsafe {
            sys::marbles_move_motions(self.raw(), candidate.0, motions, room)
        });
        let convert = |raw: sys::marbles_motion| Motion {
            colour: Colour(raw.colour as u8),
            from: Cell(raw.from as u16),
            to: Cell::from_raw(raw.to),
            displaced: raw.displaced,
        };
        motions.map(convert).collect()
    }

    /// Lists the cells that the first marble of [`State::motions`] touches, from its start to its
    /// end. For a chain of hops that is a shortest legal path.
    pub fn path(&self, candidate: Move) -> Vec<Cell> {
        collect_cells(|cells, room| unsafe {
            sys::marbles_move_path(self.raw(), candidate.0, cells, room)
        })
    }
}

fn raw_cells(cells: &[Cell]) -> Vec<i32> {
    cells.iter().map(|cell| cell.raw()).collect()
}
