//! The rules of Abalone and Chinese Checkers, with records and a bot.
//!
//! ```
//! let mut game = libmarbles::Game::new("abalone")?;
//! game.play("a1b2")?;
//! for candidate in game.legal_moves() {
//!     println!("{}", game.state().move_text(candidate).unwrap());
//! }
//! # Ok::<(), libmarbles::Error>(())
//! ```
//!
//! A [`Board`] is a game's rules and cells, a [`State`] is one position, and a [`Game`] is a
//! position with its history. A search walks a state's [`Children`].
//!
//! The default feature `full` adds `Bot`, `Archive`, and a game's record as its `Display` and
//! `FromStr`.

#![warn(missing_docs, missing_debug_implementations, unreachable_pub)]
#![deny(unsafe_op_in_unsafe_fn)]

mod board;
mod children;
mod context;
mod error;
mod ffi;
mod game;
mod indices;
mod move_list;
mod moves;
mod outcome;
mod state;
#[allow(unreachable_pub)]
mod sys;
mod tags;
mod tree;

pub use board::{Board, Coordinates};
pub use children::Children;
pub use error::{Error, ErrorKind};
pub use game::Game;
pub use indices::{Cell, Colour, Player};
pub use move_list::{MoveIter, MoveList};
pub use moves::{AsMove, Motion, Move, MoveKind};
pub use outcome::{Event, Outcome, Reason};
pub use state::State;
pub use tree::Node;

#[cfg(feature = "full")]
mod analysis;
#[cfg(feature = "full")]
mod archive;
#[cfg(feature = "full")]
mod bot;
#[cfg(feature = "full")]
mod record;

#[cfg(feature = "full")]
pub use {
    analysis::Line,
    archive::Archive,
    bot::{Bot, Canceller, Suggestion},
};

#[cfg(all(doctest, feature = "full"))]
#[doc = include_str!("../../../doc/rust.md")]
struct Manual;
