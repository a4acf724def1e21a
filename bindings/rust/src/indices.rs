//! The numbers of cells, colours and players. Each fits C's `int32_t`, and the library checks its
//! range.

macro_rules! index {
    ($(#[$doc:meta])* $name:ident($number:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub $number);

        impl $name {
            /// Returns the number, for indexing.
            #[inline]
            pub fn index(self) -> usize {
                self.0.into()
            }

            #[inline]
            pub(crate) fn raw(self) -> i32 {
                self.0.into()
            }

            /// Gives `None` for `MARBLES_NONE`.
            #[inline]
            pub(crate) fn from_raw(raw: i32) -> Option<Self> {
                raw.try_into().ok().map(Self)
            }
        }
    };
}

index! {
    /// A cell, numbered from 0, row by row from the top, left to right.
    Cell(u16)
}
index! {
    /// A colour of marbles, numbered from 0. A player may have several.
    Colour(u8)
}
index! {
    /// A player, numbered from 0, who goes by the name of the colour with the same number.
    Player(u8)
}

/// The numbers of the bits that are set, in ascending order.
#[inline]
pub(crate) fn ones(mut bits: u128) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
