//! A list of moves that lives on the stack.

use crate::{sys, Move, State};
use std::hash::{Hash, Hasher};
use std::iter::FusedIterator;
use std::mem::MaybeUninit;
use std::ops::{Deref, DerefMut, Range};
use std::{fmt, ptr, slice};

pub(crate) const CAPACITY: usize = 1280;

/// Moves, as a slice that needs no allocation and borrows nothing.
#[derive(Clone)]
pub struct MoveList {
    /// The first `length` are set.
    moves: MaybeUninit<[Move; CAPACITY]>,
    length: usize,
}

impl MoveList {
    #[inline]
    pub(crate) fn new() -> Self {
        // A struct literal would become a constant, which rustc writes out in full.
        let mut list = MaybeUninit::<Self>::uninit();
        unsafe {
            ptr::addr_of_mut!((*list.as_mut_ptr()).length).write(0);
            list.assume_init()
        }
    }

    /// # Safety
    ///
    /// `list` must write as many moves as it returns, or as the capacity that it is given.
    #[inline]
    pub(crate) unsafe fn fill(&mut self, list: impl FnOnce(*mut u32, usize) -> usize) {
        self.length = list(self.moves.as_mut_ptr().cast(), CAPACITY).min(CAPACITY);
    }

    #[inline]
    pub(crate) fn set_to_moves_of(&mut self, state: &State) {
        unsafe { self.fill(|moves, room| sys::marbles_state_moves(state.raw(), moves, room)) }
    }

    /// Keeps only the moves that pass a test, in their order.
    pub fn retain(&mut self, mut keep: impl FnMut(&Move) -> bool) {
        let mut kept = 0;
        for index in 0..self.length {
            if keep(&self[index]) {
                self.swap(kept, index);
                kept += 1;
            }
        }
        self.length = kept;
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        unsafe { slice::from_raw_parts(self.moves.as_ptr().cast(), self.length) }
    }
}

impl DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        unsafe { slice::from_raw_parts_mut(self.moves.as_mut_ptr().cast(), self.length) }
    }
}

impl PartialEq for MoveList {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for MoveList {}

impl Hash for MoveList {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (**self).hash(hasher);
    }
}

impl fmt::Debug for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = slice::Iter<'a, Move>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = MoveIter;

    #[inline]
    fn into_iter(self) -> MoveIter {
        MoveIter {
            left: 0..self.length,
            moves: self,
        }
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone, Debug)]
pub struct MoveIter {
    moves: MoveList,
    left: Range<usize>,
}

impl Iterator for MoveIter {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.left.next().map(|index| self.moves[index])
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl DoubleEndedIterator for MoveIter {
    #[inline]
    fn next_back(&mut self) -> Option<Move> {
        self.left.next_back().map(|index| self.moves[index])
    }
}

impl ExactSizeIterator for MoveIter {}
impl FusedIterator for MoveIter {}
