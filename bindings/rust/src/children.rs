//! The inner loop of a search. Only this file plays a move without checking it.

use crate::{sys, Move, MoveList, State};
use std::mem::{align_of, size_of, MaybeUninit};
use std::{fmt, ptr};

/// Each legal move of a state, with the position that it leads to.
///
/// It knows that its moves are legal, so it plays them as fast as C does. It allocates nothing, and
/// writes nothing that threads share.
///
/// Each child takes the place of the one before, so this is no [`Iterator`]. Clone a child to keep
/// it:
///
/// ```compile_fail,E0499
/// # let state = libmarbles::State::new(&"abalone".parse().unwrap());
/// let mut children = state.children();
/// let first = children.next_child();
/// let second = children.next_child();
/// assert_ne!(first, second);
/// ```
///
/// Nor can the parent change meanwhile:
///
/// ```compile_fail,E0502
/// # let mut state = libmarbles::State::new(&"abalone".parse().unwrap());
/// let mut children = state.children();
/// state.play("a1b2").unwrap();
/// children.next_child();
/// ```
pub struct Children<'a> {
    parent: &'a State,
    /// Holds the child, aligned by hand: a field of type `State` would make a recursive search
    /// realign its stack in every call.
    room: MaybeUninit<[u8; size_of::<State>() + align_of::<State>()]>,
    /// Where in `room` the child is, or `usize::MAX` before the first.
    offset: usize,
    /// The parent's legal moves. They may be put in another order, but never replaced.
    moves: MoveList,
    /// Listing waits until this struct is in its place, or returning it would copy the whole list.
    is_listed: bool,
    next: usize,
}

impl State {
    /// Walks the legal moves and their positions, in the order of [`State::legal_moves`].
    #[inline]
    pub fn children(&self) -> Children<'_> {
        Children {
            parent: self,
            room: MaybeUninit::uninit(),
            offset: usize::MAX,
            moves: MoveList::new(),
            is_listed: false,
            next: 0,
        }
    }
}

impl Children<'_> {
    /// Returns the next move and the position after it.
    #[inline]
    pub fn next_child(&mut self) -> Option<(Move, &State)> {
        if self.next >= self.moves.len() {
            self.list();
        }
        let played = *self.moves.get(self.next)?;
        self.next += 1;
        let parent = self.parent;
        let child = self.child();
        // SAFETY: The parent listed the move and cannot have changed, and the child has its board.
        unsafe {
            sys::marbles_state_child_unchecked(child.raw_mut(), parent.raw(), played.0);
        }
        Some((played, child))
    }

    /// Orders the moves that are still to come, with the least key first. Equal keys may come in
    /// any order.
    pub fn sort_by_key<K: Ord>(&mut self, mut key: impl FnMut(Move) -> K) {
        self.list();
        self.moves[self.next..].sort_unstable_by_key(|&candidate| key(candidate));
    }

    /// Returns a state with the parent's board. It shares the parent's reference to that, so it
    /// must never be dropped, or be lent mutably to the caller.
    #[inline]
    fn child(&mut self) -> &mut State {
        let room = self.room.as_mut_ptr().cast::<u8>();
        let offset = (room as usize).wrapping_neg() % align_of::<State>();
        // SAFETY: The place is aligned, lies within `room`, and is set before it is lent.
        unsafe {
            let child = room.add(offset).cast::<State>();
            // They also differ if this struct has been moved.
            if offset != self.offset {
                ptr::copy_nonoverlapping(self.parent, child, 1);
                self.offset = offset;
            }
            &mut *child
        }
    }

    #[inline]
    fn list(&mut self) {
        if !self.is_listed {
            self.moves.set_to_moves_of(self.parent);
            self.is_listed = true;
        }
    }
}

impl fmt::Debug for Children<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Children")
            .field("parent", self.parent)
            .field("next", &self.next)
            .finish_non_exhaustive()
    }
}
